//! A household of four: who sits, each pair's own game and habits, and offers.

use face_a_face::Player::{One, Two};
use face_a_face::arena::Variant;
use face_a_face::dice::Target as Goal;
use face_a_face::{ByPlayer, GameKind, Level, Mode, Player};

use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, NEW_GAME, REMATCH, RESIGN, ROLL, Tab, far};
use crate::controller::{
    Choice, Dialog, DialogInput, Draft, HouseholdInput, LobbyInput, Offer, Route, TableInput,
};
use crate::scorebook::{MAX_PEOPLE, Who};

const TIDE: Mode = Mode::Arena(Variant::Tide);

fn family() -> Tab {
    let mut tab = Tab::open("");
    tab.name_people(&["Ann", "Bob", "Cy", "Di"]);
    tab
}

fn choose(tab: &mut Tab, choices: impl IntoIterator<Item = Choice>) {
    tab.press(choices.into_iter().map(DialogInput::Choose));
}

fn pick(tab: &mut Tab, names: [&str; 2]) {
    let face = |name| {
        if name == "The Apprentice" { Choice::Computer } else { Choice::Person(tab.id_of(name)) }
    };
    let faces = names.map(face);
    choose(tab, faces);
}

/// From Home: the game's box, two faces, whatever else is chosen, and Play.
fn start(tab: &mut Tab, kind: GameKind, names: [&str; 2], choices: &[Choice]) {
    tab.follow("");
    tab.press([LobbyInput::OpenBox(kind)]);
    pick(tab, names);
    choose(tab, choices.to_vec());
    tab.press([CONFIRM]);
}

fn draft(tab: &Tab) -> &Draft {
    let Some(Dialog::NewGame(draft)) = tab.dialog() else { panic!("no sheet") };
    draft
}

fn terms(tab: &Tab) -> (Mode, [u8; 2]) {
    let options = tab.table().game.options();
    (options.mode, options.head_start.0)
}

fn seat(tab: &mut Tab, seat: Player, who: Who) {
    tab.press(inputs![LobbyInput::ChangeSeat(seat), DialogInput::Pick(who)]);
}

#[test]
fn two_people_start_in_one_tap_and_more_are_asked_who_is_playing() {
    for start in [
        LobbyInput::OpenBox(GameKind::Dice),
        LobbyInput::Begin { kind: GameKind::Dice, alone: false },
        LobbyInput::Begin { kind: GameKind::Dice, alone: true },
    ] {
        let (mut couple, mut four) = (Tab::open(""), family());
        couple.press([start.clone()]);
        assert!(couple.table().takes_steps() && couple.dialog().is_none());
        four.press(inputs![start, CONFIRM]);
        assert!(draft(&four).seats[One].is_none() && four.app.table.is_none());
    }
}

#[test]
fn any_two_are_seated_once_those_who_sat_before_are_unticked() {
    let names = ["Ann", "Bob", "Cy", "The Apprentice"];
    let pairs =
        names.iter().flat_map(|&one| names.map(|two| [one, two])).filter(|[one, two]| one != two);
    let pairs: Vec<_> = pairs.collect();
    for &before in &pairs {
        for &after in &pairs {
            let mut tab = family();
            start(&mut tab, GameKind::Dice, before, &[]);
            tab.press([NEW_GAME]);
            pick(&mut tab, before);
            pick(&mut tab, after);
            tab.press([CONFIRM]);
            let seated = tab.names();
            assert!(
                after.iter().all(|&name| seated.contains(&name.into())),
                "{before:?} {after:?}"
            );
        }
    }
}

#[test]
fn rules_and_head_start_are_each_pairs_own_and_follow_the_person_across_seats() {
    let mut tab = family();
    start(&mut tab, GameKind::Arena, ["Ann", "Cy"], &[Choice::Mode(TIDE), Choice::Lean(2)]);
    start(&mut tab, GameKind::Arena, ["Ann", "Bob"], &[]);
    assert_eq!(terms(&tab), (Mode::Arena(Variant::Classic), [0, 0]));
    tab.reload();
    start(&mut tab, GameKind::Arena, ["Cy", "Ann"], &[]);
    assert_eq!((tab.names(), terms(&tab)), (["Cy".into(), "Ann".into()], (TIDE, [40, 0])));
    tab.press([NEW_GAME]);
    pick(&mut tab, ["Di", "Ann"]);
    assert_eq!(draft(&tab).leads().0, [0, 0]);
}

