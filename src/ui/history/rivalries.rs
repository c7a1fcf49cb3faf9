use face_a_face::{ByPlayer, GameKind, Level};
use leptos::prelude::*;

use crate::controller::Controller;
use crate::scorebook::{Id, Standing, Who};
use crate::text::Phrase;
use crate::ui::people::Portrait;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Line, Span, number};

/// Before "more": all the pairs of a family of four.
const SHOWN: usize = 6;

/// Every pair's record, or one person's against each rival and against them all.
#[component]
pub fn Rivalries(of: Option<Id>) -> impl IntoView {
    let store = use_store();
    let shows_all = RwSignal::new(of.is_some());
    let records = store.select(|controller| controller.history.records.clone());
    let pairs = store.select(move |Controller { history, shelf, .. }| {
        history.records.rivalries(&shelf.roster, of)
    });
    let rows = move || {
        let (records, most) = (records.get(), if shows_all.get() { usize::MAX } else { SHOWN });
        let row = |ByPlayer([who, rival]): ByPlayer<Who>| {
            let (own, theirs) =
                (records.standing(&who, Some(&rival)), records.standing(&rival, Some(&who)));
            view! { <Rivalry who against=Some(rival) own theirs=Some(theirs) /> }
        };
        pairs.get().into_iter().take(most).map(row).collect_view()
    };
    let total = move || {
        let who = Who::Person(of?);
        let own = records.read().standing(&who, None);
        (pairs.read().len() > 1).then(|| view! { <Rivalry who against=None own theirs=None /> })
    };
    view! {
        {rows}
        {total}
        <Show when=move || { !shows_all.get() && pairs.read().len() > SHOWN }>
            <Button action="more-pairs" label=store.say(Phrase::MorePairs) on_press=Callback::new(move |()| shows_all.set(true)) />
        </Show>
    }
}

/// A tug of war between two faces, which opens on its figures. With nobody `against`, it is all comers.
#[component]
fn Rivalry(
    who: Who,
    against: Option<Who>,
    own: Standing,
    theirs: Option<Standing>,
) -> impl IntoView {
    let store = use_store();
    let name = move |who: Option<Who>| {
        store.worded(move |words| {
            who.as_ref().map_or_else(|| words.say(Phrase::Everyone), |who| words.who_briefly(who))
        })
    };
    let [wins, losses] = own.score(None);
    let both = |read: fn(&Standing) -> u32| [Some(read(&own)), theirs.as_ref().map(read)];
    let rows = [
        (Phrase::DiceGame, own.score(Some(GameKind::Dice)).map(Some)),
        (Phrase::ArenaGame, own.score(Some(GameKind::Arena)).map(Some)),
        (Phrase::Draws, both(|standing| standing.draws)),
        (Phrase::Streak, both(|standing| standing.streak)),
        (Phrase::BestStreak, both(|standing| standing.best_streak)),
        (Phrase::BestTurn, both(|standing| standing.best_turn)),
    ];
    let row = move |(label, figures): (Phrase, [Option<u32>; 2])| {
        let [own, theirs] =
            figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default());
        view! {
            <p class="figures">
                <Span text=store.say(label) />
                <b>{own}</b>
                <b>{theirs}</b>
            </p>
        }
    };
    let feat = (against == Some(Who::Computer(Level::Perfect)) && own.draws > 0).then(|| {
        view! { <Line class="feat" text=store.worded(move |words| words.fill(Phrase::DrawsWithPerfect, &[&own.draws])) /> }
    });
    view! {
        <details class="rivalry">
            <summary style:--wins=number(move || wins) style:--games=number(move || wins.saturating_add(losses).max(1))>
                <Portrait who=who.clone() />
                <Span class="own" text=name(Some(who)) />
                <b>{format!("{wins} – {losses}")}</b>
                <Span class="theirs" text=name(against.clone()) />
                {against.map(|who| view! { <Portrait who /> })}
                <i class="tug"></i>
            </summary>
            {rows.into_iter().map(row).collect_view()}
        </details>
        {feat}
    }
}
