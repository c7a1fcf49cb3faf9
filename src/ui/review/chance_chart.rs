use std::sync::Arc;

use face_a_face::{Game, Grade, Player, Review};
use leptos::prelude::*;

use super::findings::grade_code;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::Span;

/// The chart's width and height in its own units.
const SIZE: usize = 1000;
/// A longer game is sampled.
const MAX_POINTS: usize = 500;

/// Player 1's chance as the height of their colour, step by step, over a strip that grades each decision.
#[component]
pub fn ChanceChart(game: Arc<Game>, review: Arc<Review>) -> impl IntoView {
    let store = use_store();
    let last = game.entries().len().max(1);
    let points = last.min(MAX_POINTS);
    let steps_at = move |point: usize| point * last / points;
    let curve = (0..=points).map(|point| {
        format!(
            "L{} {}",
            point * SIZE / points,
            (review.chance(Player::Two, steps_at(point)) * SIZE as f64) as usize
        )
    });
    let area = format!("M{SIZE} {SIZE}H0{}", curve.collect::<String>());
    let grades: Vec<Option<Grade>> =
        (0..points).map(|point| review.grade(&game, steps_at(point))).collect();
    // The worse the decision, the taller its mark.
    let marks = [(Grade::Best, 3), (Grade::Good, 2), (Grade::Mistake, 1), (Grade::Blunder, 0)].map(
        |(grade, top)| {
            let graded = (0..points).filter(|&point| grades[point] == Some(grade));
            let outline: String = graded.map(|point| format!("M{point} {top}h.8V4h-.8z")).collect();
            view! { <path data-grade=grade_code(grade) d=outline /> }
        },
    );
    let summary = store.worded(move |words| {
        let chance = |steps| words.percent(review.chance(Player::One, steps));
        words.fill(Phrase::ChartLabel, &[words.name(Player::One), &chance(0), &chance(last)])
    });
    let name = move |player| store.worded(move |words| words.name(player).clone());
    view! {
        <div class="chart" role="img" aria-label=summary>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="area" d=area />
                <path class="even" d=format!("M0 {}H{SIZE}", SIZE / 2) />
                <path class="cursor" d=store.table_text(move |_, table| format!("M{} 0V{SIZE}", table.shown * SIZE / last)) />
            </svg>
            <Span class="above" text=name(Player::Two) />
            <Span class="below" text=name(Player::One) />
        </div>
        <svg class="grades" viewBox=format!("0 0 {points} 4") preserveAspectRatio="none" aria-hidden="true">
            {marks.into_iter().collect_view()}
        </svg>
    }
}
