use face_a_face::{GameKind, Language};
use leptos::prelude::*;

use crate::controller::{
    Dialog, DialogInput, Input, LobbyInput, Preference, Purpose, PuzzleInput, Route, Table,
    TableInput,
};
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::puzzles::FirstStepsButton;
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
pub fn TableBar(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let is_puzzle = store.on_table(|table| table.attempt().is_some());
    let is_in_play = store.on_table(Table::is_in_play);
    let share = Callback::new(move |()| {
        let shared = store.peek(|controller, _| {
            controller.table.as_ref().map(|table| (table.game.clone(), table.sides.clone()))
        });
        if let Some((game, sides)) = shared {
            store.send(DialogInput::Open(Dialog::Share { game, sides }));
        }
    });
    let is_replay = store.on_table(|table| matches!(table.purpose, Purpose::Replay));
    let is_retry = store.on_table(|table| table.back().is_some());
    let is_cups = store.on_table(|table| table.cup().is_some());
    let leave = store.sender(TableInput::Leave);
    let to_cup = Callback::new(|()| address::go(Route::Cup, ""));
    let (new_game, list) =
        (store.sender(LobbyInput::NewGame(None)), store.sender(PuzzleInput::OpenList));
    let main_button = move || match (is_in_play.get(), is_retry.get(), is_replay.get()) {
        // A new game begun here would look like the cup's, and not count in it.
        (true, ..) if is_cups.get() => ("cup", "cup", Phrase::Cup, to_cup),
        (true, ..) => ("new", "new", Phrase::NewGame, new_game),
        (_, true, _) => ("back", "previous", Phrase::BackToReview, leave),
        (.., true) => ("leave", "previous", Phrase::History, leave),
        _ => ("puzzles", "puzzle", Phrase::Puzzles, list),
    };
    view! {
        <header class="table-bar">
            <div class="ways">
                <HomeLink />
                {move || {
                    let (action, icon, label, on_press) = main_button();
                    view! { <Button action icon label=store.say(label) on_press /> }
                }}
            </div>
            <div class="tools">
                <Show when=move || !is_puzzle.get() fallback=FirstStepsButton>
                    <Button
                        action="coach"
                        icon="coach"
                        class="tool"
                        label=store.say(Phrase::Coach)
                        pressed=store.on_table(|table| table.is_coached)
                        on_press=store.sender(TableInput::ToggleCoach)
                    />
                </Show>
                <Button action="share" icon="share" class="tool" label=store.say(Phrase::Share) on_press=share />
                <Opener action="help" label=Phrase::HowToPlay dialog=Dialog::HowToPlay(kind) />
                <Opener action="settings" label=Phrase::Settings dialog=Dialog::Settings />
            </div>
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
