//! The Dice duel fight by value iteration.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fighter {
    pub damage: i32,
    pub health: i32,
    pub guard: bool,
    pub riposte: bool,
}

impl Fighter {
    pub fn fresh(damage: u8, health: i32) -> Self {
        Self { damage: damage.into(), health, guard: false, riposte: false }
    }
}

/// The fighter to act, then the other.
type State = (Fighter, Fighter);

/// For Attack, then Defend if it is available: the equally likely states that follow.
fn choices((me, other): State) -> Vec<Vec<State>> {
    let attack = (1..=6).map(|pips| {
        let damage = match (me.riposte, pips) {
            (true, 4..) => 2 * me.damage,
            (true, _) => me.damage,
            (false, 1) => 0,
            (false, 6) => 2 * me.damage / if other.guard { 2 } else { 1 },
            (false, _) => me.damage / if other.guard { 2 } else { 1 },
        };
        (
            Fighter { health: other.health - damage, guard: false, ..other },
            Fighter { riposte: false, ..me },
        )
    });
    let mut choices = vec![attack.collect()];
    if !me.guard && !me.riposte {
        choices.push(vec![(other, Fighter { guard: true, riposte: true, ..me })]);
    }
    choices
}

pub struct Table(HashMap<State, f64>);

impl Table {
    pub fn solve() -> Self {
        Self::solve_from([100, 100])
    }

    /// Every fight between players who start with this much health.
    pub fn solve_from([one, two]: [i32; 2]) -> Self {
        const DAMAGES: [u8; 6] = [10, 14, 18, 22, 26, 30];
        let mut table = Self(HashMap::new());
        let mut states = Vec::new();
        let starts =
            DAMAGES.map(|a| DAMAGES.map(|b| (Fighter::fresh(a, one), Fighter::fresh(b, two))));
        let mut unvisited: Vec<State> =
            starts.concat().into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        while let Some(state) = unvisited.pop() {
            if state.0.health > 0 && table.0.insert(state, 0.5).is_none() {
                states.push(state);
                unvisited.extend(choices(state).concat());
            }
        }
        states.sort_by_key(|(me, other)| me.health + other.health);
        loop {
            let mut change: f64 = 0.0;
            for &state in &states {
                let best = table.chance(state);
                change = change.max((best - table.0.insert(state, best).unwrap()).abs());
            }
            if change < 1e-12 {
                return table;
            }
        }
    }

    /// The chance with Attack, then with Defend if it is available.
    pub fn options(&self, state: State) -> Vec<f64> {
        let after = |next: &State| if next.0.health <= 0 { 1.0 } else { 1.0 - self.0[next] };
        let mean =
            |states: &Vec<State>| states.iter().map(after).sum::<f64>() / states.len() as f64;
        choices(state).iter().map(mean).collect()
    }

    pub fn chance(&self, state: State) -> f64 {
        self.options(state).into_iter().fold(0.0, f64::max)
    }
}
