//! The schedule, the standings and the merge, for any entrants and any results.

use face_a_face::{ByPlayer, GameKind, Mode};
use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::scorebook::Record;

const CUP: Id = Id(1000);

/// A cup played on paper.
struct Paper {
    cups: Cups,
    field: Vec<Entrant>,
    results: Vec<CupResult>,
    deleted: Vec<Id>,
}

fn begin(cups: &mut Cups, id: Id, entrants: usize) {
    let people = (0..entrants as u64).map(|id| Who::Person(Id(id))).collect();
    cups.begin(id, Mode::usual(GameKind::Dice), people, Timestamp(1));
}

impl Paper {
    fn new(entrants: usize) -> Self {
        let mut cups = Cups::default();
        begin(&mut cups, CUP, entrants);
        Self { cups, field: Entrant::first(entrants).collect(), results: vec![], deleted: vec![] }
    }

    fn standings(&self) -> Standings {
        let was_deleted = |id| self.deleted.contains(&id);
        Standings::of(&self.cups.all()[0], &self.field, &self.results, &was_deleted)
    }

    fn next(&self) -> Option<Meeting> {
        self.standings().to_play.first().copied()
    }

    /// Plays the next game. With neither seat winning, it is a draw.
    fn play(&mut self, won: [bool; 2]) {
        let game = self.next().unwrap().game;
        assert!(self.results.iter().all(|result| result.game != game), "an id is used once");
        self.results.push(CupResult { cup: CUP, game, won: ByPlayer(won) });
    }

    /// Plays the next game, which the first of `wins` that is between its two entrants decides.
    fn follow(&mut self, wins: &[(u8, u8)]) {
        let Fixture { starter, other, .. } = self.next().unwrap().fixture;
        let starter_wins = wins.contains(&(starter.0, other.0));
        self.play([starter_wins, !starter_wins]);
    }

    fn table(&self) -> Vec<(u8, u8)> {
        self.standings().ranks.iter().map(|rank| (rank.entrant.0, rank.points)).collect()
    }
}

fn has_three_in_a_row(order: &[Fixture]) -> bool {
    let plays_all = |games: &[Fixture], entrant| games.iter().all(|it| it.seats(entrant));
    order.windows(3).any(|games| games[0].entrants().into_iter().any(|it| plays_all(games, it)))
}

/// By trying every order.
fn can_avoid_three_in_a_row(order: &[Fixture], left: &[Fixture]) -> bool {
    let goes_on = |index: usize| {
        let rest = [&left[..index], &left[index + 1..]].concat();
        can_avoid_three_in_a_row(&[order, &[left[index]]].concat(), &rest)
    };
    !has_three_in_a_row(order) && (left.is_empty() || (0..left.len()).any(goes_on))
}

fn fixtures(meetings: &[Meeting]) -> Vec<Fixture> {
    meetings.iter().map(|meeting| meeting.fixture).collect()
}

/// Wins for either seat and draws, then wins for the starter for ever.
fn any_results() -> impl Strategy<Value = Vec<[bool; 2]>> {
    vec(prop::sample::select(vec![[true, false], [false, true], [false, false]]), 0..60)
}

/// What one device did with the same two cups.
fn any_copy() -> impl Strategy<Value = Cups> {
    vec((0..5_u8, 0..2_u64, 0..4_u8, 1..6_u64), 0..8).prop_map(|changes| {
        let mut cups = Cups::default();
        for (change, id, entrant, now) in changes {
            let (id, entrant, now) = (Id(id), Entrant(entrant), Timestamp(now));
            match change {
                _ if cups.get(id).is_none() => begin(&mut cups, id, 5),
                0 => cups.withdraw(id, entrant),
                1 | 2 => cups.postpone(id, Fixture::between(entrant, Entrant(4)), now),
                3 => cups.end(id, vec![Rank { entrant, points: 4 }], now),
                _ => cups.end(id, Vec::new(), now),
            }
        }
        cups
    })
}

