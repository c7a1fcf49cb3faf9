//! Why one choice was better than another. Both players are named, so anyone may be the reader.

use std::fmt::Display;

use face_a_face::arena::{Engagement, Weapon};
use face_a_face::why::{Arrow, Consequence, Contrast, Setback, Why};
use face_a_face::{Action, Face};

use super::{Phrase, Words, joined};

impl Words {
    /// What is wrong with the choice. It doesn't name the better move, so it suits a second try.
    pub fn fault(&self, why: &Why) -> Option<String> {
        self.contrast(why).map(|[fault, _]| fault)
    }

    /// Likewise, and then what the better choice does.
    pub fn fault_and_remedy(&self, why: &Why) -> Option<String> {
        self.contrast(why).map(|both| both.join(" "))
    }

    /// In Classic: whether the move only lets the win go, or loses.
    pub fn setback(&self, why: &Why) -> Option<String> {
        Some(match why.setback? {
            Setback::WinLetGo => self.about(Phrase::SetbackWinLetGo, why.player),
            Setback::LosesByForce { moves: 0 } => self.about(Phrase::SetbackLostFight, why.player),
            Setback::LosesByForce { moves } => {
                self.fill(Phrase::SetbackLosesByForce, &[self.name(why.player.other()), &moves])
            }
            _ => return None,
        })
    }

    fn arrow(&self, arrow: Arrow) -> String {
        self.fill(Phrase::LineMove, &[self.name(arrow.player), &arrow.to])
    }

    fn consequence(&self, consequence: Consequence) -> Option<String> {
        Some(match consequence {
            Consequence::Swap { player, taken, left, .. } => {
                self.fill(Phrase::LineSwap, &[self.name(player), &self.the(left), &self.the(taken)])
            }
            Consequence::Sinks { weapon, .. } => self.fill(Phrase::LineSinks, &[&self.the(weapon)]),
            Consequence::Fight { engagement, opener, damage } => {
                let phrase = match engagement {
                    Engagement::Contact => Phrase::LineContact,
                    Engagement::Bell => Phrase::LineBell,
                };
                self.fill(phrase, &[self.name(opener), &damage[opener], &damage[opener.other()]])
            }
            Consequence::Stranded { player, .. } => self.about(Phrase::LineStranded, player),
            _ => return None,
        })
    }

    /// The arrows and their marks in words: the moves, then all that comes of them.
    pub fn line(&self, why: &Why) -> String {
        let moves = why.line.iter().map(|&arrow| Some(self.arrow(arrow)));
        let consequences = why.leads_to.iter().map(|&consequence| self.consequence(consequence));
        joined(&moves.chain(consequences).collect::<Vec<_>>(), " ")
    }

    fn the(&self, weapon: Weapon) -> String {
        self.say(Phrase::of_the_weapon(weapon))
    }

