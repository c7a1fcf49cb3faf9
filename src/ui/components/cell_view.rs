//! One cell of the map: what it shows, and what it is called.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{Cell, Weapon};
use face_a_face::{Action, Player, Prospect};
use leptos::prelude::*;

use super::{Aim, WeaponTile};
use crate::text::{Phrase, Words};
use crate::ui::live::{attr, mark, memo, nothing, redrawn, tag, text};
use crate::ui::store::{Activity, Store, Table, use_store};
use crate::ui::widgets::{Icon, Span};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellView {
    is_rock: bool,
    weapon: Option<Weapon>,
    occupant: Option<(Player, Weapon)>,
    is_reachable: bool,
    starts_fight: bool,
    is_threatened: bool,
    is_tab_stop: bool,
    is_refused: bool,
    /// What the coach or the review says of moving here.
    prospect: Option<Prospect>,
}

/// Every cell, in reading order.
pub fn cell_views(store: Store, table: &Table, aim: Aim) -> Vec<CellView> {
    let scene = table.scene();
    let mut views = vec![CellView::default(); Cell::all().count()];
    let (Some(position), Some(board)) = (scene.arena(), scene.board()) else { return views };
    let tab_stop = aim.tab_stop(&scene);
    for cell in Cell::all() {
        views[cell.index()] = CellView {
            is_rock: board.is_rock(cell),
            weapon: board.weapon_on(cell),
            occupant: board.occupant(cell).map(|player| (player, board.weapon_of(player))),
            is_tab_stop: cell == tab_stop,
            is_refused: aim.refused == Some(cell),
            ..CellView::default()
        };
    }
    if scene.activity == Activity::Waiting {
        let insight = store.insight(table);
        for walk in position.walks() {
            let view = &mut views[walk.destination().index()];
            (view.is_reachable, view.starts_fight) = (true, walk.makes_contact());
            view.prospect = insight
                .as_ref()
                .and_then(|insight| insight.advice.prospect_of(Action::Move(walk.destination())));
        }
        if store.settings().threats {
            for cell in position.threatened() {
                views[cell.index()].is_threatened = true;
            }
        }
    }
    let review = table.review().filter(|_| scene.activity == Activity::Reviewing);
    if let Some(mistake) = review.and_then(|review| {
        review.mistakes.iter().find(|mistake| mistake.index == scene.steps).copied()
    }) {
        for (action, verdict) in
            [(mistake.played, Verdict::Loss(0)), (mistake.better, Verdict::Win(0))]
        {
            if let Action::Move(cell) = action {
                views[cell.index()].prospect = Some(Prospect::Forced(verdict));
            }
        }
    }
    views
}

#[component]
pub fn MapCell(cell: Cell, view: RwSignal<CellView>) -> AnyView {
    let store = use_store();
    let contents = memo(move || {
        let CellView { is_rock, weapon, prospect, .. } = view.get();
        CellView { is_rock, weapon, prospect, ..CellView::default() }
    });
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            data-label=attr(move || edge_label(cell))
            tabindex=tag(move || Some(if view.get().is_tab_stop { "0" } else { "-1" }))
            aria-label=attr(move || Some(view.get().name(cell, &store.words())))
            data-rock=mark(move || view.get().is_rock)
            data-weapon=attr(move || view.get().weapon.map(|weapon| weapon.damage().to_string()))
            data-occupant=tag(move || view.get().occupant.map(|(player, _)| player.code()))
            data-reachable=mark(move || view.get().is_reachable)
            data-cues=attr(move || view.get().cues())
        >
            {redrawn(move || contents.get().draw(cell))}
        </div>
    }
    .into_any()
}

/// Coordinates along two edges, since the log and the coach name cells.
fn edge_label(cell: Cell) -> Option<String> {
    let mut name = cell.to_string();
    match (cell.column(), cell.row()) {
        (0, 0) => Some(name),
        (0, _) => Some(name.split_off(1)),
        (_, 0) => Some(name.remove(0).into()),
        _ => None,
    }
}

impl CellView {
    fn cues(self) -> Option<String> {
        let cues = [
            (self.starts_fight, "fight"),
            (self.is_threatened, "threat"),
            (self.is_refused, "refused"),
            (matches!(self.prospect, Some(Prospect::Chance(_))), "odds"),
        ];
        let cues: Vec<_> =
            cues.into_iter().filter_map(|(applies, cue)| applies.then_some(cue)).collect();
        (!cues.is_empty()).then(|| cues.join(" "))
    }

    fn draw(self, cell: Cell) -> AnyView {
        if self.is_rock {
            let shape =
                ["rock-1", "rock-2", "rock-3"][usize::from(cell.column() + 2 * cell.row()) % 3];
            return view! { <Icon class="rock" name=shape /> }.into_any();
        }
        let weapon = self.weapon.map(|weapon| view! { <WeaponTile weapon=weapon /> }.into_any());
        let verdict = self.prospect.map(|prospect| match prospect {
            Prospect::Forced(Verdict::Win(_)) => {
                view! { <Icon class="verdict" name="wins" /> }.into_any()
            }
            Prospect::Forced(Verdict::Loss(_)) => {
                view! { <Icon class="verdict" name="loses" /> }.into_any()
            }
            Prospect::Forced(Verdict::Open) => nothing(),
            Prospect::Chance(chance) => {
                let whole_percent = text(move || ((chance * 100.0 + 0.5) as u32).to_string());
                view! { <Span class="odds" text=whole_percent /> }.into_any()
            }
        });
        [weapon, verdict].into_iter().flatten().collect::<Vec<_>>().into_any()
    }

    fn name(self, cell: Cell, words: &Words) -> String {
        let phrase = |applies: bool, phrase| applies.then(|| words.say(phrase));
        let parts = [
            Some(cell.to_string()),
            phrase(self.is_rock, Phrase::Rock),
            self.occupant.map(|(player, weapon)| {
                words.fill(
                    Phrase::Holding,
                    &[words.name(player), &words.say(Phrase::of_the_weapon(weapon))],
                )
            }),
            self.weapon.map(|weapon| {
                words.fill(
                    Phrase::WeaponLying,
                    &[&words.say(Phrase::of_weapon(weapon)), &weapon.damage()],
                )
            }),
            phrase(self.is_reachable, Phrase::Reachable),
            phrase(self.starts_fight, Phrase::StartsFight),
            phrase(self.is_threatened, Phrase::Threatened),
            self.prospect.filter(|_| self.is_reachable).map(|prospect| words.prospect(prospect)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
