//! What a person has to be proud of.

use face_a_face::GameKind;

use super::{Id, Standing, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Cups(u32),
    BestTurn(u32),
    BestStreak(u32),
    /// From so many points, or so much health, behind.
    Comeback(GameKind, u32),
    LastWin(Timestamp, Id),
    Puzzles(u32),
    /// For someone who has no other yet.
    Played(u32),
}

impl Feat {
    /// None of them is a zero.
    pub fn all(standing: &Standing, cups: usize, puzzles: usize) -> Vec<Self> {
        let from =
            |least, figure: u32, feat: fn(u32) -> Self| (figure >= least).then(|| feat(figure));
        let comebacks = GameKind::BOTH.map(|kind| (kind, standing.comebacks[kind as usize]));
        let comeback = comebacks.into_iter().max_by_key(|it| it.1).filter(|it| it.1 > 0);
        let feats = [
            from(1, cups as u32, Self::Cups),
            from(1, standing.best_turn, Self::BestTurn),
            from(2, standing.best_streak, Self::BestStreak),
            comeback.map(|(kind, behind)| Self::Comeback(kind, behind)),
            standing.last_win.map(|(at, game)| Self::LastWin(at, game)),
            from(1, puzzles as u32, Self::Puzzles),
        ];
        let feats: Vec<Self> = feats.into_iter().flatten().collect();
        if feats.is_empty() {
            Vec::from_iter(from(1, standing.games(), Self::Played))
        } else {
            feats
        }
    }
}
