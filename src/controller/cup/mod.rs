//! The cup: setting one up, and going from each of its games to the next.

mod computers;
mod entry;
mod next;

use std::sync::Arc;

pub(super) use computers::play_out;
pub use entry::EntryForm;
use face_a_face::{GameKind, Mode, Player};
pub use next::NextGame;

use super::{
    Access, Command, Context, Cue, Focus, HeadStart, History, HistoryInput, Job, LobbyInput, Route,
    Shelf, Table,
};
use crate::scorebook::cup::{Cup, Standings};
use crate::scorebook::{Id, PastGame, SavedGame, Who};

#[derive(Clone, Debug)]
pub enum CupInput {
    /// Enters them in the cup being set up, or takes them out again.
    Toggle(Who),
    Mode(Mode),
    Begin,
    /// For the next game. See [`HeadStart::leaning`].
    Lean(i8),
    LeanToward(Player),
    /// Goes to the next game, or to the podium if there is none.
    Next,
    Later,
    Withdraw(Id, Who),
    Abandon(Id),
    /// Two computer levels have finished their game.
    PlayedOut(SavedGame),
    /// What is stored, the history or the page may have changed.
    Refresh,
}

impl CupInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Toggle(_) | Self::Mode(_) | Self::Lean(_) | Self::LeanToward(_) => Access::Looks,
            Self::Begin | Self::Later | Self::Withdraw(..) | Self::Abandon(_) => Access::Writes,
            Self::PlayedOut(_) | Self::Refresh => Access::Writes,
            Self::Next => Access::Plays,
        }
    }
}

/// A cup as it now stands.
#[derive(Clone, Debug, PartialEq)]
pub struct CupState {
    pub cup: Cup,
    pub standings: Standings,
    pub next: Option<NextGame>,
}

#[derive(Default)]
pub struct Tournament {
    pub form: EntryForm,
    /// The cup under way, or else the last. `None` if there is none, or its games are yet to be read.
    pub state: Option<Arc<CupState>>,
    /// What has been chosen for the game of that id, in place of its pair's usual one.
    head_start: Option<(Id, HeadStart)>,
    /// The game that two computer levels are playing.
    computers_game: Option<SavedGame>,
}

impl Tournament {
    pub fn next(&self) -> Option<&NextGame> {
        self.state.as_ref()?.next.as_ref()
    }

    pub(super) fn job(&self) -> Option<Job> {
        self.computers_game.clone().map(Job::PlayOut)
    }

    pub(super) const fn is_busy(&self) -> bool {
        self.computers_game.is_some()
    }

    pub(super) fn update(
        &mut self,
        input: CupInput,
        history: &History,
        table: Option<&Table>,
        cx: &mut Context,
    ) {
        self.decide(input, cx);
        self.follow(history, table, cx);
    }

