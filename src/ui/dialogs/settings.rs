use leptos::prelude::*;

use crate::controller::{Input, Preference, Switch};
use crate::scorebook::{Language, Theme};
use crate::text::{Phrase, language_code};
use crate::ui::notices::AsideButtons;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Checkbox, Choices, Line, Radio};
use crate::view::dialogs::SettingsView;
use crate::view::home::theme_code;

const fn switch_code(switch: Switch) -> &'static str {
    match switch {
        Switch::Sound => "sound",
        Switch::FaceToFace => "face-to-face",
        Switch::Threats => "threats",
        Switch::TapToPreview => "tap-to-preview",
        Switch::Shortcuts => "shortcuts",
    }
}

#[component]
pub fn Settings() -> impl IntoView {
    let store = use_store();
    let view = store.watch(SettingsView::of);
    let set = move |preference| store.sender(Input::Set(preference));
    let language = move |language, name| {
        let is_on = view.part(move |it| it.language == language);
        view! { <Radio name="language" value=language_code(language) label=store.say(name) is_on on_pick=set(Preference::Language(language)) /> }
    };
    let theme = move |theme, name| {
        let is_on = view.part(move |it| it.theme == theme);
        view! { <Radio name="theme" value=theme_code(theme) label=store.say(name) is_on on_pick=set(Preference::Theme(theme)) /> }
    };
    let switch = move |switch: Switch| {
        let is_on = view.part(move |it| it.switched_on.contains(&switch));
        view! { <Checkbox name=switch_code(switch) label=store.say(Phrase::of_switch(switch)) is_on on_toggle=set(Preference::Toggle(switch)) /> }
    };
    let aside = |(aside, text): (_, String)| {
        view! {
            <div class="row">
                <Line text />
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
        <div>{Switch::ALL.into_iter().map(switch).collect_view()}</div>
        <Show when=move || !view.read().asides.is_empty()>
            <h3 prop:textContent=store.say(Phrase::SavesSetAside)></h3>
            {move || view.get().asides.into_iter().map(aside).collect_view()}
        </Show>
    }
}
