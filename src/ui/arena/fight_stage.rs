//! The fight, close up, in front of the map.

use face_a_face::arena::{Engagement, Force};
use face_a_face::{Action, Entry, Event, Player};
use leptos::prelude::*;

use super::face_damages::FaceDamages;
use super::likeness::Likeness;
use crate::controller::Table;
use crate::text::{Phrase, Words, joined};
use crate::ui::store::use_store;
use crate::ui::table::{Die, weapon_art};
use crate::ui::widgets::{Art, Fitted, Icon, Span, mark};

/// The panels and the log say all of it but the die and its damages, so screen readers skip the rest.
#[component]
pub fn FightStage() -> impl IntoView {
    let store = use_store();
    let has_die = store.on_table(Table::has_luck);
    let rolls_blows =
        store.on_table(|table| table.has_luck() && table.position().check(Action::Attack).is_ok());
    let last = |table: &Table| table.shown_entries().last().and_then(flash);
    view! {
        <div class="fight" data-acting=store.on_table(|table| mark(table.moment().is_some()))>
            <div class="ring" aria-hidden="true">
                <Fighter player=Player::One />
                <Fighter player=Player::Two />
                <div
                    class="flash"
                    data-flash=store.on_table(move |table| Some(last(table)?.0))
                    data-side=store.on_table(|table| Some(table.shown_entries().last()?.player.code()))
                >
                    <Fitted text=store.table_text(caption) />
                </div>
            </div>
            <Show when=move || has_die.get()>
                <div class="throw">
                    <crate::ui::store::Panel of=crate::view::table::DieView::on_table let:view><Die view /></crate::ui::store::Panel>
                </div>
            </Show>
            <Show when=move || rolls_blows.get()>
                <FaceDamages />
            </Show>
        </div>
    }
}

#[component]
fn Fighter(player: Player) -> impl IntoView {
    let store = use_store();
    let weapon = store.on_table(move |table| {
        weapon_art(table.board().map(|board| board.weapon_of(player)).unwrap_or_default())
    });
    view! {
        <div
            class="duellist"
            data-side=player.code()
            data-arms=weapon
            data-pose=store.on_table(move |table| pose(table, player))
            data-guard=store.on_table(move |table| mark(table.fight().is_some_and(|fight| fight.has_guard(player))))
            data-riposte=store.on_table(move |table| mark(table.fight().is_some_and(|fight| fight.has_riposte(player))))
        >
            <div class="figure">
                // Chromium animates an `<svg>` on the main thread, and a box around it off that thread.
                <i class="body"><Likeness class="whole" player /></i>
                <i class="held"><Art class="whole" name=weapon /></i>
                <i class="guard"><Icon class="whole" name="shield" /></i>
                <i class="impact"><Icon class="whole" name="impact" /></i>
            </div>
            <Span class="left" text=store.table_text(move |_, table| table.arena().map_or(0, |arena| arena.health(player)).to_string()) />
        </div>
    }
}

fn pose(table: &Table, player: Player) -> Option<&'static str> {
    let position = table.arena()?;
    Some(match table.moment().map(|moment| (moment.player, moment.event)) {
        _ if position.health(player) == 0 => "fallen",
        Some((actor, Event::Struck(blow))) if actor == player && blow.force == Force::Double => {
            "strike twice"
        }
        Some((actor, Event::Struck(_))) if actor == player => "strike",
        Some((_, Event::Struck(blow))) if blow.force == Force::Miss => "dodge",
        Some((_, Event::Struck(blow))) if blow.halved => "block",
        Some((_, Event::Struck(_))) => "hurt",
        _ if position.health(player.other()) == 0 => "victor",
        _ if position.turn() == player => "ready",
        _ => return None,
    })
}

/// The kind of banner that a step gets, and its word. Each kind has its own shape and colour.
const fn flash(entry: &Entry) -> Option<(&'static str, Option<Phrase>)> {
    Some(match entry.event {
        Event::Moved { engagement: Some(Engagement::Contact), .. } => {
            ("fight", Some(Phrase::FightFlash))
        }
        Event::Moved { engagement: Some(Engagement::Bell), .. } => {
            ("bell", Some(Phrase::BellFlash))
        }
        Event::Guarded { .. } => ("guard", Some(Phrase::GuardFlash)),
        Event::Struck(blow) => match blow.force {
            _ if blow.health == 0 => ("knockout", Some(Phrase::KnockoutFlash)),
            _ if blow.riposte => ("riposte", Some(Phrase::RiposteFlash)),
            Force::Miss => ("miss", Some(Phrase::MissFlash)),
            Force::Double => ("double", Some(Phrase::DoubleFlash)),
            Force::Hit if blow.halved => ("block", Some(Phrase::BlockFlash)),
            Force::Hit => ("hit", None),
        },
        _ => return None,
    })
}

fn caption(words: &Words, table: &Table) -> String {
    let last = table.shown_entries().last();
    let word = last.and_then(flash).and_then(|(_, word)| word).map(|word| words.say(word));
    let damage = last.and_then(|entry| match entry.event {
        Event::Struck(blow) if blow.damage > 0 => Some(format!("−{}", blow.damage)),
        _ => None,
    });
    joined(&[word, damage], " ")
}
