use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{Action, GameKind, Level, Mode, Player};

use super::{
    DialogView, HowToPlayView, JoinView, NewGameView, PeopleView, PersonView, QuestionView,
    RivalsView, SeatView, SettingsView, ShareView,
};
use crate::controller::tests::{ABOUT_TO_WIN, Tab, far};
use crate::controller::{
    Choice, Dialog, DialogInput, HouseholdInput, Input, LobbyInput, Preference, Switch,
};
use crate::scorebook::{Language, Theme, Who};
use crate::view::RulesOption;

const ANN_AND_BOB: &str = "dice?moves=46h&player1=Ann&player2=Bob";

fn household(address: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.name_people(&["Ann", "Bob", "Tom"]);
    tab.visit(address);
    tab
}

fn open(tab: &mut Tab, dialog: Dialog) {
    tab.press([DialogInput::Open(dialog)]);
}

fn question(tab: &Tab) -> QuestionView {
    tab.view(QuestionView::of).expect("a question")
}

#[test]
fn the_sheet_starts_the_new_game_and_only_then_asks_about_the_old() {
    let mut tab = household(ANN_AND_BOB);
    let to_fifty = Mode::Pig(Target::ALL[0]);
    tab.press([LobbyInput::NewGame(None)]);
    tab.press([DialogInput::Choose(Choice::Mode(to_fifty)), DialogInput::Confirm]);
    let asked = question(&tab);
    assert_eq!(asked.game.unwrap().sides.map(|side| side.score), [10, 0]);
    assert!(asked.is_risky && asked.text.starts_with("Ann and Bob"));
    tab.press([DialogInput::Confirm]);
    assert_eq!((tab.table().game.options().mode, tab.moves()), (to_fifty, String::new()));
}

#[test]
fn the_sheet_says_who_starts_and_who_is_ahead_in_full() {
    let mut tab = household(ANN_AND_BOB);
    tab.press([LobbyInput::NewGame(None)]);
    tab.press([Choice::First(Player::Two), Choice::Lean(-3)].map(DialogInput::Choose));
    let sheet = tab.view(NewGameView::of).unwrap();
    let seats: Vec<_> = sheet.people.iter().map(|person| person.seat).collect();
    assert_eq!(seats, [Some(Player::One), Some(Player::Two), None]);
    assert_eq!(sheet.starter.sentence, "Bob starts");
    let head_start = tab.view(NewGameView::head_start).unwrap();
    assert_eq!((head_start.sentence.as_str(), head_start.lean), ("Ann starts 30 points ahead", -3));
}

#[test]
fn every_rule_set_is_offered_drawn_and_explained() {
    let mut tab = Tab::open("");
    let offered = GameKind::BOTH.map(|kind| tab.view(|screen| RulesOption::all(screen, kind)));
    assert_eq!(offered[1].len(), Variant::ALL.len());
    for RulesOption { picture, .. } in offered.concat() {
        let is_drawn = include_str!("../../../art/home.svg").contains(&format!("id=\"{picture}\""));
        assert!(is_drawn, "draw {picture} in art/home.svg");
    }
    open(&mut tab, Dialog::HowToPlay);
    let pages = tab.view(HowToPlayView::of).unwrap().pages;
    assert_eq!(pages.len(), 1 + Variant::ALL.len());
    let says = |title: &str, words: &str| {
        let page = pages.iter().find(|page| page.title == title).unwrap();
        page.lessons.iter().any(|lesson| lesson.caption.contains(words))
    };
    assert!(says("High tide", "8, 12 and 16 moves") && says("High tide", "the dagger deals 30"));
    assert!(says("Dice duel", "After 20 moves") && !says("Dice duel", "water"));
    assert!(!says("Classic", "bell") && says("Pig", "100 points"));
}

#[test]
fn face_to_face_a_question_turns_to_whoever_must_answer() {
    for (address, dialog, is_for_two) in [
        (far("moves=b1"), Dialog::Resign, true),
        (far(""), Dialog::Resign, false),
        (far(""), Dialog::Draw, true),
        (far("moves=b1"), Dialog::Draw, false),
        (far("vs=easy&seat=1&moves=b1"), Dialog::Resign, false),
        (far("moves=b1"), Dialog::Settings, false),
    ] {
        let mut tab = Tab::open(&address);
        open(&mut tab, dialog);
        assert!(!tab.view(DialogView::of).unwrap().is_turned);
        tab.send(Input::Set(Preference::Toggle(Switch::FaceToFace)));
        assert_eq!(tab.view(DialogView::of).unwrap().is_turned, is_for_two, "{address}");
    }
}

#[test]
fn removing_says_what_becomes_of_their_games_and_offers_to_erase() {
    let mut tab = household(ANN_AND_BOB);
    let bob = tab.id_of("Bob");
    open(&mut tab, Dialog::RemovePerson(bob));
    let removal = question(&tab);
    assert!(!removal.is_risky && removal.text.contains("will be kept until both are here again"));
    tab.press([DialogInput::Instead(removal.tick.unwrap().other_question)]);
    let erasure = question(&tab);
    assert!(erasure.is_risky && erasure.text.contains("(Pig) will be lost"));
    tab.press([DialogInput::Confirm]);
    assert!(tab.app.shelf.under_way().next().is_none() && !tab.export().contains("Bob"));
}

