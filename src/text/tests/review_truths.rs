//! What the review may say, given its chances.

use face_a_face::{Action, Game, Mistake, Reason, Review};

use super::coach_truths::{advice_on, starts_with};
use super::truths::{Truths, winner};
use crate::controller::Table;
use crate::text::Phrase;

/// What a step's choice cost its player, and what its roll then brought them.
fn cost_and_luck(game: &Game, review: &Review, index: usize) -> (f64, f64) {
    let mover = game.position_after(index).turn();
    let mistake = review.mistakes.iter().find(|mistake| mistake.index == index);
    let chosen = mistake.map_or(review.chance(mover, index), |it| it.chance - it.cost);
    (review.chance(mover, index) - chosen, review.chance(mover, index + 1) - chosen)
}

impl Truths<'_> {
    pub fn of_summary(mut self, game: &Game, review: &Review) -> Self {
        let Some(won) = winner(game.position()) else {
            let had_a_win = review.chances.iter().any(|chance| [0.0, 1.0].contains(chance));
            self.add(had_a_win, Phrase::DrawnWithChances, &[]);
            self.add(!had_a_win, Phrase::DrawnCleanly, &[]);
            return self;
        };
        let (lost, last) = (won.other(), game.entries().len() - 1);
        let (resigned, left) =
            (game.entries()[last].step.action == Action::Resign, review.chance(lost, last));
        let (luck, skill) =
            (review.luck[won] - review.luck[lost], review.skill[won] - review.skill[lost]);
        let has_luck = game.options().mode.has_luck();
        for (is_true, phrase) in [
            (resigned && has_luck, Phrase::ResignedWithChance),
            (resigned && left == 1.0, Phrase::ResignedWinning),
            (resigned && left == 0.5, Phrase::ResignedOpen),
            (resigned && left == 0.0, Phrase::ResignedLost),
            (!resigned && luck > skill.max(0.0), Phrase::WonByLuck),
            (!resigned && skill > 0.0 && skill >= luck, Phrase::WonByChoices),
            (!resigned && review.chance(won, 0) > 0.5, Phrase::WonFromStart),
            (!resigned && review.skill[lost] < 0.0, Phrase::WonOnError),
        ] {
            self.add(
                is_true,
                phrase,
                &[self.name(won), self.name(lost), &self.words.percent(left)],
            );
        }
        self
    }

    /// The library's tests check each reason's facts. Here it must be this choice's.
    pub fn of_lesson(mut self, table: &Table, mistake: Mistake) -> Self {
        let (position, words) = (table.position(), self.words);
        let advice = advice_on(position);
        let chance = |action| advice.prospect_of(action).map_or(0.0, |it| it.chance());
        let played = table.coming().unwrap().step.action;
        let is_better = chance(mistake.better) > chance(played);
        let choice = words.choice(mistake.better, position);
        self.add(is_better, Phrase::Better, &[&choice]);
        if let Some(reason) = Reason::of(position, mistake.better) {
            let reason = words.reason(reason, position.turn());
            self.add(is_better, Phrase::BetterBecause, &[&choice, &reason]);
        }
        let why = table.why().filter(|why| is_better && starts_with(why, position, played));
        if let (Action::Move(better), Some(why)) = (mistake.better, why) {
            self.sentences.insert(0, (Phrase::LeadBetter, words.miss_of(better, why)));
        }
        self
    }

    /// Of the caption after its number. A grade that stands bare beside a roll would judge the roll.
    pub fn of_caption(self, table: &Table, review: &Review, index: usize) -> Self {
        let game = &table.game;
        let (cost, luck) = cost_and_luck(game, review, index);
        let shows_roll = game.entries()[index].step.face.is_some();
        let is_chosen = table.sides[game.entries()[index].player].level().is_none()
            && !table.fought_out.contains(&index);
        let mut truths = self.of_step(game, index);
        let had_won = review.chance(game.entries()[index].player, index) == 1.0;
        let grade = match cost {
            ..1e-9 => Phrase::GradeBest,
            ..0.01 if !had_won => Phrase::GradeGood,
            ..0.1 => Phrase::GradeMistake,
            _ => Phrase::GradeBlunder,
        };
        let words = truths.words;
        truths.add(is_chosen && !shows_roll, grade, &[]);
        truths.add(is_chosen && shows_roll, Phrase::GradeOfChoice, &[&words.say(grade)]);
        truths.add(shows_roll && luck > 0.0, Phrase::LuckyRoll, &[]);
        truths.add(shows_roll && luck < 0.0, Phrase::UnluckyRoll, &[]);
        truths
    }
}
