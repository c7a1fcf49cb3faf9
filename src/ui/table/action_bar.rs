use face_a_face::{Action, GameKind, Language};
use leptos::prelude::*;

use crate::controller::{Table, TableInput};
use crate::text::Phrase;
use crate::ui::arena::Outlook;
use crate::ui::store::use_store;
use crate::ui::widgets::Button;

/// Each action's initial in English, then in French. Both work in either language.
const KEYS: [(Action, &str, &str); 4] = [
    (Action::Roll, "R", "L"),
    (Action::Hold, "H", "G"),
    (Action::Attack, "A", "A"),
    (Action::Defend, "D", "P"),
];

pub fn action_of_key(key: &str) -> Option<Action> {
    let is_it = |(_, english, french): &&(Action, &str, &str)| {
        key.eq_ignore_ascii_case(english) || key.eq_ignore_ascii_case(french)
    };
    KEYS.iter().find(is_it).map(|&(action, ..)| action)
}

/// The buttons under the thumb. Each has its own place, from the first step to the last.
#[component]
pub fn ActionBar(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let buttons = match kind {
        GameKind::Dice => view! {
            <StepButton step=Action::Roll action="roll" class="primary" label=store.say(Phrase::Roll) />
            <StepButton step=Action::Hold action="hold" class="second" label=store.say(Phrase::Hold) />
        }
        .into_any(),
        GameKind::Arena => {
            let is_fighting = store.on_table(|table| table.fight().is_some());
            let attack = store.table_text(|words, table| {
                let is_riposte = table.fight().is_some_and(|fight| fight.has_riposte(table.turn()));
                words.say(if is_riposte { Phrase::Riposte } else { Phrase::Attack })
            });
            view! {
                <Button
                    action="undo"
                    icon="undo"
                    class="quiet aside"
                    label=store.say(Phrase::Undo)
                    enabled=store.on_table(Table::can_undo)
                    on_press=store.sender(TableInput::Undo)
                />
                <Show when=move || is_fighting.get() fallback=Outlook>
                    <StepButton step=Action::Attack action="attack" class="primary" label=attack />
                    <StepButton step=Action::Defend action="defend" class="second" label=store.say(Phrase::Defend) />
                </Show>
                <StepButton step=Action::Resign action="resign" class="quiet aside" label=store.say(Phrase::Resign) />
            }
            .into_any()
        }
    };
    view! { <div class="actions">{buttons}</div> }
}

/// `action` is both its hook and its icon.
#[component]
pub fn StepButton(
    step: Action,
    action: &'static str,
    class: &'static str,
    label: Memo<String>,
) -> impl IntoView {
    let store = use_store();
    let shortcut = store.text(move |words, controller| {
        let keys = KEYS.iter().find(|keys| keys.0 == step && controller.shelf.settings.shortcuts);
        let key = keys.map(|&(_, english, french)| match words.language {
            Language::English => english,
            Language::French => french,
        });
        key.unwrap_or_default().to_owned()
    });
    let enabled = store.on_table(move |table| table.allows(step));
    view! { <Button action icon=action class label shortcut enabled on_press=store.sender(TableInput::Play(step)) /> }
}
