//! The review of a finished game.

use face_a_face::{Action, Grade, Mistake, Outcome, Player, Review, arena};

use super::{Phrase, Words, joined};
use crate::controller::Table;

impl Words {
    /// The step on the board, by the number that the list gives it.
    pub fn caption(&self, table: &Table) -> String {
        let (index, text) = match (table.studied(), table.shown.checked_sub(1)) {
            (Some(mistake), _) => {
                let choice = self.choice(mistake.played, table.position());
                (
                    mistake.index,
                    self.fill(Phrase::AboutToChoose, &[self.name(mistake.player), &choice]),
                )
            }
            (None, Some(index)) => (index, self.step(table, index)),
            (None, None) => return self.say(Phrase::GameStart),
        };
        let grade = table.review.as_ref().and_then(|review| review.grade(&table.game, index));
        let number = format!("{}/{}", index + 1, table.game.entries().len());
        joined(&[Some(number), grade.map(|grade| self.grade(grade)), Some(text)], " · ")
    }

    pub fn grade(&self, grade: Grade) -> String {
        self.say(match grade {
            Grade::Best => Phrase::GradeBest,
            Grade::Good => Phrase::GradeGood,
            Grade::Mistake => Phrase::GradeMistake,
            _ => Phrase::GradeBlunder,
        })
    }

    /// The game in one sentence.
    pub fn summary(&self, table: &Table, review: &Review) -> String {
        let Some(winner) = table.outcome().and_then(Outcome::winner) else {
            return self.say(if review.mistakes.is_empty() {
                Phrase::DrawnCleanly
            } else {
                Phrase::DrawnWithChances
            });
        };
        let loser = winner.other();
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

    pub fn lesson(&self, table: &Table, review: &Review, mistake: Mistake) -> String {
        let is_loser = table.outcome() == Some(Outcome::Won(mistake.player.other()));
        let phrase = match mistake.chance {
            _ if table.has_luck() => Phrase::CostlyChoice,
            1.0 => Phrase::MissedWin,
            _ if is_loser && review.losing_choice(mistake.player) == Some(mistake) => {
                Phrase::LosingChoice
            }
            _ => Phrase::RiskyChoice,
        };
        let position = table.game.position_after(mistake.index);
        let [played, better] =
            [mistake.played, mistake.better].map(|action| self.choice(action, position));
        let risked_stranding = |arena: &arena::Position| match mistake.played {
            Action::Move(cell) => {
                arena.walk_to(cell).is_some_and(|walk| arena.risks_stranding(&walk))
            }
            _ => false,
        };
        let why = position
            .arena()
            .is_some_and(risked_stranding)
            .then(|| self.say(Phrase::RiskedStranding));
        let lesson = self.fill(
            phrase,
            &[
                &(mistake.index + 1),
                self.name(mistake.player),
                &played,
                &better,
                &self.points(mistake.cost),
            ],
        );
        joined(&[Some(lesson), why], " ")
    }

    pub fn luck_and_skill(&self, review: &Review, player: Player) -> String {
        let [luck, skill] =
            [review.luck[player], review.skill[player]].map(|share| self.signed_points(share));
        self.fill(Phrase::LuckAndSkill, &[&self.percent(review.chance(player, 0)), &luck, &skill])
    }
}
