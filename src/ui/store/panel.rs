//! A signal for each thing on screen. The store sets it when its view model changes, and only
//! for as long as a component shows it.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::selector::Plain;
use super::{GameStore, use_store};
use crate::view::Screen;

type Refresh = Box<dyn Fn(&Screen) + Send + Sync>;

/// The panels that are on show.
#[derive(Default)]
pub(super) struct Panels {
    mounted: BTreeMap<u64, Refresh>,
    next_key: u64,
}

impl Panels {
    pub fn refresh(&self, screen: &Screen) {
        self.mounted.values().for_each(|refresh| refresh(screen));
    }
}

impl GameStore {
    /// A view model as it is now, for a handler or for what is drawn once.
    pub fn look<V>(self, of: impl FnOnce(&Screen) -> V) -> V {
        of(&self.model.read_value().screen())
    }

    /// The signal of a view model that every page has. For the others, see [`Panel`].
    pub fn watch<V: Plain>(
        self,
        of: impl Fn(&Screen) -> V + Send + Sync + 'static,
    ) -> ReadSignal<V> {
        let view = RwSignal::new(self.look(&of));
        self.after_each_input(Box::new(move |screen| set_if_changed(view, of(screen))));
        view.read_only()
    }

    /// Until the component that asks is removed.
    fn after_each_input(self, refresh: Refresh) {
        let mut panels = self.panels.write_value();
        let key = panels.next_key;
        panels.next_key += 1;
        panels.mounted.insert(key, refresh);
        on_cleanup(move || drop(self.panels.write_value().mounted.remove(&key)));
    }
}

pub(super) fn set_if_changed<V: Plain>(signal: RwSignal<V>, value: V) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

/// Draws its children while the page has that view model, and hands them its signal.
#[component]
pub fn Panel<V, Of, Draw, Drawn>(of: Of, children: Draw) -> impl IntoView
where
    V: Plain,
    Of: Fn(&Screen) -> Option<V> + Send + Sync + 'static,
    Draw: Fn(ReadSignal<V>) -> Drawn + Send + Sync + 'static,
    Drawn: IntoView + 'static,
{
    let store = use_store();
    let shown = RwSignal::new(store.look(&of).map(ArcRwSignal::new));
    store.after_each_input(Box::new(move |screen| match (of(screen), shown.get_untracked()) {
        (Some(new), Some(view)) if *view.read_untracked() != new => view.set(new),
        (Some(_), Some(_)) | (None, None) => {}
        (new, _) => shown.set(new.map(ArcRwSignal::new)),
    }));
    move || shown.get().map(|view| untrack(|| children(view.read_only().into()).into_any()))
}
