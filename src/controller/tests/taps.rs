//! A tap does only what its owner meant.

use face_a_face::arena::Cell;
use face_a_face::{Action, GameKind, Outcome, Player};

use super::{ABOUT_TO_WIN, Device, Tab, far, map, near};
use crate::controller::{Choice, Dialog, Input};

const ROLL: Input = Input::Play(Action::Roll);
const ATTACK: Input = Input::Play(Action::Attack);
const DRAW: Input = Input::Play(Action::CallDraw);

fn touch(tab: &mut Tab, cell: &str) {
    let cell = Cell::parse(cell).unwrap();
    for input in [
        Input::PressBegan { by_touch: true, on_board: true },
        Input::Point(Some(cell)),
        Input::Tap(cell),
    ] {
        tab.send(input);
    }
}

#[test]
fn a_double_tap_never_plays_the_opponents_turn_whatever_the_motion_setting() {
    for reduced_motion in [true, false] {
        for (address, input, moves) in
            [("dice".to_owned(), ROLL, "1"), (near("moves=d1"), ATTACK, "d1-x")]
        {
            let mut tab = Tab::open(&address);
            tab.device.state().reduced_motion = reduced_motion;
            tab.device.state().dice.push_back(1);
            tab.click(input.clone());
            tab.wait(120);
            assert!(tab.table().is_busy());
            tab.press([input]);
            assert_eq!(tab.moves(), moves);
        }
    }
}

#[test]
fn rolling_quickly_within_a_turn_stays_quick() {
    let mut tab = Tab::open("dice");
    tab.device.state().dice.extend([2, 3, 4]);
    (0..3).for_each(|_| tab.click(ROLL));
    assert_eq!((tab.moves().as_str(), tab.table().is_busy()), ("234", false));
}

#[test]
fn a_double_tap_on_what_brings_up_the_die_does_not_roll_it() {
    let openers: [fn(&mut Tab); 4] = [
        |tab| tab.follow("dice?target=100"),
        |tab| tab.click(Input::Rematch),
        |tab| {
            [Input::OpenNewGame(None), Input::Confirm]
                .into_iter()
                .for_each(|input| tab.click(input))
        },
        |tab| {
            tab.follow("");
            tab.click(Input::QuickStart { kind: GameKind::Dice, alone: false });
        },
    ];
    for open in openers {
        let mut tab = Tab::open(&format!("{ABOUT_TO_WIN}h"));
        open(&mut tab);
        tab.wait(120);
        tab.press([ROLL]);
        assert_eq!(tab.moves(), "");
        tab.press([ROLL]);
        assert_eq!(tab.moves().len(), 1);
    }
}

#[test]
fn a_press_that_began_while_input_was_held_counts_for_nothing() {
    let mut tab = Tab::open(&far(""));
    tab.device.state().reduced_motion = false;
    tab.click(Input::Tap(Cell::parse("a4").unwrap()));
    tab.send(Input::PressBegan { by_touch: true, on_board: true });
    tab.rest();
    tab.send(Input::Tap(Cell::parse("j9").unwrap()));
    assert_eq!((tab.moves().as_str(), tab.table().aim.is_armed), ("a4", false));
    touch(&mut tab, "j9");
    assert_eq!((tab.moves().as_str(), tab.table().aim.is_armed), ("a4", true));
}

#[test]
fn a_preview_that_was_dismissed_is_no_longer_armed() {
    let dismissals = [
        Input::Point(None),
        Input::PressBegan { by_touch: true, on_board: false },
        Input::Open(Dialog::HowToPlay),
    ];
    for dismissal in dismissals {
        let mut tab = Tab::open(&far(""));
        touch(&mut tab, "a2");
        tab.send(dismissal);
        tab.send(Input::Cancel { by_press: false });
        touch(&mut tab, "a2");
        assert_eq!(tab.moves(), "");
        touch(&mut tab, "a2");
        assert_eq!(tab.moves(), "a2");
    }
}

#[test]
fn three_quick_taps_on_undo_take_back_three_moves_even_during_a_walk() {
    let mut tab = Tab::open(&far("moves=a2-j9-a3"));
    tab.device.state().reduced_motion = false;
    tab.click(Input::Tap(Cell::parse("j6").unwrap()));
    (0..3).for_each(|_| tab.click(Input::Undo));
    tab.rest();
    assert_eq!(tab.device.open("arena").moves(), "a2");
}

#[test]
fn two_people_must_both_agree_to_a_draw() {
    let mut tab = Tab::open(&far(&format!("moves={}", "a2-j9-a1-j10-".repeat(10))));
    tab.click(DRAW);
    tab.wait(120);
    tab.press([Input::Confirm]);
    assert_eq!((tab.table().outcome(), &tab.app.dialog), (None, &Some(Dialog::Draw)));
    tab.press([Input::Cancel { by_press: true }]);
    assert_eq!(tab.table().outcome(), None);
    tab.press([DRAW, Input::Confirm]);
    assert_eq!(tab.table().outcome(), Some(Outcome::Drawn));
}

#[test]
fn the_computer_agrees_to_a_draw_unless_it_has_a_forced_win() {
    let mut even = Tab::open(&far(&format!("vs=perfect&moves={}", "a2-j9-a1-j10-".repeat(10))));
    even.press([DRAW]);
    assert!(even.table().is_draw_with_perfect());
    // In a dead end, with the hammer coming.
    let corridor = map(&["1oooooood2", "xxxxxxxxxo"]);
    let moves = format!("b1-h1-{}a1-g1", "a1-g1-b1-h1-".repeat(9));
    let mut lost = Tab::open(&format!("arena?vs=easy&map={corridor}&moves={moves}"));
    lost.press([DRAW]);
    assert_eq!(lost.table().outcome(), None);
    assert_eq!(lost.words().detail(lost.table()), "The computer declines: it has a forced win.");
}

#[test]
fn resetting_the_series_waits_for_the_dialog_to_be_confirmed() {
    let mut tab = Tab::open("");
    tab.win(Player::One, "");
    let reset = [Input::OpenNewGame(None), Input::Choose(Choice::ResetSeries(true))];
    tab.press(reset.clone().into_iter().chain([Input::Cancel { by_press: true }]));
    assert_eq!(tab.series(), [1, 0]);
    tab.press(reset.into_iter().chain([Input::Confirm]));
    assert_eq!(tab.series(), [0, 0]);
}

#[test]
fn fighting_it_out_plays_ordinary_steps_until_the_end_or_a_tap() {
    let device = Device::new(0);
    let mut tab = device.open(&near("moves=d1"));
    tab.click(Input::FightItOut);
    tab.wait(900);
    // The tap lands on Attack, and only stops the fight.
    tab.press([ATTACK]);
    assert_eq!(tab.moves(), "d1-x-x-x");
    tab.press([Input::FightItOut]);
    assert_eq!((tab.moves(), tab.series()), (format!("d1{}", "-x".repeat(7)), [1, 0]));
    assert!(!Tab::open(&near("rules=duel&moves=d1")).table().offers_to_fight_it_out());
}

#[test]
fn the_knockout_is_seen_before_the_result() {
    let mut tab = Tab::open(&near(&format!("moves=d1{}", "-x".repeat(6))));
    tab.click(ATTACK);
    tab.wait(1000);
    assert_eq!(
        (tab.table().arena().unwrap().health(Player::Two), tab.table().outcome(), tab.series()),
        (0, None, [0, 0])
    );
    tab.rest();
    assert_eq!((tab.table().outcome(), tab.series()), (Some(Outcome::Won(Player::One)), [1, 0]));
}
