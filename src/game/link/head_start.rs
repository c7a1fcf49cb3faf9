//! A head start in a link: `start=0-30` in Pig, `health=100-140` in the arena.

use super::{LinkError, Query, quote};
use crate::arena::Fight;
use crate::{ByPlayer, GameKind, Mode, Options};

const fn parameter(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Dice => "start",
        GameKind::Arena => "health",
    }
}

/// What a player has with no head start.
const fn usual(kind: GameKind) -> u8 {
    match kind {
        GameKind::Dice => 0,
        GameKind::Arena => Fight::FULL_HEALTH,
    }
}

pub(super) fn read(mode: Mode, query: &Query) -> Result<Option<ByPlayer<u8>>, LinkError> {
    let (parameter, usual) = (parameter(mode.kind()), usual(mode.kind()));
    let Some(value) = query.get(parameter)? else { return Ok(None) };
    let longest = mode.longest_head_start();
    if longest == 0 {
        return Err(LinkError::NoHeadStart);
    }
    let lead =
        |text: &str| text.parse::<u8>().ok()?.checked_sub(usual).filter(|&lead| lead <= longest);
    let leads =
        value.split_once('-').and_then(|(one, two)| Some(ByPlayer([lead(one)?, lead(two)?])));
    let range = usual.into()..=(usual + longest).into();
    leads.map(Some).ok_or_else(|| LinkError::HeadStart { parameter, value: quote(value), range })
}

pub(super) fn write(options: Options, query: &mut String) {
    let kind = options.mode.kind();
    if options.head_start != ByPlayer::default() {
        let [one, two] = options.head_start.0.map(|lead| usual(kind) + lead);
        query.push_str(&format!("&{}={one}-{two}", parameter(kind)));
    }
}
