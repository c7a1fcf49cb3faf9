use face_a_face::{Language, Settings, Theme};
use leptos::prelude::*;

use super::names::NameFields;
use crate::text::{Phrase, language_code, theme_code};
use crate::ui::live::flag;
use crate::ui::store::Store;
use crate::ui::widgets::{Switch, choice};

type Toggle = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Phrase, Toggle); 5] = [
    ("sound", Phrase::Sound, |settings| &mut settings.sound),
    ("face-to-face", Phrase::FaceToFace, |settings| &mut settings.face_to_face),
    ("threats", Phrase::Threats, |settings| &mut settings.threats),
    ("tap-to-preview", Phrase::TapToPreview, |settings| &mut settings.tap_to_preview),
    ("shortcuts", Phrase::Shortcuts, |settings| &mut settings.shortcuts),
];

pub fn body(store: Store) -> AnyView {
    let languages = [(Language::French, Phrase::French), (Language::English, Phrase::English)];
    let language = choice(
        "language",
        store.say(Phrase::LanguageSetting),
        languages.map(|(language, name)| (language, language_code(language), store.say(name))),
        move || store.words().language,
        move |language| store.change_settings(&|settings| settings.language = Some(language)),
    );
    let themes = [
        (None, Phrase::SystemTheme),
        (Some(Theme::Light), Phrase::LightTheme),
        (Some(Theme::Dark), Phrase::DarkTheme),
    ];
    let theme = choice(
        "theme",
        store.say(Phrase::Theme),
        themes.map(|(theme, name)| (theme, theme_code(theme), store.say(name))),
        move || store.settings().theme,
        move |theme| store.change_settings(&|settings| settings.theme = theme),
    );
    let switches = SWITCHES.into_iter().map(|(name, label, field)| {
        let is_on = flag(move || *field(&mut Settings::clone(&store.settings())));
        let toggle = Box::new(move || store.change_settings(&|settings| *field(settings) ^= true));
        view! { <Switch name=name label=store.say(label) is_on=is_on toggle=toggle /> }.into_any()
    });
    view! {
        <NameFields />
        {language}
        {theme}
        <div class="switches">{switches.collect::<Vec<_>>()}</div>
    }
    .into_any()
}
