use face_a_face::{Action, GameKind};
use leptos::prelude::*;

use crate::controller::{PuzzleInput, TableInput};
use crate::text::Phrase;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Icon};
use crate::view::puzzle::{PuzzleBarView, Sequel};

#[component]
pub fn PuzzleBar() -> impl IntoView {
    view! {
        <Panel of=PuzzleBarView::of let:view>
            <div class="puzzle-bar">
                <Show when=move || view.read().kind == GameKind::Dice fallback=move || view! { <ArenaButtons view /> }>
                    <PigButtons view />
                </Show>
            </div>
        </Panel>
    }
}

#[component]
fn ArenaButtons(view: ReadSignal<PuzzleBarView>) -> impl IntoView {
    let hand_after = move |sequel| {
        let is_due = view.part(move |it| it.pointed_at == Some(sequel));
        move || is_due.get().then(|| view! { <Icon class="pointing-hand" name="hand" /> })
    };
    view! {
        <div class="slot"><Hint view class="second" /></div>
        <div class="slot"><Retry view class="second" /> {hand_after(Sequel::Retry)}</div>
        <Show when=move || view.read().has_next>
            <div class="slot"><Next view class="primary" /> {hand_after(Sequel::Next)}</div>
        </Show>
    }
}

/// What follows the answer has a place of its own, where a second tap on that answer can't land.
#[component]
fn PigButtons(view: ReadSignal<PuzzleBarView>) -> impl IntoView {
    let store = use_store();
    let enabled = view.part(|it| it.takes_input);
    let answer = move |choice, action, label| {
        let on_press = store.sender(TableInput::Play(choice));
        view! { <div class="slot"><Button action icon=action class="second" label=store.say(label) enabled on_press /></div> }
    };
    view! {
        <div class="slot narrow"><Hint view class="tool quiet" /></div>
        {answer(Action::Roll, "roll", Phrase::Roll)}
        {answer(Action::Hold, "hold", Phrase::Hold)}
        <div class="slot narrow">
            <Show when=move || view.read().due == Some(Sequel::Retry) fallback=move || view! { <Next view class="tool primary" /> }>
                <Retry view class="tool primary" />
            </Show>
        </div>
    }
}

#[component]
fn Hint(view: ReadSignal<PuzzleBarView>, class: &'static str) -> impl IntoView {
    let (store, enabled) = (use_store(), view.part(|it| it.takes_input));
    view! { <Button action="hint" icon="bulb" class label=store.say(Phrase::Hint) enabled on_press=store.sender(TableInput::Hint) /> }
}

#[component]
fn Retry(view: ReadSignal<PuzzleBarView>, class: &'static str) -> impl IntoView {
    let (store, enabled) = (use_store(), view.part(|it| it.can_retry));
    view! { <Button action="retry" icon="undo" class label=store.say(Phrase::Retry) enabled on_press=store.sender(PuzzleInput::Retry) /> }
}

#[component]
fn Next(view: ReadSignal<PuzzleBarView>, class: &'static str) -> impl IntoView {
    let (store, enabled) = (use_store(), view.part(|it| it.due == Some(Sequel::Next)));
    view! { <Button action="next-puzzle" icon="next" class label=store.say(Phrase::NextPuzzle) enabled on_press=store.sender(PuzzleInput::Next) /> }
}
