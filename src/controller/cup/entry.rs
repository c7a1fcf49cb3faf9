//! The choices that set a cup up. Nothing is stored until they are confirmed.

use face_a_face::{GameKind, Mode};

use crate::controller::{Context, Route};
use crate::scorebook::Who;
use crate::scorebook::cup::{ENTRANTS, MOST_ENTRANTS};

pub struct EntryForm {
    /// In the order picked.
    pub entrants: Vec<Who>,
    pub mode: Mode,
    /// It has been asked for, and takes the place of the last cup's podium.
    pub is_open: bool,
}

impl Default for EntryForm {
    fn default() -> Self {
        Self { entrants: Vec::new(), mode: Mode::usual(GameKind::Dice), is_open: false }
    }
}

impl EntryForm {
    pub fn is_complete(&self) -> bool {
        ENTRANTS.contains(&self.entrants.len()) && self.has_person()
    }

    pub fn has_person(&self) -> bool {
        self.entrants.iter().any(|who| who.person().is_some())
    }

    pub const fn is_full(&self) -> bool {
        self.entrants.len() >= MOST_ENTRANTS
    }

    pub(super) fn toggle(&mut self, who: Who) {
        if self.entrants.contains(&who) {
            self.entrants.retain(|entrant| *entrant != who);
        } else if !self.is_full() {
            self.entrants.push(who);
        }
    }

    /// It is blank again once its page is left, and follows people who are removed or joined.
    pub(super) fn follow(&mut self, cx: &Context) {
        if cx.route != Route::Cup {
            *self = Self::default();
        }
        for who in std::mem::take(&mut self.entrants) {
            let who = cx.shelf.roster.identities().who(&who);
            if cx.shelf.roster.is_here(&who) && !who.is_visitor() && !self.entrants.contains(&who) {
                self.entrants.push(who);
            }
        }
    }
}
