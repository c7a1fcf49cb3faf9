use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{GameKind, Mode};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Choices, Icon, Radio, Span};

/// The rules as pictures: Pig's target as piles of coins, or the arena's two main rule sets.
#[component]
pub fn RulesChoice(kind: GameKind, mode: Memo<Mode>, on_pick: Callback<Mode>) -> impl IntoView {
    let store = use_store();
    let target = move |(piles, target): (usize, Target)| {
        let (own, label) = (Mode::Pig(target), store.worded(move |_| target.code().to_owned()));
        view! {
            <Radio name="target" value=target.code() label is_on=selector(move || mode.get() == own) on_pick=Callback::new(move |()| on_pick.run(own))>
                <span class="piles">{(0..piles).map(|_| view! { <Icon class="picture" name="coins" /> }).collect_view()}</span>
            </Radio>
        }
    };
    match kind {
        GameKind::Dice => view! {
            <Choices legend=store.say(Phrase::Target) class="segments pictured">{(1..).zip(Target::ALL).map(target).collect_view()}</Choices>
        }
        .into_any(),
        GameKind::Arena => view! {
            <Choices legend=store.say(Phrase::Rules) class="rule-sets">
                <RulesOption variant=Variant::Classic mode on_pick />
                <RulesOption variant=Variant::Tide mode on_pick />
            </Choices>
        }
        .into_any(),
    }
}

#[component]
pub fn RulesOption(variant: Variant, mode: Memo<Mode>, on_pick: Callback<Mode>) -> impl IntoView {
    let store = use_store();
    let (own, (name, sentence)) = (Mode::Arena(variant), Phrase::of_variant(variant));
    let picture = match (variant.has_tide(), variant.rolls_attacks()) {
        (true, _) => "rules-tide",
        (false, true) => "rules-duel",
        (false, false) => "rules-classic",
    };
    view! {
        <Radio name="rules" value=variant.code() label=store.say(name) is_on=selector(move || mode.get() == own) on_pick=Callback::new(move |()| on_pick.run(own))>
            <Icon class="picture" name=picture />
            <Span class="sentence" text=store.say(sentence) />
        </Radio>
    }
}
