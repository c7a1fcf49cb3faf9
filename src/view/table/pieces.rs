//! What moves above the map: the two pawns, and the preview of a move.

use face_a_face::arena::{Board, Cell};
use face_a_face::{ByPlayer, Player};

use super::{face_at, has_result, weapon_art};
use crate::controller::{Activity, Attempt, PuzzleState, Table};
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct PiecesView {
    pub pawns: ByPlayer<PawnView>,
    /// The water has just left someone no move.
    pub calls_stranded: bool,
    /// The computer walks at the quicker tempo.
    pub is_brisk: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PawnView {
    pub side: Player,
    pub cell: Cell,
    pub face: FaceView,
    pub weapon: &'static str,
    /// The weapon that lies on its cell.
    pub underfoot: Option<&'static str>,
    /// A pawn faces its rival.
    pub looks_left: bool,
    pub pose: PiecePose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PiecePose {
    Waiting,
    Ready,
    Walking,
    Stranded,
    Fallen,
    /// Where a move would take it.
    Ghost,
    /// Likewise, and the fight would begin.
    Clashing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PreviewView {
    /// The cells on the way.
    pub crossed: Vec<Cell>,
    /// With the weapon that they would hold.
    pub ghost: PawnView,
}

impl PiecesView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let (arena, board) = (table.arena()?, table.board()?);
        let pawns = ByPlayer::from_fn(|side| {
            PawnView::standing(screen, table, &board, side, PiecePose::of(table, side))
        });
        let is_news = !has_result(table) && !table.is_reviewing();
        Some(Self {
            pawns,
            calls_stranded: is_news && arena.stranded().is_some(),
            is_brisk: table.is_brisk(),
        })
    }
}

impl PreviewView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let (walk, board, side) = (table.aimed_walk()?, table.board()?, table.turn());
        let (cells, end) = (walk.strides().iter().map(|it| it.cell), walk.destination());
        let pose = if walk.makes_contact() { PiecePose::Clashing } else { PiecePose::Ghost };
        Some(Self {
            crossed: cells.filter(|&cell| cell != end).collect(),
            ghost: PawnView {
                cell: end,
                weapon: weapon_art(walk.weapon()),
                underfoot: None,
                looks_left: looks_left(&board, side, end),
                ..PawnView::standing(screen, table, &board, side, pose)
            },
        })
    }
}

impl PawnView {
    fn standing(
        screen: &Screen,
        table: &Table,
        board: &Board,
        side: Player,
        pose: PiecePose,
    ) -> Self {
        let cell = board.cell_of(side);
        Self {
            side,
            cell,
            face: face_at(screen, table, side).feeling(pose.mood()),
            weapon: weapon_art(board.weapon_of(side)),
            underfoot: board.weapon_on(cell).map(weapon_art),
            looks_left: looks_left(board, side, cell),
            pose,
        }
    }
}

fn looks_left(board: &Board, side: Player, from: Cell) -> bool {
    board.cell_of(side.other()).column() < from.column()
}

impl PiecePose {
    fn of(table: &Table, side: Player) -> Self {
        let has_lost = |it: &Attempt| {
            it.state == PuzzleState::Solved && it.solver() != side && !it.is_one_decision()
        };
        match (table.arena(), table.activity) {
            // A puzzle's winning fight isn't played out.
            _ if table.fight().is_some() && table.attempt().is_some_and(has_lost) => Self::Fallen,
            (Some(arena), _) if arena.health(side) == 0 => Self::Fallen,
            (Some(arena), _) if arena.stranded() == Some(side) => Self::Stranded,
            _ if table.turn() != side || table.position().outcome().is_some() => Self::Waiting,
            (_, Activity::Walking(_)) => Self::Walking,
            _ => Self::Ready,
        }
    }

    const fn mood(self) -> Mood {
        match self {
            Self::Stranded => Mood::Hurt,
            Self::Fallen => Mood::KnockedOut,
            Self::Waiting | Self::Ready | Self::Walking | Self::Ghost | Self::Clashing => {
                Mood::Calm
            }
        }
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Ready => "ready",
            Self::Walking => "walking",
            Self::Stranded => "stranded",
            Self::Fallen => "fallen",
            Self::Ghost => "ghost",
            Self::Clashing => "clashing",
        }
    }
}
