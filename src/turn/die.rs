//! The six-sided die.

use rand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then_some(Self(pips))
    }

    pub const fn pips(self) -> u8 {
        self.0
    }

    pub fn random(rng: &mut dyn Rng) -> Self {
        // 256 is no multiple of 6: bytes from 252 up would favour the low faces.
        loop {
            let byte = rng.next_u32().to_le_bytes()[0];
            if byte < 252 {
                return Self(byte % 6 + 1);
            }
        }
    }
}
