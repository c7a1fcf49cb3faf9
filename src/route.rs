//! The app's addresses.

use face_a_face::{GameKind, link};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameKind),
    Puzzles,
    History,
    NotFound,
}

impl Route {
    pub const PAGES: &[Self] = &[
        Self::Home,
        Self::Game(GameKind::Dice),
        Self::Game(GameKind::Arena),
        Self::Puzzles,
        Self::History,
    ];

    /// `path` is what follows the base path. Capitals and stray punctuation are forgiven.
    pub fn of_path(path: &str) -> Self {
        let path = link::tidy(path);
        let page = path.trim_end_matches("index.html").trim_matches('/');
        Self::PAGES.iter().copied().find(|route| route.path() == page).unwrap_or(Self::NotFound)
    }

    /// What follows the base path.
    pub const fn path(self) -> &'static str {
        match self {
            Self::Home | Self::NotFound => "",
            Self::Game(kind) => kind.code(),
            Self::Puzzles => "puzzles",
            Self::History => "history",
        }
    }
}
