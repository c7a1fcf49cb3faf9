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
    results: Vec<CupResult>,
    clock: u64,
}

fn begin(cups: &mut Cups, id: Id, entrants: usize) {
    let people = (0..entrants as u64).map(|id| Who::Person(Id(id))).collect();
    cups.begin(id, Mode::usual(GameKind::Dice), people, Timestamp(1));
}

impl Paper {
    fn new(entrants: usize) -> Self {
        let mut cups = Cups::default();
        begin(&mut cups, CUP, entrants);
        Self { cups, results: Vec::new(), clock: 10 }
    }

    fn cup(&self) -> &Cup {
        &self.cups.all()[0]
    }

    fn standings(&self) -> Standings {
        self.cup().standings(&self.results)
    }

    fn withdraw(&mut self, entrant: Entrant) {
        self.cups.withdraw(CUP, &self.cup().who(entrant).clone());
    }

    fn settle(&mut self) {
        self.cups.settle(&People::default(), &self.results);
    }

    fn play_to_the_end(&mut self, results: Vec<[bool; 2]>) {
        let mut results = results.into_iter();
        while self.next().is_some() {
            self.play(results.next().unwrap_or([true, false]));
        }
        self.settle();
    }

    fn import(&mut self, other: &Self) {
        self.cups.merge(&other.cups);
        let known = self.results.clone();
        self.results.extend(other.results.iter().filter(|it| !known.contains(it)).cloned());
        self.settle();
    }

    fn next(&self) -> Option<Meeting> {
        self.standings().to_play.first().copied()
    }

