use std::sync::Arc;

use face_a_face::{Grade, Mistake, Player, Review};
use leptos::prelude::*;

use super::chance_chart::ChanceChart;
use crate::controller::{Table, TableInput};
use crate::text::{Phrase, Words, joined};
use crate::ui::store::{GameStore, use_store};
use crate::ui::widgets::{Button, Heading, Line, Span};

/// What was found, as the table stood when the review was ready. Stepping through changes none of it.
#[derive(Clone)]
struct Found {
    store: GameStore,
    table: Arc<Table>,
    review: Arc<Review>,
}

impl Found {
    fn text(
        &self,
        write: impl Fn(&Words, &Table, &Review) -> String + Send + Sync + 'static,
    ) -> Memo<String> {
        let Self { store, table, review } = self.clone();
        store.worded(move |words| write(words, &table, &review))
    }
}

/// One sentence, the chart and the mistakes. The figures wait behind "Details".
#[component]
pub fn Findings() -> impl IntoView {
    let store = use_store();
    let table = Arc::new(store.peek(|controller, _| controller.table.clone())?);
    let found = Found { store, review: table.review.clone()?, table };
    let (review, has_luck) = (&found.review, found.table.has_luck());
    let turning_point = store.peek(|_, words| words.turning_point(&found.table, review));
    let turning_point = turning_point.map(|(index, _)| {
        let label = found.text(|words, table, review| words.turning_point(table, review).unwrap_or_default().1);
        let input = if review.mistake_at(index).is_some() && !has_luck { TableInput::Study(index) } else { TableInput::ShowStep(index + 1) };
        view! { <Button action="turning-point" icon="next" class="quiet mistake" label on_press=store.sender(input) /> }
    });
    let accounts = Player::BOTH.into_iter().map(|player| account(&found, player)).collect_view();
    let has_played =
        |player: &Player| found.table.game.entries().iter().any(|it| it.player == *player);
    let lessons = Player::BOTH.into_iter().filter(has_played).map(|player| lessons(&found, player));
    // A person's own lessons come before the computer's.
    let lessons = if found.table.sides[Player::One].level().is_some() {
        lessons.rev().collect_view()
    } else {
        lessons.collect_view()
    };
    let notes = store.worded(move |words| {
        joined(
            &[
                Some(words.say(Phrase::AccuracyHint)),
                has_luck.then(|| words.say(Phrase::LuckAndSkillHint)),
            ],
            " ",
        )
    });
    Some(view! {
        <Line class="summary" text=found.text(Words::summary) />
        <ChanceChart game=Arc::clone(&found.table.game) review=Arc::clone(review) />
        {lessons}
        {turning_point}
        <details>
            <summary data-action="details" prop:textContent=store.say(Phrase::ReviewDetails)></summary>
            {accounts}
            <Line class="note" text=notes />
        </details>
    })
}

fn account(found: &Found, player: Player) -> impl IntoView + use<> {
    let accuracy = found
        .review
        .accuracy(&found.table.game, player)
        .map(|share| (share * 100.0).round() as u32);
    let who = found.text(move |words, _, _| {
        joined(
            &[
                Some(words.name(player).clone()),
                accuracy.map(|percent| words.fill(Phrase::Accuracy, &[&percent])),
            ],
            " · ",
        )
    });
    let figures = found.text(move |words, table, review| {
        if table.has_luck() { words.luck_and_skill(review, player) } else { String::new() }
    });
    view! {
        <p class="account" data-side=player.code()>
            <Span class="who" text=who />
            <Span text=figures />
        </p>
    }
}

fn lessons(found: &Found, player: Player) -> impl IntoView + use<> {
    let (store, mistakes) = (found.store, found.table.lessons(player));
    let verdict = if found.review.costliest_of(player, 1).is_empty() {
        Phrase::Flawless
    } else {
        Phrase::NothingCostly
    };
    view! {
        <Heading text=store.worded(move |words| words.about(Phrase::Costliest, player)) />
        {mistakes.is_empty().then(|| view! { <Line text=store.say(verdict) /> })}
        {mistakes.into_iter().map(|mistake| lesson(found, mistake)).collect_view()}
    }
}

/// Takes the board to the moment of the choice, or plays on from there.
fn lesson(found: &Found, mistake: Mistake) -> impl IntoView + use<> {
    let store = found.store;
    let label = found.text(move |words, table, review| words.lesson(table, review, mistake));
    view! {
        <div class="lesson-row" data-grade=grade_code(mistake.grade())>
            <Span class="grade" text=store.worded(move |words| words.grade(mistake.grade())) />
            <Button action="mistake" class="mistake" label on_press=store.sender(TableInput::Study(mistake.index)) />
            <Button action="retry" icon="undo" label=store.say(Phrase::RetryFromHere) on_press=store.sender(TableInput::RetryFrom(mistake.index)) />
            <Line class="line" text=store.table_text(move |words, table| words.answer_to_mistake(table, mistake.index).unwrap_or_default()) />
        </div>
    }
}

pub const fn grade_code(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Mistake => "mistake",
        _ => "blunder",
    }
}
