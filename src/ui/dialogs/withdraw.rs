use leptos::prelude::*;

use super::frame::Answers;
use crate::controller::{Controller, Dialog, DialogInput};
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::people::FaceButton;
use crate::ui::store::use_store;
use crate::ui::widgets::Line;

fn leaver(controller: &Controller) -> Option<&Who> {
    match controller.dialogs.top() {
        Some(Dialog::Withdraw { who, .. }) => who.as_ref(),
        _ => None,
    }
}

/// Asks who is leaving the cup.
#[component]
pub fn Withdraw() -> impl IntoView {
    let store = use_store();
    let field = store.on_cup(|state| {
        state
            .standings
            .ranks
            .iter()
            .map(|rank| state.cup.who(rank.entrant).clone())
            .collect::<Vec<_>>()
    });
    let face = move |who: Who| {
        let (picked, on_pick) = (who.clone(), store.sender(DialogInput::Pick(who.clone())));
        let is_picked = store.select(move |controller| leaver(controller) == Some(&picked));
        view! { <FaceButton who is_picked on_pick /> }
    };
    let warning = store.text(|words, app| {
        let picked = app.cup.state.as_ref().zip(leaver(app));
        let foreseen = picked.map(|(state, who)| app.foretell_withdrawal(state.cup.id, who));
        let said: Vec<_> = foreseen.iter().flatten().map(|it| words.foretold(it)).collect();
        if said.is_empty() { words.say(Phrase::PickLeaver) } else { said.join(" ") }
    });
    view! {
        <div class="face-grid">{move || field.get().into_iter().map(face).collect_view()}</div>
        <Line text=warning />
        <Answers confirm=Phrase::Withdraw is_risky=true enabled=store.select(|controller| leaver(controller).is_some()) />
    }
}
