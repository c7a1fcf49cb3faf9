//! Everything that can happen to the app, and what each may do.

use super::jobs::Answer;
use super::{
    Aside, CupInput, DialogInput, GuardInput, HistoryInput, HouseholdInput, LobbyInput, Notice,
    PuzzleInput, Route, StudyInput, TableInput, TransferInput,
};
use crate::scorebook::archive::{self, Request, Unavailable};
use crate::scorebook::{Language, Settings, Theme};

#[derive(Clone, Debug, derive_more::From)]
pub enum Input {
    /// The address has changed, by a press in the app or otherwise.
    Arrive {
        route: Route,
        query: String,
        by_press: bool,
    },
    /// The Back button, while it has something to close.
    Back,
    /// Another tab may have saved something, or the date may have changed.
    Refresh,
    UpdateReady,
    Dismiss(Notice),
    Set(Preference),
    DownloadAside(Aside),
    DiscardAside(Aside),
    Solved(Answer),
    Archived(Request, Box<Result<archive::Reply, Unavailable>>),

    #[from]
    Guard(GuardInput),
    #[from]
    Table(TableInput),
    #[from]
    Lobby(LobbyInput),
    #[from]
    Dialog(DialogInput),
    #[from]
    Puzzle(PuzzleInput),
    #[from]
    Study(StudyInput),
    #[from]
    History(HistoryInput),
    #[from]
    Cup(CupInput),
    #[from]
    Transfer(TransferInput),
    #[from]
    Household(HouseholdInput),
}

/// What an input may do, with all that follows from it. Each allows what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    /// It changes nothing that is stored.
    Looks,
    /// It may bring on a step that isn't a person's, or a result.
    MovesOn,
    /// It needs the lock, and what the other tabs have saved.
    Writes,
    /// It is meant for the position on show. It is dropped if that has changed or is covered, or
    /// if its press belongs to a burst.
    Corrects,
    /// It is dropped too if its press began while the table was busy.
    Plays,
}

impl Input {
    /// Here and in each part, no arm may be a wildcard:
    /// a new input has to say what it does before it compiles.
    pub(super) const fn access(&self) -> Access {
        use Access::{Looks, MovesOn, Writes};
        match self {
            Self::UpdateReady | Self::DownloadAside(_) => Looks,
            Self::Solved(Answer::PlayedOut(_)) => Writes,
            Self::Solved(_) => MovesOn,
            Self::Arrive { .. } | Self::Back | Self::Refresh | Self::Archived(..) => Writes,
            Self::Dismiss(_) | Self::Set(_) | Self::DiscardAside(_) => Writes,
            Self::Guard(_) => Looks,
            Self::Table(input) => input.access(),
            Self::Lobby(input) => input.access(),
            Self::Dialog(input) => input.access(),
            Self::Puzzle(input) => input.access(),
            Self::Study(input) => input.access(),
            Self::History(input) => input.access(),
            Self::Cup(input) => input.access(),
            Self::Transfer(input) => input.access(),
            Self::Household(input) => input.access(),
        }
    }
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
}

impl Switch {
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::FaceToFace, Self::Threats, Self::TapToPreview, Self::Shortcuts];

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
