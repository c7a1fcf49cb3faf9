use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput, Input, Preference, Route};
use crate::scorebook::Language;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Link, Span};

/// The bar of a page with no table. Its children go at its start.
#[component]
pub fn PageBar(children: Children) -> impl IntoView {
    let store = use_store();
    let switch_language = Callback::new(move |()| {
        let other = match store.words().language {
            Language::English => Language::French,
            Language::French => Language::English,
        };
        store.send(Input::Set(Preference::Language(other)));
    });
    view! {
        <header class="page-bar">
            {children()}
            <Button action="language" icon="globe" label=store.say(Phrase::OtherLanguage) on_press=switch_language />
            <Opener action="settings" label=Phrase::Settings dialog=Dialog::Settings />
        </header>
    }
}

/// `action` is both its hook and its icon.
#[component]
pub fn Opener(action: &'static str, label: Phrase, dialog: Dialog) -> impl IntoView {
    let store = use_store();
    view! { <Button action icon=action class="tool" label=store.say(label) on_press=store.sender(DialogInput::Open(dialog)) /> }
}

#[component]
pub fn HomeLink() -> impl IntoView {
    view! {
        <Link to=Route::Home class="home-link">
            <Icon name="logo" class="logo" />
            <Span class="unseen" text=use_store().say(Phrase::Home) />
        </Link>
    }
}
