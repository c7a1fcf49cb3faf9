use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput, LobbyInput, Route, TableInput};
use crate::text::Phrase;
use crate::ui::browser::address;
use crate::ui::puzzles::FirstStepsButton;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::top_bar::{HomeLink, Opener};
use crate::ui::widgets::Button;
use crate::view::home::{TableBarView, Way};

#[component]
pub fn TableBar() -> impl IntoView {
    view! {
        <Panel of=TableBarView::of let:view>
            <Bar view />
        </Panel>
    }
}

#[component]
fn Bar(view: ReadSignal<TableBarView>) -> impl IntoView {
    let store = use_store();
    let (way, label) = (view.part(|it| it.way), view.part(|it| it.way_label.clone()));
    let way_button = move || {
        let (action, icon, on_press) = match way.get() {
            Way::NewGame => ("new", "new", store.sender(LobbyInput::NewGame(None))),
            Way::Cup => ("cup", "cup", Callback::new(|()| address::go(Route::Cup, ""))),
            Way::BackToReview => ("back", "previous", store.sender(TableInput::Leave)),
            Way::OutOfReplay => ("leave", "previous", store.sender(TableInput::Leave)),
            Way::Journey => {
                ("journey", "trail", Callback::new(|()| address::go(Route::Journey, "")))
            }
        };
        view! { <Button action icon label on_press /> }
    };
    let replayed = view.part(|it| it.replayed);
    // The smallest phone has no room for both.
    let help_or_delete = move || {
        let (action, icon, label, dialog) = match replayed.get() {
            Some(game) => ("delete", "trash", Phrase::Delete, Dialog::DeleteGame(game)),
            None => ("help", "help", Phrase::HowToPlay, Dialog::HowToPlay),
        };
        view! { <Button action icon class="tool" label=store.say(label) on_press=store.sender(DialogInput::Open(dialog)) /> }
    };
    view! {
        <header class="table-bar">
            <div class="ways">
                <HomeLink />
                {way_button}
            </div>
            <div class="tools">
                <Show when=move || view.read().coach.is_some() fallback=FirstStepsButton>
                    <Button
                        action="coach"
                        icon="coach"
                        class="tool"
                        label=store.say(Phrase::Coach)
                        pressed=view.part(|it| it.coach == Some(true))
                        on_press=store.sender(TableInput::ToggleCoach)
                    />
                </Show>
                <Opener action="share" label=Phrase::Share dialog=Dialog::Share />
                {help_or_delete}
                <Opener action="settings" label=Phrase::Settings dialog=Dialog::Settings />
            </div>
        </header>
    }
}
