//! Picking people by their faces.

use face_a_face::Player;
use leptos::prelude::*;

use crate::scorebook::Who;
use crate::ui::portrait::Portrait;
use crate::ui::store::Parts;
use crate::ui::widgets::{Icon, Span, number};
use crate::view::{FaceChoice, name_hook};

/// Its children are more tiles, after the faces.
#[component]
pub fn FacePicker(
    #[prop(into)] faces: Signal<Vec<FaceChoice>>,
    on_pick: Callback<Who>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // A pick changes a face in place, so that it keeps the focus.
    let face = move |place: usize| {
        let first = faces.read_untracked()[place].clone();
        let choice = faces.part(move |faces| faces.get(place).unwrap_or(&first).clone());
        let on_pick = Callback::new(move |()| on_pick.run(choice.get_untracked().who));
        view! { <ChoiceTile choice on_pick /> }
    };
    let count = faces.part(Vec::len);
    view! {
        <div class="face-grid" style:--people=number(move || count.get())>
            <For each=move || 0..count.get() key=|&place| place children=face />
            {children.map(|tiles| tiles())}
        </div>
    }
}

#[component]
pub fn ChoiceTile(choice: Memo<FaceChoice>, on_pick: Callback<()>) -> impl IntoView {
    view! {
        <FaceTile
            name=choice.part(|it| it.name.clone())
            is_picked=choice.part(|it| it.is_picked)
            side=Some(choice.part(|it| it.seat.map(Player::code)))
            on_pick
        >
            <Portrait face=choice.part(|it| it.face) />
        </FaceTile>
    }
}

/// A tile of the picker, with any name and picture.
#[component]
pub fn FaceTile(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] is_picked: Signal<bool>,
    on_pick: Callback<()>,
    /// The code of the seat that picking has given them.
    #[prop(optional_no_strip)]
    side: Option<Memo<Option<&'static str>>>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="face"
            data-person=move || name_hook(&name.read())
            data-side=move || side.and_then(|side| side.get())
            aria-pressed=move || is_picked.get().to_string()
            on:click=move |_| on_pick.run(())
        >
            {children()}
            <Span class="label" text=name />
            <Icon class="icon tick" name="check" />
        </button>
    }
}
