//! The coach's line: a number, and why.

use face_a_face::arena::Cell;
use face_a_face::arena::solver::Verdict;
use face_a_face::{Action, Player, Position, Prospect, Reason};

use super::status::speaks_to_mover;
use super::{Phrase, Words, joined};
use crate::controller::{Hint, Insight, Table};

impl Words {
    pub fn coach(&self, table: &Table) -> String {
        if table.attempt().is_some() {
            return self.puzzle_coach(table).unwrap_or_default();
        } else if table.position().outcome().is_some() {
            return self.say(Phrase::CoachDone);
        }
        let Some(insight) = table.insight() else { return self.say(Phrase::Working) };
        let Some((best, prospect, reason)) = insight.best() else { return String::new() };
        if !speaks_to_mover(table) {
            return self.standing(insight, prospect);
        }
        let aimed = table.aimed_walk().map(|walk| walk.destination());
        match (best, aimed.and_then(|cell| Some((cell, insight.on(Action::Move(cell))?)))) {
            (_, Some((cell, (prospect, _)))) => {
                self.on_move(Phrase::AimedMove, insight, cell, prospect)
            }
            (Action::Move(_), _) if prospect == Prospect::Forced(Verdict::Open) => {
                self.fight_now(insight)
            }
            (Action::Move(cell), _) => self.on_move(Phrase::BestMove, insight, cell, prospect),
            _ if !table.has_luck() => {
                [self.standing(insight, prospect), self.reason(reason)].join(" ")
            }
            _ if table.hint == Hint::Move => {
                [self.better_action(insight, best, prospect), self.reason(reason)].join(" ")
            }
            _ => self.stakes(&insight.position),
        }
    }

    fn on_move(&self, phrase: Phrase, insight: &Insight, cell: Cell, prospect: Prospect) -> String {
        let why = insight.telling_reason(Action::Move(cell)).map(|reason| self.reason(reason));
        joined(&[Some(self.fill(phrase, &[&cell, &self.prospect(prospect)])), why], " ")
    }

    /// Until the hint is asked for. It knows nothing of the best action, so it can't give it away.
    fn stakes(&self, position: &Position) -> String {
        let mover = position.turn();
        match position {
            Position::Dice(dice) if dice.round(mover) == 0 => self.reason(Reason::NothingAtStake),
            Position::Dice(dice) => self.fill(Phrase::AtStake, &[&dice.round(mover)]),
            Position::Arena(arena) => self.reason(Reason::Race {
                yours: arena.hits_needed(mover),
                theirs: arena.hits_needed(mover.other()),
            }),
        }
    }

    /// Who is ahead, by name, given the `best` prospect of the player to move.
    fn standing(&self, insight: &Insight, best: Prospect) -> String {
        let (mover, chance) = (insight.position.turn(), best.chance());
        let leader = if chance > 0.5 { mover } else { mover.other() };
        let is_fighting = insight.position.check(Action::Attack).is_ok();
        match (best, self.percent(chance.max(1.0 - chance))) {
            (Prospect::Chance(_), lead) if lead == self.percent(0.5) => {
                self.say(Phrase::EvenChances)
            }
            (Prospect::Chance(_), lead) => {
                self.fill(Phrase::Favourite, &[self.name(leader), &lead])
            }
            (Prospect::Forced(Verdict::Open), _) => self.fight_now(insight),
            _ if is_fighting => self.about(Phrase::FightWinner, leader),
            _ => self.about(Phrase::CanForceWin, leader),
        }
    }

    /// In Classic, while neither side can force anything.
    fn fight_now(&self, insight: &Insight) -> String {
        match insight.fight_now.0.map(|chance| chance > 0.5) {
            [true, false] => self.about(Phrase::FightNowWinner, Player::One),
            [false, true] => self.about(Phrase::FightNowWinner, Player::Two),
            _ => self.say(Phrase::FightNowFirst),
        }
    }

    fn better_action(&self, insight: &Insight, best: Action, prospect: Prospect) -> String {
        let (choice, chance) =
            (self.choice(best, &insight.position), self.percent(prospect.chance()));
        let other = insight.advice.options.iter().find(|(action, _)| *action != best);
        match other.map(|(_, other)| self.percent(other.chance())) {
            Some(other) if other == chance => self.fill(Phrase::EitherAction, &[&chance]),
            Some(other) => self.fill(Phrase::BetterAction, &[&choice, &chance, &other]),
            None => self.fill(Phrase::OnlyAction, &[&choice]),
        }
    }

    /// The coach's word on a move.
    pub fn prospect(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Chance(chance) => self.fill(Phrase::MoveChance, &[&self.percent(chance)]),
            Prospect::Forced(Verdict::Win(_)) => self.say(Phrase::MoveWins),
            Prospect::Forced(Verdict::Loss(_)) => self.say(Phrase::MoveLoses),
            Prospect::Forced(Verdict::Open) => self.say(Phrase::MoveHolds),
        }
    }

    pub fn reason(&self, reason: Reason) -> String {
        let the = |weapon| self.say(Phrase::of_the_weapon(weapon));
        match reason {
            Reason::HoldingWins => self.say(Phrase::WhyHoldingWins),
            Reason::NothingAtStake => self.say(Phrase::WhyNothingAtStake),
            Reason::SmallStake { stake } => self.fill(Phrase::WhySmallStake, &[&stake]),
            Reason::LargeStake { stake } => self.fill(Phrase::WhyLargeStake, &[&stake]),
            Reason::TheyNeedOnly { points } => self.fill(Phrase::WhyTheyNeedOnly, &[&points]),
            Reason::YouNeedOnly { points } => self.fill(Phrase::WhyYouNeedOnly, &[&points]),
            Reason::StillBehind { points } => self.fill(Phrase::WhyStillBehind, &[&points]),
            Reason::BanksALead { points } => self.fill(Phrase::WhyBanksALead, &[&points]),
            Reason::YouStrikeFirst { yours, theirs } => {
                self.fill(Phrase::WhyYouStrikeFirst, &[&yours, &theirs])
            }
            Reason::BellRings { you_open, yours, theirs } => self.fill(
                if you_open { Phrase::WhyBellYours } else { Phrase::WhyBellTheirs },
                &[&yours, &theirs],
            ),
            Reason::StrandsThem => self.say(Phrase::WhyStrandsThem),
            Reason::RisksStranding => self.say(Phrase::WhyRisksStranding),
            Reason::TheyStrikeFirst { from } => self.fill(Phrase::WhyTheyStrikeFirst, &[&from]),
            Reason::TheirAttackFails => self.say(Phrase::WhyTheirAttackFails),
            Reason::TheyReach { weapon, .. } => self.fill(Phrase::WhyTheyReach, &[&the(weapon)]),
            Reason::YouTake { weapon } => self.fill(Phrase::WhyYouTake, &[&the(weapon)]),
            Reason::ForcesFight { moves } => self.fill(Phrase::WhyForcesFight, &[&moves]),
            Reason::Cornered { moves } => self.fill(Phrase::WhyCornered, &[&moves]),
            Reason::OutOfReach => self.say(Phrase::WhyOutOfReach),
            Reason::CanFinish { faces } => self.fill(Phrase::WhyCanFinish, &[&faces]),
            Reason::Race { yours, theirs } => self.fill(Phrase::WhyRace, &[&yours, &theirs]),
            Reason::GuardSaves => self.say(Phrase::WhyGuardSaves),
            Reason::ReadiesRiposte => self.say(Phrase::WhyReadiesRiposte),
            _ => String::new(),
        }
    }
}
