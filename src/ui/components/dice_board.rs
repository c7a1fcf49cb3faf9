use face_a_face::{Action, Event, Face};
use leptos::prelude::*;

use super::die::{Die, face_art};
use crate::ui::live::{memo, redrawn, tag, text};
use crate::ui::store::Table;
use crate::ui::widgets::{Icon, Span};

/// As many as fit across the narrowest tray.
const ROLLS_SHOWN: usize = 8;

/// The dice tray: the die, the stake, and the rolls that made it.
#[component]
pub fn DiceBoard(table: &'static Table) -> AnyView {
    let rolls = memo(move || rolls_this_round(table));
    let stake = text(move || match table.scene().last {
        Some((_, Event::Rolled { round, .. })) => round.to_string(),
        Some((_, Event::Held { banked, .. })) => format!("+{banked}"),
        Some((_, Event::Busted { lost: lost @ 1.. })) => format!("−{lost}"),
        _ => String::new(),
    });
    let last_event = tag(move || match table.scene().last?.1 {
        Event::Held { .. } => Some("bank"),
        Event::Busted { .. } => Some("bust"),
        _ => None,
    });
    let small_dice = redrawn(move || {
        let dice = rolls
            .get()
            .into_iter()
            .map(|face| view! { <Icon class="small-die" name=face_art(face) /> }.into_any());
        dice.collect::<Vec<_>>().into_any()
    });
    view! {
        <div class="tray" data-last=last_event>
            <div class="pot" aria-hidden="true">
                <Span text=stake />
            </div>
            <Die table=table />
            <div class="rolls">{small_dice}</div>
        </div>
    }
    .into_any()
}

fn rolls_this_round(table: &Table) -> Vec<Face> {
    let entries = (1..=table.scene().steps).rev().map_while(|steps| table.entry_ending(steps));
    let scoring = entries.take_while(|entry| {
        entry.step.action == Action::Roll && entry.after.turn() == entry.player
    });
    let mut faces: Vec<Face> =
        scoring.filter_map(|entry| entry.step.face).take(ROLLS_SHOWN).collect();
    faces.reverse();
    faces
}
