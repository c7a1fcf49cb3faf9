//! One game's state: what has been played, and how much of it the page shows so far.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use face_a_face::dice::Target;
use face_a_face::{
    Action, ByPlayer, Entry, Event, Face, Game, GameKind, Outcome, Player, Position, Review,
    Seating, Series, Setup, arena, dice,
};
use leptos::prelude::*;

use super::Insight;
use crate::ui::browser::storage::Slot;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Waiting,
    Animating,
    /// The computer's turn.
    Thinking,
    /// A fair map is being looked for.
    Dealing,
    Reviewing,
}

/// What the page shows. It trails the game while a step is animated, so nothing spoils a roll.
#[derive(Clone, Copy)]
pub struct Scene {
    /// False until the table has its first game.
    pub is_set: bool,
    pub activity: Activity,
    pub seating: Seating,
    /// How many steps are shown as played.
    pub steps: usize,
    /// The position after those steps.
    pub position: Position,
    /// The board while a fighter is on the way.
    pub midway: Option<arena::Board>,
    /// The game's outcome, which a review of its earlier steps doesn't take away.
    pub outcome: Option<Outcome>,
    pub wins: ByPlayer<u32>,
    /// The face on which the die last landed.
    pub face: Face,
    /// While the die is in the air, the face on which it will land.
    pub throw: Option<Face>,
    /// The last step shown: who played it, and what it did.
    pub last: Option<(Player, Event)>,
    /// Whether that step's result is still being acted out.
    pub is_acting: bool,
}

impl Scene {
    fn of(game: &Game, series: Series, steps: usize) -> Self {
        let last_roll = game.entries()[..steps].iter().rev().find_map(|entry| entry.step.face);
        Self {
            is_set: true,
            activity: Activity::Waiting,
            seating: game.seating(),
            steps,
            position: *game.position_after(steps),
            midway: None,
            outcome: game.position().outcome(),
            wins: ByPlayer(Player::BOTH.map(|player| series.wins(game.seating(), player))),
            face: last_roll.unwrap_or(Face::ALL[4]),
            throw: None,
            last: game.entries()[..steps].last().map(|entry| (entry.player, entry.event)),
            is_acting: false,
        }
    }

    /// The step being acted out.
    pub fn moment(&self) -> Option<(Player, Event)> {
        self.last.filter(|_| self.is_acting)
    }

    pub const fn turn(&self) -> Player {
        self.position.turn()
    }

    pub const fn dice(&self) -> Option<&dice::Position> {
        self.position.dice()
    }

    pub const fn arena(&self) -> Option<&arena::Position> {
        self.position.arena()
    }

    pub fn board(&self) -> Option<arena::Board> {
        self.midway.or_else(|| self.arena().map(|position| *position.board()))
    }

    pub fn weapon_of(&self, player: Player) -> arena::Weapon {
        self.board().map(|board| board.weapon_of(player)).unwrap_or_default()
    }

    pub fn is_moving(&self) -> bool {
        self.arena().is_some_and(arena::Position::is_moving)
    }

    pub fn fight(&self) -> Option<&arena::Fight> {
        self.arena()?.fight()
    }

    pub fn is_duel(&self) -> bool {
        self.arena().is_some_and(|position| position.rules() == arena::RuleSet::Duel)
    }

    /// Whether a die has a say, so that the solvers speak of chances rather than verdicts.
    pub fn has_luck(&self) -> bool {
        self.dice().is_some() || self.is_duel()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.seating.level_of(self.turn()).is_some() && self.position.outcome().is_none()
    }

    pub const fn is_busy(&self) -> bool {
        !matches!(self.activity, Activity::Waiting | Activity::Reviewing)
    }

    /// Whether a person may choose `action` right now.
    pub fn allows(&self, action: Action) -> bool {
        self.activity == Activity::Waiting && self.position.check(action).is_ok()
    }
}

/// Counts changes, so that a timer or a solver can tell that its result comes too late.
#[derive(Default)]
pub(super) struct Revision(AtomicU32);

impl Revision {
    /// Outdates everything under way.
    pub fn advance(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Returns a check that nothing has changed since this call.
    pub fn ticket(&'static self) -> impl Fn() -> bool + Copy {
        let number = self.0.load(Relaxed);
        move || self.0.load(Relaxed) == number
    }
}

/// What is saved.
pub(super) struct Record {
    pub game: Game,
    pub series: Series,
}

pub struct Table {
    pub kind: GameKind,
    pub(super) record: RwSignal<Record>,
    pub(super) scene: RwSignal<Scene>,
    /// The coach's last two: one for the position shown, one for the step being animated.
    pub(super) insights: RwSignal<[Option<Arc<Insight>>; 2]>,
    pub(super) review: RwSignal<Option<Arc<Review>>>,
    pub(super) revision: Revision,
    pub(super) deal: Revision,
    pub(super) slot: Slot,
}

impl Table {
    pub(super) fn new(kind: GameKind) -> Self {
        // A stand-in, never shown or saved, spares every reader an `Option`.
        let game = Game::new(Setup::Dice(Target::default()), Seating::default());
        let scene = Scene { is_set: false, ..Scene::of(&game, Series::default(), 0) };
        Self {
            kind,
            record: RwSignal::new(Record { game, series: Series::default() }),
            scene: RwSignal::new(scene),
            insights: RwSignal::default(),
            review: RwSignal::default(),
            revision: Revision::default(),
            deal: Revision::default(),
            slot: Slot::new(kind.code()),
        }
    }

    pub fn scene(&self) -> Scene {
        self.scene.get()
    }

    pub(super) fn change_scene(&self, change: &dyn Fn(&mut Scene)) {
        change(&mut self.scene.write());
    }

    /// Shows the game after `steps` steps, at rest.
    pub(super) fn show(&self, steps: usize, activity: Activity) {
        let record = self.record.read();
        let scene = Scene::of(&record.game, record.series, steps.min(record.game.entries().len()));
        drop(record);
        self.scene.set(Scene { activity, ..scene });
    }

    /// Reads the game as played, which may be a step ahead of the scene.
    pub fn with_game<T>(&self, read: impl FnOnce(&Game) -> T) -> T {
        read(&self.record.read().game)
    }

    pub fn is_under_way(&self) -> bool {
        self.with_game(Game::is_under_way)
    }

    pub fn length(&self) -> usize {
        self.with_game(|game| game.entries().len())
    }

    /// The step that led to the position after `steps` steps.
    pub fn entry_ending(&self, steps: usize) -> Option<Entry> {
        self.with_game(|game| game.entries().get(steps.checked_sub(1)?).copied())
    }

    pub fn can_undo(&self) -> bool {
        matches!(self.scene().activity, Activity::Waiting | Activity::Thinking)
            && self.with_game(Game::can_undo)
    }

    pub fn series(&self) -> Series {
        self.record.read().series
    }

    pub fn review(&self) -> Option<Arc<Review>> {
        self.review.get()
    }
}
