use face_a_face::{Action, GameKind};
use leptos::prelude::*;

use super::legend::Legend;
use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, mark};
use crate::view::table::{ActionsView, StepView};

/// The buttons under the thumb. Each has its own place, from the first step to the last: until the
/// fight, the legend holds that of Attack and Defend.
#[component]
pub fn ActionBar(view: ReadSignal<ActionsView>) -> impl IntoView {
    let store = use_store();
    let kind = view.part(|it| it.kind);
    let step = move |place: usize| {
        view.part(move |it| it.steps.as_ref().map(|steps| steps[place].clone()).unwrap_or_default())
    };
    let buttons = move || match kind.get() {
        GameKind::Dice => view! {
            <Step plays=Action::Roll action="roll" class="primary" view=step(0) />
            <Step plays=Action::Hold action="hold" class="second" view=step(1) />
        }
        .into_any(),
        GameKind::Arena => view! {
            <Button
                action="undo"
                icon="undo"
                class="quiet aside"
                label=store.say(Phrase::Undo)
                enabled=view.part(|it| it.can_undo)
                on_press=store.sender(TableInput::Undo)
            />
            <Show when=move || view.read().steps.is_some() fallback=Legend>
                <Step plays=Action::Attack action="attack" class="primary" view=step(0) />
                <Step plays=Action::Defend action="defend" class="second" view=step(1) />
            </Show>
            <Button
                action="resign"
                icon="resign"
                class="quiet aside"
                label=store.say(Phrase::Resign)
                enabled=view.part(|it| it.can_resign)
                on_press=store.sender(TableInput::Play(Action::Resign))
            />
        }
        .into_any(),
    };
    view! { <div class="action-bar" data-game-kind=move || kind.get().code()>{buttons}</div> }
}

/// `action` is both its hook and its icon.
#[component]
fn Step(
    plays: Action,
    action: &'static str,
    class: &'static str,
    view: Memo<StepView>,
) -> impl IntoView {
    view! {
        <Button
            action
            icon=action
            class
            label=view.part(|it| it.label.clone())
            shortcut=view.part(|it| it.shortcut.clone())
            enabled=view.part(|it| it.is_enabled)
            on_press=use_store().sender(TableInput::Play(plays))
            attr:data-pointed-out=view.part(|it| mark(it.is_pointed_out))
        />
    }
}
