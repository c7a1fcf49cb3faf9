use face_a_face::arena::Weapon;
use leptos::prelude::*;

use crate::controller::DialogInput;
use crate::text::Phrase;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Choices, Icon, Line, Radio, Span};
use crate::view::dialogs::{HowToCard, HowToPlayView, RulesPage};
use crate::view::table::weapon_art;

#[component]
pub fn HowToPlay(view: ReadSignal<HowToPlayView>) -> impl IntoView {
    let store = use_store();
    let shown = RwSignal::new(0);
    let tab = move |(place, RulesPage { title, picture, .. })| {
        view! {
            <Radio name="game" value=picture.clone() label=title is_on=shown.part(move |&shown| shown == place) on_pick=Callback::new(move |()| shown.set(place))>
                <Icon class="picture" name=picture />
            </Radio>
        }
    };
    view! {
        <Show when=move || { view.read().pages.len() > 1 }>
            <div class="rules-tabs">
                <Choices legend=store.say(Phrase::Rules) class="segments pictured">
                    {move || view.get().pages.into_iter().enumerate().map(tab).collect_view()}
                </Choices>
            </div>
        </Show>
        {move || view.read().pages.get(shown.get()).cloned().map(|page| view! { <Page page /> })}
        <div class="buttons">
            <Button action="done" class="primary" label=store.say(Phrase::GotIt) on_press=store.sender(DialogInput::Close) />
        </div>
    }
}

#[component]
fn Page(page: RulesPage) -> impl IntoView {
    let lesson = |HowToCard { scene, symbols, caption }| {
        view! {
            <div class="lesson">
                <div class="demo" data-scene=scene>{symbols.into_iter().map(|name| view! { <Icon class="picture" name /> }).collect_view()}</div>
                <Line text=caption />
            </div>
        }
    };
    let exhibit = |(weapon, name, damage): (Weapon, String, String)| {
        view! {
            <li>
                <Icon class="picture" name=weapon_art(weapon) />
                <b prop:textContent=name></b>
                <Span text=damage />
            </li>
        }
    };
    view! {
        {page.lessons.into_iter().map(lesson).collect_view()}
        <ul class="armoury">{page.weapons.into_iter().map(exhibit).collect_view()}</ul>
    }
}
