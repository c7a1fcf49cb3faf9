//! The review of a finished game.

use face_a_face::{Action, Ending, Grade, Mistake, Outcome, Player, Reason, Review};

use super::{Phrase, Words, joined};
use crate::controller::Table;

/// A roll that moves the chances by less than would be shown is neither lucky nor unlucky.
const FELT_LUCK: f64 = 0.0005;

impl Words {
    /// What the review says of the board: the mistake being studied, or else the last step.
    pub fn caption(&self, table: &Table) -> String {
        if table.is_studying() {
            return self.lesson(table);
        }
        let Some(index) = table.shown.checked_sub(1) else { return self.say(Phrase::GameStart) };
        let verdict = table.review.as_ref().map(|review| self.verdict(table, review, index));
        let number = format!("{}/{}", index + 1, table.game.entries().len());
        joined(&[Some(number), verdict, Some(self.step(table, index))], " · ")
    }

    /// A step's grade. Where it rolled the die, the choice and the roll each get their own word.
    fn verdict(&self, table: &Table, review: &Review, index: usize) -> String {
        let is_persons = table.people().contains(&table.game.entries()[index].player);
        let grade = review.grade(&table.game, index).filter(|_| is_persons);
        let grade = grade.map(|grade| self.grade(grade));
        let Some(luck) = review.luck_at(&table.game, index) else {
            return grade.unwrap_or_default();
        };
        let choice = grade.map(|grade| self.fill(Phrase::GradeOfChoice, &[&grade]));
        let roll = if luck > 0.0 { Phrase::LuckyRoll } else { Phrase::UnluckyRoll };
        joined(&[choice, (luck.abs() >= FELT_LUCK).then(|| self.say(roll))], " · ")
    }

    fn lesson(&self, table: &Table) -> String {
        match (table.studied(), &table.people()[..]) {
            _ if table.review.is_none() => self.say(Phrase::Working),
            (Some(mistake), _) => self.mistake(table, mistake),
            (None, &[person]) => self.about(Phrase::FlawlessAlone, person),
            (None, []) => self.say(Phrase::NobodyToTeach),
            (None, _) => self.say(Phrase::Flawless),
        }
    }

    /// The better choice and its reason, in one sentence.
    fn mistake(&self, table: &Table, mistake: Mistake) -> String {
        let position = table.game.position_after(mistake.index);
        if let (Action::Move(better), Some(why)) = (mistake.better, table.why()) {
            return self.miss_of(better, why);
        }
        let better = self.choice(mistake.better, position);
        match Reason::of(position, mistake.better) {
            Some(reason) => {
                self.fill(Phrase::BetterBecause, &[&better, &self.reason(reason, mistake.player)])
            }
            None => self.fill(Phrase::Better, &[&better]),
        }
    }

    pub fn grade(&self, grade: Grade) -> String {
        self.say(match grade {
            Grade::Best => Phrase::GradeBest,
            Grade::Good => Phrase::GradeGood,
            Grade::Mistake => Phrase::GradeMistake,
            Grade::Blunder => Phrase::GradeBlunder,
        })
    }

    /// The game in one sentence.
    pub fn summary(&self, table: &Table, review: &Review) -> String {
        let Some(winner) = table.outcome().and_then(Outcome::winner) else {
            let was_open = review.chances.iter().all(|&chance| chance == 0.5);
            return self.say(if was_open {
                Phrase::DrawnCleanly
            } else {
                Phrase::DrawnWithChances
            });
        };
        let loser = winner.other();
        if table.game.ending() == Some(Ending::Resignation) {
            let chance = review.chance(loser, table.game.entries().len() - 1);
            let phrase = match chance {
                1.0 => Phrase::ResignedWinning,
                0.0 => Phrase::ResignedLost,
                _ if table.has_luck() => Phrase::ResignedWithChance,
                _ => Phrase::ResignedOpen,
            };
            return self
                .fill(phrase, &[self.name(winner), self.name(loser), &self.percent(chance)]);
        }
        let (luck, skill) =
            (review.luck[winner] - review.luck[loser], review.skill[winner] - review.skill[loser]);
        let phrase = match review.chance(winner, 0) - 0.5 {
            _ if !table.has_luck() && review.losing_choice(loser).is_some() => Phrase::WonOnError,
            lead if lead > luck.max(skill) => Phrase::WonFromStart,
            _ if luck > skill => Phrase::WonByLuck,
            _ => Phrase::WonByChoices,
        };
        self.fill(phrase, &[self.name(winner), self.name(loser)])
    }

    pub fn luck_and_skill(&self, review: &Review, player: Player) -> String {
        let [luck, skill] =
            [review.luck[player], review.skill[player]].map(|share| self.signed_points(share));
        self.fill(Phrase::LuckAndSkill, &[&self.percent(review.chance(player, 0)), &luck, &skill])
    }
}
