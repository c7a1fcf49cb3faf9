use std::sync::Arc;

use face_a_face::{ByPlayer, Game, link};
use leptos::prelude::*;

use crate::controller::Route;
use crate::scorebook::Sides;
use crate::text::{Phrase, Words};
use crate::ui::browser::share::{Shared, share};
use crate::ui::browser::{address, page};

use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Checkbox, Line};

#[component]
pub fn Share(game: Arc<Game>, sides: Sides) -> impl IntoView {
    let store = use_store();
    let (result, uncopied) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let send = move |text: String, url: String| {
        page::spawn(async move {
            let (message, by_hand) = match share(&text, &url).await {
                Shared::BySheet => return,
                Shared::Copied => (Phrase::LinkCopied, String::new()),
                Shared::Refused => (Phrase::CopyByHand, format!("{text} {url}").trim().to_owned()),
            };
            // The dialog may have closed meanwhile.
            result.try_set(store.peek(|_, words| words.say(message)));
            uncopied.try_set(by_hand);
        });
    };
    let send = Callback::new(move |(text, url)| send(text, url));
    let puzzle = store.peek(|controller, words| {
        let attempt = controller.table.as_ref()?.attempt()?;
        let query = attempt.query();
        Some((
            words.brag(attempt, &controller.shelf.learning(controller.shelf.roster.solver())),
            address::url(Route::Puzzles, &query),
        ))
    });
    view! {
        {match puzzle {
            Some((text, url)) => view! { <SharePuzzle text url send /> }.into_any(),
            None => view! { <ShareGame game sides send /> }.into_any(),
        }}
        <p class="result" role="status" prop:textContent=result></p>
        <Show when=move || !uncopied.read().is_empty()>
            <input type="text" readonly="" aria-label=store.say(Phrase::Link) prop:value=uncopied />
        </Show>
    }
}

#[component]
fn SharePuzzle(text: String, url: String, send: Callback<(String, String)>) -> impl IntoView {
    let store = use_store();
    let line = selector(move || text.clone());
    let on_press = Callback::new(move |()| send.run((line.get_untracked(), url.clone())));
    view! {
        <Line text=line />
        <Button action="share-result" icon="share" class="primary" label=store.say(Phrase::Share) on_press />
    }
}

#[component]
fn ShareGame(game: Arc<Game>, sides: Sides, send: Callback<(String, String)>) -> impl IntoView {
    let store = use_store();
    let (route, steps) = (Route::of_game(game.kind()), game.entries().len());
    let (fits, is_over) = (steps <= link::MAX_STEPS, game.ending().is_some());
    let names = store.peek(|_, words| ByPlayer::from_fn(|player| words.own_name(&sides[player])));
    let has_names = names.0.iter().any(|name| !name.is_blank());
    let with_names = RwSignal::new(true);
    let button = move |action, label, query: Box<dyn Fn() -> String + Send + Sync>| {
        let on_press =
            Callback::new(move |()| send.run((String::new(), address::url(route, &query()))));
        view! { <Button action icon="share" class="primary" label=store.say(label) on_press /> }
    };
    // The same start for two people. Who moves first stays, since the map's fairness depends on it.
    let map_only = game.map().map(|_| link::write(&game.branch(0, None)));
    let whole = move || {
        if with_names.get_untracked() {
            link::write_with_names(&game, &names)
        } else {
            link::write(&game)
        }
    };
    let hint = move |words: &Words| match fits {
        true => words.say(if is_over { Phrase::ShareFinishedHint } else { Phrase::ShareHint }),
        false => words.fill(
            Phrase::TooLongToShare,
            &[&words.thousands(steps), &words.thousands(link::MAX_STEPS)],
        ),
    };
    let names_switch = (fits && has_names).then(|| {
        let toggle = Callback::new(move |()| *with_names.write() ^= true);
        view! { <Checkbox name="with-names" label=store.say(Phrase::ShareNames) is_on=selector(move || with_names.get()) on_toggle=toggle /> }
    });
    view! {
        <Line text=store.worded(hint) />
        {names_switch}
        {fits.then(|| button("share-game", Phrase::ShareGame, Box::new(whole)))}
        {map_only.map(|query| button("share-map", Phrase::ShareMap, Box::new(move || query.clone())))}
    }
}
