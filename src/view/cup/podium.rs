use super::{NamedFace, on_show};
use crate::text::{Phrase, joined};
use crate::view::{Mood, Screen};

const STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PodiumView {
    pub heading: String,
    /// The game, and the tie-break if there was one.
    pub how: String,
    /// The champion first.
    pub steps: Vec<NamedFace>,
    /// An import can leave an older cup under way, which comes before any new one.
    pub can_set_up: bool,
}

impl PodiumView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (cup, words) = (&on_show(screen)?.cup, screen.words);
        let heading = words.of_entrant(Phrase::WinsCup, cup.champion()?);
        let ranks = cup.final_ranks().iter().take(STEPS);
        let mut steps: Vec<_> =
            ranks.map(|it| NamedFace::of(screen, cup.who(it.entrant))).collect();
        steps[0].face = steps[0].face.feeling(Mood::Winning);
        Some(Self {
            heading,
            how: joined(&[Some(words.cup_rules(cup)), words.tie_break(cup)], " · "),
            steps,
            can_set_up: !screen.app.shelf.has_cup_under_way(),
        })
    }
}
