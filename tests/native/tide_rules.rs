use face_a_face::Player::{One, Two};
use face_a_face::arena::{Cell, Direction, Engagement, Map, Variant, Weapon};
use face_a_face::{Action, Ending, Event, Game, GameKind, Illegal, Mode, Options, Outcome};

use crate::support::{arena_of, cell, duel, game, perft, play_at_random, refusal, tide, vectors};

/// Player 1 on d4 and player 2 on g7, who can both mark time on ground that never floods.
const MIDDLE: &[&str] = &["ooooooooob", "", "", "ooo1", "", "", "oooooo2"];

fn marking_time(moves: usize) -> String {
    ["e4", "f7", "d4", "g7"].into_iter().cycle().take(moves).collect::<Vec<_>>().join("-")
}

fn destinations(game: &Game) -> Vec<String> {
    arena_of(game).walks().iter().map(|walk| walk.destination().to_string()).collect()
}

#[test]
fn move_counts_match_the_vectors() {
    for vector in vectors().tide {
        let game =
            game(GameKind::Arena, &format!("rules=tide&map={}&moves={}", vector.map, vector.moves));
        assert_eq!([1, 2, 3, 4, 5].map(|depth| perft(game.position(), depth)), vector.perft_after);
    }
}

#[test]
fn rings_flood_after_moves_8_12_and_16_and_are_marked_a_round_ahead() {
    for (moves, water, marked) in [
        (5, 0, 0),
        (6, 0, 36),
        (7, 0, 36),
        (8, 36, 0),
        (11, 36, 28),
        (12, 64, 0),
        (15, 64, 20),
        (16, 84, 0),
        (23, 84, 0),
    ] {
        let position = arena_of(&tide(MIDDLE, &marking_time(moves)));
        assert_eq!(Cell::all().filter(|&cell| position.board().is_water(cell)).count(), water);
        assert_eq!(Cell::all().filter(|&cell| position.floods_soon(cell)).count(), marked);
    }
    assert!(!arena_of(&duel(MIDDLE, &marking_time(16))).board().is_water(cell("a1")));
}

#[test]
fn a_weapon_that_floods_is_lost_and_undo_brings_it_back() {
    let mut game = tide(MIDDLE, &marking_time(8));
    assert_eq!(arena_of(&game).board().weapon_on(cell("j1")), None);
    game.undo();
    assert_eq!(arena_of(&game).board().weapon_on(cell("j1")), Some(Weapon::Sword));
}

#[test]
fn a_move_never_ends_in_water_but_may_start_there() {
    let rows = &["", "", "", "o1", "", "", "oooooo2"];
    let game = tide(rows, "c4-f7-b4-g7-c4-f7-b4-g7");
    assert_eq!(refusal(&game, Action::Move(cell("a4"))), Illegal::OutOfReach);
    let rows = &["", "", "", "1", "", "", "oooooo2"];
    let wading = tide(rows, "b4-f7-a4-g7-b4-f7-a4-g7-d4-f7-b4-g7");
    assert_eq!(destinations(&wading), ["c4", "d4", "e4"]);
}

#[test]
fn a_line_stops_at_the_opponent_even_where_that_cell_is_water() {
    // Such lines are rare, so they are looked for in random games.
    let mut met = 0;
    for seed in 0..20_000 {
        let start = Game::with_options(
            Options::new(Mode::Arena(Variant::Tide)),
            Some(Map::from_seed(seed)),
        );
        let game = play_at_random(start.unwrap(), seed, 12);
        let (position, rival) = (arena_of(&game), game.position().turn().other());
        let board = position.board();
        for direction in Direction::ALL.into_iter().filter(|_| position.is_moving()) {
            let next = |cell: &Cell| cell.neighbour(direction).filter(|&cell| !board.is_rock(cell));
            let line: Vec<Cell> =
                std::iter::successors(next(&board.cell_of(rival.other())), next).take(3).collect();
            let contact = line.iter().position(|cell| cell.touches(board.cell_of(rival)));
            if let Some(contact) = contact.filter(|&contact| board.is_water(line[contact])) {
                assert!(line[contact..].iter().all(|&cell| position.walk_to(cell).is_none()));
                met += 1;
            }
        }
    }
    assert!(met > 0);
}

#[test]
fn a_player_in_the_water_can_be_attacked_there() {
    let game = tide(&["", "", "", "ooo1", "", "2"], "e4-a7-d4-a6-d5-a7-d6-a6-b6-x2");
    assert!(arena_of(&game).board().is_water(cell("a6")));
    assert_eq!(arena_of(&game).health(Two), 90);
}

#[test]
fn a_player_with_no_move_loses_unhurt_and_was_warned() {
    let rows = &["1", "", "", "", "", "", "oooooo2"];
    let before = tide(rows, "b1-f7-a1-g7-b1-f7");
    let warns =
        |name| arena_of(&before).risks_stranding(&arena_of(&before).walk_to(cell(name)).unwrap());
    assert_eq!([warns("a1"), warns("c1")], [true, false]);
    let game = tide(rows, "b1-f7-a1-g7-b1-f7-a1-g7");
    assert_eq!(
        (game.position().outcome(), game.ending()),
        (Some(Outcome::Won(Two)), Some(Ending::Stranded))
    );
    assert_eq!((arena_of(&game).health(One), arena_of(&game).stranded()), (100, Some(One)));
}

#[test]
fn a_move_that_starts_the_fight_floods_nothing() {
    let game = tide(MIDDLE, &format!("{}-f4-f5", marking_time(6)));
    assert!(arena_of(&game).fight().is_some() && !arena_of(&game).board().is_water(cell("a1")));
}

#[test]
fn the_dagger_deals_30_to_the_hammer_in_high_tide_only() {
    let damages = |game: &Game| [One, Two].map(|player| arena_of(game).damage(player));
    assert_eq!(damages(&tide(&["1do2"], "c1")), [26, 30]);
    assert_eq!(damages(&tide(&["1co2"], "c1")), [22, 10]);
    assert_eq!(damages(&duel(&["1do2"], "c1")), [26, 10]);
    assert_eq!(arena_of(&tide(&["1do2"], "c1-p-x6")).health(One), 70);
}

#[test]
fn the_bell_rings_after_move_24_and_whoever_deals_less_opens() {
    assert!(arena_of(&tide(MIDDLE, &marking_time(23))).is_moving());
    let even = tide(MIDDLE, &marking_time(24));
    assert!(matches!(
        even.entries()[23].event,
        Event::Moved { engagement: Some(Engagement::Bell), .. }
    ));
    assert_eq!(even.position().turn(), Two);
    // Player 1 takes the hammer on the way to d4, and so deals less than the dagger.
    let rows = &["", "", "", "o1d", "", "", "oooooo2"];
    assert_eq!(tide(rows, &marking_time(24)).position().turn(), One);
}
