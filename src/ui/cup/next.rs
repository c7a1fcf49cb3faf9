use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{CupInput, Dialog, DialogInput, HouseholdInput};
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::setup::HeadStartControl;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Heading, Icon, Line, Span};
use crate::view::cup::{NextView, WaitView};

/// The poster of the next game.
#[component]
pub fn UpNext(view: ReadSignal<NextView>) -> impl IntoView {
    let store = use_store();
    let contender = move |seat: Player| {
        view! {
            <div class="challenger" data-side=seat.code()>
                <Portrait face=view.part(move |it| it.contenders[seat].face) />
                <Span class="name" text=view.part(move |it| it.contenders[seat].name.clone()) />
            </div>
        }
    };
    let on_lean = Callback::new(move |steps| store.send(CupInput::Lean(steps)));
    let on_toward = Callback::new(move |seat| store.send(CupInput::LeanToward(seat)));
    view! {
        <section class="sheet up-next">
            <h2 class="unseen" aria-live="polite" prop:textContent=view.part(|it| it.heading.clone())></h2>
            <Line class="cup-stage" text=view.part(|it| it.stage.clone()) />
            <div class="poster" aria-hidden="true">
                {contender(Player::One)}
                <Icon class="versus" name="clash" />
                {contender(Player::Two)}
            </div>
            <div class="buttons">
                <Button
                    action="next-game"
                    icon="play"
                    class="primary"
                    label=view.part(|it| it.play.clone())
                    enabled=view.part(|it| it.can_play)
                    on_press=store.sender(CupInput::Next)
                />
                <Button action="later" icon="later" label=store.say(Phrase::PutOff) enabled=view.part(|it| it.can_put_off) on_press=store.sender(CupInput::Later) />
            </div>
            <Panel of=NextView::head_start let:view>
                <HeadStartControl view on_lean on_toward />
            </Panel>
            {move || view.read().fixed_head_start.clone().map(|text| view! { <Line class="note" text /> })}
        </section>
    }
}

/// In its place, while the cup can't go on without someone.
#[component]
pub fn Waiting(view: ReadSignal<WaitView>) -> impl IntoView {
    let store = use_store();
    let withdraw = Callback::new(move |()| {
        let WaitView { cup, who, .. } = view.get_untracked();
        store.send(DialogInput::Open(Dialog::Withdraw { cup, who: Some(who) }));
    });
    let recall = move |person| {
        view! { <Button action="recall" class="primary" label=store.say(Phrase::RecallEntrant) on_press=store.sender(HouseholdInput::Restore(person)) /> }
    };
    view! {
        <section class="sheet cup-waits">
            <Portrait face=view.part(|it| it.face) />
            <Heading text=view.part(|it| it.heading.clone()) />
            <Line text=view.part(|it| it.reason.clone()) />
            <div class="buttons">
                {move || view.read().recall.map(recall)}
                <Button action="withdraw-absent" label=store.say(Phrase::Withdraw) on_press=withdraw />
            </div>
        </section>
    }
}
