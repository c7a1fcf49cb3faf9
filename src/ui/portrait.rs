use leptos::prelude::*;

use super::store::{Parts, use_store};
use super::widgets::mark;
use crate::text::Phrase;
use crate::view::{FaceView, Mood};

/// Anybody's face, with whatever they wear. It fills a square, and nothing sticks out of it.
#[component]
pub fn Portrait(#[prop(into)] face: Signal<FaceView>) -> impl IntoView {
    let face = face.part(|face| *face);
    let title = use_store().say(Phrase::CupHolder);
    let is_crowned = move || face.read().is_crowned;
    view! {
        <svg
            class="portrait"
            viewBox="0 0 64 64"
            data-mood=move || mood_code(face.read().mood)
            data-crowned=move || mark(is_crowned())
            role=move || is_crowned().then_some("img")
            aria-label=move || is_crowned().then(|| title.get())
            aria-hidden=move || mark(!is_crowned())
        >
            {move || layers(face.get()).map(layer).collect_view()}
        </svg>
    }
}

fn layer((href, transform): (String, Option<&'static str>)) -> impl IntoView {
    view! { <use href=href transform=transform /> }
}

/// The symbols to draw, from the back, and where each goes.
fn layers(face: FaceView) -> impl Iterator<Item = (String, Option<&'static str>)> {
    const UNDER_A_HAT: &str = "translate(5 10) scale(.84)";
    const HAT: &str = "translate(9 -7) scale(.72)";
    const CROWN: &str = "translate(16 -2) scale(.5)";
    const CROWN_BESIDE_A_HAT: &str = "translate(-1.5 5) rotate(-18) scale(.34)";
    let is_covered = face.hat.is_some() || face.is_crowned;
    let crown = if face.hat.is_some() { CROWN_BESIDE_A_HAT } else { CROWN };
    let layers = [
        Some((format!("#{}", face.head), is_covered.then_some(UNDER_A_HAT))),
        face.hat.map(|hat| (format!("#hat-{}", hat.code()), Some(HAT))),
        face.is_crowned.then(|| ("#crown".into(), Some(crown))),
        (face.mood != Mood::Calm).then(|| (format!("#signs-{}", mood_code(face.mood)), None)),
    ];
    layers.into_iter().flatten()
}

const fn mood_code(mood: Mood) -> &'static str {
    match mood {
        Mood::Calm => "calm",
        Mood::Hurt => "hurt",
        Mood::KnockedOut => "knocked-out",
        Mood::Winning => "winning",
    }
}
