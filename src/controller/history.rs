//! The finished games, as this tab knows them. The archive answers later, and may not answer at all.

use std::sync::Arc;

use face_a_face::link::Query;

use super::{
    Access, Command, Context, LobbyInput, Notice, Opening, Purpose, Route, StudyInput, Table,
    TableInput, TransferInput,
};
use crate::scorebook::archive::{Ask, Reply, Unavailable};
use crate::scorebook::{Id, Identities, PastGame, SavedGame, Totals};

const PAGE: usize = 30;

#[derive(Clone, Debug)]
pub enum HistoryInput {
    /// A game has just been finished.
    Keep(Box<PastGame>),
    Delete(Id),
    /// It may have been written to, here or in another tab.
    Changed,
    More,
    /// Goes to one person's page, or to everyone's.
    Filter(Option<Id>),
    /// Goes back to where the replay was opened from.
    LeaveReplay,
    /// Tells the lobby whether the game of that id has been finished.
    LookUp(Id),
    /// What is stored, or the page, may have changed.
    Refresh,
}

impl HistoryInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Changed | Self::More | Self::Filter(_) | Self::LookUp(_) => Access::Looks,
            Self::LeaveReplay | Self::Keep(_) | Self::Delete(_) | Self::Refresh => Access::Writes,
        }
    }
}

#[derive(Default)]
pub struct History {
    /// With the games still on their way to the archive, and the wins that no game stands for.
    pub records: Arc<Totals>,
    /// What `/history` lists, newest first. `None` until it has been read.
    pub games: Option<Vec<Arc<PastGame>>>,
    pub has_more: bool,
    pub person: Option<Id>,
    /// The game whose replay is being looked for.
    pub sought: Option<Id>,
    /// The game whose replay was open last. The list stays as it was, to come back to.
    pub replayed: Option<Id>,
    /// That game, which the list may not have.
    replay: Option<Arc<PastGame>>,
    opened_from: Opening,
    wanted: usize,
    /// What [`Self::games`] is the answer to.
    listed: Option<Ask>,
    /// The archive's own records, as it last gave them.
    totals: Option<Totals>,
    /// Who was who when it was last asked. `None` before the first time.
    asked_with: Option<Identities>,
    is_awaited: bool,
    /// The revisions of the outbox and the series that [`Self::records`] has in it.
    summed_at: Option<[u64; 2]>,
    revision: u64,
}

impl History {
    /// It grows whenever what the other parts read here may have changed.
    pub(super) const fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether its first answer has yet to come.
    pub(super) const fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// Whether the list on show is the one that was asked for last.
    pub fn is_current(&self) -> bool {
        self.games.is_some() && self.listed == Some(self.list())
    }

    /// In the list, or on replay.
    pub fn listed_game(&self, id: Id) -> Option<&Arc<PastGame>> {
        self.games.iter().flatten().chain(&self.replay).find(|game| game.played.id == id)
    }

    /// Whose page is on show.
    pub fn page(&self) -> Opening {
        self.person.map_or(Opening::History, Opening::Person)
    }

    /// The route and the query that a replay goes back to.
    pub fn way_back(&self) -> (Route, String) {
        self.opened_from.address()
    }

    pub(super) fn update(&mut self, input: HistoryInput, cx: &mut Context) {
        match input {
            HistoryInput::Keep(game) => keep(game.after(self.records.latest()), cx),
            HistoryInput::Delete(id) => {
                cx.ask_archive(Ask::Delete(id));
                if self.replay.is_some() {
                    go(self.opened_from, cx);
                }
            }
            HistoryInput::LeaveReplay => go(self.opened_from, cx),
            HistoryInput::Changed => self.read(cx),
            HistoryInput::LookUp(id) => cx.ask_archive(Ask::Find(id)),
            HistoryInput::Refresh => self.follow(cx),
            HistoryInput::More => {
                self.wanted += 2 * PAGE;
                self.read(cx);
            }
            HistoryInput::Filter(person) if person == self.person => {}
            HistoryInput::Filter(person) => {
                go(person.map_or(Opening::History, Opening::Person), cx)
            }
        }
    }

    pub(super) fn arrive(&mut self, query: &str, cx: &mut Context) {
        let query = Query::parse(query);
        let is_here = |id| cx.shelf.roster.get(id).is_some_and(|person| !person.removed);
        let page = Opening::read(&query).filter(|page| page.person().is_none_or(is_here));
        if page.is_none() {
            cx.notices.show(Notice::NoSuchPerson);
        }
        (self.sought, self.replay) = (None, None);
        self.turn_to(page.unwrap_or_default(), cx);
        match query.get("game").map(|id| id.map(str::parse)) {
            Ok(None) => {}
            Ok(Some(Ok(id))) => {
                self.sought = Some(Id(id));
                return cx.ask_archive(Ask::Find(Id(id)));
            }
            _ => cx.notices.show(Notice::NoSuchGame),
        }
        self.read(cx);
    }

