//! A solved puzzle's little scene: the blow lands, the rival falls, a star flies.

use face_a_face::puzzle::Task;

use super::on_show;
use crate::controller::{PuzzleState, Reward};
use crate::scorebook::Solved;
use crate::view::table::weapon_art;
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct MomentView {
    pub solver: FaceView,
    pub rival: FaceView,
    /// What the blow is dealt with, in art/.
    pub weapon: &'static str,
    pub chapter: Option<ChapterView>,
    pub medal: Option<Medal>,
}

/// How far the solver is in the puzzle's chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterView {
    pub solved: usize,
    pub length: usize,
    pub stars: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Medal {
    pub picture: &'static str,
    pub title: String,
}

impl MomentView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (attempt, table) = on_show(screen).filter(|it| it.0.state == PuzzleState::Solved)?;
        let (seat, shelf) = (attempt.solver(), &screen.app.shelf);
        let face = |seat| FaceView::of(screen, &table.sides[seat], seat);
        let learning = table.sides[seat].person().map(|person| shelf.learning(person));
        let chapter = attempt.id.and_then(|id| id.chapter());
        let picture = attempt.reward.and_then(|reward| match reward {
            Reward::Star => Some("gold-star"),
            Reward::Chapter => Some("laurel"),
            Reward::Book => Some("cup"),
            Reward::Streak(_) => Some("calendar"),
            Reward::Early | Reward::Late => None,
        });
        Some(Self {
            solver: face(seat).feeling(Mood::Winning),
            rival: face(seat.other()),
            weapon: match table.arena() {
                None => "coins",
                Some(_) if attempt.task == Some(Task::StaySafe) => "shield",
                Some(arena) => weapon_art(arena.board().weapon_of(seat)),
            },
            chapter: chapter.zip(learning).map(|(chapter, learning)| ChapterView {
                solved: chapter.count(&learning, Solved::Eventually),
                length: chapter.length(),
                stars: chapter.stars(&learning),
            }),
            medal: picture
                .zip(screen.words.reward(attempt))
                .map(|(picture, title)| Medal { picture, title }),
        })
    }
}
