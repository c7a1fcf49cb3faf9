//! What each cell of the map shows, and what it is called.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{Cell, Variant, Weapon};
use face_a_face::{Action, Player, Prospect, Settings};

use crate::controller::{Activity, Table};
use crate::text::{Phrase, Words, joined};

/// What is drawn inside a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Contents {
    pub is_rock: bool,
    pub weapon: Option<Weapon>,
    /// The weapon that the water is taking.
    pub sinking: Option<Weapon>,
    pub variant: Variant,
    /// What the coach or the review says of moving here.
    pub prospect: Option<Prospect>,
    pub risks_stranding: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellView {
    pub contents: Contents,
    pub occupant: Option<(Player, Weapon)>,
    pub is_water: bool,
    /// The player who may move here.
    pub open_to: Option<Player>,
    pub is_tab_stop: bool,
    is_previewed: bool,
    is_flooding: bool,
    floods_soon: bool,
    starts_fight: bool,
    is_threatened: bool,
    is_refused: bool,
}

/// Whether a fight is staged in front of the map. A puzzle ends at contact, and its last position
/// is the lesson.
pub fn is_behind_fight(table: &Table) -> bool {
    table.fight().is_some() && table.attempt().is_none()
}

/// Every cell, in reading order.
pub fn cell_views(table: &Table, settings: &Settings, tab_stop: Cell) -> Vec<CellView> {
    let (Some(position), Some(board)) = (table.arena(), table.board()) else { return Vec::new() };
    let is_flooding = table.activity == Activity::Acting && table.floods_at(table.shown);
    let before =
        table.game.position_after(table.shown.saturating_sub(1)).arena().filter(|_| is_flooding);
    let tab_stop = (!is_behind_fight(table)).then_some(tab_stop);
    let previewed = table.aimed_walk().map(|walk| walk.destination());
    let view = |cell| {
        let taken = before
            .map(|before| before.board())
            .filter(|before| board.is_water(cell) && !before.is_water(cell));
        let weapon = board.weapon_on(cell);
        let sinking = taken.and_then(|before| before.weapon_on(cell));
        let variant = weapon.or(sinking).map(|_| position.variant()).unwrap_or_default();
        CellView {
            contents: Contents {
                is_rock: board.is_rock(cell),
                weapon,
                sinking,
                variant,
                ..Contents::default()
            },
            occupant: board.occupant(cell).map(|player| (player, board.weapon_of(player))),
            is_water: board.is_water(cell),
            is_tab_stop: tab_stop == Some(cell),
            is_previewed: previewed == Some(cell),
            is_flooding: taken.is_some(),
            floods_soon: position.floods_soon(cell),
            is_refused: table.aim.refused == Some(cell),
            ..CellView::default()
        }
    };
    let mut views: Vec<CellView> = Cell::all().map(view).collect();
    if table.takes_steps() {
        let insight = table.insight().filter(|_| table.is_coached);
        for walk in position.walks() {
            let view = &mut views[walk.destination().index()];
            view.open_to = Some(position.turn());
            view.starts_fight = position.after(&walk).fight().is_some();
            view.contents.risks_stranding = position.risks_stranding(&walk);
            view.contents.prospect = insight
                .and_then(|insight| insight.advice.prospect_of(Action::Move(walk.destination())));
        }
        for cell in position.threatened().into_iter().filter(|_| settings.threats) {
            views[cell.index()].is_threatened = true;
        }
    }
    if let Some(mistake) = table.studied() {
        for (action, chance) in
            [(mistake.played, mistake.chance - mistake.cost), (mistake.better, mistake.chance)]
        {
            if let Action::Move(cell) = action {
                views[cell.index()].contents.prospect = Some(match chance {
                    _ if table.has_luck() => Prospect::Chance(chance),
                    1.0 => Prospect::Forced(Verdict::Win(0)),
                    0.0 => Prospect::Forced(Verdict::Loss(0)),
                    _ => Prospect::Forced(Verdict::Open),
                });
            }
        }
    }
    views
}

impl CellView {
    /// For the style sheet.
    pub fn cues(self) -> Option<String> {
        let cues = [
            (self.starts_fight, "fight"),
            (self.is_previewed, "previewed"),
            (self.contents.prospect.is_some() || self.contents.risks_stranding, "advised"),
            (self.is_threatened, "threat"),
            (self.is_refused, "refused"),
            (self.floods_soon, "doomed"),
            (self.is_flooding, "flooding"),
            (matches!(self.contents.prospect, Some(Prospect::Chance(_))), "odds"),
        ];
        let cues = joined(&cues.map(|(applies, cue)| applies.then(|| cue.to_owned())), " ");
        (!cues.is_empty()).then_some(cues)
    }

    pub fn name(self, cell: Cell, words: &Words) -> String {
        let Contents { is_rock, weapon, variant, prospect, risks_stranding, .. } = self.contents;
        let phrase = |applies: bool, phrase| applies.then(|| words.say(phrase));
        let is_upset =
            variant.upset().is_some_and(|pair| [Some(pair.0), Some(pair.1)].contains(&weapon));
        let parts = [
            Some(cell.to_string()),
            phrase(is_rock, Phrase::Rock),
            phrase(self.is_water, Phrase::Water),
            phrase(self.floods_soon, Phrase::FloodsSoon),
            self.occupant.map(|(player, held)| {
                words.fill(
                    Phrase::Holding,
                    &[words.name(player), &words.say(Phrase::of_the_weapon(held))],
                )
            }),
            weapon.map(|weapon| {
                words.fill(
                    Phrase::WeaponLying,
                    &[&words.say(Phrase::of_weapon(weapon)), &weapon.damage()],
                )
            }),
            words.upset(variant).filter(|_| is_upset),
            phrase(self.open_to.is_some(), Phrase::Reachable),
            phrase(self.starts_fight, Phrase::StartsFight),
            phrase(risks_stranding, Phrase::RisksStranding),
            phrase(self.is_threatened, Phrase::Threatened),
            prospect.map(|prospect| words.prospect(prospect)),
        ];
        joined(&parts, ", ")
    }
}
