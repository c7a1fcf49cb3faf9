//! What the review makes of the game as a whole.

use face_a_face::{Grade, Player, Review};

use crate::controller::Table;
use crate::text::{Phrase, Words, joined};
use crate::view::Screen;

/// A longer game is sampled.
const MOST_POINTS: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct FindingsView {
    pub summary: String,
    pub chart: ChartView,
    pub accounts: [AccountView; 2],
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    pub label: String,
    pub names: [String; 2],
    /// Player 1's, at even intervals from the start to the end.
    pub chances: Vec<f64>,
    /// Of a person's decision in each interval.
    pub grades: Vec<Option<Grade>>,
    /// How far through the game the board is, from 0 to 1.
    pub cursor: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AccountView {
    pub side: Player,
    /// With their accuracy.
    pub who: String,
    pub figures: String,
}

impl FindingsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.is_reviewing())?;
        let (review, words) = (table.review.as_ref()?, screen.words);
        let luck = table.has_luck().then(|| words.say(Phrase::LuckAndSkillHint));
        Some(Self {
            summary: words.summary(table, review),
            chart: ChartView::of(table, review, words),
            accounts: Player::BOTH.map(|side| AccountView::of(side, table, review, words)),
            note: joined(&[Some(words.say(Phrase::AccuracyHint)), luck], " "),
        })
    }
}

impl ChartView {
    fn of(table: &Table, review: &Review, words: &Words) -> Self {
        let (entries, people) = (table.game.entries(), table.people());
        let last = entries.len().max(1);
        let points = last.min(MOST_POINTS);
        let steps = (0..=points).map(|point| point * last / points);
        let grade = |index: usize| {
            let is_persons = entries.get(index).is_some_and(|it| people.contains(&it.player));
            review.grade(&table.game, index).filter(|_| is_persons)
        };
        let [start, end] = [0, last].map(|steps| words.percent(review.chance(Player::One, steps)));
        Self {
            label: words.fill(Phrase::ChartLabel, &[words.name(Player::One), &start, &end]),
            names: Player::BOTH.map(|player| words.name(player).clone()),
            chances: steps.clone().map(|steps| review.chance(Player::One, steps)).collect(),
            grades: steps.take(points).map(grade).collect(),
            cursor: table.shown as f64 / last as f64,
        }
    }
}

impl AccountView {
    fn of(side: Player, table: &Table, review: &Review, words: &Words) -> Self {
        let accuracy =
            review.accuracy(&table.game, side).filter(|_| table.people().contains(&side));
        let accuracy = accuracy.map(|it| words.fill(Phrase::Accuracy, &[&(it * 100.0).round()]));
        Self {
            side,
            who: joined(&[Some(words.name(side).clone()), accuracy], " · "),
            figures: if table.has_luck() {
                words.luck_and_skill(review, side)
            } else {
                String::new()
            },
        }
    }
}
