//! The course of a game in words: what happened, and what to do next.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{Blow, Engagement, Force, Walk};
use face_a_face::{Action, Entry, Event, Illegal, Outcome, Position, Prospect};

use super::{Phrase, Words};

impl Words {
    pub fn entry(&self, entry: &Entry) -> String {
        let name = self.name(entry.player);
        match entry.event {
            Event::Rolled { face, round } => {
                self.fill(Phrase::Rolled, &[name, &face.pips(), &round])
            }
            Event::Busted { lost: 0 } => self.fill(Phrase::BustedAtOnce, &[name]),
            Event::Busted { lost } => self.fill(Phrase::Busted, &[name, &lost]),
            Event::Held { banked, global } => self.fill(Phrase::Held, &[name, &banked, &global]),
            Event::Moved { walk, engagement } => {
                let moved = match self.weapon_taken(&walk) {
                    Some(weapon) => {
                        self.fill(Phrase::MovedAndTook, &[name, &walk.destination(), &weapon])
                    }
                    None => self.fill(Phrase::Moved, &[name, &walk.destination()]),
                };
                let phrase = match engagement {
                    None => return moved,
                    Some(Engagement::Contact) => Phrase::AndFight,
                    Some(Engagement::Bell) => Phrase::AndBell,
                };
                self.fill(phrase, &[&moved])
            }
            Event::Struck(blow) => self.blow(entry, blow),
            Event::Guarded { riposte: false } => self.fill(Phrase::Guarded, &[name]),
            Event::Guarded { riposte: true } => self.fill(Phrase::ReadiedRiposte, &[name]),
            Event::Resigned => self.fill(Phrase::Resigned, &[name]),
            Event::DrawCalled => self.say(Phrase::DrawCalled),
        }
    }

    fn weapon_taken(&self, walk: &Walk) -> Option<String> {
        let swaps = walk.strides().iter().any(|stride| stride.swap.is_some());
        let weapon = walk.weapon();
        swaps.then(|| {
            self.fill(
                Phrase::WithDamage,
                &[&self.say(Phrase::of_the_weapon(weapon)), &weapon.damage()],
            )
        })
    }

    fn blow(&self, entry: &Entry, blow: Blow) -> String {
        let name = self.name(entry.player);
        let phrase = match (blow.force, blow.riposte) {
            (Force::Miss, _) => return self.fill(Phrase::Missed, &[name]),
            (Force::Hit, false) if entry.step.face.is_none() => Phrase::Struck,
            (Force::Hit, false) => Phrase::RolledHit,
            (Force::Double, false) => Phrase::RolledDouble,
            (Force::Hit, true) => Phrase::Riposted,
            (Force::Double, true) => Phrase::RipostedDouble,
        };
        let pips = entry.step.face.map_or(0, |face| face.pips());
        let struck = self.fill(phrase, &[name, &blow.damage, &pips]);
        let phrase = if blow.halved { Phrase::LeavingHalved } else { Phrase::Leaving };
        self.fill(phrase, &[&struck, self.name(entry.player.other()), &blow.health])
    }

    pub fn outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(winner) => self.about(Phrase::Winner, winner),
            Outcome::Drawn => self.say(Phrase::Draw),
        }
    }

    /// Whose turn it is and what to do.
    pub fn prompt(&self, position: &Position, by_computer: bool) -> String {
        if let Some(outcome) = position.outcome() {
            return self.outcome(outcome);
        }
        let phrase = match position {
            _ if by_computer => Phrase::IsPlaying,
            Position::Dice(dice) if dice.holding_wins() => Phrase::HoldToWin,
            Position::Dice(_) if position.check(Action::Hold).is_ok() => Phrase::RollOrHold,
            Position::Dice(_) => Phrase::RollTheDie,
            Position::Arena(_) => match position.check(Action::Defend) {
                Ok(()) => Phrase::AttackOrDefend,
                Err(Illegal::MustRiposte) => Phrase::StrikeRiposte,
                Err(Illegal::GuardAlreadyUp) => Phrase::AttackNow,
                Err(_) => Phrase::PickCell,
            },
        };
        self.about(phrase, position.turn())
    }

    /// What a move would bring.
    pub fn preview(&self, walk: &Walk) -> String {
        let phrase = if walk.makes_contact() { Phrase::PreviewFight } else { Phrase::PreviewQuiet };
        let weapon = walk.weapon();
        self.fill(
            phrase,
            &[&walk.destination(), &self.say(Phrase::of_the_weapon(weapon)), &weapon.damage()],
        )
    }

    /// The coach's word on a move.
    pub fn prospect(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Chance(chance) => self.fill(Phrase::MoveChance, &[&self.percent(chance)]),
            Prospect::Forced(Verdict::Win(_)) => self.say(Phrase::MoveWins),
            Prospect::Forced(Verdict::Loss(_)) => self.say(Phrase::MoveLoses),
            Prospect::Forced(Verdict::Open) => self.say(Phrase::MoveHolds),
        }
    }

    /// An action as a choice: "hold", "move to d4".
    pub fn choice(&self, action: Action) -> String {
        match action {
            Action::Move(cell) => self.fill(Phrase::ToMove, &[&cell]),
            Action::Roll => self.say(Phrase::ToRoll),
            Action::Hold => self.say(Phrase::ToHold),
            Action::Attack => self.say(Phrase::ToAttack),
            Action::Defend => self.say(Phrase::ToDefend),
            Action::Resign => self.say(Phrase::ToResign),
            Action::CallDraw => self.say(Phrase::ToCallDraw),
        }
    }
}
