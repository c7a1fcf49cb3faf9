//! The dialogs that ask about one person.

use face_a_face::{Level, Player};
use leptos::prelude::*;

use super::frame::{Answers, Question};
use crate::controller::{Dialog, DialogInput, Household};
use crate::scorebook::{Id, Who};
use crate::text::{Phrase, joined};
use crate::ui::people::{FaceButton, present};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Each, Line};

/// One tap seats someone.
#[component]
pub fn Seat(seat: Player) -> impl IntoView {
    let store = use_store();
    let face = move |who: Who| {
        let (own, on_pick) = (who.clone(), store.sender(DialogInput::Pick(who.clone())));
        let side = store.select(move |controller| {
            let sides =
                controller.shelf.roster.identities().sides(&controller.table.as_ref()?.sides);
            (sides[seat] == own).then_some(seat.code())
        });
        view! { <FaceButton who side is_picked=selector(move || side.get().is_some()) on_pick /> }
    };
    view! {
        <div class="face-grid">
            <Each keys=present(store) row=Callback::new(move |id| face(Who::Person(Id(id))).into_any()) />
            {Level::ALL.into_iter().map(Who::Computer).map(face).collect_view()}
        </div>
    }
}

#[component]
pub fn Remove(id: Id) -> impl IntoView {
    let text = use_store().text(move |words, controller| {
        let shelf = &controller.shelf;
        let games = shelf
            .resumable()
            .iter()
            .filter(|it| shelf.roster.identities().seats(id, &it.sides))
            .count();
        let warning = words.fill(Phrase::RemoveWarning, &[&words.who_briefly(&Who::Person(id))]);
        joined(
            &[Some(warning), (games > 0).then(|| words.fill(Phrase::GamesPutAway, &[&games]))],
            " ",
        )
    });
    view! { <Question text confirm=Phrase::Remove cancel=Phrase::Cancel is_risky=true /> }
}

#[component]
pub fn Join(person: Id) -> impl IntoView {
    let store = use_store();
    let others = store.select(move |controller| {
        controller
            .shelf
            .roster
            .all()
            .iter()
            .map(|other| other.id.0)
            .filter(|&id| id != person.0)
            .collect()
    });
    let picked = store.select(|controller| match controller.dialogs.top() {
        Some(Dialog::Join { other, .. }) => *other,
        _ => None,
    });
    let is_allowed = store.select(move |controller| {
        picked.get().is_some_and(|other| {
            !Household::have_met(person, other, &controller.shelf, &controller.history)
        })
    });
    let face = move |id: Id| {
        let on_pick = store.sender(DialogInput::Pick(Who::Person(id)));
        view! { <FaceButton who=Who::Person(id) is_picked=selector(move || picked.get() == Some(id)) on_pick /> }
    };
    let verdict = store.worded(move |words| {
        let name = |id| words.who_briefly(&Who::Person(id));
        let phrase = if is_allowed.get() { Phrase::JoinWarning } else { Phrase::JoinRefused };
        picked
            .get()
            .map(|other| words.fill(phrase, &[&name(person), &name(other)]))
            .unwrap_or_default()
    });
    view! {
        <Line text=store.worded(move |words| words.fill(Phrase::SameAs, &[&words.who_briefly(&Who::Person(person))])) />
        <div class="face-grid">
            <Each keys=others row=Callback::new(move |id| face(Id(id)).into_any()) />
        </div>
        <p class="warning verdict-line" role="status" prop:textContent=verdict></p>
        <Answers confirm=Phrase::Join enabled=is_allowed is_risky=true />
    }
}