    fn turn_to(&mut self, page: Opening, cx: &Context) {
        let person = page.person().map(|id| cx.shelf.roster.identities().of(id));
        if person != self.person {
            (self.person, self.wanted, self.revision) = (person, PAGE, self.revision + 1);
        }
        self.opened_from = page;
    }

    /// Keeps the records true to the shelf, and forgets the list once its page is left.
    fn follow(&mut self, cx: &mut Context) {
        if cx.route != Route::History {
            self.revision += u64::from(self.person.is_some());
            (self.games, self.person, self.sought, self.replayed, self.wanted) =
                (None, None, None, None, PAGE);
            self.replay = None;
        }
        if !cx.shelf.is_loaded() {
            return;
        }
        // The chosen person may have been removed, or joined to another.
        let here = self.person.and_then(|id| cx.shelf.roster.get(id)).filter(|it| !it.removed);
        if self.person != here.map(|person| person.id) {
            let page = here.map_or(Opening::History, |person| Opening::Person(person.id));
            self.turn_to(page, cx);
            if self.sought.is_none() && self.replay.is_none() {
                cx.command(Command::SetQuery(page.address().1));
            }
            self.read(cx);
        }
        let identities = cx.shelf.roster.identities();
        if self.asked_with.as_ref() != Some(identities) {
            let is_first = self.asked_with.replace(identities.clone()).is_none();
            self.summed_at = None;
            send_outbox(cx);
            // A mere visit opens no database.
            if !is_first || cx.shelf.is_in_use() {
                self.is_awaited = is_first;
                self.read(cx);
            }
        }
        let revisions = Some([cx.shelf.outbox.revision(), cx.shelf.series.revision()]);
        if std::mem::replace(&mut self.summed_at, revisions) != revisions {
            let none = || Totals::of([].iter(), cx.shelf.roster.identities());
            let mut records = self.totals.clone().unwrap_or_else(none);
            cx.shelf.outbox.games.iter().for_each(|game| records.add(game));
            self.records = Arc::new(records.with_carried(&cx.shelf.series));
            self.revision += 1;
        }
    }

    /// One more than is wanted tells whether there are more.
    fn list(&self) -> Ask {
        Ask::List { count: self.wanted.max(PAGE) + 1, of: self.person }
    }

    fn read(&self, cx: &mut Context) {
        cx.ask_archive(if cx.route == Route::History { self.list() } else { Ask::Totals });
    }

    /// The archive answers to the history alone, which hands each reply on to whoever asked.
    pub(super) fn hear(&mut self, ask: Ask, reply: Result<Reply, Unavailable>, cx: &mut Context) {
        self.take_in(&ask, reply.as_ref(), cx);
        self.follow(cx);
        match ask {
            Ask::Recent(_) => cx.tell(StudyInput::Heard(ask, Box::new(reply))),
            // An import ends once its games are listed.
            Ask::Everything | Ask::Restore(_) | Ask::List { .. } | Ask::Totals => {
                cx.tell(TransferInput::Heard(ask, Box::new(reply)))
            }
            Ask::Keep(_) | Ask::Delete(_) | Ask::Note(_) | Ask::Find(_) => {}
        }
    }

    fn take_in(&mut self, ask: &Ask, reply: Result<&Reply, &Unavailable>, cx: &mut Context) {
        (self.is_awaited, self.revision) = (false, self.revision + 1);
        let (fault, nothing) = (reply.err().copied(), Reply::default());
        let answer = reply.unwrap_or(&nothing);
        if let Some(totals) = &answer.records {
            (self.totals, self.summed_at) = (Some(totals.clone()), None);
        }
        answer.found.iter().for_each(|game| settle(game, cx));
        let waiting = cx.shelf.outbox.games.clone();
        match *ask {
            Ask::Keep(_) => warn(fault, cx),
            Ask::Delete(id) => {
                self.listed = None;
                let deleted =
                    answer.games.iter().chain(waiting.iter()).find(|it| it.played.id == id);
                match (deleted, fault) {
                    (Some(game), _) => cx.shelf.series.change().note_deletion(game, cx.world.now()),
                    (None, Some(fault)) => cx.notices.show(Notice::HistoryUntouched(fault)),
                    (None, None) => {}
                }
                cx.shelf.outbox.change().games.retain(|game| game.played.id != id);
                self.read(cx);
            }
            Ask::List { .. } if cx.route == Route::History && *ask == self.list() => {
                // While games are waiting, being able to read says nothing of being able to write.
                if fault.is_some() || waiting.is_empty() {
                    warn(fault, cx);
                }
                self.show(waiting.iter().rev().chain(&answer.games), cx);
            }
            Ask::Find(id) => {
                let found = answer.games.iter().chain(waiting.iter()).find(|it| it.played.id == id);
                if self.sought == Some(id) {
                    warn(fault, cx);
                    self.open_replay(found, cx);
                } else {
                    cx.tell(LobbyInput::LookedUp(id, found.cloned().map(Box::new)));
                }
            }
            Ask::Totals | Ask::Restore(_) | Ask::Everything | Ask::List { .. } => {}
            Ask::Recent(_) | Ask::Note(_) => {}
        }
    }

