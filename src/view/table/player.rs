//! One player's panel.

use face_a_face::arena::{self, Board};
use face_a_face::{Event, Outcome, Player, dice};

use super::{face_at, weapon_art, winner};
use crate::controller::Table;
use crate::scorebook::Who;
use crate::text::{Phrase, Words};
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub seat: Player,
    pub name: String,
    pub face: FaceView,
    pub state: Option<PanelState>,
    /// The computer's level, or that they are a visitor.
    pub tag: String,
    /// Their wins in this series, as a number and in words, once they have any.
    pub wins: Option<(u32, String)>,
    /// The name of the button that seats someone else, while there is one.
    pub change_seat: Option<String>,
    /// The bank and the round, or health and damage.
    pub figures: [Figure; 2],
    /// Their chance of winning, where the coach or the review gives one.
    pub chance: Option<String>,
    /// Their guard, for those who can't see the fight.
    pub stance: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelState {
    Active,
    Winner,
}

/// A number, with its sign and its word.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Its `data-field` hook.
    pub field: &'static str,
    pub sign: &'static str,
    pub value: u32,
    pub word: String,
    /// What its sign shows, where that has a name.
    pub name: String,
    /// It is more than the weapon usually deals.
    pub is_raised: bool,
}

impl PlayerView {
    pub fn of(screen: &Screen, seat: Player) -> Option<Self> {
        let (table, words) = (screen.app.table.as_ref()?, screen.words);
        let figures = match table.position().dice() {
            Some(dice) => scores(words, dice, seat),
            None => vitals(words, table.arena()?, &table.board()?, seat),
        };
        let wins = screen.app.series_shown().map(|wins| wins[seat]).filter(|&wins| wins > 0);
        let has_chance = table.has_luck() && (table.is_coached || table.is_reviewing());
        let stance = match table.fight() {
            Some(fight) if fight.has_riposte(seat) => words.say(Phrase::RiposteReady),
            Some(fight) if fight.has_guard(seat) => words.say(Phrase::GuardUp),
            _ => String::new(),
        };
        Some(Self {
            seat,
            name: words.name(seat).clone(),
            face: face_at(screen, table, seat).feeling(mood(table, seat)),
            state: PanelState::of(table, seat),
            tag: tag(words, &table.sides[seat]),
            wins: wins.map(|wins| (wins, words.fill(Phrase::Wins, &[&wins]))),
            change_seat: table.can_change_seats().then(|| words.about(Phrase::ChangeSeat, seat)),
            figures,
            chance: has_chance
                .then(|| chance(table, seat).map_or("…".into(), |chance| words.percent(chance))),
            stance,
        })
    }

    /// Whether there is nothing to write under the name.
    pub const fn has_name_alone(&self) -> bool {
        self.tag.is_empty() && self.wins.is_none() && self.chance.is_none()
    }
}

impl PanelState {
    /// A player keeps the light while their step is acted out.
    fn of(table: &Table, seat: Player) -> Option<Self> {
        match (table.position().outcome(), table.moment()) {
            (_, Some(moment)) => (moment.player == seat).then_some(Self::Active),
            (Some(Outcome::Won(winner)), _) => (winner == seat).then_some(Self::Winner),
            (Some(Outcome::Drawn), _) => None,
            (None, _) => (table.turn() == seat).then_some(Self::Active),
        }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Winner => "winner",
        }
    }
}

impl Figure {
    const fn new(field: &'static str, sign: &'static str, value: u32, word: String) -> Self {
        Self { field, sign, value, word, name: String::new(), is_raised: false }
    }
}

fn scores(words: &Words, dice: &dice::Position, seat: Player) -> [Figure; 2] {
    let goal = words.fill(Phrase::OutOf, &[&dice.target().points()]);
    [
        Figure::new("global", "piggy-bank", dice.global(seat), goal),
        Figure::new("round", "coins", dice.round(seat), words.say(Phrase::Round)),
    ]
}

/// The weapons are those of `board`, which follows a walk cell by cell.
fn vitals(words: &Words, arena: &arena::Position, board: &Board, seat: Player) -> [Figure; 2] {
    let weapon = board.weapon_of(seat);
    let damage = arena.variant().damage(weapon, board.weapon_of(seat.other()));
    [
        Figure::new("health", "heart", arena.health(seat).into(), words.say(Phrase::Health)),
        Figure {
            name: words.say(Phrase::of_weapon(weapon)),
            is_raised: damage > weapon.damage(),
            ..Figure::new("damage", weapon_art(weapon), damage.into(), words.say(Phrase::Damage))
        },
    ]
}

fn tag(words: &Words, who: &Who) -> String {
    match who.level() {
        Some(level) if level.is_robot() => words.say(Phrase::of_level(level)),
        None if who.is_visitor() => words.say(Phrase::Visitor),
        _ => String::new(),
    }
}

/// A 1 stings until the next step.
fn mood(table: &Table, seat: Player) -> Mood {
    let last = table.shown_entries().last().filter(|last| last.player == seat);
    match last.map(|last| last.event) {
        _ if table.coming().is_none() && winner(table) == Some(seat) => Mood::Winning,
        _ if table.arena().is_some_and(|arena| arena.health(seat) == 0) => Mood::KnockedOut,
        Some(Event::Busted { .. }) => Mood::Hurt,
        _ => Mood::Calm,
    }
}

fn chance(table: &Table, seat: Player) -> Option<f64> {
    if table.is_reviewing() {
        return Some(table.review.as_ref()?.chance(seat, table.shown));
    }
    let (favoured, chance) = match table.position().outcome() {
        Some(outcome) => (outcome.winner()?, 1.0),
        None => (table.turn(), table.insight()?.advice.best()?.1.chance()),
    };
    Some(if favoured == seat { chance } else { 1.0 - chance })
}
