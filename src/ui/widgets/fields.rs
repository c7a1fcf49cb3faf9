use std::sync::Arc;

use leptos::prelude::*;

use super::Span;
use crate::ui::live::{Flag, Handler, Live, Text, flag};

#[component]
pub fn Switch(name: &'static str, label: Text, is_on: Flag, toggle: Handler) -> AnyView {
    view! { <Checkable kind="checkbox" name=name value="on" label=label is_on=is_on on_change=toggle /> }.into_any()
}

#[component]
fn Checkable(
    kind: &'static str,
    name: &'static str,
    value: &'static str,
    label: Text,
    is_on: Flag,
    on_change: Handler,
) -> AnyView {
    view! {
        <label class=kind>
            <input type=kind name=name value=value prop:checked=is_on on:change=move |_| on_change() />
            <Span text=label />
        </label>
    }
    .into_any()
}

/// A row of radio buttons. Each option is its value, its code in the form, and its label.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
    name: &'static str,
    legend: Text,
    options: [(T, &'static str, Text); N],
    current: impl Live<T>,
    pick: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let values = options.map(|(value, ..)| value);
    let labels = options.map(|(_, code, label)| (code, label));
    let is_current = Arc::new(move |index: usize| values[index] == current());
    radio_group(name, legend, &labels, is_current, Arc::new(move |index| pick(values[index])))
}

fn radio_group(
    name: &'static str,
    legend: Text,
    labels: &[(&'static str, Text)],
    is_current: Arc<dyn Fn(usize) -> bool + Send + Sync>,
    pick: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let radios = labels.iter().enumerate().map(|(index, &(value, label))| {
        let (is_current, pick) = (Arc::clone(&is_current), Arc::clone(&pick));
        let (is_on, on_change) = (flag(move || is_current(index)), Box::new(move || pick(index)));
        view! { <Checkable kind="radio" name=name value=value label=label is_on=is_on on_change=on_change /> }
            .into_any()
    });
    view! {
        <fieldset>
            <legend prop:textContent=legend></legend>
            <div class="segments">{radios.collect::<Vec<_>>()}</div>
        </fieldset>
    }
    .into_any()
}
