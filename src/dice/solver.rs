//! The exact winning chance of every dice position.
//!
//! A position depends only on the points that each player still needs. Banking lowers them, so
//! the pairs are solved from the smallest up. The one circle is a rolled 1, which ties
//! (mine, theirs) to (theirs, mine). Under a fixed policy each of the two chances is linear in the
//! other, so the pair is solved as two equations, again whenever the answer changes the policy.

use super::Target;
use crate::work::pause;

/// Holds only the chances at the start of a turn. The rest take one pass over a turn to recover.
pub struct Solution {
    size: usize,
    turn_start: Box<[f64]>,
}

/// The chance of a player who rolls now and then plays best.
struct Rolling {
    chance: f64,
    /// How `chance` grows with the chance that is left after a rolled 1.
    slope: f64,
    /// The closest call between rolling and holding later in the turn.
    margin: f64,
}

impl Solution {
    pub async fn solve(target: Target) -> Self {
        let size = target.points() as usize + 1;
        let mut solution = Self { size, turn_start: vec![0.0; size * size].into() };
        for mine in 1..size {
            for theirs in 1..=mine {
                solution.solve_pair(mine, theirs);
            }
            pause().await;
        }
        solution
    }

    /// A solution serves its own target and every lower one.
    pub(crate) const fn covers(&self, target: Target) -> bool {
        (target.points() as usize) < self.size
    }

    /// The chance of the player to move if they roll. Each player needs at least one more point,
    /// and at most the target.
    pub fn chance_rolling(&self, i_need: u32, they_need: u32, round: u32) -> f64 {
        let (mine, theirs) = (i_need as usize, they_need as usize);
        self.rolling(mine, theirs, round as usize, 1.0 - self.start(theirs, mine)).chance
    }

    /// Likewise, if they hold.
    pub fn chance_holding(&self, i_need: u32, they_need: u32, round: u32) -> f64 {
        match i_need.saturating_sub(round) {
            0 => 1.0,
            left => 1.0 - self.start(they_need as usize, left as usize),
        }
    }

    #[inline(always)]
    fn start(&self, mine: usize, theirs: usize) -> f64 {
        self.turn_start[mine * self.size + theirs]
    }

    /// The neighbours' trend is so good a guess that most pairs take a single pass.
    fn guess(&self, mine: usize, theirs: usize) -> f64 {
        if mine == 1 || theirs == 1 {
            return 0.5;
        }
        self.start(mine - 1, theirs) + self.start(mine, theirs - 1)
            - self.start(mine - 1, theirs - 1)
    }

    fn solve_pair(&mut self, mine: usize, theirs: usize) {
        const NEGLIGIBLE: f64 = 1e-13;
        let mut their_chance = self.guess(theirs, mine);
        let mut my_chance = if mine == theirs { their_chance } else { self.guess(mine, theirs) };
        loop {
            let me = self.rolling(mine, theirs, 0, 1.0 - their_chance);
            let them = self.rolling(theirs, mine, 0, 1.0 - my_chance);
            let (my_error, their_error) = (me.chance - my_chance, them.chance - their_chance);
            let my_shift = (my_error - me.slope * their_error) / (1.0 - me.slope * them.slope);
            let their_shift = their_error - them.slope * my_shift;
            my_chance += my_shift;
            their_chance += their_shift;
            // Slopes are below 1, so a shift within the margin can't have changed any decision.
            if their_shift.abs() <= me.margin + NEGLIGIBLE
                && my_shift.abs() <= them.margin + NEGLIGIBLE
            {
                break;
            }
        }
        self.turn_start[mine * self.size + theirs] = my_chance;
        self.turn_start[theirs * self.size + mine] = their_chance;
    }

    /// Works back from the round score that wins to `round`.
    fn rolling(&self, mine: usize, theirs: usize, round: usize, after_bust: f64) -> Rolling {
        const SIXTH: f64 = 1.0 / 6.0;
        let their_chances = &self.turn_start[theirs * self.size..][..mine];
        // The chances and slopes 1 to 6 points further on. Tuples stay in registers in wasm, arrays don't.
        let (mut c, mut s) = ((1.0, 1.0, 1.0, 1.0, 1.0, 1.0), (0.0, 0.0, 0.0, 0.0, 0.0, 0.0));
        let mut margin = 1.0;
        let mut left = 1;
        loop {
            // The newest term is added last, so the processor can start on the others early.
            let mut chance = (after_bust + c.5 + c.4 + c.3 + c.2 + c.1) * SIXTH;
            let mut slope = (1.0 + s.5 + s.4 + s.3 + s.2 + s.1) * SIXTH;
            if left + round >= mine {
                return Rolling { chance, slope, margin };
            }
            let holding = 1.0 - their_chances[left];
            let gap = (holding - chance).abs();
            if gap < margin {
                margin = gap;
            }
            if holding > chance {
                (chance, slope) = (holding, 0.0);
            }
            c = (chance, c.0, c.1, c.2, c.3, c.4);
            s = (slope, s.0, s.1, s.2, s.3, s.4);
            left += 1;
        }
    }
}
