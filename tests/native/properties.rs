use face_a_face::arena::{Cell, Map, Variant};
use face_a_face::{
    ByPlayer, Computer, Event, Game, GameKind, Level, Mode, Name, Options, Player, link,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{play_at_random, random_game, random_start, rng};

fn any_game() -> impl Strategy<Value = Game> {
    (any::<u64>(), 0..300_usize, 0..4_usize, 0..2_usize).prop_map(|(seed, limit, level, seat)| {
        let played = play_at_random(random_start(seed), seed, limit);
        let computer =
            Level::ROBOTS.get(level).map(|&level| Computer { level, seat: Player::BOTH[seat] });
        let mut game = played.branch(0, computer);
        for entry in played.entries() {
            game.play(entry.step).unwrap();
        }
        game
    })
}

/// Whatever opens must be a game that writes and reads back as itself.
fn read_every_way(text: &str) {
    for kind in GameKind::BOTH {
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
    fn a_shared_link_reads_back_whole(
        game in any_game(),
        typed in ["(.|[#&?=.)%+]){0,20}", "(.|[#&?=.)%+]){0,20}"],
        id in prop::option::of(0..1_u64 << 50),
    ) {
        let legible = |name: Name| if name.is_blank() { Name::default() } else { name };
        let names = ByPlayer(typed.map(|typed| legible(Name::new(&typed).unwrap())));
        let read = link::read(game.kind(), &link::write_shared(&game, &names, id)).unwrap().unwrap();
        prop_assert_eq!((read.game, read.names, read.id), (Some(game), names, id));
    }

    #[test]
    fn no_text_panics(text in "((moves|map|vs|target|rules|start|health|player1|id)=|[&#.)%?{}\":,x1-7ah-]|\\[|.){0,40}") {
        read_every_way(&text);
    }

    #[test]
    fn no_mangled_link_panics(
        game in any_game(),
        at in any::<prop::sample::Index>(),
        removed in 0..3_usize,
        added in "([a-k0-9xph&=%\"\\\\-]|.){0,2}",
    ) {
        let names = ByPlayer(["Ann", "Zoé"].map(|name| Name::new(name).unwrap()));
        let mut text = link::write_shared(&game, &names, Some(7));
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
        // High tide sinks some.
        if game.options().mode != Mode::Arena(Variant::Tide) {
            prop_assert_eq!(weapons(game.entries().len()), weapons(0));
        }
        for player in Player::BOTH {
            let lead = u32::from(game.options().head_start[player]);
            let (mut banked, mut dealt) = (0, 0);
            for entry in game.entries().iter().filter(|entry| entry.player == player) {
                match entry.event {
                    Event::Held { banked: points, .. } => banked += points,
                    Event::Struck(blow) => dealt += u32::from(blow.damage),
                    _ => {}
                }
            }
            if let Some(dice) = game.position().dice() {
                prop_assert_eq!(dice.global(player), lead + banked);
            }
            if let Some(arena) = game.position().arena() {
                let full = 100 + u32::from(game.options().head_start[player.other()]);
                prop_assert_eq!(u32::from(arena.health(player.other())), full.saturating_sub(dealt));
            }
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
        let game = random_game(Mode::Arena(Variant::Duel), Map::random(&mut rng(seed)), seed, 200);
        prop_assert!(game.position_after(20).arena().unwrap().fight().is_some());
        prop_assert!(game.position().outcome().and_then(|outcome| outcome.winner()).is_some());
    }
}
