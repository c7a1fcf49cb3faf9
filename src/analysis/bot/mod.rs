//! The computer opponent. It chooses an action as a person does, before any die is rolled.

mod arena;
mod dice;
mod quirks;

use rand::{Rng, RngExt};

use crate::{Action, Advice, Advisor, Level, Position};

/// Closer than this, two options are equally good.
const TIE: f64 = 1e-12;

/// The computer's choice for the player to move, or `None` once the game is over.
pub async fn choose(
    level: Level,
    position: &Position,
    advisor: &Advisor,
    rng: &mut dyn Rng,
) -> Option<Action> {
    match position {
        _ if position.outcome().is_some() => None,
        Position::Dice(dice) => dice::choose(level.pig_style(), dice, advisor, rng).await,
        Position::Arena(arena) => arena::choose(level.arena_style(), arena, advisor, rng).await,
    }
}

/// Whether the computer, waiting for the other's move, accepts a draw: it does unless it has a forced win.
pub fn accepts_draw(other_players: &Advice) -> bool {
    other_players.best().is_none_or(|(_, prospect)| prospect.chance() > 0.0)
}

async fn best_action(position: Position, advisor: &Advisor) -> Option<Action> {
    advisor.advise(&position).await.best().map(|(action, _)| action)
}

fn one_in(odds: u32, rng: &mut dyn Rng) -> bool {
    rng.random_range(0..odds) == 0
}

fn any_of(actions: &[Action], rng: &mut dyn Rng) -> Option<Action> {
    let count = actions.len() as u32;
    (count > 0).then(|| actions[rng.random_range(0..count) as usize])
}
