//! A tap does only what its owner meant.

use face_a_face::arena::Cell;
use face_a_face::{Action, GameKind, Outcome, Player};

use super::{ABOUT_TO_WIN, ATTACK, CONFIRM, Device, NEW_GAME, REMATCH, ROLL, Tab, far, map, near};
use crate::controller::{
    Dialog, DialogInput, GuardInput, LobbyInput, Press, Spot, Surface, TableInput,
};

const DRAW: TableInput = TableInput::Play(Action::CallDraw);

fn touch_on(target: Surface) -> GuardInput {
    GuardInput::Began(Press { spot: Spot::Point(500, 0), target, by_touch: true })
}

fn touch(tab: &mut Tab, cell: &str) {
    let cell = Cell::parse(cell).unwrap();
    for input in
        inputs![touch_on(Surface::Board), TableInput::Point(Some(cell)), TableInput::Tap(cell),]
    {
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
fn a_double_tap_rolls_once_and_rolling_on_stays_quick() {
    let mut tab = Tab::open("dice");
    tab.device.state().dice.extend([2, 3, 4]);
    for _ in 0..3 {
        tab.click_same_spot(ROLL);
        tab.wait(120);
        tab.click_same_spot(ROLL);
        tab.wait(220);
    }
    assert_eq!((tab.moves().as_str(), tab.table().is_busy()), ("234", false));
}

#[test]
fn a_double_tap_on_what_brings_up_the_die_does_not_roll_it() {
    let openers: [fn(&mut Tab); 4] = [
        |tab| tab.follow("dice?target=100"),
        |tab| tab.click(REMATCH),
        |tab| inputs![NEW_GAME, CONFIRM].into_iter().for_each(|input| tab.click(input)),
        |tab| {
            tab.follow("");
            tab.click(LobbyInput::Begin { kind: GameKind::Dice, alone: false });
        },
    ];
    for open in openers {
        let mut tab = Tab::open(&format!("{ABOUT_TO_WIN}h"));
        open(&mut tab);
        tab.wait(120);
        tab.click_same_spot(ROLL);
        tab.rest();
        assert_eq!(tab.moves(), "");
        tab.press([ROLL]);
        assert_eq!(tab.moves().len(), 1);
    }
}

#[test]
fn a_press_that_began_while_input_was_held_counts_for_nothing() {
    let mut tab = Tab::open(&far(""));
    tab.device.state().reduced_motion = false;
    tab.click(TableInput::Tap(Cell::parse("a4").unwrap()));
    tab.send(touch_on(Surface::Board));
    tab.rest();
    tab.send(TableInput::Tap(Cell::parse("j9").unwrap()));
    assert_eq!((tab.moves().as_str(), tab.table().aim.is_armed), ("a4", false));
    touch(&mut tab, "j9");
    assert_eq!((tab.moves().as_str(), tab.table().aim.is_armed), ("a4", true));
}

#[test]
fn a_preview_that_was_dismissed_is_no_longer_armed() {
    let dismissals = inputs![
        TableInput::Point(None),
        touch_on(Surface::Elsewhere),
        DialogInput::Open(Dialog::Settings),
    ];
    for dismissal in dismissals {
        let mut tab = Tab::open(&far(""));
        touch(&mut tab, "a2");
        tab.send(dismissal);
        tab.send(DialogInput::Close);
        touch(&mut tab, "a2");
        assert_eq!(tab.moves(), "");
        touch(&mut tab, "a2");
        assert_eq!(tab.moves(), "a2");
    }
}

#[test]
fn three_double_taps_on_undo_take_back_three_moves_even_during_a_walk() {
    let mut tab = Tab::open(&far("moves=a2-j9-a3"));
    tab.device.state().reduced_motion = false;
    tab.click(TableInput::Tap(Cell::parse("j6").unwrap()));
    for _ in 0..3 {
        tab.click(TableInput::Undo);
        tab.click_same_spot(TableInput::Undo);
    }
    tab.rest();
    assert_eq!(tab.device.open("arena").moves(), "a2");
}

#[test]
fn two_people_must_both_agree_to_a_draw() {
    let mut tab = Tab::open(&far(&format!("moves={}", "a2-j9-a1-j10-".repeat(10))));
    tab.click(DRAW);
    tab.wait(120);
    tab.click_same_spot(CONFIRM);
    tab.rest();
    assert_eq!((tab.table().outcome(), tab.dialog()), (None, Some(&Dialog::Draw)));
    tab.press([DialogInput::Close]);
    assert_eq!(tab.table().outcome(), None);
    tab.press(inputs![DRAW, CONFIRM]);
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
fn fighting_it_out_plays_ordinary_steps_until_the_end_or_a_tap() {
    let device = Device::new(0);
    let mut tab = device.open(&near("moves=d1"));
    tab.click(TableInput::FightItOut);
    tab.wait(600);
    // The tap lands on Attack, and only stops the fight.
    tab.press([ATTACK]);
    assert_eq!(tab.moves(), "d1-x-x-x");
    tab.press([TableInput::FightItOut]);
    assert_eq!((tab.moves(), tab.series()), (format!("d1{}", "-x".repeat(7)), [1, 0]));
    assert!(Tab::open(&near("rules=duel&moves=d1")).table().offers_to_fight_it_out());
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
