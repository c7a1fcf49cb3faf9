use face_a_face::Player;
use leptos::prelude::*;

use crate::ui::store::Parts;
use crate::ui::widgets::Icon;
use crate::view::table::BankView;

/// It grows as it fills. Through its window show the gold that is safe, and above it the stake.
#[component]
pub fn PiggyBank(side: Player, view: Memo<BankView>) -> impl IntoView {
    view! {
        <div
            class="bank"
            data-side=side.code()
            style:--banked=view.part(|it| it.banked.to_string())
            style:--with-stake=view.part(|it| it.with_stake.to_string())
        >
            <Icon class="bank-pig" name="piggy-bank" />
            <div class="bank-window"><i class="bank-stake"></i><i class="bank-gold"></i></div>
        </div>
    }
}