#[test]
fn each_person_has_their_own_level_and_a_win_goes_on_their_own_record() {
    let mut tab = family();
    start(&mut tab, GameKind::Dice, ["Bob", "The Apprentice"], &[Choice::Level(Level::Perfect)]);
    for (name, level) in [("Di", Level::Easy), ("Bob", Level::Perfect)] {
        tab.follow("");
        tab.press([LobbyInput::Begin { kind: GameKind::Dice, alone: true }]);
        let id = tab.id_of(name);
        tab.press([DialogInput::Choose(Choice::Person(id)), CONFIRM]);
        assert_eq!(tab.table().sides.0, [Who::Person(id), Who::Computer(level)]);
    }
    tab.win(One, "vs=easy&player1=Di");
    let wins =
        |name| tab.app.history.records.standing(&Who::Person(tab.id_of(name)), None).score(None);
    assert_eq!(["Di", "Bob"].map(wins), [[1, 0], [0, 0]]);
}

#[test]
fn passing_over_other_rules_keeps_the_seats_and_the_head_start() {
    let mut tab = Tab::open("arena?rules=tide&health=100-130");
    tab.press([NEW_GAME]);
    let seats = draft(&tab).seats.clone();
    choose(&mut tab, [Choice::Mode(Mode::Arena(Variant::Classic))]);
    assert_eq!(draft(&tab).leads().0, [0, 0]);
    choose(&mut tab, [Choice::Mode(TIDE)]);
    assert_eq!((draft(&tab).leads().0, &draft(&tab).seats), ([0, 30], &seats));
}

#[test]
fn a_finished_games_box_deals_another_with_its_head_start() {
    let mut tab = Tab::open("dice");
    tab.press([NEW_GAME]);
    choose(&mut tab, [Choice::Mode(Mode::Pig(Goal::Fifty)), Choice::Lean(-5)]);
    tab.device.state().dice.extend([6; 5]);
    tab.press(inputs![CONFIRM, ROLL, ROLL, ROLL, ROLL, ROLL, HOLD]);
    tab.follow("");
    tab.press([LobbyInput::OpenBox(GameKind::Dice)]);
    assert_eq!((tab.moves(), terms(&tab)), (String::new(), (Mode::Pig(Goal::Fifty), [25, 0])));
}

#[test]
fn another_pairs_game_is_parked_unasked_and_only_ones_own_is_asked_about() {
    let mut tab = family();
    tab.visit("dice?player1=Ann&player2=Bob&moves=46");
    start(&mut tab, GameKind::Dice, ["Cy", "Di"], &[]);
    assert_eq!((tab.dialog(), tab.moves()), (None, String::new()));
    start(&mut tab, GameKind::Dice, ["Bob", "Ann"], &[]);
    assert!(matches!(tab.dialog(), Some(Dialog::Replace { .. })));
    tab.press([DialogInput::Decline]);
    assert_eq!((tab.names(), tab.moves()), (["Ann".into(), "Bob".into()], "46".into()));
    start(&mut tab, GameKind::Dice, ["Bob", "Ann"], &[]);
    tab.press([CONFIRM]);
    assert_eq!((tab.moves(), tab.app.shelf.under_way().count()), (String::new(), 0));
}

