use face_a_face::{Action, Illegal, Position};
use leptos::prelude::*;

use super::Aim;
use crate::text::Phrase;
use crate::ui::live::text;
use crate::ui::store::{Activity, Store, Table, use_store};
use crate::ui::widgets::Line;

/// Whose turn it is and what to do, over a line of detail.
#[component]
pub fn StatusLine(table: &'static Table, aim: RwSignal<Aim>) -> AnyView {
    let store = use_store();
    let prompt = text(move || {
        let (scene, words) = (table.scene(), store.words());
        match scene.activity {
            Activity::Dealing => words.say(Phrase::Dealing),
            Activity::Waiting if aim.get().awaits_second_tap() => words.say(Phrase::TapAgain),
            _ => words.prompt(&scene.position, scene.is_computers_turn()),
        }
    });
    let detail =
        text(move || aim_note(store, table, aim.get()).unwrap_or_else(|| reminder(store, table)));
    view! {
        <Line class="prompt" text=prompt />
        <Line class="detail" text=detail />
    }
    .into_any()
}

/// What there is to say about the cell that the player is aiming at.
pub fn aim_note(store: Store, table: &Table, aim: Aim) -> Option<String> {
    let (scene, words) = (table.scene(), store.words());
    if let Some(cell) = aim.refused {
        return Some(words.say(if scene.board()?.is_rock(cell) {
            Phrase::RockInTheWay
        } else {
            Phrase::TooFar
        }));
    }
    Some(words.preview(&aim.walk(&scene)?))
}

/// The rule that matters most at this point.
fn reminder(store: Store, table: &Table) -> String {
    let (scene, words) = (table.scene(), store.words());
    if scene.position.outcome().is_some() {
        return String::new();
    }
    words.say(match (&scene.position, scene.position.check(Action::Defend)) {
        (Position::Dice(dice), _) => {
            return words.fill(Phrase::FirstTo, &[&dice.target().points()]);
        }
        (_, Ok(())) if scene.is_duel() => Phrase::DuelDefendHint,
        (Position::Arena(arena), Ok(())) if arena.blow(None).halved => {
            let target = words.name(scene.turn().other());
            return words.fill(Phrase::GuardedHint, &[target, &arena.blow(None).damage]);
        }
        (_, Ok(())) => Phrase::DefendHint,
        (_, Err(Illegal::GuardAlreadyUp)) => Phrase::GuardHint,
        (_, Err(Illegal::MustRiposte)) => Phrase::RiposteHint,
        _ if scene.position.check(Action::CallDraw).is_ok() => Phrase::DrawHint,
        _ => Phrase::MoveHint,
    })
}
