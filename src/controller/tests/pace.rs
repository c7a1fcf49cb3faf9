//! How long people wait, and where Back and a retry lead.

use std::time::Duration;

use face_a_face::Player::{One, Two};
use face_a_face::{Action, Event};

use super::{CONFIRM, Device, HOLD, NEW_GAME, RESIGN, ROLL, Tab, far, map, near};
use crate::controller::{
    Activity, Dialog, DialogInput, GuardInput, Hint, Input, Press, Spot, Surface, TableInput,
};

const HALF_A_SECOND: Duration = Duration::from_millis(500);

fn animated(seed: u64, address: &str) -> Tab {
    let device = Device::new(seed);
    device.state().reduced_motion = false;
    device.open(address)
}

/// Lets the table play on its own. Returns each step that it began, with how long that took from
/// the pause before it to the end of its animation, or to its face showing for a roll.
fn time_steps(tab: &mut Tab) -> Vec<(usize, Duration)> {
    let (mut steps, mut current) = (Vec::new(), None);
    loop {
        let table = tab.table();
        if let Some((index, began)) = current.filter(|&(index, _)| table.shown > index) {
            let is_bust = matches!(table.game.entries()[index].event, Event::Busted { .. });
            // The rising water and the loser's fall are sights of their own.
            let has_sequel = table.floods_at(index + 1) || table.position().outcome().is_some();
            if table.moment().is_none() || is_bust || has_sequel {
                steps.push((index, tab.clock - began));
                current = None;
            }
        }
        if table.is_thinking() {
            current = current.or(Some((table.shown, tab.clock)));
        } else if !table.is_busy() {
            return steps;
        }
        tab.wait(10);
    }
}

#[test]
fn each_of_the_computers_steps_takes_half_a_second_at_most_and_can_be_followed() {
    let games = ["dice?vs=normal".to_owned(), near("vs=easy"), far("rules=tide&vs=normal")];
    for (seed, address) in (0..9).zip(games.iter().cycle()) {
        let (mut tab, mut timed) = (animated(seed, address), 0);
        while tab.table().outcome().is_none() && timed < 40 {
            let actions = tab.table().position().actions();
            tab.click(TableInput::Play(actions[timed % actions.len()]));
            for (index, time) in time_steps(&mut tab) {
                let table = tab.table();
                let ends_game = table.outcome().is_some() && index + 1 == table.shown;
                let can_be_followed =
                    time >= Duration::from_millis(200) || ends_game || table.floods_at(index + 1);
                assert!(
                    time <= HALF_A_SECOND && can_be_followed,
                    "{time:?}, step {index} of {}",
                    tab.moves()
                );
                timed += 1;
            }
        }
        assert!(timed > 0, "{address}");
    }
}

#[test]
fn fighting_it_out_takes_half_a_second_a_blow_under_any_rules() {
    for rest in ["", "&rules=duel", "&rules=tide", "&rules=tide&vs=perfect"] {
        let mut tab = animated(0, &format!("arena?map={}&moves=c1{rest}", map(&["1oo2"])));
        tab.click(TableInput::FightItOut);
        let (blows, table) = (time_steps(&mut tab), tab.table());
        assert!(table.outcome().is_some() && blows.len() + 2 == table.shown, "{rest}");
        assert!(blows.iter().all(|&(_, time)| time <= HALF_A_SECOND), "{rest}: {blows:?}");
        let mut own = table.game.entries()[1..].iter().filter(|entry| entry.player == One);
        assert!(own.all(|entry| entry.step.action == Action::Attack));
    }
}

#[test]
fn a_tap_or_space_finishes_the_computers_turn_at_once_and_plays_nothing() {
    for spot in [Spot::Point(500, 0), Spot::Focus] {
        for after in (340..1500).step_by(70) {
            let mut tab = animated(0, "dice?vs=perfect&moves=2");
            tab.device.state().dice.extend([5; 9]);
            tab.click(HOLD);
            tab.wait(after);
            tab.send(GuardInput::Began(Press { spot, target: Surface::Elsewhere, by_touch: true }));
            tab.wait(0);
            assert_eq!((tab.table().turn(), tab.table().coming()), (One, None), "{after}");
            // However long the finger stays down on Roll.
            tab.rest();
            for input in inputs![GuardInput::Clicked, ROLL, GuardInput::Ended] {
                tab.send(input);
            }
            tab.rest();
            assert_eq!(tab.table().game.entries().last().unwrap().player, Two);

            tab.click(ROLL);
            assert_eq!(tab.table().activity, Activity::Throwing, "the hurry is over");
        }
    }
}

