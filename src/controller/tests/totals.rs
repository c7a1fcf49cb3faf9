//! The history's stored totals, against a count made afresh from the games' own steps.

use face_a_face::{ByPlayer, Event, GameKind, Level, Player};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{CONFIRM, HOLD, RESIGN, ROLL, Tab, far};
use crate::controller::HistoryInput;
use crate::scorebook::{PastGame, Who};

/// Wins and losses in each game, the streak, the best streak, the best turn and the faces rolled.
type Figures = ([[u32; 2]; 2], u32, u32, u32, [u32; 6]);

fn count_afresh(games: &[PastGame], who: &Who, against: Option<&Who>) -> Figures {
    let (mut scores, mut results, mut best_turn, mut faces) = ([[0; 2]; 2], vec![], 0, [0; 6]);
    for past in games {
        let (sides, game) = (&past.played.sides, past.replay().unwrap());
        let is_theirs = |&seat: &Player| {
            sides[seat] == *who && against.is_none_or(|it| sides[seat.other()] == *it)
        };
        let Some(seat) = Player::BOTH.into_iter().find(is_theirs) else { continue };
        let has_won = game.position().outcome().unwrap().winner() == Some(seat);
        scores[game.kind() as usize][usize::from(!has_won)] += 1;
        results.push(has_won);
        let mut rolled_here = 0;
        for entry in game.entries()[past.played.linked..].iter().filter(|it| it.player == seat) {
            entry.step.face.into_iter().for_each(|face| faces[usize::from(face.pips()) - 1] += 1);
            rolled_here = match (entry.event, entry.step.face.map(|face| face.pips())) {
                (Event::Held { banked, .. }, _) if banked == rolled_here => {
                    best_turn = banked.max(best_turn);
                    0
                }
                (_, Some(pips @ 2..)) => rolled_here + u32::from(pips),
                _ => 0,
            };
        }
    }
    let runs: Vec<u32> = results.split(|has_won| !has_won).map(|run| run.len() as u32).collect();
    (scores, *runs.last().unwrap(), *runs.iter().max().unwrap(), best_turn, faces)
}

#[test]
fn the_totals_are_the_sum_of_the_games_whatever_is_added_deleted_or_out_of_order() {
    let (mut tab, mut rng) = (Tab::open(""), SmallRng::seed_from_u64(0));
    let names = ["Ann", "Bob", "Cy"];
    tab.name_people(&names);
    let mut everyone = Vec::from(names.map(|name| Who::Person(tab.id_of(name))));
    everyone.push(Who::Computer(Level::Easy));
    for _ in 0..120 {
        let [one, two] = names.sample_array(&mut rng).unwrap();
        let rival =
            if rng.random_ratio(1, 4) { "vs=easy".into() } else { format!("player2={two}") };
        let first = rng.random_range(1..=2);
        match rng.random_range(0..10) {
            0 => tab.device.state().now -= 100_000,
            1 => {
                let game = tab.device.history().choose(&mut rng).map(|game| game.played.id);
                tab.press(game.map(HistoryInput::Delete));
            }
            2 | 3 => {
                tab.visit(&far(&format!("first={first}&player1={one}&player2={two}")));
                tab.press(inputs![RESIGN, CONFIRM]);
            }
            _ => {
                tab.visit(&format!("dice?target=50&start=40-40&moves=2&player1={one}&{rival}"));
                while tab.table().outcome().is_none() {
                    tab.press([ROLL, HOLD]);
                }
            }
        }
        let (games, records) = (tab.device.history(), &tab.app.history.records);
        assert_eq!(records.games, games.len());
        for who in &everyone {
            for against in everyone.iter().map(Some).chain([None]) {
                let it = records.standing(who, against);
                let scores = GameKind::BOTH.map(|kind| it.score(Some(kind)));
                let figures = (scores, it.streak, it.best_streak, it.best_turn, it.faces.0);
                assert_eq!(figures, count_afresh(&games, who, against));
                if let Some(rival) = against {
                    let sides = ByPlayer([who.clone(), rival.clone()]);
                    let series = |kind| records.series(kind, &sides, &tab.app.shelf.series).0;
                    assert_eq!(GameKind::BOTH.map(series), scores);
                }
            }
        }
    }
    assert!(tab.app.history.records.games > 50);
}
