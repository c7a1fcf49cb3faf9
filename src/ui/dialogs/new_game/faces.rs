use face_a_face::{Level, Player};
use leptos::prelude::*;

use crate::controller::{Choice, Dialog, DialogInput};
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::ui::people::{FaceButton, FaceTile, Portrait, face_of, present};
use crate::ui::store::{GameStore, selector, use_store};
use crate::ui::widgets::{Art, Choices, Each, Icon, Radio, Span, number};

/// The code of the seat of whoever `is_them`.
fn side_of(
    store: GameStore,
    is_them: impl Fn(&Who) -> bool + Send + Sync + 'static,
) -> Memo<Option<&'static str>> {
    store.on_draft(move |draft| {
        Player::BOTH
            .into_iter()
            .find(|&seat| draft.seats[seat].as_ref().is_some_and(&is_them))
            .map(Player::code)
    })
}

fn is_seated(side: Memo<Option<&'static str>>) -> Memo<bool> {
    selector(move || side.get().is_some())
}

/// Everyone, the computer, and a way to add someone.
#[component]
pub fn Faces() -> impl IntoView {
    let store = use_store();
    let people = present(store);
    let person = move |id: Id| {
        let side = side_of(store, move |who| who.person() == Some(id));
        view! { <FaceButton who=Who::Person(id) side is_picked=is_seated(side) on_pick=store.chooser(Choice::Person(id)) /> }
    };
    // Those of the link on the table may play again, until someone takes their seat.
    let visitor = move |seat: Player| {
        let visitor =
            store.on_draft(move |draft| draft.seats[seat].clone().filter(Who::is_visitor));
        let side = selector(move || Some(seat.code()));
        move || {
            visitor.get().map(|who| view! { <FaceButton who side is_picked=is_seated(side) on_pick=Callback::new(|()| {}) /> })
        }
    };
    let computers_side = side_of(store, |who| who.level().is_some());
    let robot = store.on_draft(move |draft| {
        face_of(&store.words(), &Who::Computer(draft.level().unwrap_or(Level::Easy)), Player::Two)
    });
    view! {
        <div class="face-grid" role="group" aria-label=store.say(Phrase::PickTwo) style:--people=number(move || people.read().len() + 2)>
            <Each keys=people row=Callback::new(move |id| person(Id(id)).into_any()) />
            <FaceTile name=store.say(Phrase::ComputerBriefly) side=Some(computers_side) is_picked=is_seated(computers_side) on_pick=store.chooser(Choice::Computer)>
                <Art class="portrait" name=robot />
            </FaceTile>
            <button type="button" class="face add" data-action="people" on:click=move |_| store.send(DialogInput::Open(Dialog::People))>
                <Icon name="new" />
                <Span class="label" text=store.say(Phrase::People) />
            </button>
            {visitor(Player::One)}
            {visitor(Player::Two)}
        </div>
    }
}

#[component]
pub fn Levels() -> impl IntoView {
    let store = use_store();
    let level = move |level: Level| {
        let is_on = store.on_draft(move |draft| draft.level() == Some(level));
        view! {
            <Radio name="level" value=level.code() label=store.say(Phrase::of_level(level)) is_on on_pick=store.chooser(Choice::Level(level))>
                <Portrait who=Who::Computer(level) />
            </Radio>
        }
    };
    view! {
        <Choices legend=store.say(Phrase::ComputersLevel) class="segments pictured">
            {Level::ALL.into_iter().map(level).collect_view()}
        </Choices>
    }
}