    fn show<'a>(&mut self, games: impl Iterator<Item = &'a PastGame>, cx: &mut Context) {
        let (identities, wanted) = (cx.shelf.roster.identities(), self.wanted.max(PAGE));
        let is_theirs = |game: &&PastGame| {
            self.person.is_none_or(|id| identities.seats(id, &game.played.sides))
        };
        let mut games = games.filter(is_theirs).cloned().map(Arc::new);
        let listed = games.by_ref().take(wanted).collect();
        (self.has_more, self.games) = (games.next().is_some(), Some(listed));
        self.listed = Some(self.list());
        let unreadable = self.totals.as_ref().map_or(0, |totals| totals.unreadable);
        if unreadable > 0 {
            cx.notices.show(Notice::UnreadableGames(unreadable));
        }
    }

    /// A replay opens at its start.
    fn open_replay(&mut self, found: Option<&PastGame>, cx: &mut Context) {
        self.sought = None;
        let Some((game, past)) = found.and_then(|past| Some((past.replay()?, past))) else {
            cx.notices.show(Notice::NoSuchGame);
            return self.read(cx);
        };
        (self.replayed, self.replay) = (Some(past.played.id), Some(Arc::new(past.clone())));
        let mut table = Table::new(Purpose::Replay, Arc::new(game), past.played.sides.clone());
        table.fought_out.clone_from(&past.played.fought_out);
        cx.tell(TableInput::Lay(Box::new(table)));
    }
}

fn go(page: Opening, cx: &mut Context) {
    let (route, query) = page.address();
    cx.command(Command::Go(route, query));
}

fn keep(game: PastGame, cx: &mut Context) {
    // It may have been finished already, by a tab that couldn't save it as finished.
    if cx.shelf.outbox.games.iter().any(|waiting| waiting.played.id == game.played.id) {
        return;
    }
    cx.tell(StudyInput::Finished(Arc::new(game.clone())));
    cx.shelf.outbox.change().games.push(game);
    let progress = cx.shelf.progress.change();
    progress.games_finished = progress.games_finished.saturating_add(1);
    // Browsers refuse a site that they hardly know, so it is asked again as they get to know it.
    // Firefox asks the player, who has just finished a game that they would want kept.
    if matches!(progress.games_finished, 1 | 5 | 20) || progress.games_finished.is_multiple_of(50) {
        cx.command(Command::Persist);
    }
    send_outbox(cx);
}

fn send_outbox(cx: &mut Context) {
    if !cx.shelf.outbox.games.is_empty() {
        cx.ask_archive(Ask::Keep(cx.shelf.outbox.games.to_vec()));
    }
}

/// The archive has this game, so it is neither waiting nor under way any longer.
fn settle(kept: &PastGame, cx: &mut Context) {
    let id = kept.played.id;
    if cx.shelf.outbox.games.iter().any(|game| game.played.id == id) {
        cx.shelf.outbox.change().games.retain(|game| game.played.id != id);
    }
    let stale =
        cx.shelf.under_way().find(|saved| saved.id == id && saved.game.kind() == kept.played.kind);
    if let Some((stale, game)) = stale.cloned().zip(kept.replay()) {
        let (game, sides) = (Arc::new(game), kept.played.sides.clone());
        cx.shelf.games_slot(kept.played.kind).change().put(SavedGame { game, sides, ..stale });
    }
}

fn warn(fault: Option<Unavailable>, cx: &mut Context) {
    for cause in [Unavailable::Refused, Unavailable::Silent] {
        cx.notices.set(Notice::NotArchiving(cause), fault == Some(cause));
    }
}