    /// The fault, and its remedy.
    fn contrast(&self, why: &Why) -> Option<[String; 2]> {
        use {Contrast as C, Phrase as P};
        let cell =
            if let Action::Move(cell) = why.better { cell.to_string() } else { String::new() };
        let always: [&dyn Display; 3] =
            [self.name(why.player), self.name(why.player.other()), &cell];
        let say = |fault, remedy, values: &[&dyn Display]| {
            Some([fault, remedy].map(|phrase| self.fill(phrase, &[&always[..], values].concat())))
        };
        match why.reason? {
            C::MissesStranding => say(P::FaultMissesStranding, P::RemedyStrands, &[]),
            C::CanBeStranded { by } => say(P::FaultStranded, P::RemedyAvoids, &[&by]),
            C::HammerMeetsDagger => say(P::FaultHammer, P::RemedyAvoids, &[]),
            C::Drops { weapon } => say(P::FaultDrops, P::RemedyKeeps, &[&self.the(weapon)]),
            C::Leaves { weapon } => say(P::FaultLeaves, P::RemedyTakes, &[&self.the(weapon)]),
            C::StartsFight { you_open, yours, theirs } => {
                let fault = match (you_open, yours < theirs) {
                    (false, _) => P::FaultRivalOpens,
                    (true, true) => P::FaultOpensOutgunned,
                    (true, false) => P::FaultOpensFight,
                };
                say(fault, P::RemedyOtherwise, &[&yours, &theirs])
            }
            C::Exposed { from, yours, theirs } => {
                say(P::FaultExposed, P::RemedyAvoids, &[&from, &yours, &theirs])
            }
            C::MissesFirstBlow { yours, theirs } => {
                say(P::FaultMissesFirstBlow, P::RemedyStrikes, &[&yours, &theirs])
            }
            C::RivalTakes { weapon, to } => {
                say(P::FaultRivalTakes, P::RemedyAvoids, &[&self.the(weapon), &to])
            }
            C::Cornered { by } => say(P::FaultCornered, P::RemedyAvoids, &[&by]),
            C::RivalIsNearer { weapon } => {
                say(P::FaultRivalIsNearer, P::RemedyAvoids, &[&self.the(weapon)])
            }
            C::LosesRace { weapon } => {
                say(P::FaultLosesRace, P::RemedyWinsRace, &[&self.the(weapon)])
            }
            C::TooFar { weapon, moves } => {
                say(P::FaultTooFar, P::RemedyNearer, &[&self.the(weapon), &moves])
            }
            C::WaterComes => say(P::FaultWater, P::RemedyAvoids, &[]),
            C::LeavesRoom { safe, instead } => {
                let remedy = if instead == 0 { P::RemedyNoRoom } else { P::RemedyLessRoom };
                say(P::FaultLeavesRoom, remedy, &[&safe, &instead])
            }
            C::LosesRoom { safe, instead } => {
                say(P::FaultLosesRoom, P::RemedyMoreRoom, &[&safe, &instead])
            }
            C::MissesFinish { faces } => {
                let is_sure = usize::from(faces) == Face::ALL.len();
                let remedy = if is_sure { P::RemedyFinishes } else { P::RemedyMayFinish };
                say(P::FaultMissesFinish, remedy, &[&faces])
            }
            C::Unguarded => say(P::FaultUnguarded, P::RemedyGuards, &[]),
            C::MissesWin => say(P::FaultMissesWin, P::RemedyHolds, &[]),
            C::Risks { stake } => say(P::FaultRisks, P::RemedyHolds, &[&stake]),
            C::HandsOver { points } => say(P::FaultHandsOver, P::RemedyRolls, &[&points]),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use face_a_face::puzzle::{self, TidePuzzle};
    use face_a_face::work::finish;
    use face_a_face::{Advisor, ByPlayer, Language, Name};

    use super::*;
    use crate::controller::tests::Tab;
    use crate::scorebook::Who;

    #[test]
    fn only_the_remedy_names_the_better_move() {
        let sides = ByPlayer(["Ann", "Bob"].map(|name| Who::Visitor(Name::shortened(name))));
        let advisor = Advisor::default();
        for puzzle in (1..=TidePuzzle::COUNT).filter_map(TidePuzzle::numbered) {
            let position = puzzle.game.position();
            let advice = finish(advisor.advise(position));
            let better = puzzle::right_moves(&advice)[0];
            let worst = advice.options.iter().min_by(|a, b| a.1.chance().total_cmp(&b.1.chance()));
            let why = finish(advisor.why(position, worst.unwrap().0, Action::Move(better)));
            for language in [Language::English, Language::French] {
                let words = Words::new(language, &Tab::open("").app.shelf.roster, Some(&sides));
                assert!(why.leads_to.iter().all(|&next| words.consequence(next).is_some()));
                let Some([fault, remedy]) = words.contrast(&why) else {
                    assert_eq!(why.reason, None);
                    continue;
                };
                // The rival's reply may go to the very cell that was better.
                let is_reply = why.line.first().is_some_and(|reply| reply.to == better);
                assert!(is_reply || !fault.contains(&better.to_string()), "{fault}");
                assert!(fault.contains("Ann") || fault.contains("Bob"), "{fault}");
                assert!(remedy.contains(&better.to_string()), "{remedy}");
            }
        }
    }
}
