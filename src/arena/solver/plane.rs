//! One bit for each pair of cells.

use crate::arena::grid::{CELLS, CellSet};

/// For each cell of one player, a set of cells of the other.
pub(super) type Plane = [CellSet; CELLS];

pub(super) const EMPTY_PLANE: Plane = [CellSet::EMPTY; CELLS];

/// A plane padded to 128×128 bits: four 64×64 blocks, with their rows interleaved.
type Blocks = [u64; 256];

/// Swaps the two players' roles: bit `b` of row `a` becomes bit `a` of row `b`.
#[inline(never)]
pub(super) fn transpose(plane: &Plane, transposed: &mut Plane) {
    // The two off-diagonal blocks change places on the way in. Then each is transposed in itself.
    let mut blocks: Blocks = [0; 256];
    let mut row = 0;
    while row < CELLS {
        let at = row % 64 * 4 + row / 64;
        (blocks[at], blocks[at + 2]) = (plane[row].0[0], plane[row].0[1]);
        row += 1;
    }
    swap_squares::<16>(&mut blocks, 0x0000_0000_ffff_ffff, 0x0000_ffff_0000_ffff);
    swap_squares::<4>(&mut blocks, 0x00ff_00ff_00ff_00ff, 0x0f0f_0f0f_0f0f_0f0f);
    swap_squares::<1>(&mut blocks, 0x3333_3333_3333_3333, 0x5555_5555_5555_5555);
    let mut row = 0;
    while row < CELLS {
        let at = row % 64 * 4 + row / 64 * 2;
        transposed[row] = CellSet([blocks[at], blocks[at + 1]]);
        row += 1;
    }
}

/// Swaps the off-diagonal squares that are `2 × WIDTH` bits wide, then those that are `WIDTH` wide.
/// Each mask selects the low halves for its width.
#[inline(always)]
fn swap_squares<const WIDTH: usize>(blocks: &mut Blocks, wide_mask: u64, narrow_mask: u64) {
    #[inline(always)]
    const fn exchange(upper: u64, lower: u64, width: usize, mask: u64) -> (u64, u64) {
        let difference = ((upper >> width) ^ lower) & mask;
        (upper ^ (difference << width), lower ^ difference)
    }
    let gap = 4 * WIDTH;
    let mut group = 0;
    while group < blocks.len() {
        let mut at = group;
        while at < group + gap {
            let (a, c) = exchange(blocks[at], blocks[at + 2 * gap], 2 * WIDTH, wide_mask);
            let (b, d) = exchange(blocks[at + gap], blocks[at + 3 * gap], 2 * WIDTH, wide_mask);
            (blocks[at], blocks[at + gap]) = exchange(a, b, WIDTH, narrow_mask);
            (blocks[at + 2 * gap], blocks[at + 3 * gap]) = exchange(c, d, WIDTH, narrow_mask);
            at += 1;
        }
        group += 4 * gap;
    }
}
