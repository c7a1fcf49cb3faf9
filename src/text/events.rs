//! What has happened, in words.

use face_a_face::arena::{self, Blow, Engagement, Force, Variant};
use face_a_face::{Action, Ending, Entry, Event, Illegal, Outcome, Player, Position};

use super::{Phrase, Words};
use crate::controller::Table;

impl Words {
    /// The step played after `index` steps.
    pub fn step(&self, table: &Table, index: usize) -> String {
        let entry = table.game.entries().get(index);
        entry.map(|entry| self.entry(entry, table.floods_at(index + 1))).unwrap_or_default()
    }

    pub fn entry(&self, entry: &Entry, floods: bool) -> String {
        let name = self.name(entry.player);
        match entry.event {
            Event::Rolled { face, round } => {
                self.fill(Phrase::Rolled, &[name, &face.pips(), &round])
            }
            Event::Busted { lost: 0 } => self.fill(Phrase::BustedAtOnce, &[name]),
            Event::Busted { lost } => self.fill(Phrase::Busted, &[name, &lost]),
            Event::Held { banked, global } => self.fill(Phrase::Held, &[name, &banked, &global]),
            Event::Moved { walk, engagement } => {
                let moved = match entry.after.arena().filter(|_| walk.swaps()) {
                    Some(after) => self.fill(
                        Phrase::MovedAndTook,
                        &[name, &walk.destination(), &self.arms(after, entry.player)],
                    ),
                    None => self.fill(Phrase::Moved, &[name, &walk.destination()]),
                };
                let moved = if floods { self.fill(Phrase::AndFlood, &[&moved]) } else { moved };
                let phrase = match engagement {
                    Some(Engagement::Contact) => Phrase::AndFight,
                    Some(Engagement::Bell) => Phrase::AndBell,
                    None if entry.after.outcome().is_some() => Phrase::AndStranded,
                    None => return moved,
                };
                self.fill(phrase, &[&moved, self.name(entry.player.other())])
            }
            Event::Struck(blow) => self.blow(entry, blow),
            Event::Guarded { riposte: false } => self.fill(Phrase::Guarded, &[name]),
            Event::Guarded { riposte: true } => self.fill(Phrase::ReadiedRiposte, &[name]),
            Event::Resigned => self.fill(Phrase::Resigned, &[name]),
            Event::DrawCalled => self.say(Phrase::DrawCalled),
        }
    }

    /// `player`'s weapon, and what it deals to this opponent.
    pub(super) fn arms(&self, position: &arena::Position, player: Player) -> String {
        let [weapon, against] =
            [player, player.other()].map(|player| position.board().weapon_of(player));
        let damage = position.damage(player);
        let phrase =
            if damage == weapon.damage() { Phrase::WithDamage } else { Phrase::WithDamageAgainst };
        self.fill(
            phrase,
            &[
                &self.say(Phrase::of_the_weapon(weapon)),
                &damage,
                &self.say(Phrase::of_the_weapon(against)),
            ],
        )
    }

    /// "the dagger deals 30 against the war hammer", under rules where it does.
    pub fn upset(&self, variant: Variant) -> Option<String> {
        let (weapon, against) = variant.upset()?;
        let [name, other] = [weapon, against].map(|weapon| self.say(Phrase::of_the_weapon(weapon)));
        Some(self.fill(Phrase::Upset, &[&name, &variant.damage(weapon, against), &other]))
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

    /// How a game ended, where its result doesn't say.
    pub fn ending(&self, table: &Table) -> Option<String> {
        let loser = table.game.position().turn();
        match table.game.ending()? {
            Ending::Resignation => Some(self.about(Phrase::ByResignation, loser)),
            Ending::Stranded => Some(self.about(Phrase::ByStranding, loser)),
            Ending::AgreedDraw if table.is_draw_with_perfect() => {
                Some(self.say(Phrase::DrawWithPerfect))
            }
            _ => None,
        }
    }

    /// An action as a choice in `position`, by the name that its button has: "hold", "move to d4".
    pub fn choice(&self, action: Action, position: &Position) -> String {
        match action {
            Action::Move(cell) => self.fill(Phrase::ToMove, &[&cell]),
            Action::Roll => self.say(Phrase::ToRoll),
            Action::Hold => self.say(Phrase::ToHold),
            Action::Attack if position.check(Action::Defend) == Err(Illegal::MustRiposte) => {
                self.say(Phrase::ToRiposte)
            }
            Action::Attack => self.say(Phrase::ToAttack),
            Action::Defend => self.say(Phrase::ToDefend),
            Action::Resign => self.say(Phrase::ToResign),
            Action::CallDraw => self.say(Phrase::ToCallDraw),
        }
    }
}
