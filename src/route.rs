//! The app's pages. The bundler reads the same list in public/routes.json.

use face_a_face::{GameKind, link};
use strum::{IntoStaticStr, VariantArray};

/// A page's path is its name in small letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Route {
    #[strum(serialize = "")]
    Home,
    Dice,
    Arena,
    Puzzles,
    History,
    Cup,
    Journey,
    NotFound,
}

impl Route {
    /// Those that have an address.
    pub fn pages() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&route| route != Self::NotFound)
    }

    /// `path` is what follows the base path. Capitals and stray punctuation are forgiven.
    pub fn of_path(path: &str) -> Self {
        let path = link::tidy(path);
        let page = path.trim_end_matches("index.html").trim_matches('/');
        Self::pages().find(|route| route.path() == page).unwrap_or(Self::NotFound)
    }

    /// What follows the base path.
    pub fn path(self) -> &'static str {
        self.into()
    }

    pub const fn of_game(kind: GameKind) -> Self {
        match kind {
            GameKind::Dice => Self::Dice,
            GameKind::Arena => Self::Arena,
        }
    }

    pub fn game(self) -> Option<GameKind> {
        GameKind::BOTH.into_iter().find(|&kind| Self::of_game(kind) == self)
    }
}

#[cfg(test)]
#[test]
fn the_bundler_knows_every_page() {
    let listed: Vec<&str> = serde_json::from_str(include_str!("../public/routes.json")).unwrap();
    assert_eq!(listed, Route::pages().map(Route::path).collect::<Vec<_>>());
}
