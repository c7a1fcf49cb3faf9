//! The cup: setting one up, and going from each of its games to the next.

mod computers;
mod entry;
mod forecast;
mod next;
mod state;

use std::sync::Arc;

pub(super) use computers::play_out;
pub use entry::EntryForm;
use face_a_face::{GameKind, Mode, Player};
pub use next::NextGame;
pub use state::CupState;

use super::{
    Access, Command, Context, Cue, DialogInput, Focus, HeadStart, History, HistoryInput, Job,
    LobbyInput, Route, Table,
};
use crate::scorebook::cup::CupResult;
use crate::scorebook::{Id, PastGame, SavedGame, Totals, Who};

#[derive(Clone, Debug)]
pub enum CupInput {
    /// Shows the choices for a new cup, or the last one's podium again.
    SetUp(bool),
    /// Enters them in the cup being set up, or takes them out again.
    Toggle(Who),
    Mode(Mode),
    Begin,
    /// For the next game. See [`HeadStart::leaning`].
    Lean(i8),
    LeanToward(Player),
    /// Goes to the next game, or to the cup's page if there is none.
    Next,
    /// Puts the next game off.
    Later,
    /// Likewise for a game under way.
    PutOff(Id),
    /// That seat gives a game under way to the other.
    Concede(Id, Player),
    Withdraw(Id, Who),
    Abandon(Id),
    /// Two computer levels have finished their game.
    PlayedOut(SavedGame),
    /// What is stored, the history or the page may have changed.
    Refresh,
}

impl CupInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        use Access::{Looks, Plays, Writes};
        match self {
            Self::SetUp(_) | Self::Toggle(_) | Self::Mode(_) => Looks,
            Self::Begin | Self::Lean(_) | Self::LeanToward(_) | Self::Later => Writes,
            Self::PutOff(_) | Self::Concede(..) | Self::Withdraw(..) => Writes,
            Self::Abandon(_) | Self::PlayedOut(_) | Self::Refresh => Writes,
            Self::Next => Plays,
        }
    }
}

