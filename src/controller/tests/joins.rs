//! Who is who after an import, and erasing a person.

use face_a_face::Player::{One, Two};

use super::steps::device_of;
use super::{CONFIRM, Tab};
use crate::controller::{HouseholdInput, PuzzleInput};
use crate::scorebook::{Avatar, Change, Tick, Who};
use crate::view::import::ImportView;

fn refuse_join(tab: &mut Tab, name: &str) {
    let matches = &tab.preview().questions.matches;
    let ids = matches.iter().find(|it| it.people[0].name.as_str() == name).unwrap().ids;
    tab.tick(Tick::Join(ids), false);
}

fn sorted_people(tab: &Tab) -> Vec<String> {
    let mut people = tab.people();
    people.sort();
    people
}

#[test]
fn namesakes_are_shown_as_two_faces_and_stay_two_if_unticked() {
    // Whichever was named first, the one who was here keeps the name and the face.
    for [here, there] in [[1, 9], [9, 1]] {
        let (mut a, mut b) =
            (device_of(here, &["Papa", "Zoé"]), device_of(there, &["Max", "Papa"]));
        a.win(One, "");
        b.win(One, "");
        let (papa, file) = (a.app.shelf.roster.all()[0].clone(), b.export());
        a.open_backup(&file);
        assert_eq!(a.ticks(), ["[x] Papa (here) and Papa (in the backup) are one person"]);
        let faces = a.view(ImportView::of).unwrap().questions[0].ticks[0].faces.clone().unwrap();
        assert_ne!(faces[0].0.face, faces[1].0.face);
        refuse_join(&mut a, "Papa");
        a.press([CONFIRM]);
        assert_eq!(sorted_people(&a), ["Max", "Papa", "Papa 2", "Zoé"]);
        assert_eq!(a.id_of("Papa"), papa.id);
        assert_eq!(a.record_and_series("Papa", "Max"), [[0, 0]; 2]);

        a.open_backup(&file);
        assert!(a.ticks().is_empty() && a.changes().is_empty());
        a.press([CONFIRM]);
        a.join("Papa 2", "Papa");
        assert_eq!(a.record_and_series("Papa", "Max"), [[0, 1]; 2]);
    }
}

#[test]
fn a_join_made_on_another_device_can_be_refused_and_the_refusal_travels() {
    let (mut a, mut b) = (device_of(1, &["Papa", "Zoé"]), device_of(2, &["Papa", "Max"]));
    b.import(&a.export());
    assert_eq!(b.people().len(), 3);
    a.open_backup(&b.export());
    refuse_join(&mut a, "Papa");
    a.press([CONFIRM]);
    b.import(&a.export());
    assert_eq!((a.people().len(), a.people()), (4, b.people()));
}

#[test]
fn two_who_have_played_each_other_are_never_one() {
    for joiner_imports_first in [false, true] {
        let (mut a, mut b) = (device_of(1, &["Ann", "Bob", "Cy"]), device_of(2, &[]));
        b.import(&a.export());
        b.join("Bob", "Ann");
        a.win(One, "");
        let (first, second) =
            if joiner_imports_first { (&mut b, &mut a) } else { (&mut a, &mut b) };
        first.open_backup(&second.export());
        assert!(first.ticks().is_empty());
        assert!(first.changes().iter().any(|change| matches!(change, Change::KeptApart(_))));
        first.press([CONFIRM]);
        second.import(&first.export());
        for tab in [a, b] {
            assert_eq!(tab.people(), ["Ann", "Bob", "Cy"]);
            assert_eq!(tab.record_and_series("Ann", "Bob"), [[1, 0]; 2]);
        }
    }
}

#[test]
fn someone_erased_leaves_no_name_here_or_wherever_a_backup_goes() {
    let (mut a, mut b) = (device_of(1, &["Ann", "Zoé", "Cy"]), device_of(2, &["Zoé", "Ann"]));
    a.win(Two, "");
    a.visit("dice?moves=46");
    a.swap_with(&mut b);
    a.swap_with(&mut b);
    let (zoe, old) = (a.id_of("Zoé"), b.export());
    a.visit("puzzles");
    a.press([PuzzleInput::ChangeSolver(zoe)]);
    a.visit("puzzles?n=1");
    super::puzzles::solve(&mut a);
    assert_ne!(a.app.shelf.learning(zoe), Default::default());
    a.follow("");
    a.press([HouseholdInput::Erase(zoe)]);

    b.open_backup(&a.export());
    let view = b.view(ImportView::of).unwrap();
    assert!(view.warnings[0].starts_with("Zoé was erased"));
    b.press([CONFIRM]);
    for mut tab in [a, b] {
        tab.open_backup(&old);
        assert!(!format!("{:?}", tab.view(ImportView::of)).contains("Zoé"));
        tab.press([CONFIRM]);
        let file = tab.export();
        assert!(!format!("{file}{:?}", tab.device.state().storage).contains("Zoé"));
        let shelf = &tab.app.shelf;
        assert_eq!((shelf.learning(zoe), shelf.under_way().count()), (Default::default(), 0));
        let sides = shelf.roster.identities().sides(&tab.device.history()[0].played.sides);
        assert_eq!(sides.0, [Who::Person(tab.id_of("Ann")), Who::Visitor(Default::default())]);
        assert_eq!(tab.words().result(&tab.device.history()[0]), "Visitor beat Ann");

        // Someone new of that name is somebody else.
        let mut other = device_of(3, &["Zoé", "Max"]);
        other.import(&file);
        other.import(&old);
        assert_eq!(sorted_people(&other), ["Ann", "Cy", "Max", "Zoé"]);
        assert_eq!(other.device.history().len(), 1);
    }
}

#[test]
fn erasing_everybody_leaves_two_guests_who_forget_no_erasure() {
    let mut tab = device_of(1, &["Ann", "Bob"]);
    let old = tab.export();
    tab.press([0, 1].map(|place| HouseholdInput::Erase(tab.person(place))));
    tab.import(&old);
    assert_eq!(tab.app.shelf.roster.all().len(), 2);
    assert!(!tab.export().contains("Ann"));
}

#[test]
fn the_removed_share_no_face_and_come_back_with_a_name_of_their_own() {
    let mut tab = device_of(1, &["Ann", "Bob", "Cy"]);
    let ann = tab.id_of("Ann");
    tab.press([HouseholdInput::Remove(ann), HouseholdInput::Avatar(tab.id_of("Bob"), Avatar::Fox)]);
    tab.press([HouseholdInput::Rename(tab.id_of("Cy"), face_a_face::Name::new("Ann").unwrap())]);
    let faces = |tab: &Tab| Vec::from_iter(tab.app.shelf.roster.all().iter().map(|it| it.avatar));
    assert_eq!(faces(&tab), [Avatar::Owl, Avatar::Fox, Avatar::Bear]);
    tab.press([HouseholdInput::Restore(ann)]);
    assert_eq!(faces(&tab), [Avatar::Owl, Avatar::Fox, Avatar::Bear]);
    assert_eq!(tab.people(), ["Ann 2", "Bob", "Ann"]);
}
