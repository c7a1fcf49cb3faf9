use leptos::prelude::*;

use crate::controller::DialogInput;
use crate::scorebook::Tick;
use crate::text::Phrase;
use crate::ui::portrait::Portrait;
use crate::ui::store::{Parts, use_store};
use crate::ui::widgets::{Answers, Line, Span};
use crate::view::import::{ImportQuestion, ImportView, ImportedFace, TickView};

/// All that a backup would change, before anything has.
#[component]
pub fn ImportDialog(view: ReadSignal<ImportView>) -> impl IntoView {
    let store = use_store();
    let is_ticked = move |tick: Tick| {
        view.read().questions.iter().flat_map(|it| &it.ticks).any(|it| it.tick == tick && it.is_on)
    };
    view! {
        <div class="import" class:asks=move || !view.read().questions.is_empty() tabindex="0" role="group" aria-label=store.say(Phrase::Backup)>
            <Line class="note" text=view.part(|it| it.contents.clone()) />
            <ul class="import-people">
                {move || view.get().people.into_iter().map(|person| view! { <li><Named person /></li> }).collect_view()}
            </ul>
            <For each=move || view.read().questions.clone() key=|it| it.title.clone() let:question>
                <Question question is_ticked />
            </For>
            <h3 prop:textContent=store.say(Phrase::ImportWill)></h3>
            <ul class="import-changes" aria-live="polite">
                <For each=move || view.read().changes.clone().into_iter().enumerate() key=Clone::clone let((_, change))>
                    <li class:loss=change.is_loss>{change.text}</li>
                </For>
            </ul>
            <div class="import-warnings" aria-live="polite">
                <For each=move || view.read().warnings.clone() key=Clone::clone let:text>
                    <p>{text}</p>
                </For>
            </div>
        </div>
        <Answers confirm=store.say(Phrase::Import) cancel=store.say(Phrase::Cancel) />
    }
}

#[component]
fn Question(
    question: ImportQuestion,
    is_ticked: impl Fn(Tick) -> bool + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let ImportQuestion { title, note, ticks } = question;
    let rows = ticks.into_iter().map(|row| {
        let tick = row.tick;
        view! { <TickRow row is_on=Signal::derive(move || is_ticked(tick)) /> }
    });
    view! {
        <fieldset class="import-question">
            <legend>{title}</legend>
            {note.map(|note| view! { <p class="note">{note}</p> })}
            {rows.collect_view()}
        </fieldset>
    }
}

#[component]
fn TickRow(row: TickView, is_on: Signal<bool>) -> impl IntoView {
    let (store, TickView { tick, label, details, faces, .. }) = (use_store(), row);
    let name = match tick {
        Tick::Join(_) => "join",
        Tick::Undelete => "undelete",
        Tick::Game(_) | Tick::Settings => "replace",
    };
    let spoken = faces.is_some().then(|| label.clone());
    let shown = match faces {
        Some([(one, from), (other, other_from)]) => view! {
            <span class="import-match" aria-hidden="true">
                <Named person=one from />
                <i></i>
                <Named person=other from=other_from />
            </span>
        }
        .into_any(),
        None => {
            let details = details.into_iter().map(|text| view! { <small>{text}</small> });
            view! { <span>{label} {details.collect_view()}</span> }.into_any()
        }
    };
    view! {
        <label class="checkbox">
            <input type="checkbox" name=name aria-label=spoken prop:checked=is_on on:change=move |event| store.send(DialogInput::Tick(tick, event_target_checked(&event))) />
            {shown}
        </label>
    }
}

#[component]
fn Named(person: ImportedFace, #[prop(optional)] from: Option<String>) -> impl IntoView {
    view! {
        <span class="import-person">
            <Portrait face=person.face />
            <span><Span text=person.name /> {from.map(|from| view! { <small>{from}</small> })}</span>
        </span>
    }
}
