//! The fight, on a stage of its own.

mod duellist;
#[cfg(test)]
mod tests;

pub use duellist::{DuellistView, Pose};
use face_a_face::arena::{Engagement, Floor, Force};
use face_a_face::{Action, ByPlayer, Entry, Event, Face, Player};

use super::Screen;
use super::table::is_staged;
use crate::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct StageView {
    pub floor: Floor,
    pub shot: Shot,
    /// The last step is shown at the computer's tempo.
    pub is_brisk: bool,
    pub duellists: ByPlayer<DuellistView>,
    pub banner: Option<Banner>,
    pub has_die: bool,
    /// Whose attack the `damages` are for: the one being struck, or else the next.
    pub striker: Player,
    /// Empty with no die, and once the fight is over.
    pub damages: Vec<FaceDamage>,
}

/// What the fighters leave room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Close,
    Dice,
    /// The winner's card.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banner {
    /// Its shape and colour.
    pub kind: &'static str,
    pub text: String,
    /// Which step it is about, so that two alike in a row are each seen to arrive.
    pub step: usize,
}

/// What one face of the die would deal, in an attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaceDamage {
    pub face: Face,
    pub figure: String,
    pub label: String,
}

impl StageView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| is_staged(table))?;
        let (arena, words) = (table.arena()?, screen.words);
        let shot = match table.outcome() {
            Some(_) => Shot::Over,
            None if table.has_luck() => Shot::Dice,
            None => Shot::Close,
        };
        let banner = table.shown_entries().last().filter(|_| shot != Shot::Over).and_then(banner);
        // The die that has just landed is read against the figures that it was rolled for.
        let is_striking = table.moment().is_some_and(|it| matches!(it.event, Event::Struck(_)));
        let before = table.game.position_after(table.shown - usize::from(is_striking));
        let before = before.arena()?;
        let damage = |face: Face| {
            let damage = before.blow(Some(face)).damage;
            let label = words.fill(Phrase::FaceDeals, &[&face.pips(), &damage]);
            FaceDamage { face, figure: loss(damage).unwrap_or_else(|| "0".into()), label }
        };
        let rolls_next = table.has_luck() && table.position().check(Action::Attack).is_ok();
        Some(Self {
            floor: Floor::of(&table.game.map()?),
            shot,
            is_brisk: table.is_brisk(),
            duellists: ByPlayer::from_fn(|player| DuellistView::of(screen, table, arena, player)),
            banner: banner.map(|(kind, phrase)| Banner {
                kind,
                text: words.say(phrase),
                step: table.shown_entries().len(),
            }),
            has_die: table.has_luck(),
            striker: before.turn(),
            damages: if rolls_next { Face::ALL.map(damage).into() } else { Vec::new() },
        })
    }
}

fn loss(damage: u8) -> Option<String> {
    (damage > 0).then(|| format!("−{damage}"))
}

/// A plain hit has none: its figure says it all.
const fn banner(entry: &Entry) -> Option<(&'static str, Phrase)> {
    Some(match entry.event {
        Event::Moved { engagement: Some(Engagement::Contact), .. } => ("fight", Phrase::FightFlash),
        Event::Moved { engagement: Some(Engagement::Bell), .. } => ("bell", Phrase::BellFlash),
        Event::Guarded { .. } => ("guard", Phrase::GuardFlash),
        Event::Struck(blow) => match blow.force {
            _ if blow.health == 0 => ("knockout", Phrase::KnockoutFlash),
            _ if blow.riposte => ("riposte", Phrase::RiposteFlash),
            Force::Miss => ("miss", Phrase::MissFlash),
            Force::Double => ("double", Phrase::DoubleFlash),
            Force::Hit if blow.halved => ("block", Phrase::BlockFlash),
            Force::Hit => return None,
        },
        _ => return None,
    })
}
