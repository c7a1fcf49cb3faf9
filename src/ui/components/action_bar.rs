use face_a_face::arena::RuleSet;
use face_a_face::{Action, GameKind};
use leptos::prelude::*;

use super::shortcuts;
use crate::text::Phrase;
use crate::ui::live::{Text, flag, tag, text, when};
use crate::ui::store::{Dialog, Store, Table, use_store};
use crate::ui::widgets::Button;

/// The buttons under the thumb.
#[component]
pub fn ActionBar(table: &'static Table) -> AnyView {
    let store = use_store();
    let buttons = match table.kind {
        GameKind::Dice => view! {
            {play_button(table, Action::Roll, "roll", "primary", store.say(Phrase::Roll))}
            {play_button(table, Action::Hold, "hold", "second", store.say(Phrase::Hold))}
        }
        .into_any(),
        GameKind::Arena => arena_buttons(store, table),
    };
    view! { <div class="actions">{buttons}</div> }.into_any()
}

/// `name` is both its hook and its icon.
fn play_button(
    table: &'static Table,
    action: Action,
    name: &'static str,
    class: &'static str,
    label: Text,
) -> AnyView {
    let store = use_store();
    view! {
        <Button
            action=name
            icon=name
            class=class
            label=label
            shortcut=tag(move || shortcuts::letter(store, action))
            enabled=flag(move || table.scene().allows(action))
            on_click=Box::new(move || store.dispatch(table, action))
        />
    }
    .into_any()
}

fn arena_buttons(store: Store, table: &'static Table) -> AnyView {
    let fight = move || {
        let attack = text(move || {
            let scene = table.scene();
            let is_riposte = scene.fight().is_some_and(|fight| fight.has_riposte(scene.turn()));
            store.words().say(if is_riposte { Phrase::Riposte } else { Phrase::Attack })
        });
        view! {
            {play_button(table, Action::Attack, "attack", "primary", attack)}
            {play_button(table, Action::Defend, "defend", "second", store.say(Phrase::Defend))}
        }
        .into_any()
    };
    let draw_offer = move || {
        let propose_duel = Box::new(move || store.show(Dialog::NewGame(Some(RuleSet::Duel))));
        view! {
            {play_button(table, Action::CallDraw, "draw", "second offer", store.say(Phrase::CallDraw))}
            <Button action="try-duel" class="second offer" label=store.say(Phrase::TryDuel) on_click=propose_duel />
        }
        .into_any()
    };
    view! {
        <Button
            action="undo"
            icon="undo"
            class="quiet aside"
            label=store.say(Phrase::Undo)
            enabled=flag(move || table.can_undo())
            on_click=Box::new(move || store.undo(table))
        />
        {when(move || table.scene().fight().is_some(), fight)}
        {when(move || table.scene().position.check(Action::CallDraw).is_ok(), draw_offer)}
        <Button
            action="resign"
            icon="resign"
            class="quiet aside"
            label=store.say(Phrase::Resign)
            enabled=flag(move || table.scene().allows(Action::Resign))
            on_click=Box::new(move || store.show(Dialog::Resign))
        />
    }
    .into_any()
}
