//! What each person has learnt, and what this device has said once.

use face_a_face::GameKind;
use serde::{Deserialize, Serialize};

use super::record::{Entries, Record, SaveError, read_up_to, versioned};
use super::stamps::Dated;
use super::{Bookmarks, Day, Id, Identities, PuzzleBook, PuzzleId, Timestamp, Who};

const VERSION: u32 = 3;
const MISTAKES_AT_A_TIME: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solved {
    /// Missed, or its move given away: a later solution is no first try.
    NotYet,
    Eventually,
    FirstTry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub puzzle: PuzzleId,
    pub solved: Solved,
    /// A daily puzzle solved in time counts toward the streak.
    pub on_the_day: bool,
    /// For one of the person's own mistakes, the last day on which it was tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tried_on: Option<Day>,
}

/// What the board points out during someone's first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tip {
    Roll,
    Stake,
    Cells,
    Weapon,
    Attack,
}

impl Tip {
    pub const fn of_game(kind: GameKind) -> &'static [Self] {
        match kind {
            GameKind::Dice => &[Self::Roll, Self::Stake],
            GameKind::Arena => &[Self::Cells, Self::Weapon, Self::Attack],
        }
    }
}

/// One person's puzzles and tips.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// Sorted by puzzle.
    puzzles: Entries<Try>,
    tips_seen: Entries<Tip>,
}

impl Learning {
    fn find(&self, puzzle: PuzzleId) -> Option<&Try> {
        let index = self.puzzles.binary_search_by_key(&puzzle, |known| known.puzzle).ok()?;
        Some(&self.puzzles[index])
    }

    pub fn result(&self, puzzle: PuzzleId) -> Option<Solved> {
        self.find(puzzle).map(|known| known.solved)
    }

    pub fn is_solved(&self, puzzle: PuzzleId) -> bool {
        self.result(puzzle) > Some(Solved::NotYet)
    }

    /// Of all the books together.
    pub fn count(&self, at_least: Solved) -> usize {
        self.puzzles.iter().filter(|known| known.solved >= at_least).count()
    }

    /// A daily puzzle that is solved, and isn't part of any streak.
    pub fn was_late(&self, puzzle: PuzzleId) -> bool {
        matches!(puzzle, PuzzleId::Day(_))
            && self.is_solved(puzzle)
            && self.find(puzzle).is_some_and(|known| !known.on_the_day)
    }

    /// A puzzle has one first try. A mistake of one's own has another each day, until one succeeds.
    pub fn has_first_try(&self, puzzle: PuzzleId, today: Day) -> bool {
        self.find(puzzle).is_none_or(|known| {
            known.solved < Solved::FirstTry && known.tried_on.is_some_and(|day| day < today)
        })
    }

    pub fn solved_in(&self, book: PuzzleBook) -> usize {
        book.numbers().filter(|&number| self.is_solved(book.puzzle(number))).count()
    }

    /// The first from number `from` on, going round, or `None` once the book is done.
    pub fn next_unsolved(&self, book: PuzzleBook, from: usize) -> Option<PuzzleId> {
        let numbers = (from..=book.length()).chain(1..from);
        numbers.map(|number| book.puzzle(number)).find(|&puzzle| !self.is_solved(puzzle))
    }

    /// Five of `mistakes`, in their order. They stay until each has been tried, and then the next
    /// five come. Those missed on an earlier day are taken before new ones.
    pub fn mistakes_on_offer(&self, mistakes: &[PuzzleId], today: Day) -> Vec<PuzzleId> {
        let is_due = |id: &PuzzleId| self.has_first_try(*id, today);
        let tried_today =
            |id: &PuzzleId| self.find(*id).is_some_and(|known| known.tried_on == Some(today));
        let due = |is_back| {
            mistakes.iter().filter(move |id| is_due(id) && self.find(**id).is_some() == is_back)
        };
        let queue: Vec<&PuzzleId> = mistakes
            .iter()
            .filter(|id| tried_today(id))
            .chain(due(true))
            .chain(due(false))
            .collect();
        let batches = || queue.chunks(MISTAKES_AT_A_TIME);
        let batch = batches()
            .find(|batch| batch.iter().any(|id| is_due(id)))
            .or_else(|| batches().next_back());
        mistakes
            .iter()
            .filter(|id| batch.is_some_and(|batch| batch.contains(id)))
            .copied()
            .collect()
    }

    /// Days in a row whose puzzle was solved in time. Today's can still be.
    pub fn streak(&self, today: Day) -> usize {
        let counts = |day: &Day| self.find(PuzzleId::Day(*day)).is_some_and(|it| it.on_the_day);
        let last = if counts(&today) { today } else { today.earlier_by(1) };
        std::iter::successors(Some(last), |day| Some(day.earlier_by(1))).take_while(counts).count()
    }

    pub fn keep_best(&mut self, new: Try) {
        self.puzzles.put(
            new,
            |known| known.puzzle,
            |known, new| {
                known.solved = known.solved.max(new.solved);
                known.on_the_day |= new.on_the_day;
                known.tried_on = known.tried_on.max(new.tried_on);
            },
        );
    }

