//! The buttons under the thumb.

use face_a_face::{Action, GameKind};

use crate::controller::Table;
use crate::scorebook::{Language, Tip};
use crate::text::Phrase;
use crate::view::Screen;

/// Each action's initial in English, then in French. Both work in either language.
const KEYS: [(Action, &str, &str); 4] = [
    (Action::Roll, "R", "L"),
    (Action::Hold, "H", "G"),
    (Action::Attack, "A", "A"),
    (Action::Defend, "D", "P"),
];

pub fn action_of_key(key: &str) -> Option<Action> {
    let is_it = |(_, english, french): &&(Action, &str, &str)| {
        key.eq_ignore_ascii_case(english) || key.eq_ignore_ascii_case(french)
    };
    KEYS.iter().find(is_it).map(|&(action, ..)| action)
}

/// A puzzle has buttons of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionsView {
    pub kind: GameKind,
    pub can_undo: bool,
    pub can_resign: bool,
    /// The bold step, then the careful one. The arena has none before the fight.
    pub steps: Option<[StepView; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepView {
    pub label: String,
    /// The key that plays it, or nothing.
    pub shortcut: String,
    pub is_enabled: bool,
    /// A first game points it out, unless the coach is there to advise otherwise.
    pub is_pointed_out: bool,
}

impl ActionsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref().filter(|table| table.attempt().is_none())?;
        let steps = match (table.game.kind(), table.fight()) {
            (GameKind::Dice, _) => {
                Some([(Action::Roll, Phrase::Roll), (Action::Hold, Phrase::Hold)])
            }
            (GameKind::Arena, Some(fight)) => {
                let is_riposte = fight.has_riposte(table.turn());
                let attack = if is_riposte { Phrase::Riposte } else { Phrase::Attack };
                Some([(Action::Attack, attack), (Action::Defend, Phrase::Defend)])
            }
            (GameKind::Arena, None) => None,
        };
        let step = |(action, label)| StepView::of(screen, table, action, label);
        Some(Self {
            kind: table.game.kind(),
            can_undo: table.can_undo(),
            can_resign: table.allows(Action::Resign),
            steps: steps.map(|steps| steps.map(step)),
        })
    }
}

impl StepView {
    fn of(screen: &Screen, table: &Table, action: Action, label: Phrase) -> Self {
        let keys = KEYS.iter().find(|keys| keys.0 == action && screen.app.shelf.settings.shortcuts);
        let key = keys.map(|&(_, english, french)| match screen.words.language {
            Language::English => english,
            Language::French => french,
        });
        Self {
            label: screen.words.say(label),
            shortcut: key.unwrap_or_default().to_owned(),
            is_enabled: table.allows(action),
            is_pointed_out: !table.is_coached
                && matches!(
                    (screen.app.tip(), action),
                    (Some(Tip::Stake), Action::Hold) | (Some(Tip::Attack), Action::Attack)
                ),
        }
    }
}
