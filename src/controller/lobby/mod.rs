//! Putting a game in play on the table: a new one, a linked one or a saved one.

mod draft;
mod head_start;
mod links;
mod offer;
mod seats;

pub use draft::{Choice, Draft};
use face_a_face::arena::{Map, Variant};
use face_a_face::{ByPlayer, Computer, Game, GameKind, Level, Mode, Options, Player, deck};
pub use head_start::HeadStart;
pub use offer::Offer;

use super::{
    Access, Activity, Announcement, Command, Context, Dialog, DialogInput, Focus, Job, Route,
    Shelf, Table, TableInput,
};
use crate::scorebook::{Id, PastGame, SavedGame, Sides, Usual, Who};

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
    /// Opens the sheet, like the game on the table if there is one, or for those rules.
    NewGame(Option<Mode>),
    /// What was chosen on the sheet. If those two have a cup game under way, it is offered first.
    Propose {
        options: Options,
        sides: Sides,
    },
    /// They want this game rather than their cup's. It asks if they have another under way.
    Insist(SavedGame),
    /// With no more questions.
    Start(SavedGame),
    Rematch(Option<Offer>),
    /// Asks who is to sit there.
    ChangeSeat(Player),
    Seat(Player, Who),
    Resume(Id),
    GiveUp(Id),
    MapFound(Variant, Map),
    /// The history's game of the id that a link gave, if it has one.
    LookedUp(Id, Option<Box<PastGame>>),
}

impl LobbyInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        use Access::{Corrects, Looks, Plays, Writes};
        match self {
            Self::MapFound(..) => Looks,
            Self::OpenBox(_) | Self::Begin { .. } | Self::NewGame(_) | Self::Seat(..) => Writes,
            Self::Propose { .. } | Self::Insist(_) | Self::Start(_) | Self::LookedUp(..) => Writes,
            Self::Resume(_) | Self::GiveUp(_) => Writes,
            Self::ChangeSeat(_) => Corrects,
            Self::Rematch(_) => Plays,
        }
    }
}

#[derive(Default)]
pub(super) struct Lobby {
    /// The game that the very next page is to show, if that is a table.
    expected: Option<Id>,
    /// The last game dealt with options that someone chose here. Only those become a pair's usual ones.
    chosen: Option<Id>,
    /// A link's game, while the history is asked whether it has been finished.
    looked_up: Option<SavedGame>,
    /// A fair map found while the players looked at the last result.
    spare_map: Option<(Variant, Map)>,
}

impl Lobby {
    /// A reloaded tab keeps its own game, though another may have played since.
    pub fn new(before_reload: Option<Id>) -> Self {
        Self { expected: before_reload, ..Self::default() }
    }

    pub const fn is_busy(&self) -> bool {
        self.looked_up.is_some()
    }

    pub fn update(&mut self, input: LobbyInput, table: Option<&Table>, cx: &mut Context) {
        match (input, table.filter(|table| table.leads_to_another())) {
            (LobbyInput::OpenBox(kind), _) => self.open_box(kind, cx),
            (LobbyInput::Begin { kind, alone }, _) => self.begin(kind, alone, cx),
            (LobbyInput::NewGame(mode), Some(table)) => {
                ask_who(Draft::after(table, mode, cx.shelf), cx)
            }
            (LobbyInput::NewGame(Some(mode)), None) => {
                ask_who(Draft::for_rules(mode, cx.shelf), cx)
            }
            (LobbyInput::Propose { options, sides }, _) => {
                let new = self.deal(options, sides, cx);
                self.chosen = new.as_ref().map(|new| new.id);
                new.into_iter().for_each(|new| offer_cup_game_first(new, cx));
            }
            (LobbyInput::Insist(new), _) => propose(new, cx),
            (LobbyInput::Start(new), _) => {
                cx.drop_link();
                self.start(new, cx);
                cx.command(Command::Announce(Announcement::Turn));
                cx.command(Command::Focus(Focus::SendHome));
            }
            (LobbyInput::Rematch(offer), Some(table)) if table.game.ending().is_some() => {
                self.rematch(table, offer, cx)
            }
            (LobbyInput::ChangeSeat(seat), Some(table)) if table.can_change_seats() => {
                cx.tell(DialogInput::Open(Dialog::Seat(seat)))
            }
            (LobbyInput::Seat(seat, who), Some(table)) if table.can_change_seats() => {
                if let Some(saved) = table.saved(cx.shelf).cloned() {
                    self.seat(&saved, seat, who, cx);
                }
            }
            (LobbyInput::Resume(id), _) => self.resume(id, cx),
            (LobbyInput::GiveUp(id), _) => {
                // A cup's game is put off or conceded, or whoever was losing could erase it.
                if cx.shelf.game(id).is_some_and(|saved| saved.cup.is_none()) {
                    cx.shelf.give_up(id, cx.world.now());
                }
            }
            (LobbyInput::MapFound(variant, map), _) => self.spare_map = Some((variant, map)),
            (LobbyInput::LookedUp(id, past), _) => self.hear_of(id, past.as_deref(), cx),
            // These were about a table that has gone, or has moved on.
            (LobbyInput::NewGame(None) | LobbyInput::Rematch(_), _) => {}
            (LobbyInput::ChangeSeat(_) | LobbyInput::Seat(..), _) => {}
        }
    }

