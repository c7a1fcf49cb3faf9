//! Classic and Dice duel by plain sweeps over every state.

use face_a_face::Player;
use face_a_face::arena::{Board, Cell, Direction, Weapon};

use super::fight::{self, Fighter};

#[derive(Clone, Copy)]
pub struct State {
    /// An index into [`States::arrangements`].
    pub arrangement: usize,
    pub mover: Cell,
    pub other: Cell,
}

impl State {
    pub fn index(self) -> usize {
        (self.arrangement * 100 + number(self.mover)) * 100 + number(self.other)
    }
}

fn number(cell: Cell) -> usize {
    usize::from(cell.row() * 10 + cell.column())
}

pub enum After {
    /// The mover's weapon and the other's.
    Fight(Weapon, Weapon),
    Play(State),
}

/// Up to three floor cells, each with its slot if it is a pad.
type Line = Vec<(Cell, Option<usize>)>;

pub struct States {
    board: Board,
    pads: Vec<Cell>,
    /// The mover's weapon, the other's, then those on the pads in reading order.
    pub arrangements: Vec<Vec<Weapon>>,
    /// For each arrangement and slot, the arrangement once the mover has swapped with that slot.
    swapped: Vec<Vec<usize>>,
    /// For each cell and direction.
    lines: Vec<[Line; 4]>,
}

