//! Steps: a person's, the computer's, and taking them back.

use std::sync::Arc;

use face_a_face::{Action, Face, Step, bot};

use super::{Activity, Aim, Hint, PAUSE, Remark, Table};
use crate::controller::games::play_on;
use crate::controller::{
    Announcement, Command, Context, Dialog, DialogInput, HistoryInput, PuzzleInput,
};
use crate::scorebook::{PastGame, Tip};

impl Table {
    /// A person's action. It changes nothing unless the table is waiting for it.
    pub(super) fn play(&mut self, action: Action, cx: &mut Context) {
        match action {
            _ if !self.allows(action) => {}
            Action::Roll | Action::Hold if self.attempt().is_some() => {
                cx.tell(PuzzleInput::Answer(action))
            }
            Action::Resign => cx.tell(DialogInput::Open(Dialog::Resign)),
            Action::CallDraw if self.game.seating().computer.is_none() => {
                cx.tell(DialogInput::Open(Dialog::Draw))
            }
            Action::CallDraw => self.begin(Activity::WeighingDraw, None, cx),
            _ => self.commit(action, cx),
        }
    }

    /// The one path for people and the computer. The step is saved before it is shown, so a reload
    /// can't take back a bad roll.
    pub(super) fn commit(&mut self, action: Action, cx: &mut Context) {
        let tip = self.tip(cx.shelf);
        let needs_die = self.game.position().needs_die(action);
        let face = needs_die.then(|| Face::random(&mut *cx.world.entropy()));
        let step = Step { action, face };
        let is_fought_out =
            self.fights_it_out && self.people().contains(&self.game.position().turn());
        let entry = match self.game_id() {
            Some(id) => cx.shelf.play(id, step, is_fought_out, cx.world.now()),
            None => play_on(&mut self.game, &mut self.fought_out, step, is_fought_out),
        };
        let Some(entry) = entry else { return };
        self.note_coach(cx);
        self.look_at_shelf(cx);
        self.aim = Aim::default();
        if self.sides[entry.player].level().is_none() {
            self.remark = None;
        }
        self.learn_from(tip, &entry, cx);
        // Only here: opening a game that is over records nothing.
        if let Some(past) =
            self.saved(cx.shelf).and_then(|saved| PastGame::of(saved, cx.world.now()))
        {
            let (progress, tips) = (cx.shelf.progress.change(), Tip::of_game(self.game.kind()));
            let people = self.sides.0.iter().filter(|who| who.level().is_none());
            people.for_each(|who| progress.notes_of(who).learn(tips));
            cx.tell(HistoryInput::Keep(Box::new(past)));
        }
        self.animate(&entry, cx);
    }

    /// Even a look at the coach counts as help.
    fn note_coach(&self, cx: &mut Context) {
        if let Some(saved) = self.saved(cx.shelf).filter(|saved| self.is_coached && !saved.coached)
        {
            cx.shelf.change_game(saved.id, cx.world.now(), |saved| {
                saved.coached = true;
                Some(())
            });
        }
    }

    /// Whether a timer or a solver's answer may now lead to something being stored.
    pub(in crate::controller) fn may_write_unasked(&self) -> bool {
        self.is_thinking() || self.attempt().is_some()
    }

    pub(super) fn play_if_due(&mut self, cx: &mut Context) {
        match (self.activity, self.insight()) {
            (Activity::Thinking { choice: Some(action), has_paused: true }, _) => {
                self.commit(action, cx)
            }
            (Activity::Thinking { choice: None, .. }, _) if self.attempt().is_some() => {
                cx.tell(PuzzleInput::Judge)
            }
            (Activity::WeighingDraw, Some(insight)) if bot::accepts_draw(&insight.advice) => {
                self.commit(Action::CallDraw, cx)
            }
            (Activity::WeighingDraw, Some(_)) => {
                self.remark = Some(Remark::DrawRefused);
                self.settle(PAUSE, cx);
                cx.command(Command::Announce(Announcement::Detail));
            }
            _ => {}
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if self.can_undo() {
            match self.game_id() {
                Some(id) => cx.shelf.undo(id, cx.world.now()),
                None => Arc::make_mut(&mut self.game).undo(),
            }
            (self.fights_it_out, self.remark, self.aim) = (false, None, Aim::default());
            self.note_coach(cx);
            self.look_at_shelf(cx);
            self.settle(PAUSE, cx);
            cx.command(Command::Announce(Announcement::Undone));
        }
    }

    pub(super) fn fight_it_out(&mut self, cx: &mut Context) {
        if self.fights_it_out {
            self.stop_fighting_it_out(cx);
        } else if self.takes_steps() && self.offers_to_fight_it_out() {
            self.fights_it_out = true;
            self.commit(Action::Attack, cx);
        }
    }

    pub(super) fn stop_fighting_it_out(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.fights_it_out) && self.is_thinking() {
            self.settle(PAUSE, cx);
            self.hold(cx);
        }
    }

    /// A puzzle's comes in two steps, and only the second gives the move away.
    pub(super) fn give_hint(&mut self, cx: &mut Context) {
        if self.takes_steps() && self.attempt().is_some() {
            let in_steps = self.hint == Hint::None;
            self.hint = if in_steps { Hint::Idea } else { Hint::Move };
            if !in_steps {
                cx.tell(PuzzleInput::Spoil);
            }
            cx.command(Command::Announce(Announcement::Hint));
        }
    }

    pub(super) fn toggle_coach(&mut self, cx: &mut Context) {
        self.is_coached ^= true;
        if self.is_in_play() {
            cx.shelf.habits.change().set_coach(&self.sides, self.is_coached, cx.world.now());
        }
        if self.game.ending().is_none() {
            self.note_coach(cx);
        }
    }
}
