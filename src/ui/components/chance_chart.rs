use std::fmt::Write;
use std::sync::Arc;

use face_a_face::{Player, Review};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::live::attr;
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::Span;

/// The chart's width and height in its own units.
const SIZE: usize = 1000;
/// A longer game is sampled.
const MAX_POINTS: usize = 500;

/// Player 1's chance as the height of their colour, step by step.
#[component]
pub fn ChanceChart(table: &'static Table, review: Arc<Review>) -> AnyView {
    let store = use_store();
    let last = review.chances.len() - 1;
    let points = last.clamp(1, MAX_POINTS);
    let mut area = format!("M{SIZE} {SIZE}H0");
    for point in 0..=points {
        let depth = review.chance(Player::Two, point * last / points) * SIZE as f64;
        let _ = write!(area, "L{} {}", point * SIZE / points, depth as usize);
    }
    let summary = attr(move || {
        let words = store.words();
        let chance = |steps| words.percent(review.chance(Player::One, steps));
        Some(words.fill(Phrase::ChartLabel, &[words.name(Player::One), &chance(0), &chance(last)]))
    });
    let cursor =
        attr(move || Some(format!("M{} 0V{SIZE}", table.scene().steps * SIZE / last.max(1))));
    view! {
        <div class="chart" role="img" aria-label=summary>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path class="area" d=attr(move || Some(area.clone())) />
                <path class="even" d=attr(|| Some(format!("M0 {}H{SIZE}", SIZE / 2))) />
                <path class="cursor" d=cursor />
            </svg>
            <Span class="above" text=store.name(Player::Two) />
            <Span class="below" text=store.name(Player::One) />
        </div>
    }
    .into_any()
}
