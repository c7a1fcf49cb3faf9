//! Two players, their game and their head start.

use face_a_face::{ByPlayer, GameKind, Name, Player};

use super::{Phrase, Words, joined};
use crate::controller::{Offer, Table};
use crate::scorebook::cup::Cups;
use crate::scorebook::{PastGame, SavedGame, Sides, Who, scores};

impl Words {
    /// "Ann and Bob".
    pub fn pair(&self, sides: &Sides) -> String {
        let [one, two] = Player::BOTH.map(|seat| self.who(&sides[seat], seat));
        self.fill(Phrase::Pair, &[&one, &two])
    }

    /// "Ann beat Bob".
    pub fn result(&self, past: &PastGame) -> String {
        let first = past.winner().unwrap_or(Player::One);
        let [one, other] =
            [first, first.other()].map(|seat| self.who_exactly(&past.played.sides[seat], seat));
        self.fill(past.winner().map_or(Phrase::Drew, |_| Phrase::Beat), &[&one, &other])
    }

    pub fn deletion(&self, past: &PastGame, cups: &Cups) -> String {
        let cup = past.played.cup.and_then(|id| cups.get(id));
        let effect = cup.and_then(|cup| match cup.champion() {
            Some(_) => Some(Phrase::DeleteAfterCup),
            None => cup.is_under_way().then_some(Phrase::DeleteInCup),
        });
        let warning = self.fill(Phrase::DeleteWarning, &[&self.result(past)]);
        joined(&[Some(warning), effect.map(|phrase| self.say(phrase))], " ")
    }

    /// "Pig, Ann: 12 · Bob: 30".
    pub fn game_so_far(&self, saved: &SavedGame) -> String {
        let score = self.score(Phrase::ScoreLine, &saved.sides, scores(saved.game.position()));
        joined(&[Some(self.say(Phrase::of_game(saved.game.kind()))), Some(score)], ", ")
    }

    /// The name that seats them on this device, even if they are a guest.
    pub fn name_in_link(&self, who: &Who) -> Name {
        match self.own_name(who) {
            name if name.is_blank() && who.level().is_none() => {
                Name::shortened(&self.who_briefly(who))
            }
            name => name,
        }
    }

    pub fn head_start(&self, kind: GameKind, sides: &Sides, leads: ByPlayer<u8>) -> String {
        let phrase = match kind {
            GameKind::Dice => Phrase::LeadInPoints,
            GameKind::Arena => Phrase::LeadInHealth,
        };
        let lead = |seat| {
            (leads[seat] > 0)
                .then(|| self.fill(phrase, &[&self.who(&sides[seat], seat), &leads[seat]]))
        };
        Some(joined(&Player::BOTH.map(lead), " · "))
            .filter(|said| !said.is_empty())
            .unwrap_or_else(|| self.say(Phrase::EvenStart))
    }

    pub fn offer(&self, offer: Offer) -> String {
        match offer {
            Offer::Less(seat, leads) if leads[seat] == 0 => self.say(Phrase::RematchEven),
            Offer::Less(seat, leads) => {
                self.fill(Phrase::RematchWithLess, &[self.name(seat), &leads[seat]])
            }
            Offer::More(seat, leads) => {
                self.fill(Phrase::RematchWithMore, &[self.name(seat), &leads[seat]])
            }
            Offer::Easier(level) | Offer::Harder(level) => {
                self.fill(Phrase::RematchAgainst, &[&self.say(Phrase::of_rival(level))])
            }
        }
    }

    /// Said before the first step here, while it can still be put right, and again at the end.
    pub(super) fn counts_for_nobody(&self, table: &Table) -> Option<String> {
        table.game_id().filter(|_| Who::visitor_among(&table.sides))?;
        match table.outcome() {
            Some(_) => {
                Some(joined(&[self.ending(table), Some(self.say(Phrase::CountedForNobody))], " "))
            }
            None => table.can_change_seats().then(|| self.say(Phrase::CountsForNobody)),
        }
    }
}
