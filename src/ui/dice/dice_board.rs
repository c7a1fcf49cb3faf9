use face_a_face::{Action, Event};
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::controller::{Table, TableInput};
use crate::ui::browser::page;
use crate::ui::store::use_store;
use crate::ui::table::{Die, face_art};
use crate::ui::widgets::{Art, Icon, Span};

/// As many as the tray's groove holds.
const ROLLS_SHOWN: usize = 8;

/// The dice tray: the die, the stake, and the rolls that made it.
#[component]
pub fn DiceBoard() -> impl IntoView {
    let store = use_store();
    let last = |table: &Table| table.shown_entries().last().map(|entry| entry.event);
    let stake = store.table_text(move |_, table| match last(table) {
        Some(Event::Rolled { round, .. }) => round.to_string(),
        Some(Event::Held { banked, .. }) => format!("+{banked}"),
        Some(Event::Busted { lost: lost @ 1.. }) => format!("−{lost}"),
        _ => String::new(),
    });
    let last_event = store.on_table(move |table| match last(table)? {
        Event::Held { .. } => Some("bank"),
        Event::Busted { .. } => Some("bust"),
        _ => None,
    });
    let small_die = move |place| view! { <Art class="small-die" name=store.on_table(move |table| roll_at(table, place)) /> };
    let roll_if_on_die = move |click: MouseEvent| {
        if page::target_within(&click, ".die").is_some() {
            store.send(TableInput::Play(Action::Roll));
        }
    };
    view! {
        <div class="tray" data-last=last_event on:click=roll_if_on_die>
            <div class="pot" aria-hidden="true">
                <Span text=stake />
            </div>
            <Die />
            <div class="rolls">{(0..ROLLS_SHOWN).map(small_die).collect_view()}</div>
            <Icon class="pointer" name="hand" />
            <div class="risk" aria-hidden="true">
                <Icon class="small-die" name="face-1" />
                <Span text=store.worded(move |_| format!("−{}", stake.read())) />
            </div>
        </div>
    }
}

/// The picture at `place` among this round's latest rolls.
fn roll_at(table: &Table, place: usize) -> &'static str {
    let scoring = table.shown_entries().iter().rev().map_while(|entry| match entry.event {
        Event::Rolled { face, .. } => Some(face),
        _ => None,
    });
    let latest: Vec<_> = scoring.take(ROLLS_SHOWN).collect();
    latest.into_iter().rev().nth(place).map_or("nothing", face_art)
}
