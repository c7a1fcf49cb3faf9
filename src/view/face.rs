//! How anybody looks, wherever they are drawn.

use face_a_face::{Level, Player};

use super::Screen;
use crate::scorebook::{Avatar, Hat, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Hurt,
    KnockedOut,
    Winning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaceView {
    /// Its symbol in art/.
    pub head: &'static str,
    pub mood: Mood,
    pub hat: Option<Hat>,
    /// They hold the cup.
    pub is_crowned: bool,
}

impl FaceView {
    /// Someone with no face of their own wears the helmet of their `seat`.
    pub fn of(screen: &Screen, who: &Who, seat: Player) -> Self {
        let head = match (who.level(), screen.words.avatar(who), seat) {
            (Some(level), ..) => level.code(),
            (None, Some(avatar), _) => avatar_art(avatar),
            (None, None, Player::One) => "knight-head",
            (None, None, Player::Two) => "raider-head",
        };
        let worn = || screen.app.shelf.roster.get(who.person()?)?.hat;
        let hat = who.level().map(Hat).or_else(worn);
        Self { head, mood: Mood::Calm, hat, is_crowned: screen.app.is_crowned(who) }
    }

    /// A face on offer, which is nobody's yet.
    pub const fn of_avatar(avatar: Avatar) -> Self {
        Self { head: avatar_art(avatar), mood: Mood::Calm, hat: None, is_crowned: false }
    }

    /// A rival always wears its own hat.
    pub const fn of_rival(level: Level) -> Self {
        Self { head: level.code(), mood: Mood::Calm, hat: Some(Hat(level)), is_crowned: false }
    }

    #[must_use]
    pub const fn feeling(self, mood: Mood) -> Self {
        Self { mood, ..self }
    }
}

const fn avatar_art(avatar: Avatar) -> &'static str {
    match avatar {
        Avatar::Fox => "fox",
        Avatar::Owl => "owl",
        Avatar::Bear => "bear",
        Avatar::Frog => "frog",
        Avatar::Cat => "cat",
        Avatar::Rabbit => "rabbit",
        Avatar::Pig => "piglet",
        Avatar::Penguin => "penguin",
        Avatar::Lion => "lion",
        Avatar::Panda => "panda",
        Avatar::Mouse => "mouse",
        Avatar::Chick => "chick",
    }
}

/// A name as a page hook has it: without the marks that isolate a right-to-left one.
pub fn name_hook(name: &str) -> String {
    name.trim_matches(['\u{2068}', '\u{2069}']).to_owned()
}