proptest! {
    #[test]
    fn any_results_give_one_champion_after_a_fair_round_robin(
        entrants in ENTRANTS,
        results in any_results(),
    ) {
        let (mut paper, mut results) = (Paper::new(entrants), results.into_iter());
        while paper.next().is_some() {
            paper.play(results.next().unwrap_or([true, false]));
        }
        let Standings { ranks, played, .. } = paper.standings();
        let (round, play_off) = played.split_at(games_between(entrants));
        prop_assert!(round.iter().all(|it| !it.fixture.is_play_off));
        prop_assert!(!has_three_in_a_row(&fixtures(round)));

        let count = |test: &dyn Fn(&Meeting) -> bool| round.iter().filter(|it| test(it)).count();
        let mut starts = Vec::new();
        for Rank { entrant, points } in ranks.iter().copied() {
            for other in Entrant::first(entrants).filter(|&other| other != entrant) {
                prop_assert_eq!(count(&|it| it.fixture.seats(entrant) && it.fixture.seats(other)), 1);
            }
            prop_assert_eq!(count(&|it| it.winner == Some(entrant)), usize::from(points));
            starts.push(count(&|it| it.fixture.starter == entrant));
        }
        prop_assert_eq!(starts.len(), entrants);
        prop_assert!(starts.iter().max().unwrap() - starts.iter().min().unwrap() <= 1);

        let most = ranks.iter().map(|rank| rank.points).max().unwrap();
        let level: Vec<_> = ranks.iter().filter(|it| it.points == most).map(|it| it.entrant).collect();
        prop_assert_eq!(play_off.len(), if level.len() > 2 { level.len() - 1 } else { 0 });
        let champion = match level[..] {
            [alone] => Some(alone),
            [one, other] => round.iter().find(|it| it.fixture == Fixture::between(one, other)).unwrap().winner,
            _ => play_off.last().unwrap().winner,
        };
        prop_assert_eq!(Some(ranks[0].entrant), champion);
    }

    #[test]
    fn withdrawals_delays_and_deletions_never_keep_a_cup_from_ending(
        entrants in ENTRANTS,
        events in vec((0..8_u8, any::<prop::sample::Index>()), 0..40),
    ) {
        let mut paper = Paper::new(entrants);
        for (event, pick) in events {
            let Some(next) = paper.next() else { break };
            match event {
                0 => drop(paper.field.remove(pick.index(paper.field.len()))),
                1 => paper.cups.postpone(CUP, next.fixture, Timestamp(1)),
                2 if !paper.results.is_empty() => {
                    let gone = paper.results.remove(pick.index(paper.results.len()));
                    paper.deleted.push(gone.game);
                }
                _ => paper.play([event % 2 == 0, event % 2 == 1]),
            }
        }
        while paper.next().is_some() {
            paper.play([true, false]);
        }
        let (left, ranks) = (paper.field.len(), paper.standings().ranks);
        prop_assert_eq!(ranks.len(), if left < 2 { 0 } else { left });
        prop_assert_eq!(ranks.iter().map(|it| usize::from(it.points)).sum::<usize>(), games_between(left));
    }

    #[test]
    fn merging_is_a_union(a in any_copy(), b in any_copy(), c in any_copy()) {
        let merged = |one: &Cups, other: &Cups| {
            let mut both = one.clone();
            both.merge(other);
            both
        };
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&a, &a), &a);
        prop_assert_eq!(Cups::read("", &a.write()).unwrap(), a);
    }
}

#[test]
fn after_a_withdrawal_nobody_plays_three_in_a_row_if_any_order_avoids_it() {
    for entrants in 4..=6 {
        for (games, leaver) in
            (0..games_between(entrants)).flat_map(|it| (0..entrants).map(move |who| (it, who)))
        {
            let mut paper = Paper::new(entrants);
            (0..games).for_each(|_| paper.play([true, false]));
            paper.field.remove(leaver);
            let Standings { played, to_play, .. } = paper.standings();
            let (last, left) =
                (fixtures(&played[played.len().saturating_sub(2)..]), fixtures(&to_play));
            let is_avoided = !has_three_in_a_row(&[&last[..], &left].concat());
            assert_eq!(is_avoided, can_avoid_three_in_a_row(&last, &left), "{last:?} {left:?}");
        }
    }
}

#[test]
fn in_a_play_off_the_winner_meets_the_next_in_the_table() {
    let mut paper = Paper::new(3);
    (0..3).for_each(|_| paper.follow(&[(0, 1), (1, 2), (2, 0)]));
    assert_eq!(paper.next().unwrap().fixture, Fixture::play_off(Entrant(0), Entrant(1)));
    paper.follow(&[(1, 0)]);
    assert_eq!(paper.next().unwrap().fixture, Fixture::play_off(Entrant(1), Entrant(2)));
    paper.follow(&[(2, 1)]);
    assert_eq!((paper.table(), paper.next()), (vec![(2, 1), (1, 1), (0, 1)], None));
}

#[test]
fn a_game_put_off_goes_behind_those_put_off_before() {
    let mut paper = Paper::new(4);
    let order = fixtures(&paper.standings().to_play);
    for index in [0, 1, 0] {
        paper.cups.postpone(CUP, order[index], Timestamp(1));
    }
    assert_eq!(fixtures(&paper.standings().to_play)[4..], [order[1], order[0]]);
}

#[test]
fn a_cup_that_the_app_could_not_have_written_costs_only_itself() {
    let mut cups = Cups::default();
    [(1, 3), (2, 4)].into_iter().for_each(|(id, entrants)| begin(&mut cups, Id(id), entrants));
    cups.end(Id(2), vec![Rank { entrant: Entrant(3), points: 3 }], Timestamp(9));
    for (right, wrong) in [
        (r#""entrant":3"#, r#""entrant":4"#),
        (r#""points":3"#, r#""points":200"#),
        (r#"{"person":3}"#, r#"{"person":2}"#),
        (r#"{"person":3}"#, r#"{"visitor":"Zoe"}"#),
    ] {
        let read = Cups::read("", &cups.write().replace(right, wrong)).unwrap();
        assert_eq!((read.all(), read.odd_entries()), (&cups.all()[..1], 1), "{wrong}");
    }
}
