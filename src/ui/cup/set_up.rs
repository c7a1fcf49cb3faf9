use face_a_face::{GameKind, Mode};
use leptos::prelude::*;

use crate::controller::{CupInput, Dialog, DialogInput};
use crate::text::Phrase;
use crate::ui::people::FacePicker;
use crate::ui::setup::RulesChoice;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Choices, Heading, Icon, Line, Radio, Span};
use crate::view::cup::SetUpView;

#[component]
pub fn SetUp(view: ReadSignal<SetUpView>) -> impl IntoView {
    let store = use_store();
    let game = move |kind: GameKind, picture: &'static str| {
        view! {
            <Radio
                name="game"
                value=kind.code()
                label=store.say(Phrase::of_game(kind))
                is_on=view.part(move |it| it.mode.kind() == kind)
                on_pick=store.sender(CupInput::Mode(Mode::usual(kind)))
            >
                <Icon class="picture" name=picture />
            </Radio>
        }
    };
    view! {
        <div class="cup-banner">
            <Icon class="bunting" name="bunting" />
            <Icon class="cup-art" name="cup" />
        </div>
        <section class="sheet cup-set-up">
            <div class="entrants">
                <div class="title">
                    <Heading text=store.say(Phrase::WhoEnters) />
                    <Show when=move || view.read().has_podium>
                        <Button action="podium" icon="close" class="tool" label=store.say(Phrase::SeePodium) on_press=store.sender(CupInput::SetUp(false)) />
                    </Show>
                </div>
                {move || view.read().last_cup.clone().map(|text| view! { <Line class="note" text /> })}
                <FacePicker faces=view.part(|it| it.faces.clone()) on_pick=Callback::new(move |who| store.send(CupInput::Toggle(who)))>
                    <button type="button" class="face add" data-action="people" on:click=move |_| store.send(DialogInput::Open(Dialog::People))>
                        <Icon name="new" />
                        <Span class="label" text=store.say(Phrase::People) />
                    </button>
                </FacePicker>
            </div>
            <div class="game-and-rules">
                <Choices legend=store.say(Phrase::WhichGame) class="segments which-game">
                    {game(GameKind::Dice, "face-5")}
                    {game(GameKind::Arena, "sword")}
                </Choices>
                <RulesChoice mode=view.part(|it| it.mode) on_pick=Callback::new(move |mode| store.send(CupInput::Mode(mode))) />
            </div>
            <div class="launch">
                <p role="status" prop:textContent=view.part(|it| it.status.clone())></p>
                <Button action="confirm" icon="play" class="primary" label=store.say(Phrase::StartCup) enabled=view.part(|it| it.can_begin) on_press=store.sender(CupInput::Begin) />
            </div>
        </section>
    }
}
