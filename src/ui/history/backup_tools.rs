use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::controller::{Stage, TransferInput};
use crate::text::Phrase;
use crate::ui::browser::{files, page, share};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Icon, Span};

#[component]
pub fn BackupTools() -> impl IntoView {
    let store = use_store();
    let is_idle = store.select(|controller| controller.transfer.stage().is_none());
    let import = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            page::spawn(async move {
                store.send(TransferInput::Open(files::read_backup(file).await));
                // Or choosing the same file again would do nothing.
                input.set_value("");
            });
        }
    };
    let export = move |action, icon, label, by_sheet| {
        view! { <Button action icon label=store.say(label) enabled=is_idle on_press=store.sender(TransferInput::Export { by_sheet }) /> }
    };
    view! {
        <div class="backup" role="group" aria-label=store.say(Phrase::Backup)>
            {export("export", "install", Phrase::Export, false)}
            {share::has_sheet().then(|| export("send-backup", "share", Phrase::SendBackup, true))}
            <label class="button quiet file">
                <input type="file" data-action="import" on:change=import />
                <Icon name="open" />
                <Span class="label" text=store.say(Phrase::Import) />
            </label>
        </div>
    }
}

/// It lies over the page, so that it moves nothing.
#[component]
pub fn ImportProgress() -> impl IntoView {
    let store = use_store();
    let stage = store.select(|controller| controller.transfer.stage());
    let text =
        store.worded(move |words| stage.get().map(|it| words.import_stage(it)).unwrap_or_default());
    // With no value, the bar shows that there is no telling how long it will take.
    let share = selector(move || match stage.get()? {
        Stage::Checking => None,
        Stage::Writing { done, total } => Some((100 * done / total.max(1)).to_string()),
    });
    view! {
        <Show when=move || stage.read().is_some()>
            <label class="sheet importing">
                <Span text />
                <progress max="100" value=share></progress>
            </label>
        </Show>
    }
}
