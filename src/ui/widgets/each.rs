use leptos::prelude::*;

/// `<For>` over numbers, such as ids or places. Every `<For>` brings its own copy of the keyed diff
/// into the download, so the lists share this one.
#[component]
pub fn Each(keys: Memo<Vec<u64>>, row: Callback<u64, AnyView>) -> impl IntoView {
    view! { <For each=move || keys.get() key=|&key| key children=move |key| row.run(key) /> }
}
