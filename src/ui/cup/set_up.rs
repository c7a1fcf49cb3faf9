use face_a_face::arena::Variant;
use face_a_face::{GameKind, Level, Mode};
use leptos::prelude::*;

use crate::controller::{CupInput, Dialog, DialogInput};
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::ui::dialogs::new_game::{RulesChoice, RulesOption};
use crate::ui::people::{FaceButton, present};
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Choices, Each, Icon, Line, Radio};

#[component]
pub fn SetUp() -> impl IntoView {
    let store = use_store();
    let is_won = store.on_cup(|state| state.cup.champion().is_some());
    let was_void = store.on_cup(|state| state.cup.champion().is_none());
    let title = store.worded(move |words| {
        words.say(if is_won.get() { Phrase::NewCup } else { Phrase::WhoEnters })
    });
    let face = move |who: Who| {
        let (picked, on_pick) = (who.clone(), store.sender(CupInput::Toggle(who.clone())));
        let is_picked =
            store.select(move |controller| controller.cup.form.entrants.contains(&picked));
        view! { <FaceButton who is_picked on_pick /> }.into_any()
    };
    let length = store.text(|words, controller| words.cup_length(&controller.cup.form));
    let enabled = store.select(|controller| controller.cup.form.is_complete());
    view! {
        <section class="sheet cup-set-up">
            <Show when=move || was_void.get()>
                <Line class="note" text=store.say(Phrase::NoChampion) />
            </Show>
            <div class="heading">
                <h2 prop:textContent=title></h2>
                <Button action="people" icon="new" label=store.say(Phrase::People) on_press=store.sender(DialogInput::Open(Dialog::People)) />
            </div>
            <div class="face-grid">
                <Each keys=present(store) row=Callback::new(move |id| face(Who::Person(Id(id)))) />
                {Level::ALL.into_iter().map(Who::Computer).map(face).collect_view()}
            </div>
            <GameAndRules />
            <div class="launch">
                <p role="status" prop:textContent=length></p>
                <Button action="confirm" icon="play" class="primary" label=store.say(Phrase::StartCup) enabled on_press=store.sender(CupInput::Begin) />
            </div>
        </section>
    }
}

#[component]
fn GameAndRules() -> impl IntoView {
    let store = use_store();
    let mode = store.select(|controller| controller.cup.form.mode);
    let chosen = selector(move || mode.get().kind());
    let on_pick = Callback::new(move |mode| store.send(CupInput::Mode(mode)));
    let game = move |kind: GameKind, picture| {
        let (label, is_on) =
            (store.say(Phrase::of_game(kind)), selector(move || chosen.get() == kind));
        view! {
            <Radio name="game" value=kind.code() label is_on on_pick=store.sender(CupInput::Mode(Mode::usual(kind)))>
                <Icon class="picture" name=picture />
            </Radio>
        }
    };
    view! {
        <Choices legend=store.say(Phrase::WhichGame) class="segments which-game">
            {game(GameKind::Dice, "face-5")}
            {game(GameKind::Arena, "sword")}
        </Choices>
        {move || view! { <RulesChoice kind=chosen.get() mode on_pick /> }}
        <Show when=move || chosen.get() == GameKind::Arena>
            <div class="rule-sets alone">
                <RulesOption variant=Variant::Duel mode on_pick />
            </div>
        </Show>
    }
}
