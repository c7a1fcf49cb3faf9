use face_a_face::{Action, Event, Face};
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::die::{Die, face_art};
use crate::ui::browser::page;
use crate::ui::live::{redrawn, tag, text};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::{Icon, Span};

/// As many as the tray's groove holds.
const ROLLS_SHOWN: usize = 8;

/// The dice tray: the die, the stake, and the rolls that made it.
#[component]
pub fn DiceBoard(table: &'static Table) -> AnyView {
    let store = use_store();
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
        let dice = rolls_this_round(table)
            .into_iter()
            .map(|face| view! { <Icon class="small-die" name=face_art(face) /> }.into_any());
        dice.collect::<Vec<_>>().into_any()
    });
    let roll_if_on_die = move |click: MouseEvent| {
        if page::target_within(&click, ".die").is_some() {
            store.dispatch(table, Action::Roll);
        }
    };
    view! {
        <div class="tray" data-last=last_event on:click=roll_if_on_die>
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
