use std::sync::Arc;

use leptos::prelude::*;

use super::frame::Answers;
use crate::controller::{Dialog, DialogInput, Preview};
use crate::scorebook::{Backup, Replace, Who};
use crate::text::{Phrase, Words, language_code};
use crate::ui::browser::calendar;
use crate::ui::store::use_store;
use crate::ui::widgets::{Checkbox, Line};

/// More would fill the dialog.
const ODDITIES_NAMED: usize = 10;

/// All that a backup would change, before anything has.
#[component]
pub fn ImportPreview(preview: Preview) -> impl IntoView {
    let (store, preview) = (use_store(), Arc::new(preview));
    let changes = (0..preview.changes.len()).map(|index| {
        let line =
            worded(&preview, move |words, it| words.change(&it.changes[index], &after(words, it)));
        view! { <li prop:textContent=line></li> }
    });
    let oddities = preview.import.backup.oddities.len();
    let warnings = (0..oddities.min(ODDITIES_NAMED)).map(|index| {
        let line =
            worded(&preview, move |words, it| words.oddity(&it.import.backup.oddities[index]));
        view! { <li class="warning" prop:textContent=line></li> }
    });
    let unnamed = (oddities > ODDITIES_NAMED).then(|| {
        let line = store.worded(move |words| {
            words.fill(Phrase::MoreOddities, &[&words.thousands(oddities - ODDITIES_NAMED)])
        });
        view! { <li class="warning" prop:textContent=line></li> }
    });
    let choices =
        preview.choices.iter().map(|&part| view! { <Choice part preview=Arc::clone(&preview) /> });
    let has_news = !preview.changes.is_empty();
    view! {
        <Line class="note" text=worded(&preview, |words, it| contents(words, &it.import.backup)) />
        <Line text=store.say(if has_news { Phrase::ImportWill } else { Phrase::ImportBringsNothing }) />
        <ul class="changes">{changes.collect_view()} {warnings.collect_view()} {unnamed}</ul>
        {choices.collect_view()}
        <Answers confirm=Phrase::Import />
    }
}

fn worded(
    preview: &Arc<Preview>,
    write: impl Fn(&Words, &Preview) -> String + Send + Sync + 'static,
) -> Memo<String> {
    let preview = Arc::clone(preview);
    use_store().worded(move |words| write(words, &preview))
}

/// Something that both have, and only one can be kept of.
#[component]
fn Choice(part: Replace, preview: Arc<Preview>) -> impl IntoView {
    let store = use_store();
    let is_on = store.select(move |controller| {
        matches!(controller.dialogs.top(), Some(Dialog::Import(it)) if it.import.replaces.contains(&part))
    });
    let label = store.text(move |words, controller| {
        let theirs = &preview.import.backup.book;
        match part {
            Replace::Settings => {
                let differences =
                    words.other_settings(&controller.shelf.settings, &theirs.settings);
                words.fill(Phrase::ReplaceSettings, &[&differences])
            }
            Replace::Game(id) => {
                let saved = theirs.under_way().find(|saved| saved.id == id);
                let score = saved.map(|saved| after(words, &preview).game_so_far(saved));
                words.fill(Phrase::ReplaceGame, &[&score.unwrap_or_default()])
            }
        }
    });
    let on_toggle =
        Callback::new(move |()| store.send(DialogInput::Replace(part, !is_on.get_untracked())));
    view! { <Checkbox name="replace" label is_on on_toggle /> }
}

/// With the people as they will be.
fn after(words: &Words, preview: &Preview) -> Words {
    Words::new(words.language, &preview.people, None)
}

fn contents(words: &Words, backup: &Backup) -> String {
    let theirs = Words::new(words.language, &backup.book.roster, None);
    let people = backup.book.roster.present().map(|it| theirs.who_briefly(&Who::Person(it.id)));
    words.fill(
        Phrase::ImportHolds,
        &[
            &calendar::format(backup.exported, language_code(words.language)),
            &words.thousands(backup.history.len()),
            &people.collect::<Vec<_>>().join(", "),
        ],
    )
}
