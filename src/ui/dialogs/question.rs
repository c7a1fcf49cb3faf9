use leptos::prelude::*;

use crate::controller::DialogInput;
use crate::ui::people::AtStake;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Answers, Checkbox, Line};
use crate::view::dialogs::QuestionView;

#[component]
pub fn Question(view: ReadSignal<QuestionView>) -> impl IntoView {
    let store = use_store();
    let on_toggle = Callback::new(move |()| {
        if let Some(tick) = view.get_untracked().tick {
            store.send(DialogInput::Instead(tick.other_question));
        }
    });
    view! {
        <div class="question">
            {move || view.get().game.map(|view| view! { <AtStake view /> })}
            <Show when=move || view.read().tick.is_some()>
                <Checkbox
                    name="erase"
                    label=view.part(|it| it.tick.as_ref().map(|tick| tick.label.clone()).unwrap_or_default())
                    is_on=view.part(|it| it.tick.as_ref().is_some_and(|tick| tick.is_on))
                    on_toggle
                />
            </Show>
            <Line text=view.part(|it| it.text.clone()) />
        </div>
        <Answers confirm=view.part(|it| it.confirm.clone()) cancel=view.part(|it| it.cancel.clone()) is_risky=view.part(|it| it.is_risky) />
    }
}
