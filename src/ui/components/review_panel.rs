use std::sync::Arc;

use face_a_face::{Mistake, Outcome, Player, Review};
use leptos::prelude::*;

use super::chance_chart::ChanceChart;
use crate::text::Phrase;
use crate::ui::live::{Text, attr, flag, redrawn, text};
use crate::ui::store::{Store, Table, use_store};
use crate::ui::widgets::{Button, Line, Span};

const MISTAKES_SHOWN: usize = 3;

/// Steps through a finished game on the board, and says where it turned.
#[component]
pub fn ReviewPanel(table: &'static Table) -> AnyView {
    let store = use_store();
    let steps = move || table.scene().steps;
    let caption = text(move || {
        let words = store.words();
        match table.entry_ending(steps()) {
            Some(entry) => format!("{}/{} · {}", steps(), table.length(), words.entry(&entry)),
            None => words.say(Phrase::GameStart),
        }
    });
    let findings = redrawn(move || match table.review() {
        None => view! { <Line text=store.say(Phrase::Working) /> }.into_any(),
        Some(review) => untrack(|| match table.scene() {
            scene if scene.has_luck() => luck_and_skill(store, table, &review),
            scene => turning_point(store, table, &review, scene.outcome),
        }),
    });
    view! {
        <section class="review" aria-label=store.label(Phrase::Review)>
            <div class="stepper">
                <Button
                    action="previous"
                    icon="previous"
                    class="tool"
                    label=store.say(Phrase::PreviousStep)
                    enabled=flag(move || steps() > 0)
                    on_click=Box::new(move || store.review_step(table, steps() - 1))
                />
                <input
                    type="range"
                    max=attr(move || Some(table.length().to_string()))
                    aria-label=attr(move || Some(store.words().fill(Phrase::StepOf, &[&steps(), &table.length()])))
                    prop:value=text(move || steps().to_string())
                    on:input=move |event| store.review_step(table, event_target_value(&event).parse().unwrap_or(0))
                />
                <Button
                    action="next"
                    icon="next"
                    class="tool"
                    label=store.say(Phrase::NextStep)
                    enabled=flag(move || steps() < table.length())
                    on_click=Box::new(move || store.review_step(table, steps() + 1))
                />
                <Button
                    action="close-review"
                    icon="close"
                    class="tool"
                    label=store.say(Phrase::Close)
                    on_click=Box::new(move || store.close_review(table))
                />
            </div>
            <Line class="caption" text=caption />
            <div class="findings" tabindex="0">{findings}</div>
        </section>
    }
    .into_any()
}

fn luck_and_skill(store: Store, table: &'static Table, review: &Arc<Review>) -> AnyView {
    let account = |player: Player| {
        let (start, luck, skill) =
            (review.chance(player, 0), review.luck[player], review.skill[player]);
        let figures = text(move || {
            let words = store.words();
            words.fill(
                Phrase::LuckAndSkill,
                &[&words.percent(start), &words.signed_points(luck), &words.signed_points(skill)],
            )
        });
        view! {
            <p class="account" data-side=player.code()>
                <Span class="who" text=store.name(player) />
                <Span text=figures />
            </p>
        }
        .into_any()
    };
    let costliest = review.costliest(MISTAKES_SHOWN).into_iter();
    let mistakes =
        costliest.map(|mistake| mistake_button(store, table, mistake, Phrase::CostlyChoice));
    view! {
        <ChanceChart table=table review=Arc::clone(review) />
        {account(Player::One)}
        {account(Player::Two)}
        <Line class="note" text=store.say(Phrase::LuckAndSkillHint) />
        {section(store.say(Phrase::Costliest), mistakes.collect(), store.say(Phrase::Flawless))}
    }
    .into_any()
}

fn turning_point(
    store: Store,
    table: &'static Table,
    review: &Review,
    outcome: Option<Outcome>,
) -> AnyView {
    let (mistake, otherwise) = match outcome.and_then(Outcome::winner) {
        Some(winner) => (review.losing_choice(winner.other()), Phrase::LostFromStart),
        None => (review.mistakes.last().copied(), Phrase::Flawless),
    };
    let button = mistake.map(|mistake| {
        let phrase = if mistake.chance > 0.5 { Phrase::MissedWin } else { Phrase::LosingChoice };
        mistake_button(store, table, mistake, phrase)
    });
    section(store.say(Phrase::TurningPoint), button.into_iter().collect(), store.say(otherwise))
}

fn section(title: Text, mut items: Vec<AnyView>, if_empty: Text) -> AnyView {
    if items.is_empty() {
        items.push(view! { <Line text=if_empty /> }.into_any());
    }
    view! {
        <h2 prop:textContent=title></h2>
        {items}
    }
    .into_any()
}

/// Takes the board to the moment of the choice.
fn mistake_button(
    store: Store,
    table: &'static Table,
    mistake: Mistake,
    phrase: Phrase,
) -> AnyView {
    let label = text(move || {
        let words = store.words();
        let (played, better) = (words.choice(mistake.played), words.choice(mistake.better));
        let cost = words.points(mistake.cost);
        words.fill(
            phrase,
            &[&(mistake.index + 1), words.name(mistake.player), &played, &better, &cost],
        )
    });
    let on_click = Box::new(move || store.review_step(table, mistake.index));
    view! { <Button action="mistake" icon="next" class="quiet mistake" label=label on_click=on_click /> }.into_any()
}
