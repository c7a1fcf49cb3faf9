//! The review of a finished game.

use face_a_face::arena::Force;
use face_a_face::{Action, Ending, Event, Grade, Mistake, Outcome, Player, Review};

use super::{Phrase, Words, joined};
use crate::controller::Table;

/// A roll that moves the chances by less than would be shown is neither lucky nor unlucky.
const FELT_LUCK: f64 = 0.0005;

impl Words {
    /// The step on the board, by the number that the list gives it.
    pub fn caption(&self, table: &Table) -> String {
        let (index, text) = match (table.studied(), table.shown.checked_sub(1)) {
            (Some(mistake), _) => {
                let choice = self.choice(mistake.played, table.position());
                let reason = table.why().and_then(|why| self.fault_and_remedy(why));
                (
                    mistake.index,
                    reason.unwrap_or_else(|| {
                        self.fill(Phrase::AboutToChoose, &[self.name(mistake.player), &choice])
                    }),
                )
            }
            (None, Some(index)) => (index, self.step(table, index)),
            (None, None) => return self.say(Phrase::GameStart),
        };
        let verdict = table.review.as_ref().map(|review| self.verdict(table, review, index));
        let number = format!("{}/{}", index + 1, table.game.entries().len());
        joined(&[Some(number), verdict, Some(text)], " · ")
    }

    /// A step's grade. Once its die is on show, the choice and the roll each get their own word.
    fn verdict(&self, table: &Table, review: &Review, index: usize) -> String {
        let grade = review.grade(&table.game, index).map(|grade| self.grade(grade));
        let Some(luck) = review.luck_at(&table.game, index).filter(|_| index < table.shown) else {
            return grade.unwrap_or_default();
        };
        let choice = grade.map(|grade| self.fill(Phrase::GradeOfChoice, &[&grade]));
        let roll = if luck > 0.0 { Phrase::LuckyRoll } else { Phrase::UnluckyRoll };
        joined(&[choice, (luck.abs() >= FELT_LUCK).then(|| self.say(roll))], " · ")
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
                _ if table.has_luck() => Phrase::ResignedWithChance,
                1.0 => Phrase::ResignedWinning,
                0.0 => Phrase::ResignedLost,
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

    /// How many steps came before the one on which the game turned, and what the point of it was.
    pub fn turning_point(&self, table: &Table, review: &Review) -> Option<(usize, String)> {
        let game = &table.game;
        let index = review.biggest_swing(game).or(review.mistakes.last().map(|last| last.index))?;
        let mover = game.entries()[index].player;
        let effect = match game.position().outcome()?.winner() {
            Some(winner) if table.has_luck() => {
                let [before, after] =
                    [index, index + 1].map(|steps| self.percent(review.chance(winner, steps)));
                // A game that was won from the start never turned.
                if before == after {
                    return None;
                }
                self.fill(Phrase::ChancesRise, &[self.name(winner), &before, &after])
            }
            _ if review.chance(mover, index) == 1.0 => self.say(Phrase::LetWinGo),
            _ if game.entries()[index].after.outcome().is_some() => String::new(),
            _ => self.about(Phrase::CanForceWin, mover.other()),
        };
        let point = joined(&[Some(self.cause(table, review, index)), Some(effect)], " ");
        Some((index, self.fill(Phrase::TurningStep, &[&(index + 1), &point])))
    }

    /// What it was about a step that moved the chances: the choice, or how the die fell.
    fn cause(&self, table: &Table, review: &Review, index: usize) -> String {
        let entry = &table.game.entries()[index];
        let (name, luck) = (self.name(entry.player), review.luck_at(&table.game, index));
        let Some(luck) = luck.filter(|luck| luck.abs() >= review.cost_at(index)) else {
            let choice = self.choice(entry.step.action, table.game.position_after(index));
            return self.fill(Phrase::ChoseTo, &[name, &choice]);
        };
        let pips = entry.step.face.map_or(0, |face| face.pips());
        match entry.event {
            Event::Rolled { .. } if luck < 0.0 => self.fill(Phrase::RolledLow, &[name, &pips]),
            Event::Struck(blow) if blow.force == Force::Miss => {
                self.fill(Phrase::MissedChance, &[name, self.name(entry.player.other())])
            }
            Event::Struck(blow) if blow.force == Force::Hit && blow.health > 0 => {
                let phrase = if luck < 0.0 { Phrase::FailedToDouble } else { Phrase::DidNotMiss };
                self.fill(phrase, &[name, &pips])
            }
            _ => self.step(table, index),
        }
    }

    pub fn lesson(&self, table: &Table, review: &Review, mistake: Mistake) -> String {
        let is_loser = table.outcome() == Some(Outcome::Won(mistake.player.other()));
        let phrase = match (table.has_luck(), mistake.is_missed_win()) {
            (true, true) => Phrase::RiskedWin,
            (true, false) => Phrase::CostlyChoice,
            _ if table.retries_as_puzzle(mistake) => Phrase::MissedPuzzle,
            (false, true) => Phrase::MissedWin,
            _ if is_loser && review.losing_choice(mistake.player) == Some(mistake) => {
                Phrase::LosingChoice
            }
            _ => Phrase::RiskyChoice,
        };
        let position = table.game.position_after(mistake.index);
        let [played, better] =
            [mistake.played, mistake.better].map(|action| self.choice(action, position));
        let risks_stranding = |action| match (action, position.arena()) {
            (Action::Move(cell), Some(arena)) => {
                arena.walk_to(cell).is_some_and(|walk| arena.risks_stranding(&walk))
            }
            _ => false,
        };
        let why = (risks_stranding(mistake.played) && !risks_stranding(mistake.better))
            .then(|| self.say(Phrase::RiskedStranding));
        let was_saved = review
            .luck_at(&table.game, mistake.index)
            .is_some_and(|luck| luck > mistake.cost - FELT_LUCK && luck >= FELT_LUCK);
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
        joined(&[Some(lesson), why, was_saved.then(|| self.say(Phrase::SavedByRoll))], " ")
    }

    /// How the mistake after `index` steps is answered, once it has been studied.
    pub fn answer_to_mistake(&self, table: &Table, index: usize) -> Option<String> {
        let why = table.why_at(index)?;
        Some(joined(&[Some(self.line(why)), self.setback(why)], " "))
    }

    pub fn luck_and_skill(&self, review: &Review, player: Player) -> String {
        let [luck, skill] =
            [review.luck[player], review.skill[player]].map(|share| self.signed_points(share));
        self.fill(Phrase::LuckAndSkill, &[&self.percent(review.chance(player, 0)), &luck, &skill])
    }
}
