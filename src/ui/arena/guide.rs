use face_a_face::arena::{Variant, Weapon};
use face_a_face::{Action, Face};
use leptos::prelude::*;

use crate::controller::{Input, Suggestion, Table};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::table::{StepButton, face_art, weapon_art};
use crate::ui::widgets::{Art, Button, Fitted, Icon, Span};

/// One row for what the rules have in store: the weapons, a countdown, each face's damage, or a way to end it.
#[component]
pub fn ArenaGuide() -> impl IntoView {
    let store = use_store();
    let countdown = store.table_text(|words, table| {
        table.arena().and_then(|arena| words.countdown(arena)).unwrap_or_default()
    });
    let omen = store.on_table(|table| {
        table.arena().and_then(|arena| arena.plies_to_flood()).map_or("bell", |_| "wave")
    });
    let rolls_blows =
        store.on_table(|table| table.has_luck() && table.position().check(Action::Attack).is_ok());
    let offers_draw = store.on_table(|table| table.position().check(Action::CallDraw).is_ok());
    let offers_to_finish = store.on_table(Table::offers_to_fight_it_out);
    let shows_weapons = store.on_table(|table| {
        table.arena().is_some_and(|arena| arena.is_moving() && arena.plies_to_bell().is_none())
            && table.position().check(Action::CallDraw).is_err()
    });
    let weapon = |weapon: Weapon| {
        view! {
            <div class="face-damage" aria-hidden="true">
                <Icon class="weapon" name=weapon_art(weapon) />
                <span>{weapon.damage().to_string()}</span>
            </div>
        }
    };
    view! {
        <Show when=move || shows_weapons.get()>{Weapon::ALL.into_iter().map(weapon).collect_view()}</Show>
        <Show when=move || !countdown.read().is_empty()>
            <Art class="omen" name=omen />
            <Fitted class="countdown" text=countdown />
        </Show>
        <Show when=move || rolls_blows.get()>{Face::ALL.into_iter().map(|face| view! { <FaceDamage face /> }).collect_view()}</Show>
        <Show when=move || offers_draw.get()>
            <StepButton step=Action::CallDraw action="draw" class="second offer" label=store.say(Phrase::CallDraw) />
            <Button
                action="try-rules"
                class="second offer"
                label=store.worded(|words| words.fill(Phrase::TryRules, &[&words.say(Phrase::of_variant(Variant::LIVELIEST).0)]))
                enabled=store.on_table(Table::is_in_play)
                on_press=store.sender(Input::OpenNewGame(Some(Suggestion::Rules(Variant::LIVELIEST))))
            />
        </Show>
        <Show when=move || offers_to_finish.get()>
            <Button
                action="fight-it-out"
                icon="forward"
                class="quiet offer"
                label=store.table_text(|words, table| words.say(if table.fights_it_out { Phrase::Stop } else { Phrase::FightItOut }))
                enabled=store.on_table(|table| table.fights_it_out || table.takes_steps())
                on_press=store.sender(Input::FightItOut)
            />
        </Show>
    }
}

#[component]
fn FaceDamage(face: Face) -> impl IntoView {
    let store = use_store();
    let damage = store.table_text(move |_, table| {
        table.arena().map_or(0, |arena| arena.blow(Some(face)).damage).to_string()
    });
    view! {
        <div class="face-damage" role="img" aria-label=store.worded(move |words| words.fill(Phrase::FaceDeals, &[&face.pips(), &damage.get()]))>
            <Icon class="small-die" name=face_art(face) />
            <Span text=damage />
        </div>
    }
}
