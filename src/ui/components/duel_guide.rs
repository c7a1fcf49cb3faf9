use face_a_face::Face;
use leptos::prelude::*;

use super::die::face_art;
use crate::text::Phrase;
use crate::ui::live::{attr, text, when};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::{Icon, Span};

/// Dice duel at a glance: the countdown to the bell, then what each face would deal.
#[component]
pub fn DuelGuide(table: &'static Table) -> AnyView {
    let store = use_store();
    let countdown = move || {
        let (scene, words) = (table.scene(), store.words());
        let position = scene.arena()?;
        Some(words.fill(
            Phrase::BellIn,
            &[&position.plies_to_bell()?.div_ceil(2), words.name(position.opener_at_bell())],
        ))
    };
    let bell = move || {
        view! {
            <Icon class="bell" name="bell" />
            <Span class="countdown" text=text(move || countdown().unwrap_or_default()) />
        }
        .into_any()
    };
    let outcome = move |face: Face| {
        let damage =
            move || table.scene().arena().map_or(0, |position| position.blow(Some(face)).damage);
        let name =
            attr(move || Some(store.words().fill(Phrase::FaceDeals, &[&face.pips(), &damage()])));
        view! {
            <div class="face-damage" role="img" aria-label=name>
                <Icon class="small-die" name=face_art(face) />
                <Span text=text(move || damage().to_string()) />
            </div>
        }
        .into_any()
    };
    let is_fighting =
        move || table.scene().fight().is_some() && table.scene().position.outcome().is_none();
    view! {
        <div class="duel-guide">
            {when(move || countdown().is_some(), bell)}
            {when(is_fighting, move || Face::ALL.into_iter().map(outcome).collect::<Vec<_>>().into_any())}
        </div>
    }
    .into_any()
}
