//! Why one move is better or worse than another: an event in the line of best play that follows it.

mod line;

use crate::arena::{Cell, Engagement, Position, Walk, Weapon};
use crate::{Action, Advice, Advisor, Player, Standouts};
pub use line::Line;
use line::edge;

/// An event is a reason if it comes within three moves each, the move in question included.
pub const SOON: usize = 6;

/// What a line's last move brings about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upshot {
    /// `player` picks up the weapon that they will fight with, and leaves `left`.
    Takes {
        player: Player,
        weapon: Weapon,
        left: Weapon,
    },
    /// The water takes a weapon that would have been fought with after the other move.
    Sinks {
        weapon: Weapon,
        at: Cell,
    },
    /// The fight begins, and `player` acts first.
    Strikes {
        player: Player,
        engagement: Engagement,
    },
    Stranded {
        player: Player,
    },
    /// After `player`'s reply, nobody can force a win.
    Holds {
        player: Player,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Why {
    /// It stops at the upshot.
    pub line: Line,
    pub upshot: Upshot,
    /// Who is better off in this line than in the other.
    pub favours: Player,
}

impl Why {
    /// What makes `line` better or worse than `other`, which starts from the same position.
    ///
    /// A line is worth what its end is worth. An end that comes soon is its own reason. A later one
    /// is put down to an early change of weapons, if that is how the two ends differ.
    pub fn of(line: &Line, other: &Line) -> Self {
        let chooser = line.start.turn();
        let is_worse = line.prospect.merit() < other.prospect.merit();
        let favours = if is_worse { chooser.other() } else { chooser };
        let (moves, upshot) = match ending(line) {
            Some(ending) if line.walks.len() <= SOON => (line.walks.len(), ending),
            ending => change_of_weapons(line, other, favours).unwrap_or(match ending {
                Some(ending) => (line.walks.len(), ending),
                None => (2, Upshot::Holds { player: chooser.other() }),
            }),
        };
        Self { line: Line { walks: line.walks[..moves].to_vec(), ..*line }, upshot, favours }
    }

    /// Otherwise the upshot only says where the line ends.
    pub fn is_event(&self) -> bool {
        self.line.walks.len() <= SOON && !matches!(self.upshot, Upshot::Holds { .. })
    }
}

impl Advisor {
    /// Compares two moves of the position that `advice` is for. `None` for any other actions.
    pub async fn why(
        &self,
        position: &Position,
        advice: &Advice,
        [played, other]: [Action; 2],
    ) -> Option<Why> {
        let line = self.line(position, advice, played).await?;
        Some(Why::of(&line, &self.line(position, advice, other).await?))
    }

    /// The events that speak for the best move and against each costly one.
    pub async fn explain_standouts(
        &self,
        position: &Position,
        advice: &Advice,
    ) -> Vec<(Action, Why)> {
        let (mut whys, standouts) = (Vec::new(), advice.standouts());
        let merits = advice.options.iter().map(|&(action, prospect)| (action, prospect.merit()));
        let worst = merits.min_by(|one, other| one.1.total_cmp(&other.1));
        let (Some((best, _)), Some((worst, _))) = (advice.best(), worst) else { return whys };
        if standouts == Standouts::default() {
            return whys;
        }
        let Some(best_line) = self.line(position, advice, best).await else { return whys };
        for action in standouts.costly {
            let line = self.line(position, advice, action).await;
            whys.extend(line.map(|line| (action, Why::of(&line, &best_line))));
        }
        if let Some(worst_line) = self.line(position, advice, worst).await {
            whys.push((best, Why::of(&best_line, &worst_line)));
        }
        whys.retain(|(_, why)| why.is_event());
        whys
    }
}

fn ending(line: &Line) -> Option<Upshot> {
    let end = line.end();
    let by_contact = line.walks.last().is_some_and(Walk::makes_contact);
    let engagement = if by_contact { Engagement::Contact } else { Engagement::Bell };
    match end.fight() {
        Some(_) => Some(Upshot::Strikes { player: end.turn(), engagement }),
        None => end.stranded().map(|player| Upshot::Stranded { player }),
    }
}

/// The first one that lasts and accounts for the difference, with the number of moves up to it.
fn change_of_weapons(line: &Line, other: &Line, favoured: Player) -> Option<(usize, Upshot)> {
    let (end, other_end) = (line.end(), other.end());
    // Weapons are nothing to someone who is stranded.
    if end.stranded().is_some() || edge(&end, favoured) <= edge(&other_end, favoured) {
        return None;
    }
    let held = |position: &Position, player| position.board().weapon_of(player);
    let positions: Vec<Position> = [line.start].into_iter().chain(line.positions()).collect();
    (1..positions.len()).take(SOON).find_map(|moves| {
        let (before, after) = (&positions[moves - 1], &positions[moves]);
        let player = before.turn();
        let (left, weapon) = (held(before, player), held(after, player));
        let lasts = positions[moves..].iter().all(|later| held(later, player) == weapon);
        let suits_favoured = edge(after, favoured) > edge(before, favoured);
        if lasts && suits_favoured && weapon != held(&other_end, player) {
            return Some((moves, Upshot::Takes { player, weapon, left }));
        }
        let weapon = held(&other_end, favoured.other());
        let walked = before.along(&line.walks[moves - 1]).pop()?;
        let sinks =
            |&at: &Cell| walked.board().weapon_on(at) == Some(weapon) && after.board().is_water(at);
        let at = Cell::all().find(sinks).filter(|_| held(&end, favoured.other()) != weapon)?;
        Some((moves, Upshot::Sinks { weapon, at }))
    })
}
