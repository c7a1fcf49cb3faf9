//! What each cell of the map holds, what it offers, and what it is called.

use face_a_face::arena::{self, Board, Cell, Variant, Weapon};
use face_a_face::{Action, Player, Prospect};

use super::{is_staged, weapon_art};
use crate::controller::{Activity, Table};
use crate::scorebook::Tip;
use crate::text::{Phrase, Words, joined};
use crate::view::Screen;

#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    /// In reading order.
    pub cells: Vec<CellView>,
    /// Where the player to move stands, unless the map has made way for the fight.
    pub mover: Option<Cell>,
    /// How many steps are shown as played.
    pub steps: usize,
    /// The cell aimed at would be a legal move.
    pub has_preview: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellView {
    pub is_rock: bool,
    pub is_water: bool,
    pub floods_soon: bool,
    pub weapon: Option<WeaponView>,
    /// The weapon that the water is taking.
    pub sinking: Option<&'static str>,
    pub occupant: Option<Player>,
    /// The player who may move here.
    pub open_to: Option<Player>,
    pub starts_fight: bool,
    pub risks_stranding: bool,
    pub is_threatened: bool,
    pub is_previewed: bool,
    pub is_refused: bool,
    /// A first game points it out.
    pub is_pointed_out: bool,
    /// All of that in words, to follow its coordinates. Most cells have none.
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeaponView {
    pub art: &'static str,
    pub damage: u8,
    pub upset: Option<Upset>,
}

/// The weapon that this one upsets, or is upset by, and the damage then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Upset {
    pub art: &'static str,
    pub damage: u8,
    pub is_suffered: bool,
}

impl WeaponView {
    fn new(weapon: Weapon, variant: Variant) -> Self {
        let pair = variant.upset().filter(|&(winner, loser)| weapon == winner || weapon == loser);
        let upset = pair.map(|(winner, loser)| Upset {
            art: weapon_art(if weapon == winner { loser } else { winner }),
            damage: variant.damage(winner, loser),
            is_suffered: weapon == loser,
        });
        Self { art: weapon_art(weapon), damage: weapon.damage(), upset }
    }
}

impl MapView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let table = screen.app.table.as_ref()?;
        let (arena, board) = (table.arena()?, table.board()?);
        let tip = screen.app.tip();
        let previewed = table.aimed_walk().map(|walk| walk.destination());
        let sunk = weapons_before_flood(table);
        let plain = |cell| {
            let (weapon, occupant) = (board.weapon_on(cell), board.occupant(cell));
            let sinking = sunk.filter(|_| board.is_water(cell)).and_then(|it| it.weapon_on(cell));
            CellView {
                is_rock: board.is_rock(cell),
                is_water: board.is_water(cell),
                floods_soon: arena.floods_soon(cell),
                weapon: weapon.map(|weapon| WeaponView::new(weapon, arena.variant())),
                sinking: sinking.map(weapon_art),
                occupant,
                is_previewed: previewed == Some(cell),
                is_refused: table.aim.refused == Some(cell),
                is_pointed_out: tip == Some(Tip::Weapon) && weapon.is_some() && occupant.is_none(),
                ..CellView::default()
            }
        };
        let mut cells: Vec<CellView> = Cell::all().map(plain).collect();
        if table.takes_steps() {
            for walk in arena.walks() {
                let view = &mut cells[walk.destination().index()];
                view.open_to = Some(arena.turn());
                view.starts_fight = arena.after(&walk).fight().is_some();
                view.risks_stranding = arena.risks_stranding(&walk);
                view.is_pointed_out |= tip == Some(Tip::Cells);
            }
            if screen.app.shelf.settings.threats {
                for cell in arena.threatened() {
                    cells[cell.index()].is_threatened = true;
                }
            }
        }
        let insight = table.insight().filter(|_| table.is_coached);
        for (cell, view) in Cell::all().zip(&mut cells) {
            let advice = insight.filter(|_| view.open_to.is_some()).map(|it| &it.advice);
            let prospect = advice.and_then(|advice| advice.prospect_of(Action::Move(cell)));
            view.description = view.describe(screen.words, arena, &board, cell, prospect);
        }
        Some(Self {
            cells,
            mover: (!is_staged(table)).then(|| arena.board().cell_of(arena.turn())),
            steps: table.shown,
            has_preview: previewed.is_some(),
        })
    }
}

/// The board before the step being acted out, if the water rose with it.
fn weapons_before_flood(table: &Table) -> Option<&Board> {
    let is_flooding = table.activity == Activity::Acting && table.floods_at(table.shown);
    let before = table.game.position_after(table.shown.checked_sub(1)?).arena()?;
    is_flooding.then(|| before.board())
}

impl CellView {
    /// For the style sheet.
    pub fn cues(&self) -> Option<String> {
        let cues = [
            (self.starts_fight, "fight"),
            (self.is_previewed, "previewed"),
            (self.is_threatened, "threat"),
            (self.floods_soon, "doomed"),
            (self.is_refused, "refused"),
            (self.is_pointed_out, "pointed-out"),
        ];
        let cues: Vec<_> = cues.into_iter().filter(|cue| cue.0).map(|cue| cue.1).collect();
        (!cues.is_empty()).then(|| cues.join(" "))
    }

    fn describe(
        &self,
        words: &Words,
        arena: &arena::Position,
        board: &Board,
        cell: Cell,
        prospect: Option<Prospect>,
    ) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let phrase = |applies: bool, phrase| applies.then(|| words.say(phrase));
        let holding = |player| {
            let held = words.say(Phrase::of_the_weapon(board.weapon_of(player)));
            words.fill(Phrase::Holding, &[words.name(player), &held])
        };
        let lying = |weapon: Weapon| {
            let name = words.say(Phrase::of_weapon(weapon));
            words.fill(Phrase::WeaponLying, &[&name, &weapon.damage()])
        };
        let parts = [
            phrase(self.is_rock, Phrase::Rock),
            phrase(self.is_water, Phrase::Water),
            phrase(self.floods_soon, Phrase::FloodsSoon),
            self.occupant.map(holding),
            board.weapon_on(cell).map(lying),
            self.weapon.and_then(|it| it.upset).and_then(|_| words.upset(arena.variant())),
            phrase(self.open_to.is_some(), Phrase::Reachable),
            phrase(self.starts_fight, Phrase::StartsFight),
            phrase(self.risks_stranding, Phrase::RisksStranding),
            phrase(self.is_threatened, Phrase::Threatened),
            prospect.map(|prospect| words.prospect(prospect)),
        ];
        joined(&parts, ", ")
    }

    /// What a screen reader calls it.
    pub fn name(&self, cell: Cell) -> String {
        match self.description.as_str() {
            "" => cell.to_string(),
            description => format!("{cell}, {description}"),
        }
    }
}
