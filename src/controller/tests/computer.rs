//! The computer's turn, and what may come in the middle of it.

use face_a_face::arena::Cell;
use face_a_face::{Action, GameKind, Level, Player};

use super::{CONFIRM, NEW_GAME, Tab, far, near};
use crate::controller::TableInput;

fn tap(cell: &str) -> TableInput {
    TableInput::Tap(Cell::parse(cell).unwrap())
}

fn thinking() -> Tab {
    let mut tab = Tab::open(&far("vs=normal"));
    tab.send(tap("a2"));
    assert!(tab.table().is_computers_turn());
    tab
}

#[track_caller]
fn assert_one_reply(tab: &mut Tab) {
    tab.rest();
    assert!(tab.moves().starts_with("a2-") && tab.table().game.entries().len() == 2);
}

#[test]
fn a_person_cannot_play_its_turn() {
    let mut tab = thinking();
    tab.send(tap("j9"));
    assert_eq!(tab.moves(), "a2");
    assert_one_reply(&mut tab);
}

#[test]
fn undo_or_a_new_game_drops_its_move() {
    for inputs in [Vec::from(inputs![TableInput::Undo]), inputs![NEW_GAME, CONFIRM, CONFIRM].into()]
    {
        let mut tab = thinking();
        inputs.into_iter().for_each(|input| tab.send(input));
        tab.wait(10_000);
        assert_eq!((tab.table().turn(), tab.moves()), (Player::One, String::new()));
    }
}

#[test]
fn it_replies_once_after_a_reload_or_a_visit_home() {
    let mut tab = thinking();
    tab.reload();
    assert_one_reply(&mut tab);

    let mut tab = thinking();
    tab.follow("");
    tab.wait(10_000);
    assert_eq!(tab.app.shelf.last_played(GameKind::Arena).unwrap().game.entries().len(), 1);
    tab.follow("arena");
    assert_one_reply(&mut tab);
}

#[test]
fn from_the_first_seat_it_takes_a_win_that_is_there() {
    let tab = Tab::open(&near("vs=perfect&seat=1"));
    assert_eq!(Player::BOTH.map(|it| tab.table().arena().unwrap().health(it)), [100, 74]);
}

#[test]
fn each_of_pigs_rivals_plays_a_game_to_its_end() {
    for level in Level::trail(GameKind::Dice) {
        let mut tab = Tab::open(&format!("dice?target=50&vs={}", level.code()));
        while tab.table().outcome().is_none() {
            let round = tab.table().position().dice().unwrap().round(Player::One);
            tab.play(if round < 15 { Action::Roll } else { Action::Hold });
        }
        assert_eq!(tab.device.history()[0].played.sides[Player::Two].level(), Some(*level));
    }
}
