//! What the history adds up to. It is kept beside the games, so that showing it reads none of them.
//! It is only a cache, and is added up again whenever it can't simply be added to.

use std::cmp::Reverse;

use face_a_face::{ByPlayer, GameKind, Level, Player};
use serde::{Deserialize, Serialize};

use super::cup::CupResult;
use super::hat::Conquests;
use super::record::{Record, SaveError, from_json, version_of, versioned};
use super::{Faces, Hat, Id, Identities, PastGame, People, Sides, Tallies, Timestamp, Who};

const VERSION: u32 = 3;

/// How one person, or one level of the computer, has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// In Pig, then in the arena.
    wins: [u32; 2],
    losses: [u32; 2],
    pub draws: u32,
    /// Wins in a row. A draw ends it too.
    pub streak: u32,
    pub best_streak: u32,
    pub best_turn: u32,
    /// The furthest behind that they have been in a game that they won: in Pig, then in the arena.
    pub comebacks: [u32; 2],
    pub last_win: Option<(Timestamp, Id)>,
    pub faces: Faces,
}

impl Standing {
    /// Wins, then losses, in one game or in both.
    pub fn score(&self, kind: Option<GameKind>) -> [u32; 2] {
        [self.wins, self.losses].map(|counts| match kind {
            Some(kind) => counts[kind as usize],
            None => counts[0].saturating_add(counts[1]),
        })
    }

