//! Putting a game in play on the table: a new one, a linked one or a saved one.

mod draft;
mod head_start;
mod links;
mod offer;
mod seats;

use std::sync::Arc;
use std::time::Duration;

pub use draft::{Choice, Draft};
use face_a_face::arena::{Map, Variant};
use face_a_face::{ByPlayer, Computer, Game, GameKind, Level, Mode, Options, Player, deck};
pub use head_start::HeadStart;
pub use offer::Offer;

use super::table::PAUSE;
use super::{
    Activity, Announcement, Command, Context, Dialog, DialogInput, Focus, Job, Purpose, Route,
    Shelf, Table,
};
use crate::scorebook::{Id, SavedGame, Sides, Usual, Who};

/// The tab where a move was made plays the computer's reply. Others step in only if it doesn't.
const OTHER_TABS_PATIENCE: Duration = Duration::from_secs(4);
/// With more people than this, nothing says who is about to play.
const MOST_UNASKED: usize = 2;

#[derive(Clone, Debug)]
pub enum LobbyInput {
    /// A game's box on Home.
    OpenBox(GameKind),
    /// From Home: a game for two people, or for one against the computer.
    Begin {
        kind: GameKind,
        alone: bool,
    },
    /// From the table, maybe with other rules in mind.
    NewGame(Option<Mode>),
    /// Deals a game, and asks first if its pair has another under way than the one `warned_of`.
    Propose {
        options: Options,
        sides: Sides,
        warned_of: Option<Id>,
    },
    /// With no more questions.
    Start(SavedGame),
    Rematch(Option<Offer>),
    /// Asks who is to sit there.
    ChangeSeat(Player),
    Seat(Player, Who),
    Resume(Id),
    GiveUp(Id),
    MapFound(Variant, Map),
}

#[derive(Default)]
pub(super) struct Lobby {
    /// A fair map found while the players looked at the last result.
    spare_map: Option<(Variant, Map)>,
}

impl Lobby {
    pub fn update(&mut self, input: LobbyInput, table: &mut Option<Table>, cx: &mut Context) {
        let on_table = table.as_ref().and_then(Table::saved).cloned();
        match (input, on_table) {
            (LobbyInput::OpenBox(kind), _) => self.open_box(kind, cx),
            (LobbyInput::Begin { kind, alone }, _) => self.begin(kind, alone, cx),
            (LobbyInput::NewGame(mode), Some(saved)) => {
                ask_who(Draft::after(&saved, mode, cx.shelf), cx)
            }
            (LobbyInput::Propose { options, sides, warned_of }, _) => self
                .deal(options, sides, cx)
                .into_iter()
                .for_each(|new| propose(new, warned_of, cx)),
            (LobbyInput::Start(new), _) => {
                cx.drop_link();
                start(new, table, cx);
                cx.command(Command::Announce(Announcement::Turn));
                cx.command(Command::Focus(Focus::SendHome));
            }
            (LobbyInput::Rematch(offer), Some(saved)) if saved.game.ending().is_some() => {
                rematch(&saved, offer, cx)
            }
            (LobbyInput::ChangeSeat(seat), _)
                if table.as_ref().is_some_and(Table::can_change_seats) =>
            {
                cx.tell(DialogInput::Open(Dialog::Seat(seat)))
            }
            (LobbyInput::Seat(seat, who), Some(saved)) if saved.is_untouched() => {
                self.seat(&saved, seat, who, cx)
            }
            (LobbyInput::Resume(id), _) => {
                cx.shelf.game(id).cloned().into_iter().for_each(|saved| resume(saved, table, cx))
            }
            (LobbyInput::GiveUp(id), _) => {
                for kind in GameKind::BOTH {
                    cx.shelf.games_slot(kind).change().retain(|saved| saved.id != id);
                }
            }
            (LobbyInput::MapFound(variant, map), _) => self.spare_map = Some((variant, map)),
            // These were about a table that has gone, or has moved on.
            (LobbyInput::NewGame(_) | LobbyInput::Rematch(_), _) => {}
            (LobbyInput::ChangeSeat(_) | LobbyInput::Seat(..), _) => {}
        }
    }

    /// The next arena game's map is looked for while nobody is waiting.
    pub fn job(&self, table: Option<&Table>) -> Option<Job> {
        let awaits_rematch = |table: &&Table| {
            table.is_in_play() && table.activity == Activity::Ready && table.outcome().is_some()
        };
        let table = table.filter(awaits_rematch).filter(|_| self.spare_map.is_none())?;
        table.game.options().mode.variant().map(Job::FindMap)
    }

    /// Keeps a game in play in step with what is saved, which another tab may have changed.
    pub fn follow(&self, place: &mut Option<Table>, is_covered: bool, cx: &mut Context) {
        let Some((table, shown)) =
            place.as_mut().and_then(|it| it.saved().cloned().map(|saved| (it, saved)))
        else {
            return;
        };
        let (games, identities) = (cx.shelf.games(shown.game.kind()), cx.shelf.roster.identities());
        table.is_coached = cx.shelf.habits.is_coached(&shown.sides, identities);
        let successor =
            || games.all().iter().find(|saved| saved.shares_place_with(&shown, identities));
        match games.get(shown.id).or_else(successor) {
            Some(saved) if saved.game != shown.game || saved.sides != shown.sides => {
                lay(saved.clone(), OTHER_TABS_PATIENCE, place, cx).hold(cx);
                cx.tell(DialogInput::Outdated);
            }
            // A removed person's game is put away with them.
            _ if !is_covered
                && shown.game.ending().is_none()
                && !cx.shelf.roster.can_seat(&shown.sides) =>
            {
                *place = None;
                cx.go(Route::Home);
            }
            Some(saved) => table.purpose = Purpose::Play(saved.clone()),
            None => {}
        }
    }

