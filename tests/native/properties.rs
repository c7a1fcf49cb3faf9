use face_a_face::arena::{Cell, Map, RuleSet, Variant};
use face_a_face::link::{self, Link};
use face_a_face::{Computer, Event, Game, GameKind, Level, Mode, Options, Player, Seating, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{play_at_random, random_game, random_setup, random_start, rng};

fn any_game() -> impl Strategy<Value = Game> {
    (any::<u64>(), 0..300_usize, 0..4_usize, 0..2_usize).prop_map(|(seed, limit, level, seat)| {
        let played = random_game(random_setup(seed), seed, limit);
        let computer =
            Level::ROBOTS.get(level).map(|&level| Computer { level, seat: Player::BOTH[seat] });
        let mut game = Game::new(played.setup(), Seating { computer, ..played.seating() });
        for entry in played.entries() {
            game.play(entry.step).unwrap();
        }
        game
    })
}

/// Whatever opens must be a game that writes and reads back as itself.
fn read_every_way(text: &str) {
    for kind in GameKind::BOTH {
        if let Ok(Link::Game(game)) = link::parse(kind, text) {
            assert_eq!(link::parse(kind, &link::write(&game)), Ok(Link::Game(game)));
        }
        if let Some(game) = link::read(kind, text).ok().flatten().and_then(|link| link.game) {
            assert_eq!(link::read_saved(kind, &link::write(&game)), Some(game));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn links_round_trip(game in any_game()) {
        let kind = game.kind();
        prop_assert_eq!(link::parse(kind, &link::write(&game)), Ok(Link::Game(Box::new(game.clone()))));
    }

    #[test]
    fn no_text_panics(text in "((moves|map|vs|target|rules|start|health|player1)=|[&%?{}\":,x1-7ah-]|\\[|.){0,40}") {
        read_every_way(&text);
    }

    #[test]
    fn no_mangled_link_panics(
        game in any_game(),
        at in any::<prop::sample::Index>(),
        removed in 0..3_usize,
        added in "([a-k0-9xph&=%\"\\\\-]|.){0,2}",
    ) {
        let mut text = link::write(&game);
        let at = at.index(text.len());
        text.replace_range(at..(at + removed).min(text.len()), &added);
        read_every_way(&text);
    }

    #[test]
    fn nothing_is_created_or_lost_in_play(game in any_game()) {
        let weapons = |steps| game.position_after(steps).arena().map(|position| {
            let board = position.board();
            let mut all: Vec<_> = Cell::all().filter_map(|cell| board.weapon_on(cell)).collect();
            all.extend(Player::BOTH.map(|player| board.weapon_of(player)));
            all.sort();
            all
        });
        prop_assert_eq!(weapons(game.entries().len()), weapons(0));
        for player in Player::BOTH {
            let (mut banked, mut dealt) = (0, 0);
            for entry in game.entries().iter().filter(|entry| entry.player == player) {
                match entry.event {
                    Event::Held { banked: points, .. } => banked += points,
                    Event::Struck(blow) => dealt += u32::from(blow.damage),
                    _ => {}
                }
            }
            prop_assert_eq!(game.position().dice().map_or(0, |dice| dice.global(player)), banked);
            let health = game.position().arena().map_or(100, |arena| arena.health(player.other()));
            prop_assert_eq!(u32::from(health), 100_u32.saturating_sub(dealt));
        }
    }

    #[test]
    fn links_round_trip_with_every_option(seed in any::<u64>(), limit in 0..100_usize) {
        let game = play_at_random(random_start(seed), seed, limit);
        prop_assert_eq!(link::read_saved(game.kind(), &link::write(&game)), Some(game));
    }

    #[test]
    fn every_high_tide_game_ends(seed in any::<u64>()) {
        let options = Options::new(Mode::Arena(Variant::Tide));
        let game = play_at_random(Game::with_options(options, Some(Map::from_seed(seed))).unwrap(), seed, 200);
        prop_assert!(!game.position_after(24).arena().unwrap().is_moving());
        prop_assert!(game.position().outcome().and_then(|outcome| outcome.winner()).is_some());
    }

    #[test]
    fn every_dice_duel_ends(seed in any::<u64>()) {
        let game = random_game(Setup::Arena(RuleSet::Duel, Map::random(&mut rng(seed))), seed, 200);
        prop_assert!(game.position_after(20).arena().unwrap().fight().is_some());
        prop_assert!(game.position().outcome().and_then(|outcome| outcome.winner()).is_some());
    }
}
