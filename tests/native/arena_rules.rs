use face_a_face::Mode;
use face_a_face::Player::{One, Two};
use face_a_face::arena::{Map, Variant, Weapon};
use face_a_face::{Action, Face, Game, Illegal, Outcome};

use crate::support::{arena_of, cell, classic, perft, refusal, start, vectors};

fn destinations(game: &Game) -> String {
    let mut names: Vec<_> =
        arena_of(game).walks().iter().map(|walk| walk.destination().to_string()).collect();
    names.sort();
    names.join(" ")
}

fn health(game: &Game) -> (u8, u8) {
    (arena_of(game).health(One), arena_of(game).health(Two))
}

#[test]
fn a_move_is_one_to_three_cells_in_a_line_short_of_rock_and_edge() {
    let game = classic(&["", "o1oox", "", "", "", "ooooooo2"], "");
    assert_eq!(destinations(&game), "a2 b1 b3 b4 b5 c2 d2");
    for target in ["b2", "c3", "e2", "f2", "b6"] {
        assert_eq!(refusal(&game, Action::Move(cell(target))), Illegal::OutOfReach, "{target}");
    }
}

#[test]
fn a_move_ends_on_the_first_cell_next_to_the_opponent() {
    assert_eq!(destinations(&classic(&["1", "oo2"], "")), "a2 a3 a4 b1 c1");
}

#[test]
fn touching_by_a_corner_starts_no_fight() {
    assert!(arena_of(&classic(&["1", "oo2"], "b1")).fight().is_none());
}

#[test]
fn passing_over_a_weapon_takes_it_and_leaves_ones_own() {
    let board = *arena_of(&classic(&["1c", "", "", "oooooo2"], "d1")).board();
    assert_eq!(
        (board.weapon_of(One), board.weapon_on(cell("b1"))),
        (Weapon::Axe, Some(Weapon::Dagger))
    );
}

#[test]
fn several_weapons_swap_in_order() {
    let board = *arena_of(&classic(&["1dab", "", "", "oooooo2"], "d1")).board();
    let lying = ["b1", "c1", "d1"].map(|name| board.weapon_on(cell(name)).unwrap());
    assert_eq!(
        (board.weapon_of(One), lying),
        (Weapon::Sword, [Weapon::Dagger, Weapon::Hammer, Weapon::Spear])
    );
}

#[test]
fn leaving_a_cell_swaps_nothing_and_coming_back_does() {
    let weapon =
        |moves| arena_of(&classic(&["1d", "", "", "oooooo2"], moves)).board().weapon_of(One);
    assert_eq!(weapon("b1-g5-c1"), Weapon::Hammer);
    assert_eq!(weapon("b1-g5-c1-g6-a1"), Weapon::Dagger);
}

#[test]
fn a_swap_on_the_last_cell_comes_before_the_fight() {
    assert_eq!(health(&classic(&["1od2"], "c1-x")), (100, 74));
}

#[test]
fn whoever_engages_acts_first() {
    let game = classic(&["1oooo2"], "b1-c1");
    assert_eq!(game.position().turn(), Two);
    assert_eq!(health(&classic(&["1oooo2"], "b1-c1-x")), (90, 100));
}

#[test]
fn a_guard_halves_the_next_attack_only() {
    assert_eq!(health(&classic(&["1od2"], "c1-x-p-x")), (100, 61));
    assert_eq!(health(&classic(&["1od2"], "c1-x-p-x-x-x")), (90, 35));
}

#[test]
fn a_guard_waits_for_an_attack_and_does_not_stack() {
    assert_eq!(refusal(&classic(&["1o2"], "b1-p-p"), Action::Defend), Illegal::GuardAlreadyUp);
    assert_eq!(health(&classic(&["1o2"], "b1-p-p-x-x")), (95, 95));
}

#[test]
fn health_stops_at_zero_and_the_game_with_it() {
    let game = classic(&["1od2"], "c1-x-x-x-x-x-x-x");
    assert_eq!((health(&game), game.position().outcome()), ((70, 0), Some(Outcome::Won(One))));
    assert_eq!(refusal(&game, Action::Attack), Illegal::GameOver);
}

#[test]
fn each_phase_refuses_the_others_actions() {
    assert_eq!(refusal(&classic(&["1o2"], ""), Action::Attack), Illegal::NoFightYet);
    let fight = classic(&["1o2"], "b1");
    assert_eq!(refusal(&fight, Action::Move(cell("a1"))), Illegal::FightUnderWay);
    assert_eq!(refusal(&fight, Action::Attack.showing(Face::ALL[5])), Illegal::UnexpectedRoll);
}

#[test]
fn a_draw_may_be_called_after_twenty_moves_each_and_play_may_go_on() {
    let after = |plies: usize| {
        let moves: Vec<_> = ["a2", "j2", "a1", "j1"].into_iter().cycle().take(plies).collect();
        classic(&["1oooooooo2"], &moves.join("-"))
    };
    assert_eq!(refusal(&after(39), Action::CallDraw), Illegal::TooEarlyForDraw);
    for plies in [40, 45] {
        assert_eq!(
            after(plies).play(Action::CallDraw).unwrap().after.outcome(),
            Some(Outcome::Drawn)
        );
    }
}

#[test]
fn resigning_gives_the_game_away() {
    assert_eq!(classic(&["1oooo2"], "a2-resign").position().outcome(), Some(Outcome::Won(One)));
}

#[test]
fn a_reachable_cell_is_threatened_exactly_when_the_opponent_can_then_engage() {
    let mut threats = 0;
    for seed in 0..300 {
        let game = crate::support::random_game(
            Mode::Arena(Variant::Classic),
            Map::from_seed(seed),
            seed,
            12,
        );
        let threatened = arena_of(&game).threatened();
        for walk in arena_of(&game).walks().iter().filter(|walk| !walk.makes_contact()) {
            let after = game.clone().play(Action::Move(walk.destination())).unwrap().after;
            let can_engage =
                after.arena().unwrap().walks().iter().any(|reply| reply.makes_contact());
            assert_eq!(threatened.contains(&walk.destination()), can_engage);
            threats += usize::from(can_engage);
        }
    }
    assert!(threats > 100);
}

#[test]
fn perft_counts_match_the_vectors() {
    for vector in vectors().arena_starts {
        let game = start(Variant::Classic, &vector.map);
        assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| perft(game.position(), depth)), vector.perft);
    }
}
