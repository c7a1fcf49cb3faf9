use leptos::prelude::*;

use crate::controller::TransferInput;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Line};

/// For iOS, which has no prompt, and gives the installed app a storage of its own.
#[component]
pub fn InstallByHand() -> impl IntoView {
    let store = use_store();
    view! {
        <Line class="warning" text=store.say(Phrase::InstalledAppIsEmpty) />
        <Button action="export" icon="install" class="primary" label=store.say(Phrase::BackUpFirst) on_press=store.sender(TransferInput::Export { by_sheet: false }) />
        <div class="row">
            <Icon name="share" />
            <Line text=store.say(Phrase::InstallOnIos) />
        </div>
    }
}
