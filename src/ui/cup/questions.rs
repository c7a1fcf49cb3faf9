//! The bodies of the cup's dialogs.

use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{CupInput, DialogInput};
use crate::text::Phrase;
use crate::ui::people::{AtStake, FacePicker};
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Answers, Button, Line, Span};
use crate::view::FaceView;
use crate::view::cup::{CupGameView, WithdrawView};

#[component]
pub fn Withdraw(view: ReadSignal<WithdrawView>) -> impl IntoView {
    let store = use_store();
    view! {
        <FacePicker faces=view.part(|it| it.faces.clone()) on_pick=Callback::new(move |who| store.send(DialogInput::Pick(who))) />
        <div class="withdrawal" aria-live="polite">
            {move || view.get().warnings.into_iter().map(|text| view! { <Line text /> }).collect_view()}
        </div>
        <Answers confirm=store.say(Phrase::Withdraw) cancel=store.say(Phrase::Cancel) is_risky=true enabled=view.part(|it| it.is_picked) />
    }
}

#[component]
pub fn CupGameQuestion(view: ReadSignal<CupGameView>) -> impl IntoView {
    let store = use_store();
    let concession = move |(seat, face, label): (Player, FaceView, String)| {
        let concede = move |_| store.send(CupInput::Concede(view.read_untracked().game, seat));
        view! {
            <button type="button" class="button quiet" data-action="concede" data-side=seat.code() on:click=concede>
                <Portrait face />
                <Span class="label" text=label />
            </button>
        }
    };
    view! {
        {move || view! { <AtStake view=view.get().score /> }}
        <Line text=store.say(Phrase::CupGameCanWait) />
        <div class="concessions">{move || view.get().concessions.into_iter().map(concession).collect_view()}</div>
        <div class="buttons">
            <Button action="confirm" icon="later" class="primary" label=store.say(Phrase::PutCupGameOff) on_press=store.sender(DialogInput::Confirm) />
        </div>
    }
}
