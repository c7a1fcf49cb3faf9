//! Everything that can happen to the app.

use face_a_face::arena::Cell;
use face_a_face::{Action, GameKind, Language, Settings, Theme};

use super::jobs::Answer;
use super::{
    Aside, Choice, Contents, Dialog, Notice, Replace, Request, Route, Suggestion, Ticket,
    Unavailable,
};
use crate::scorebook::{Avatar, BackupError, Id};

#[derive(Clone, Debug)]
pub enum Input {
    /// The address has changed. After a press, another may be on its way to the new page.
    Arrive {
        route: Route,
        query: String,
        by_press: bool,
    },
    /// Another tab may have saved something, or the date may have changed.
    Refresh,
    UpdateReady,
    Timer(Ticket),
    Solved(Answer),
    Archived(Request, Result<Contents, Unavailable>),

    /// A finger, a mouse button or a key has gone down, anywhere.
    PressBegan {
        by_touch: bool,
        on_board: bool,
    },
    /// It is up again, and whatever click it made has been handled.
    PressEnded,
    /// A cell is hovered or focused, or none is.
    Point(Option<Cell>),
    Tap(Cell),
    Play(Action),
    FightItOut,
    Undo,
    Hint,
    Rematch,
    /// From the home page: a new game for two people, or for one against the computer.
    QuickStart {
        kind: GameKind,
        alone: bool,
    },

    /// Reviews a finished game, as it stood after so many steps.
    ShowStep(usize),
    /// Likewise, with the next step as the subject.
    Study(usize),
    RetryFrom(usize),
    /// Closes the review, or ends the practice.
    Leave,
    RetryPuzzle,

    Open(Dialog),
    OpenNewGame(Option<Suggestion>),
    Choose(Choice),
    Replace(Replace, bool),
    Confirm,
    Cancel {
        by_press: bool,
    },
    Dismiss(Notice),

    Set(Preference),
    People(PeopleChange),
    DownloadAside(Aside),
    MoreHistory,
    Export {
        by_sheet: bool,
    },
    /// A file's text.
    Import(Result<String, BackupError>),
}

impl Input {
    /// Whether it is someone's doing, and may change what is stored.
    pub(super) const fn is_a_change(&self) -> bool {
        self.is_about_the_position()
            || matches!(
                self,
                Self::QuickStart { .. }
                    | Self::Set(_)
                    | Self::People(_)
                    | Self::Export { .. }
                    | Self::Archived(..)
            )
    }

    pub(super) const fn is_about_the_position(&self) -> bool {
        matches!(
            self,
            Self::Tap(_)
                | Self::Play(_)
                | Self::FightItOut
                | Self::Undo
                | Self::Hint
                | Self::Rematch
                | Self::Confirm
        )
    }
}

#[derive(Clone, Debug)]
pub enum PeopleChange {
    Add,
    Rename(Id, String),
    Avatar(Id, Avatar),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Language(Language),
    Theme(Option<Theme>),
    Toggle(Switch),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    FaceToFace,
    Threats,
    TapToPreview,
    Shortcuts,
    Coach,
}

impl Switch {
    pub fn is_on(self, settings: &Settings) -> bool {
        *self.field(&mut settings.clone())
    }

    const fn field(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::Sound => &mut settings.sound,
            Self::FaceToFace => &mut settings.face_to_face,
            Self::Threats => &mut settings.threats,
            Self::TapToPreview => &mut settings.tap_to_preview,
            Self::Shortcuts => &mut settings.shortcuts,
            Self::Coach => &mut settings.coach,
        }
    }
}

impl Preference {
    pub(super) const fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = Some(language),
            Self::Theme(theme) => settings.theme = theme,
            Self::Toggle(switch) => *switch.field(settings) ^= true,
        }
    }
}
