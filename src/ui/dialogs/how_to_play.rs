use face_a_face::arena::Weapon;
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::components::WeaponTile;
use crate::ui::live::{nothing, text};
use crate::ui::store::{Store, Table};
use crate::ui::widgets::{Button, Icon, Line, Span};

/// A picture and its sentence.
type Lesson = (&'static str, Phrase);

const DICE: &[Lesson] = &[
    ("face-5", Phrase::HelpRoll),
    ("bust", Phrase::HelpBust),
    ("coins", Phrase::HelpHold),
    ("laurel", Phrase::HelpTarget),
];
const MOVING: &[Lesson] = &[
    ("lesson-move", Phrase::HelpMove),
    ("axe", Phrase::HelpWeapons),
    ("lesson-contact", Phrase::HelpContact),
];
const CLASSIC: &[Lesson] = &[("shield", Phrase::HelpFight)];
const DUEL: &[Lesson] = &[
    ("face-6", Phrase::HelpDuelAttack),
    ("shield", Phrase::HelpRiposte),
    ("bell", Phrase::HelpBell),
];

/// The rules of the game on the table.
pub fn body(store: Store, table: &Table) -> AnyView {
    let scene = table.scene();
    let target = scene.dice().map(|dice| dice.target().points());
    let (lessons, armoury) = match target {
        Some(_) => ([DICE, &[]], nothing()),
        None => ([MOVING, if scene.is_duel() { DUEL } else { CLASSIC }], armoury(store)),
    };
    let lessons = lessons.into_iter().flatten().map(|&(picture, sentence)| {
        view! {
            <div class="lesson">
                <Icon class="picture" name=picture />
                <Line text=text(move || store.words().fill(sentence, &[&target.unwrap_or_default()])) />
            </div>
        }
        .into_any()
    });
    view! {
        {lessons.collect::<Vec<_>>()}
        {armoury}
        <div class="buttons">
            <Button action="done" class="primary" label=store.say(Phrase::GotIt) on_click=Box::new(move || store.close_dialog()) />
        </div>
    }
    .into_any()
}

fn armoury(store: Store) -> AnyView {
    let weapons = Weapon::ALL.into_iter().map(|weapon| {
        view! {
            <div class="exhibit">
                <WeaponTile weapon=weapon />
                <Span text=store.say(Phrase::of_weapon(weapon)) />
                <Span class="unseen" text=text(move || weapon.damage().to_string()) />
            </div>
        }
        .into_any()
    });
    view! { <div class="armoury">{weapons.collect::<Vec<_>>()}</div> }.into_any()
}
