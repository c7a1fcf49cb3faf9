use leptos::prelude::*;

use super::skip::Skip;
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
    let retry =
        Callback::new(move |()| store.send(TableInput::RetryFrom(view.get_untracked().index)));
    view! {
        <div class="review-buttons">
            <Skip way="previous" label=Phrase::PreviousMistake to=view.part(|it| it.previous) input=TableInput::Study />
            <Show when=move || view.read().has_line.is_some()>
                <Button
                    action="show-line"
                    icon="play"
                    label=store.say(Phrase::ShowLine)
                    enabled=view.part(|it| it.has_line == Some(true))
                    on_press=store.sender(TableInput::ActOut)
                />
            </Show>
            <Button action="retry" icon="undo" class="primary" label=store.say(Phrase::Retry) on_press=retry />
            <Skip way="next" label=Phrase::NextMistake to=view.part(|it| it.next) input=TableInput::Study />
        </div>
    }
}
