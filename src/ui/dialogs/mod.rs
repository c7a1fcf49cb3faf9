//! The modal dialogs. The page has one `<dialog>`, and the controller says what is in it.

mod frame;
mod how_to_play;
mod import;
mod install;
pub mod new_game;
mod people;
mod settings;
mod share;
mod withdraw;

pub use frame::Answers;
use frame::{Frame, Question};
use leptos::prelude::*;
pub use settings::{AsideButtons, theme_code};

use super::people::PeopleEditor;
use super::puzzles::{HandOn, PickSolver, PuzzleList};
use super::store::{GameStore, use_store};
use crate::controller::Dialog;
use crate::scorebook::{Id, Who};
use crate::text::Phrase;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = use_store();
    // A dialog is drawn once. Its title tells one from another, and its choices change in place.
    let title = store.select(|controller| controller.dialogs.top().map(title));
    view! {
        <Frame title>
            {move || title.get().and_then(|_| store.peek(|controller, _| controller.dialogs.top().cloned())).map(|dialog| body(store, dialog))}
        </Frame>
    }
}

fn title(dialog: &Dialog) -> Phrase {
    match dialog {
        Dialog::NewGame(_) => Phrase::WhosPlaying,
        Dialog::Replace { new, .. } if new.linked.is_some() => Phrase::OpenLinkTitle,
        Dialog::Replace { .. } => Phrase::ReplaceTitle,
        Dialog::CupGameWaits { .. } => Phrase::CupGameWaitsTitle,
        Dialog::Seat(_) => Phrase::WhoSitsHere,
        Dialog::GiveUp(_) => Phrase::GiveUpTitle,
        Dialog::Resign => Phrase::ResignTitle,
        Dialog::Draw => Phrase::DrawTitle,
        Dialog::Share { .. } => Phrase::Share,
        Dialog::HowToPlay(_) => Phrase::HowToPlay,
        Dialog::Puzzles => Phrase::Puzzles,
        Dialog::Solver => Phrase::WhoSolves,
        Dialog::HandOn(_) => Phrase::HandOnTitle,
        Dialog::Settings => Phrase::Settings,
        Dialog::People => Phrase::People,
        Dialog::InstallByHand => Phrase::Install,
        Dialog::RemovePerson(_) => Phrase::RemoveTitle,
        Dialog::BringBack { .. } => Phrase::BringBackTitle,
        Dialog::Join { .. } => Phrase::JoinTitle,
        Dialog::Discard(_) => Phrase::DiscardTitle,
        Dialog::DeleteGame(_) => Phrase::DeleteTitle,
        Dialog::Withdraw { .. } => Phrase::WithdrawTitle,
        Dialog::AbandonCup(_) => Phrase::AbandonCupTitle,
        Dialog::Import(_) => Phrase::ImportTitle,
    }
}

fn body(store: GameStore, dialog: Dialog) -> AnyView {
    let ask = |text, confirm, cancel| view! { <Question text confirm cancel /> }.into_any();
    let warn =
        |text, confirm, cancel| view! { <Question text confirm cancel is_risky=true /> }.into_any();
    let about_game = |phrase, id: Id| {
        store.text(move |words, controller| {
            controller
                .shelf
                .game(id)
                .map(|saved| words.fill(phrase, &[&words.game_so_far(saved)]))
                .unwrap_or_default()
        })
    };
    match dialog {
        Dialog::NewGame(draft) => view! { <new_game::NewGame kind=draft.mode.kind() /> }.into_any(),
        Dialog::Seat(seat) => view! { <people::Seat seat /> }.into_any(),
        Dialog::Share { game, sides } => view! { <share::Share game sides /> }.into_any(),
        Dialog::HowToPlay(kind) => view! { <how_to_play::HowToPlay kind /> }.into_any(),
        Dialog::Puzzles => view! { <PuzzleList /> }.into_any(),
        Dialog::Solver => view! { <PickSolver /> }.into_any(),
        Dialog::HandOn(_) => view! { <HandOn /> }.into_any(),
        Dialog::Settings => view! { <settings::Settings /> }.into_any(),
        Dialog::People => view! { <PeopleEditor /> }.into_any(),
        Dialog::RemovePerson(id) => view! { <people::Remove id /> }.into_any(),
        Dialog::Join { person, .. } => view! { <people::Join person /> }.into_any(),
        Dialog::Import(preview) => view! { <import::ImportPreview preview=*preview /> }.into_any(),
        Dialog::Withdraw { .. } => view! { <withdraw::Withdraw /> }.into_any(),
        Dialog::AbandonCup(_) => {
            warn(store.say(Phrase::AbandonCupWarning), Phrase::Abandon, Phrase::PlayOn)
        }
        Dialog::InstallByHand => view! { <install::InstallByHand /> }.into_any(),
        Dialog::Replace { new, old } => {
            let confirm = if new.linked.is_some() { Phrase::OpenLink } else { Phrase::StartAnew };
            warn(about_game(Phrase::ReplaceWarning, old), confirm, Phrase::KeepOurs)
        }
        Dialog::CupGameWaits { theirs, .. } => {
            ask(about_game(Phrase::CupGameWaits, theirs), Phrase::BackToCupGame, Phrase::PlayForFun)
        }
        Dialog::GiveUp(id) => {
            warn(about_game(Phrase::GiveUpWarning, id), Phrase::GiveUp, Phrase::KeepIt)
        }
        Dialog::Resign => {
            let text = store.table_text(|words, table| {
                words.about(Phrase::ResignWarning, table.turn().other())
            });
            warn(text, Phrase::Resign, Phrase::PlayOn)
        }
        Dialog::Draw => {
            let text = store.table_text(|words, table| {
                words.fill(
                    Phrase::DrawQuestion,
                    &[words.name(table.turn()), words.name(table.turn().other())],
                )
            });
            ask(text, Phrase::Agree, Phrase::PlayOn)
        }
        Dialog::BringBack { removed, .. } => {
            let text = store.worded(move |words| {
                words.fill(Phrase::BringBackQuestion, &[&words.who_briefly(&Who::Person(removed))])
            });
            ask(text, Phrase::BringBack, Phrase::SomeoneNew)
        }
        Dialog::Discard(_) => {
            warn(store.say(Phrase::DiscardWarning), Phrase::Discard, Phrase::Cancel)
        }
        Dialog::DeleteGame(id) => {
            let text = store.text(move |words, controller| {
                let past = controller.history.listed_game(id);
                past.map(|past| words.deletion(past, &controller.shelf.cups)).unwrap_or_default()
            });
            warn(text, Phrase::Delete, Phrase::Cancel)
        }
    }
}
