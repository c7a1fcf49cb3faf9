//! Faces and names.

mod editor;
mod face_button;
mod picker;

pub use editor::PeopleEditor;
use face_a_face::Player;
pub use face_button::FaceButton;
use leptos::prelude::*;
pub use picker::{ChoiceTile, FacePicker, FaceTile};

use super::store::{GameStore, selector, use_store};
use super::widgets::Art;
use crate::scorebook::{Avatar, Who};
use crate::text::Words;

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

/// Someone with no face of their own wears their side's helmet.
pub fn face_of(words: &Words, who: &Who, seat: Player) -> &'static str {
    match (who.level(), words.avatar(who), seat) {
        (Some(level), ..) => level.code(),
        (None, Some(avatar), _) => avatar_art(avatar),
        (None, None, Player::One) => "knight-head",
        (None, None, Player::Two) => "raider-head",
    }
}

#[component]
pub fn Portrait(who: Who, #[prop(optional)] seat: Player) -> impl IntoView {
    let store = use_store();
    view! { <Art class="portrait" name=selector(move || face_of(&store.words(), &who, seat)) /> }
}

/// A name as a page hook has it: without the marks that isolate a right-to-left one.
pub fn name_hook(name: &str) -> String {
    name.trim_matches(['\u{2068}', '\u{2069}']).to_owned()
}

/// The ids of the people who haven't been removed.
pub fn present(store: GameStore) -> Memo<Vec<u64>> {
    store.select(|controller| controller.shelf.roster.present().map(|person| person.id.0).collect())
}
