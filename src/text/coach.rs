//! The coach's line: the advice, then its reason.

use face_a_face::arena::solver::Verdict;
use face_a_face::{Action, Player, Prospect, Reason};

use super::status::speaks_to_mover;
use super::{Phrase, Words, joined};
use crate::controller::{Insight, Table};

/// Closer than this, two choices show the same percentage.
const AS_GOOD: f64 = 0.0005;

impl Words {
    pub fn coach(&self, table: &Table) -> String {
        if table.attempt().is_some() {
            return self.puzzle_coach(table).unwrap_or_default();
        } else if table.position().outcome().is_some() {
            return self.say(Phrase::CoachDone);
        }
        let Some(insight) = table.insight() else { return self.say(Phrase::Working) };
        let Some((best, prospect)) = insight.advice.best() else { return String::new() };
        if !speaks_to_mover(table) {
            return self.standing(insight, prospect);
        } else if let Some(aimed) = table.aimed_walk() {
            return self.on_aimed_move(insight, Action::Move(aimed.destination()));
        }
        match best {
            _ if insight.advice.options.len() == 1 => {
                self.advise(Phrase::OnlyAction, insight, best)
            }
            Action::Move(_) => self.on_moves(insight, best, prospect),
            _ if !table.has_luck() => self.standing(insight, prospect),
            _ => self.on_choice(insight, best, prospect),
        }
    }

    fn advise(&self, phrase: Phrase, insight: &Insight, action: Action) -> String {
        let reason = Reason::of(&insight.position, action);
        let choice = self.choice(action, &insight.position);
        match reason.filter(|&it| phrase == Phrase::BestTo || it == Reason::NothingAtStake) {
            Some(reason) => self.fill(
                Phrase::BestToBecause,
                &[&choice, &self.reason(reason, insight.position.turn())],
            ),
            None => self.fill(phrase, &[&choice]),
        }
    }

    fn on_aimed_move(&self, insight: &Insight, aimed: Action) -> String {
        let (Action::Move(cell), Some(prospect)) = (aimed, insight.advice.prospect_of(aimed))
        else {
            return String::new();
        };
        let worth = self.fill(Phrase::AimedMove, &[&cell, &self.prospect(prospect)]);
        joined(&[Some(worth), insight.why(aimed).map(|why| self.sequel(why))], " ")
    }

    fn on_moves(&self, insight: &Insight, best: Action, prospect: Prospect) -> String {
        let standouts = insight.advice.standouts();
        let warning = || standouts.costly.iter().find_map(|&it| Some(self.miss(insight.why(it)?)));
        let is_forced_win = matches!(prospect, Prospect::Forced(Verdict::Win(_)));
        let (advice, reason) = if !standouts.best.is_empty() || is_forced_win {
            let reason = insight.why(best).map(|why| self.sequel(why)).or_else(warning);
            (self.advise(Phrase::BestTo, insight, best), reason)
        } else if !standouts.costly.is_empty() {
            (self.say(Phrase::AvoidCrosses), warning())
        } else {
            let is_settled = matches!(prospect, Prospect::Forced(_)) || is_certain(prospect);
            (self.say(Phrase::MovesAlike), is_settled.then(|| self.standing(insight, prospect)))
        };
        joined(&[Some(advice), reason], " ")
    }

    /// In Pig, or in a fight with the die.
    fn on_choice(&self, insight: &Insight, best: Action, prospect: Prospect) -> String {
        let is_as_good = |other: Prospect| match is_certain(prospect) {
            true => other == prospect,
            false => prospect.chance() - other.chance() < AS_GOOD,
        };
        if !insight.advice.options.iter().all(|option| is_as_good(option.1)) {
            return self.advise(Phrase::BestTo, insight, best);
        }
        let standing = is_certain(prospect).then(|| self.standing(insight, prospect));
        joined(&[Some(self.say(Phrase::EitherAction)), standing], " ")
    }

    /// Who is ahead, by name, given the `best` prospect of the player to move.
    fn standing(&self, insight: &Insight, best: Prospect) -> String {
        let (mover, chance) = (insight.position.turn(), best.chance());
        let leader = if chance > 0.5 { mover } else { mover.other() };
        let is_fighting = insight.position.check(Action::Attack).is_ok();
        let lead = self.percent(chance.max(1.0 - chance));
        match best {
            Prospect::Forced(Verdict::Open) => self.fight_now(insight),
            Prospect::Forced(_) if is_fighting => self.about(Phrase::FightWinner, leader),
            _ if is_certain(best) => self.about(Phrase::CanForceWin, leader),
            _ if lead == self.percent(0.5) => self.say(Phrase::EvenChances),
            _ => self.fill(Phrase::Favourite, &[self.name(leader), &lead]),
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

    /// What a choice is worth. A certainty is put in words, since it holds only under best play.
    pub fn prospect(&self, prospect: Prospect) -> String {
        match (prospect, prospect.chance()) {
            (Prospect::Forced(Verdict::Open), _) => self.say(Phrase::MoveHolds),
            (_, 1.0..) => self.say(Phrase::MoveWins),
            (_, ..=0.0) => self.say(Phrase::MoveLoses),
            (_, chance) => self.fill(Phrase::MoveChance, &[&self.percent(chance)]),
        }
    }
}

fn is_certain(prospect: Prospect) -> bool {
    prospect.chance() <= 0.0 || prospect.chance() >= 1.0
}
