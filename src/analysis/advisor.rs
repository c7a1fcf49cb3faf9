//! One front for all the solvers. It solves only what it is asked about, and keeps the result.

use std::cell::RefCell;
use std::rc::Rc;

use rand::Rng;

use crate::arena::solver::{
    BestPlay, ClassicSolution, DuelFights, Verdict, chances_before_bell, first_striker_wins,
    is_fair_duel, wins_fight,
};
use crate::arena::{self, Board, Map, Variant, Walk};
use crate::work::pause;
use crate::{Action, Advice, ByPlayer, Player, Position, Prospect, dice};

type BestMoves = Box<dyn Fn(&arena::Position) -> Vec<Walk>>;

#[derive(Default)]
pub struct Advisor {
    dice: RefCell<Option<Rc<dice::Solution>>>,
    /// One map at a time, so memory stays flat over an evening of games.
    classic: RefCell<Option<Rc<ClassicSolution>>>,
    fights: RefCell<Option<Rc<DuelFights>>>,
}

impl Advisor {
    pub async fn advise(&self, position: &Position) -> Advice {
        self.advise_all(&[*position]).await.pop().unwrap_or_default()
    }

    /// A random map that is fair when player 1 starts. See [`Map::opened_by`] for player 2.
    pub async fn fair_start(&self, variant: Variant, rng: &mut dyn Rng) -> Map {
        loop {
            let map = Map::random(rng);
            if self.is_fair(variant, &map).await {
                return map;
            }
        }
    }

    /// When player 1 starts, with no head start.
    pub async fn is_fair(&self, variant: Variant, map: &Map) -> bool {
        if variant.rolls_attacks() {
            let start = arena::Position::new(variant, map, Player::One, ByPlayer::default());
            is_fair_duel(&*self.fights().await, start).await
        } else {
            self.classic(map.board()).await.verdict(map.board(), Player::One) == Some(Verdict::Open)
        }
    }

    /// The chance of `striker`, acting first, in a fight begun with the weapons now in hand.
    pub async fn fight_now(&self, position: &arena::Position, striker: Player) -> f64 {
        self.fight_odds(position.variant()).await(position, striker)
    }

    /// [`Self::fight_now`], as a function that never pauses.
    pub(crate) async fn fight_odds(
        &self,
        variant: Variant,
    ) -> impl Fn(&arena::Position, Player) -> f64 + use<> {
        let fights = if variant.rolls_attacks() { Some(self.fights().await) } else { None };
        move |position, striker| {
            let held = position.board().held;
            match &fights {
                Some(fights) => fights.opening(position, striker, held),
                None => {
                    f64::from(u8::from(first_striker_wins(held[striker], held[striker.other()])))
                }
            }
        }
    }

    /// The best moves of any position that best play reaches from `start`, as a function that never
    /// pauses. `start` has no fight yet, and `chance` is its mover's.
    pub(crate) async fn best_play(&self, start: &arena::Position, chance: f64) -> BestMoves {
        if !start.variant().rolls_attacks() {
            let solution = self.classic(start.board()).await;
            return Box::new(move |position| {
                let merit = |walk: &Walk| of_classic_move(&solution, position, walk).merit();
                let mut walks = position.walks();
                let best = walks.iter().map(merit).fold(0.0, f64::max);
                walks.retain(|walk| merit(walk) == best);
                walks
            });
        }
        let (fights, starter) = (self.fights().await, start.turn());
        let play = BestPlay::from(&fights, start, chance).await;
        Box::new(move |position| {
            let mover = position.turn();
            let due = if mover == starter { chance } else { 1.0 - chance } - BestPlay::TIE;
            let mut walks = position.walks();
            // For a player who is bound to be stranded, any move will do.
            walks.retain(|walk| {
                let after = position.after(walk);
                if due < 0.0 || after.stranded().is_some() {
                    return true;
                } else if after.is_moving() {
                    return play.as_ref().is_some_and(|play| play.allows(&after));
                }
                let openers = fights.opening(&after, after.turn(), after.board().held);
                due <= if after.turn() == mover { openers } else { 1.0 - openers }
            });
            walks
        })
    }

    /// Advice on positions of one game. With a bell, the same passes answer them all.
    pub(crate) async fn advise_all(&self, positions: &[Position]) -> Vec<Advice> {
        let mut before_bell = self.duel_moves(positions).await.into_iter();
        let mut all = Vec::with_capacity(positions.len());
        for position in positions {
            let mut options = Vec::new();
            for action in position.actions() {
                let prospect = match position {
                    Position::Dice(position) => self.in_dice(position, action).await,
                    Position::Arena(position) if !position.variant().rolls_attacks() => {
                        self.in_classic(position, action).await
                    }
                    Position::Arena(position) => {
                        self.in_duel(position, action, &mut before_bell).await
                    }
                };
                options.push((action, prospect));
            }
            all.push(Advice { options });
            pause().await;
        }
        all
    }