fn permutations(weapons: &[Weapon]) -> Vec<Vec<Weapon>> {
    if weapons.is_empty() {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in 0..weapons.len() {
        let mut rest = weapons.to_vec();
        let first = rest.remove(first);
        all.extend(permutations(&rest).into_iter().map(|rest| [vec![first], rest].concat()));
    }
    all.sort();
    all.dedup();
    all
}

impl States {
    pub fn new(board: &Board) -> Self {
        let pads: Vec<Cell> = Cell::all().filter(|&cell| board.weapon_on(cell).is_some()).collect();
        let arrangements = permutations(&weapons(board, Player::One, &pads));
        let swap = |weapons: &Vec<Weapon>, slot| {
            let mut weapons = weapons.clone();
            weapons.swap(0, slot);
            arrangements.binary_search(&weapons).unwrap()
        };
        let swaps =
            |weapons: &Vec<Weapon>| (0..weapons.len()).map(|slot| swap(weapons, slot)).collect();
        let swapped = arrangements.iter().map(swaps).collect();
        let line = |from: Cell, direction| {
            let cells = std::iter::successors(Some(from), |cell| cell.neighbour(direction));
            let floor = cells.skip(1).take(3).take_while(|&cell| !board.is_rock(cell));
            floor
                .map(|cell| (cell, pads.iter().position(|&pad| pad == cell).map(|pad| pad + 2)))
                .collect()
        };
        let lines = Cell::all().map(|from| Direction::ALL.map(|way| line(from, way))).collect();
        Self { board: *board, pads, arrangements, swapped, lines }
    }

    /// Every state in which the players don't touch.
    pub fn all(&self) -> Vec<State> {
        let floor: Vec<Cell> = Cell::all().filter(|&cell| !self.board.is_rock(cell)).collect();
        let mut states = Vec::new();
        for arrangement in 0..self.arrangements.len() {
            for &mover in &floor {
                let apart = floor.iter().filter(|other| other.distance(mover) > 1);
                states.extend(apart.map(|&other| State { arrangement, mover, other }));
            }
        }
        states
    }

    pub fn locate(&self, board: &Board, mover: Player) -> State {
        // Whatever order the drowned weapons are in, they are out of the game.
        let held = [mover, mover.other()].map(|player| Some(board.weapon_of(player)));
        let seen: Vec<_> =
            held.into_iter().chain(self.pads.iter().map(|&pad| board.weapon_on(pad))).collect();
        let fits = |weapons: &Vec<Weapon>| {
            weapons.iter().zip(&seen).all(|(&weapon, seen)| seen.is_none_or(|seen| seen == weapon))
        };
        let arrangement = self.arrangements.iter().position(fits).unwrap();
        State { arrangement, mover: board.cell_of(mover), other: board.cell_of(mover.other()) }
    }

    pub fn each_move(
        &self,
        state: State,
        is_water: impl Fn(Cell) -> bool,
        mut visit: impl FnMut(After),
    ) {
        for line in &self.lines[number(state.mover)] {
            let mut arrangement = state.arrangement;
            for &(cell, slot) in line {
                match (is_water(cell), cell.touches(state.other)) {
                    (true, true) => break,
                    (true, false) => continue,
                    (false, _) => {}
                }
                arrangement = slot.map_or(arrangement, |slot| self.swapped[arrangement][slot]);
                if cell.touches(state.other) {
                    let weapons = &self.arrangements[arrangement];
                    visit(After::Fight(weapons[0], weapons[1]));
                    break;
                }
                let arrangement = self.swapped[arrangement][1];
                visit(After::Play(State { arrangement, mover: state.other, other: cell }));
            }
        }
    }

    /// By [`State::index`]: +n where the mover forces a won fight on ply n, −n where the other does.
    pub fn solve_classic(&self) -> Vec<i16> {
        let hits = |weapon: Weapon| 100_u8.div_ceil(weapon.damage());
        let mut plies = vec![0_i16; self.arrangements.len() * 100 * 100];
        let mut undecided = self.all();
        for ply in 1.. {
            let before = undecided.len();
            undecided.retain(|&state| {
                let (mut can_win, mut must_lose) = (false, true);
                self.each_move(
                    state,
                    |_| false,
                    |after| {
                        let result = match after {
                            After::Fight(mine, theirs) if hits(mine) <= hits(theirs) => 1,
                            After::Fight(..) => -1,
                            After::Play(next) if plies[next.index()].abs() < ply => {
                                -plies[next.index()]
                            }
                            After::Play(_) => 0,
                        };
                        can_win |= result > 0;
                        must_lose &= result < 0;
                    },
                );
                if can_win || must_lose {
                    plies[state.index()] = if can_win { ply } else { -ply };
                }
                !can_win && !must_lose
            });
            if undecided.len() == before {
                break;
            }
        }
        plies
    }

    /// Hands `visit` each ply from 19 down to 0, with the mover's chances by [`State::index`].
    pub fn solve_duel(&self, fights: &fight::Table, mut visit: impl FnMut(usize, &[f64])) {
        let fresh = |weapon: Weapon| Fighter::fresh(weapon.damage(), 100);
        let odds = Weapon::ALL.map(|a| Weapon::ALL.map(|b| fights.chance((fresh(a), fresh(b)))));
        let striking = |mine: Weapon, theirs: Weapon| odds[mine as usize][theirs as usize];
        let states = self.all();
        let mut later = vec![0.0; self.arrangements.len() * 100 * 100];
        for state in &states {
            // At the bell the first player would be next, so a tie goes to the other.
            let (mine, theirs) =
                (self.arrangements[state.arrangement][0], self.arrangements[state.arrangement][1]);
            later[state.index()] =
                if mine < theirs { striking(mine, theirs) } else { 1.0 - striking(theirs, mine) };
        }
        let mut now = later.clone();
        for ply in (0..20).rev() {
            for &state in &states {
                let mut best: f64 = 0.0;
                self.each_move(
                    state,
                    |_| false,
                    |after| {
                        best = best.max(match after {
                            After::Fight(mine, theirs) => striking(mine, theirs),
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
}

fn weapons(board: &Board, mover: Player, pads: &[Cell]) -> Vec<Weapon> {
    let lying = pads.iter().filter_map(|&pad| board.weapon_on(pad));
    [board.weapon_of(mover), board.weapon_of(mover.other())].into_iter().chain(lying).collect()
}
