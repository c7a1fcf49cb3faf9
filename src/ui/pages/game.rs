use face_a_face::{GameKind, Outcome, Player};
use leptos::prelude::*;

use crate::text::Phrase;
use crate::ui::components::{
    ActionBar, Aim, CoachLine, CombatLog, DiceBoard, DuelGuide, MapGrid, PlayerPanel, ReviewPanel,
    StatusLine, WinnerCard,
};
use crate::ui::live::{mark, tag, when};
use crate::ui::store::{Activity, Scene, Table, use_store};
use crate::ui::widgets::Line;

/// Either game. Only what is on the stage differs.
#[component]
pub fn GamePage(table: &'static Table) -> AnyView {
    let store = use_store();
    let scene = move || Some(table.scene()).filter(|scene| scene.is_set);
    let is_facing = move || {
        let scene = table.scene();
        store.settings().face_to_face && scene.seating.computer.is_none() && !is_reviewing(table)
    };
    let waiting =
        move || view! { <Line class="waiting" text=store.say(Phrase::Dealing) /> }.into_any();
    view! {
        <main
            class=table.kind.code()
            data-phase=tag(move || scene().map(|scene| phase(&scene)))
            data-turn=tag(move || scene().map(|scene| scene.turn().code()))
            data-winner=tag(move || scene()?.outcome.and_then(Outcome::winner).map(Player::code))
            data-busy=mark(move || table.scene().is_busy())
            data-facing=mark(is_facing)
            data-reviewing=mark(move || is_reviewing(table))
        >
            <h1 class="unseen" tabindex="-1" prop:textContent=store.say(Phrase::of_game(table.kind))></h1>
            {when(move || scene().is_none(), waiting)}
            {when(move || scene().is_some(), move || view! { <Tabletop table=table /> }.into_any())}
        </main>
    }
    .into_any()
}

fn phase(scene: &Scene) -> &'static str {
    match scene {
        Scene { outcome: Some(_), .. } => "over",
        _ if scene.dice().is_some() => "play",
        _ if scene.fight().is_some() => "fight",
        _ => "move",
    }
}

fn is_reviewing(table: &Table) -> bool {
    table.scene().activity == Activity::Reviewing
}

#[component]
fn Tabletop(table: &'static Table) -> AnyView {
    let store = use_store();
    let aim = RwSignal::new(Aim::default());
    let controls = move || {
        view! {
            <div class="talk">
                <StatusLine table=table aim=aim />
                {when(move || table.scene().is_duel(), move || view! { <DuelGuide table=table /> }.into_any())}
                {when(move || store.settings().coach, move || view! { <CoachLine table=table /> }.into_any())}
            </div>
            <ActionBar table=table />
            <CombatLog table=table />
        }
        .into_any()
    };
    let has_result = move || table.scene().outcome.is_some() && !is_reviewing(table);
    view! {
        <PlayerPanel table=table player=Player::One />
        <PlayerPanel table=table player=Player::Two />
        <div class="stage">
            {match table.kind {
                GameKind::Dice => view! { <DiceBoard table=table /> }.into_any(),
                GameKind::Arena => view! { <MapGrid table=table aim=aim /> }.into_any(),
            }}
            {when(has_result, move || view! { <WinnerCard table=table /> }.into_any())}
        </div>
        {when(move || !is_reviewing(table), controls)}
        {when(move || is_reviewing(table), move || view! { <ReviewPanel table=table /> }.into_any())}
    }
    .into_any()
}