#[test]
fn games_under_way_are_listed_newest_first_resumed_given_up_and_backed_up() {
    let mut tab = family();
    tab.visit("dice?player1=Ann&player2=Bob&moves=2");
    tab.visit(&far("player1=Ann&player2=Bob&moves=a2"));
    tab.visit("dice?player1=Ann&vs=easy&moves=3");
    tab.visit("dice?player1=Cy&player2=Di&moves=4");
    let listed = |tab: &Tab| Vec::from_iter(tab.app.shelf.resumable().iter().map(|saved| saved.id));
    let [fourth, third, second, first] = listed(&tab)[..] else { panic!("four games") };
    tab.follow("");
    tab.press([LobbyInput::Resume(first)]);
    assert_eq!((tab.moves(), tab.device.open("dice").moves()), ("2".into(), "2".into()));
    tab.follow("");
    tab.press([DialogInput::Open(Dialog::GiveUp(third)), CONFIRM]);
    let mut other = Device::new(2).open("");
    other.import(&tab.export());
    assert_eq!([listed(&tab), listed(&other)], [[first, fourth, second]; 2]);
}

#[test]
fn two_tabs_play_two_pairs_games_and_each_reloads_its_own() {
    let device = family().device;
    let mut tabs = ["Ann&player2=Bob", "Cy&player2=Di"]
        .map(|pair| device.open(&format!("dice?player1={pair}")));
    device.state().dice.extend([2, 3, 4, 5]);
    for place in [0, 1, 0, 1] {
        tabs[place].press([ROLL]);
        tabs[1 - place].hear_other_tabs();
    }
    for _ in 0..2 {
        assert_eq!(tabs.each_ref().map(Tab::moves), ["24", "35"]);
        tabs.iter_mut().for_each(Tab::reload);
    }
}

#[test]
fn a_links_name_seats_that_person_or_a_visitor_and_visitors_are_one_side() {
    let mut tab = family();
    tab.win(One, "player1=DI&player2=cy");
    assert_eq!(tab.record_and_series("Di", "Cy"), [[1, 0]; 2]);
    tab.win(One, "player1=Di&player2=Eve");
    let all = tab.app.history.records.standing(&Who::Person(tab.id_of("Di")), None);
    assert_eq!((all.score(None), tab.people().len()), ([1, 0], 4));
    tab.visit("dice?player1=Di&player2=Eve&moves=4");
    tab.follow("dice?player1=Max&player2=Di&moves=5");
    assert!(matches!(tab.dialog(), Some(Dialog::Replace { .. })));
}

#[test]
fn a_tap_on_a_face_changes_who_sits_there_until_a_step_is_played_here() {
    let mut tab = family();
    let [ann, cy] = ["Ann", "Cy"].map(|name| Who::Person(tab.id_of(name)));
    tab.visit("dice?moves=46");
    seat(&mut tab, Two, cy.clone());
    assert_eq!((tab.names(), tab.moves()), (["Ann".into(), "Cy".into()], "46".into()));
    seat(&mut tab, One, cy);
    assert_eq!(tab.names(), ["Cy", "Ann"]);
    seat(&mut tab, Two, Who::Computer(Level::Normal));
    assert_eq!(tab.table().game.seating().level_of(Two), Some(Level::Normal));
    tab.device.state().dice.push_back(2);
    tab.press([ROLL]);
    seat(&mut tab, One, ann);
    assert_eq!(
        (tab.names(), tab.app.shelf.under_way().count()),
        (["Cy".into(), "The Sentinel".into()], 1)
    );
}

#[test]
fn a_new_face_brings_its_own_head_start_and_never_inherits_one() {
    let mut tab = family();
    start(&mut tab, GameKind::Arena, ["Ann", "Cy"], &[Choice::Mode(TIDE), Choice::Lean(2)]);
    for (name, leads) in [("Bob", [0, 0]), ("Cy", [0, 40])] {
        let who = Who::Person(tab.id_of(name));
        seat(&mut tab, Two, who);
        assert_eq!(terms(&tab), (TIDE, leads));
    }
}

