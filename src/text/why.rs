//! Why one choice is better than another. Both players are named, so anyone may be the reader.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{Cell, Engagement, Position, Weapon};
use face_a_face::why::{SOON, Upshot, Why};
use face_a_face::{Face, Player, Prospect, Reason};

use super::{Phrase, Words};

impl Words {
    /// What is wrong with a move. It doesn't name the better one, so it suits a second try.
    pub fn miss(&self, why: &Why) -> String {
        let lead = if is_late(why) { Phrase::LeadInTheEnd } else { Phrase::LeadAfter };
        self.upshot(&self.fill(lead, &[&first_cell(why)]), why)
    }

    /// Likewise, naming it.
    pub(super) fn miss_of(&self, better: Cell, why: &Why) -> String {
        let lead = if is_late(why) { Phrase::LeadBetterInTheEnd } else { Phrase::LeadBetter };
        self.upshot(&self.fill(lead, &[&first_cell(why), &better]), why)
    }

    /// What comes of a move that has just been named.
    pub(super) fn sequel(&self, why: &Why) -> String {
        self.upshot(&self.say(Phrase::LeadThen), why)
    }

    /// In Classic: whether a miss only lets the win go, or loses.
    pub fn setback(&self, why: &Why) -> Option<String> {
        match why.line.prospect {
            Prospect::Forced(Verdict::Open) => Some(self.say(Phrase::SetbackWinLetGo)),
            Prospect::Forced(Verdict::Loss(_)) => {
                Some(self.about(Phrase::CanForceWin, why.line.start.turn().other()))
            }
            Prospect::Forced(Verdict::Win(_)) | Prospect::Chance(_) => None,
        }
    }

    fn upshot(&self, lead: &str, why: &Why) -> String {
        let end = why.line.end();
        match why.upshot {
            Upshot::Takes { player, weapon, left } => {
                let held = [player, player.other()].map(|it| end.board().weapon_of(it));
                let (phrase, other, damage) = match end.variant().upset() {
                    Some((winner, loser)) if held == [winner, loser] => {
                        (Phrase::UpshotTakesUpsetter, loser, end.damage(player))
                    }
                    Some((winner, loser)) if held == [loser, winner] => {
                        (Phrase::UpshotTakesUpset, winner, end.damage(player.other()))
                    }
                    _ if weapon < left => (Phrase::UpshotTrades, left, 0),
                    _ => (Phrase::UpshotTakes, left, 0),
                };
                let [weapon, other] = [weapon, other].map(|it| self.the(it));
                self.fill(phrase, &[&lead, self.name(player), &weapon, &other, &damage])
            }
            Upshot::Sinks { weapon, .. } => {
                self.fill(Phrase::UpshotSinks, &[&lead, &self.the(weapon)])
            }
            Upshot::Strikes { player, engagement } => {
                let is_outgunned = end.damage(player) < end.damage(player.other());
                let phrase = match engagement {
                    Engagement::Bell => Phrase::UpshotBell,
                    Engagement::Contact if why.favours == player && is_outgunned => {
                        Phrase::UpshotStrikesAnyway
                    }
                    Engagement::Contact if why.favours == player => Phrase::UpshotStrikes,
                    Engagement::Contact if is_outgunned => Phrase::UpshotStrikesOutgunned,
                    Engagement::Contact => Phrase::UpshotOnlyStrikes,
                };
                self.fill(phrase, &[&lead, self.name(player), &self.terms(&end, player)])
            }
            Upshot::Stranded { player } => {
                self.fill(Phrase::UpshotStranded, &[&lead, self.name(player)])
            }
            Upshot::Holds { player } => self.fill(
                Phrase::UpshotHolds,
                &[&lead, self.name(player), &end.board().cell_of(player)],
            ),
        }
    }

    /// "with the axe (22) against the spear (14)".
    fn terms(&self, fight: &Position, striker: Player) -> String {
        let [(weapon, damage), (against, theirs)] = [striker, striker.other()]
            .map(|player| (self.the(fight.board().weapon_of(player)), fight.damage(player)));
        let phrase = if weapon == against { Phrase::ArmsEqual } else { Phrase::ArmsAgainst };
        self.fill(phrase, &[&weapon, &damage, &against, &theirs])
    }

    fn the(&self, weapon: Weapon) -> String {
        self.say(Phrase::of_the_weapon(weapon))
    }

    /// A clause, to follow the choice that it speaks for.
    pub fn reason(&self, reason: Reason, mover: Player) -> String {
        let (phrase, number) = match reason {
            Reason::NothingAtStake => (Phrase::WhyNothingAtStake, 0),
            Reason::SmallStake { stake } => (Phrase::WhySmallStake, stake),
            Reason::EvenStake { stake } => (Phrase::WhyEvenStake, stake),
            Reason::RivalNeedsOnly { points } => (Phrase::WhyRivalNeedsOnly, points),
            Reason::GoalIsNear { points } => (Phrase::WhyGoalIsNear, points),
            Reason::StillBehind { points } => (Phrase::WhyStillBehind, points),
            Reason::HoldingWins => (Phrase::WhyHoldingWins, 0),
            Reason::LargeStake { stake } => (Phrase::WhyLargeStake, stake),
            Reason::BanksALead { points } => (Phrase::WhyBanksALead, points),
            Reason::CanFinish { faces } if usize::from(faces) == Face::ALL.len() => {
                (Phrase::WhyFinishes, 0)
            }
            Reason::CanFinish { faces } => (Phrase::WhyCanFinish, faces.into()),
            Reason::GuardIsUseless => (Phrase::WhyGuardIsUseless, 0),
            Reason::GuardSaves => (Phrase::WhyGuardSaves, 0),
            Reason::ReadiesRiposte => (Phrase::WhyReadiesRiposte, 0),
        };
        self.fill(phrase, &[&number, self.name(mover.other())])
    }
}

fn first_cell(why: &Why) -> Cell {
    why.line.walks[0].destination()
}

fn is_late(why: &Why) -> bool {
    why.line.walks.len() > SOON
}
