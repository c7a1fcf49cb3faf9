use leptos::prelude::*;

use crate::controller::{Controller, Input, Notice, Route};
use crate::text::Phrase;
use crate::ui::browser::{address, loader};
use crate::ui::dialogs::AsideButtons;
use crate::ui::store::{GameStore, use_store};
use crate::ui::widgets::{Button, Fitted};

/// Above the page. On a table, only alerts go here, which come with the page and so move nothing.
#[component]
pub fn Notices() -> impl IntoView {
    list(use_store(), "notices", |controller| {
        let shown = controller
            .notices
            .shown
            .iter()
            .filter(|notice| notice.is_alert() || controller.table.is_none());
        shown.cloned().collect()
    })
}

/// A dialog covers the page, so what is said while one is open is said in it too.
#[component]
pub fn DialogNotices() -> impl IntoView {
    let store = use_store();
    let earlier = store.peek(|controller, _| controller.notices.shown.clone());
    list(store, "notices", move |controller| {
        controller
            .notices
            .shown
            .iter()
            .filter(|notice| !earlier.contains(notice))
            .cloned()
            .collect()
    })
}

/// The others can come up in the middle of a game, so they lie over the status line, one at a time.
#[component]
pub fn TableNotice() -> impl IntoView {
    list(use_store(), "table-notice", |controller| {
        controller
            .notices
            .shown
            .iter()
            .filter(|notice| !notice.is_alert())
            .take(1)
            .cloned()
            .collect()
    })
}

fn list(
    store: GameStore,
    class: &'static str,
    pick: impl Fn(&Controller) -> Vec<Notice> + Send + Sync + 'static,
) -> impl IntoView {
    let notices = store.select(pick);
    view! {
        <div class=class>
            {move || notices.get().into_iter().map(|notice| view! { <Row notice /> }).collect_view()}
        </div>
    }
}

#[component]
fn Row(notice: Notice) -> impl IntoView {
    let store = use_store();
    let dismiss = store.sender(Input::Dismiss(notice.clone()));
    let reload = Callback::new(|()| loader::reload());
    let remedy = match notice {
        Notice::NewerTab => Some(("update", Phrase::Reload, reload)),
        Notice::UpdateReady => Some(("update", Phrase::Update, reload)),
        Notice::AtRisk => Some((
            "backup",
            Phrase::Export,
            Callback::new(move |()| {
                dismiss.run(());
                address::go(Route::History, "");
            }),
        )),
        _ => None,
    };
    let role = if notice.is_alert() { "alert" } else { "status" };
    let aside = if let Notice::Unreadable(aside, _) = notice { Some(aside) } else { None };
    view! {
        <div class="notice" role=role>
            <Fitted text=store.worded(move |words| words.notice(&notice)) />
            {remedy.map(|(action, label, on_press)| view! { <Button action class="primary" label=store.say(label) on_press /> })}
            {aside.map(|aside| view! { <AsideButtons aside /> })}
            <Button action="dismiss" icon="close" class="tool" label=store.say(Phrase::Close) on_press=dismiss />
        </div>
    }
}
