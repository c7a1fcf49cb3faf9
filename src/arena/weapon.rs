/// Ordered by damage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weapon {
    #[default]
    Dagger,
    Spear,
    Sword,
    Axe,
    Hammer,
}

impl Weapon {
    pub const ALL: [Self; 5] = [Self::Dagger, Self::Spear, Self::Sword, Self::Axe, Self::Hammer];

    /// The kinds that lie on a new map, lettered a to d in its notation.
    pub(crate) const ON_MAP: [Self; 4] = [Self::Spear, Self::Sword, Self::Axe, Self::Hammer];

    /// Always even, so a guard halves it exactly.
    pub const fn damage(self) -> u8 {
        match self {
            Self::Dagger => 10,
            Self::Spear => 14,
            Self::Sword => 18,
            Self::Axe => 22,
            Self::Hammer => 26,
        }
    }
}