#[test]
fn a_tap_on_the_map_finishes_the_computers_move_and_is_no_move_itself() {
    let mut tab = animated(0, &far("vs=easy"));
    tab.click(TableInput::Tap(face_a_face::arena::Cell::parse("a2").unwrap()));
    tab.wait(500);
    tab.click(TableInput::Tap(face_a_face::arena::Cell::parse("a3").unwrap()));
    tab.wait(0);
    assert_eq!(tab.table().shown, 2);
    tab.rest();
    assert_eq!(tab.table().shown, 2);
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_whatever_has_come_under_it() {
    let mut tab = Tab::open(&near("moves=d1"));
    tab.press([NEW_GAME]);
    for (first, second) in [
        (DialogInput::Close.into(), DialogInput::Open(Dialog::Settings).into()),
        (TableInput::FightItOut.into(), TableInput::FightItOut.into()),
    ] as [(Input, Input); 2]
    {
        tab.click(first);
        tab.wait(150);
        tab.click_same_spot(second);
        tab.rest();
        assert_eq!(tab.dialog(), None);
    }
    assert!(tab.table().outcome().is_some());

    let mut puzzle = Tab::open("puzzles?n=1");
    puzzle.click(TableInput::Hint);
    puzzle.click_same_spot(TableInput::Hint);
    assert_eq!(puzzle.table().hint, Hint::Idea);
}

#[test]
fn a_press_elsewhere_counts_at_once_and_one_on_the_same_spot_as_soon_as_the_guard_is_down() {
    let mut tab = Tab::open("dice");
    tab.device.state().dice.extend([2, 3]);
    tab.click(ROLL);
    while tab.app.guard.is_up() {
        tab.wait(1);
    }
    tab.click_same_spot(ROLL);
    tab.click(HOLD);
    assert!(tab.moves() == "23h" && tab.clock < Duration::from_secs(1000) + HALF_A_SECOND);
}

#[test]
fn every_retry_keeps_its_player_and_returns_to_the_same_step_from_history_too() {
    for (link, last, index) in
        [("dice?target=50&moves=6666666666".to_owned(), HOLD, 9), (near("moves=a2"), RESIGN, 0)]
    {
        for from_history in [false, true] {
            let mut tab = Tab::open("");
            tab.name_people(&["Ann", "Bob", "Cy"]);
            tab.visit(&format!("{link}&player1=Cy&player2=Bob"));
            tab.press(inputs![last.clone(), CONFIRM]);
            if from_history {
                tab.visit(&format!("history?game={}", tab.device.history()[0].played.id.0));
            }
            tab.press([TableInput::Study(index)]);
            let review = (tab.app.route, tab.moves(), tab.table().shown, tab.table().activity);
            for way_back in inputs![TableInput::Leave, Input::Back] {
                tab.press([TableInput::RetryFrom(index)]);
                assert!(tab.table().takes_steps() && tab.names() == ["Cy", "The Oracle"]);
                tab.press([way_back]);
                assert_eq!(
                    (tab.app.route, tab.moves(), tab.table().shown, tab.table().activity),
                    review
                );
            }
        }
    }
}

#[test]
fn back_closes_one_layer_at_a_time() {
    let mut tab = Tab::open("dice?target=50&moves=6666666666h");
    let openers = inputs![
        TableInput::ShowStep(usize::MAX),
        TableInput::RetryFrom(9),
        DialogInput::Open(Dialog::Settings),
        DialogInput::Open(Dialog::People),
    ];
    let mut layers_after = |input| {
        tab.press([input]);
        tab.app.layers()
    };
    assert_eq!(openers.map(&mut layers_after), [1, 2, 3, 4]);
    assert_eq!([(); 4].map(|()| layers_after(Input::Back)), [3, 2, 1, 0]);
    assert!(tab.table().leads_to_another() && !tab.table().is_reviewing());
}

#[test]
fn a_replay_opens_at_its_start_plays_itself_and_pauses() {
    let mut tab = Tab::open("");
    tab.win(One, "");
    tab.visit(&format!("history?game={}", tab.device.history()[0].played.id.0));
    assert_eq!((tab.table().shown, tab.table().plays_itself), (0, false));
    tab.click(TableInput::PlayItself);
    tab.wait(2000);
    let reached = tab.table().shown;
    tab.press([TableInput::PlayItself]);
    assert!((2..10).contains(&reached) && tab.table().shown == reached);
    tab.press([TableInput::PlayItself]);
    assert_eq!((tab.table().shown, tab.table().plays_itself), (10, false));
    tab.click(TableInput::PlayItself);
    tab.press([TableInput::ShowStep(4)]);
    assert_eq!(tab.table().shown, 4);
}
