use std::collections::HashSet;

use face_a_face::Player::{One, Two};
use face_a_face::arena::{Board, Cell, Direction, Floor, Map, MapError, Weapon};

use crate::support::{cell, map, rng};

fn connected_floor(board: &Board) -> usize {
    let mut seen = HashSet::new();
    let mut frontier = vec![board.cell_of(One)];
    while let Some(cell) = frontier.pop() {
        if !board.is_rock(cell) && seen.insert(cell) {
            frontier.extend(Direction::ALL.into_iter().filter_map(|way| cell.neighbour(way)));
        }
    }
    seen.len()
}

#[test]
fn a_hundred_thousand_random_maps_keep_every_rule() {
    let (mut rng, mut distinct) = (rng(7), HashSet::new());
    for _ in 0..100_000 {
        let map = Map::random(&mut rng);
        let board = map.board();
        let rocks: Vec<Cell> = Cell::all().filter(|&cell| board.is_rock(cell)).collect();
        let pads: Vec<Cell> = Cell::all().filter(|&cell| board.weapon_on(cell).is_some()).collect();
        let mut weapons: Vec<Weapon> =
            pads.iter().filter_map(|&pad| board.weapon_on(pad)).collect();
        weapons.sort();
        let players = [board.cell_of(One), board.cell_of(Two)];
        let taken: HashSet<&Cell> = rocks.iter().chain(&pads).chain(&players).collect();

        assert_eq!((rocks.len(), taken.len(), connected_floor(board)), (12, 18, 88), "{map}");
        assert_eq!(weapons, Weapon::ALL[1..], "{map}");
        assert_eq!([board.weapon_of(One), board.weapon_of(Two)], [Weapon::Dagger; 2]);
        assert!(players[0].distance(players[1]) >= 6, "{map}");
        assert_eq!(Map::parse(&map.to_string()), Ok(map));
        distinct.insert(*board);
    }
    assert_eq!(distinct.len(), 100_000);
}

#[test]
fn an_illegal_map_names_its_fault() {
    let cases = [
        ("1o2ooooooo".to_owned(), MapError::RowCount(1)),
        (map(&["1o2", "ooooooooooo"]), MapError::RowLength { row: 2, cells: 11 }),
        (map(&["1o2", "", "é"]), MapError::UnknownLetter { row: 3, letter: 'é' }),
        (map(&["1o2a", "a"]), MapError::Repeated { row: 2, letter: 'a' }),
        (map(&["1o2o1"]), MapError::Repeated { row: 1, letter: '1' }),
        (map(&["1"]), MapError::MissingPlayer(Two)),
        (map(&["1", "2"]), MapError::PlayersTouch),
        (map(&["oxo1o2", "x"]), MapError::WalledOff(cell("a1"))),
    ];
    for (text, fault) in cases {
        assert_eq!(Map::parse(&text), Err(fault));
    }
}

#[test]
fn the_rocks_alone_pick_the_floor_and_each_floor_comes_up_as_often() {
    let floor = |rows: &[&str]| Floor::of(&Map::parse(&map(rows)).unwrap());
    assert_eq!([["1o2x"], ["1o2ox"], ["1o2oox"]].map(|rows| floor(&rows)), Floor::ALL);
    assert_eq!(floor(&["abooxo2", "", "ooo1"]), Floor::Forest);

    let mut rng = rng(3);
    let floors: Vec<Floor> = (0..3000).map(|_| Floor::of(&Map::random(&mut rng))).collect();
    for floor in Floor::ALL {
        let count = floors.iter().filter(|&&it| it == floor).count();
        assert!((900..1100).contains(&count), "{floor:?}: {count}");
    }
}
