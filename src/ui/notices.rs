use leptos::prelude::*;

use crate::controller::{Aside, Dialog, DialogInput, Input};
use crate::text::Phrase;
use crate::ui::browser::loader;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Fitted, Line};
use crate::view::home::{NoticeView, Remedy};

#[component]
pub fn Notices() -> impl IntoView {
    view! { <Banners notices=use_store().watch(NoticeView::above_page) /> }
}

#[component]
pub fn DialogNotices() -> impl IntoView {
    let store = use_store();
    let earlier = store.look(NoticeView::all);
    view! { <Banners notices=store.watch(move |screen| NoticeView::since(screen, &earlier)) /> }
}

/// It has a box of fixed size, so that nothing on the table moves.
#[component]
pub fn TableNotice() -> impl IntoView {
    let notices = use_store().watch(NoticeView::on_table);
    let row = |view: NoticeView| {
        let text = view.text.clone();
        view! { <Row view><Fitted text /></Row> }
    };
    view! { <div class="table-notice">{move || notices.get().into_iter().map(row).collect_view()}</div> }
}

#[component]
fn Banners(notices: ReadSignal<Vec<NoticeView>>) -> impl IntoView {
    let row = |view: NoticeView| {
        let text = view.text.clone();
        view! { <Row view><Line text /></Row> }
    };
    view! {
        <div class="notices">
            <For each=move || notices.get() key=|notice| notice.text.clone() children=row />
        </div>
    }
}

#[component]
fn Row(view: NoticeView, children: Children) -> impl IntoView {
    let store = use_store();
    let remedy = view.remedy.map(|remedy| match remedy {
        Remedy::Reload(label) => {
            view! { <Button action="update" class="primary" label on_press=Callback::new(|()| loader::reload()) /> }.into_any()
        }
        Remedy::Salvage(aside) => view! { <AsideButtons aside /> }.into_any(),
    });
    let role = if view.is_alert { "alert" } else { "status" };
    view! {
        <div class="notice" role=role>
            {children()}
            {remedy}
            <Button action="dismiss" icon="close" class="tool" label=store.say(Phrase::Close) on_press=store.sender(Input::Dismiss(view.notice)) />
        </div>
    }
}

/// What can be done with a save that won't open.
#[component]
pub fn AsideButtons(aside: Aside) -> impl IntoView {
    let store = use_store();
    view! {
        <Button action="download" icon="install" class="tool" label=store.say(Phrase::Download) on_press=store.sender(Input::DownloadAside(aside)) />
        <Button action="discard" icon="trash" class="tool" label=store.say(Phrase::Discard) on_press=store.sender(DialogInput::Open(Dialog::Discard(aside))) />
    }
}
