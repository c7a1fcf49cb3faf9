use super::{NamedFace, on_show};
use crate::scorebook::cup::{Cup, Rank, Standings};
use crate::text::Phrase;
use crate::view::{FaceView, Screen, name_hook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingsView {
    /// The leader first.
    pub rows: Vec<StandingView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingView {
    pub entrant: NamedFace,
    pub hook: String,
    pub points: u8,
    pub games_left: usize,
    pub leads: bool,
    /// What a screen reader hears between the points and the name, and after the name.
    pub spoken: [String; 2],
    /// Says so, if they have been removed with games to play.
    pub absence: Option<String>,
}

impl StandingsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (state, words) = (on_show(screen)?, screen.words);
        let row = |&rank: &Rank| {
            let who = state.cup.who(rank.entrant);
            let (entrant, games_left) =
                (NamedFace::of(screen, who), state.standings.games_left(rank.entrant));
            let left = (games_left > 0).then(|| words.fill(Phrase::GamesToPlay, &[&games_left]));
            let is_away = games_left > 0 && !screen.app.shelf.roster.is_here(who);
            StandingView {
                hook: name_hook(&entrant.name),
                entrant,
                points: rank.points,
                games_left,
                leads: state.standings.leads(rank),
                spoken: [words.fill(Phrase::PointsUnit, &[&rank.points]), left.unwrap_or_default()],
                absence: is_away.then(|| words.say(Phrase::IsAway)),
            }
        };
        Some(Self { rows: state.standings.ranks.iter().map(row).collect() })
    }
}

/// The standings on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoresView {
    /// Each face with its points, and whether it leads.
    pub scores: Vec<(FaceView, u8, bool)>,
    pub said: String,
}

impl ScoresView {
    pub(super) fn of(screen: &Screen, cup: &Cup, standings: &Standings) -> Self {
        let score = |&rank: &Rank| {
            (NamedFace::of(screen, cup.who(rank.entrant)).face, rank.points, standings.leads(rank))
        };
        let mut said = vec![screen.words.say(Phrase::Standings)];
        said.extend(standings.ranks.iter().map(|&rank| screen.words.cup_points(cup, rank)));
        Self { scores: standings.ranks.iter().map(score).collect(), said: said.join(". ") }
    }
}
