use face_a_face::{Event, GameKind, Outcome, Player, dice};
use leptos::prelude::*;

use super::weapon_art;
use crate::controller::{Controller, LobbyInput, Table};
use crate::text::{Phrase, Words, joined};
use crate::ui::cup::Crown;
use crate::ui::people::face_of;
use crate::ui::store::use_store;
use crate::ui::widgets::{Art, Fitted, Icon, Span, mark, number};

/// One player's side of the table, in either game.
#[component]
pub fn PlayerPanel(kind: GameKind, player: Player) -> impl IntoView {
    let store = use_store();
    let name = store.worded(move |words| words.name(player).clone());
    let face = store.on_table(move |table| face_of(&store.words(), &table.sides[player], player));
    let has_chance =
        store.on_table(|table| table.has_luck() && (table.is_coached || table.is_reviewing()));
    let can_change = store.on_table(Table::can_change_seats);
    let portrait = move || view! { <Art class="portrait" name=face /> };
    let change = store.worded(move |words| words.about(Phrase::ChangeSeat, player));
    let chance_text = move || {
        store.table_text(move |words, table| {
            chance(table, player).map_or("…".into(), |chance| words.percent(chance))
        })
    };
    view! {
        <section
            class="panel"
            data-player=player.code()
            data-state=store.on_table(move |table| state(table, player))
            data-has-chance=move || mark(has_chance.get())
            aria-label=name
            on:click=move |_| {
                if can_change.get_untracked() {
                    store.send(LobbyInput::ChangeSeat(player));
                }
            }
        >
            <Show when=move || can_change.get() fallback=portrait>
                <button type="button" class="reseat" data-action="seat" aria-label=change title=change>
                    {portrait()}
                </button>
            </Show>
            <h2 class="name" data-field="name" translate="no">
                <Fitted text=name />
            </h2>
            <Crown who=store.on_table(move |table| table.is_in_play().then(|| table.sides[player].clone())) />
            <Fitted class="standing" text=store.text(move |words, controller| standing(words, controller, player).unwrap_or_default()) />
            {match kind {
                GameKind::Dice => view! { <Scores player /> }.into_any(),
                GameKind::Arena => view! { <Vitals player /> }.into_any(),
            }}
            <Show when=move || has_chance.get()>
                <Field name="chance" label=Phrase::Chance value=chance_text() />
            </Show>
        </section>
    }
}

fn state(table: &Table, player: Player) -> Option<&'static str> {
    match (table.position().outcome(), table.moment()) {
        (_, Some(moment)) => (moment.player == player).then_some("active"),
        (Some(Outcome::Won(winner)), _) => (winner == player).then_some("winner"),
        (Some(Outcome::Drawn), _) => None,
        (None, _) => (table.turn() == player).then_some("active"),
    }
}

/// The computer's level, and the wins in this series.
fn standing(words: &Words, controller: &Controller, player: Player) -> Option<String> {
    let table = controller.table.as_ref()?;
    let level = table.sides[player].level().map(|level| words.say(Phrase::of_level(level)));
    let visitor = table.sides[player].is_visitor().then(|| words.say(Phrase::Visitor));
    let wins = controller.series_shown();
    Some(joined(
        &[level.or(visitor), wins.map(|wins| words.fill(Phrase::Wins, &[&wins[player]]))],
        " · ",
    ))
}

fn chance(table: &Table, player: Player) -> Option<f64> {
    if table.is_reviewing() {
        return Some(table.review.as_ref()?.chance(player, table.shown));
    }
    let (favoured, chance) = match table.position().outcome() {
        Some(outcome) => (outcome.winner()?, 1.0),
        None => (table.turn(), table.insight()?.advice.best()?.1.chance()),
    };
    Some(if favoured == player { chance } else { 1.0 - chance })
}

#[component]
fn Field(name: &'static str, label: Phrase, value: Memo<String>) -> impl IntoView {
    view! {
        <p class=format!("field {name}")>
            <Span class="caption" text=use_store().say(label) />
            <b data-field=name translate="no" prop:textContent=value></b>
        </p>
    }
}

/// The dice scores, over a track with the round's stake drawn ahead of the bank.
#[component]
fn Scores(player: Player) -> impl IntoView {
    let store = use_store();
    let points = move |read: fn(&dice::Position, Player) -> u32| {
        store.table_text(move |_, table| {
            table.position().dice().map_or(0, |dice| read(dice, player)).to_string()
        })
    };
    let (global, round) = (points(dice::Position::global), points(dice::Position::round));
    let target = points(|dice, _| dice.target().points());
    let lost =
        move |table: &Table| match table.moment().filter(|moment| moment.player == player)?.event {
            Event::Busted { lost: lost @ 1.. } => Some(lost),
            _ => None,
        };
    view! {
        <Field name="global" label=Phrase::Global value=global />
        <p class="goal" style:--digits=number(move || global.read().len())>
            <Span text=store.worded(move |words| words.fill(Phrase::OutOf, &[&target.get()])) />
        </p>
        <Field name="round" label=Phrase::Round value=round />
        <div
            class="track"
            aria-hidden="true"
            data-crumbling=store.on_table(move |table| mark(lost(table).is_some()))
            style:--full=target
            style:--filled=global
            style:--stake=round
            style:--lost=store.table_text(move |_, table| lost(table).unwrap_or(0).to_string())
        >
            <i class="stake"></i>
            <i class="lost"></i>
            <i class="filled"></i>
        </div>
    }
}

fn health(player: Player) -> Memo<String> {
    use_store().table_text(move |_, table| {
        table.arena().map_or(0, |arena| arena.health(player)).to_string()
    })
}

/// Health, weapon and guard.
#[component]
fn Vitals(player: Player) -> impl IntoView {
    let store = use_store();
    let held = |table: &Table, player| {
        table.board().map(|board| board.weapon_of(player)).unwrap_or_default()
    };
    let weapon = move |table: &Table| held(table, player);
    let damage = move |table: &Table| {
        table
            .arena()
            .map_or(0, |arena| arena.variant().damage(weapon(table), held(table, player.other())))
    };
    let stance = store.table_text(move |words, table| match table.fight() {
        Some(fight) if fight.has_riposte(player) => words.say(Phrase::RiposteReady),
        Some(fight) if fight.has_guard(player) => words.say(Phrase::GuardUp),
        _ => String::new(),
    });
    view! {
        <Field name="health" label=Phrase::Health value=health(player) />
        <HealthBar player />
        <div class="arms" data-upset=store.on_table(move |table| mark(damage(table) != weapon(table).damage()))>
            <Art class="weapon" name=store.on_table(move |table| weapon_art(weapon(table))) />
            <Span class="weapon-name" text=store.table_text(move |words, table| words.say(Phrase::of_weapon(weapon(table)))) />
            <Field name="damage" label=Phrase::Damage value=store.table_text(move |_, table| damage(table).to_string()) />
        </div>
        <Span class="stance unseen" text=stance />
        <Icon class="on-guard" name="shield" />
    }
}

#[component]
pub fn HealthBar(player: Player) -> impl IntoView {
    let store = use_store();
    let now = health(player);
    let full = store.table_text(move |_, table| {
        table.arena().map_or(0, |arena| arena.full_health(player)).to_string()
    });
    view! {
        <div
            class="track"
            role="meter"
            aria-label=store.worded(move |words| words.about(Phrase::HealthOf, player))
            aria-valuenow=now
            aria-valuemax=full
            style:--full=full
            style:--filled=now
        >
            <i class="drain"></i>
            <i class="filled"></i>
        </div>
    }
}
