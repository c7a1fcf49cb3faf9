use face_a_face::arena::Variant;
use face_a_face::{Action, Mode};
use leptos::prelude::*;

use crate::controller::{LobbyInput, TableInput};
use crate::text::Phrase;
use crate::ui::store::{Panel, Parts, use_store};
use crate::ui::widgets::{Art, Button, Fitted};
use crate::view::table::{CountdownView, DrawOfferView, FightItOutView};

/// What the rules have in store, or a way to cut a long game short.
#[component]
pub fn ArenaGuide() -> impl IntoView {
    view! {
        <Panel of=CountdownView::of let:view><Countdown view /></Panel>
        <Panel of=DrawOfferView::of let:view><DrawOffer view /></Panel>
        <Panel of=FightItOutView::of let:view><FightItOut view /></Panel>
    }
}

#[component]
fn Countdown(view: ReadSignal<CountdownView>) -> impl IntoView {
    view! {
        <div class="forecast">
            <Art class="omen" name=view.part(|it| it.omen) />
            <Fitted class="countdown" text=view.part(|it| it.text.clone()) />
        </div>
    }
}

#[component]
fn DrawOffer(view: ReadSignal<DrawOfferView>) -> impl IntoView {
    let store = use_store();
    view! {
        <Button
            action="draw"
            icon="draw"
            class="second shortcut"
            label=store.say(Phrase::CallDraw)
            enabled=view.part(|it| it.can_draw)
            on_press=store.sender(TableInput::Play(Action::CallDraw))
        />
        <Button
            action="try-rules"
            class="second shortcut"
            label=view.part(|it| it.try_rules.clone())
            enabled=view.part(|it| it.can_try_rules)
            on_press=store.sender(LobbyInput::NewGame(Some(Mode::Arena(Variant::LIVELIEST))))
        />
    }
}

#[component]
fn FightItOut(view: ReadSignal<FightItOutView>) -> impl IntoView {
    view! {
        <Button
            action="fight-it-out"
            icon="forward"
            class="quiet shortcut"
            label=view.part(|it| it.label.clone())
            enabled=view.part(|it| it.is_enabled)
            on_press=use_store().sender(TableInput::FightItOut)
        />
    }
}
