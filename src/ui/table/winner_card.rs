use face_a_face::{Outcome, Player};
use leptos::prelude::*;

use crate::controller::{Input, LobbyInput, Offer, Table, TableInput};
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::ui::cup::{CupButtons, CupScores};
use crate::ui::people::{Portrait, face_of};
use crate::ui::store::use_store;
use crate::ui::widgets::{Art, Button, Fitted, Icon, mark, number};

const CONFETTI: usize = 24;

fn winner(table: &Table) -> Option<Player> {
    table.outcome()?.winner()
}

/// The card keeps to the half of the board that the loser isn't in. A fight is staged at the top.
fn is_at_top(table: &Table) -> bool {
    let loser = table
        .arena()
        .filter(|arena| arena.fight().is_none())
        .map(|arena| arena.board().cell_of(arena.turn()));
    loser.is_some_and(|cell| cell.row() >= 5)
}

#[component]
pub fn WinnerCard() -> impl IntoView {
    let store = use_store();
    let title = store.table_text(|words, table| {
        table.outcome().map(|outcome| words.outcome(outcome)).unwrap_or_default()
    });
    let subtitle = store.text(|words, controller| {
        let Some(table) = &controller.table else { return String::new() };
        let series = controller
            .series_shown()
            .map(|wins| words.score(Phrase::SeriesScore, &table.sides, wins));
        // There is room for one of them, and the panels show the series too.
        words.ending(table).or(series).unwrap_or_default()
    });
    let champion = store.on_table(move |table| {
        winner(table)
            .map_or("clash", |winner| face_of(&store.words(), &table.sides[winner], winner))
    });
    let is_a_persons_feat = store.on_table(|table| match table.outcome() {
        Some(Outcome::Won(winner)) => table.sides[winner].level().is_none(),
        _ => table.is_draw_with_perfect(),
    });
    let is_in_cup = store.on_table(|table| table.cup().is_some());
    view! {
        <div class="winner" data-side=store.on_table(|table| winner(table).map(Player::code)) data-at-top=store.on_table(|table| mark(is_at_top(table)))>
            <Show when=move || is_a_persons_feat.get()>
                <Confetti />
            </Show>
            <div class="card">
                <div class="trophy">
                    <Icon class="laurel" name="laurel" />
                    <Art class="champion" name=champion />
                </div>
                <div class="message">
                    <h2 tabindex="-1">
                        <Fitted text=title />
                    </h2>
                    <Fitted class="subtitle" text=subtitle />
                </div>
                <Show when=move || is_in_cup.get() fallback=Buttons>
                    <CupScores />
                    <CupButtons />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Buttons() -> impl IntoView {
    let store = use_store();
    let is_in_play = store.on_table(Table::is_in_play);
    let enabled = store.on_table(|table| !table.is_busy());
    let next = move || match is_in_play.get() {
        true => ("rematch", Phrase::Rematch, Input::from(LobbyInput::Rematch(None))),
        false => ("done", Phrase::Close, TableInput::Leave.into()),
    };
    view! {
        <div class="buttons">
            {move || {
                let (action, label, input) = next();
                view! { <Button action class="primary" label=store.say(label) enabled on_press=store.sender(input) /> }
            }}
            <Button action="review" label=store.say(Phrase::Review) enabled on_press=store.sender(TableInput::ShowStep(usize::MAX)) />
        </div>
        <Nudge enabled />
    }
}

/// After a one-sided run, a more even rematch in one tap. Its face shows whom it is about.
#[component]
fn Nudge(enabled: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let offer = store
        .select(|controller| Some((controller.offer()?, controller.table.as_ref()?.sides.clone())));
    move || {
        let (offer, sides) = offer.get()?;
        let who = match offer {
            Offer::More(seat, _) | Offer::Less(seat, _) => sides[seat].clone(),
            Offer::Easier(level) | Offer::Harder(level) => Who::Computer(level),
        };
        let (label, on_press) = (
            store.worded(move |words| words.offer(offer)),
            store.sender(LobbyInput::Rematch(Some(offer))),
        );
        Some(view! {
            <div class="nudge">
                <Portrait who />
                <Button action="suggestion" label enabled on_press />
            </div>
        })
    }
}

#[component]
pub fn Confetti() -> impl IntoView {
    let piece = |place: usize| view! { <i style:--n=number(move || place)></i> };
    view! { <div class="confetti">{(0..CONFETTI).map(piece).collect_view()}</div> }
}