    pub fn learn(&mut self, tips: &[Tip]) {
        tips.iter().for_each(|&tip| self.tips_seen.put(tip, |&tip| tip, |_, _| {}));
    }

    fn merge(&mut self, other: &Self) {
        other.puzzles.iter().for_each(|&new| self.keep_best(new));
        self.learn(&other.tips_seen);
    }

    fn odd_entries(&self) -> usize {
        self.puzzles.odd + self.tips_seen.odd
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Learner {
    person: Id,
    learning: Learning,
}

/// What a whole device learnt under nobody's name. It stays in one piece, so that it can be handed on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Inheritance {
    /// That device's first person, by whom it is known in every backup.
    from: Id,
    heir: Dated<Id>,
    learning: Learning,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    people: Entries<Learner>,
    inherited: Entries<Inheritance>,

    // The rest is this device's own, and isn't merged.
    visitors: Learning,
    pub bookmarks: Bookmarks,
    pub games_finished: u32,
    /// A backup has been exported.
    pub is_backed_up: bool,
    /// How many finished games an import has yet to write.
    pub games_to_import: usize,
}

impl Progress {
    /// All that the person with `id` has learnt, under any of their ids.
    pub fn of(&self, id: Id, identities: &Identities) -> Learning {
        let mut whole = Learning::default();
        self.parts_of(id, identities).for_each(|part| whole.merge(part));
        whole
    }

    pub fn has_seen(&self, who: &Who, tip: Tip, identities: &Identities) -> bool {
        match who.person() {
            Some(id) => self.parts_of(id, identities).any(|part| part.tips_seen.contains(&tip)),
            None => self.visitors.tips_seen.contains(&tip),
        }
    }

    /// Where to note what `who` learns. It may not be all that they know: see [`Self::of`].
    pub fn notes_of(&mut self, who: &Who) -> &mut Learning {
        let Some(person) = who.person() else { return &mut self.visitors };
        let index = self.people.partition_point(|learner| learner.person < person);
        if self.people.get(index).is_none_or(|learner| learner.person != person) {
            self.people.insert(index, Learner { person, learning: Learning::default() });
        }
        &mut self.people[index].learning
    }

    fn parts_of(&self, id: Id, identities: &Identities) -> impl Iterator<Item = &Learning> {
        let own = self.people.iter().map(|learner| (learner.person, &learner.learning));
        let inherited = self.inherited.iter().map(|it| (it.heir.value, &it.learning));
        let is_theirs = move |(owner, _): &(Id, _)| identities.of(*owner) == identities.of(id);
        own.chain(inherited).filter(is_theirs).map(|(_, learning)| learning)
    }

    pub(super) fn bequeath(&mut self, from: Id, heir: Dated<Id>, learning: &Learning) {
        self.put_inheritance(Inheritance { from, heir, learning: learning.clone() });
    }

    /// Whether they hold puzzles that came to them with the device, and were never handed on.
    pub fn can_hand_on(&self, id: Id, identities: &Identities) -> bool {
        self.inherited.iter().any(|it| it.awaits_handing_on(id, identities))
    }

    pub fn hand_on(&mut self, id: Id, heir: Id, identities: &Identities, now: Timestamp) {
        let theirs = self.inherited.iter_mut().filter(|it| it.awaits_handing_on(id, identities));
        theirs.for_each(|it| it.heir = Dated { at: now.after(Timestamp::UNDATED), value: heir });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for Learner { person, learning } in other.people.iter() {
            self.notes_of(&Who::Person(*person)).merge(learning);
        }
        other.inherited.iter().for_each(|it| self.put_inheritance(it.clone()));
    }

    fn put_inheritance(&mut self, new: Inheritance) {
        let mut in_order = Inheritance { learning: Learning::default(), ..new };
        in_order.learning.merge(&new.learning);
        self.inherited.put(
            in_order,
            |it| it.from,
            |known, new| {
                known.heir = known.heir.max(new.heir);
                known.learning.merge(&new.learning);
            },
        );
    }

    pub(super) fn forget_the_erased(&mut self, identities: &Identities) {
        self.people.retain(|learner| !identities.is_erased(learner.person));
        self.inherited.retain(|it| !identities.is_erased(it.heir.value));
        self.bookmarks.0.retain(|mark| !identities.is_erased(mark.person));
    }

    pub(super) fn has_puzzles(&self) -> bool {
        self.all_parts().any(|part| !part.puzzles.is_empty())
    }

    fn all_parts(&self) -> impl Iterator<Item = &Learning> {
        let own = self.people.iter().map(|learner| &learner.learning);
        own.chain(self.inherited.iter().map(|it| &it.learning))
    }
}

impl Inheritance {
    fn awaits_handing_on(&self, holder: Id, identities: &Identities) -> bool {
        identities.of(self.heir.value) == identities.of(holder)
            && self.heir.at <= Timestamp::UNDATED
            && !self.learning.puzzles.is_empty()
    }
}

impl Record for Progress {
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        read_up_to(text, VERSION)
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }

    fn odd_entries(&self) -> usize {
        let within: usize = self.all_parts().map(Learning::odd_entries).sum();
        self.people.odd + self.inherited.odd + self.bookmarks.0.odd + within
    }
}
