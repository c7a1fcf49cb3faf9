use face_a_face::Player;
use leptos::prelude::*;

use crate::controller::{LobbyInput, TableInput};
use crate::text::Phrase;
use crate::ui::cup::{CupButtons, CupScores};
use crate::ui::hats::Prize;
use crate::ui::journey::BackToJourney;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Button, Confetti, Fitted, Icon, Span, mark};
use crate::view::PrizeView;
use crate::view::table::{Next, OfferView, SeriesView, WinnerView};

#[component]
pub fn WinnerCard(view: ReadSignal<WinnerView>) -> impl IntoView {
    let face = view.part(|it| it.face);
    let series = view.part(|it| it.series.clone());
    let next = view.part(|it| it.next);
    let offer = view.part(|it| it.offer.clone());
    let enabled = view.part(|it| it.is_enabled);
    let champion = move || match face.get() {
        Some(face) => view! { <Portrait face /> }.into_any(),
        None => view! { <Icon class="portrait" name="clash" /> }.into_any(),
    };
    let buttons = move || match next.get() {
        Next::Cup => view! { <CupScores /> <CupButtons /> }.into_any(),
        next => view! { <Buttons next enabled /> }.into_any(),
    };
    view! {
        <div class="winner" data-side=view.part(|it| it.side.map(Player::code)) data-at-top=view.part(|it| mark(it.is_at_top))>
            <Show when=move || view.read().has_confetti><Confetti /></Show>
            <div class="winner-card">
                <div class="champion">
                    <Icon class="wreath" name="laurel" />
                    {champion}
                </div>
                <h2 tabindex="-1"><Fitted text=view.part(|it| it.title.clone()) /></h2>
                {move || series.get().map(|series| view! { <Series series /> })}
                <div class="winner-next">
                    {buttons}
                    {move || offer.get().map(|offer| view! { <Nudge offer enabled /> })}
                </div>
            </div>
        </div>
        <Panel of=PrizeView::of let:view><Prize view /></Panel>
    }
}

#[component]
fn Series(series: SeriesView) -> impl IntoView {
    let SeriesView { faces, wins, said } = series;
    view! {
        <p class="winner-series" title=said.clone()>
            <Portrait face=faces[Player::One] />
            <b aria-hidden="true" prop:textContent=format!("{} – {}", wins[Player::One], wins[Player::Two])></b>
            <Portrait face=faces[Player::Two] />
            <Span class="unseen" text=said.clone() />
        </p>
    }
}

#[component]
fn Buttons(next: Next, enabled: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let (action, label, on_press) = match next {
        Next::Rematch => ("rematch", Phrase::Rematch, store.sender(LobbyInput::Rematch(None))),
        Next::Cup | Next::Close => ("done", Phrase::Close, store.sender(TableInput::Leave)),
    };
    view! {
        <div class="buttons">
            <Button action class="primary" label=store.say(label) enabled on_press />
            <Button action="review" label=store.say(Phrase::Review) enabled on_press=store.sender(TableInput::Review) />
            <BackToJourney enabled />
        </div>
    }
}

#[component]
fn Nudge(offer: OfferView, enabled: Memo<bool>) -> impl IntoView {
    let OfferView { offer, face, label } = offer;
    view! {
        <div class="nudge">
            <Portrait face />
            <Button action="suggestion" label enabled on_press=use_store().sender(LobbyInput::Rematch(Some(offer))) />
        </div>
    }
}
