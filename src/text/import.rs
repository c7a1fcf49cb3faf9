//! What an import would change, and what it would leave out.

use face_a_face::GameKind;

use super::{Phrase, Words, joined};
use crate::controller::{Switch, TransferStage};
use crate::scorebook::{
    Change, Id, Language, Oddity, Person, SavedGame, Settings, Sides, Skip, Theme, Who, scores,
};

impl Words {
    /// `self` knows the people as they are, and `after` as they will be.
    pub fn change(&self, change: &Change, after: &Self) -> String {
        let [was, will_be] =
            [self, after].map(|words| move |id: Id| words.who_briefly(&Who::Person(id)));
        let count = |phrase, count: usize| self.fill(phrase, &[&self.thousands(count)]);
        let person = |phrase, id: Id| self.fill(phrase, &[&will_be(id)]);
        let game = |phrase, kind: GameKind, sides: &Sides| {
            self.fill(phrase, &[&self.say(Phrase::of_game(kind)), &after.pair(sides)])
        };
        match change {
            Change::GamesAdded(games) => count(Phrase::GamesAdded, *games),
            Change::GamesDeleted(games) => count(Phrase::GamesDeleted, *games),
            Change::GamesEndedFirst(games) => count(Phrase::GamesEndedFirst, *games),
            Change::TalliedWins(wins) => self.fill(Phrase::OlderWins, &[wins]),
            Change::PersonAdded(id) => person(Phrase::PersonAdded, *id),
            Change::PersonWithoutRoom(id) => person(Phrase::PersonWithoutRoom, *id),
            Change::Joined(other, id) => {
                self.fill(Phrase::PersonJoined, &[&was(other.id), &will_be(*id)])
            }
            Change::KeptApart([one, other]) => {
                self.fill(Phrase::KeptApart, &[&will_be(*one), &will_be(*other)])
            }
            Change::Erased(id) => self.fill(Phrase::PersonErased, &[&was(*id)]),
            Change::Renamed(before, id) => {
                self.fill(Phrase::PersonRenamed, &[&was(before.id), &will_be(*id)])
            }
            Change::NewFace(id) => {
                let face = after.roster.get(*id).map(|it| self.say(Phrase::of_avatar(it.avatar)));
                self.fill(Phrase::PersonsNewFace, &[&will_be(*id), &face.unwrap_or_default()])
            }
            Change::NewHat(id) => match after.roster.get(*id).and_then(|person| person.hat) {
                Some(hat) => self.fill(
                    Phrase::PersonsNewHat,
                    &[&will_be(*id), &self.say(Phrase::of_hat(hat.0))],
                ),
                None => person(Phrase::PersonsHatOff, *id),
            },
            Change::Removed(id) => person(Phrase::PersonRemoved, *id),
            Change::BroughtBack(id) => person(Phrase::PersonBroughtBack, *id),
            Change::Puzzles(id, solved) => {
                self.fill(Phrase::PuzzlesAdded, &[&will_be(*id), solved])
            }
            Change::UnderWay(kind, sides) => game(Phrase::UnderWayAdded, *kind, sides),
            Change::PlayedOn(kind, sides) => game(Phrase::UnderWayPlayedOn, *kind, sides),
            Change::Finished(kind, sides) => game(Phrase::UnderWayFinished, *kind, sides),
            Change::Dropped(kind, sides) => self.fill(
                Phrase::UnderWayDropped,
                &[&self.say(Phrase::of_game(*kind)), &self.pair(sides)],
            ),
            Change::Replaced(kind, sides) => game(Phrase::UnderWayReplaced, *kind, sides),
            Change::Foretold(consequence) => self.foretold(consequence),
            Change::Habits => self.say(Phrase::HabitsUpdated),
            Change::CupsAdded(cups) => count(Phrase::CupsAdded, *cups),
            Change::CupsUpdated(cups) => count(Phrase::CupsUpdated, *cups),
        }
    }

    /// Someone who may not be among these people.
    pub fn name_of(&self, person: &Person) -> String {
        if person.name.is_blank() {
            self.fill(Phrase::PlayerNumber, &[&person.number])
        } else {
            self.who_briefly(&Who::Visitor(person.name.clone()))
        }
    }

