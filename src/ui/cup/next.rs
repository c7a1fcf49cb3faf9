use face_a_face::{GameKind, Player};
use leptos::prelude::*;

use super::crown::Bust;
use crate::controller::{CupInput, NextGame};
use crate::scorebook::Sides;
use crate::text::Phrase;
use crate::ui::dialogs::new_game::HeadStartControl;
use crate::ui::people::Portrait;
use crate::ui::store::{GameStore, Selected, use_store};
use crate::ui::widgets::{Button, Icon, Line, Span};

impl GameStore {
    pub(super) fn on_next<T: Selected + Default>(
        self,
        read: impl Fn(&NextGame) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.on_cup(move |state| state.next.as_ref().map(&read).unwrap_or_default())
    }

    pub(super) fn next_sides(self) -> Memo<Option<Sides>> {
        self.on_next(|next| Some(next.sides.clone()))
    }

    pub(super) fn next_in_words(self) -> Memo<String> {
        self.on_next(move |next| self.words().both_sides(Phrase::NextMeeting, &next.sides))
    }
}

/// Two small faces, about to meet.
#[component]
pub fn Pairing(sides: Sides) -> impl IntoView {
    let [one, two] = sides.0;
    view! {
        <span class="pairing">
            <Portrait who=one />
            <Icon class="versus" name="clash" />
            <Portrait who=two />
        </span>
    }
}

#[component]
pub fn UpNext() -> impl IntoView {
    let store = use_store();
    let sides = store.next_sides();
    let kind = store.peek(|controller, _| {
        controller.cup.next().map_or(GameKind::Dice, |next| next.mode.kind())
    });
    let contender = move |seat: Player| {
        let who = sides.get()?[seat].clone();
        let named = who.clone();
        Some(view! {
            <div class="contender" data-side=seat.code()>
                <Bust who />
                <Span class="name" text=store.worded(move |words| words.who_briefly(&named)) />
            </div>
        })
    };
    let takes_head_start = store.on_next(NextGame::takes_head_start);
    let enabled = store.select(|controller| !controller.is_busy());
    let can_wait = store.on_cup(|state| state.standings.to_play.len() > 1);
    let label = store.on_next(move |next| {
        store.words().say(match next.begun.is_some() {
            _ if next.is_between_computers() => Phrase::ComputersPlaying,
            true => Phrase::ResumeCupGame,
            false => Phrase::PlayCupGame,
        })
    });
    view! {
        <section class="sheet up-next">
            <h2 class="unseen" aria-live="polite" prop:textContent=store.next_in_words()></h2>
            <Line class="note" text=store.cup_text(|words, state| words.cup_stage(state)) />
            <div class="contenders" aria-hidden="true">
                {move || contender(Player::One)}
                <Icon class="versus" name="clash" />
                {move || contender(Player::Two)}
            </div>
            <div class="buttons">
                <Button action="next-game" icon="play" class="primary" label enabled on_press=store.sender(CupInput::Next) />
                <Button action="later" icon="later" label=store.say(Phrase::PutOff) enabled=can_wait on_press=store.sender(CupInput::Later) />
            </div>
            <Show when=move || takes_head_start.get()>
                <HeadStartControl
                    kind
                    sides
                    leads=store.on_next(|next| next.head_start.leads_under(next.mode))
                    lean=store.on_next(|next| next.head_start.lean())
                    on_lean=Callback::new(move |steps| store.send(CupInput::Lean(steps)))
                    on_toward=Callback::new(move |seat| store.send(CupInput::LeanToward(seat)))
                />
            </Show>
        </section>
    }
}
