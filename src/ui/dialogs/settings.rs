use face_a_face::{Language, Theme};
use leptos::prelude::*;

use crate::controller::{Aside, Dialog, DialogInput, Input, Preference, Switch};
use crate::text::{Phrase, language_code};
use crate::ui::people::PeopleEditor;
use crate::ui::store::{selector, use_store};
use crate::ui::widgets::{Button, Checkbox, Choices, Line, Radio};

const fn switch_code(switch: Switch) -> &'static str {
    match switch {
        Switch::Sound => "sound",
        Switch::FaceToFace => "face-to-face",
        Switch::Threats => "threats",
        Switch::TapToPreview => "tap-to-preview",
        Switch::Shortcuts => "shortcuts",
    }
}

pub const fn theme_code(theme: Option<Theme>) -> &'static str {
    match theme {
        Some(Theme::Light) => "light",
        Some(Theme::Dark) => "dark",
        None => "system",
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let set = move |preference| store.sender(Input::Set(preference));
    let language = move |language, name| {
        let is_on = selector(move || store.words().language == language);
        view! { <Radio name="language" value=language_code(language) label=store.say(name) is_on on_pick=set(Preference::Language(language)) /> }
    };
    let theme = move |theme, name| {
        let is_on = store.select(move |controller| controller.shelf.settings.theme == theme);
        view! { <Radio name="theme" value=theme_code(theme) label=store.say(name) is_on on_pick=set(Preference::Theme(theme)) /> }
    };
    let switch = move |switch: Switch| {
        let is_on = store.select(move |controller| switch.is_on(&controller.shelf.settings));
        view! { <Checkbox name=switch_code(switch) label=store.say(Phrase::of_switch(switch)) is_on on_toggle=set(Preference::Toggle(switch)) /> }
    };
    let asides = store.select(|controller| controller.shelf.asides.clone());
    let aside = move |aside: Aside| {
        view! {
            <div class="row">
                <Line text=store.say(Phrase::of_part(aside.part)) />
                <AsideButtons aside />
            </div>
        }
    };
    view! {
        <Choices legend=store.say(Phrase::LanguageSetting)>
            {language(Language::French, Phrase::French)} {language(Language::English, Phrase::English)}
        </Choices>
        <Choices legend=store.say(Phrase::Theme)>
            {theme(None, Phrase::SystemTheme)} {theme(Some(Theme::Light), Phrase::LightTheme)} {theme(Some(Theme::Dark), Phrase::DarkTheme)}
        </Choices>
        <h3 prop:textContent=store.say(Phrase::People)></h3>
        <PeopleEditor />
        <div class="switches">{Switch::ALL.into_iter().map(switch).collect_view()}</div>
        {move || (!asides.read().is_empty()).then(|| view! { <h3 prop:textContent=store.say(Phrase::SavesSetAside)></h3> })}
        {move || asides.get().into_iter().map(aside).collect_view()}
    }
}

/// What can be done with a save that won't open.
#[component]
pub fn AsideButtons(aside: Aside) -> impl IntoView {
    let store = use_store();
    view! {
        <Button action="download" icon="install" class="tool" label=store.say(Phrase::Download) on_press=store.sender(Input::DownloadAside(aside)) />
        <Button action="discard" icon="trash" class="tool" label=store.say(Phrase::Discard) on_press=store.sender(DialogInput::Open(Dialog::Discard(aside))) />
    }
}