    async fn in_dice(&self, position: &dice::Position, action: Action) -> Prospect {
        let solution = self.dice(position.target()).await;
        let player = position.turn();
        let (mine, theirs) = (position.needed(player), position.needed(player.other()));
        Prospect::Chance(match action {
            Action::Hold => solution.chance_holding(mine, theirs, position.round(player)),
            _ => solution.chance_rolling(mine, theirs, position.round(player)),
        })
    }

    async fn in_classic(&self, position: &arena::Position, action: Action) -> Prospect {
        let after = after(position, action);
        if after.fight().is_some() {
            let plies = u16::from(position.fight().is_none());
            return decided(wins_fight(&after, position.turn()), plies);
        }
        let solution = self.classic(after.board()).await;
        facing(solution.verdict(after.board(), after.turn()))
    }

    /// `before_bell` yields what [`Self::duel_moves`] found, in the same order.
    async fn in_duel(
        &self,
        position: &arena::Position,
        action: Action,
        before_bell: &mut impl Iterator<Item = f64>,
    ) -> Prospect {
        if let Some(&fight) = position.fight() {
            let defends = action == Action::Defend;
            return Prospect::Chance(self.fights().await.chance_of(position, fight, defends));
        }
        let after = after(position, action);
        let next_players = match after.fight() {
            Some(_) => self.fight_now(&after, after.turn()).await,
            None if after.stranded().is_some() => 0.0,
            None => before_bell.next().expect("the solver answers for every move"),
        };
        Prospect::Chance(if after.turn() == position.turn() {
            next_players
        } else {
            1.0 - next_players
        })
    }

    /// The opponent's chance after each move, under rules with a bell, from which play goes on.
    async fn duel_moves(&self, positions: &[Position]) -> Vec<f64> {
        let mut afters = Vec::new();
        for position in positions.iter().filter_map(Position::arena) {
            if position.variant().rolls_attacks() {
                afters.extend(position.walks().iter().map(|walk| position.after(walk)));
            }
        }
        afters.retain(arena::Position::is_moving);
        if afters.is_empty() {
            return Vec::new();
        }
        chances_before_bell(&*self.fights().await, &afters).await
    }

    async fn dice(&self, target: dice::Target) -> Rc<dice::Solution> {
        cached(&self.dice, |known| known.covers(target), dice::Solution::solve(target)).await
    }

    async fn classic(&self, board: &Board) -> Rc<ClassicSolution> {
        let fits = |known: &ClassicSolution| known.verdict(board, Player::One).is_some();
        cached(&self.classic, fits, ClassicSolution::solve(board)).await
    }

    async fn fights(&self) -> Rc<DuelFights> {
        cached(&self.fights, |_| true, DuelFights::solve()).await
    }
}

async fn cached<T>(
    slot: &RefCell<Option<Rc<T>>>,
    fits: impl Fn(&T) -> bool,
    solve: impl Future<Output = T>,
) -> Rc<T> {
    // A solution that doesn't fit is dropped before the next is built.
    let solution = match slot.take().filter(|known| fits(known)) {
        Some(known) => known,
        None => Rc::new(Box::pin(solve).await),
    };
    slot.replace(Some(Rc::clone(&solution)));
    solution
}

/// `action` is one of the position's own and rolls no die, so it can't be refused.
fn after(position: &arena::Position, action: Action) -> arena::Position {
    let mut after = *position;
    after.play(action.into()).expect("one of the position's own actions");
    after
}

fn of_classic_move(
    solution: &ClassicSolution,
    position: &arena::Position,
    walk: &Walk,
) -> Prospect {
    let after = position.after(walk);
    match after.fight() {
        Some(_) => decided(wins_fight(&after, position.turn()), 1),
        None => facing(solution.verdict(after.board(), after.turn())),
    }
}

/// The prospect of a move that leaves the opponent with this verdict.
const fn facing(verdict: Option<Verdict>) -> Prospect {
    match verdict {
        Some(Verdict::Win(plies)) => decided(false, plies + 1),
        Some(Verdict::Loss(plies)) => decided(true, plies + 1),
        Some(Verdict::Open) | None => Prospect::Forced(Verdict::Open),
    }
}

const fn decided(wins: bool, plies: u16) -> Prospect {
    Prospect::Forced(if wins { Verdict::Win(plies) } else { Verdict::Loss(plies) })
}
