//! Arriving at a game's page, with or without a link.

use face_a_face::link::{self, Invitation};
use face_a_face::{ByPlayer, GameKind, Name, Player};

use super::{Lobby, lay, resume, start};
use crate::controller::table::PAUSE;
use crate::controller::{Context, Dialog, DialogInput, Notice, Table};
use crate::scorebook::{Roster, SavedGame, Sides, Who};

impl Lobby {
    pub fn arrive(&mut self, query: &str, table: &mut Option<Table>, cx: &mut Context) {
        let Some(kind) = cx.route.game() else { return };
        let invitation = link::read(kind, query).unwrap_or_else(|refusal| {
            cx.notices.show(Notice::BadLink(refusal));
            None
        });
        // Another tab may have played another pair's game since.
        let own = cx.world.game_before_reload().and_then(|id| cx.shelf.games(kind).get(id));
        let own = own.filter(|saved| cx.shelf.roster.can_seat(&saved.sides));
        match (invitation, own.or_else(|| cx.shelf.last_played(kind)).cloned()) {
            (Some(invitation), _) => self.accept(kind, invitation, table, cx),
            (None, Some(saved)) => drop(lay(saved, PAUSE, table, cx)),
            (None, None) => {
                let sides = cx.shelf.roster.seat(None);
                let options = cx.shelf.usual(kind, &sides).options(&sides);
                self.deal(options, sides, cx).into_iter().for_each(|new| start(new, table, cx));
            }
        }
    }

    fn accept(
        &mut self,
        kind: GameKind,
        invitation: Invitation,
        table: &mut Option<Table>,
        cx: &mut Context,
    ) {
        let sides = seat_by_name(&invitation, &cx.shelf.roster);
        let Invitation { options, game, names_only, .. } = invitation;
        let new = match game {
            _ if names_only => self.deal(cx.shelf.usual(kind, &sides).options(&sides), sides, cx),
            Some(game) => Some(SavedGame::new(cx.world.new_id(), game, sides)),
            None => self.deal(options, sides, cx),
        };
        let Some(mut new) = new else { return };
        new.linked = (!names_only).then_some(new.game.entries().len());
        let identities = cx.shelf.roster.identities();
        let is_it = |saved: &&SavedGame| {
            saved.game == new.game && identities.sides(&saved.sides) == identities.sides(&new.sides)
        };
        let same = cx.shelf.games(kind).under_way().find(is_it);
        match (same.cloned(), cx.shelf.in_the_way_of(&new).cloned()) {
            (Some(same), _) => resume(same, table, cx),
            (None, Some(theirs)) if names_only => resume(theirs, table, cx),
            (None, Some(old)) => {
                cx.tell(DialogInput::Open(Dialog::Replace { new: Box::new(new), old: old.id }));
                lay(old, PAUSE, table, cx);
                return;
            }
            (None, None) => start(new, table, cx),
        }
        cx.drop_link();
    }
}

/// A name seats the person who has it, or else a visitor. A seat with no name goes to whoever last had it.
fn seat_by_name(Invitation { options, names, .. }: &Invitation, roster: &Roster) -> Sides {
    let usual = roster.seat(options.seating.computer);
    let named = |name: &Name| match roster.named(name) {
        Some(person) => Who::Person(person.id),
        None => Who::Visitor(name.clone()),
    };
    let is_named = |seat: Player| usual[seat].level().is_none() && !names[seat].is_blank();
    let mut sides =
        ByPlayer::from_fn(|it| if is_named(it) { named(&names[it]) } else { usual[it].clone() });
    if Player::BOTH.into_iter().all(is_named) {
        if names[Player::One].reads_like(&names[Player::Two]) || sides.0[0] == sides.0[1] {
            sides[Player::Two] = Who::Visitor(names[Player::Two].numbered(2));
        }
    } else if sides.0[0] == sides.0[1] {
        // The one who is named has changed seats with the other.
        sides = ByPlayer::from_fn(|seat| usual[seat.other()].clone());
    }
    sides
}
