use leptos::prelude::*;

use super::skip::Skip;
use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Icon, mark};
use crate::view::coach::StepsView;

/// Takes the board through the game.
#[component]
pub fn Stepper(view: ReadSignal<StepsView>) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="review-buttons">
            <Skip way="previous" label=Phrase::PreviousStep to=view.part(|it| it.shown.checked_sub(1)) input=TableInput::ShowStep />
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
            <Skip way="next" label=Phrase::NextStep to=view.part(|it| (it.shown < it.length).then_some(it.shown + 1)) input=TableInput::ShowStep />
        </div>
    }
}
