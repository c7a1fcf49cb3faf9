//! Keeping what has been played: installing the app, and Safari's habit of forgetting.

use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput, TransferInput};
use crate::text::Phrase;
use crate::ui::browser::loader::{self, Installation};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Line};

/// It shows only where the browser can install the app.
#[component]
pub fn InstallButton(#[prop(default = "install")] action: &'static str) -> impl IntoView {
    let store = use_store();
    let installation = RwSignal::new(loader::installation());
    let listener = window_event_listener_untyped(loader::CHANGE_EVENT, move |_| {
        installation.set(loader::installation())
    });
    on_cleanup(move || listener.remove());
    let install = Callback::new(move |()| match installation.get_untracked() {
        Installation::ByHand => store.send(DialogInput::Open(Dialog::InstallByHand)),
        Installation::Prompt | Installation::Unavailable => loader::install(),
    });
    view! {
        <Show when=move || installation.get() != Installation::Unavailable>
            <Button action icon="install" label=store.say(Phrase::Install) on_press=install />
        </Show>
    }
}

/// It can't be dismissed: it goes once the app is installed or a backup is made.
#[component]
pub fn StorageWarning() -> impl IntoView {
    let store = use_store();
    view! {
        <section class="storage-warning">
            <Line text=store.say(Phrase::SafariForgets) />
            <InstallButton action="how-to-install" />
            <Button action="backup" class="second" label=store.say(Phrase::BackUp) on_press=store.sender(TransferInput::Export { by_sheet: false }) />
        </section>
    }
}
