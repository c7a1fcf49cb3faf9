use leptos::prelude::*;

use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Art, Button, Span};
use crate::view::coach::{ChoiceView, LessonView};

/// What was played and what was better, with the same marks as on the board.
#[component]
pub fn Choices(view: ReadSignal<LessonView>) -> impl IntoView {
    view! {
        <p class="choices-compared">
            <Choice view=view.part(|it| it.played.clone()) />
            <Choice view=view.part(|it| it.better.clone()) />
        </p>
    }
}

#[component]
fn Choice(view: Memo<ChoiceView>) -> impl IntoView {
    view! {
        <span>
            <Art class="worth" name=view.part(|it| it.art) />
            <Span class="unseen" text=view.part(|it| it.role.clone()) />
            <Span text=view.part(|it| it.text.clone()) />
        </span>
    }
}

#[component]
pub fn LessonButtons(view: ReadSignal<LessonView>) -> impl IntoView {
    let store = use_store();
    let sender = move |input: fn(&LessonView) -> Option<TableInput>| {
        Callback::new(move |()| {
            view.with_untracked(input).into_iter().for_each(|input| store.send(input))
        })
    };
    view! {
        <div class="review-buttons">
            <Button
                action="previous"
                icon="previous"
                class="tool"
                label=store.say(Phrase::PreviousMistake)
                enabled=view.part(|it| it.previous.is_some())
                on_press=sender(|it| it.previous.map(TableInput::Study))
            />
            <Show when=move || view.read().has_line.is_some()>
                <Button
                    action="show-line"
                    icon="play"
                    label=store.say(Phrase::ShowLine)
                    enabled=view.part(|it| it.has_line == Some(true))
                    on_press=store.sender(TableInput::ActOut)
                />
            </Show>
            <Button action="retry" icon="undo" class="primary" label=store.say(Phrase::Retry) on_press=sender(|it| Some(TableInput::RetryFrom(it.index))) />
            <Button
                action="next"
                icon="next"
                class="tool"
                label=store.say(Phrase::NextMistake)
                enabled=view.part(|it| it.next.is_some())
                on_press=sender(|it| it.next.map(TableInput::Study))
            />
        </div>
    }
}
