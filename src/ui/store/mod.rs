//! The one store. It holds both games and the settings, and is the only writer of either.

mod analysis;
mod animation;
mod dealing;
mod navigation;
mod persistence;
mod play;
mod table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use analysis::Insight;
use face_a_face::arena::RuleSet;
use face_a_face::link::{Link, LinkError};
use face_a_face::save::SaveError;
use face_a_face::{GameKind, Language, Player, Seating, Settings};
use leptos::prelude::*;
pub use table::{Activity, Scene, Table};

use super::browser::loader::{self, Installation};
use super::browser::storage::Slot;
use super::browser::{modal, page, sound};
use super::live::{Attr, Text, attr, text};
use super::route::Route;
use crate::text::{Phrase, Words};

/// The store lives as long as the page, so timers and solvers can never outlive its signals.
pub type Store = &'static GameStore;

pub fn use_store() -> Store {
    expect_context()
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    /// With the rule set to propose, if not the current one.
    NewGame(Option<RuleSet>),
    Settings,
    HowToPlay,
    Share,
    Resign,
    OpenLink(Link),
    InstallByHand,
}

#[derive(Clone, PartialEq)]
pub enum Notice {
    BadLink(LinkError),
    /// What was saved, and why it can't be opened.
    SetAside(Phrase, SaveError),
    NotSaving,
    NewerTab,
    UpdateReady,
}

pub struct GameStore {
    tables: [Table; 2],
    settings: RwSignal<Arc<Settings>>,
    settings_slot: Slot,
    has_said_not_saving: AtomicBool,
    browser_language: Language,
    pub route: RwSignal<Route>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub notices: RwSignal<Vec<Notice>>,
    pub announcement: RwSignal<String>,
    pub installation: RwSignal<Installation>,
    words: RwSignal<Arc<Words>>,
}

impl GameStore {
    pub fn open() -> Store {
        let browser_language = page::preferred_language();
        let words = Words::new(browser_language, &Settings::default(), Seating::default());
        let store: Store = Box::leak(Box::new(Self {
            tables: GameKind::BOTH.map(Table::new),
            settings: RwSignal::default(),
            settings_slot: Slot::new("settings"),
            has_said_not_saving: AtomicBool::new(false),
            browser_language,
            route: RwSignal::new(Route::Home),
            dialog: RwSignal::default(),
            notices: RwSignal::default(),
            announcement: RwSignal::default(),
            installation: RwSignal::new(Installation::Unavailable),
            words: RwSignal::new(Arc::new(words)),
        }));
        store.load();
        store.follow_loader();
        page::listen(loader::CHANGE_EVENT, |_| store.follow_loader());
        sound::wait_for_gesture();
        store
    }

    pub const fn table(&'static self, kind: GameKind) -> &'static Table {
        &self.tables[kind as usize]
    }

    pub fn current_table(&'static self) -> Option<&'static Table> {
        match self.route.get() {
            Route::Game(kind) => Some(self.table(kind)),
            Route::Home | Route::NotFound => None,
        }
    }

    fn is_current(&self, table: &Table) -> bool {
        self.route.get() == Route::Game(table.kind)
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.get()
    }

    pub fn change_settings(&'static self, change: &dyn Fn(&mut Settings)) {
        self.catch_up_on_settings(false);
        let mut settings = Settings::clone(&self.settings());
        change(&mut settings);
        self.save_settings(&settings);
        self.apply_settings(settings);
    }

    fn apply_settings(&'static self, settings: Settings) {
        self.settings.set(Arc::new(settings));
        self.refresh_words();
        if let Some(table) = self.current_table() {
            self.consult_coach(table);
        }
    }

    /// The language, with the names at the table on show.
    pub fn words(&self) -> Arc<Words> {
        self.words.get()
    }

    /// By hand rather than as a memo of the scene, which would wake every text at every step.
    fn refresh_words(&'static self) {
        let seating = self.current_table().map(|table| table.scene().seating);
        let words = self.words_for(seating.unwrap_or_default());
        if *self.words() != words {
            self.words.set(Arc::new(words));
        }
    }

    pub fn words_for(&self, seating: Seating) -> Words {
        let settings = self.settings();
        Words::new(settings.language.unwrap_or(self.browser_language), &settings, seating)
    }

    pub fn say(&'static self, phrase: Phrase) -> Text {
        text(move || self.words().say(phrase))
    }

    /// Likewise, for an attribute.
    pub fn label(&'static self, phrase: Phrase) -> Attr {
        attr(move || Some(self.words().say(phrase)))
    }

    pub fn name(&'static self, player: Player) -> Text {
        text(move || self.words().name(player).clone())
    }

    pub fn show(&self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.read().is_some()
    }

    pub fn close_dialog(&'static self) {
        modal::close();
        if let Some(Some(Dialog::OpenLink(_))) = self.dialog.try_update(Option::take) {
            self.drop_query();
        }
    }

    fn notify(&self, notice: Notice) {
        if !self.notices.read().contains(&notice) {
            self.notices.write().push(notice);
        }
    }

    pub fn dismiss(&self, notice: &Notice) {
        if let Notice::BadLink(_) = notice {
            self.drop_query();
        }
        self.notices.write().retain(|shown| shown != notice);
    }

    /// Says `message` to screen readers.
    pub fn announce(&self, mut message: String) {
        // A live region stays silent unless its text changes.
        if *self.announcement.read() == message {
            message.push('\u{a0}');
        }
        self.announcement.set(message);
    }

    fn follow_loader(&self) {
        self.installation.set(loader::installation());
        if loader::has_update() {
            self.notify(Notice::UpdateReady);
        }
    }
}
