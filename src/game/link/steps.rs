//! The notation of steps: `46h31` for the dice, `d4-e7-x-p` for the arena.

use crate::arena::Cell;
use crate::{Action, Face, GameKind, Step};

pub(super) fn split(kind: GameKind, moves: &str) -> Vec<&str> {
    match kind {
        GameKind::Dice => moves.split_inclusive(|_| true).collect(),
        GameKind::Arena => moves.split_terminator('-').collect(),
    }
}

pub(super) fn parse(kind: GameKind, token: &str) -> Option<Step> {
    let rolled = |action: Action, digit: u8| Some(action.showing(Face::new(digit - b'0')?));
    let action = match (kind, token.as_bytes()) {
        (GameKind::Dice, b"h") => Action::Hold,
        (GameKind::Dice, &[digit @ b'0'..=b'9']) => return rolled(Action::Roll, digit),
        (GameKind::Dice, _) => return None,
        (GameKind::Arena, b"x") => Action::Attack,
        (GameKind::Arena, &[b'x', digit @ b'0'..=b'9']) => return rolled(Action::Attack, digit),
        (GameKind::Arena, b"p") => Action::Defend,
        (GameKind::Arena, b"resign") => Action::Resign,
        (GameKind::Arena, b"draw") => Action::CallDraw,
        (GameKind::Arena, _) => Action::Move(Cell::parse(token)?),
    };
    Some(action.into())
}

pub(super) fn write(step: Step, out: &mut String) {
    match step.action {
        Action::Roll => {}
        Action::Hold => out.push('h'),
        Action::Move(cell) => out.push_str(&cell.to_string()),
        Action::Attack => out.push('x'),
        Action::Defend => out.push('p'),
        Action::Resign => out.push_str("resign"),
        Action::CallDraw => out.push_str("draw"),
    }
    if let Some(face) = step.face {
        out.push(char::from(b'0' + face.pips()));
    }
}
