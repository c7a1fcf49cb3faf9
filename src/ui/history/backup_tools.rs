use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::controller::TransferInput;
use crate::text::Phrase;
use crate::ui::browser::{files, page, share};
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Heading, Icon, Line, Span};

#[component]
pub fn BackupTools() -> impl IntoView {
    let store = use_store();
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
        view! { <Button action icon label=store.say(label) on_press=store.sender(TransferInput::Export { by_sheet }) /> }
    };
    view! {
        <section class="sheet backup">
            <Heading text=store.say(Phrase::Backup) />
            <Line class="note" text=store.say(Phrase::BackupHint) />
            <div class="row">
                {export("export", "install", Phrase::Export, false)}
                {share::has_sheet().then(|| export("send-backup", "share", Phrase::SendBackup, true))}
                <label class="button quiet file">
                    <input type="file" data-action="import" on:change=import />
                    <Icon name="open" />
                    <Span text=store.say(Phrase::Import) />
                </label>
            </div>
        </section>
    }
}
