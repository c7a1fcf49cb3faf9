//! Whose turn it is at the puzzles.

use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput};
use crate::text::Phrase;
use crate::ui::people::FacePicker;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Answers, Button, Line, Span};
use crate::view::puzzle::{HandOnView, PickSolverView, SolverView};

#[component]
pub fn SolverButton(#[prop(into)] view: Signal<SolverView>) -> impl IntoView {
    let store = use_store();
    view! {
        <button
            type="button"
            class="button quiet solver"
            data-action="who"
            aria-label=view.part(|it| it.label.clone())
            on:click=move |_| store.send(DialogInput::Open(Dialog::Solver))
        >
            <Portrait face=view.part(|it| it.face) />
            <Span class="label" text=view.part(|it| it.name.clone()) />
        </button>
    }
}

#[component]
pub fn PickSolver() -> impl IntoView {
    let store = use_store();
    let view = store.watch(PickSolverView::of);
    let on_pick = Callback::new(move |who| store.send(DialogInput::Pick(who)));
    view! {
        <FacePicker faces=view.part(|it| it.faces.clone()) on_pick />
        <Show when=move || view.read().inherited.is_some()>
            <Line class="note" text=view.part(|it| it.inherited.clone().unwrap_or_default()) />
            <Button action="hand-on" label=store.say(Phrase::HandOn) on_press=store.sender(DialogInput::Open(Dialog::HandOn(None))) />
        </Show>
    }
}

#[component]
pub fn HandOn() -> impl IntoView {
    let store = use_store();
    let on_pick = Callback::new(move |who| store.send(DialogInput::Pick(who)));
    view! {
        <Panel of=HandOnView::of let:view>
            <FacePicker faces=view.part(|it| it.faces.clone()) on_pick />
            <Line class="note" text=view.part(|it| it.warning.clone()) />
            <Answers confirm=store.say(Phrase::HandOnConfirm) cancel=store.say(Phrase::Cancel) enabled=view.part(|it| it.has_heir) />
        </Panel>
    }
}
