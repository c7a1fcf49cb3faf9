//! What the arena's rules have in store, and the ways to cut a long game short. One shows at a time.

use face_a_face::Action;
use face_a_face::arena::Variant;

use super::sentence;
use crate::text::Phrase;
use crate::view::Screen;

/// How soon the water rises or the bell rings.
#[derive(Clone, Debug, PartialEq)]
pub struct CountdownView {
    pub omen: &'static str,
    pub text: String,
}

impl CountdownView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.attempt().is_none())?;
        let arena = table.arena()?;
        Some(Self {
            omen: if arena.plies_to_flood().is_some() { "wave" } else { "bell" },
            text: sentence(screen.words, screen.words.countdown(arena)?),
        })
    }
}

/// After many moves with no fight: a draw, or livelier rules.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawOfferView {
    pub can_draw: bool,
    pub try_rules: String,
    pub can_try_rules: bool,
}

impl DrawOfferView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.attempt().is_none())?;
        table.position().check(Action::CallDraw).ok()?;
        let rules = screen.words.say(Phrase::of_variant(Variant::LIVELIEST).0);
        Some(Self {
            can_draw: table.allows(Action::CallDraw),
            try_rules: screen.words.fill(Phrase::TryRules, &[&rules]),
            can_try_rules: table.is_in_play() && !table.is_busy(),
        })
    }
}

/// The button that plays a fight to its end, or stops doing so.
#[derive(Clone, Debug, PartialEq)]
pub struct FightItOutView {
    pub label: String,
    pub is_enabled: bool,
}

impl FightItOutView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.offers_to_fight_it_out())?;
        let label = if table.fights_it_out { Phrase::Stop } else { Phrase::FightItOut };
        Some(Self {
            label: screen.words.say(label),
            is_enabled: table.fights_it_out || table.takes_steps(),
        })
    }
}