    /// With when it was last played, since two copies of a game can have the same score.
    pub fn game_at(&self, place: Phrase, saved: &SavedGame) -> String {
        let when = saved.last_played.is_recorded().then(|| self.date_and_time(saved.last_played));
        let score = self.score(Phrase::ScoreInBrief, &saved.sides, scores(saved.game.position()));
        joined(&[Some(self.fill(place, &[&score])), when.map(|when| format!("({when})"))], " ")
    }

    pub fn oddity(&self, oddity: &Oddity) -> String {
        match oddity {
            Oddity::Finished(place, skip) => {
                self.fill(Phrase::GameSkipped, &[place, &self.say(cause(*skip))])
            }
            Oddity::UnderWay(kind, skip) => self.fill(
                Phrase::UnderWaySkipped,
                &[&self.say(Phrase::of_game(*kind)), &self.say(cause(*skip))],
            ),
            Oddity::Entries(part, count) => {
                self.fill(Phrase::EntriesSkipped, &[&self.say(Phrase::of_part(*part)), count])
            }
            Oddity::Shortened(name) => self.fill(Phrase::NameShortened, &[&name.legible()]),
        }
    }

    /// Each of `theirs` that isn't as in `ours`.
    pub fn other_settings(&self, ours: &Settings, theirs: &Settings) -> String {
        let setting =
            |label, value| self.fill(Phrase::Labelled, &[&self.say(label), &self.say(value)]);
        let language = match theirs.language {
            Some(Language::English) => Phrase::English,
            Some(Language::French) => Phrase::French,
            None => Phrase::BrowsersLanguage,
        };
        let theme = match theirs.theme {
            Some(Theme::Light) => Phrase::LightTheme,
            Some(Theme::Dark) => Phrase::DarkTheme,
            None => Phrase::SystemTheme,
        };
        let mut parts = vec![
            (ours.language != theirs.language).then(|| setting(Phrase::LanguageSetting, language)),
            (ours.theme != theirs.theme).then(|| setting(Phrase::Theme, theme)),
        ];
        parts.extend(Switch::ALL.map(|switch| {
            let value = if switch.is_on(theirs) { Phrase::SwitchedOn } else { Phrase::SwitchedOff };
            (switch.is_on(ours) != switch.is_on(theirs))
                .then(|| setting(Phrase::of_switch(switch), value))
        }));
        joined(&parts, " · ")
    }

    pub(super) fn imported(&self, games: usize, skipped: usize) -> String {
        let phrase = if games == 0 { Phrase::ImportedNoGame } else { Phrase::Imported };
        let imported = self.fill(phrase, &[&self.thousands(games)]);
        if skipped == 0 { imported } else { self.fill(Phrase::AndSkipped, &[&imported, &skipped]) }
    }

    pub fn import_stage(&self, stage: TransferStage) -> String {
        match stage {
            TransferStage::Exporting => self.say(Phrase::Exporting),
            TransferStage::Checking => self.say(Phrase::CheckingBackup),
            TransferStage::Writing { done, total } => {
                self.fill(Phrase::WritingGames, &[&self.thousands(done), &self.thousands(total)])
            }
        }
    }
}

impl Phrase {
    pub const fn of_switch(switch: Switch) -> Self {
        match switch {
            Switch::Sound => Self::Sound,
            Switch::FaceToFace => Self::FaceToFace,
            Switch::Threats => Self::Threats,
            Switch::TapToPreview => Self::TapToPreview,
            Switch::Shortcuts => Self::Shortcuts,
        }
    }
}

const fn cause(skip: Skip) -> Phrase {
    match skip {
        Skip::Unreadable => Phrase::SkipUnreadable,
        Skip::BreaksRules => Phrase::SkipBreaksRules,
        Skip::AgainstThemselves => Phrase::SkipAgainstThemselves,
        Skip::UnknownPerson => Phrase::SkipUnknownPerson,
        Skip::ImpossibleDate => Phrase::SkipImpossibleDate,
    }
}
