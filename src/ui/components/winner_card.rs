use face_a_face::{Outcome, Player};
use leptos::prelude::*;

use super::portrait;
use crate::text::Phrase;
use crate::ui::live::{flag, mark, tag, text};
use crate::ui::store::{Table, use_store};
use crate::ui::widgets::{Art, Button, Icon, Line};

const CONFETTI: usize = 24;

#[component]
pub fn WinnerCard(table: &'static Table) -> AnyView {
    let store = use_store();
    let winner = move || table.scene().outcome.and_then(Outcome::winner);
    let title = text(move || {
        table.scene().outcome.map(|outcome| store.words().outcome(outcome)).unwrap_or_default()
    });
    let series = text(move || {
        let wins = table.scene().wins;
        if wins.0 == [0, 0] {
            return String::new();
        }
        store.words().fill(Phrase::SeriesScore, &[&wins[Player::One], &wins[Player::Two]])
    });
    let is_won_by_a_person =
        move || winner().is_some_and(|winner| table.scene().seating.level_of(winner).is_none());
    let confetti = (0..CONFETTI)
        .map(|number| view! { <i style:--n=text(move || number.to_string())></i> }.into_any());
    view! {
        <div class="winner" data-side=tag(move || winner().map(Player::code))>
            <div class="confetti" data-falling=mark(is_won_by_a_person)>{confetti.collect::<Vec<_>>()}</div>
            <div class="card">
                <div class="trophy">
                    <Icon class="laurel" name="laurel" />
                    <Art class="champion" name=text(move || winner().map_or("clash", portrait).to_owned()) />
                </div>
                <h2 tabindex="-1" prop:textContent=title></h2>
                <Line text=series />
                <div class="buttons">
                    <Button
                        action="rematch"
                        class="primary"
                        label=store.say(Phrase::Rematch)
                        enabled=flag(move || !table.scene().is_busy())
                        on_click=Box::new(move || store.rematch(table))
                    />
                    <Button
                        action="review"
                        class="quiet"
                        label=store.say(Phrase::Review)
                        enabled=flag(move || !table.scene().is_busy())
                        on_click=Box::new(move || store.open_review(table))
                    />
                </div>
            </div>
        </div>
    }
    .into_any()
}
