use face_a_face::{Game, GameKind};

use crate::support::{classic, duel, game, map};

fn undone(mut game: Game) -> Game {
    assert!(game.can_undo());
    game.undo();
    game
}

#[test]
fn undo_restores_the_position_and_the_weapons() {
    assert_eq!(undone(classic(&["1d", "", "ooooo2"], "c1")), classic(&["1d", "", "ooooo2"], ""));
    assert_eq!(undone(classic(&["1o2"], "b1-x")), classic(&["1o2"], "b1"));
}

#[test]
fn undo_goes_back_to_a_roll_but_not_across_it() {
    let back = undone(duel(&["1o2"], "b1-x3-p"));
    assert_eq!(back, duel(&["1o2"], "b1-x3"));
    assert!(!back.can_undo());
}

#[test]
fn there_is_no_undo_at_the_start_or_after_the_end() {
    for mut game in [classic(&["1o2"], ""), classic(&["1o2"], "a2-resign")] {
        let before = game.clone();
        game.undo();
        assert_eq!((game.can_undo(), &game), (false, &before));
    }
}

#[test]
fn undo_takes_the_computers_reply_back_too() {
    let versus =
        |rest: &str| game(GameKind::Arena, &format!("vs=easy&map={}&{rest}", map(&["1oooooooo2"])));
    assert_eq!(undone(versus("moves=a2-j2-a3-j3")), versus("moves=a2-j2"));
    assert_eq!(undone(versus("moves=a2-j2-a3")), versus("moves=a2-j2"));
    assert!(!versus("first=2&moves=j2").can_undo());
}