#[test]
fn two_losses_offer_a_step_more_and_two_wins_with_it_a_step_less() {
    let mut tab = Tab::open("arena?rules=tide");
    let lose = |tab: &mut Tab, loser: Player| {
        if tab.table().turn() != loser {
            tab.play(tab.table().position().actions()[0]);
        }
        tab.press(inputs![RESIGN, CONFIRM]);
        let offer = tab.app.offer();
        tab.press([LobbyInput::Rematch(offer)]);
        (offer, terms(tab).1)
    };
    assert_eq!(
        [Two, Two, One, One].map(|loser| lose(&mut tab, loser)),
        [
            (None, [0, 0]),
            (Some(Offer::More(Two, ByPlayer([0, 20]))), [0, 20]),
            (None, [0, 20]),
            (Some(Offer::Less(Two, ByPlayer([0, 0]))), [0, 0]),
        ]
    );
}

#[test]
fn an_offer_that_is_not_taken_changes_nothing() {
    let mut tab = Tab::open("");
    (0..2).for_each(|_| tab.win(One, ""));
    assert!(tab.app.offer().is_some());
    tab.press([REMATCH]);
    assert_eq!(terms(&tab).1, [0, 0]);
}

#[test]
fn adding_or_removing_someone_seats_nobody_and_hands_on_no_head_start() {
    let mut tab = family();
    tab.visit("dice?target=50&start=0-25&first=2&moves=66666&player1=Ann&player2=Bob");
    tab.press(inputs![HOLD, NEW_GAME]);
    let before = draft(&tab).clone();
    tab.press(inputs![DialogInput::Open(Dialog::People), HouseholdInput::Add, DialogInput::Close]);
    assert_eq!(draft(&tab), &before);
    tab.press(inputs![
        DialogInput::Close,
        HouseholdInput::Remove(tab.id_of("Bob")),
        REMATCH,
        CONFIRM
    ]);
    assert_eq!((&draft(&tab).seats[Two], draft(&tab).leads().0), (&None, [0, 0]));
}

#[test]
fn a_removed_person_takes_their_game_away_and_comes_back_with_it_and_their_record() {
    let mut tab = family();
    tab.win(Two, "");
    tab.visit("dice?moves=46");
    tab.press([HouseholdInput::Remove(tab.id_of("Bob"))]);
    assert_eq!((tab.app.route, tab.app.shelf.resumable().len()), (Route::Home, 0));
    tab.name_people(&["Ann", "Cy", "Di", "bob"]);
    assert!(matches!(tab.dialog(), Some(Dialog::BringBack { .. })));
    tab.press([CONFIRM]);
    assert_eq!(tab.people(), ["Ann", "Bob", "Cy", "Di"]);
    assert_eq!(tab.record_and_series("Ann", "Bob"), [[0, 1]; 2]);
    assert_eq!(tab.device.open("dice").moves(), "46");
}

#[test]
fn a_namesake_of_someone_removed_starts_afresh() {
    let mut tab = family();
    tab.win(Two, "");
    tab.press([HouseholdInput::Remove(tab.id_of("Bob"))]);
    tab.name_people(&["Ann", "Cy", "Di", "Bob"]);
    tab.press([DialogInput::Decline]);
    assert!(tab.app.history.records.standing(&Who::Person(tab.id_of("Bob")), None).is_empty());
}

#[test]
fn bringing_someone_back_never_takes_another_persons_place() {
    let mut tab = family();
    tab.press([HouseholdInput::Remove(tab.id_of("Bob"))]);
    tab.press(vec![HouseholdInput::Add; MAX_PEOPLE]);
    let last = tab.person(MAX_PEOPLE - 1);
    tab.rename(1, "Bob");
    tab.press([CONFIRM]);
    assert_eq!((tab.people()[1].as_str(), tab.person(MAX_PEOPLE - 1)), ("Bob", last));
}

#[test]
fn the_coach_is_each_pairs_own_and_marks_their_game() {
    let mut tab = family();
    tab.visit(&format!("{ABOUT_TO_WIN}&player1=Ann&player2=Bob"));
    tab.press([TableInput::ToggleCoach, HOLD]);
    tab.win(One, "player1=Cy&player2=Di");
    assert!(!tab.table().is_coached);
    tab.visit("arena?player1=Bob&player2=Ann");
    assert!(tab.table().is_coached);
    assert_eq!(
        Vec::from_iter(tab.device.history().iter().map(|game| game.played.coached)),
        [true, false]
    );
}
