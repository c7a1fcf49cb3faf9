//! A game between two of the computer's levels, played with nobody watching.

use std::sync::Arc;

use face_a_face::work::pause;
use face_a_face::{Action, Advisor, Face, Step, bot};
use rand::Rng;

use crate::scorebook::SavedGame;

/// In Classic one side may run for ever. After this many steps they call it a draw.
const PATIENCE: usize = 120;

/// Each side chooses as it would against a person, and the die is as fair.
pub async fn play_out(mut saved: SavedGame, advisor: &Advisor, rng: &mut dyn Rng) -> SavedGame {
    let game = Arc::make_mut(&mut saved.game);
    while let Some(level) = saved.sides[game.position().turn()].level() {
        let position = *game.position();
        let is_endless =
            game.entries().len() >= PATIENCE && position.check(Action::CallDraw).is_ok();
        let choice = match is_endless {
            true => Some(Action::CallDraw),
            false => bot::choose(level, &position, advisor, rng).await,
        };
        let step =
            |action| Step { action, face: position.needs_die(action).then(|| Face::random(rng)) };
        if choice.map(step).is_none_or(|step| game.play(step).is_err()) {
            break;
        }
        pause().await;
    }
    saved
}
