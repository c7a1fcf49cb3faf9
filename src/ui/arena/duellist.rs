//! One side of the fight: its fighter and its health.

use face_a_face::Player;
use leptos::prelude::*;

use crate::ui::portrait::Portrait;
use crate::ui::store::Parts;
use crate::ui::widgets::{Art, Icon, Span, mark};
use crate::view::stage::{DuellistView, Pose};
use crate::view::table::weapon_art;

#[component]
pub fn Duellist(player: Player, view: Memo<DuellistView>) -> impl IntoView {
    let weapon = view.part(|it| weapon_art(it.weapon));
    let loss = view.part(|it| it.loss.clone());
    let body = match player {
        Player::One => "champion-1",
        Player::Two => "champion-2",
    };
    view! {
        <div
            class="duellist"
            data-side=player.code()
            data-arms=weapon
            data-pose=view.part(|it| pose_code(it.pose))
            data-ready=view.part(|it| mark(it.is_ready))
            data-guard=view.part(|it| mark(it.has_guard))
            data-riposte=view.part(|it| mark(it.has_riposte))
        >
            <div class="duellist-figure">
                <i class="duellist-body"><Icon class="part" name=body /></i>
                <i class="duellist-head"><Portrait face=view.part(|it| it.face) /></i>
                <i class="duellist-weapon"><Art class="part" name=weapon /></i>
                <i class="duellist-shield"><Icon class="part" name="shield" /></i>
                <i class="duellist-impact"><Icon class="part" name="impact" /></i>
            </div>
            {move || loss.get().map(|text| view! { <Span class="duellist-loss" text /> })}
        </div>
    }
}

const fn pose_code(pose: Pose) -> &'static str {
    match pose {
        Pose::Standing => "standing",
        Pose::Strike => "strike",
        Pose::StrikeTwice => "strike twice",
        Pose::Dodge => "dodge",
        Pose::Block => "block",
        Pose::Hurt => "hurt",
        Pose::Fallen => "fallen",
        Pose::Victor => "victor",
    }
}

#[component]
pub fn Vigour(player: Player, view: Memo<DuellistView>) -> impl IntoView {
    let share = view.part(|it| (f32::from(it.health) / f32::from(it.full_health)).to_string());
    view! {
        <div
            class="vigour"
            role="meter"
            data-side=player.code()
            aria-label=view.part(|it| it.health_label.clone())
            aria-valuenow=view.part(|it| it.health)
            aria-valuemax=view.part(|it| it.full_health)
            style:--left=share
        >
            <i></i>
            <i></i>
        </div>
    }
}
