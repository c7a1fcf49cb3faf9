//! The modal dialogs. The page has one `<dialog>`, and the controller says what is in it.

mod frame;
mod how_to_play;
mod import;
mod install;
mod people;
mod question;
mod settings;
mod share;

use frame::Frame;
use how_to_play::HowToPlay;
use import::ImportDialog;
use install::InstallByHand;
use leptos::prelude::*;
use people::{Join, PersonMenu, Seat};
use question::Question;
use settings::Settings;
use share::Share;

use super::cup::{CupGameQuestion, Withdraw};
use super::people::PeopleEditor;
use super::puzzles::{HandOn, PickSolver};
use super::setup::NewGame;
use super::store::{Panel, Parts, use_store};
use crate::view::cup::{CupGameView, WithdrawView};
use crate::view::dialogs::{
    DialogBody, DialogView, HowToPlayView, JoinView, NewGameView, PeopleView, PersonView,
    QuestionView, SeatView, ShareView,
};
use crate::view::import::ImportView;

#[component]
pub fn Dialogs() -> impl IntoView {
    let view = use_store().watch(DialogView::of);
    let body = view.part(|it| it.as_ref().map(|dialog| dialog.body));
    view! { <Frame view>{move || body.get().map(|body| untrack(|| mount(body)))}</Frame> }
}

fn mount(body: DialogBody) -> AnyView {
    use DialogBody as Body;
    match body {
        Body::Question => {
            view! { <Panel of=QuestionView::of let:view><Question view /></Panel> }.into_any()
        }
        Body::NewGame => {
            view! { <Panel of=NewGameView::of let:view><NewGame view /></Panel> }.into_any()
        }
        Body::Seat => view! { <Panel of=SeatView::of let:view><Seat view /></Panel> }.into_any(),
        Body::Share => view! { <Panel of=ShareView::of let:view><Share view /></Panel> }.into_any(),
        Body::HowToPlay => {
            view! { <Panel of=HowToPlayView::of let:view><HowToPlay view /></Panel> }.into_any()
        }
        Body::Settings => view! { <Settings /> }.into_any(),
        Body::People => {
            view! { <Panel of=PeopleView::of let:view><PeopleEditor view /></Panel> }.into_any()
        }
        Body::Person => {
            view! { <Panel of=PersonView::of let:view><PersonMenu view /></Panel> }.into_any()
        }
        Body::Join => view! { <Panel of=JoinView::of let:view><Join view /></Panel> }.into_any(),
        Body::Install => view! { <InstallByHand /> }.into_any(),
        Body::Import => {
            view! { <Panel of=ImportView::of let:view><ImportDialog view /></Panel> }.into_any()
        }
        Body::Withdraw => {
            view! { <Panel of=WithdrawView::of let:view><Withdraw view /></Panel> }.into_any()
        }
        Body::CupGame => {
            view! { <Panel of=CupGameView::of let:view><CupGameQuestion view /></Panel> }.into_any()
        }
        Body::Solver => view! { <PickSolver /> }.into_any(),
        Body::HandOn => view! { <HandOn /> }.into_any(),
    }
}
