//! The one sheet that starts a game.

use face_a_face::Level;
use leptos::prelude::*;

use super::{HeadStartControl, RulesChoice};
use crate::controller::{Choice, Dialog, DialogInput};
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::people::{ChoiceTile, FacePicker};
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Choices, Icon, Line, Radio, Span};
use crate::view::FaceChoice;
use crate::view::dialogs::{NewGameView, RivalsView};

#[component]
pub fn NewGame(view: ReadSignal<NewGameView>) -> impl IntoView {
    let store = use_store();
    let choose = move |choice| store.send(DialogInput::Choose(choice));
    let on_pick = Callback::new(move |who: Who| {
        who.person().map(Choice::Person).into_iter().for_each(choose)
    });
    let on_lean = Callback::new(move |steps| choose(Choice::Lean(steps)));
    let on_toward = Callback::new(move |seat| choose(Choice::LeanToward(seat)));
    let starter = view.part(|it| it.starter.clone());
    view! {
        <div class="new-game">
            <div class="seating">
                <FacePicker faces=view.part(|it| it.people.clone()) on_pick>
                    <ChoiceTile choice=view.part(|it| it.computer.clone()) on_pick=Callback::new(move |()| choose(Choice::Computer)) />
                    <button type="button" class="face add" data-action="people" on:click=move |_| store.send(DialogInput::Open(Dialog::People))>
                        <Icon name="new" />
                        <Span class="label" text=store.say(Phrase::People) />
                    </button>
                </FacePicker>
                <Panel of=RivalsView::of let:view>
                    <Rivals view />
                </Panel>
            </div>
            <div class="terms">
                <RulesChoice mode=view.part(|it| it.mode) on_pick=Callback::new(move |mode| choose(Choice::Mode(mode))) />
                <Panel of=NewGameView::head_start let:view>
                    <HeadStartControl view on_lean on_toward />
                </Panel>
            </div>
        </div>
        <div class="buttons">
            <button
                type="button"
                class="button quiet starter"
                data-action="first"
                data-side=move || starter.read().seat.code()
                on:click=move |_| choose(Choice::First(starter.get_untracked().seat.other()))
            >
                <Portrait face=starter.part(|it| it.face) />
                <Span class="label" text=starter.part(|it| it.sentence.clone()) />
                <Icon name="swap" />
            </button>
            <Button action="confirm" icon="play" class="primary" label=store.say(Phrase::Start) enabled=view.part(|it| it.can_start) on_press=store.sender(DialogInput::Confirm) />
        </div>
    }
}

#[component]
fn Rivals(view: ReadSignal<RivalsView>) -> impl IntoView {
    let store = use_store();
    let rival = move |(place, (level, choice)): (usize, (Level, FaceChoice))| {
        let is_on = view.part(move |it| it.rivals[place].1.is_picked);
        view! {
            <Radio name="level" value=level.code() label=choice.name is_on on_pick=store.sender(DialogInput::Choose(Choice::Level(level)))>
                <Portrait face=choice.face />
            </Radio>
        }
    };
    view! {
        <div>
            <Choices legend=store.say(Phrase::ComputersLevel) class="segments faces">
                {view.get_untracked().rivals.into_iter().enumerate().map(rival).collect_view()}
            </Choices>
            <Line class="caption" text=view.part(|it| it.sentence.clone()) />
        </div>
    }
}
