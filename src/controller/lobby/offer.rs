//! Evening out a one-sided run, a step at a time. It is only ever an offer.

use face_a_face::{ByPlayer, Level, Mode, Options, Player};

use super::HeadStart;
use crate::controller::Table;
use crate::scorebook::{Sides, Totals, Who};

/// Wins in a row after which the match looks uneven.
const TELLING_RUN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// That player's head start grows, to these leads.
    More(Player, ByPlayer<u8>),
    /// Likewise, it shrinks.
    Less(Player, ByPlayer<u8>),
    Easier(Level),
    Harder(Level),
}

impl Offer {
    pub(in crate::controller) fn after(table: &Table, records: &Totals) -> Option<Self> {
        let (options, winner) = (table.game.options(), table.outcome()?.winner()?);
        let (loser, mode) = (winner.other(), options.mode);
        if records.form(mode.kind(), &table.sides, winner).run < TELLING_RUN {
            return None;
        }
        let before = options.head_start;
        let after = HeadStart::new(mode, before).toward(loser).leads_under(mode);
        if before[winner] > before[loser] {
            let mut less = ByPlayer::default();
            less[winner] = after[winner];
            Some(Self::Less(winner, less))
        } else if let Some(level) = table.sides[loser].level() {
            level.stronger(mode.kind()).map(Self::Harder)
        } else if after[loser] > before[loser] - before[winner] {
            Some(Self::More(loser, after))
        } else {
            table.sides[winner].level()?.weaker(mode.kind()).map(Self::Easier)
        }
    }

    pub(super) fn apply(self, options: &mut Options, sides: &mut Sides) {
        match (self, &mut options.seating.computer) {
            (Self::More(_, leads) | Self::Less(_, leads), _) => options.head_start = leads,
            (Self::Easier(level) | Self::Harder(level), Some(computer)) => {
                computer.level = level;
                options.mode = level.own_variant().map_or(options.mode, Mode::Arena);
                sides[computer.seat] = Who::Computer(level);
            }
            (Self::Easier(_) | Self::Harder(_), None) => {}
        }
    }
}
