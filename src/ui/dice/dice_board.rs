use face_a_face::{Action, Player};
use leptos::prelude::*;

use super::piggy_bank::PiggyBank;
use crate::controller::TableInput;
use crate::ui::store::{Parts, use_store};
use crate::ui::table::Die;
use crate::ui::widgets::{Icon, mark, number};
use crate::view::table::{Coin, DiceView};

/// Pig's tray. The panels and the log say all of it but the die, so screen readers skip the rest.
#[component]
pub fn DiceBoard(view: ReadSignal<DiceView>) -> impl IntoView {
    let store = use_store();
    let bank = move |side| view! { <PiggyBank side view=view.part(move |it| it.banks[side]) /> };
    view! {
        <div class="tray" data-over=view.part(|it| mark(it.is_over))>
            {Player::BOTH.map(bank)}
            <div class="tray-die" on:click=move |_| store.send(TableInput::Play(Action::Roll))>
                <Die view=view.part(|it| it.die.clone()) />
                <Show when=move || view.read().points_at_die><Icon class="tray-hand" name="hand" /></Show>
            </div>
            <div class="stake" aria-hidden="true" data-side=view.part(|it| it.owner.code()) data-fate=view.part(|it| it.fate.code())>
                <For each=move || view.read().coins.clone() key=|coin| *coin let:coin><StakedCoin coin /></For>
                <b prop:textContent=view.part(|it| it.change.clone())></b>
            </div>
        </div>
    }
}

#[component]
fn StakedCoin(coin: Coin) -> impl IntoView {
    view! { <i style:--stack=number(move || coin.stack) style:--level=number(move || coin.level)></i> }
}
