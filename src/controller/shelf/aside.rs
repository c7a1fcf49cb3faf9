//! Stored texts that can't be opened.

use crate::controller::{Command, Context, World};
use crate::scorebook::Part;

/// A text that couldn't be opened, and is kept untouched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aside {
    pub part: Part,
    /// `None` if there was no room to move it, so that it still blocks its slot.
    pub number: Option<usize>,
}

impl Aside {
    /// What has been set aside from `part`, oldest first.
    pub(super) fn all(part: Part, world: &dyn World) -> Vec<Self> {
        Self::after(part, 0, world).into_iter().map(|(aside, _)| aside).collect()
    }

    fn after(part: Part, number: usize, world: &dyn World) -> Vec<(Self, String)> {
        let later = (number + 1..).map(|number| Self { part, number: Some(number) });
        later.map_while(|aside| Some((aside, world.read(&aside.key())?))).collect()
    }

    pub(in crate::controller) fn download(self, cx: &mut Context) {
        if let Some(text) = cx.world.read(&self.key()) {
            let name = format!("face-a-face-{}.json", self.key().replace(':', "-"));
            cx.command(Command::Offer { name, text, by_sheet: false });
        }
    }

    pub(super) fn key(self) -> String {
        let slot = self.part.code();
        self.number.map_or(slot.to_owned(), |number| format!("{slot}:aside:{number}"))
    }

    /// The later ones move down, since a gap would hide them.
    pub(super) fn discard(self, world: &dyn World) {
        let mut free = self;
        world.remove(&free.key());
        let Some(number) = self.number else { return };
        for (aside, text) in Self::after(self.part, number, world) {
            if relocate(world, &text, &aside.key(), &free.key()) {
                free = aside;
            }
        }
    }
}

/// Moves a text that may be too large to be stored twice. If it can't be, it stays where it was.
pub(super) fn relocate(world: &dyn World, text: &str, from: &str, to: &str) -> bool {
    if world.write(to, text).is_ok() {
        world.remove(from);
        return true;
    }
    // Unless a smaller text can go there and this one can be written back, removing it would lose it.
    let is_only_room = world.write(to, "").is_ok() && world.write(from, text).is_ok();
    if is_only_room {
        world.remove(from);
        if world.write(to, text).is_ok() {
            return true;
        }
    }
    world.remove(to);
    if is_only_room {
        let _ = world.write(from, text);
    }
    false
}
