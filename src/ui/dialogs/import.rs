use leptos::prelude::*;

use super::frame::Answers;
use crate::controller::Preview;
use crate::text::Phrase;
use crate::ui::store::use_store;
use crate::ui::widgets::Line;

/// What a backup holds, before anything is merged.
#[component]
pub fn ImportPreview(preview: Preview) -> impl IntoView {
    let added = preview.import.arrivals.added;
    view! {
        <Line text=use_store().worded(move |words| words.fill(Phrase::PastGames, &[&added])) />
        <Answers confirm=Phrase::Import />
    }
}