    /// Plays the next game. With neither seat winning, it is a draw.
    fn play(&mut self, won: [bool; 2]) {
        let sides = self.cup().sides(self.next().unwrap().fixture);
        self.clock += 2;
        let (game, finished) = (Id(self.clock), Timestamp(self.clock));
        self.results.push(CupResult { cup: CUP, game, finished, sides, won: ByPlayer(won) });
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

fn decided(wins: &[Win]) -> Vec<Fixture> {
    wins.iter().map(|win| win.fixture).collect()
}

/// Wins for either seat and draws, then wins for the starter for ever.
fn any_results() -> impl Strategy<Value = Vec<[bool; 2]>> {
    vec(prop::sample::select(vec![[true, false], [false, true], [false, false]]), 0..60)
}

/// What one device did with the same two cups.
fn any_copy() -> impl Strategy<Value = Cups> {
    vec((0..6_u8, 0..2_u64, 0..4_u8, 1..6_u64), 0..8).prop_map(|changes| {
        let mut cups = Cups::default();
        for (change, id, entrant, now) in changes {
            let (id, entrant, now) = (Id(id), Entrant(entrant), Timestamp(now));
            let (fixture, who) =
                (Fixture::between(entrant, Entrant(4)), Who::Person(Id(entrant.0.into())));
            let game = Id(now.0 % 2);
            let win = Win { at: now, game, fixture, winner: entrant, conceded: change == 3 };
            match change {
                _ if cups.get(id).is_none() => begin(&mut cups, id, 5),
                0 => cups.withdraw(id, &who),
                1 => cups.postpone(id, fixture, now),
                2 => cups.set_head_start(id, fixture, ByPlayer([0, now.0 as u8]), now),
                3 | 4 => cups.change(id, |cup| cup.note(win)),
                _ => cups.abandon(id, now),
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
        let mut paper = Paper::new(entrants);
        paper.play_to_the_end(results);
        // Its champion outlasts its games.
        paper.results.clear();
        paper.settle();
        let Standings { ranks, played, .. } = paper.standings();
        let (round, play_off) = played.split_at(games_between(entrants));
        prop_assert!(round.iter().all(|it| !it.fixture.is_play_off));
        prop_assert!(!has_three_in_a_row(&decided(round)));

        let count = |test: &dyn Fn(&Win) -> bool| round.iter().filter(|it| test(it)).count();
        let mut starts = Vec::new();
        for Rank { entrant, points } in ranks.iter().copied() {
            for other in Entrant::first(entrants).filter(|&other| other != entrant) {
                prop_assert_eq!(count(&|it| it.fixture.seats(entrant) && it.fixture.seats(other)), 1);
            }
            prop_assert_eq!(count(&|it| it.winner == entrant), usize::from(points));
            starts.push(count(&|it| it.fixture.starter == entrant));
        }
        prop_assert_eq!(starts.len(), entrants);
        prop_assert!(starts.iter().max().unwrap() - starts.iter().min().unwrap() <= 1);

        let most = ranks.iter().map(|rank| rank.points).max().unwrap();
        let level: Vec<_> = ranks.iter().filter(|it| it.points == most).map(|it| it.entrant).collect();
        prop_assert_eq!(play_off.len(), if level.len() > 2 { level.len() - 1 } else { 0 });
        let champion = match level[..] {
            [alone] => alone,
            [one, other] => round.iter().find(|it| it.fixture == Fixture::between(one, other)).unwrap().winner,
            _ => play_off.last().unwrap().winner,
        };
        prop_assert_eq!(paper.cup().champion(), Some(paper.cup().who(champion)));
    }

    #[test]
    fn two_devices_that_play_one_cup_agree_on_it_by_the_earlier_game_of_each_fixture(
        entrants in 3..6_usize,
        ours in any_results(),
        theirs in any_results(),
    ) {
        let (mut here, mut there) = (Paper::new(entrants), Paper::new(entrants));
        there.clock += 1;
        here.play_to_the_end(ours);
        there.play_to_the_end(theirs);
        let mut afresh = Paper::new(entrants);
        afresh.results = [here.results.clone(), there.results.clone()].concat();
        afresh.settle();
        here.import(&there);
        there.import(&here);
        prop_assert_eq!(&here.cups, &there.cups);
        prop_assert_eq!(here.standings(), afresh.standings());
        for win in here.standings().played {
            let sides = here.cup().sides(win.fixture);
            let games = here.results.iter().filter(|it| it.sides == sides && it.won.0.contains(&true));
            prop_assert_eq!(Some(win.at), games.map(|it| it.finished).min());
        }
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
                0 => paper.withdraw(*pick.get(&paper.cup().field())),
                1 => paper.cups.postpone(CUP, next.fixture, Timestamp(1)),
                2 if !paper.results.is_empty() => {
                    paper.results.remove(pick.index(paper.results.len()));
                }
                _ => paper.play([event % 2 == 0, event % 2 == 1]),
            }
        }
        while paper.next().is_some() {
            paper.play([true, false]);
        }
        let (left, ranks) = (paper.cup().field().len(), paper.standings().ranks);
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
            paper.withdraw(Entrant(leaver as u8));
            let Standings { played, to_play, .. } = paper.standings();
            let (last, left) =
                (decided(&played[played.len().saturating_sub(2)..]), fixtures(&to_play));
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
    let (fixture, at) = (Fixture::between(Entrant(0), Entrant(1)), Timestamp(9));
    cups.set_head_start(Id(2), fixture, ByPlayer([0, 30]), at);
    cups.change(Id(2), |cup| {
        cup.note(Win { at, game: Id(7), fixture, winner: Entrant(1), conceded: true });
        cup.declared = Some(End { at, ranks: vec![Rank { entrant: Entrant(3), points: 3 }] });
    });
    for (right, wrong) in [
        (r#""entrant":3"#, r#""entrant":4"#),
        (r#""winner":1"#, r#""winner":9"#),
        ("[0,30]", "[0,250]"),
        (r#""points":3"#, r#""points":200"#),
        (r#"{"person":3}"#, r#"{"person":2}"#),
        (r#"{"person":3}"#, r#"{"visitor":"Zoe"}"#),
    ] {
        let read = Cups::read("", &cups.write().replace(right, wrong)).unwrap();
        assert_eq!((read.all(), read.odd_entries()), (&cups.all()[..1], 1), "{wrong}");
    }
}

#[test]
fn a_cup_stored_with_only_its_ranks_keeps_its_champion_whatever_the_history_has() {
    let mut cups =
        Cups::read("", include_str!("../../../tests/fixtures/saves-v3/cups.json")).unwrap();
    let cup = cups.all()[0].clone();
    let lost_by_the_champion = |other| {
        let fixture = Fixture::between(Entrant(0), Entrant(other));
        let won = ByPlayer(fixture.entrants().map(|it| it != Entrant(0)));
        let (game, sides) = (Id(other.into()), cup.sides(fixture));
        CupResult { cup: cup.id, game, finished: Timestamp(5), sides, won }
    };
    cups.settle(&People::default(), &[1, 2, 3].map(lost_by_the_champion));
    let stored_again = Cups::read("", &cups.write()).unwrap();
    assert_eq!(stored_again.all()[0].champion(), Some(&Who::Person(Id(504_566_778_844_752))));
}
