//! Whose turn it is at the puzzles.

use leptos::prelude::*;

use crate::controller::{Controller, Dialog, DialogInput};
use crate::scorebook::{Id, Who};
use crate::text::{Phrase, Words};
use crate::ui::dialogs::Answers;
use crate::ui::people::{FaceButton, Portrait, present};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Line, Span};

fn about_solver(phrase: Phrase) -> Memo<String> {
    use_store().text(move |words: &Words, controller| {
        words.fill(phrase, &[&words.who_briefly(&Who::Person(controller.shelf.roster.solver()))])
    })
}

#[component]
pub(super) fn SolverButton() -> impl IntoView {
    let store = use_store();
    let solver = store.on_table(|table| Some(table.sides[table.attempt()?.solver()].clone()));
    let name = store
        .worded(move |words| solver.get().map(|who| words.who_briefly(&who)).unwrap_or_default());
    view! {
        <button
            type="button"
            class="button quiet solver"
            data-action="who"
            aria-label=store.worded(move |words| words.fill(Phrase::ChangeSolver, &[&name.get()]))
            on:click=move |_| store.send(DialogInput::Open(Dialog::Solver))
        >
            {move || solver.get().map(|who| view! { <Portrait who /> })}
            <Span class="label" text=name />
        </button>
    }
}

#[component]
fn Faces(ids: Vec<u64>, picked: fn(&Controller) -> Option<Id>) -> impl IntoView {
    let store = use_store();
    let face = |id| {
        let is_picked = store.select(move |controller| picked(controller) == Some(id));
        view! { <FaceButton who=Who::Person(id) is_picked on_pick=store.sender(DialogInput::Pick(Who::Person(id))) /> }
    };
    view! { <div class="face-grid">{ids.into_iter().map(Id).map(face).collect_view()}</div> }
}

#[component]
pub fn PickSolver() -> impl IntoView {
    let store = use_store();
    let can_hand_on = store.peek(|Controller { shelf, .. }, _| {
        shelf.progress.can_hand_on(shelf.roster.solver(), shelf.roster.identities())
    });
    let hand_on = can_hand_on.then(|| {
        view! {
            <Line class="note" text=about_solver(Phrase::InheritedNote) />
            <Button action="hand-on" label=store.say(Phrase::HandOn) on_press=store.sender(DialogInput::Open(Dialog::HandOn(None))) />
        }
    });
    view! {
        <Faces ids=present(store).get_untracked() picked=|controller| Some(controller.shelf.roster.solver()) />
        {hand_on}
    }
}

#[component]
pub fn HandOn() -> impl IntoView {
    let store = use_store();
    let mut others = present(store).get_untracked();
    others.retain(|&id| Id(id) != store.peek(|controller, _| controller.shelf.roster.solver()));
    let heir = |controller: &Controller| match controller.dialogs.top() {
        Some(&Dialog::HandOn(heir)) => heir,
        _ => None,
    };
    view! {
        <Faces ids=others picked=heir />
        <Line class="note" text=about_solver(Phrase::HandOnWarning) />
        <Answers confirm=Phrase::HandOnConfirm enabled=store.select(move |controller| heir(controller).is_some()) />
    }
}
