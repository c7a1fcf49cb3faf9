use leptos::prelude::*;

use crate::text::{Phrase, Words};
use crate::ui::browser::{focus, loader};
use crate::ui::live::{nothing, redrawn, text};
use crate::ui::store::{Notice, Store, use_store};
use crate::ui::widgets::{Button, Line};

/// Notices take a row of their own, so that they never cover a button or a score.
#[component]
pub fn Notices() -> AnyView {
    let store = use_store();
    redrawn(move || {
        let notices = store.notices.get();
        if notices.is_empty() {
            return nothing();
        }
        let rows: Vec<_> = notices.into_iter().map(|notice| row(store, notice)).collect();
        view! { <aside class="notices">{rows}</aside> }.into_any()
    })
}

fn message(words: &Words, notice: &Notice) -> String {
    match notice {
        Notice::BadLink(error) => words.link_error(error),
        Notice::SetAside(subject, error) => words.save_error(*subject, *error),
        Notice::NotSaving => words.say(Phrase::NotSaving),
        Notice::NewerTab => words.say(Phrase::NewerTab),
        Notice::UpdateReady => words.say(Phrase::UpdateReady),
    }
}

fn row(store: Store, notice: Notice) -> AnyView {
    let (role, remedy) = match notice {
        Notice::BadLink(_) | Notice::SetAside(..) => ("alert", None),
        Notice::NotSaving => ("status", None),
        Notice::NewerTab => ("status", Some(Phrase::Reload)),
        Notice::UpdateReady => ("status", Some(Phrase::Update)),
    };
    let remedy = remedy.map_or_else(nothing, |label| {
        view! { <Button action="update" class="primary" label=store.say(label) on_click=Box::new(loader::reload) /> }
            .into_any()
    });
    let shown = notice.clone();
    let dismiss = Box::new(move || {
        store.dismiss(&notice);
        focus::rescue();
    });
    view! {
        <div class="notice" role=role>
            <Line text=text(move || message(&store.words(), &shown)) />
            {remedy}
            <Button action="dismiss" icon="close" class="tool" label=store.say(Phrase::Close) on_click=dismiss />
        </div>
    }
    .into_any()
}
