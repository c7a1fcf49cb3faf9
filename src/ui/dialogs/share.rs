use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::browser::share::{Shared, copy, share};
use crate::ui::browser::{address, page};
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Button, Checkbox, Line};
use crate::view::dialogs::{ShareView, Shareable};

/// The link is always in view, since a share sheet may have nowhere to send it and not say so.
#[component]
pub fn Share(view: ReadSignal<ShareView>) -> impl IntoView {
    let store = use_store();
    let (with_names, chosen) = (RwSignal::new(true), RwSignal::new(0));
    let url = view.part(move |it| {
        let url = |link: &Shareable| {
            let query = if with_names.get() { &link.query_with_names } else { &link.query };
            address::url(link.route, query)
        };
        it.links.get(chosen.get()).map(url).unwrap_or_default()
    });
    let outcome = RwSignal::new(None);
    let report = move |shared| {
        // The dialog may have closed meanwhile.
        outcome.try_set(match shared {
            Shared::BySheet => None,
            Shared::Copied => Some(Phrase::LinkCopied),
            Shared::Refused => Some(Phrase::CopyByHand),
        });
    };
    let button = move |(place, Shareable { action, label, message, .. })| {
        let on_press = Callback::new(move |()| {
            chosen.set(place);
            let (message, url) = (message.clone(), url.get_untracked());
            page::spawn(async move { report(share(&message, &url).await) });
        });
        view! { <Button action icon="share" class=if place == 0 { "primary" } else { "second" } label on_press /> }
    };
    let on_copy = Callback::new(move |()| {
        let url = url.get_untracked();
        page::spawn(async move { report(copy(&url).await) });
    });
    let said = move || outcome.get().map(|it| store.words().say(it)).unwrap_or_default();
    view! {
        <Line text=view.part(|it| it.text.clone()) />
        <Show when=move || view.read().has_names>
            <Checkbox name="with-names" label=store.say(Phrase::ShareNames) is_on=with_names on_toggle=Callback::new(move |()| *with_names.write() ^= true) />
        </Show>
        {move || view.get().links.into_iter().enumerate().map(button).collect_view()}
        <Show when=move || !view.read().links.is_empty()>
            <div class="row">
                <input type="text" readonly="" aria-label=store.say(Phrase::Link) prop:value=url />
                <Button action="copy" icon="copy" class="tool quiet" label=store.say(Phrase::CopyLink) on_press=on_copy />
            </div>
        </Show>
        <p class="share-result" role="status" prop:textContent=said></p>
    }
}
