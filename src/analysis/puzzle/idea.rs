//! What a winning move has to teach.

use crate::arena::{Position, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// With a weapon no worse than theirs, be the one who starts the fight.
    StrikeFirst,
    /// Pick up a weapon on the way in.
    ArmOnTheWay,
    /// Close in so that they can't slip away.
    CutOff,
    /// Take the weapon that they were about to take.
    Deny,
    /// Come no closer, and let them run out of good moves.
    Wait,
}

impl Idea {
    /// In the order of the ladder's chapters.
    pub const ALL: &[Self] =
        &[Self::StrikeFirst, Self::ArmOnTheWay, Self::CutOff, Self::Deny, Self::Wait];

    /// The idea behind `walk`, a winning move of `position`.
    pub fn of(position: &Position, walk: &Walk) -> Self {
        let (you, they, board) = (position.turn(), position.turn().other(), position.board());
        let (yours, theirs, taken) = (board.weapon_of(you), board.weapon_of(they), walk.weapon());
        let gap_from = |cell| board.cell_of(they).distance(cell);
        if taken > yours {
            let they_could = board.walks(they).iter().any(|walk| walk.weapon() == taken);
            let is_denial = they_could && taken > theirs && !walk.makes_contact();
            if is_denial { Self::Deny } else { Self::ArmOnTheWay }
        } else if gap_from(walk.destination()) >= gap_from(board.cell_of(you)) {
            Self::Wait
        } else if walk.makes_contact() || taken == theirs {
            Self::StrikeFirst
        } else {
            Self::CutOff
        }
    }
}
