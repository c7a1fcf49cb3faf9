use leptos::prelude::*;

use crate::view::FaceView;

/// Anybody's face, with whatever they wear. It fills a square.
#[component]
pub fn Portrait(#[prop(into)] face: Signal<FaceView>) -> impl IntoView {
    view! {
        <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true">
            <use href=move || format!("#{}", face.read().head) />
            <Show when=move || face.read().is_crowned>
                <use href="#crown" width="30" height="30" />
            </Show>
        </svg>
    }
}
