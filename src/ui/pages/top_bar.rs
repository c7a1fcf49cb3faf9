use face_a_face::Language;
use leptos::prelude::*;

use crate::controller::{Dialog, Input, Preference, Purpose, Route, Switch, Table};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Link, Span};

/// The bar of a page with no table. Its children go at its start.
#[component]
pub fn PageBar(children: Children) -> impl IntoView {
    let store = use_store();
    let switch_language = Callback::new(move |()| {
        let other = match store.peek(|_, words| words.language) {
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

#[component]
pub fn TableBar() -> impl IntoView {
    let store = use_store();
    let is_puzzle = store.on_table(|table| table.attempt().is_some());
    let is_in_play = store.on_table(Table::is_in_play);
    let share = Callback::new(move |()| {
        let shared = store.peek(|controller, _| {
            controller.table.as_ref().map(|table| (table.game.clone(), table.sides.clone()))
        });
        if let Some((game, sides)) = shared {
            store.send(Input::Open(Dialog::Share { game, sides }));
        }
    });
    let is_replay = store.on_table(|table| matches!(table.purpose, Purpose::Replay));
    let main_button = move || match (is_in_play.get(), is_puzzle.get(), is_replay.get()) {
        (true, ..) => ("new", "new", Phrase::NewGame, Input::OpenNewGame(None)),
        (_, true, _) => ("puzzles", "puzzle", Phrase::Puzzles, Input::Open(Dialog::Puzzles)),
        (.., true) => ("leave", "previous", Phrase::History, Input::Leave),
        _ => ("leave", "previous", Phrase::BackToReview, Input::Leave),
    };
    view! {
        <header class="table-bar">
            <div class="ways">
                <HomeLink />
                {move || {
                    let (action, icon, label, input) = main_button();
                    view! { <Button action icon label=store.say(label) on_press=store.sender(input) /> }
                }}
            </div>
            <div class="tools">
                <Show when=move || !is_puzzle.get()>
                    <Button
                        action="coach"
                        icon="coach"
                        class="tool"
                        label=store.say(Phrase::Coach)
                        pressed=store.select(|controller| controller.shelf.settings.coach)
                        on_press=store.sender(Input::Set(Preference::Toggle(Switch::Coach)))
                    />
                </Show>
                <Button action="share" icon="share" class="tool" label=store.say(Phrase::Share) on_press=share />
                <Opener action="help" label=Phrase::HowToPlay dialog=Dialog::HowToPlay />
                <Opener action="settings" label=Phrase::Settings dialog=Dialog::Settings />
            </div>
        </header>
    }
}

/// `action` is both its hook and its icon.
#[component]
fn Opener(action: &'static str, label: Phrase, dialog: Dialog) -> impl IntoView {
    let store = use_store();
    view! { <Button action icon=action class="tool" label=store.say(label) on_press=store.sender(Input::Open(dialog)) /> }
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
