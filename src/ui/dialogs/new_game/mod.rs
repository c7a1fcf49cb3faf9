//! The one sheet that starts a game: who is playing, by which rules, and with what head start.

mod faces;
mod head_start;
mod rules;

use face_a_face::arena::Variant;
use face_a_face::{GameKind, Mode, Player};
use faces::{Faces, Levels};
pub use head_start::HeadStartControl;
use leptos::prelude::*;
pub use rules::{RulesChoice, RulesOption};

use crate::controller::{Choice, Controller, Dialog, DialogInput, Draft};
use crate::text::Phrase;
use crate::ui::store::{GameStore, Selected, selector, use_store};
use crate::ui::widgets::{Button, Choices, Line, Radio};

fn draft_of(controller: &Controller) -> Option<&Draft> {
    match controller.dialogs.top() {
        Some(Dialog::NewGame(draft)) => Some(draft),
        _ => None,
    }
}

impl GameStore {
    fn on_draft<T: Selected + Default>(
        self,
        read: impl Fn(&Draft) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |controller| draft_of(controller).map(&read).unwrap_or_default())
    }

    fn choose(self, choice: Choice) {
        self.send(DialogInput::Choose(choice));
    }

    fn chooser(self, choice: Choice) -> Callback<()> {
        self.sender(DialogInput::Choose(choice))
    }
}

#[component]
pub fn NewGame(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let mode = store.select(move |controller| {
        draft_of(controller).map_or(Mode::usual(kind), |draft| draft.mode)
    });
    let on_pick = Callback::new(move |mode| store.choose(Choice::Mode(mode)));
    let has_computer = store.on_draft(|draft| draft.level().is_some());
    let has_head_starts =
        store.on_draft(|draft| draft.sides().is_some() && draft.has_head_starts());
    view! {
        <Faces />
        <Show when=move || has_computer.get()>
            <Levels />
        </Show>
        <RulesChoice kind mode on_pick />
        <Show when=move || has_head_starts.get()>
            <HeadStartControl
                kind
                sides=store.on_draft(Draft::sides)
                leads=store.on_draft(Draft::leads)
                lean=store.on_draft(|draft| draft.head_start().lean())
                on_lean=Callback::new(move |steps| store.choose(Choice::Lean(steps)))
                on_toward=Callback::new(move |seat| store.choose(Choice::LeanToward(seat)))
            />
        </Show>
        <More mode on_pick />
        <Start />
    }
}

#[component]
fn More(mode: Memo<Mode>, on_pick: Callback<Mode>) -> impl IntoView {
    let store = use_store();
    let duel = Mode::Arena(Variant::Duel);
    let starter = move |seat: Player| {
        let label = store.on_draft(move |draft| match &draft.seats[seat] {
            Some(who) => store.words().who(who, seat),
            None => store.words().fill(Phrase::PlayerNumber, &[&seat.code()]),
        });
        let is_on = store.on_draft(move |draft| draft.first == seat);
        view! { <Radio name="first" value=seat.code() label is_on on_pick=store.chooser(Choice::First(seat)) /> }
    };
    let other_rules = (mode.get_untracked().kind() == GameKind::Arena).then(|| {
        view! { <div class="rule-sets alone"><RulesOption variant=Variant::Duel mode on_pick /></div> }
    });
    // It unfolds by itself when the pair's usual rules are in it.
    let holds_rules = selector(move || mode.get() == duel);
    let has_opened = RwSignal::new(false);
    Effect::new(move || has_opened.set(has_opened.get_untracked() || holds_rules.get()));
    view! {
        <details class="more" open=has_opened>
            <summary data-action="more" prop:textContent=store.say(Phrase::More)></summary>
            {other_rules}
            <Choices legend=store.say(Phrase::WhoStarts)>{starter(Player::One)} {starter(Player::Two)}</Choices>
        </details>
    }
}

/// Where starting would end the game on the table, keeping it is the prominent answer.
#[component]
fn Start() -> impl IntoView {
    let store = use_store();
    let warning = store.text(|words, controller| {
        let ended = draft_of(controller).and(None::<&crate::scorebook::SavedGame>);
        ended
            .map(|saved| words.fill(Phrase::WillEnd, &[&words.pair(&saved.sides)]))
            .unwrap_or_default()
    });
    let confirm = move |class, label| {
        let enabled = store.on_draft(|draft| draft.sides().is_some());
        view! { <Button action="confirm" icon="play" class label=store.say(label) enabled on_press=store.sender(DialogInput::Confirm) /> }
    };
    view! {
        <div class="buttons start">
            <Show when=move || !warning.read().is_empty() fallback=move || confirm("primary", Phrase::Start)>
                <Line class="warning" text=warning />
                {confirm("quiet", Phrase::StartAnew)}
                <Button action="cancel" class="primary" label=store.say(Phrase::PlayOn) on_press=store.sender(DialogInput::Close) />
            </Show>
        </div>
    }
}
