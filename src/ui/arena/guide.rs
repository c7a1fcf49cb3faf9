use face_a_face::arena::Variant;
use face_a_face::{Action, Mode};
use leptos::prelude::*;

use crate::controller::{LobbyInput, Table, TableInput};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::table::StepButton;
use crate::ui::widgets::Button;

/// The ways to cut a long game short, once there are any.
#[component]
pub fn ArenaGuide() -> impl IntoView {
    let store = use_store();
    let offers_draw = store.on_table(|table| table.position().check(Action::CallDraw).is_ok());
    let offers_to_finish = store.on_table(Table::offers_to_fight_it_out);
    view! {
        <Show when=move || offers_draw.get()>
            <StepButton step=Action::CallDraw action="draw" class="second offer" label=store.say(Phrase::CallDraw) />
            <Button
                action="try-rules"
                class="second offer"
                label=store.worded(|words| words.fill(Phrase::TryRules, &[&words.say(Phrase::of_variant(Variant::LIVELIEST).0)]))
                enabled=store.on_table(|table| table.is_in_play() && !table.is_busy())
                on_press=store.sender(LobbyInput::NewGame(Some(Mode::Arena(Variant::LIVELIEST))))
            />
        </Show>
        <Show when=move || offers_to_finish.get()>
            <Button
                action="fight-it-out"
                icon="forward"
                class="quiet offer"
                label=store.table_text(|words, table| words.say(if table.fights_it_out { Phrase::Stop } else { Phrase::FightItOut }))
                enabled=store.on_table(|table| table.fights_it_out || table.takes_steps())
                on_press=store.sender(TableInput::FightItOut)
            />
        </Show>
    }
}
