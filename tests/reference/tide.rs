//! High tide by a plain sweep over every state of every ply.

use face_a_face::arena::{Board, Cell, Weapon};
use face_a_face::{ByPlayer, Player};

use super::arena::{After, State, States};
use super::fight::{self, Fighter};

const BELL: usize = 24;

pub fn damage(weapon: Weapon, against: Weapon) -> u8 {
    if (weapon, against) == (Weapon::Dagger, Weapon::Hammer) { 30 } else { weapon.damage() }
}

fn is_water(cell: Cell, moves_made: usize) -> bool {
    let ring = [cell.column(), cell.row(), 9 - cell.column(), 9 - cell.row()].into_iter().min();
    [8, 12, 16].get(usize::from(ring.unwrap())).is_some_and(|&flood| moves_made >= flood)
}

/// Player 1 starts. Hands `visit` each ply from 23 down to 0, with the mover's chances by
/// [`State::index`]. A weapon under water stays in the arrangement, where nobody can take it.
pub fn solve(
    board: &Board,
    health: ByPlayer<i32>,
    fights: &fight::Table,
    mut visit: impl FnMut(usize, &[f64]),
) {
    let odds = Player::BOTH.map(|striker| {
        Weapon::ALL.map(|mine| {
            Weapon::ALL.map(|theirs| {
                let me = Fighter::fresh(damage(mine, theirs), health[striker]);
                fights.chance((me, Fighter::fresh(damage(theirs, mine), health[striker.other()])))
            })
        })
    });
    let striking =
        |ply: usize, mine: Weapon, theirs: Weapon| odds[ply % 2][mine as usize][theirs as usize];
    let states = States::new(board);
    let all: Vec<State> = states.all();
    let mut later = vec![0.0; states.arrangements.len() * 100 * 100];
    for state in &all {
        // At the bell the first player would be next, so a tie goes to the other.
        let weapons = &states.arrangements[state.arrangement];
        let (mine, theirs) = (weapons[0], weapons[1]);
        later[state.index()] = if damage(mine, theirs) < damage(theirs, mine) {
            striking(0, mine, theirs)
        } else {
            1.0 - striking(1, theirs, mine)
        };
    }
    let mut now = later.clone();
    for ply in (0..BELL).rev() {
        let water: Vec<bool> = Cell::all().map(|cell| is_water(cell, ply)).collect();
        for &state in &all {
            // With no move, this stays 0.
            let mut best: f64 = 0.0;
            states.each_move(
                state,
                |cell| water[cell.index()],
                |after| {
                    best = best.max(match after {
                        After::Fight(mine, theirs) => striking(ply, mine, theirs),
                        After::Play(next) => 1.0 - later[next.index()],
                    });
                },
            );
            now[state.index()] = best;
        }
        visit(ply, &now);
        std::mem::swap(&mut now, &mut later);
    }
}
