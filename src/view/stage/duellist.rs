//! One of the two on the stage.

use face_a_face::arena::{Force, Position, Weapon};
use face_a_face::{Event, Outcome, Player};

use super::loss;
use crate::controller::Table;
use crate::text::Phrase;
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuellistView {
    pub face: FaceView,
    pub weapon: Weapon,
    pub pose: Pose,
    /// It is their turn.
    pub is_ready: bool,
    pub has_guard: bool,
    pub has_riposte: bool,
    pub health: u8,
    pub full_health: u8,
    pub health_label: String,
    /// What the last blow took from them.
    pub loss: Option<String>,
}

/// Their part in the last step. It lasts until the next, so that even the computer's quick blow is
/// seen through, and can be read with no animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Strike,
    StrikeTwice,
    Dodge,
    Block,
    Hurt,
    Fallen,
    Victor,
}

impl DuellistView {
    pub(super) fn of(screen: &Screen, table: &Table, arena: &Position, player: Player) -> Self {
        let last_blow = table.shown_entries().last().and_then(|entry| match entry.event {
            Event::Struck(blow) => Some((entry.player, blow)),
            _ => None,
        });
        let winner = table.outcome().and_then(Outcome::winner);
        let pose = match last_blow {
            _ if arena.health(player) == 0 => Pose::Fallen,
            _ if winner == Some(player) => Pose::Victor,
            None => Pose::Standing,
            Some((striker, blow)) => match (striker == player, blow.force) {
                (true, Force::Double) => Pose::StrikeTwice,
                (true, Force::Hit | Force::Miss) => Pose::Strike,
                (false, Force::Miss) => Pose::Dodge,
                (false, _) if blow.halved => Pose::Block,
                (false, _) => Pose::Hurt,
            },
        };
        let mood = match pose {
            Pose::Fallen => Mood::KnockedOut,
            Pose::Victor => Mood::Winning,
            Pose::Hurt => Mood::Hurt,
            // They have resigned.
            _ if winner.is_some() => Mood::Hurt,
            _ => Mood::Calm,
        };
        let fight = arena.fight().filter(|_| winner.is_none());
        let taken = last_blow.filter(|&(striker, _)| striker != player && winner.is_none());
        Self {
            face: FaceView::of(screen, &table.sides[player], player).feeling(mood),
            weapon: arena.board().weapon_of(player),
            pose,
            is_ready: table.turn() == player && table.position().outcome().is_none(),
            has_guard: fight.is_some_and(|fight| fight.has_guard(player)),
            has_riposte: fight.is_some_and(|fight| fight.has_riposte(player)),
            health: arena.health(player),
            full_health: arena.full_health(player),
            health_label: screen.words.about(Phrase::HealthOf, player),
            loss: taken.and_then(|(_, blow)| loss(blow.damage)),
        }
    }
}
