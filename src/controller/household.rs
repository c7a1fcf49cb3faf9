//! Adding, naming, removing, erasing and joining people.

use face_a_face::{ByPlayer, GameKind, Name};

use super::{Access, Command, Context, Dialog, DialogInput, Focus, History, Shelf};
use crate::scorebook::{Avatar, Hat, Id, NameFault, Who, read_alike};

#[derive(Clone, Debug)]
pub enum HouseholdInput {
    Add,
    /// A name, once it has been confirmed or its field has been left. It is taken whole or not at all.
    Type(Id, String),
    /// One that has been checked.
    Rename(Id, Name),
    Avatar(Id, Avatar),
    /// A hat that they have won, or none.
    Wear(Id, Option<Hat>),
    Remove(Id),
    /// Someone who was removed comes back, if there is room.
    Restore(Id),
    /// For good, and on every device that imports a backup from this one.
    Erase(Id),
    BringBack {
        typed_for: Id,
        removed: Id,
    },
    Join {
        person: Id,
        kept: Id,
    },
    /// The fields have gone, and with them what was refused.
    Forget,
}

impl HouseholdInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Forget => Access::Looks,
            Self::Wear(..) => Access::Writes,
            Self::Add | Self::Type(..) | Self::Rename(..) | Self::Avatar(..) | Self::Remove(_) => {
                Access::Writes
            }
            Self::Restore(_) | Self::Erase(_) | Self::BringBack { .. } | Self::Join { .. } => {
                Access::Writes
            }
        }
    }
}

#[derive(Default)]
pub struct Household {
    /// The names that were refused, until each is typed again.
    name_faults: Vec<(Id, NameFault)>,
}

impl Household {
    pub fn name_fault(&self, id: Id) -> Option<NameFault> {
        self.name_faults.iter().find(|fault| fault.0 == id).map(|fault| fault.1)
    }

    /// Whether there is proof that they are two people.
    pub fn have_met(one: Id, other: Id, shelf: &Shelf, history: &History) -> bool {
        let sides = ByPlayer([one, other].map(Who::Person));
        let (records, identities) = (&history.records, shelf.roster.identities());
        let has_series = |kind| records.series(kind, &sides, &shelf.series) != ByPlayer::default();
        !records.standing(&sides.0[0], Some(&sides.0[1])).is_empty()
            || GameKind::BOTH.into_iter().any(has_series)
            || shelf
                .under_way()
                .any(|saved| identities.pair(&saved.sides) == identities.pair(&sides))
    }

    /// A guest who is given a removed person's name is that person. Anyone else stays who they are.
    fn stands_for(guest: Id, removed: Id, shelf: &Shelf, history: &History) -> bool {
        shelf.roster.get(guest).is_some_and(|person| person.name.is_blank())
            && !Self::have_met(guest, removed, shelf, history)
    }

    pub(super) fn update(&mut self, input: HouseholdInput, history: &History, cx: &mut Context) {
        let now = cx.world.now();
        match input {
            HouseholdInput::Add if cx.shelf.roster.is_full() => {}
            HouseholdInput::Add => {
                let id = cx.world.new_id();
                cx.shelf.roster.change().add(id);
                cx.command(Command::Focus(Focus::NameOf(id)));
            }
            HouseholdInput::Type(id, typed) => self.take_name(id, &typed, history, cx),
            HouseholdInput::Rename(id, name) => cx.shelf.roster.change().rename(id, &name, now),
            HouseholdInput::Avatar(id, avatar) => {
                cx.shelf.roster.change().pick_avatar(id, avatar, now)
            }
            HouseholdInput::Wear(id, Some(hat))
                if history.records.hat_won_in(id, hat).is_none() => {}
            HouseholdInput::Wear(id, hat) => cx.shelf.roster.change().wear(id, hat, now),
            HouseholdInput::Remove(id) => cx.shelf.roster.change().remove(id, now),
            HouseholdInput::Restore(_) if cx.shelf.roster.is_full() => {}
            HouseholdInput::Restore(id) => cx.shelf.roster.change().bring_back(id, now),
            HouseholdInput::Erase(id) => {
                let mut book = cx.shelf.book();
                book.erase(id);
                cx.shelf.hold(book);
                cx.shelf.roster.change();
            }
            HouseholdInput::BringBack { typed_for, removed } => {
                if Self::stands_for(typed_for, removed, cx.shelf, history) {
                    cx.shelf.roster.change().join(typed_for, removed, now);
                } else if !cx.shelf.roster.is_full() {
                    cx.shelf.roster.change().bring_back(removed, now);
                }
            }
            HouseholdInput::Join { person, kept }
                if Self::have_met(person, kept, cx.shelf, history) => {}
            HouseholdInput::Join { person, kept } => {
                cx.shelf.roster.change().join(person, kept, now)
            }
            HouseholdInput::Forget => self.name_faults.clear(),
        }
    }

    fn take_name(&mut self, id: Id, typed: &str, history: &History, cx: &mut Context) {
        self.name_faults.retain(|&(whose, _)| whose != id);
        let roster = &cx.shelf.roster;
        let name = match roster.check_name(id, typed) {
            Ok(name) => name,
            Err(fault) => return self.name_faults.push((id, fault)),
        };
        let Some(before) = roster.get(id).map(|person| &person.name).filter(|&it| *it != name)
        else {
            return;
        };
        let is_new = !name.is_blank() && !read_alike(&name, before);
        let removed =
            roster.all().iter().find(|it| is_new && it.removed && read_alike(&it.name, &name));
        let has_room = |&it: &Id| !roster.is_full() || Self::stands_for(id, it, cx.shelf, history);
        match removed.map(|person| person.id).filter(has_room) {
            Some(removed) => {
                cx.tell(DialogInput::Open(Dialog::BringBack { typed_for: id, removed, name }))
            }
            None => cx.tell(HouseholdInput::Rename(id, name)),
        }
    }
}
