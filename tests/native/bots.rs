use face_a_face::Level::{Easy, Normal, Perfect};
use face_a_face::arena::{Map, Variant};
use face_a_face::dice::Target;
use face_a_face::work::finish;
use face_a_face::{
    Action, Advisor, ByPlayer, Game, Level, Mode, Options, Outcome, Player, Review, bot, deck,
};
use rand::rngs::SmallRng;

use crate::support::{
    arena_of, classic, play_at_random, play_with_die, random_start, rng, start, vectors,
};

fn play_out(game: &mut Game, levels: ByPlayer<Level>, advisor: &Advisor, rng: &mut SmallRng) {
    while let Some(action) =
        finish(bot::choose(levels[game.position().turn()], game.position(), advisor, rng))
    {
        play_with_die(game, action, rng);
        // Perfect flees for ever rather than lose a Classic game.
        if game.entries().len() >= 200 && game.position().check(Action::CallDraw).is_ok() {
            game.play(Action::CallDraw).unwrap();
        }
    }
}

/// By three standard deviations. Each setup is played from both seats.
pub fn assert_stronger(
    [stronger, weaker]: [Level; 2],
    pairs: usize,
    mode: Mode,
    advisor: &Advisor,
    rng: &mut SmallRng,
) {
    let (mut wins, mut losses) = (0.0, 0.0);
    for _ in 0..pairs {
        let map = mode.variant().map(|variant| deck::draw(variant, rng));
        for seat in Player::BOTH {
            let (mut game, mut levels) =
                (Game::with_options(Options::new(mode), map).unwrap(), ByPlayer([weaker; 2]));
            levels[seat] = stronger;
            play_out(&mut game, levels, advisor, rng);
            match game.position().outcome().and_then(Outcome::winner) {
                Some(winner) if winner == seat => wins += 1.0,
                Some(_) => losses += 1.0,
                None => {}
            }
        }
    }
    println!(
        "{mode:?}: {stronger:?} against {weaker:?}, {wins} to {losses} in {} games",
        2 * pairs
    );
    assert!(wins - losses > 3.0 * f64::sqrt(wins + losses));
}

/// Each robot must beat the one below.
fn tournament(pairs: usize, mode: Mode) {
    let (advisor, mut rng) = (Advisor::default(), rng(2026));
    for levels in [[Normal, Easy], [Perfect, Normal]] {
        assert_stronger(levels, pairs, mode, &advisor, &mut rng);
    }
}

#[test]
fn tournament_of_dice() {
    tournament(5000, Mode::Pig(Target::Hundred));
}

#[test]
fn tournament_of_classic() {
    tournament(25, Mode::Arena(Variant::Classic));
}

#[test]
fn tournament_of_dice_duel() {
    tournament(100, Mode::Arena(Variant::Duel));
}

#[test]
fn tournament_of_high_tide() {
    tournament(60, Mode::Arena(Variant::Tide));
}

#[test]
fn easy_and_normal_never_risk_being_stranded_when_they_need_not() {
    let (advisor, mut risky) = (Advisor::default(), 0);
    for seed in 0..2000 {
        let start = Game::with_options(
            Options::new(Mode::Arena(Variant::Tide)),
            Some(Map::from_seed(seed)),
        );
        let game = play_at_random(start.unwrap(), seed, 6 + seed as usize % 12);
        let position = arena_of(&game);
        let (unsafe_moves, safe): (Vec<_>, Vec<_>) =
            position.walks().into_iter().partition(|walk| position.risks_stranding(walk));
        for level in
            [Easy, Normal].into_iter().filter(|_| !unsafe_moves.is_empty() && !safe.is_empty())
        {
            let choice = finish(bot::choose(level, game.position(), &advisor, &mut rng(seed)));
            assert!(safe.iter().any(|walk| Some(Action::Move(walk.destination())) == choice));
            risky += 1;
        }
    }
    assert!(risky > 100);
}

#[test]
fn perfect_wins_by_the_shortest_way_and_loses_by_the_longest() {
    for vector in vectors().arena_starts.iter().filter(|vector| vector.classic_plies != 0) {
        let mut game = start(Variant::Classic, &vector.map);
        play_out(&mut game, ByPlayer([Perfect; 2]), &Advisor::default(), &mut rng(1));
        let moves =
            game.entries().iter().filter(|entry| matches!(entry.step.action, Action::Move(_)));
        let winner = if vector.classic_plies > 0 { Player::One } else { Player::Two };
        assert_eq!(moves.count(), usize::from(vector.classic_plies.unsigned_abs()));
        assert_eq!(game.position().outcome(), Some(Outcome::Won(winner)));
    }
}

#[test]
fn perfect_never_errs() {
    let (advisor, mut rng) = (Advisor::default(), rng(5));
    for seed in 0..24 {
        let mut game = random_start(seed);
        play_out(&mut game, ByPlayer([Easy, Perfect]), &advisor, &mut rng);
        assert!(
            finish(Review::of(&game, &advisor))
                .mistakes
                .iter()
                .all(|mistake| mistake.player == Player::One)
        );
    }
}

#[test]
fn perfect_goes_for_the_better_weapon_when_nothing_is_forced() {
    let game =
        classic(&["1aoooooooo", "", "c", "", "ooxxoox", "ooxoood", "", "oxo", "", "oooooooo2"], "");
    let advisor = Advisor::default();
    assert_eq!(finish(advisor.advise(game.position())).best().unwrap().1.chance(), 0.5);
    let action = finish(bot::choose(Perfect, game.position(), &advisor, &mut rng(1))).unwrap();
    let after = game.clone().play(action).unwrap().after;
    assert_eq!(after.arena().unwrap().board().weapon_of(Player::One).damage(), 22);
}

#[test]
fn easy_and_normal_come_looking_for_a_player_who_hides_with_the_hammer() {
    for (level, seed) in
        [Easy, Normal].into_iter().flat_map(|level| (0..20).map(move |seed| (level, seed)))
    {
        let mut game =
            classic(&["o1", "od", "", "ooxxx", "", "oooooa", "", "", "", "ooooooooo2"], "b3");
        let (advisor, mut rng) = (Advisor::default(), rng(seed));
        while arena_of(&game).fight().is_none() {
            let action = match game.position().turn() {
                Player::Two => {
                    finish(bot::choose(level, game.position(), &advisor, &mut rng)).unwrap()
                }
                Player::One => {
                    let walks = arena_of(&game)
                        .walks()
                        .into_iter()
                        .filter(|walk| walk.weapon().damage() == 26);
                    let shyest = walks.min_by_key(|walk| {
                        (
                            walk.makes_contact(),
                            walk.destination().distance(crate::support::cell("a3")),
                        )
                    });
                    Action::Move(shyest.unwrap().destination())
                }
            };
            play_with_die(&mut game, action, &mut rng);
            assert!(game.entries().len() < 60, "{level:?} never came");
        }
    }
}
