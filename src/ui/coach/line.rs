use leptos::prelude::*;

use crate::ui::store::{Panel, Parts};
use crate::ui::widgets::{Fitted, Icon, mark};
use crate::view::coach::CoachView;

/// The advice, then its reason.
#[component]
pub fn CoachLine() -> impl IntoView {
    view! {
        <Panel of=CoachView::of let:view>
            <div class="coach" aria-busy=view.part(|it| mark(it.is_working))>
                <Icon name="coach" />
                <Fitted text=view.part(|it| it.text.clone()) />
            </div>
        </Panel>
    }
}
