use leptos::prelude::*;

use crate::controller::LobbyInput;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Art, Fitted, Icon, Span, mark};
use crate::view::table::{Figure, PanelState, PlayerView};

/// One player's side of the table, in either game.
#[component]
pub fn PlayerPanel(view: ReadSignal<PlayerView>) -> impl IntoView {
    let store = use_store();
    let seat = view.read_untracked().seat;
    let name = view.part(|it| it.name.clone());
    let wins = view.part(|it| it.wins.clone());
    let change_seat = view.part(|it| it.change_seat.clone());
    // The whole panel takes the click. Its button is there for the keyboard.
    let on_click = move |_| {
        if change_seat.read_untracked().is_some() {
            store.send(LobbyInput::ChangeSeat(seat));
        }
    };
    view! {
        <section
            class="panel"
            data-player=seat.code()
            data-state=view.part(|it| it.state.map(PanelState::code))
            aria-label=name
            on:click=on_click
        >
            <div class="panel-grid">
                <div class="sitter">
                    <Portrait face=view.part(|it| it.face) />
                    <Show when=move || change_seat.read().is_some()>
                        <button type="button" class="reseat" data-action="seat" aria-label=change_seat title=change_seat></button>
                    </Show>
                </div>
                <h2 class="name" data-field="name" data-alone=view.part(|it| mark(it.has_name_alone())) translate="no">
                    <Fitted text=name />
                </h2>
                <div class="rank">
                    <Span class="tag" text=view.part(|it| it.tag.clone()) />
                    {move || wins.get().map(|(count, said)| view! { <Wins count said /> })}
                </div>
                <Show when=move || view.read().chance.is_some()>
                    <p class="odds-of-winning" title=store.say(Phrase::Chance)>
                        <Span class="unseen" text=store.say(Phrase::Chance) />
                        <b data-field="chance" translate="no" prop:textContent=view.part(|it| it.chance.clone().unwrap_or_default())></b>
                    </p>
                </Show>
                <div class="readings">
                    <Reading figure=view.part(|it| it.figures[0].clone()) />
                    <Reading figure=view.part(|it| it.figures[1].clone()) />
                </div>
                <Span class="unseen" text=view.part(|it| it.stance.clone()) />
            </div>
        </section>
    }
}

#[component]
fn Wins(count: u32, said: String) -> impl IntoView {
    view! {
        <p class="wins" title=said.clone()>
            <Icon class="sign" name="rosette" />
            <b aria-hidden="true" prop:textContent=count></b>
            <Span class="unseen" text=said.clone() />
        </p>
    }
}

#[component]
fn Reading(figure: Memo<Figure>) -> impl IntoView {
    view! {
        <p class="reading" data-raised=figure.part(|it| mark(it.is_raised))>
            <Art class="sign" name=figure.part(|it| it.sign) />
            <b data-field=figure.part(|it| it.field) translate="no" prop:textContent=figure.part(|it| it.value.to_string())></b>
            <Span class="word" text=figure.part(|it| it.word.clone()) />
            <Span class="sign-name" text=figure.part(|it| it.name.clone()) />
        </p>
    }
}
