use leptos::prelude::*;

use super::{FaceTile, Portrait};
use crate::scorebook::Who;
use crate::ui::store::use_store;

/// Someone to pick, by their face. It goes in a `.face-grid`.
#[component]
pub fn FaceButton(
    who: Who,
    is_picked: Memo<bool>,
    on_pick: Callback<()>,
    /// The code of the seat that they have taken, if picking seats them.
    #[prop(optional)]
    side: Option<Memo<Option<&'static str>>>,
) -> impl IntoView {
    let named = who.clone();
    let name = use_store().worded(move |words| words.who_briefly(&named));
    view! {
        <FaceTile name is_picked on_pick side=side>
            <Portrait who />
        </FaceTile>
    }
}
