//! Which notice shows where.

use crate::controller::{Aside, Notice};
use crate::text::Phrase;
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeView {
    /// What dismissing it dismisses.
    pub notice: Notice,
    pub text: String,
    pub is_alert: bool,
    pub remedy: Option<Remedy>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    /// With its button's label.
    Reload(String),
    /// Download or discard a save that won't open.
    Salvage(Aside),
}

impl NoticeView {
    pub fn all(screen: &Screen) -> Vec<Self> {
        screen.app.notices.shown.iter().map(|notice| Self::of(screen, notice)).collect()
    }

    /// On a table, only alerts go here, which come with the page and so move nothing.
    pub fn above_page(screen: &Screen) -> Vec<Self> {
        let has_room = screen.app.table.is_none();
        Self::all(screen).into_iter().filter(|it| it.is_alert || has_room).collect()
    }

    /// The others can come up in the middle of a game, so they lie over its status line, in turn.
    pub fn on_table(screen: &Screen) -> Vec<Self> {
        Self::all(screen).into_iter().filter(|it| !it.is_alert).take(1).collect()
    }

    /// A dialog covers the page, so what is said while one is open is said in it too.
    pub fn since(screen: &Screen, earlier: &[Self]) -> Vec<Self> {
        let is_new = |it: &Self| earlier.iter().all(|old| old.notice != it.notice);
        Self::all(screen).into_iter().filter(is_new).collect()
    }

    fn of(screen: &Screen, notice: &Notice) -> Self {
        let remedy = match notice {
            Notice::NewerTab => Some(Remedy::Reload(screen.words.say(Phrase::Reload))),
            Notice::UpdateReady => Some(Remedy::Reload(screen.words.say(Phrase::Update))),
            Notice::Unreadable(aside, _) => Some(Remedy::Salvage(*aside)),
            _ => None,
        };
        let text = screen.words.notice(notice);
        Self { notice: notice.clone(), text, is_alert: notice.is_alert(), remedy }
    }
}
