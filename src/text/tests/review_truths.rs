//! What the review may say, given its chances.

use face_a_face::{Action, Game, Mistake, Player, Review};

use super::truths::{Truths, after, can_strand, is_fight, winner};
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

    /// A step is given as the turning point only with what made it one.
    pub fn of_turning_point(mut self, game: &Game, review: &Review, index: usize) -> Self {
        let (before, step) = (game.position_after(index), game.entries()[index].step);
        let (mover, (cost, luck)) = (before.turn(), cost_and_luck(game, review, index));
        let (name, pips) = (self.name(mover), step.face.map_or(0, |face| face.pips()));
        let health =
            |pips| after(before, step.action, pips).arena().map(|it| it.health(mover.other()));
        let is_blow = step.action == Action::Attack && pips > 0;
        let spares = is_blow && health(pips) == before.arena().map(|it| it.health(mover.other()));
        let could_double = is_blow && !spares && health(6) < health(pips);
        let could_miss = is_blow && health(1) > health(pips);
        let speaks_for_itself =
            if is_blow { luck > 0.0 } else { pips == 1 || (pips > 1 && luck > 0.0) };
        let mut causes =
            if speaks_for_itself { self.empty().of_step(game, index) } else { self.empty() };
        causes.add(
            cost > luck.abs(),
            Phrase::ChoseTo,
            &[name, &self.words.choice(step.action, before)],
        );
        causes.add(spares, Phrase::MissedChance, &[name, self.name(mover.other())]);
        causes.add(could_double && luck < 0.0, Phrase::FailedToDouble, &[name, &pips]);
        causes.add(could_miss && luck > 0.0, Phrase::DidNotMiss, &[name, &pips]);
        causes.add(!is_blow && luck < 0.0, Phrase::RolledLow, &[name, &pips]);
        for (phrase, cause) in causes.sentences {
            self.sentences
                .push((phrase, self.words.fill(Phrase::TurningStep, &[&(index + 1), &cause])));
        }
        for player in Player::BOTH {
            let [was, is] = [index, index + 1].map(|steps| review.chance(player, steps));
            let [from, to] = [was, is].map(|chance| self.words.percent(chance));
            let rises = is > was && winner(game.position()) == Some(player);
            self.add(rises, Phrase::ChancesRise, &[self.name(player), &from, &to]);
            self.add(was < 1.0 && is == 1.0, Phrase::CanForceWin, &[self.name(player)]);
            self.add(player == mover && was == 1.0 && is < 1.0, Phrase::LetWinGo, &[]);
        }
        self
    }

    pub fn of_lesson(mut self, game: &Game, review: &Review, mistake: Mistake) -> Self {
        let Mistake { index, player, .. } = mistake;
        let (before, has_luck) = (game.position_after(index), game.options().mode.has_luck());
        let [played, better] = [game.entries()[index].step.action, mistake.better];
        let [was, is] = [index, index + 1].map(|steps| review.chance(player, steps));
        let (cost, luck) = cost_and_luck(game, review, index);
        let is_puzzle = !has_luck && was == 1.0 && !is_fight(before);
        let never_recovers =
            (index + 1..=game.entries().len()).all(|it| review.chance(player, it) == 0.0);
        let [chosen, answer] = [played, better].map(|action| self.words.choice(action, before));
        for (is_true, phrase) in [
            (has_luck && cost >= 0.0005, Phrase::CostlyChoice),
            (has_luck && was >= 1.0, Phrase::RiskedWin),
            (is_puzzle && is < 1.0, Phrase::MissedPuzzle),
            (!is_puzzle && was == 1.0 && is < 1.0, Phrase::MissedWin),
            (was == 0.5 && never_recovers, Phrase::LosingChoice),
            (was == 0.5 && is == 0.0, Phrase::RiskyChoice),
        ] {
            let points = self.words.points(cost);
            self.add(
                is_true,
                phrase,
                &[&(index + 1), self.name(player), &chosen, &answer, &points],
            );
        }
        let is_risky = |it| matches!(it, Action::Move(_)) && can_strand(&after(before, it, 0));
        self.add(is_risky(played) && !is_risky(better), Phrase::RiskedStranding, &[]);
        self.add(luck > 0.0 && is > was - 0.001, Phrase::SavedByRoll, &[]);
        self
    }

    /// Of the caption after its number. A grade that stands bare beside a roll would judge the roll.
    pub fn of_caption(self, table: &Table, review: &Review, index: usize) -> Self {
        let (game, is_played) = (&table.game, index < table.shown);
        let (before, step) = (game.position_after(index), game.entries()[index].step);
        let (cost, luck) = cost_and_luck(game, review, index);
        let shows_roll = is_played && step.face.is_some();
        let mut truths = if is_played { self.of_step(game, index) } else { self };
        let grade = match cost {
            ..1e-9 => Phrase::GradeBest,
            ..0.01 => Phrase::GradeGood,
            ..0.1 => Phrase::GradeMistake,
            _ => Phrase::GradeBlunder,
        };
        let (words, mover) = (truths.words, before.turn());
        truths.add(!shows_roll, grade, &[]);
        truths.add(shows_roll, Phrase::GradeOfChoice, &[&words.say(grade)]);
        truths.add(shows_roll && luck > 0.0, Phrase::LuckyRoll, &[]);
        truths.add(shows_roll && luck < 0.0, Phrase::UnluckyRoll, &[]);
        truths.add(
            !is_played,
            Phrase::AboutToChoose,
            &[words.name(mover), &words.choice(step.action, before)],
        );
        // The library's tests check each reason's facts. Here it must be this choice's.
        let better = review.mistake_at(index).map(|mistake| mistake.better);
        let why = table.why().filter(|why| why.player == mover && Some(why.better) == better);
        let reason = why.filter(|_| !is_played).and_then(|why| words.fault_and_remedy(why));
        truths.sentences.extend(reason.map(|reason| (Phrase::RemedyAvoids, reason)));
        truths
    }
}
