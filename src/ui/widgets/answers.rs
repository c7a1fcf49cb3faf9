use leptos::prelude::*;

use super::Button;
use crate::controller::DialogInput;
use crate::ui::store::use_store;

/// The two buttons at the foot of a dialog. The gold one does what it was opened for.
#[component]
pub fn Answers(
    #[prop(into)] confirm: Signal<String>,
    #[prop(into)] cancel: Signal<String>,
    /// Confirming would lose a game, so the other answer is the gold one.
    #[prop(optional, into)]
    is_risky: Signal<bool>,
    #[prop(default = Signal::stored(true), into)] enabled: Signal<bool>,
) -> impl IntoView {
    let store = use_store();
    let buttons = move || {
        let (safe, bold) = if is_risky.get() { ("primary", "quiet") } else { ("quiet", "primary") };
        view! {
            <Button action="cancel" class=safe label=cancel on_press=store.sender(DialogInput::Decline) />
            <Button action="confirm" class=bold label=confirm enabled on_press=store.sender(DialogInput::Confirm) />
        }
    };
    view! { <div class="buttons">{buttons}</div> }
}
