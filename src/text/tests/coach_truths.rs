//! What the coach may say. The chances are the solvers', and the rest is found by playing on.

use face_a_face::arena::solver::Verdict;
use face_a_face::why::Why;
use face_a_face::work::finish;
use face_a_face::{Action, Advice, Advisor, Player, Position, Prospect, Reason};

use super::truths::{Truths, after, is_fight, winner};
use crate::controller::{Insight, Table};
use crate::text::Phrase;

thread_local!(static ADVISOR: Advisor = Advisor::default());

pub fn advice_on(position: &Position) -> Advice {
    ADVISOR.with(|advisor| finish(advisor.advise(position)))
}

/// Whether `why` is about that move of that position.
pub fn starts_with(why: &Why, position: &Position, action: Action) -> bool {
    Some(&why.line.start) == position.arena()
        && Action::Move(why.line.walks[0].destination()) == action
}

impl Truths<'_> {
    pub fn of_coach(mut self, table: &Table) -> Self {
        let position = table.position();
        self.add(position.outcome().is_some(), Phrase::CoachDone, &[]);
        let Some(insight) = table.insight() else {
            self.add(true, Phrase::Working, &[]);
            return self;
        };
        let Some((_, prospect)) = insight.advice.best() else { return self };
        self.standings(position, prospect);
        // Advice has no "you" in it, but is as much the mover's.
        if self.you_is_mover {
            self.advice(table, insight, prospect);
        }
        self
    }

    fn standings(&mut self, position: &Position, best: Prospect) {
        let (you, chance) = (position.turn(), best.chance());
        self.add((chance - 0.5).abs() < 0.001, Phrase::EvenChances, &[]);
        for (player, chance) in [(you, chance), (you.other(), 1.0 - chance)] {
            let name = self.name(player);
            self.add(chance > 0.5, Phrase::Favourite, &[name, &self.words.percent(chance)]);
            self.add(chance == 1.0, Phrase::CanForceWin, &[name]);
        }
        let Some(arena) = position.arena().filter(|it| !it.variant().rolls_attacks()) else {
            return;
        };
        if is_fight(position) {
            let mut end = *position;
            while end.outcome().is_none() {
                end = after(&end, Action::Attack, 0);
            }
            return self.add(true, Phrase::FightWinner, &[self.name(winner(&end).unwrap())]);
        }
        let hits = |player| 100_u8.div_ceil(arena.damage(player));
        for player in Player::BOTH {
            let is_quicker = hits(player) < hits(player.other());
            self.add(is_quicker, Phrase::FightNowWinner, &[self.name(player)]);
        }
        self.add(hits(you) == hits(you.other()), Phrase::FightNowFirst, &[]);
    }

    /// The library's tests check each reason's facts. Here it must be the right choice's.
    fn advice(&mut self, table: &Table, insight: &Insight, best: Prospect) {
        let (position, options, words) = (table.position(), &insight.advice.options, self.words);
        let aimed = table.aimed_walk().map(|walk| Action::Move(walk.destination()));
        let widest = options.iter().map(|it| best.chance() - it.1.chance()).fold(0.0, f64::max);
        self.add(widest < 0.01, Phrase::MovesAlike, &[]);
        self.add(widest < 0.001, Phrase::EitherAction, &[]);
        self.add(widest >= 0.1, Phrase::AvoidCrosses, &[]);
        for &(action, prospect) in options {
            let (choice, is_best) = (words.choice(action, position), prospect == best);
            self.add(options.len() == 1, Phrase::OnlyAction, &[&choice]);
            self.add(is_best, Phrase::BestTo, &[&choice]);
            if let Some(reason) = Reason::of(position, action) {
                let reason = words.reason(reason, position.turn());
                self.add(is_best, Phrase::BestToBecause, &[&choice, &reason]);
            }
            let Action::Move(cell) = action else { continue };
            let verdict = match prospect {
                Prospect::Forced(Verdict::Win(_)) | Prospect::Chance(1.0) => Phrase::MoveWins,
                Prospect::Forced(Verdict::Loss(_)) | Prospect::Chance(0.0) => Phrase::MoveLoses,
                Prospect::Forced(Verdict::Open) => Phrase::MoveHolds,
                Prospect::Chance(_) => Phrase::MoveChance,
            };
            let verdict = words.fill(verdict, &[&words.percent(prospect.chance())]);
            self.add(aimed == Some(action), Phrase::AimedMove, &[&cell, &verdict]);
            match insight.why(action).filter(|why| starts_with(why, position, action)) {
                Some(why) if aimed.map_or(is_best, |aimed| aimed == action) => {
                    self.sentences.push((Phrase::LeadThen, words.sequel(why)))
                }
                Some(why) if !is_best => self.sentences.push((Phrase::LeadAfter, words.miss(why))),
                _ => {}
            }
        }
    }
}
