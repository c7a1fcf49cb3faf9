//! What an import leaves to the player. None of it changes as they tick.

use super::ImportedFace;
use crate::controller::Preview;
use crate::scorebook::{Match, Questions, SavedGame, Tick};
use crate::text::{Phrase, Words, joined};
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct ImportQuestion {
    pub title: String,
    pub note: Option<String>,
    pub ticks: Vec<TickView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TickView {
    pub tick: Tick,
    pub is_on: bool,
    pub label: String,
    pub details: Vec<String>,
    /// For a join, they stand in for the label. Each comes with where it is from.
    pub faces: Option<[(ImportedFace, String); 2]>,
}

pub(super) fn all(screen: &Screen, preview: &Preview) -> Vec<ImportQuestion> {
    let (words, Preview { import, questions, .. }) = (screen.words, preview);
    let theirs = Words::new(words.language, &import.backup.book.roster, None);
    let tick = |tick, label, details| TickView {
        tick,
        is_on: import.is_ticked(tick),
        label,
        details,
        faces: None,
    };
    let join = |it: &Match| {
        let faces = faces(words, it);
        let [(one, from), (other, other_from)] = &faces;
        let label = words.fill(Phrase::AreOnePerson, &[&one.name, from, &other.name, other_from]);
        TickView { faces: Some(faces), ..tick(Tick::Join(it.ids), label, vec![]) }
    };
    let clash = |[ours, other]: &[SavedGame; 2]| {
        let label =
            words.fill(Phrase::TakeTheirGame, &[&words.say(Phrase::of_game(ours.game.kind()))]);
        let both =
            [words.game_at(Phrase::GameHere, ours), theirs.game_at(Phrase::GameInBackup, other)];
        tick(Tick::Game(other.id), label, both.into())
    };
    let undelete =
        undelete_label(words, questions).map(|label| tick(Tick::Undelete, label, vec![]));
    let settings = questions.other_settings.then(|| {
        let (ours, theirs) = (&screen.app.shelf.settings, &import.backup.book.settings);
        tick(
            Tick::Settings,
            words.say(Phrase::TakeSettings),
            vec![words.other_settings(ours, theirs)],
        )
    });
    let question = |title, note, ticks: Vec<TickView>| {
        (!ticks.is_empty()).then(|| ImportQuestion { title: words.say(title), note, ticks })
    };
    let joins = questions.matches.iter().map(join).collect();
    let all = [
        question(Phrase::DeletedGames, Some(deleted(words, questions)), Vec::from_iter(undelete)),
        question(Phrase::SamePeople, Some(words.say(Phrase::SamePeopleHint)), joins),
        question(Phrase::TwoGamesOnePair, None, questions.clashes.iter().map(clash).collect()),
        question(Phrase::Settings, None, Vec::from_iter(settings)),
    ];
    all.into_iter().flatten().collect()
}

fn faces(
    words: &Words,
    Match { people, are_both_here, .. }: &Match,
) -> [(ImportedFace, String); 2] {
    let face = |person, from| (ImportedFace::of(words, person), words.say(from));
    let second = if *are_both_here { Phrase::OnThisDevice } else { Phrase::InTheBackup };
    [face(&people[0], Phrase::OnThisDevice), face(&people[1], second)]
}

fn deleted(words: &Words, questions: &Questions) -> String {
    let count = |phrase, count| (count > 0).then(|| words.fill(phrase, &[&words.thousands(count)]));
    let here = count(Phrase::DeletedHere, questions.deleted_here);
    joined(&[here, count(Phrase::DeletedInBackup, questions.deleted_in_backup)], " ")
}

fn undelete_label(words: &Words, questions: &Questions) -> Option<String> {
    let (here, in_backup) = (questions.deleted_here, questions.deleted_in_backup);
    let phrase = match (here, in_backup) {
        (0, 0) => return None,
        (_, 0) => Phrase::KeepDeleted,
        (0, _) => Phrase::BringDeletedBack,
        _ => Phrase::KeepAndBringBack,
    };
    Some(words.fill(phrase, &[&words.thousands(here + in_backup)]))
}