#[derive(Default)]
pub struct Tournament {
    pub form: EntryForm,
    /// The cup under way, or else the last. `None` if there is none, or its games are yet to be read.
    pub state: Option<CupState>,
    /// The game that two computer levels are playing.
    computers_game: Option<SavedGame>,
    /// The records, and the revisions of the cups and the people, that the cups were settled with.
    settled: Option<(Arc<Totals>, [u64; 2])>,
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
        let now = cx.world.now();
        match (input, self.next().cloned()) {
            (CupInput::Refresh, _) => self.follow(history, table, cx),
            (CupInput::SetUp(is_open), _) => {
                self.form.is_open = is_open;
                cx.command(Command::Focus(Focus::SendHome));
            }
            (CupInput::Toggle(who), _) => self.form.toggle(who),
            (CupInput::Mode(mode), _) => self.form.mode = mode,
            (CupInput::Begin, _) => self.begin(cx),
            (CupInput::Lean(steps), Some(next)) => {
                choose(HeadStart::leaning(next.mode, steps), &next, cx)
            }
            (CupInput::LeanToward(seat), Some(next)) => {
                choose(next.head_start.toward(seat), &next, cx)
            }
            (CupInput::Next, Some(next)) => play(&next, history.records.cup_results(), cx),
            (CupInput::Next, None) => {
                if self.state.as_ref().is_some_and(|state| state.cup.champion().is_some()) {
                    cx.sound(Cue::Win);
                }
                cx.go(Route::Cup);
            }
            (CupInput::Later, Some(next)) => {
                cx.shelf.cups.change().postpone(next.cup, next.meeting.fixture, now)
            }
            (CupInput::PutOff(game), _) => {
                let place = cx.shelf.game(game).and_then(|saved| cx.shelf.cups.place_of(saved));
                if let Some((cup, fixture)) = place.map(|(cup, fixture)| (cup.id, fixture)) {
                    cx.shelf.cups.change().postpone(cup, fixture, now);
                }
            }
            (CupInput::Concede(game, loser), _) => {
                cx.tell(DialogInput::Close);
                // Another tab may have finished it while the question was open.
                let saved = cx.shelf.game(game).filter(|saved| saved.game.ending().is_none());
                if let Some(saved) = saved.cloned() {
                    cx.shelf.cups.change().concede(&saved, loser, now);
                }
            }
            (CupInput::Withdraw(cup, who), _) => cx.shelf.cups.change().withdraw(cup, &who),
            (CupInput::Abandon(cup), _) => cx.shelf.cups.change().abandon(cup, now),
            (CupInput::PlayedOut(saved), _) => {
                if self.computers_game.take_if(|game| game.id == saved.id).is_some() {
                    keep(&saved, cx);
                }
            }
            // Another tab has moved the cup on.
            (CupInput::Later | CupInput::Lean(_) | CupInput::LeanToward(_), None) => {}
        }
    }

    fn begin(&mut self, cx: &mut Context) {
        if self.form.is_complete() && !cx.shelf.has_cup_under_way() {
            let EntryForm { entrants, mode, .. } = std::mem::take(&mut self.form);
            cx.shelf.cups.change().begin(cx.world.new_id(), mode, entrants, cx.world.now());
            cx.command(Command::Focus(Focus::SendHome));
        }
    }

    /// Works the cup out again from what is stored.
    fn follow(&mut self, history: &History, table: Option<&Table>, cx: &mut Context) {
        self.form.follow(cx);
        if !history.is_awaited() {
            self.settle(&history.records, cx);
        }
        let results = history.records.cup_results();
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
        let was_under_way = self.state.as_ref().is_some_and(|state| state.cup.is_under_way());
        let has_ended = was_under_way && cup.is_some_and(|cup| !cup.is_under_way());
        self.state = cup.map(|cup| CupState::new(cup, results, cx.shelf));
        if has_ended {
            cx.command(Command::Focus(Focus::Rescue));
        }

        let playing = self.computers_game.take();
        let due = self.next().filter(|next| is_between_games && next.is_between_computers());
        self.computers_game = due
            .and_then(|next| playing.filter(|saved| next.is_for(saved)).or_else(|| next.deal(cx)));
        drop_void_games(results, cx);
    }

    /// It goes through every cup there has been, so only when something has changed.
    fn settle(&mut self, records: &Arc<Totals>, cx: &mut Context) {
        let revisions = [cx.shelf.cups.revision(), cx.shelf.roster.revision()];
        let is_current =
            |(known, at): &(Arc<Totals>, _)| Arc::ptr_eq(known, records) && *at == revisions;
        if self.settled.as_ref().is_some_and(is_current) {
            return;
        }
        let mut cups = cx.shelf.cups.clone();
        cups.settle(&cx.shelf.roster, records.cup_results());
        if cups != *cx.shelf.cups {
            *cx.shelf.cups.change() = cups;
        }
        self.settled = Some((Arc::clone(records), revisions));
    }
}

fn play(next: &NextGame, results: &[CupResult], cx: &mut Context) {
    // It has been played, and the history has lost it or has yet to tell this tab.
    let is_unheard_of = |saved: &&SavedGame| {
        saved.game.ending().is_some()
            && results.iter().all(|result| result.game != saved.id)
            && !cx.shelf.series.was_deleted(saved.id)
    };
    let games = cx.shelf.games(next.mode.kind()).all().iter();
    match (next.begun, games.filter(|it| next.is_for(it)).find(is_unheard_of).cloned()) {
        _ if next.is_between_computers() => {}
        (Some(game), _) => cx.tell(LobbyInput::Resume(game)),
        (None, Some(finished)) => keep(&finished, cx),
        (None, None) => next.deal(cx).into_iter().for_each(|it| cx.tell(LobbyInput::Start(it))),
    }
}

fn choose(head_start: HeadStart, next: &NextGame, cx: &mut Context) {
    if next.takes_head_start() {
        let (leads, now) = (head_start.leads_under(next.mode), cx.world.now());
        cx.shelf.cups.change().set_head_start(next.cup, next.meeting.fixture, leads, now);
    }
}

fn keep(saved: &SavedGame, cx: &mut Context) {
    if let Some(past) = PastGame::of(saved, cx.world.now()) {
        cx.tell(HistoryInput::Keep(Box::new(past)));
    }
}

fn drop_void_games(results: &[CupResult], cx: &mut Context) {
    for kind in GameKind::BOTH {
        let games = cx.shelf.games(kind).all().iter();
        let void = games.filter(|saved| cx.shelf.cups.has_no_use_for(saved, results));
        let void: Vec<Id> = void.map(|saved| saved.id).collect();
        if !void.is_empty() {
            cx.shelf.games_slot(kind).change().retain(|saved| !void.contains(&saved.id));
        }
    }
}
