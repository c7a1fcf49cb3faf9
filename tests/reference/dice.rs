//! Value iteration over the whole table.

pub struct Table {
    target: usize,
    chances: Vec<f64>,
}

impl Table {
    pub fn solve(target: usize) -> Self {
        let mut table = Self { target, chances: vec![0.0; target.pow(3)] };
        loop {
            let mut change: f64 = 0.0;
            for mine in (0..target).rev() {
                for theirs in (0..target).rev() {
                    for round in (0..target - mine).rev() {
                        let mut best = table.rolling(mine, theirs, round);
                        if round > 0 {
                            best = best.max(table.holding(mine, theirs, round));
                        }
                        let slot = &mut table.chances[(mine * target + theirs) * target + round];
                        change = change.max((best - *slot).abs());
                        *slot = best;
                    }
                }
            }
            if change < 1e-10 {
                return table;
            }
        }
    }

    fn chance(&self, mine: usize, theirs: usize, round: usize) -> f64 {
        if mine + round >= self.target {
            return 1.0;
        }
        self.chances[(mine * self.target + theirs) * self.target + round]
    }

    pub fn rolling(&self, mine: usize, theirs: usize, round: usize) -> f64 {
        let scoring: f64 = (2..=6).map(|pips| self.chance(mine, theirs, round + pips)).sum();
        (1.0 - self.chance(theirs, mine, 0) + scoring) / 6.0
    }

    pub fn holding(&self, mine: usize, theirs: usize, round: usize) -> f64 {
        1.0 - self.chance(theirs, mine + round, 0)
    }
}
