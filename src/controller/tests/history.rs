use face_a_face::Player::{One, Two};
use face_a_face::{Action, GameKind, Level};

use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, REMATCH, RESIGN, ROLL, Tab, near};
use crate::controller::{Command, Dialog, DialogInput, Input, Notice, TableInput};
use crate::scorebook::archive::Unavailable;
use crate::scorebook::{Faces, Fairness, Feat, Who};

#[test]
fn a_game_is_kept_once_and_only_if_it_was_finished_here() {
    let mut tab = Tab::open(&format!("{ABOUT_TO_WIN}h"));
    assert_eq!(tab.device.history().len(), 0);
    tab.win(One, "");
    tab.device.open("dice");
    assert_eq!(tab.device.open("history").app.history.games.iter().flatten().count(), 1);
}

#[test]
fn records_add_up_by_person_pair_and_level() {
    let mut tab = Tab::open("");
    for winner in [One, One, One, Two, One] {
        tab.win(winner, "");
    }
    tab.visit("dice?target=50&start=40-0&vs=normal");
    tab.device.state().dice.extend([6, 6, 3]);
    [Action::Roll, Action::Roll, Action::Roll, Action::Hold]
        .into_iter()
        .for_each(|action| tab.play(action));
    tab.visit(&near("moves=a2-e2"));
    tab.press(inputs![RESIGN, CONFIRM]);
    tab.visit("history");

    let records = tab.app.history.records.clone();
    let [first, second] = [0, 1].map(|place| Who::Person(tab.person(place)));
    let all = records.standing(&first, None);
    assert_eq!(GameKind::BOTH.map(|kind| all.score(Some(kind))), [[5, 1], [0, 1]]);
    assert_eq!(
        (all.streak, all.best_streak, records.standing(&second, Some(&first)).streak),
        (0, 3, 1)
    );
    let against_normal = records.standing(&first, Some(&Who::Computer(Level::Normal)));
    assert_eq!((against_normal.score(None), against_normal.best_turn), ([1, 0], 15));
    // The sixes that came with the links were never rolled.
    assert_eq!((all.faces, records.faces), (Faces([0, 0, 1, 0, 0, 2]), all.faces));
}

#[test]
fn the_die_is_judged_by_chi_squared() {
    // The statistic is 14.4 for the third, and 16.4 for the last.
    let judged = [[9, 0, 0, 0, 0, 20], [10; 6], [32, 8, 20, 20, 20, 20], [33, 7, 20, 20, 20, 20]]
        .map(|counts| Faces(counts).fairness());
    assert_eq!(
        judged,
        [Fairness::TooFewRolls, Fairness::NormalLuck, Fairness::NormalLuck, Fairness::Unusual]
    );
}

#[test]
fn a_replay_opens_on_its_review_and_touches_nothing() {
    let mut tab = Tab::open("");
    tab.win(One, "");
    tab.visit("dice?moves=46");
    let stored = tab.device.state().storage.clone();
    let id = tab.device.history()[0].played.id;
    tab.visit(&format!("history?game={}", id.0));
    assert!(tab.table().review.is_some() && tab.moves() == "666666666h");
    tab.press(inputs![TableInput::ShowStep(3), ROLL, REMATCH, TableInput::Leave]);
    assert_eq!(tab.device.state().storage, stored);

    tab.press(inputs![DialogInput::Open(Dialog::DeleteGame(id)), CONFIRM]);
    assert_eq!(
        (tab.app.history.games.iter().flatten().count(), tab.app.history.records.games),
        (0, 0)
    );
    tab.visit(&format!("history?game={}", id.0));
    assert_eq!(tab.app.notices.shown, [Notice::NoSuchGame]);
}

#[test]
fn while_the_history_is_blocked_games_wait_and_the_page_says_so() {
    let device = Device::new(0);
    device.state().archive.fault = Some(Unavailable::Refused);
    let mut tab = device.open("");
    tab.win(One, "");
    assert_eq!(tab.app.notices.shown, [Notice::NotArchiving(Unavailable::Refused)]);
    assert_eq!(device.open("history").app.history.games.iter().flatten().count(), 1);
    device.state().archive.fault = None;
    tab.win(Two, "");
    assert_eq!((tab.notices(), device.history().len()), (String::new(), 2));
}

#[test]
fn a_game_finished_as_its_tab_closes_is_kept_by_the_next() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    tab.click(HOLD);
    assert_eq!(tab.device.open("history").app.history.games.iter().flatten().count(), 1);
}

#[test]
fn persistence_is_asked_for_at_milestones() {
    let mut tab = Tab::open("");
    (0..8).for_each(|_| tab.win(One, ""));
    assert_eq!(tab.log.iter().filter(|command| **command == Command::Persist).count(), 2);
}

#[test]
fn a_persons_page_leads_with_what_they_did_well_and_never_with_a_zero() {
    let mut tab = Tab::open("");
    assert_eq!(tab.app.feats(tab.person(0)), []);
    tab.visit("dice?target=50&start=30-45");
    tab.device.state().dice.extend([6, 6, 6, 2]);
    tab.press([ROLL, ROLL, ROLL, ROLL, HOLD]);
    tab.win(One, "");
    tab.visit("history");
    let last = tab.device.history().pop().unwrap().played;
    assert_eq!(
        tab.app.feats(tab.person(0))[1..],
        [
            Feat::BestStreak(2),
            Feat::Comeback(GameKind::Dice, 15),
            Feat::LastWin(last.finished, last.id)
        ]
    );
    assert_eq!(tab.app.feats(tab.person(1)), [Feat::Played(2)]);
}

#[test]
fn a_game_with_a_visitor_makes_no_series() {
    let mut tab = Tab::open(&format!("{ABOUT_TO_WIN}&player1=Léa"));
    tab.press([HOLD]);
    assert_eq!((tab.device.history().len(), tab.app.series_shown()), (1, None));
}
