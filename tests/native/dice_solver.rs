use face_a_face::dice::{Solution, Target};
use face_a_face::work::finish;

use crate::reference;
use crate::support::{assert_close, vectors};

#[test]
fn matches_the_vectors() {
    let vectors = vectors();
    for target in Target::ALL {
        let chance =
            finish(Solution::solve(target)).chance_rolling(target.points(), target.points(), 0);
        assert_close(chance, vectors.dice_first_player_by_target[target.code()], 1e-6);
    }
    let solution = finish(Solution::solve(Target::Hundred));
    for vector in vectors.dice_positions_target_100 {
        let (mine, theirs) = (100 - vector.mine, 100 - vector.theirs);
        let rolling = solution.chance_rolling(mine, theirs, vector.round);
        let holding = solution.chance_holding(mine, theirs, vector.round);
        let (best, chance) = if vector.round > 0 && holding > rolling {
            ("hold", holding)
        } else {
            ("roll", rolling)
        };
        assert_eq!(best, vector.best);
        assert_close(chance, vector.chance, 1e-6);
    }
}

#[test]
fn matches_the_reference_on_every_position() {
    for target in Target::ALL {
        let points = target.points() as usize;
        let (solution, table) =
            (finish(Solution::solve(target)), reference::dice::Table::solve(points));
        for mine in 0..points {
            for theirs in 0..points {
                for round in 0..points - mine {
                    let (i, they, stake) =
                        ((points - mine) as u32, (points - theirs) as u32, round as u32);
                    assert_close(
                        solution.chance_rolling(i, they, stake),
                        table.rolling(mine, theirs, round),
                        1e-8,
                    );
                    assert_close(
                        solution.chance_holding(i, they, stake),
                        table.holding(mine, theirs, round),
                        1e-8,
                    );
                }
            }
        }
    }
}

/// The solver's win rate minus its loss rate, in points, averaged over who starts.
fn edge_over_holding_at(limit: usize, solution: &Solution) -> f64 {
    // `starts[side][i][j]`: the chance of `side` as their turn starts, needing `i` against `j`.
    let mut starts = vec![vec![vec![0.0; 101]; 101]; 2];
    for solver_needs in 1..=100 {
        for rival_needs in 1..=100 {
            // The chance in a turn is `base + slope × the chance left after a 1`.
            let turn = |side: usize, mine: usize, theirs: usize| {
                let mut lines = vec![(1.0, 0.0); mine + 7];
                for round in (0..mine).rev() {
                    let (i, they, stake) = (mine as u32, theirs as u32, round as u32);
                    let holds = match side {
                        0 => {
                            round > 0
                                && solution.chance_holding(i, they, stake)
                                    > solution.chance_rolling(i, they, stake)
                        }
                        _ => round >= limit,
                    };
                    lines[round] = if holds {
                        (1.0 - starts[1 - side][theirs][mine - round], 0.0)
                    } else {
                        let scoring = lines[round + 2..=round + 6].iter();
                        scoring.fold((0.0, 1.0 / 6.0), |sum, line| {
                            (sum.0 + line.0 / 6.0, sum.1 + line.1 / 6.0)
                        })
                    };
                }
                lines[0]
            };
            let ((a, s), (b, t)) =
                (turn(0, solver_needs, rival_needs), turn(1, rival_needs, solver_needs));
            let solvers = (a + s * (1.0 - b - t)) / (1.0 - s * t);
            starts[0][solver_needs][rival_needs] = solvers;
            starts[1][rival_needs][solver_needs] = b + t * (1.0 - solvers);
        }
    }
    100.0 * (starts[0][100][100] - starts[1][100][100])
}

#[test]
fn beats_the_rules_of_thumb_by_the_known_margins() {
    let solution = finish(Solution::solve(Target::Hundred));
    assert_close(edge_over_holding_at(20, &solution), 7.98, 0.005);
    assert_close(edge_over_holding_at(25, &solution), 4.21, 0.005);
}
