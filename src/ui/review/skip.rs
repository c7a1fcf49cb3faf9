use leptos::prelude::*;

use crate::controller::TableInput;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::Button;

/// Previous or Next. It is unavailable while there is nowhere to go.
#[component]
pub fn Skip(
    /// `previous` or `next`.
    way: &'static str,
    label: Phrase,
    to: Memo<Option<usize>>,
    input: fn(usize) -> TableInput,
) -> impl IntoView {
    let store = use_store();
    let on_press = Callback::new(move |()| {
        if let Some(steps) = to.get_untracked() {
            store.send(input(steps));
        }
    });
    let enabled = Signal::derive(move || to.get().is_some());
    view! { <Button action=way icon=way class="tool" label=store.say(label) enabled on_press /> }
}
