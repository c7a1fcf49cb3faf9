//! The fight, on a stage that covers the board.

use face_a_face::Player;
use leptos::prelude::*;

use super::duellist::{Duellist, Vigour};
use crate::ui::store::{Panel, Parts};
use crate::ui::table::Die;
use crate::ui::widgets::{Icon, Span, mark};
use crate::view::stage::{Banner, FaceDamage, Shot, StageView};
use crate::view::table::{DieView, face_art};

/// The log tells what the scene shows, so screen readers get only the bars and the die.
#[component]
pub fn FightStage(view: ReadSignal<StageView>) -> impl IntoView {
    let floor = view.part(|it| it.floor.code());
    let [one, two] = Player::BOTH.map(|player| view.part(move |it| it.duellists[player].clone()));
    let shot = view.part(|it| match it.shot {
        Shot::Close => "close",
        Shot::Dice => "dice",
        Shot::Over => "over",
    });
    view! {
        <div class="fight" data-shot=shot data-brisk=view.part(|it| mark(it.is_brisk))>
            <div class="fight-scene" aria-hidden="true">
                <svg class="fight-backdrop">
                    <use href=move || format!("#backdrop-{}", floor.get()) />
                </svg>
                <Duellist player=Player::One view=one />
                <Duellist player=Player::Two view=two />
            </div>
            <Vigour player=Player::One view=one />
            <Vigour player=Player::Two view=two />
            <For each=move || view.read().banner.clone() key=|it| (it.step, it.text.clone()) let:banner>
                <Flash banner />
            </For>
            <Show when=move || view.read().has_die>
                <div class="fight-tray">
                    <Panel of=DieView::on_table leads=true let:view><Die view /></Panel>
                    <div class="face-damages" data-side=view.part(|it| it.striker.code())>
                        <For each=move || view.read().damages.clone() key=|it| it.label.clone() let:damage>
                            <Damage damage />
                        </For>
                    </div>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Flash(banner: Banner) -> impl IntoView {
    view! {
        <div class="fight-banner" data-flash=banner.kind aria-hidden="true">
            <Span text=banner.text />
        </div>
    }
}

#[component]
fn Damage(damage: FaceDamage) -> impl IntoView {
    view! {
        <div class="face-damage" role="img" aria-label=damage.label>
            <Icon class="small-die" name=face_art(damage.face) />
            <Span text=damage.figure />
        </div>
    }
}
