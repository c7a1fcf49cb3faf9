//! Arriving at a game's page, with or without a link. A link is a guest: it changes no habit, record
//! or saved game of the household unless someone agrees.

use std::sync::Arc;

use face_a_face::link::{self, Invitation};
use face_a_face::{ByPlayer, Game, GameKind, Player};

use super::Lobby;
use crate::controller::{
    Context, Dialog, DialogInput, HistoryInput, Notice, Purpose, Table, TableInput,
};
use crate::scorebook::{Id, PastGame, Roster, SavedGame, Sides, Who, read_alike};

impl Lobby {
    /// At any page.
    pub fn arrive(&mut self, query: &str, cx: &mut Context) {
        let (expected, _) = (self.expected.take(), self.looked_up.take());
        let Some(kind) = cx.route.game() else { return };
        match link::read(kind, query) {
            Ok(Some(invitation)) => return self.accept(kind, invitation, cx),
            Ok(None) => {}
            Err(error) => cx.notices.show(Notice::BadLink(error)),
        }
        let expected = expected.and_then(|id| cx.shelf.games(kind).get(id));
        let expected = expected.filter(|saved| cx.shelf.roster.can_seat(&saved.sides));
        if let Some(id) = expected.or_else(|| cx.shelf.last_played(kind)).map(|saved| saved.id) {
            return cx.tell(TableInput::Open(id));
        }
        let sides = cx.shelf.roster.seat(None);
        if let Some(new) = self.deal_usual_game(kind, sides, cx) {
            self.start(new, cx);
        }
    }

    /// Whoever sits there keeps their seat, the computer's level included.
    fn deal_usual_game(
        &mut self,
        kind: GameKind,
        sides: Sides,
        cx: &mut Context,
    ) -> Option<SavedGame> {
        self.deal(cx.shelf.usual(kind, &sides).options(&sides), sides, cx)
    }

    fn accept(&mut self, kind: GameKind, invitation: Invitation, cx: &mut Context) {
        let sides = seat_by_name(&invitation, &cx.shelf.roster);
        let Invitation { options, game, names_only, id, .. } = invitation;
        let new = match game {
            _ if names_only => self.deal_usual_game(kind, sides, cx),
            Some(game) if game.ending().is_some() => return show_finished(game, sides, cx),
            Some(game) => Some(SavedGame::new(cx.world.new_id(), game, sides)),
            None => self.deal(options, sides, cx),
        };
        let Some(mut new) = new else { return };
        new.linked = (!names_only).then_some(new.game.entries().len());
        match id.map(Id).filter(|&id| !names_only && !cx.shelf.series.was_deleted(id)) {
            // A device that nobody has used has no history to ask.
            Some(id) if cx.shelf.is_in_use() => {
                self.looked_up = Some(SavedGame { id, ..new });
                cx.tell(HistoryInput::LookUp(id));
            }
            Some(id) => self.lay_linked(SavedGame { id, ..new }, cx),
            None => self.lay_linked(new, cx),
        }
    }

    /// A shared game keeps its id, so it may be one that this device has, under way or finished.
    pub(super) fn hear_of(&mut self, id: Id, past: Option<&PastGame>, cx: &mut Context) {
        let Some(new) = self.looked_up.take_if(|new| new.id == id) else { return };
        let finished =
            past.and_then(|past| Some((Arc::new(past.replay()?), past.played.sides.clone())));
        let own = cx.shelf.game(id).cloned();
        let is_same_game = |game: &Game| new.game.branch(0, None) == game.branch(0, None);
        match (finished, own) {
            (Some((game, sides)), _) if is_same_game(&game) => show_finished(game, sides, cx),
            (None, None) => self.lay_linked(new, cx),
            (None, Some(own)) if is_same_game(&own.game) && own.cup.is_none() => {
                self.meet_copy(new, own, cx)
            }
            _ => self.lay_linked(SavedGame { id: cx.world.new_id(), ..new }, cx),
        }
    }

    fn meet_copy(&mut self, linked: SavedGame, own: SavedGame, cx: &mut Context) {
        let brings_nothing = own.game.entries().starts_with(linked.game.entries());
        if own.game.ending().is_some() {
            show_finished(own.game, own.sides, cx);
        } else if brings_nothing && cx.shelf.roster.can_seat(&own.sides) {
            self.resume(own.id, cx);
            cx.drop_link();
        } else {
            let game = Arc::new(linked.game.branch(usize::MAX, own.game.seating().computer));
            let old = own.id;
            ask_to_replace(SavedGame { game, linked: linked.linked, ..own }, old, cx);
        }
    }

    fn lay_linked(&mut self, new: SavedGame, cx: &mut Context) {
        let identities = cx.shelf.roster.identities();
        let is_it = |saved: &&SavedGame| {
            saved.game == new.game && identities.sides(&saved.sides) == identities.sides(&new.sides)
        };
        let same = cx.shelf.games(new.game.kind()).under_way().find(is_it).map(|saved| saved.id);
        match (same, cx.shelf.in_the_way_of(&new).map(|old| old.id)) {
            (Some(same), _) => self.resume(same, cx),
            // The link gave names and nothing else.
            (None, Some(theirs)) if new.linked.is_none() => self.resume(theirs, cx),
            (None, Some(old)) => return ask_to_replace(new, old, cx),
            (None, None) => self.start(new, cx),
        }
        cx.drop_link();
    }
}

fn ask_to_replace(new: SavedGame, old: Id, cx: &mut Context) {
    cx.tell(DialogInput::Open(Dialog::Replace { new: Box::new(new), old }));
    cx.tell(TableInput::Open(old));
}

/// Its link stays in the address, since nothing else holds it.
fn show_finished(game: impl Into<Arc<Game>>, sides: Sides, cx: &mut Context) {
    cx.tell(TableInput::Lay(Box::new(Table::new(Purpose::Linked, game.into(), sides))));
}

/// A name seats the person who has it, or else a visitor. A seat with no name is a visitor's if the
/// link brings steps, which nobody here has played. Otherwise it goes to whoever last had it.
fn seat_by_name(invitation: &Invitation, roster: &Roster) -> Sides {
    let Invitation { options, names, game, .. } = invitation;
    let usual = roster.seat(options.seating.computer);
    let has_steps = game.as_ref().is_some_and(|game| !game.entries().is_empty());
    let is_named = |seat: Player| usual[seat].level().is_none() && !names[seat].is_blank();
    let mut sides = ByPlayer::from_fn(|seat| {
        let person = invitation.spellings(seat).find_map(|name| roster.named(name));
        match person.filter(|_| is_named(seat)) {
            Some(person) => Who::Person(person.id),
            None if usual[seat].level().is_none() && (is_named(seat) || has_steps) => {
                Who::Visitor(names[seat].clone())
            }
            None => usual[seat].clone(),
        }
    });
    if Player::BOTH.into_iter().all(is_named) {
        let are_namesakes =
            sides.0.iter().all(Who::is_visitor) && read_alike(&names.0[0], &names.0[1]);
        if are_namesakes || sides.0[0] == sides.0[1] {
            sides[Player::Two] = Who::Visitor(names[Player::Two].numbered(2));
        }
    } else if !has_steps && sides.0[0] == sides.0[1] {
        // The one who is named has changed seats with the other.
        sides = ByPlayer::from_fn(|seat| usual[seat.other()].clone());
    }
    sides
}
