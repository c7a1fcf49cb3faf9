use leptos::prelude::*;

use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Icon, mark};
use crate::view::coach::StepsView;

/// Takes the board through the game.
#[component]
pub fn Stepper(view: ReadSignal<StepsView>) -> impl IntoView {
    let store = use_store();
    let step_by = move |change| {
        Callback::new(move |()| {
            let steps = view.with_untracked(|it| it.shown.saturating_add_signed(change));
            store.send(TableInput::ShowStep(steps));
        })
    };
    view! {
        <div class="review-buttons">
            <Button
                action="previous"
                icon="previous"
                class="tool"
                label=store.say(Phrase::PreviousStep)
                enabled=view.part(|it| it.shown > 0)
                on_press=step_by(-1)
            />
            <input
                type="range"
                max=view.part(|it| it.length.to_string())
                aria-label=view.part(|it| it.label.clone())
                prop:value=view.part(|it| it.shown.to_string())
                on:input=move |event| store.send(TableInput::ShowStep(event_target_value(&event).parse().unwrap_or(0)))
            />
            <span class="autoplay" data-playing=view.part(|it| mark(it.plays_itself))>
                <Button action="autoplay" icon="play" class="tool" label=view.part(|it| it.play_label.clone()) on_press=store.sender(TableInput::PlayItself) />
                <Icon name="pause" />
            </span>
            <Button
                action="next"
                icon="next"
                class="tool"
                label=store.say(Phrase::NextStep)
                enabled=view.part(|it| it.shown < it.length)
                on_press=step_by(1)
            />
        </div>
    }
}
