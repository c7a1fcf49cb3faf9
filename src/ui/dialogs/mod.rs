//! The modal dialogs. The page has one `<dialog>`, and the controller says what is in it.

mod frame;
mod how_to_play;
mod import;
mod new_game;
mod settings;
mod share;

use frame::{Frame, Question};
use leptos::prelude::*;
pub use settings::{AsideButtons, theme_code};

use super::puzzles::PuzzleList;
use super::store::{GameStore, use_store};
use super::widgets::{Icon, Line};
use crate::controller::Dialog;
use crate::scorebook::Who;
use crate::text::Phrase;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = use_store();
    // A dialog is drawn once. Its title tells one from another, and its choices change in place.
    let title = store.select(|controller| controller.dialog.as_ref().map(title));
    view! {
        <Frame title>
            {move || title.get().and_then(|_| store.peek(|controller, _| controller.dialog.clone())).map(|dialog| body(store, dialog))}
        </Frame>
    }
}

const fn title(dialog: &Dialog) -> Phrase {
    match dialog {
        Dialog::NewGame(_) => Phrase::NewGame,
        Dialog::Replace { is_linked: true, .. } => Phrase::OpenLinkTitle,
        Dialog::Replace { is_linked: false, .. } => Phrase::ReplaceTitle,
        Dialog::Resign => Phrase::ResignTitle,
        Dialog::Draw => Phrase::DrawTitle,
        Dialog::Share { .. } => Phrase::Share,
        Dialog::HowToPlay => Phrase::HowToPlay,
        Dialog::Puzzles => Phrase::Puzzles,
        Dialog::Settings => Phrase::Settings,
        Dialog::InstallByHand => Phrase::Install,
        Dialog::RemovePerson(_) => Phrase::RemoveTitle,
        Dialog::Discard(_) => Phrase::DiscardTitle,
        Dialog::DeleteGame(_) => Phrase::DeleteTitle,
        Dialog::Import(_) => Phrase::ImportTitle,
    }
}

fn body(store: GameStore, dialog: Dialog) -> AnyView {
    let ask = |text, confirm, cancel| view! { <Question text confirm cancel /> }.into_any();
    match dialog {
        Dialog::NewGame(draft) => view! { <new_game::NewGame kind=draft.mode.kind() /> }.into_any(),
        Dialog::Share { game, sides } => view! { <share::Share game sides /> }.into_any(),
        Dialog::HowToPlay => view! { <how_to_play::HowToPlay /> }.into_any(),
        Dialog::Puzzles => view! { <PuzzleList /> }.into_any(),
        Dialog::Settings => view! { <settings::Settings /> }.into_any(),
        Dialog::Import(import) => view! { <import::ImportPreview import /> }.into_any(),
        Dialog::InstallByHand => view! {
            <div class="lesson">
                <Icon name="share" />
                <Line text=store.say(Phrase::InstallOnIos) />
            </div>
        }
        .into_any(),
        Dialog::Replace { is_linked, .. } => ask(
            store.say(Phrase::OpenLinkWarning),
            if is_linked { Phrase::OpenLink } else { Phrase::Start },
            Phrase::KeepMine,
        ),
        Dialog::Resign => ask(
            store.table_text(|words, table| {
                words.about(Phrase::ResignWarning, table.turn().other())
            }),
            Phrase::Resign,
            Phrase::Cancel,
        ),
        Dialog::Draw => {
            let text = store.table_text(|words, table| {
                words.fill(
                    Phrase::DrawQuestion,
                    &[words.name(table.turn()), words.name(table.turn().other())],
                )
            });
            ask(text, Phrase::Agree, Phrase::PlayOn)
        }
        Dialog::RemovePerson(id) => ask(
            store.worded(move |words| {
                words.fill(Phrase::RemoveWarning, &[&words.who_briefly(&Who::Person(id))])
            }),
            Phrase::Remove,
            Phrase::Cancel,
        ),
        Dialog::Discard(_) => {
            ask(store.say(Phrase::DiscardWarning), Phrase::Discard, Phrase::Cancel)
        }
        Dialog::DeleteGame(_) => {
            ask(store.say(Phrase::DeleteWarning), Phrase::Delete, Phrase::Cancel)
        }
    }
}
