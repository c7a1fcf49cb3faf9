use face_a_face::Face;
use leptos::prelude::*;

use crate::scorebook::{Faces, Fairness};
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::table::face_art;
use crate::ui::widgets::{Icon, Line, number};

/// A bar for each face, against a line at what a fair die gives on average.
#[component]
pub fn DieChart(faces: Faces) -> impl IntoView {
    let store = use_store();
    let tallest = faces.0.into_iter().max().unwrap_or(0).max(1);
    let bar = move |(face, count): (Face, u32)| {
        view! {
            <div class="bar" role="img" aria-label=store.worded(move |words| words.fill(Phrase::FaceCount, &[&face.pips(), &count])) style:--count=number(move || count)>
                <b>{count.to_string()}</b>
                <i></i>
                <Icon class="small-die" name=face_art(face) />
            </div>
        }
    };
    let verdict = match faces.fairness() {
        Fairness::TooFewRolls => Phrase::TooFewRolls,
        Fairness::NormalLuck => Phrase::NormalLuck,
        Fairness::Unusual => Phrase::UnusualLuck,
    };
    view! {
        <div class="die-chart" style:--tallest=number(move || tallest) style:--total=number(move || faces.total())>
            {Face::ALL.into_iter().zip(faces.0).map(bar).collect_view()}
        </div>
        <Line text=store.worded(move |words| words.fill(verdict, &[&words.thousands(faces.total() as usize)])) />
    }
}