    /// It never has to wait for a map.
    fn deal(&mut self, options: Options, sides: Sides, cx: &Context) -> Option<SavedGame> {
        let map = options.mode.variant().map(|variant| {
            let spare = self.spare_map.take().filter(|&(fair_under, _)| fair_under == variant);
            spare.map_or_else(|| deck::draw(variant, &mut *cx.world.entropy()), |(_, map)| map)
        });
        let game =
            Game::with_options(options, map.map(|map| map.opened_by(options.seating.first)))?;
        Some(SavedGame::new(cx.world.new_id(), game, sides))
    }

    /// With two people, it goes on with their game, or starts another like the last.
    fn open_box(&self, kind: GameKind, cx: &mut Context) {
        match cx.shelf.last_played(kind) {
            _ if is_crowd(cx.shelf) => ask_who(Draft::new(kind, false), cx),
            Some(last) if last.game.ending().is_some() => {
                let has_visitor = Who::visitor_among(&last.sides);
                let usual_sides = || cx.shelf.roster.seat(last.game.seating().computer);
                propose_usual(
                    kind,
                    if has_visitor { usual_sides() } else { last.sides.clone() },
                    cx,
                )
            }
            _ => cx.go(Route::of_game(kind)),
        }
    }

    fn begin(&self, kind: GameKind, alone: bool, cx: &mut Context) {
        if is_crowd(cx.shelf) {
            return ask_who(Draft::new(kind, alone), cx);
        }
        let computer = alone.then_some(Computer { level: Level::Easy, seat: Player::Two });
        let mut sides = cx.shelf.roster.seat(computer);
        if let Some(level) = cx.shelf.usual(kind, &sides).level {
            sides[Player::Two] = Who::Computer(level);
        }
        propose_usual(kind, sides, cx);
    }
}

impl Shelf {
    /// How `sides` play that game, or how anyone does the first time.
    pub fn usual(&self, kind: GameKind, sides: &Sides) -> Usual {
        let first_time =
            Usual { mode: Mode::usual(kind), head_start: ByPlayer::default(), level: None };
        self.habits.usual(kind, sides, self.roster.identities()).unwrap_or(first_time)
    }
}

fn is_crowd(shelf: &Shelf) -> bool {
    shelf.roster.present().count() > MOST_UNASKED
}

fn ask_who(draft: Draft, cx: &mut Context) {
    cx.tell(DialogInput::Open(Dialog::NewGame(Box::new(draft))));
}

fn propose_usual(kind: GameKind, sides: Sides, cx: &mut Context) {
    let options = cx.shelf.usual(kind, &sides).options(&sides);
    cx.tell(LobbyInput::Propose { options, sides, warned_of: None });
}

/// Another pair's game is parked with no question. Only its own pair's can be lost.
fn propose(new: SavedGame, warned_of: Option<Id>, cx: &mut Context) {
    match cx.shelf.in_the_way_of(&new).map(|old| old.id).filter(|&old| Some(old) != warned_of) {
        Some(old) => cx.tell(DialogInput::Open(Dialog::Replace { new: Box::new(new), old })),
        None => cx.tell(LobbyInput::Start(new)),
    }
}

/// The same people and options. The other one starts.
fn rematch(last: &SavedGame, offer: Option<Offer>, cx: &mut Context) {
    if !cx.shelf.roster.can_seat(&last.sides) {
        return ask_who(Draft::after(last, None, cx.shelf), cx);
    }
    let (mut options, mut sides) = (last.game.options().for_rematch(), last.sides.clone());
    if let Some(offer) = offer {
        offer.apply(&mut options, &mut sides);
    }
    cx.tell(LobbyInput::Propose { options, sides, warned_of: None });
}

/// Its options become its pair's usual ones.
fn start(new: SavedGame, table: &mut Option<Table>, cx: &mut Context) {
    let (kind, options, shelf) = (new.game.kind(), new.game.options(), &mut *cx.shelf);
    let usual = shelf.usual(kind, &new.sides);
    let level = options.seating.computer.map(|computer| computer.level);
    // A game dealt as usual is no choice, and mustn't outdate one made on another device.
    let is_as_usual = (usual.mode, usual.head_start) == (options.mode, options.head_start)
        && level.is_none_or(|level| level == usual.level.unwrap_or(Level::Easy));
    if !is_as_usual && new.cup.is_none() {
        shelf.habits.change().note(&new.sides, options, cx.world.now());
    }
    let identities = shelf.roster.identities().clone();
    shelf.games_slot(kind).change().replace(new.clone(), &identities);
    resume(new, table, cx);
}

/// Makes it the game played last, and goes to it.
fn resume(mut saved: SavedGame, table: &mut Option<Table>, cx: &mut Context) {
    let kind = saved.game.kind();
    saved.last_played = cx.shelf.next_stamp(cx.world.now());
    cx.shelf.roster.change().remember(&saved.sides);
    cx.shelf.games_slot(kind).change().put(saved.clone());
    if cx.route == Route::of_game(kind) {
        lay(saved, PAUSE, table, cx);
    } else {
        cx.go(Route::of_game(kind));
    }
}

fn lay<'a>(
    saved: SavedGame,
    computers_pause: Duration,
    place: &'a mut Option<Table>,
    cx: &mut Context,
) -> &'a mut Table {
    cx.world.note_game(saved.id);
    let (game, sides) = (Arc::clone(&saved.game), saved.sides.clone());
    let table = place.insert(Table::new(Purpose::Play(saved), game, sides));
    table.settle(computers_pause, cx);
    table
}
