//! The files in fixtures/saves-v* are what players have stored. Never edit them: add a folder.

use face_a_face::GameKind::{Arena, Dice};
use face_a_face::Player::{One, Two};
use face_a_face::save::{self, SaveError};
use face_a_face::{Action, Computer, Face, Language, Level, Seating, Series, Settings, Theme};

use crate::support::{arena_of, dice, play_at_random, random_start};

const DICE_V1: &str = include_str!("../fixtures/saves-v1/dice.json");
const ARENA_V1: &str = include_str!("../fixtures/saves-v1/arena.json");
const DUEL_V1: &str = include_str!("../fixtures/saves-v1/duel.json");
const SETTINGS_V1: &str = include_str!("../fixtures/saves-v1/settings.json");

#[test]
fn a_version_1_dice_save_opens_whole() {
    let (game, series) = save::read_game(Dice, DICE_V1).unwrap();
    let position = game.position().dice().unwrap();
    assert_eq!(
        [position.global(Two), position.round(One), position.target().points()],
        [17, 6, 50]
    );
    let computer = Some(Computer { level: Level::Normal, seat: One });
    assert_eq!(game.seating(), Seating { first: Two, computer });
    assert_eq!([series.wins(game.seating(), Two), series.wins(game.seating(), One)], [3, 4]);
    assert_eq!(series.wins(Seating::default(), One), 2);
}

#[test]
fn version_1_arena_saves_open_whole() {
    for (text, health, wins) in [(ARENA_V1, [100, 61], 5), (DUEL_V1, [80, 35], 0)] {
        let (game, series) = save::read_game(Arena, text).unwrap();
        assert_eq!([One, Two].map(|player| arena_of(&game).health(player)), health);
        assert_eq!(series.wins(game.seating(), Two), wins);
    }
}

#[test]
fn version_1_settings_open_whole() {
    let settings = save::read_settings(SETTINGS_V1).unwrap();
    assert_eq!((settings.language, settings.theme), (Some(Language::French), Some(Theme::Dark)));
    assert_eq!([settings.names[One].as_str(), settings.names[Two].as_str()], [r#"Zoé "\""#, "李"]);
    assert!(settings.face_to_face && settings.threats && settings.coach);
    assert!(!(settings.sound || settings.shortcuts || settings.tap_to_preview));
}

#[test]
fn missing_fields_take_their_defaults() {
    assert_eq!(save::read_settings(r#"{"version":1,"settings":{}}"#), Ok(Settings::default()));
    let bare = r#"{"version":1,"game":"moves=46"}"#;
    assert_eq!(save::read_game(Dice, bare), Ok((dice("46"), Series::default())));
}

#[test]
fn every_truncation_is_noticed() {
    for end in 0..DICE_V1.trim_end().len() {
        assert_eq!(save::read_game(Dice, &DICE_V1[..end]), Err(SaveError::Damaged), "{end}");
    }
}

#[test]
fn endless_nesting_is_only_damage() {
    let nested = format!(r#"{{"other":{}"#, "[".repeat(1_000_000));
    assert_eq!(save::read_game(Dice, &nested), Err(SaveError::Damaged));
}

#[test]
fn impossible_and_newer_saves_are_told_apart() {
    assert_eq!(save::read_game(Dice, &DICE_V1.replace("46h", "46hh")), Err(SaveError::Impossible));
    assert_eq!(save::read_game(Arena, DICE_V1), Err(SaveError::Impossible));
    let newer = r#"{"game":{"steps":[1.5,null,"\"}"]},"version":2}"#;
    assert_eq!(save::read_game(Dice, newer), Err(SaveError::Newer));
    assert_eq!(save::read_settings(newer), Err(SaveError::Newer));
}

#[test]
fn a_game_longer_than_any_link_is_still_saved() {
    let mut game = dice(&"1".repeat(20_000));
    game.play(Action::Roll.showing(Face::ALL[1])).unwrap();
    let saved = save::write_game(&game, Series::default());
    assert_eq!(save::read_game(Dice, &saved).unwrap().0, game);
}

#[test]
fn a_series_follows_the_person_from_seat_to_seat_and_resets_alone() {
    let against =
        |seat| Seating { first: One, computer: Some(Computer { level: Level::Easy, seat }) };
    let mut series = Series::default();
    series.record_win(against(Two), One);
    series.record_win(Seating::default(), Two);
    assert_eq!([series.wins(against(One), Two), series.wins(against(One), One)], [1, 0]);
    series.reset(against(One));
    assert_eq!([series.wins(against(Two), One), series.wins(Seating::default(), Two)], [0, 1]);
}

#[test]
fn every_game_that_is_written_is_read_back() {
    let mut series = Series::default();
    series.record_win(Seating::default(), Two);
    for seed in 0..40 {
        let game = play_at_random(random_start(seed), seed, 30);
        let saved = save::write_game(&game, series);
        assert_eq!(save::read_game(game.kind(), &saved), Ok((game, series)));
    }
    let the_apps_own = include_str!("../fixtures/saves-v2/dice.json");
    assert_eq!(save::read_game(Dice, the_apps_own), Err(SaveError::Newer));
}
