use face_a_face::{GameKind, Level};
use leptos::prelude::*;

use super::die_chart::DieChart;
use crate::scorebook::{Id, Records, Standing, Who};
use crate::text::Phrase;
use crate::ui::people::{Portrait, present};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Choices, Each, Heading, Icon, Line, Radio, Span, number};

/// Every pair's record, or one person's.
#[component]
pub fn RecordsPanel() -> impl IntoView {
    let store = use_store();
    let (people, chosen) = (present(store), RwSignal::new(None));
    let records = store.select(|controller| controller.history.records.clone());
    let option = move |id: Option<Id>| {
        view! {
            <Radio
                name="records"
                value=id.map_or("all".into(), |id| id.0.to_string())
                label=store.worded(move |words| id.map_or_else(|| words.say(Phrase::Everyone), |id| words.who_briefly(&Who::Person(id))))
                is_on=selector(move || chosen.get() == id)
                on_pick=Callback::new(move |()| chosen.set(id))
            >
                {id.map(|id| view! { <Portrait who=Who::Person(id) /> })}
                {id.is_none().then(|| view! { <Icon class="portrait" name="laurel" /> })}
            </Radio>
        }
    };
    view! {
        <section class="sheet records">
            <Heading text=store.say(Phrase::Records) />
            <Choices legend=store.say(Phrase::RecordsOf) class="faces-row">
                {option(None)}
                <Each keys=people row=Callback::new(move |id| option(Some(Id(id))).into_any()) />
            </Choices>
            {move || accounts(&records.get(), &people.get().into_iter().map(Id).collect::<Vec<_>>(), chosen.get())}
        </section>
    }
}

fn accounts(records: &Records, people: &[Id], chosen: Option<Id>) -> impl IntoView + use<> {
    let everyone: Vec<Who> =
        people.iter().copied().map(Who::Person).chain(Level::ALL.map(Who::Computer)).collect();
    let chosen = chosen.filter(|id| people.contains(id)).map(Who::Person);
    let mut pairs: Vec<(&Who, Option<&Who>)> = chosen.iter().map(|who| (who, None)).collect();
    for (index, who) in everyone
        .iter()
        .enumerate()
        .filter(|(_, who)| chosen.as_ref().is_none_or(|chosen| chosen == *who))
    {
        // With everyone shown, each pair comes once.
        let others = everyone.iter().skip(if chosen.is_some() { 0 } else { index + 1 });
        pairs.extend(
            others
                .filter(|other| !records.standing(who, Some(other)).is_empty())
                .map(|other| (who, Some(other))),
        );
    }
    let rivalries = pairs.into_iter().map(|(who, against)| {
        let theirs = against.map(|other| records.standing(other, Some(who)));
        let is_open = chosen.is_some() && against.is_none();
        view! { <Rivalry who=who.clone() against=against.cloned() own=records.standing(who, against) theirs is_open /> }
    });
    let faces = chosen.as_ref().map_or(records.faces, |who| records.standing(who, None).faces);
    view! {
        {rivalries.collect_view()}
        {(faces.total() > 0).then(|| view! { <DieChart faces /> })}
    }
}

/// A tug of war between two faces, which opens on its figures. With nobody `against`, it is all comers.
#[component]
fn Rivalry(
    who: Who,
    against: Option<Who>,
    own: Standing,
    theirs: Option<Standing>,
    is_open: bool,
) -> impl IntoView {
    let store = use_store();
    let name = move |who: Option<Who>| {
        store.worded(move |words| {
            who.as_ref().map_or_else(|| words.say(Phrase::AllComers), |who| words.who_briefly(who))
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
        <details class="rivalry" open=is_open>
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
