//! After a game: where it turned, and how much of it was luck.

use crate::{Action, Advisor, ByPlayer, Game, Outcome, Player, Position};

/// Below this, a difference between two chances is rounding.
const NEGLIGIBLE: f64 = 1e-9;
/// Nobody goes over more mistakes than this after one game.
const MOST_LESSONS: usize = 8;

/// A choice that was worse than the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many steps came before it.
    pub index: usize,
    pub player: Player,
    pub played: Action,
    pub better: Action,
    /// The player's chance with the better choice.
    pub chance: f64,
    /// How much of that chance was given up.
    pub cost: f64,
}

/// How a decision compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    /// It gave up less than 1 point of chance.
    Good,
    Mistake,
    /// It gave up 10 points or more.
    Blunder,
}

impl Grade {
    /// Of a choice that gave up so much chance.
    pub fn of_cost(cost: f64) -> Self {
        match cost {
            ..=NEGLIGIBLE => Self::Best,
            ..0.01 => Self::Good,
            ..0.1 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl Mistake {
    /// Letting a sure win go is a mistake, however little it cost.
    pub fn grade(&self) -> Grade {
        let least = if self.is_missed_win() { Grade::Mistake } else { Grade::Best };
        Grade::of_cost(self.cost).max(least)
    }

    /// Whether the better choice would have won for sure.
    pub fn is_missed_win(&self) -> bool {
        self.chance >= 1.0
    }
}

/// Player 1's first chance, plus their luck and skill, minus player 2's, is their last chance.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Player 1's chance at the start and after each step.
    pub chances: Vec<f64>,
    /// What each player's own rolls added to their chance.
    pub luck: ByPlayer<f64>,
    /// What each player's choices added: 0 for perfect play, and negative otherwise.
    pub skill: ByPlayer<f64>,
    /// In the order played, whoever chose them.
    pub mistakes: Vec<Mistake>,
    /// The steps that are not graded, by how many came before each.
    unchosen: Vec<usize>,
}

impl Review {
    pub async fn of(game: &Game, advisor: &Advisor) -> Self {
        let positions: Vec<Position> =
            (0..=game.entries().len()).map(|steps| *game.position_after(steps)).collect();
        let advice = advisor.advise_all(&positions).await;
        let mut review = Self::default();
        for (position, advice) in positions.iter().zip(&advice) {
            let movers = match (position.outcome(), advice.best()) {
                (Some(Outcome::Won(winner)), _) => f64::from(u8::from(winner == position.turn())),
                (_, Some((_, best))) => best.chance(),
                _ => 0.5,
            };
            review.chances.push(seen_by(position.turn(), movers));
        }
        for (index, (entry, advice)) in game.entries().iter().zip(&advice).enumerate() {
            let (player, played) = (entry.player, entry.step.action);
            let (before, after) = (review.chance(player, index), review.chance(player, index + 1));
            let chosen = match advice.prospect_of(played) {
                Some(prospect) if entry.step.face.is_some() => prospect.chance(),
                _ => after,
            };
            review.skill[player] += chosen - before;
            review.luck[player] += after - chosen;
            if let Some((better, _)) = advice.best().filter(|_| before - chosen > NEGLIGIBLE) {
                let cost = before - chosen;
                review.mistakes.push(Mistake {
                    index,
                    player,
                    played,
                    better,
                    chance: before,
                    cost,
                });
            }
        }
        review
    }

    /// Leaves out of the grades and the mistakes those steps that were played for a player.
    #[must_use]
    pub fn excusing(mut self, unchosen: &[usize]) -> Self {
        self.unchosen = unchosen.to_vec();
        self.unchosen.sort_unstable();
        self
    }

    /// `player`'s chance once `steps` steps were played.
    pub fn chance(&self, player: Player, steps: usize) -> f64 {
        seen_by(player, self.chances[steps.min(self.chances.len() - 1)])
    }

    /// `player`'s `count` costliest mistakes, worst first.
    pub fn costliest_of(&self, player: Player, count: usize) -> Vec<Mistake> {
        let mut own = self.mistakes.clone();
        own.retain(|mistake| mistake.player == player && self.was_chosen(mistake.index));
        own.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        own.truncate(count);
        own
    }

    /// The mistakes of `players` that are worth going over, costliest first, and each once.
    pub fn lessons(&self, game: &Game, players: &[Player]) -> Vec<Mistake> {
        let mut all = self.mistakes.clone();
        all.retain(|it| players.contains(&it.player) && self.was_chosen(it.index));
        all.retain(|it| it.grade() > Grade::Good);
        // In Classic many cost the same, and the later ones did more to settle the game.
        all.sort_by(|one, other| other.cost.total_cmp(&one.cost).then(other.index.cmp(&one.index)));
        let mut lessons: Vec<Mistake> = Vec::new();
        for mistake in all {
            let is_told = lessons.iter().any(|told| is_one_mistake(game, told, &mistake));
            if !is_told && lessons.len() < MOST_LESSONS {
                lessons.push(mistake);
            }
        }
        lessons
    }

    fn was_chosen(&self, index: usize) -> bool {
        self.unchosen.binary_search(&index).is_err()
    }

    /// The mistake made after `index` steps, if that step was one.
    pub fn mistake_at(&self, index: usize) -> Option<Mistake> {
        let found = self.mistakes.binary_search_by_key(&index, |mistake| mistake.index);
        found.ok().map(|found| self.mistakes[found])
    }

    /// What the step played after `index` steps cost its player by choice, whatever was rolled.
    pub fn cost_at(&self, index: usize) -> f64 {
        self.mistake_at(index).map_or(0.0, |mistake| mistake.cost)
    }

    /// What that step's roll added to its player's chance. `None` if it rolled no die.
    pub fn luck_at(&self, game: &Game, index: usize) -> Option<f64> {
        let player = game.entries().get(index).filter(|entry| entry.step.face.is_some())?.player;
        Some(self.chance(player, index + 1) - self.chance(player, index) + self.cost_at(index))
    }

    /// The grade of the step played after `index` steps. `None` where there was nothing to decide.
    pub fn grade(&self, game: &Game, index: usize) -> Option<Grade> {
        let played = game.entries().get(index).filter(|_| self.was_chosen(index))?.step.action;
        let position = game.position_after(index);
        let choices = position.actions();
        // With no die, a fight is decided at contact, and its blows would flatter both players.
        let is_foregone = !game.options().mode.has_luck()
            && position.arena().is_some_and(|arena| arena.fight().is_some());
        match self.mistake_at(index) {
            Some(mistake) => Some(mistake.grade()),
            None => (!is_foregone && choices.len() > 1 && choices.contains(&played))
                .then_some(Grade::Best),
        }
    }

    /// The share of `player`'s decisions that were best or good, if they made any.
    pub fn accuracy(&self, game: &Game, player: Player) -> Option<f64> {
        let own = (0..game.entries().len()).filter(|&index| game.entries()[index].player == player);
        let grades: Vec<Grade> = own.filter_map(|index| self.grade(game, index)).collect();
        let sound = grades.iter().filter(|&&grade| grade <= Grade::Good).count();
        (!grades.is_empty()).then(|| sound as f64 / grades.len() as f64)
    }

    /// In Classic, the choice after which `loser` never had a way out again.
    pub fn losing_choice(&self, loser: Player) -> Option<Mistake> {
        self.mistakes.iter().rfind(|mistake| mistake.player == loser).copied()
    }
}

/// Rolling on several times in one turn is one mistake. So is going wrong twice in one position.
fn is_one_mistake(game: &Game, one: &Mistake, other: &Mistake) -> bool {
    let [first, second] = [one, other].map(|it| game.position_after(it.index).arena());
    one.player == other.player
        && match first.zip(second) {
            Some((first, second)) => {
                (first.board(), first.fight()) == (second.board(), second.fight())
            }
            None => {
                let between = one.index.min(other.index)..one.index.max(other.index);
                one.played == other.played
                    && game.entries()[between].iter().all(|entry| entry.player == one.player)
            }
        }
}

/// Converts between player 1's chance and `player`'s.
fn seen_by(player: Player, chance: f64) -> f64 {
    if player == Player::One { chance } else { 1.0 - chance }
}
