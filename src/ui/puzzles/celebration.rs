use leptos::prelude::*;

use super::Stars;
use super::odds::Odds;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts};
use crate::ui::widgets::{Confetti, Icon, Span, mark};
use crate::view::Mood;
use crate::view::puzzle::{ChapterView, MomentView, OddsView};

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
    let MomentView { solver, rival, weapon, chapter, .. } = view.get_untracked();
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
            {chapter.map(|chapter| view! { <ChapterProgress chapter /> })}
            {move || medal.get().map(|medal| view! {
                <p class="medal"><Icon class="picture" name=medal.picture /> <Span text=medal.title /></p>
            })}
        </div>
    }
}

/// A bead for each puzzle, so that even one that wins no star is seen to count.
#[component]
fn ChapterProgress(chapter: ChapterView) -> impl IntoView {
    let bead = |index| view! { <i data-won=mark(index < chapter.solved)></i> };
    view! {
        <span class="beads">{(0..chapter.length).map(bead).collect_view()}</span>
        {(chapter.stars > 0).then(|| view! { <Stars won=chapter.stars /> })}
    }
}
