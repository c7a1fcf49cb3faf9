//! Everything that the controller can ask the browser to do.

use std::time::Duration;

use face_a_face::arena::{Engagement, Force};
use face_a_face::{Entry, Event};

use super::{Job, Route, Ticket};
use crate::scorebook::Id;
use crate::scorebook::archive::Request;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Answer with [`super::TableInput::Timer`].
    Wait(Duration, Ticket),
    /// Answer with [`super::GuardInput::Lapsed`].
    Guard(Duration, Ticket),
    /// Answer with [`super::Input::Solved`], unless [`super::Controller::wants`] says it is too late.
    Solve(Job),
    /// Answer with [`super::Input::Archived`], in the order asked.
    Archive(Request),
    /// Answer with [`super::Input::Arrive`].
    Go(Route, String),
    /// Change the address's query in place, so that a reload opens what is now on show.
    SetQuery(String),
    Sound(Cue),
    Announce(Announcement),
    Focus(Focus),
    /// As a download, or through the share sheet.
    Offer {
        name: String,
        text: String,
        by_sheet: bool,
    },
    /// Ask the browser never to evict what is stored.
    Persist,
}

/// What a screen reader should say. Each is followed by whose turn it is, where that has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Announcement {
    Turn,
    /// The last step shown.
    Step,
    Undone,
    /// The status line's detail: a preview, a refusal or a remark.
    Detail,
    Hint,
    /// The review's caption.
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Find it a place if its element has gone.
    Rescue,
    /// Take it to what matters now, from anywhere on the table.
    SendHome,
    /// Take it to the field for that person's name.
    NameOf(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Roll,
    Bank,
    Bust,
    Step,
    PickUp,
    Flood,
    Fight,
    Bell,
    Hit,
    Miss,
    Double,
    Riposte,
    Guard,
    Win,
}

impl Cue {
    /// What is heard as the result of a step is shown.
    pub(super) const fn of(entry: &Entry, floods: bool) -> Option<Self> {
        Some(match entry.event {
            Event::Held { .. } => Self::Bank,
            Event::Busted { .. } => Self::Bust,
            Event::Moved { engagement: Some(Engagement::Contact), .. } => Self::Fight,
            Event::Moved { engagement: Some(Engagement::Bell), .. } => Self::Bell,
            Event::Moved { .. } if floods => Self::Flood,
            Event::Struck(blow) => match blow.force {
                _ if blow.riposte => Self::Riposte,
                Force::Miss => Self::Miss,
                Force::Hit => Self::Hit,
                Force::Double => Self::Double,
            },
            Event::Guarded { .. } => Self::Guard,
            _ => return None,
        })
    }
}