    pub fn games(&self) -> u32 {
        let [wins, losses] = self.score(None);
        wins.saturating_add(losses).saturating_add(self.draws)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn add(&mut self, game: &PastGame, seat: Player) {
        let kind = game.played.kind as usize;
        match game.winner() {
            Some(winner) if winner == seat => {
                self.wins[kind] += 1;
                self.comebacks[kind] = self.comebacks[kind].max(game.comeback);
                self.last_win = Some((game.played.finished, game.played.id));
            }
            Some(_) => self.losses[kind] += 1,
            None => self.draws += 1,
        }
        self.streak = if game.winner() == Some(seat) { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_turn = self.best_turn.max(game.best_turn[seat]);
        self.faces.add(game.faces[seat]);
    }
}

/// How one side is doing against another, in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// Those that no tally holds.
    wins: u32,
    /// The latest wins in a row.
    pub run: u32,
}

impl Form {
    fn add(&mut self, game: &PastGame, seat: Player) {
        let has_won = game.winner() == Some(seat);
        let has_visitor = Who::visitor_among(&game.played.sides);
        self.wins += u32::from(has_won && !game.played.tallied && !has_visitor);
        self.run = if has_won { self.run + 1 } else { 0 };
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TotalsLine {
    who: Who,
    /// `None` for all their games.
    against: Option<Who>,
    standing: Standing,
    forms: [Form; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub games: usize,
    /// The stored games that can't be read, and so are in no sum.
    pub unreadable: usize,
    /// Everyone's, the computer's included.
    pub faces: Faces,
    /// Who was who when they were added up.
    identities: Identities,
    latest: (Timestamp, Id),
    lines: Vec<TotalsLine>,
    /// Oldest first.
    cup_results: Vec<CupResult>,
    conquests: Conquests,
}

impl Totals {
    /// `games` are oldest first.
    pub fn of<'a>(games: impl Iterator<Item = &'a PastGame>, identities: &Identities) -> Self {
        let mut records = Self { identities: identities.clone(), ..Self::default() };
        games.for_each(|game| records.add(game));
        records
    }

    /// Streaks need each person's games in order, so a new join means adding them all up again.
    pub fn holds_for(&self, identities: &Identities) -> bool {
        self.identities == *identities
    }

    /// Likewise for a game earlier than the last.
    pub fn can_add(&self, game: &PastGame) -> bool {
        game.order() > self.latest
    }

    /// Where the newest game is in the history's order.
    pub const fn latest(&self) -> Timestamp {
        self.latest.0
    }

    pub fn add(&mut self, game: &PastGame) {
        self.games += 1;
        self.latest = self.latest.max(game.order());
        // Of two endings of one game, the history keeps the first.
        let is_new = |new: &CupResult| self.cup_results.iter().all(|known| known.game != new.game);
        self.cup_results.extend(CupResult::of(game).filter(is_new));
        self.conquests.add(game, &self.identities);
        let sides = self.identities.sides(&game.played.sides);
        // A game with a visitor counts for nobody, unless a tally has counted it.
        let counts = game.played.tallied || !Who::visitor_among(&sides);
        for seat in Player::BOTH {
            self.faces.add(game.faces[seat]);
            let (who, rival) = (&sides[seat], &sides[seat.other()]);
            if who != rival {
                self.line(who, Some(rival)).forms[game.played.kind as usize].add(game, seat);
            }
            if counts {
                self.credit(who, rival, &|standing| standing.add(game, seat));
            }
        }
    }

    /// With the wins whose games are in no history.
    #[must_use]
    pub fn with_carried(mut self, series: &Tallies) -> Self {
        for tally in series.carried.iter() {
            let (sides, kind) = (self.identities.sides(&tally.sides), tally.kind as usize);
            for seat in Player::BOTH {
                self.credit(
                    &sides[seat],
                    &sides[seat.other()],
                    &|Standing { wins, losses, .. }| {
                        wins[kind] = wins[kind].saturating_add(tally.wins[seat]);
                        losses[kind] = losses[kind].saturating_add(tally.wins[seat.other()]);
                    },
                );
            }
        }
        self
    }

    pub fn cup_results(&self) -> &[CupResult] {
        &self.cup_results
    }

    /// With no help from the coach or from a link.
    pub fn has_beaten(&self, person: Id, kind: GameKind, level: Level) -> bool {
        self.conquests.has(self.identities.of(person), kind, level)
    }

    /// The game that won them that hat, if they have it.
    pub fn hat_won_in(&self, person: Id, hat: Hat) -> Option<Id> {
        self.conquests.first_for(self.identities.of(person), hat)
    }

    pub fn standing(&self, who: &Who, against: Option<&Who>) -> Standing {
        self.find(who, against).map(|index| self.lines[index].standing).unwrap_or_default()
    }

    /// Every two who have met, or one person and each of their rivals. Those who have played most
    /// come first. Removed people are among them, so that the rows add up.
    pub fn rivalries(&self, people: &People, of: Option<Id>) -> Vec<Sides> {
        let people = people.all().iter().map(|person| Who::Person(person.id));
        let everyone: Vec<Who> = people.chain(Level::CAST.map(Who::Computer)).collect();
        let mut met: Vec<(u32, Sides)> = Vec::new();
        for (index, who) in everyone.iter().enumerate() {
            let rivals = match of {
                Some(id) if *who == Who::Person(id) => &everyone[..],
                Some(_) => &[],
                None => &everyone[index + 1..],
            };
            for rival in rivals {
                let games = self.standing(who, Some(rival)).games();
                if games > 0 {
                    met.push((games, ByPlayer([who.clone(), rival.clone()])));
                }
            }
        }
        met.sort_by_key(|&(games, _)| Reverse(games));
        met.into_iter().map(|(_, sides)| sides).collect()
    }

    pub fn form(&self, kind: GameKind, sides: &Sides, seat: Player) -> Form {
        let line = self.find(&sides[seat], Some(&sides[seat.other()]));
        line.map(|index| self.lines[index].forms[kind as usize]).unwrap_or_default()
    }

    /// The running score: the games that each has won, and what the tallies hold.
    pub fn series(&self, kind: GameKind, sides: &Sides, tallies: &Tallies) -> ByPlayer<u32> {
        let counted = tallies.wins(kind, sides, &self.identities);
        ByPlayer::from_fn(|seat| self.form(kind, sides, seat).wins.saturating_add(counted[seat]))
    }

    fn find(&self, who: &Who, against: Option<&Who>) -> Option<usize> {
        let (who, against) = (self.identities.who(who), against.map(|it| self.identities.who(it)));
        self.lines.iter().position(|line| line.who == who && line.against == against)
    }

    fn line(&mut self, who: &Who, against: Option<&Who>) -> &mut TotalsLine {
        let index = self.find(who, against).unwrap_or_else(|| {
            let (standing, forms) = Default::default();
            self.lines.push(TotalsLine {
                who: who.clone(),
                against: against.cloned(),
                standing,
                forms,
            });
            self.lines.len() - 1
        });
        &mut self.lines[index]
    }

    fn credit(&mut self, who: &Who, rival: &Who, change: &dyn Fn(&mut Standing)) {
        // Joins made on two devices can leave someone on both sides of a game.
        if who.is_visitor() || who == rival {
            return;
        }
        change(&mut self.line(who, None).standing);
        if !rival.is_visitor() {
            change(&mut self.line(who, Some(rival)).standing);
        }
    }
}

impl Record for Totals {
    /// A cache of another version is added up again.
    fn read(_: &str, text: &str) -> Result<Self, SaveError> {
        match version_of(text, VERSION)? {
            VERSION => from_json(text),
            _ => Err(SaveError::Damaged),
        }
    }

    fn write(&self) -> String {
        versioned(VERSION, self)
    }
}
