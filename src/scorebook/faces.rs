//! The die's record.

use serde::{Deserialize, Serialize};

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(pub [u32; 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    TooFewRolls,
    NormalLuck,
    /// A fair die strays this far less than once in a hundred.
    Unusual,
}

impl Faces {
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// By Pearson's chi-squared test, which needs about five rolls a face.
    pub fn fairness(self) -> Fairness {
        /// The 99th percentile, with five degrees of freedom.
        const LIMIT: f64 = 15.086;
        let expected = f64::from(self.total()) / 6.0;
        let strays = self.0.map(|count| (f64::from(count) - expected).powi(2) / expected);
        match strays.iter().sum::<f64>() {
            _ if expected < 5.0 => Fairness::TooFewRolls,
            ..LIMIT => Fairness::NormalLuck,
            _ => Fairness::Unusual,
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|face| self.0[face] + other.0[face]);
    }
}
