use face_a_face::GameKind;
use leptos::prelude::*;

use crate::controller::Route;
use crate::scorebook::{Feat, Id};
use crate::text::{Phrase, language_code};
use crate::ui::browser::calendar;
use crate::ui::store::use_store;
use crate::ui::widgets::{Icon, Link, Span};

/// What a person's page leads with.
#[component]
pub fn Pride(person: Id) -> impl IntoView {
    let feats = use_store().select(move |controller| controller.feats(person));
    view! { <div class="pride">{move || feats.get().into_iter().map(|feat| view! { <Tile feat /> }).collect_view()}</div> }
}

#[component]
fn Tile(feat: Feat) -> impl IntoView {
    let store = use_store();
    let counted = |picture, label, figure: u32| {
        (
            picture,
            store.worded(move |words| words.fill(label, &[&figure])),
            store.worded(move |words| words.thousands(figure as usize)),
        )
    };
    let (picture, label, figure) = match feat {
        Feat::Cups(cups) => counted("cup", Phrase::CupsWon, cups),
        Feat::BestTurn(points) => counted("coins", Phrase::BestTurn, points),
        Feat::BestStreak(wins) => counted("podium", Phrase::WinsInARow, wins),
        Feat::Comeback(GameKind::Dice, points) => {
            counted("impact", Phrase::ComebackInPoints, points)
        }
        Feat::Comeback(GameKind::Arena, health) => {
            counted("shield", Phrase::ComebackInHealth, health)
        }
        Feat::Puzzles(solved) => counted("ladder", Phrase::PuzzlesSolved, solved),
        Feat::Played(games) => counted("clash", Phrase::GamesPlayed, games),
        Feat::LastWin(at, _) => {
            let day = store
                .worded(move |words| calendar::format_briefly(at, language_code(words.language)));
            ("laurel", store.say(Phrase::LastWin), day)
        }
    };
    let inside = move || {
        view! {
            <Icon class="picture" name=picture />
            <b prop:textContent=figure></b>
            <Span class="note" text=label />
        }
    };
    match feat {
        Feat::LastWin(_, game) => view! { <Link to=Route::History query=format!("game={}", game.0) class="tile">{inside()}</Link> }.into_any(),
        _ => view! { <p class="tile">{inside()}</p> }.into_any(),
    }
}
