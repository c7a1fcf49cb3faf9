//! The review of a finished game.

mod chance_chart;
mod findings;

use findings::Findings;
use leptos::prelude::*;

use super::store::use_store;
use super::table::sentence;
use super::widgets::{Button, Fitted, Icon, Line, mark};
use crate::controller::TableInput;
use crate::text::{Phrase, Words};

/// Steps through the game on the board, and says where it turned.
#[component]
pub fn ReviewPanel() -> impl IntoView {
    let store = use_store();
    let (steps, length) =
        (store.on_table(|table| table.shown), store.on_table(|table| table.game.entries().len()));
    let is_ready = store.on_table(|table| table.review.is_some());
    let step_by = move |change| {
        Callback::new(move |()| {
            store.send(TableInput::ShowStep(steps.get_untracked().saturating_add_signed(change)))
        })
    };
    view! {
        <section class="review" aria-label=store.say(Phrase::Review)>
            <div class="stepper">
                <Button
                    action="previous"
                    icon="previous"
                    class="tool"
                    label=store.say(Phrase::PreviousStep)
                    enabled=store.on_table(|table| table.shown > 0)
                    on_press=step_by(-1)
                />
                <input
                    type="range"
                    max=move || length.get().to_string()
                    aria-label=store.worded(move |words| words.fill(Phrase::StepOf, &[&steps.get(), &length.get()]))
                    prop:value=move || steps.get().to_string()
                    on:input=move |event| store.send(TableInput::ShowStep(event_target_value(&event).parse().unwrap_or(0)))
                />
                <Button
                    action="next"
                    icon="next"
                    class="tool"
                    label=store.say(Phrase::NextStep)
                    enabled=store.on_table(|table| table.coming().is_some())
                    on_press=step_by(1)
                />
                <span class="autoplay" data-playing=store.on_table(|table| mark(table.plays_itself))>
                    <Button
                        action="autoplay"
                        icon="play"
                        class="tool"
                        label=store.table_text(|words, table| words.say(if table.plays_itself { Phrase::Pause } else { Phrase::PlayItself }))
                        on_press=store.sender(TableInput::PlayItself)
                    />
                    <Icon name="pause" />
                </span>
                <Button action="close-review" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(TableInput::Leave) />
            </div>
            <Fitted class="caption" text=sentence(Words::caption) />
            <div class="findings" tabindex="0">
                <Show when=move || is_ready.get() fallback=move || view! { <Line text=store.say(Phrase::Working) /> }>
                    <Findings />
                </Show>
            </div>
        </section>
    }
}
