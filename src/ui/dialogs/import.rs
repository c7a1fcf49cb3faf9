use leptos::prelude::*;

use super::frame::ConfirmOrCancel;
use crate::controller::{Dialog, Import, Input, Replace};
use crate::scorebook::{Backup, Solved};
use crate::text::{Phrase, Words, language_code};
use crate::ui::browser::calendar;
use crate::ui::store::use_store;
use crate::ui::widgets::{Checkbox, Line};

/// More would fill the dialog.
const SKIPS_NAMED: usize = 10;

/// What a backup holds, before anything is merged.
#[component]
pub fn ImportPreview(import: Import) -> impl IntoView {
    let store = use_store();
    let Import { backup, conflicts, people_without_room } = import;
    let line = move |class, write: fn(&Words, &Backup) -> String| {
        let backup = backup.clone();
        view! { <Line class text=store.worded(move |words| write(words, &backup)) /> }
    };
    let conflict = move |(part, _): (Replace, bool)| {
        let is_on = store.select(move |controller| matches!(&controller.dialog, Some(Dialog::Import(import)) if import.conflicts.contains(&(part, true))));
        let label = store.worded(move |words| match part {
            Replace::Settings => words.say(Phrase::ReplaceSettings),
            Replace::Game(kind) => {
                words.fill(Phrase::ReplaceGame, &[&words.say(Phrase::of_game(kind))])
            }
        });
        let toggle =
            Callback::new(move |()| store.send(Input::Replace(part, !is_on.get_untracked())));
        view! { <Checkbox name="replace" label is_on on_toggle=toggle /> }
    };
    let no_room = (people_without_room > 0).then(|| {
        view! { <Line class="warning" text=store.worded(move |words| words.fill(Phrase::ImportNoRoom, &[&people_without_room])) /> }
    });
    view! {
        {line("holds", holds)}
        {line("holds", people)}
        <Line text=store.say(Phrase::ImportMerges) />
        {line("warning", skips)}
        {no_room}
        {conflicts.into_iter().map(conflict).collect_view()}
        <ConfirmOrCancel confirm=Phrase::Import />
    }
}

fn holds(words: &Words, backup: &Backup) -> String {
    let date = calendar::format(backup.exported, language_code(words.language));
    words.fill(
        Phrase::ImportHolds,
        &[
            &date,
            &backup.history.len(),
            &backup.under_way.len(),
            &backup.progress.count(Solved::Eventually),
        ],
    )
}

fn people(words: &Words, backup: &Backup) -> String {
    let theirs = Words::new(words.language, &backup.roster, None);
    let names: Vec<String> = backup
        .roster
        .present()
        .map(|person| theirs.who_briefly(&crate::scorebook::Who::Person(person.id)))
        .collect();
    words.fill(Phrase::Labelled, &[&words.say(Phrase::People), &names.join(", ")])
}

fn skips(words: &Words, backup: &Backup) -> String {
    let under_way = backup.skipped_under_way.iter().map(|&kind| words.say(Phrase::of_game(kind)));
    let finished = backup.skipped.iter().map(|place| words.fill(Phrase::PlaceInFile, &[place]));
    let which: Vec<String> = under_way.chain(finished).take(SKIPS_NAMED).collect();
    let count = backup.skipped.len() + backup.skipped_under_way.len();
    if count == 0 {
        String::new()
    } else {
        words.fill(Phrase::ImportSkips, &[&count, &which.join(", ")])
    }
}