    fn decide(&mut self, input: CupInput, cx: &mut Context) {
        let (now, state) = (cx.world.now(), self.state.clone());
        let next = state.as_ref().and_then(|state| Some((state.cup.id, state.next.as_ref()?)));
        match (input, next) {
            (CupInput::Refresh, _) => {}
            (CupInput::Toggle(who), _) => self.form.toggle(who),
            (CupInput::Mode(mode), _) => self.form.mode = mode,
            (CupInput::Begin, _) => self.begin(cx),
            (CupInput::Lean(steps), Some((_, next))) => {
                self.head_start = Some((next.meeting.game, HeadStart::leaning(next.mode, steps)));
            }
            (CupInput::LeanToward(seat), Some((_, next))) => {
                self.head_start = Some((next.meeting.game, next.head_start.toward(seat)));
            }
            (CupInput::Next, Some((_, next))) if next.is_between_computers() => {}
            (CupInput::Next, Some((cup, next))) => play(cup, next, cx),
            (CupInput::Next, None) => {
                if state.is_some_and(|state| state.cup.champion().is_some()) {
                    cx.sound(Cue::Win);
                }
                cx.go(Route::Cup);
            }
            (CupInput::Later, Some((cup, next))) => {
                cx.shelf.cups.change().postpone(cup, next.meeting.fixture, now);
            }
            (CupInput::Withdraw(cup, who), _) => withdraw(cup, &who, cx),
            (CupInput::Abandon(cup), _) => cx.shelf.cups.change().end(cup, Vec::new(), now),
            (CupInput::PlayedOut(saved), Some((_, next))) if saved.id == next.meeting.game => {
                keep(&saved, cx);
            }
            // Another tab has moved the cup on.
            (CupInput::PlayedOut(_) | CupInput::Later, _) => {}
            (CupInput::Lean(_) | CupInput::LeanToward(_), None) => {}
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        if self.form.is_complete() && !cx.shelf.has_cup_under_way() {
            let (id, entrants) = (cx.world.new_id(), std::mem::take(&mut self.form.entrants));
            cx.shelf.cups.change().begin(id, self.form.mode, entrants, cx.world.now());
            cx.command(Command::Focus(Focus::SendHome));
        }
    }

    /// Works the cup out again from what is stored, and ends it once it has no game left.
    fn follow(&mut self, history: &History, table: Option<&Table>, cx: &mut Context) {
        self.form.follow(cx);
        let on_table = table.filter(|table| table.cup().is_some());
        let is_between_games =
            cx.route == Route::Cup || on_table.is_some_and(|table| table.game.ending().is_some());
        // The cup that has just been won keeps the page, even if an older one is still under way.
        let kept = self.state.as_ref().map(|state| state.cup.id).filter(|_| cx.route == Route::Cup);
        let cups = &cx.shelf.cups;
        let cup = match on_table {
            Some(table) => table.cup().and_then(|id| cups.get(id)),
            None => kept.and_then(|id| cups.get(id)).filter(|cup| !cups.has_successor(cup)),
        };
        let cup =
            cup.or_else(|| cups.current()).filter(|it| !it.is_under_way() || !history.is_awaited());
        self.state = cup.cloned().map(|cup| Arc::new(self.work_out(cup, history, cx)));

        let due = self.next().filter(|next| is_between_games && next.is_between_computers());
        if due.map(|next| next.meeting.game) != self.computers_game.as_ref().map(|saved| saved.id) {
            let cup = self.state.as_ref().map(|state| state.cup.id);
            self.computers_game = due.zip(cup).and_then(|(next, cup)| next.deal(cup, cx));
        }
        drop_void_games(cx);
    }

    fn work_out(&self, mut cup: Cup, history: &History, cx: &mut Context) -> CupState {
        let mut standings = Standings { ranks: cup.final_ranks().to_vec(), ..Standings::default() };
        if cup.is_under_way() {
            let (field, results) = (cup.field(&cx.shelf.roster), history.records.cup_results());
            standings = Standings::of(&cup, &field, results, &|id| cx.shelf.series.was_deleted(id));
            if standings.to_play.is_empty() {
                cx.shelf.cups.change().end(cup.id, standings.ranks.clone(), cx.world.now());
                cup = cx.shelf.cups.get(cup.id).cloned().unwrap_or(cup);
                cx.command(Command::Focus(Focus::Rescue));
            }
        }
        let next = standings.to_play.first().map(|&meeting| {
            let chosen = self.head_start.filter(|&(game, _)| game == meeting.game);
            NextGame::new(&cup, meeting, chosen.map(|(_, head_start)| head_start), cx.shelf)
        });
        CupState { cup, standings, next }
    }
}

impl Shelf {
    pub fn has_cup_under_way(&self) -> bool {
        self.cups.all().iter().any(Cup::is_under_way)
    }

    /// Whether it is an unfinished game that its cup no longer needs.
    fn is_void(&self, saved: &SavedGame) -> bool {
        let cup = saved.cup.and_then(|id| self.cups.get(id));
        cup.filter(|_| saved.game.ending().is_none()).is_some_and(|cup| {
            let field = cup.field(&self.roster);
            let is_in = |who| field.iter().any(|&entrant| cup.who(entrant) == who);
            !cup.is_under_way() || !saved.sides.0.iter().all(is_in)
        })
    }
}

fn play(cup: Id, next: &NextGame, cx: &mut Context) {
    match cx.shelf.game(next.meeting.game).cloned() {
        Some(saved) if saved.game.is_under_way() => cx.tell(LobbyInput::Resume(saved.id)),
        // It has been played, and the history has lost it or has yet to tell this tab.
        Some(saved) if saved.game.ending().is_some() => keep(&saved, cx),
        _ => next.deal(cup, cx).into_iter().for_each(|new| cx.tell(LobbyInput::Start(new))),
    }
}

fn keep(saved: &SavedGame, cx: &mut Context) {
    if let Some(past) = PastGame::of(saved, cx.world.now()) {
        cx.tell(HistoryInput::Keep(Box::new(past)));
    }
}

fn withdraw(id: Id, who: &Who, cx: &mut Context) {
    let Some(cup) = cx.shelf.cups.get(id) else { return };
    let field = cup.field(&cx.shelf.roster);
    if let Some(entrant) = field.into_iter().find(|&entrant| cup.who(entrant) == who) {
        cx.shelf.cups.change().withdraw(id, entrant);
    }
}

fn drop_void_games(cx: &mut Context) {
    for kind in GameKind::BOTH {
        let games = cx.shelf.games(kind).all().iter();
        let void: Vec<Id> = games.filter(|it| cx.shelf.is_void(it)).map(|it| it.id).collect();
        if !void.is_empty() {
            cx.shelf.games_slot(kind).change().retain(|saved| !void.contains(&saved.id));
        }
    }
}
