use face_a_face::arena::{Variant, Weapon};
use face_a_face::{GameKind, Mode};
use leptos::prelude::*;

use crate::controller::DialogInput;
use crate::text::Phrase;
use crate::ui::arena::WeaponTile;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Choices, Icon, Line, Radio, Span};

/// A little scene: its name in style/lessons.css, which moves its three pictures, then its caption.
type Lesson = (&'static str, [&'static str; 3], Phrase);

const PIG: &[Lesson] = &[
    ("demo pile", ["face-5", "face-3", "coins"], Phrase::HelpRoll),
    ("demo spill", ["face-4", "face-1", "coins"], Phrase::HelpBust),
    ("demo bank", ["fox", "nothing", "coins"], Phrase::HelpHold),
    ("demo crown", ["laurel", "fox", "nothing"], Phrase::HelpTarget),
];

/// Says whether a rule set has a rule.
type Applies = fn(Variant) -> bool;

const ARENA: &[(Applies, Lesson)] = &[
    (|_| true, ("demo floor walk", ["knight", "nothing", "rock-1"], Phrase::HelpMove)),
    (|_| true, ("demo floor swap", ["knight", "axe", "dagger"], Phrase::HelpWeapons)),
    (|_| true, ("demo floor meet", ["knight", "clash", "raider"], Phrase::HelpContact)),
    (Variant::has_tide, ("demo floor flood", ["knight", "wave", "sword"], Phrase::HelpTide)),
    (
        |rules| rules.upset().is_some(),
        ("demo strike", ["dagger", "impact", "hammer"], Phrase::HelpUpset),
    ),
    (
        |rules| !rules.rolls_attacks(),
        ("demo strike", ["sword", "impact", "shield"], Phrase::HelpFight),
    ),
    (
        Variant::rolls_attacks,
        ("demo strike", ["face-6", "impact", "raider"], Phrase::HelpDuelAttack),
    ),
    (Variant::rolls_attacks, ("demo parry", ["shield", "sword", "raider"], Phrase::HelpRiposte)),
    (|rules| rules.bell().is_some(), ("demo ring", ["knight", "bell", "raider"], Phrase::HelpBell)),
];

/// The rules of the game on the table. With none there, of any game, beginning with `kind`.
#[component]
pub fn HowToPlay(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let on_table = store.peek(|controller, _| Some(controller.table.as_ref()?.game.options().mode));
    let shown = RwSignal::new(on_table.unwrap_or(Mode::usual(kind)));
    let tab = move |(mode, picture, label): (Mode, &'static str, Phrase)| {
        view! {
            <Radio name="game" value=picture label=store.say(label) is_on=selector(move || shown.get() == mode) on_pick=Callback::new(move |()| shown.set(mode))>
                <Icon class="picture" name=picture />
            </Radio>
        }
    };
    let games = [
        (Mode::usual(GameKind::Dice), "face-5", Phrase::DiceGame),
        (Mode::Arena(Variant::Classic), "rules-classic", Phrase::ArenaGame),
        (Mode::Arena(Variant::Tide), "rules-tide", Phrase::HighTide),
    ];
    view! {
        {on_table.is_none().then(|| view! { <Choices legend=store.say(Phrase::Rules) class="segments pictured">{games.map(tab).collect_view()}</Choices> })}
        {move || view! { <Lessons mode=shown.get() /> }}
        <div class="buttons">
            <Button action="done" class="primary" label=store.say(Phrase::GotIt) on_press=store.sender(DialogInput::Close) />
        </div>
    }
}

#[component]
fn Lessons(mode: Mode) -> impl IntoView {
    let store = use_store();
    let lessons = match mode.variant() {
        Some(variant) => ARENA
            .iter()
            .filter(|(applies, _)| applies(variant))
            .map(|&(_, lesson)| lesson)
            .collect(),
        None => PIG.to_vec(),
    };
    // The one number that a caption may need: the target, or both players' moves before the bell.
    let figure =
        mode.target().map(|target| target.points()).or(mode.variant().and_then(Variant::bell));
    let lesson = move |(class, pictures, caption): Lesson| {
        view! {
            <div class="lesson">
                <div class=class>{pictures.into_iter().map(|name| view! { <Icon class="picture" name /> }).collect_view()}</div>
                <Line text=store.worded(move |words| words.fill(caption, &[&figure.unwrap_or_default()])) />
            </div>
        }
    };
    view! {
        {lessons.into_iter().map(lesson).collect_view()}
        {mode.variant().map(|variant| view! { <Armoury variant /> })}
    }
}

#[component]
fn Armoury(variant: Variant) -> impl IntoView {
    let store = use_store();
    let exhibit = move |weapon: Weapon| {
        view! {
            <div class="exhibit">
                <WeaponTile weapon variant />
                <Span text=store.say(Phrase::of_weapon(weapon)) />
                <span class="unseen">{weapon.damage().to_string()}</span>
            </div>
        }
    };
    view! { <div class="armoury">{Weapon::ALL.into_iter().map(exhibit).collect_view()}</div> }
}
