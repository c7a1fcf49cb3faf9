//! The people's editor, and the dialogs about one person.

use face_a_face::Player;

use super::question::loses_a_game;
use crate::controller::{Dialog, Household};
use crate::scorebook::{Avatar, Id, MAX_PEOPLE, Person, Who};
use crate::text::Phrase;
use crate::view::{FaceChoice, FaceView, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct PeopleView {
    pub rows: Vec<PersonRow>,
    /// Why nobody can be added, if so.
    pub no_room: Option<String>,
    /// Those whose names are still stored.
    pub removed: Vec<FaceChoice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PersonRow {
    pub id: Id,
    pub face: FaceView,
    /// What they go by, even as a guest.
    pub name: String,
    /// What their field holds.
    pub own_name: String,
    pub placeholder: String,
    /// Why the name last typed was refused, or nothing.
    pub complaint: String,
    pub field_label: String,
    pub face_label: String,
    pub more_label: String,
    pub avatars: Vec<AvatarChoice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AvatarChoice {
    pub avatar: Avatar,
    pub label: String,
    pub is_theirs: bool,
    /// Someone else has it, and would get theirs in exchange.
    pub is_taken: bool,
}

/// What can be done with one person.
#[derive(Clone, Debug, PartialEq)]
pub struct PersonView {
    pub id: Id,
    pub face: FaceView,
    pub is_removed: bool,
    pub can_come_back: bool,
}

/// Asks who else a person is.
#[derive(Clone, Debug, PartialEq)]
pub struct JoinView {
    pub question: String,
    pub others: Vec<FaceChoice>,
    /// What joining the one who is picked would do, or why it can't be done.
    pub verdict: String,
    pub is_allowed: bool,
    pub is_risky: bool,
}

impl PeopleView {
    pub fn of(screen: &Screen) -> Option<Self> {
        screen.app.dialogs.top().filter(|&dialog| *dialog == Dialog::People)?;
        let roster = &screen.app.shelf.roster;
        let removed = roster.all().iter().filter(|it| it.removed && !it.name.is_blank());
        Some(Self {
            rows: roster.present().map(|person| PersonRow::of(screen, person)).collect(),
            no_room: roster
                .is_full()
                .then(|| screen.words.fill(Phrase::RosterFull, &[&MAX_PEOPLE])),
            removed: removed.map(|it| FaceChoice::of(screen, &Who::Person(it.id), false)).collect(),
        })
    }
}

impl PersonRow {
    fn of(screen: &Screen, person: &Person) -> Self {
        let (Screen { app, words }, who) = (screen, Who::Person(person.id));
        let name = words.who_briefly(&who);
        let fault = app.household.name_fault(person.id);
        let choice = |avatar| {
            let is_theirs = person.avatar == avatar;
            let holder = app.shelf.roster.present().find(|it| it.avatar == avatar && !is_theirs);
            let animal = words.say(Phrase::of_avatar(avatar));
            let swap = holder.map(|holder| {
                let holder = words.who_briefly(&Who::Person(holder.id));
                words.fill(Phrase::SwapFaces, &[&animal, &holder])
            });
            AvatarChoice {
                avatar,
                is_theirs,
                is_taken: swap.is_some(),
                label: swap.unwrap_or(animal),
            }
        };
        Self {
            id: person.id,
            face: FaceView::of(screen, &who, Player::One),
            own_name: person.name.as_str().to_owned(),
            placeholder: words.fill(Phrase::PlayerNumber, &[&person.number]),
            complaint: fault.map(|fault| words.name_fault(fault)).unwrap_or_default(),
            field_label: words.fill(Phrase::NameOf, &[&person.number]),
            face_label: words.fill(Phrase::AvatarOf, &[&name]),
            more_label: words.fill(Phrase::MoreAbout, &[&name]),
            avatars: Avatar::ALL.into_iter().map(choice).collect(),
            name,
        }
    }
}

impl PersonView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let &Dialog::Person(id) = screen.app.dialogs.top()? else { return None };
        let roster = &screen.app.shelf.roster;
        Some(Self {
            id,
            face: FaceView::of(screen, &Who::Person(id), Player::One),
            is_removed: roster.get(id)?.removed,
            can_come_back: !roster.is_full(),
        })
    }
}

impl JoinView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let Screen { app, words } = screen;
        let &Dialog::Join { person, other } = app.dialogs.top()? else { return None };
        let name = |id| words.who_briefly(&Who::Person(id));
        let is_allowed = other
            .is_some_and(|other| !Household::have_met(person, other, &app.shelf, &app.history));
        let verdict = if is_allowed { Phrase::JoinWarning } else { Phrase::JoinRefused };
        let others = app.shelf.roster.all().iter().map(|it| it.id).filter(|&id| id != person);
        let choice = |id| FaceChoice::of(screen, &Who::Person(id), other == Some(id));
        let joined = other.filter(|_| is_allowed);
        let foreseen = joined.map(|other| app.foretell_join(person, other)).unwrap_or_default();
        let said = |other| {
            let mut sentences = vec![words.fill(verdict, &[&name(person), &name(other)])];
            sentences.extend(screen.foretold(&foreseen));
            sentences.join(" ")
        };
        Some(Self {
            question: words.fill(Phrase::SameAs, &[&name(person)]),
            others: others.map(choice).collect(),
            verdict: other.map(said).unwrap_or_default(),
            is_allowed,
            is_risky: loses_a_game(&foreseen),
        })
    }
}
