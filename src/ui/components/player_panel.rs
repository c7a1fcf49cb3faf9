use face_a_face::arena::Fight;
use face_a_face::{Event, GameKind, Outcome, Player};
use leptos::prelude::*;

use super::portrait;
use super::weapon_tile::weapon_art;
use crate::text::Phrase;
use crate::ui::live::{Live, Text, attr, mark, tag, text, when};
use crate::ui::store::{Activity, Store, Table, use_store};
use crate::ui::widgets::{Art, Icon, Span};

/// One player's side of the table, in either game.
#[component]
pub fn PlayerPanel(table: &'static Table, player: Player) -> AnyView {
    let store = use_store();
    let name = store.name(player);
    let standing = text(move || {
        let (scene, words) = (table.scene(), store.words());
        let level = scene.seating.level_of(player).map(|level| words.say(Phrase::of_level(level)));
        let wins =
            (scene.wins.0 != [0, 0]).then(|| words.fill(Phrase::Wins, &[&scene.wins[player]]));
        [level, wins].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let state = tag(move || {
        let scene = table.scene();
        match (scene.position.outcome(), scene.moment()) {
            (Some(Outcome::Won(winner)), _) if scene.outcome.is_some() => {
                (winner == player).then_some("winner")
            }
            (_, Some((actor, _))) => (actor == player).then_some("active"),
            (None, _) => (scene.turn() == player).then_some("active"),
            _ => None,
        }
    });
    let has_chances = move || {
        let scene = table.scene();
        let is_wanted = store.settings().coach || scene.activity == Activity::Reviewing;
        is_wanted && scene.has_luck()
    };
    let chance = move || {
        let value = text(move || {
            chance(store, table, player)
                .map_or("…".into(), |chance| store.words().percent(chance))
        });
        view! { <Field name="chance" label=store.say(Phrase::Chance) value=value /> }.into_any()
    };
    view! {
        <section class="panel" data-player=player.code() data-state=state aria-label=attr(move || Some(name.get()))>
            <Icon class="portrait" name=portrait(player) />
            <h2 translate="no" prop:textContent=name></h2>
            <Span class="standing" text=standing />
            {match table.kind {
                GameKind::Dice => scores(store, table, player),
                GameKind::Arena => vitals(store, table, player),
            }}
            {when(has_chances, chance)}
        </section>
    }
    .into_any()
}

fn chance(store: Store, table: &Table, player: Player) -> Option<f64> {
    let scene = table.scene();
    if scene.activity == Activity::Reviewing {
        return Some(table.review()?.chance(player, scene.steps));
    }
    let (favoured, chance) = match scene.position.outcome() {
        Some(outcome) => (outcome.winner()?, 1.0),
        None => (scene.turn(), store.insight(table)?.advice.best()?.1.chance()),
    };
    Some(if favoured == player { chance } else { 1.0 - chance })
}

#[component]
fn Field(name: &'static str, label: Text, value: Text) -> AnyView {
    view! {
        <p class=["field ", name].concat()>
            <Span class="caption" text=label />
            <b data-field=name translate="no" prop:textContent=value></b>
        </p>
    }
    .into_any()
}

fn number(value: impl Live<u32>) -> Text {
    text(move || value().to_string())
}

/// The dice scores, over a track with the round's stake drawn ahead of the bank.
fn scores(store: Store, table: &'static Table, player: Player) -> AnyView {
    let dice = move |read: fn(&face_a_face::dice::Position, Player) -> u32| {
        number(move || table.scene().dice().map_or(0, |position| read(position, player)))
    };
    let (global, round) =
        (dice(|dice, player| dice.global(player)), dice(|dice, player| dice.round(player)));
    let target = dice(|dice, _| dice.target().points());
    let lost = move || match table.scene().moment() {
        Some((actor, Event::Busted { lost })) if actor == player => lost,
        _ => 0,
    };
    view! {
        <Field name="global" label=store.say(Phrase::Global) value=global />
        <Field name="round" label=store.say(Phrase::Round) value=round />
        <div
            class="track"
            aria-hidden="true"
            data-crumbling=mark(move || lost() > 0)
            style:--full=target
            style:--filled=global
            style:--stake=round
            style:--lost=number(lost)
        >
            <i class="stake"></i>
            <i class="lost"></i>
            <i class="filled"></i>
        </div>
        <Span class="goal" text=text(move || store.words().fill(Phrase::OutOf, &[&target.get()])) />
    }
    .into_any()
}

/// Health, weapon and guard.
fn vitals(store: Store, table: &'static Table, player: Player) -> AnyView {
    let health =
        number(move || table.scene().arena().map_or(0, |position| position.health(player).into()));
    let weapon = move || table.scene().weapon_of(player);
    let stance = move || match table.scene().fight() {
        Some(fight) if fight.has_riposte(player) => store.words().say(Phrase::RiposteReady),
        Some(fight) if fight.has_guard(player) => store.words().say(Phrase::GuardUp),
        _ => String::new(),
    };
    view! {
        <Field name="health" label=store.say(Phrase::Health) value=health />
        <div
            class="track"
            role="meter"
            aria-label=attr(move || Some(store.words().about(Phrase::HealthOf, player)))
            aria-valuenow=attr(move || Some(health.get()))
            style:--full=number(|| Fight::FULL_HEALTH.into())
            style:--filled=health
        >
            <i class="drain"></i>
            <i class="filled"></i>
        </div>
        <div class="arms">
            <Art class="weapon" name=text(move || weapon_art(weapon()).to_owned()) />
            <Span class="weapon-name" text=text(move || store.words().say(Phrase::of_weapon(weapon()))) />
            <Field name="damage" label=store.say(Phrase::Damage) value=number(move || weapon().damage().into()) />
        </div>
        <Span class="stance" text=text(stance) />
        <Icon class="on-guard" name="shield" />
    }
    .into_any()
}