    /// The next arena game's map is looked for while nobody is waiting.
    pub fn job(&self, table: Option<&Table>) -> Option<Job> {
        let awaits_rematch = |table: &&Table| {
            table.is_in_play() && table.activity == Activity::Ready && table.outcome().is_some()
        };
        let table = table.filter(awaits_rematch).filter(|_| self.spare_map.is_none())?;
        let options = table.game.options();
        options.mode.variant().filter(|_| options.own_map().is_none()).map(Job::FindMap)
    }

    /// It never has to wait for a map.
    fn deal(&mut self, options: Options, sides: Sides, cx: &Context) -> Option<SavedGame> {
        let map = options.own_map().or_else(|| {
            let variant = options.mode.variant()?;
            let spare = self.spare_map.take().filter(|&(fair_under, _)| fair_under == variant);
            Some(
                spare.map_or_else(|| deck::draw(variant, &mut *cx.world.entropy()), |(_, map)| map),
            )
        });
        let game =
            Game::with_options(options, map.map(|map| map.opened_by(options.seating.first)))?;
        Some(SavedGame::new(cx.world.new_id(), game, sides))
    }

    /// With two people, it goes on with their game, or starts another like the last.
    fn open_box(&mut self, kind: GameKind, cx: &mut Context) {
        match cx.shelf.last_played(kind) {
            _ if is_crowd(cx.shelf) => ask_who(Draft::new(kind, false), cx),
            Some(last) if last.game.ending().is_some() => {
                let sides = match Who::visitor_among(&last.sides) {
                    true => cx.shelf.roster.seat(last.game.seating().computer),
                    false => last.sides.clone(),
                };
                self.deal_as_usual(kind, sides, cx)
            }
            _ => cx.go(Route::of_game(kind)),
        }
    }

    fn begin(&mut self, kind: GameKind, alone: bool, cx: &mut Context) {
        if is_crowd(cx.shelf) {
            return ask_who(Draft::new(kind, alone), cx);
        }
        let computer = alone.then_some(Computer { level: Level::Easy, seat: Player::Two });
        self.deal_as_usual(kind, cx.shelf.roster.seat(computer), cx);
    }

    /// The computer plays at its usual level too.
    fn deal_as_usual(&mut self, kind: GameKind, mut sides: Sides, cx: &mut Context) {
        let usual = cx.shelf.usual(kind, &sides);
        if let Some(computer) = Who::computer_among(&sides) {
            sides[computer.seat] = Who::Computer(usual.level.unwrap_or(Level::Easy));
        }
        if let Some(new) = self.deal(usual.options(&sides), sides, cx) {
            offer_cup_game_first(new, cx);
        }
    }

    /// The same people and options. The other one starts.
    fn rematch(&mut self, last: &Table, offer: Option<Offer>, cx: &mut Context) {
        if !cx.shelf.roster.can_seat(&last.sides) {
            return ask_who(Draft::after(last, None, cx.shelf), cx);
        }
        let (mut options, mut sides) = (last.game.options().for_rematch(), last.sides.clone());
        if let Some(offer) = offer {
            offer.apply(&mut options, &mut sides);
        }
        if let Some(new) = self.deal(options, sides, cx) {
            self.chosen = offer.and(Some(new.id));
            propose(new, cx);
        }
    }

    fn start(&mut self, new: SavedGame, cx: &mut Context) {
        let id = new.id;
        if self.chosen.take() == Some(id) {
            note_habit(&new, cx);
        }
        cx.shelf.begin(new, cx.world.now());
        self.resume(id, cx);
    }

    /// Makes it the game played last, and goes to it.
    fn resume(&mut self, id: Id, cx: &mut Context) {
        let Some(saved) = cx.shelf.game(id).cloned() else { return };
        cx.shelf.take_up(id, cx.world.now());
        cx.shelf.roster.change().remember(&saved.sides);
        let route = Route::of_game(saved.game.kind());
        if cx.route == route {
            cx.tell(TableInput::Open(id));
        } else {
            self.expected = Some(id);
            cx.go(route);
        }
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

fn offer_cup_game_first(new: SavedGame, cx: &mut Context) {
    let identities = cx.shelf.roster.identities();
    let faces = identities.sides(&new.sides).0;
    let is_theirs = |saved: &&SavedGame| {
        saved.cup.is_some()
            && identities.sides(&saved.sides).0.iter().all(|who| faces.contains(who))
    };
    let theirs = cx.shelf.games(new.game.kind()).under_way().find(is_theirs).map(|saved| saved.id);
    match theirs {
        Some(theirs) => {
            cx.tell(DialogInput::Open(Dialog::CupGameWaits { new: Box::new(new), theirs }))
        }
        None => propose(new, cx),
    }
}

/// Another pair's game is parked with no question. Only its own pair's can be lost.
fn propose(new: SavedGame, cx: &mut Context) {
    match cx.shelf.in_the_way_of(&new).map(|old| old.id) {
        Some(old) => cx.tell(DialogInput::Open(Dialog::Replace { new: Box::new(new), old })),
        None => cx.tell(LobbyInput::Start(new)),
    }
}

fn note_habit(new: &SavedGame, cx: &mut Context) {
    let (options, usual) = (new.game.options(), cx.shelf.usual(new.game.kind(), &new.sides));
    let level = options.seating.computer.map(|computer| computer.level);
    // A game dealt as usual is no choice, and mustn't outdate one made on another device.
    let is_as_usual = (usual.mode, usual.head_start) == (options.mode, options.head_start)
        && level.is_none_or(|level| level == usual.level.unwrap_or(Level::Easy));
    if !is_as_usual {
        cx.shelf.habits.change().note(&new.sides, options, cx.world.now());
    }
}
