use leptos::prelude::*;

use super::crown::Bust;
use crate::controller::CupState;
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::people::name_hook;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Span, mark};

#[derive(Clone, PartialEq)]
pub struct Row {
    pub who: Who,
    pub points: u8,
    pub games_left: usize,
    pub leads: bool,
}

pub fn rows(CupState { cup, standings, .. }: &CupState) -> Vec<Row> {
    let rows = standings.ranks.iter().map(|rank| Row {
        who: cup.who(rank.entrant).clone(),
        points: rank.points,
        games_left: standings.games_left(rank.entrant),
        leads: standings.leads(*rank),
    });
    rows.collect()
}

#[component]
pub fn StandingsTable() -> impl IntoView {
    let store = use_store();
    let rows = store.on_cup(rows);
    view! {
        <section class="sheet standings">
            <h2 class="unseen" prop:textContent=store.say(Phrase::Standings)></h2>
            <ol>{move || rows.get().into_iter().map(|row| view! { <Entrant row /> }).collect_view()}</ol>
        </section>
    }
}

/// A star for each point, and an empty place for each game to come. The points come first in the
/// text, since a name may have a number in it.
#[component]
fn Entrant(row: Row) -> impl IntoView {
    let store = use_store();
    let Row { who, points, games_left, leads } = row;
    let named = who.clone();
    let name = store.worded(move |words| words.who_briefly(&named));
    let left = store.worded(move |words| match games_left {
        0 => String::new(),
        _ => words.fill(Phrase::GamesToPlay, &[&games_left]),
    });
    view! {
        <li data-standing=move || name_hook(&name.read()) data-leads=mark(leads)>
            <b class="points">{format!("{points} ")}</b>
            <Span class="unseen" text=store.worded(move |words| words.fill(Phrase::PointsUnit, &[&points])) />
            <span class="name" translate="no" prop:textContent=name></span>
            <Span class="unseen" text=left />
            <Bust who />
            <span class="stars">
                {(0..points).map(|_| view! { <Icon class="icon won" name="star" /> }).collect_view()}
                {(0..games_left).map(|_| view! { <i></i> }).collect_view()}
            </span>
        </li>
    }
}
