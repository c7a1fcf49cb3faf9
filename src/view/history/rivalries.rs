use face_a_face::{ByPlayer, GameKind, Level};

use crate::scorebook::{Standing, Who};
use crate::text::Phrase;
use crate::view::cup::NamedFace;
use crate::view::{FaceView, Screen};

/// Every pair's record, or one person's against each rival and against them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalriesView {
    /// Those who have played most come first.
    pub rows: Vec<RivalryView>,
    /// How many are shown before more are asked for.
    pub shown_at_first: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RivalryView {
    pub own: NamedFace,
    /// No face stands for all comers.
    pub rival_face: Option<FaceView>,
    pub rival_name: String,
    pub wins: u32,
    pub losses: u32,
    /// Each label with both sides' figures. A zero is left blank, and a line of blanks left out.
    pub figures: Vec<(String, [String; 2])>,
    pub feat: Option<String>,
}

/// All the pairs of a family of four.
const PAIRS_AT_FIRST: usize = 6;

impl RivalriesView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let history = &screen.app.history;
        let pairs = history.records.rivalries(&screen.app.shelf.roster, history.person);
        let row =
            |ByPlayer([who, rival]): &ByPlayer<Who>| RivalryView::of(screen, who, Some(rival));
        let mut rows: Vec<RivalryView> = pairs.iter().map(row).collect();
        let total = history.person.filter(|_| pairs.len() > 1);
        rows.extend(total.map(|id| RivalryView::of(screen, &Who::Person(id), None)));
        let shown_at_first = history.person.map_or(PAIRS_AT_FIRST, |_| rows.len());
        (!rows.is_empty()).then_some(Self { rows, shown_at_first })
    }
}

impl RivalryView {
    fn of(screen: &Screen, who: &Who, rival: Option<&Who>) -> Self {
        let (records, words) = (&screen.app.history.records, screen.words);
        let own = records.standing(who, rival);
        let theirs = rival.map(|rival| records.standing(rival, Some(who))).unwrap_or_default();
        let both = |read: fn(&Standing) -> u32| [read(&own), read(&theirs)];
        let lines = [
            (Phrase::WinsAtDice, own.score(Some(GameKind::Dice))),
            (Phrase::WinsInArena, own.score(Some(GameKind::Arena))),
            (Phrase::Draws, both(|it| it.draws)),
            (Phrase::Streak, both(|it| as_streak(it.streak))),
            (Phrase::BestStreak, both(|it| as_streak(it.best_streak))),
            (Phrase::BestTurn, both(|it| it.best_turn)),
        ];
        let written =
            |figure: u32| if figure > 0 { words.thousands(figure as usize) } else { String::new() };
        let lines = lines.into_iter().filter(|(_, figures)| *figures != [0, 0]);
        let ([wins, losses], named) = (own.score(None), rival.map(|it| NamedFace::of(screen, it)));
        let has_held_perfect = rival == Some(&Who::Computer(Level::Perfect)) && own.draws > 0;
        Self {
            own: NamedFace::of(screen, who),
            rival_face: named.as_ref().map(|it| it.face),
            rival_name: named.map_or_else(|| words.say(Phrase::AllComers), |it| it.name),
            wins,
            losses,
            figures: lines.map(|(label, both)| (words.say(label), both.map(written))).collect(),
            feat: has_held_perfect.then(|| words.fill(Phrase::DrawsWithPerfect, &[&own.draws])),
        }
    }
}

/// One win makes none.
const fn as_streak(wins: u32) -> u32 {
    if wins > 1 { wins } else { 0 }
}
