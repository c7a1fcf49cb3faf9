use face_a_face::Language;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::live::{flag, text, when};
use crate::ui::route::Route;
use crate::ui::store::{Dialog, use_store};
use crate::ui::widgets::{Button, Icon, RouteLink, Span};

#[component]
pub fn TopBar() -> AnyView {
    let store = use_store();
    let opener = move |action, icon, class, label, dialog: Dialog| {
        let on_click = Box::new(move || store.show(dialog.clone()));
        view! { <Button action=action icon=icon class=class label=store.say(label) on_click=on_click /> }.into_any()
    };
    let game_name = text(move || match store.route.get() {
        Route::Game(kind) => store.words().say(Phrase::of_game(kind)),
        Route::Home | Route::NotFound => String::new(),
    });
    let game_tools = move || {
        view! {
            {opener("new", "new", "quiet", Phrase::NewGame, Dialog::NewGame(None))}
            <Button
                action="coach"
                icon="coach"
                class="tool"
                label=store.say(Phrase::Coach)
                pressed=flag(move || store.settings().coach)
                on_click=Box::new(move || store.change_settings(&|settings| settings.coach ^= true))
            />
            {opener("share", "share", "tool", Phrase::Share, Dialog::Share)}
            {opener("help", "help", "tool", Phrase::HowToPlay, Dialog::HowToPlay)}
        }
        .into_any()
    };
    let switch_language = move || {
        let other = match store.words().language {
            Language::English => Language::French,
            Language::French => Language::English,
        };
        store.change_settings(&|settings| settings.language = Some(other));
    };
    let language_button = move || {
        let label = store.say(Phrase::OtherLanguage);
        view! { <Button action="language" icon="globe" class="quiet" label=label on_click=Box::new(switch_language) /> }
            .into_any()
    };
    let home_link = move || {
        view! {
            <RouteLink to=Route::Home class="home-link">
                <Icon name="logo" class="logo" />
                <Span class="unseen" text=store.say(Phrase::Home) />
                <Span class="game-name" text=game_name />
            </RouteLink>
        }
        .into_any()
    };
    view! {
        <header class="top-bar">
            {when(move || store.route.get() != Route::Home, home_link)}
            {when(move || store.current_table().is_some(), game_tools)}
            {when(move || store.current_table().is_none(), language_button)}
            {opener("settings", "settings", "tool", Phrase::Settings, Dialog::Settings)}
        </header>
    }
    .into_any()
}
