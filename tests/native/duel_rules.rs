use face_a_face::Player::{One, Two};
use face_a_face::arena::Engagement;
use face_a_face::{Action, Event, GameKind, Illegal};

use crate::support::{arena_of, duel, game, map, refusal};

/// What player 1's hammer has taken from player 2 after `moves`, for each face of a last attack.
fn damage_by_face(moves: &str) -> [u8; 6] {
    let health = |moves: &str| arena_of(&duel(&["1od2"], moves)).health(Two);
    [1, 2, 3, 4, 5, 6].map(|face| health(moves) - health(&format!("{moves}-x{face}")))
}

#[test]
fn a_one_misses_and_a_six_doubles() {
    assert_eq!(damage_by_face("c1"), [0, 26, 26, 26, 26, 52]);
}

#[test]
fn an_attack_needs_its_roll() {
    assert_eq!(refusal(&duel(&["1od2"], "c1"), Action::Attack), Illegal::MissingRoll);
}

#[test]
fn a_guard_halves_the_result() {
    assert_eq!(damage_by_face("c1-x1-p"), [0, 13, 13, 13, 13, 26]);
}

#[test]
fn even_a_miss_spends_the_guard() {
    assert_eq!(damage_by_face("c1-x1-p-x1-x2"), [0, 26, 26, 26, 26, 52]);
}

#[test]
fn a_riposte_cannot_miss_and_doubles_from_four() {
    assert_eq!(damage_by_face("c1-p-x2"), [26, 26, 26, 52, 52, 52]);
}

#[test]
fn a_riposte_ignores_the_guard_and_still_spends_it() {
    assert_eq!(damage_by_face("c1-p-p"), [26, 26, 26, 52, 52, 52]);
    assert!(!arena_of(&duel(&["1od2"], "c1-p-p-x1")).fight().unwrap().has_guard(Two));
}

#[test]
fn the_turn_after_defend_must_be_the_riposte_and_only_that_one() {
    assert_eq!(refusal(&duel(&["1od2"], "c1-p-x2"), Action::Defend), Illegal::MustRiposte);
    assert_eq!(damage_by_face("c1-p-x2-x1-x1"), [0, 26, 26, 26, 26, 52]);
}

/// Both players step down a row, then shuffle between two cells of it.
fn shuffle(plies: usize, first: u8) -> String {
    let lap = if first == 1 { ["a2", "j2", "b2", "i2"] } else { ["j2", "a2", "i2", "b2"] };
    lap.into_iter().cycle().take(plies).collect::<Vec<_>>().join("-")
}

#[test]
fn the_bell_rings_after_ten_moves_each() {
    assert_eq!(arena_of(&duel(&["1oooooooo2"], &shuffle(19, 1))).plies_to_bell(), Some(1));
    let game = duel(&["1oooooooo2"], &shuffle(20, 1));
    assert!(arena_of(&game).fight().is_some());
    let last = game.entries().last().unwrap().event;
    assert!(matches!(last, Event::Moved { engagement: Some(Engagement::Bell), .. }));
}

#[test]
fn at_the_bell_the_weaker_weapon_acts_first_or_else_the_second_mover() {
    let opener = |pickups: &str, first: u8| {
        let map = map(&["1oooooooo2", "", pickups]);
        let detour = if first == 1 { "a4-j4-b4-i4-b2-i2" } else { "j4-a4-i4-b4-i2-b2" };
        let query =
            format!("rules=duel&first={first}&map={map}&moves={detour}-{}", shuffle(14, first));
        game(GameKind::Arena, &query).position().turn()
    };
    assert_eq!([opener("d", 1), opener("d", 2)], [Two, Two]);
    assert_eq!([opener("aooooooood", 1), opener("aooooooood", 2)], [One, One]);
    assert_eq!([opener("", 1), opener("", 2)], [Two, One]);
}

#[test]
fn contact_on_the_last_move_beats_the_bell() {
    // Player 2 has the stronger weapon, so the bell would have let player 1 act first.
    let game = duel(&["1oooooooo2", "oooooood"], &format!("{}-c2-j2-f2-g2", shuffle(16, 1)));
    assert_eq!(arena_of(&game).opener_at_bell(), One);
    assert_eq!((game.entries().len(), game.position().turn()), (20, Two));
}

#[test]
fn there_is_no_draw() {
    assert_eq!(refusal(&duel(&["1oooooooo2"], "a2"), Action::CallDraw), Illegal::NotInThisGame);
}
