use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::controller::TransferInput;
use crate::text::Phrase;
use crate::ui::browser::{files, page};
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Icon, Span};
use crate::view::import::TransferView;

#[component]
pub fn BackupTools() -> impl IntoView {
    let store = use_store();
    let is_idle = store.watch(|screen| TransferView::of(screen).is_none());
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
            {files::can_send().then(|| export("send-backup", "share", Phrase::SendBackup, true))}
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
    view! {
        <Panel of=TransferView::of let:view>
            <label class="sheet importing">
                <Span text=view.part(|it| it.text.clone()) />
                <progress max="100" value=move || view.read().percent.map(|it| it.to_string())></progress>
            </label>
        </Panel>
    }
}