#[test]
fn someone_removed_can_be_brought_back_or_erased_from_the_editor() {
    let mut tab = household(ANN_AND_BOB);
    let [bob, tom] = ["Bob", "Tom"].map(|name| tab.id_of(name));
    tab.press([HouseholdInput::Add, HouseholdInput::Remove(bob), HouseholdInput::Remove(tom)]);
    open(&mut tab, Dialog::People);
    assert_eq!(tab.view(PeopleView::of).unwrap().removed.len(), 2);
    for dialog in [Dialog::Person(bob), Dialog::ErasePerson(tom)] {
        tab.press([DialogInput::Open(dialog), DialogInput::Confirm]);
    }
    assert_eq!(tab.view(PeopleView::of).unwrap().removed, []);
    assert_eq!(tab.people(), ["Ann", "Bob", "Player 4"]);
    assert_eq!(tab.app.shelf.resumable().len(), 1);
}

#[test]
fn leaving_the_question_about_a_namesake_keeps_the_name() {
    for leave in [DialogInput::Close.into(), Input::Back] {
        let mut tab = household("");
        tab.press([HouseholdInput::Remove(tab.id_of("Tom")), HouseholdInput::Add]);
        tab.rename(2, "tom");
        assert_eq!(question(&tab).title, "The same person as before?");
        tab.press([leave]);
        assert_eq!(tab.people(), ["Ann", "Bob", "tom"]);
        assert_eq!(tab.dialog(), None);
    }
}

#[test]
fn two_who_have_played_each_other_cannot_be_joined() {
    let mut tab = household(ANN_AND_BOB);
    let person = tab.id_of("Bob");
    open(&mut tab, Dialog::Join { person, other: None });
    for (name, is_allowed, verdict) in
        [("Ann", false, "have played each other"), ("Tom", true, "called Tom")]
    {
        tab.press([DialogInput::Pick(Who::Person(tab.id_of(name)))]);
        let join = tab.view(JoinView::of).unwrap();
        assert!(join.is_allowed == is_allowed && join.verdict.contains(verdict), "{join:?}");
    }
}

#[test]
fn a_shared_game_has_its_names_and_its_id_after_the_hash() {
    let tab = household(&far("moves=b1&player1=Ann&player2=Bob"));
    let [game, map] = tab.view(ShareView::of).unwrap().links.try_into().unwrap();
    let (query, fragment) = game.query_with_names.split_once('#').unwrap();
    assert!(!query.contains("Ann") && fragment.contains("player1=Ann") && fragment.contains("id="));
    assert!(!game.query.contains("Ann") && game.query.contains("#id="));
    assert!(!map.query_with_names.contains('#') && !map.query.contains("moves"));
}

#[test]
fn sharing_a_finished_game_does_not_say_that_it_plays_on() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    assert!(tab.view(ShareView::of).unwrap().text.contains("plays on"));
    tab.play(Action::Hold);
    assert!(tab.view(ShareView::of).unwrap().text.contains("sees how it ended"));
}

#[test]
fn the_rivals_come_with_the_computer_and_introduce_the_one_picked() {
    let mut tab = household(ANN_AND_BOB);
    tab.press([LobbyInput::NewGame(None)]);
    assert_eq!(tab.view(RivalsView::of), None);
    tab.press([Choice::Computer, Choice::Level(Level::Perfect)].map(DialogInput::Choose));
    let RivalsView { rivals, sentence } = tab.view(RivalsView::of).unwrap();
    let picked = rivals.iter().filter(|(_, face)| face.is_picked).map(|&(level, _)| level);
    assert_eq!(
        (rivals.len(), Vec::from_iter(picked)),
        (Level::trail(GameKind::Dice).len(), vec![Level::Perfect])
    );
    assert_eq!(sentence, tab.words().rival_introduced(Level::Perfect, GameKind::Dice));
}

#[test]
fn a_seat_is_offered_to_the_household_and_the_rivals_and_shows_its_sitter() {
    let mut tab = household("dice?player1=Ann&player2=Bob");
    open(&mut tab, Dialog::Seat(Player::Two));
    let faces = tab.view(SeatView::of).unwrap().faces;
    assert_eq!(faces.len(), 3 + Level::trail(GameKind::Dice).len());
    let seated = faces.iter().filter_map(|face| Some((face.name.as_str(), face.seat?)));
    assert_eq!(Vec::from_iter(seated), [("Bob", Player::Two)]);
}

#[test]
fn someone_removed_can_be_brought_back_from_their_menu() {
    let mut tab = household("");
    let tom = tab.id_of("Tom");
    let menu = |tab: &mut Tab| {
        open(tab, Dialog::Person(tom));
        tab.view(PersonView::of).unwrap()
    };
    assert!(!menu(&mut tab).is_removed);
    tab.press([DialogInput::Instead(Dialog::RemovePerson(tom)), DialogInput::Confirm]);
    let PersonView { id, is_removed, can_come_back, .. } = menu(&mut tab);
    assert_eq!((id, is_removed, can_come_back), (tom, true, true));
}

#[test]
fn settings_show_what_was_chosen_and_the_language_in_use() {
    let mut tab = Tab::open("");
    assert!(!tab.view(SettingsView::of).switched_on.contains(&Switch::Threats));
    tab.press(
        [Preference::Toggle(Switch::Threats), Preference::Theme(Some(Theme::Dark))].map(Input::Set),
    );
    let settings = tab.view_in(Language::French, SettingsView::of);
    assert_eq!((settings.language, settings.theme), (Language::French, Some(Theme::Dark)));
    assert!(settings.switched_on.contains(&Switch::Threats) && settings.asides.is_empty());
}
