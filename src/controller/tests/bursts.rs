//! A burst of taps is one intent.

use face_a_face::Action;
use face_a_face::arena::Cell;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{ABOUT_TO_WIN, ATTACK, Device, HOLD, REMATCH, ROLL, Tab, far, map, near};
use crate::controller::{Dialog, DialogInput, GuardInput, Input, Press, Spot, Surface, TableInput};

fn cell(name: &str) -> TableInput {
    TableInput::Tap(Cell::parse(name).unwrap())
}

/// A link, the dice to come and the step that keeps the table busy: every kind of turn and of ending.
fn turns() -> Vec<(String, Vec<u8>, TableInput)> {
    let blows = |count| "-x".repeat(count);
    let corners = map(&["1", "", "", "", "", "ooooo2"]);
    let stranding = format!("arena?rules=tide&first=2&map={corners}&moves=f5-b1-f6-a1-f5-b1-f6");
    vec![
        ("dice?moves=4".into(), vec![], HOLD),
        ("dice?moves=4".into(), vec![1], ROLL),
        ("dice?vs=perfect&moves=4".into(), vec![6, 6, 6, 6], HOLD),
        ("dice?vs=easy&moves=4".into(), vec![1, 2, 1], ROLL),
        ("dice?vs=perfect&start=0-97&moves=66".into(), vec![6], HOLD),
        (ABOUT_TO_WIN.into(), vec![], HOLD),
        (far(""), vec![], cell("a4")),
        (far("vs=easy"), vec![], cell("a4")),
        (near("vs=normal"), vec![], cell("d1")),
        (near("moves=d1"), vec![], ATTACK),
        (near("vs=perfect&moves=d1"), vec![], ATTACK),
        (near("vs=perfect&moves=d1"), vec![], TableInput::Play(Action::Defend)),
        (near("rules=duel&vs=easy&moves=d1"), vec![3, 3], ATTACK),
        (near(&format!("moves=d1{}", blows(6))), vec![], ATTACK),
        (near(&format!("vs=easy&moves=a2-e2-d2{}", blows(18))), vec![], ATTACK),
        (stranding, vec![], cell("a1")),
    ]
}

/// Whatever has come to be under the finger, and would do something.
fn under_the_finger(tab: &Tab, rng: &mut SmallRng) -> Input {
    let table = tab.table();
    let steps = table.game.position().actions().into_iter().map(|action| match action {
        Action::Move(cell) => TableInput::Tap(cell).into(),
        action => TableInput::Play(action).into(),
    });
    let mut controls: Vec<Input> = steps.collect();
    controls.extend(inputs![REMATCH]);
    controls.extend(table.plays_on_its_own().then_some(TableInput::Undo.into()));
    controls.swap_remove(rng.random_range(0..controls.len()))
}

fn steps_by_people(tab: &Tab) -> usize {
    let table = tab.table();
    table.game.entries().iter().filter(|entry| table.sides[entry.player].level().is_none()).count()
}

#[test]
fn a_burst_begun_while_the_table_is_busy_plays_nothing_until_it_pauses() {
    for (seed, (address, dice, step)) in
        (0..20).flat_map(|seed| turns().into_iter().map(move |it| (seed, it)))
    {
        let (mut rng, mut tab) = (SmallRng::seed_from_u64(seed), Device::new(seed).open(&address));
        tab.device.state().reduced_motion = rng.random();
        tab.device.state().dice.extend(dice);
        let (game, before) = (tab.table().game_id(), steps_by_people(&tab));
        tab.click(step);
        tab.wait(rng.random_range(0..300));
        assert!(tab.table().is_busy(), "{address}");
        if rng.random() {
            tab.move_finger();
        }
        for _ in 0..rng.random_range(2..=8) {
            let input = under_the_finger(&tab, &mut rng);
            tab.click_same_spot(input);
            assert!(tab.app.guard.is_up(), "the page must say that it drops presses");
            tab.wait(rng.random_range(60..600));
        }
        tab.rest();
        let after = (tab.table().game_id(), steps_by_people(&tab), tab.dialog());
        assert_eq!(after, (game, before + 1, None), "{address}, seed {seed}");

        let ticket = tab.table().ticket();
        let input = match tab.table().game.position().actions().first() {
            Some(&Action::Move(cell)) => TableInput::Tap(cell).into(),
            Some(&action) => TableInput::Play(action).into(),
            None => Input::from(REMATCH),
        };
        tab.click_same_spot(input);
        assert_ne!(tab.table().ticket(), ticket, "{address}: after a pause, the spot plays");
    }
}

#[test]
fn someone_who_rolls_quickly_is_never_slowed() {
    let mut tab = Tab::open("dice");
    tab.device.state().reduced_motion = false;
    tab.device.state().dice.extend([2, 3, 4, 5]);
    // Every second tap finds the die still in the air.
    for _ in 0..8 {
        tab.click_same_spot(ROLL);
        tab.wait(350);
    }
    assert_eq!(tab.moves(), "2345");
}

#[test]
fn a_press_elsewhere_is_meant_even_during_a_burst() {
    let mut tab = Tab::open(&near("moves=d1"));
    tab.click(ATTACK);
    for _ in 0..3 {
        tab.wait(200);
        tab.click_same_spot(ATTACK);
    }
    tab.click(TableInput::Play(Action::Defend));
    assert_eq!(tab.moves(), "d1-x-p");
}

#[test]
fn a_key_that_hurries_the_computer_presses_nothing_but_a_click_on_a_tool_does() {
    for (spot, input) in [(Spot::Focus, TableInput::ToggleCoach), (Spot::Letter('r'), ROLL)] {
        let mut tab = Tab::open("dice?vs=perfect&moves=4");
        tab.device.state().dice.extend([6, 1]);
        tab.click(HOLD);
        for _ in 0..7 {
            tab.wait(250);
            tab.send(GuardInput::Began(Press { spot, target: Surface::Tool, by_touch: false }));
            tab.send(input.clone());
            tab.send(GuardInput::Ended);
        }
        assert_eq!((tab.table().is_coached, tab.moves().as_str()), (false, "4h61"));
    }
    let mut tab = Tab::open("dice?vs=perfect&moves=4");
    tab.click(HOLD);
    tab.click(DialogInput::Open(Dialog::Settings));
    assert_eq!(tab.dialog(), Some(&Dialog::Settings));
}
