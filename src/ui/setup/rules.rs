use face_a_face::{GameKind, Mode};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Choices, Icon, Line, Radio};
use crate::view::RulesOption;

/// Every way to play `mode`'s game, as pictures, and a sentence on the one that is picked.
#[component]
pub fn RulesChoice(#[prop(into)] mode: Signal<Mode>, on_pick: Callback<Mode>) -> impl IntoView {
    let kind = mode.part(|mode| mode.kind());
    move || view! { <Options kind=kind.get() mode on_pick /> }
}

#[component]
fn Options(kind: GameKind, mode: Signal<Mode>, on_pick: Callback<Mode>) -> impl IntoView {
    let store = use_store();
    let options = store.watch(move |screen| RulesOption::all(screen, kind));
    let (group, legend) = match kind {
        GameKind::Dice => ("target", Phrase::Target),
        GameKind::Arena => ("rules", Phrase::Rules),
    };
    let option = move |RulesOption { mode: own, code, name, picture, .. }| {
        view! {
            <Radio name=group value=code label=name is_on=mode.part(move |&mode| mode == own) on_pick=Callback::new(move |()| on_pick.run(own))>
                <Icon class="picture" name=picture />
            </Radio>
        }
    };
    let sentence = options.part(move |options| {
        let picked = options.iter().find(|option| option.mode == mode.get());
        picked.map(|option| option.sentence.clone()).unwrap_or_default()
    });
    view! {
        <div>
            <Choices legend=store.say(legend) class="segments pictured">
                {move || options.get().into_iter().map(option).collect_view()}
            </Choices>
            <Line class="caption" text=sentence />
        </div>
    }
}
