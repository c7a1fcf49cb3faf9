//! Steps: a person's, the computer's, and taking them back.

use std::sync::Arc;

use face_a_face::{Action, Face, Step};

use super::pace::PACE;
use super::{Activity, Aim, Announcement, Command, Controller, Dialog, Hint, Remark};

impl Controller {
    /// A person's action. It changes nothing unless the table is waiting for it.
    pub(super) fn play(&mut self, action: Action) {
        let counts = self.press_counts();
        let Some(table) = self.table.as_ref().filter(|table| counts && table.allows(action)) else {
            return;
        };
        match action {
            Action::Resign => self.ask_first(Dialog::Resign),
            Action::CallDraw if table.game.seating().computer.is_none() => {
                self.ask_first(Dialog::Draw)
            }
            Action::CallDraw => self.begin(Activity::WeighingDraw, None),
            _ => self.commit(action),
        }
    }

    /// Its button may appear under the finger that opened it.
    fn ask_first(&mut self, dialog: Dialog) {
        self.open(dialog);
        self.hold();
    }

    /// The one path for people and the computer. The step is saved before it is shown, so a reload
    /// can't take back a bad roll.
    pub(super) fn commit(&mut self, action: Action) {
        let tip = self.tip();
        let Some(table) = &mut self.table else { return };
        let face = table
            .game
            .position()
            .needs_die(action)
            .then(|| Face::random(&mut *self.world.entropy()));
        let Ok(entry) = Arc::make_mut(&mut table.game).play(Step { action, face }) else { return };
        table.aim = Aim::default();
        if table.sides[entry.player].level().is_none() {
            table.remark = None;
        }
        self.learn_from(tip, &entry);
        self.store_table();
        if entry.after.outcome().is_some() {
            self.record_result();
        }
        self.animate(&entry);
    }

    /// Copies a game in play to its slot.
    fn store_table(&mut self) {
        let Some(table) = self.table.as_ref().filter(|table| table.is_in_play()) else {
            return;
        };
        if let Some(saved) = self.shelf.game_slot(table.game.kind()).change() {
            saved.game = Arc::clone(&table.game);
            saved.linked = saved.linked.min(table.game.entries().len());
        }
    }

    /// Plays a step that isn't a person's, once it is known and its time has come.
    pub(super) fn play_if_due(&mut self) {
        self.judge_puzzle();
        let Some(table) = self.table.as_mut().filter(|_| self.dialog.is_none()) else { return };
        match table.activity {
            Activity::Thinking { choice: Some(action), has_paused: true } => self.commit(action),
            Activity::WeighingDraw => {
                match table.insight().map(|insight| face_a_face::bot::accepts_draw(&insight.advice))
                {
                    Some(true) => self.commit(Action::CallDraw),
                    Some(false) => {
                        table.remark = Some(Remark::DrawRefused);
                        self.settle(PACE);
                        self.command(Command::Announce(Announcement::Detail));
                    }
                    None => {}
                }
            }
            _ => {}
        }
    }

    /// The computer has waited behind the dialog. It pauses again, so that its step is seen.
    pub(super) fn resume_after_dialog(&mut self) {
        if let Some(Activity::Thinking { choice, has_paused: true }) =
            self.table.as_ref().map(|table| table.activity)
        {
            self.begin(Activity::Thinking { choice, has_paused: false }, Some(PACE));
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.can_undo()) else { return };
        Arc::make_mut(&mut table.game).undo();
        (table.fights_it_out, table.remark) = (false, None);
        table.show(usize::MAX, Activity::Ready);
        self.store_table();
        self.settle(PACE);
        self.command(Command::Announce(Announcement::Undone));
    }

    pub(super) fn fight_it_out(&mut self) {
        let counts = self.press_counts();
        let Some(table) = self.table.as_mut().filter(|_| counts) else { return };
        if table.fights_it_out {
            self.stop_fighting_it_out();
        } else if table.takes_steps() && table.offers_to_fight_it_out() {
            table.fights_it_out = true;
            self.commit(Action::Attack);
        }
    }

    pub(super) fn stop_fighting_it_out(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.fights_it_out) else { return };
        table.fights_it_out = false;
        if table.is_thinking() {
            self.settle(PACE);
            self.hold();
        }
    }

    pub(super) fn hint(&mut self) {
        let Some(table) = self.table.as_mut().filter(|table| table.takes_steps()) else { return };
        let in_steps = table.attempt().is_some() && table.hint == Hint::None;
        table.hint = if in_steps { Hint::Idea } else { Hint::Move };
        if !in_steps {
            self.spoil_puzzle();
        }
        self.command(Command::Announce(Announcement::Hint));
    }
}
