//! The modal dialogs. At most one is in the page, and only while it is open.

mod frame;
mod how_to_play;
mod names;
mod new_game;
mod settings;
mod share;

use face_a_face::Action;
use face_a_face::link::Link;
use frame::{Frame, confirm_or_cancel};
use leptos::prelude::*;

use super::live::{nothing, redrawn, text};
use super::store::{Dialog, Store, Table, use_store};
use super::widgets::{Icon, Line};
use crate::text::Phrase;

#[component]
pub fn Dialogs() -> AnyView {
    let store = use_store();
    redrawn(move || {
        let Some(dialog) = store.dialog.get() else { return nothing() };
        untrack(|| {
            let (title, body) = match (dialog, store.current_table()) {
                (Dialog::Settings, _) => (Phrase::Settings, settings::body(store)),
                (Dialog::InstallByHand, _) => (Phrase::Install, install_by_hand(store)),
                (_, None) => return nothing(),
                (Dialog::NewGame(rules), Some(table)) => {
                    (Phrase::NewGame, new_game::body(store, table, rules))
                }
                (Dialog::HowToPlay, Some(table)) => {
                    (Phrase::HowToPlay, how_to_play::body(store, table))
                }
                (Dialog::Share, Some(table)) => (Phrase::Share, share::body(store, table)),
                (Dialog::Resign, Some(table)) => (Phrase::ResignTitle, resign(store, table)),
                (Dialog::OpenLink(link), Some(table)) => {
                    (Phrase::OpenLinkTitle, open_link(store, table, link))
                }
            };
            view! { <Frame title=title body=body /> }.into_any()
        })
    })
}

fn install_by_hand(store: Store) -> AnyView {
    view! {
        <div class="lesson">
            <Icon name="share" />
            <Line text=store.say(Phrase::InstallOnIos) />
        </div>
    }
    .into_any()
}

fn resign(store: Store, table: &'static Table) -> AnyView {
    let resigner = table.scene().turn();
    let resign = move || {
        // Another tab may have played on while this dialog was open.
        if table.scene().turn() == resigner {
            store.dispatch(table, Action::Resign);
        }
    };
    view! {
        <Line text=text(move || store.words().about(Phrase::ResignWarning, resigner.other())) />
        {confirm_or_cancel(Phrase::Resign, Phrase::Cancel, Box::new(resign))}
    }
    .into_any()
}

fn open_link(store: Store, table: &'static Table, link: Link) -> AnyView {
    view! {
        <Line text=store.say(Phrase::OpenLinkWarning) />
        {confirm_or_cancel(Phrase::OpenLink, Phrase::KeepMine, Box::new(move || store.open_link(table, link.clone())))}
    }
    .into_any()
}
