//! One bit for each pair of cells.

use crate::arena::grid::{CELLS, CellSet};

/// For each cell of one player, a set of cells of the other.
pub(super) type Plane = [CellSet; CELLS];

pub(super) const EMPTY_PLANE: Plane = [CellSet::EMPTY; CELLS];

/// Swaps the two players' roles: bit `b` of row `a` becomes bit `a` of row `b`.
pub(super) fn transpose(plane: &Plane, transposed: &mut Plane) {
    // Pad to 128×128 and swap the two off-diagonal 64×64 blocks while loading.
    let mut blocks = [[0_u64; 4]; 64];
    let mut row = 0;
    while row < 64 {
        let [top_left, top_right] = plane[row].0;
        let [bottom_left, bottom_right] = if row + 64 < CELLS { plane[row + 64].0 } else { [0, 0] };
        blocks[row] = [top_left, bottom_left, top_right, bottom_right];
        row += 1;
    }
    // Then transpose all four side by side, by swapping ever smaller off-diagonal squares.
    let (mut width, mut mask) = (32, u64::MAX >> 32);
    while width > 0 {
        let mut upper = 0;
        while upper < 64 {
            let lower = (upper | width) % 64;
            let (a, b) = (blocks[upper], blocks[lower]);
            let swapped = [
                (a[0] >> width ^ b[0]) & mask,
                (a[1] >> width ^ b[1]) & mask,
                (a[2] >> width ^ b[2]) & mask,
                (a[3] >> width ^ b[3]) & mask,
            ];
            let [p, q, r, s] = swapped;
            blocks[upper] =
                [a[0] ^ p << width, a[1] ^ q << width, a[2] ^ r << width, a[3] ^ s << width];
            blocks[lower] = [b[0] ^ p, b[1] ^ q, b[2] ^ r, b[3] ^ s];
            upper = (lower + 1) & !width;
        }
        width /= 2;
        mask ^= mask << width;
    }
    let mut row = 0;
    while row < 64 {
        let [top_left, top_right, bottom_left, bottom_right] = blocks[row];
        transposed[row] = CellSet([top_left, top_right]);
        if row + 64 < CELLS {
            transposed[row + 64] = CellSet([bottom_left, bottom_right]);
        }
        row += 1;
    }
}
