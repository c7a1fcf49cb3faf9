//! The games under way on Home, as faces and scores.

use face_a_face::{ByPlayer, GameKind, Player, link};
use leptos::prelude::*;

use crate::controller::{Dialog, DialogInput, LobbyInput, Route};
use crate::scorebook::{Id, SavedGame, scores};
use crate::text::{Phrase, Words};
use crate::ui::browser::address;
use crate::ui::cup::Crown;
use crate::ui::people::face_of;
use crate::ui::store::use_store;
use crate::ui::widgets::{Art, Button, Each, Span};

/// Before "more".
const SHOWN: usize = 4;

#[component]
pub fn GamesUnderWay() -> impl IntoView {
    let store = use_store();
    let shows_all = RwSignal::new(false);
    let count = store.select(|controller| controller.shelf.resumable().len());
    let shown = store.select(move |controller| {
        let most = if shows_all.get() { usize::MAX } else { SHOWN };
        controller.shelf.resumable().iter().take(most).map(|saved| saved.id.0).collect()
    });
    let more = store
        .worded(move |words| words.fill(Phrase::MoreGames, &[&count.get().saturating_sub(SHOWN)]));
    view! {
        <Show when=move || { count.get() > 0 }>
            <section class="under-way" aria-label=store.say(Phrase::GamesUnderWay)>
                <Each keys=shown row=Callback::new(|id| view! { <Parked id=Id(id) /> }.into_any()) />
                <Show when=move || { count.get() > SHOWN && !shows_all.get() }>
                    <Button action="more" icon="more" label=more on_press=Callback::new(move |()| shows_all.set(true)) />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Parked(id: Id) -> impl IntoView {
    let store = use_store();
    let text = move |write: fn(&Words, &SavedGame) -> String| {
        store.text(move |words, controller| {
            controller.shelf.game(id).map(|saved| write(words, saved)).unwrap_or_default()
        })
    };
    let side = move |seat: Player| {
        let face = store.select(move |controller| {
            controller
                .shelf
                .game(id)
                .map_or("nothing", |saved| face_of(&store.words(), &saved.sides[seat], seat))
        });
        let score = store.text(move |_, controller| {
            controller
                .shelf
                .game(id)
                .map(|saved| scores(saved.game.position())[seat].to_string())
                .unwrap_or_default()
        });
        view! {
            <span class="player" data-side=seat.code() aria-hidden="true">
                <Art class="portrait" name=face />
                <Crown who=store.select(move |controller| Some(controller.shelf.game(id)?.sides[seat].clone())) />
                <Span class="score" text=score />
            </span>
        }
    };
    let emblem =
        store.select(move |controller| controller.shelf.game(id).map_or("nothing", emblem));
    let said = text(|words, saved| words.fill(Phrase::ResumeGame, &[&words.game_so_far(saved)]));
    view! {
        <div class="parked">
            <button type="button" class="resume" data-resume=text(named_link) title=said on:click=move |_| store.send(LobbyInput::Resume(id))>
                {side(Player::One)}
                <Art class="kind" name=emblem />
                {side(Player::Two)}
                <Span class="unseen" text=said />
            </button>
            <Button
                action="give-up"
                icon="close"
                class="tool"
                label=text(|words, saved| words.fill(Phrase::GiveUpGame, &[&words.game_so_far(saved)]))
                on_press=store.sender(DialogInput::Open(Dialog::GiveUp(id)))
            />
        </div>
    }
}

fn emblem(saved: &SavedGame) -> &'static str {
    match saved.game.kind() {
        _ if saved.cup.is_some() => "cup",
        GameKind::Dice => "face-5",
        GameKind::Arena => "sword",
    }
}

fn named_link(words: &Words, saved: &SavedGame) -> String {
    let names = ByPlayer::from_fn(|seat| words.name_in_link(&saved.sides[seat]));
    address::href(Route::of_game(saved.game.kind()), &link::write_with_names(&saved.game, &names))
}
