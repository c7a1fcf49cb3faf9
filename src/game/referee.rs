//! Hands each kind of step to the rule that plays it.

use super::{Action, Event, Step};
use crate::{Illegal, arena, dice};

impl dice::Position {
    pub(crate) fn check(&self, action: Action) -> Result<(), Illegal> {
        match action {
            _ if self.winner().is_some() => Err(Illegal::GameOver),
            Action::Roll => Ok(()),
            Action::Hold => self.check_hold(),
            _ => Err(Illegal::NotInThisGame),
        }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        [Action::Hold, Action::Roll]
            .into_iter()
            .filter(|&action| self.check(action).is_ok())
            .collect()
    }

    pub(crate) fn play(&mut self, step: Step) -> Result<Event, Illegal> {
        self.check(step.action)?;
        check_roll(step, step.action == Action::Roll)?;
        let player = self.turn();
        Ok(match step.face.map(|face| (face, self.roll(face))) {
            Some((_, Some(lost))) => Event::Busted { lost },
            Some((face, None)) => Event::Rolled { face, round: self.round(player) },
            None => Event::Held { banked: self.hold(), global: self.global(player) },
        })
    }
}

impl arena::Position {
    pub(crate) fn needs_die(&self, action: Action) -> bool {
        action == Action::Attack && self.variant().rolls_attacks()
    }

    pub(crate) fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check_not_over()?;
        match action {
            Action::Roll | Action::Hold => Err(Illegal::NotInThisGame),
            Action::Move(cell) => self.check_move(cell).map(drop),
            Action::Attack => self.check_attack().map(drop),
            Action::Defend => self.check_defend(),
            Action::Resign => Ok(()),
            Action::CallDraw => self.check_draw(),
        }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        let moves = self.walks().into_iter().map(|walk| Action::Move(walk.destination()));
        let blows = [Action::Attack, Action::Defend].into_iter();
        moves.chain(blows.filter(|&action| self.check(action).is_ok())).collect()
    }

    pub(crate) fn play(&mut self, step: Step) -> Result<Event, Illegal> {
        self.check(step.action)?;
        check_roll(step, self.needs_die(step.action))?;
        Ok(match step.action {
            Action::Roll | Action::Hold => return Err(Illegal::NotInThisGame),
            Action::Move(cell) => {
                let walk = self.check_move(cell)?;
                Event::Moved { walk, engagement: self.follow(&walk) }
            }
            Action::Attack => Event::Struck(self.attack(step.face)?),
            Action::Defend => Event::Guarded { riposte: self.defend()? },
            Action::Resign => {
                self.resign();
                Event::Resigned
            }
            Action::CallDraw => {
                self.call_draw();
                Event::DrawCalled
            }
        })
    }
}

const fn check_roll(step: Step, needs_die: bool) -> Result<(), Illegal> {
    match (needs_die, step.face) {
        (true, None) => Err(Illegal::MissingRoll),
        (false, Some(_)) => Err(Illegal::UnexpectedRoll),
        _ => Ok(()),
    }
}
