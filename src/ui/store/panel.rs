//! A signal for each thing on screen. The store sets it when its view model changes, and only
//! for as long as a component shows it.

use leptos::prelude::*;

use super::selector::Plain;
use super::{GameStore, use_store};
use crate::view::Screen;

type Refresh = Box<dyn Fn(&Screen) + Send + Sync>;

struct Mounted {
    refresh: Refresh,
    leads: bool,
}

/// The panels that are on show.
#[derive(Default)]
pub(super) struct Panels {
    mounted: Vec<(u64, Mounted)>,
    next_key: u64,
}

impl Panels {
    pub fn refresh(&self, screen: &Screen) {
        self.mounted.iter().for_each(|(_, panel)| (panel.refresh)(screen));
    }

    pub fn refresh_leaders(&self, screen: &Screen) {
        let leaders = self.mounted.iter().filter(|(_, panel)| panel.leads);
        leaders.for_each(|(_, panel)| (panel.refresh)(screen));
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
        let view = ArcRwSignal::new(self.look(&of));
        let reader = view.read_only().into();
        let refresh = Box::new(move |screen: &Screen| set_if_changed(&view, of(screen)));
        self.mount(Mounted { refresh, leads: false });
        reader
    }

    /// Until the component that asks is removed.
    fn mount(self, panel: Mounted) {
        let mut panels = self.panels.write_value();
        let key = panels.next_key;
        panels.next_key += 1;
        panels.mounted.push((key, panel));
        on_cleanup(move || self.panels.write_value().mounted.retain(|&(it, _)| it != key));
    }
}

pub(super) fn set_if_changed<V: Plain>(
    signal: &(impl WithUntracked<Value = V> + Set<Value = V>),
    value: V,
) {
    if signal.with_untracked(|shown| *shown != value) {
        signal.set(value);
    }
}

/// Draws its children while the page has that view model, and hands them its signal.
#[component]
pub fn Panel<V, Of, Draw, Drawn>(
    of: Of,
    /// It shows a step in motion, so it is painted a frame before the rest of the table.
    #[prop(optional)]
    leads: bool,
    children: Draw,
) -> impl IntoView
where
    V: Plain,
    Of: Fn(&Screen) -> Option<V> + Copy + Send + Sync + 'static,
    Draw: Fn(ReadSignal<V>) -> Drawn + Send + Sync + 'static,
    Drawn: IntoView + 'static,
{
    let (store, comes_or_goes) = (use_store(), Trigger::new());
    let draw = move || {
        comes_or_goes.track();
        let view = store.look(of).map(ArcRwSignal::new);
        let reader = view.as_ref().map(|view| view.read_only().into());
        let refresh = Box::new(move |screen: &Screen| match (of(screen), &view) {
            (Some(new), Some(view)) => set_if_changed(view, new),
            (None, None) => {}
            _ => comes_or_goes.notify(),
        });
        store.mount(Mounted { refresh, leads });
        reader.map(|view| untrack(|| children(view).into_any()))
    };
    // One type for every panel, so that Leptos's part of it is compiled once.
    Box::new(draw) as Box<dyn FnMut() -> Option<AnyView> + Send>
}
