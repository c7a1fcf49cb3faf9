//! What moves above the floor. The cells' names say all of it, so screen readers skip it.

use face_a_face::arena::{Cell, Engagement, Force, Walk};
use face_a_face::{Event, Player};
use leptos::prelude::*;

use super::die::Die;
use super::weapon_tile::weapon_art;
use super::{Aim, portrait};
use crate::text::Phrase;
use crate::ui::live::{Live, Text, mark, memo, nothing, redrawn, tag, text, when};
use crate::ui::store::{Scene, Store, Table, use_store};
use crate::ui::widgets::{Art, Icon, Span};

#[component]
pub fn Pieces(table: &'static Table, aim: RwSignal<Aim>) -> AnyView {
    let store = use_store();
    let walk = memo(move || aim.get().walk(&table.scene()));
    let preview = redrawn(move || walk.get().map_or_else(nothing, |walk| preview(table, walk)));
    let has_die = move || table.scene().is_duel() && table.scene().fight().is_some();
    let die = move || {
        view! {
            <div class="throw" style:translate=place(move || clear_spot(&table.scene()))>
                <Die table=table />
            </div>
        }
        .into_any()
    };
    view! {
        <div class="pieces" aria-hidden="true">
            {preview}
            {fighter(table, Player::One)}
            {fighter(table, Player::Two)}
            {flash(store, table)}
        </div>
        {when(has_die, die)}
    }
    .into_any()
}

/// A CSS translation that takes a cell-sized element to `cell`.
fn place(cell: impl Live<Cell>) -> Text {
    text(move || format!("{}00% {}00%", cell().column(), cell().row()))
}

fn cell_of(scene: &Scene, player: Player) -> Cell {
    scene.board().map(|board| board.cell_of(player)).unwrap_or_default()
}

/// Where the die can land without hiding a fighter.
fn clear_spot(scene: &Scene) -> Cell {
    let room = |spot: &Cell| {
        Player::BOTH.map(|player| cell_of(scene, player).distance(*spot)).into_iter().min()
    };
    let spots = [(2, 2), (7, 2), (2, 7), (7, 7)]
        .into_iter()
        .filter_map(|(column, row)| Cell::new(column, row));
    spots.max_by_key(room).unwrap_or_default()
}

fn fighter(table: &'static Table, player: Player) -> AnyView {
    // −1, 0 or 1: the way to the opponent along one axis.
    let toward = move |axis: fn(Cell) -> u8| {
        text(move || {
            let scene = table.scene();
            (axis(cell_of(&scene, player.other())).cmp(&axis(cell_of(&scene, player))) as i32)
                .to_string()
        })
    };
    view! {
        <div
            class="piece fighter"
            data-side=player.code()
            data-pose=tag(move || pose(&table.scene(), player))
            data-guard=mark(move || table.scene().fight().is_some_and(|fight| fight.has_guard(player)))
            data-riposte=mark(move || table.scene().fight().is_some_and(|fight| fight.has_riposte(player)))
            style:translate=place(move || cell_of(&table.scene(), player))
            style:--dx=toward(Cell::column)
            style:--dy=toward(Cell::row)
        >
            <div class="figure">
                <Icon class="body" name=portrait(player) />
                <Art class="held" name=text(move || weapon_art(table.scene().weapon_of(player)).to_owned()) />
                <Icon class="guard" name="shield" />
            </div>
        </div>
    }
    .into_any()
}

fn pose(scene: &Scene, player: Player) -> Option<&'static str> {
    let is_mover = scene.turn() == player && scene.position.outcome().is_none();
    Some(match scene.moment() {
        Some((actor, Event::Struck(_))) if actor == player => "strike",
        Some((_, Event::Struck(blow))) if blow.force == Force::Miss => "dodge",
        Some((_, Event::Struck(_))) => "hurt",
        _ if scene.arena()?.health(player) == 0 => "fallen",
        _ if is_mover && scene.midway.is_some() => "walk",
        _ if is_mover => "ready",
        _ => return None,
    })
}

/// Footprints, then the fighter's ghost with the weapon that they would hold.
fn preview(table: &'static Table, walk: Walk) -> AnyView {
    let marks = walk.strides().iter().map(|stride| {
        let cell = stride.cell;
        let (class, symbols) = if cell == walk.destination() {
            let ghost = text(move || portrait(table.scene().turn()).to_owned());
            let clash = if walk.makes_contact() {
                view! { <Icon class="clash" name="clash" /> }.into_any()
            } else {
                nothing()
            };
            let symbols = view! {
                <Art class="body" name=ghost />
                <Icon class="held" name=weapon_art(walk.weapon()) />
                {clash}
            };
            ("piece ghost", symbols.into_any())
        } else {
            ("piece footprint", nothing())
        };
        view! { <div class=class style:translate=place(move || cell)>{symbols}</div> }.into_any()
    });
    marks.collect::<Vec<_>>().into_any()
}

/// The word and the number that rise from a blow or from the start of the fight.
fn flash(store: Store, table: &'static Table) -> AnyView {
    let last = move || -> Option<(&'static str, Option<Phrase>, u8, Player)> {
        let (actor, event) = table.scene().last?;
        let (kind, word, damage) = match event {
            Event::Moved { engagement: Some(Engagement::Contact), .. } => {
                ("fight", Some(Phrase::FightFlash), 0)
            }
            Event::Moved { engagement: Some(Engagement::Bell), .. } => {
                ("bell", Some(Phrase::BellFlash), 0)
            }
            Event::Struck(blow) if blow.riposte => {
                ("riposte", Some(Phrase::RiposteFlash), blow.damage)
            }
            Event::Struck(blow) => match blow.force {
                Force::Miss => ("miss", Some(Phrase::MissFlash), 0),
                Force::Hit => ("hit", None, blow.damage),
                Force::Double => ("double", Some(Phrase::DoubleFlash), blow.damage),
            },
            _ => return None,
        };
        Some((kind, word, damage, actor.other()))
    };
    let label = text(move || {
        let Some((_, word, damage, _)) = last() else { return String::new() };
        let word = word.map(|word| store.words().say(word)).unwrap_or_default();
        if damage == 0 { word } else { format!("{word} −{damage}") }
    });
    // By the target, clear of the attacker and of the edges, where the word would be cut off.
    let anchor = move || {
        let target = last().map(|(.., target)| target).unwrap_or_default();
        let [at, from] = [target, target.other()].map(|player| cell_of(&table.scene(), player));
        let row = match at.row() {
            0 => 2,
            9 if from.row() == 8 => 7,
            row if from.row() + 1 == row => row + 1,
            row => row - 1,
        };
        Cell::new(at.column().clamp(2, 7), row).unwrap_or_default()
    };
    view! {
        <div
            class="piece flash"
            data-flash=tag(move || Some(last()?.0))
            data-acting=mark(move || table.scene().is_acting)
            style:translate=place(anchor)
        >
            <Span text=label />
        </div>
    }
    .into_any()
}
