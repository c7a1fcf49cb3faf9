use leptos::prelude::*;

use super::Stars;
use super::odds::Odds;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts};
use crate::ui::table::Confetti;
use crate::ui::widgets::{Icon, Span};
use crate::view::Mood;
use crate::view::puzzle::{MomentView, OddsView};

/// What an answer puts over the stage.
#[component]
pub fn Celebration() -> impl IntoView {
    view! {
        <Panel of=OddsView::of let:view>
            <Odds view />
        </Panel>
        <Panel of=MomentView::of let:view>
            <Confetti />
            <Moment view />
        </Panel>
    }
}

/// The status and the puzzle's line say the same to a screen reader.
#[component]
fn Moment(view: ReadSignal<MomentView>) -> impl IntoView {
    let MomentView { solver, rival, weapon, stars, .. } = view.get_untracked();
    let medal = view.part(|it| it.medal.clone());
    view! {
        <div class="moment" aria-hidden="true">
            <div class="last-blow">
                <span class="victor"><Portrait face=solver /></span>
                <span class="vanquished">
                    <Portrait face=rival />
                    <Portrait face=rival.feeling(Mood::KnockedOut) />
                </span>
                <Icon class="swung" name=weapon />
                <Icon class="spark" name="impact" />
                <Icon class="shooting-star" name="gold-star" />
            </div>
            {stars.map(|won| view! { <Stars won /> })}
            {move || medal.get().map(|medal| view! {
                <p class="medal"><Icon class="picture" name=medal.picture /> <Span text=medal.title /></p>
            })}
        </div>
    }
}
