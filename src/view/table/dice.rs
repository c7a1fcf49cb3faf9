//! Pig's tray: two piggy banks, the die, and a coin for each point at stake.

use face_a_face::{ByPlayer, Event, Player};

use super::{DieView, has_result};
use crate::scorebook::Tip;
use crate::view::Screen;

const COINS_A_STACK: u32 = 5;
const STACKS: u32 = 7;
/// Past this the pile no longer grows.
const MOST_COINS: u32 = 2 * STACKS * COINS_A_STACK;

#[derive(Clone, Debug, PartialEq)]
pub struct DiceView {
    pub die: DieView,
    pub banks: ByPlayer<BankView>,
    /// Whose coins are on the table, or have just left it.
    pub owner: Player,
    pub coins: Vec<Coin>,
    pub fate: Fate,
    /// The points that were just banked or lost, with their sign.
    pub change: String,
    /// A first game points at the die.
    pub points_at_die: bool,
    /// The winner's card has taken the die's place.
    pub is_over: bool,
}

/// Both are shares of the target, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BankView {
    pub banked: f64,
    /// What holding now would make it.
    pub with_stake: f64,
}

/// What became of the round's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    AtStake,
    Banked,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coin {
    /// Each turn has coins of its own.
    pub owner: Player,
    /// Stacks spread from the middle one, which is 0.
    pub stack: i32,
    pub level: u32,
}

impl DiceView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let dice = table.position().dice()?;
        let (owner, fate, points) =
            match table.shown_entries().last().map(|it| (it.player, it.event)) {
                Some((player, Event::Held { banked, .. })) => (player, Fate::Banked, banked),
                Some((player, Event::Busted { lost })) => (player, Fate::Lost, lost),
                _ => (table.turn(), Fate::AtStake, dice.round(table.turn())),
            };
        let share = |points: u32| (f64::from(points) / f64::from(dice.target().points())).min(1.0);
        Some(Self {
            die: DieView::of(screen, table),
            banks: ByPlayer::from_fn(|player| BankView {
                banked: share(dice.global(player)),
                with_stake: share(dice.global(player) + dice.round(player)),
            }),
            owner,
            coins: (0..points.min(MOST_COINS)).map(|place| Coin::at(place, owner)).collect(),
            fate,
            change: fate.change(points),
            points_at_die: screen.app.tip() == Some(Tip::Roll),
            is_over: has_result(table),
        })
    }
}

impl Fate {
    pub const fn code(self) -> &'static str {
        match self {
            Self::AtStake => "at-stake",
            Self::Banked => "banked",
            Self::Lost => "lost",
        }
    }

    pub(super) fn change(self, points: u32) -> String {
        match (self, points) {
            (Self::AtStake, _) | (_, 0) => String::new(),
            (Self::Banked, _) => format!("+{points}"),
            (Self::Lost, _) => format!("−{points}"),
        }
    }
}

impl Coin {
    /// Once every stack is full, each grows as high again.
    fn at(place: u32, owner: Player) -> Self {
        let (pile, level) = (place / COINS_A_STACK, place % COINS_A_STACK);
        let nth = (pile % STACKS) as i32;
        let stack = if nth % 2 == 0 { -nth / 2 } else { (nth + 1) / 2 };
        Self { owner, stack, level: level + pile / STACKS * COINS_A_STACK }
    }
}
