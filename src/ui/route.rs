//! The app's addresses.

use face_a_face::{GameKind, link};

use super::browser::loader;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameKind),
    NotFound,
}

impl Route {
    /// Matched here rather than by `<Routes>`, to forgive capitals and stray punctuation.
    pub fn of_path(path: &str) -> Self {
        let Some(page) = path.strip_prefix(loader::base().trim_end_matches('/')) else {
            return Self::NotFound;
        };
        let page = link::tidy(page);
        let page = page.strip_suffix("/index.html").unwrap_or(&page).trim_start_matches('/');
        match GameKind::BOTH.into_iter().find(|kind| kind.code() == page) {
            Some(kind) => Self::Game(kind),
            None if page.is_empty() => Self::Home,
            None => Self::NotFound,
        }
    }

    /// From the site's root, with the base path.
    pub fn path(self) -> String {
        match self {
            Self::Game(kind) => loader::base() + kind.code(),
            Self::Home | Self::NotFound => loader::base(),
        }
    }
}
