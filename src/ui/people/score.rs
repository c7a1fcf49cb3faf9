//! A game under way, as two faces and their scores.

use face_a_face::Player;
use leptos::prelude::*;

use crate::ui::portrait::Portrait;
use crate::ui::widgets::{Icon, Span};
use crate::view::home::{Scoreline, SideScore};

#[component]
pub fn Score(view: Scoreline) -> impl IntoView {
    let Scoreline { sides: [one, two], emblem, unit, in_words } = view;
    let side = move |seat: Player, SideScore { face, name, score }| {
        view! {
            <span class="contender" data-side=seat.code() aria-hidden="true">
                <Portrait face />
                <Span class="name" text=name />
                <b><Icon class="unit" name=unit /> <span prop:textContent=score></span></b>
            </span>
        }
    };
    view! {
        <span class="scoreline">
            {side(Player::One, one)}
            <Icon class="emblem" name=emblem />
            {side(Player::Two, two)}
            <Span class="unseen" text=in_words />
        </span>
    }
}

/// The game that a dialog asks about.
#[component]
pub fn AtStake(view: Scoreline) -> impl IntoView {
    view! { <div class="at-stake"><Score view /></div> }
}
