use leptos::prelude::*;

use super::fight_stage::FightStage;
use super::map_grid::MapGrid;
use super::pieces::Pieces;
use crate::ui::coach::Marks;
use crate::ui::store::{Panel, Parts};
use crate::ui::widgets::mark;
use crate::view::stage::StageView;
use crate::view::table::{BoardView, MapView, PiecesView, Sprite};

/// The arena, from the ground up. Each layer is painted by itself, so a move redraws no rock.
#[component]
pub fn ArenaBoard(view: ReadSignal<BoardView>) -> impl IntoView {
    let is_away = view.part(|it| it.is_away);
    view! {
        <div class="board" data-floor=view.part(|it| it.floor.code())>
            <div class="scene" data-away=move || mark(is_away.get()) data-close-up=view.part(|it| mark(it.is_close_up))>
                <Ground view />
                <Panel of=MapView::of let:view><MapGrid view /></Panel>
                <Panel of=PiecesView::of leads=true let:view><Pieces view /></Panel>
                <Marks />
            </div>
            <div class="fight-slot">
                <Panel of=StageView::of leads=true let:view><FightStage view /></Panel>
            </div>
        </div>
    }
}

#[component]
fn Ground(view: ReadSignal<BoardView>) -> impl IntoView {
    let rocks = view.part(|it| it.rocks.clone());
    let beds =
        rocks.part(|rocks| rocks.iter().map(|&it| Sprite { art: "rock-bed", ..it }).collect());
    view! {
        <div class="ground" aria-hidden="true" style:--rings=view.part(|it| it.rings_flooded.to_string())>
            <Sprites sprites=view.part(|it| it.decor.clone()) />
            <Sprites sprites=beds />
            <div class="seep" data-due=view.part(|it| mark(it.is_flood_due))></div>
            <div class="water"></div>
            <Sprites sprites=rocks />
        </div>
    }
}

#[component]
fn Sprites(sprites: Memo<Vec<Sprite>>) -> impl IntoView {
    let draw = |Sprite { cell, art }| {
        view! { <use href=format!("#{art}") x=cell.column() y=cell.row() width="1" height="1" /> }
    };
    view! { <svg viewBox="0 0 10 10">{move || sprites.get().into_iter().map(draw).collect_view()}</svg> }
}
