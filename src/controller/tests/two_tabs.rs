//! Random inputs from two tabs over one storage, with reloads, failed writes and late timers.

use face_a_face::{Game, GameKind, Step};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{Device, REMATCH, Tab, near};
use crate::controller::{Dialog, DialogInput, Input, Notice, TableInput, World};
use crate::scorebook::{Id, Record, SavedGame, SavedGames};

fn stored(device: &Device, kind: GameKind) -> Option<SavedGame> {
    SavedGames::read(kind.code(), &device.read(kind.code())?).unwrap().all().first().cloned()
}

fn steps(game: &Game) -> Vec<Step> {
    game.entries().iter().map(|entry| entry.step).collect()
}

fn random_input(tab: &Tab, rng: &mut SmallRng) -> Input {
    let actions = tab.table().position().actions();
    match rng.random_range(0..40) {
        0 => TableInput::Undo.into(),
        1 => DialogInput::Open(Dialog::Settings).into(),
        2..=4 => DialogInput::Close.into(),
        5 => Input::Refresh,
        _ if actions.is_empty() => REMATCH.into(),
        _ => TableInput::Play(actions[rng.random_range(0..actions.len())]).into(),
    }
}

/// Returns how many games were finished.
fn play_at_random(seed: u64) -> usize {
    let (device, mut rng) = (Device::new(seed), SmallRng::seed_from_u64(seed));
    device.state().reduced_motion = rng.random();
    let opponent = ["", "&vs=easy"][rng.random_range(0..2)];
    let (kind, link) = match seed % 2 {
        0 => (GameKind::Dice, format!("dice?target=50&start=40-40{opponent}")),
        _ => (GameKind::Arena, near(&format!("rules=tide{opponent}"))),
    };
    let mut tabs = [device.open(&link), device.open(kind.code())];
    // The ids of the games that some tab has played to their end.
    let (mut finished, has_failures): (Vec<Id>, bool) = (Vec::new(), seed % 4 >= 2);

    for _ in 0..1500 {
        let (before, tab) = (stored(&device, kind).unwrap(), &mut tabs[rng.random_range(0..2)]);
        let (own_before, mut is_undo) = (tab.app.shelf.last_played(kind).unwrap().clone(), false);
        let was_unsaved = tab.app.notices.shown.contains(&Notice::NotSaving);
        match rng.random_range(0..100) {
            0 => {
                *tab = Tab::new(&device, kind.code());
                assert_eq!(tab.table().game, before.game, "a reload shows the saved game");
                continue;
            }
            1 if has_failures => {
                device.state().failing = [None, None, Some(""), Some("outbox"), Some(kind.code())]
                    [rng.random_range(0..5)]
            }
            ..55 if !tab.pending.is_empty() => tab.answer(rng.random_range(0..tab.pending.len())),
            _ => {
                let input = random_input(tab, &mut rng);
                is_undo = matches!(input, Input::Table(TableInput::Undo));
                tab.click(input);
            }
        }
        let (after, own) =
            (stored(&device, kind).unwrap(), tab.app.shelf.last_played(kind).unwrap());
        assert_eq!(own.game, tab.table().game);
        if own.game.ending().is_some() && !finished.contains(&own.id) {
            finished.push(own.id);
        }
        // An accepted step is saved at once, or the page says that it isn't.
        let has_played = own != &own_before && own != &before;
        assert!(!has_played || own == &after || tab.app.notices.shown.contains(&Notice::NotSaving));
        // What is saved only ever grows, by one step, unless it is undone or over.
        // An ending that the history took while saving failed prevails over play since.
        let has_ended_before = has_failures
            && after.game.ending().is_some()
            && device.history().iter().any(|past| past.played.id == after.id);
        if after.id == before.id && !is_undo && !was_unsaved && !has_ended_before {
            assert!(steps(&after.game).starts_with(&steps(&before.game)), "a step was lost");
            assert!(
                after.game.entries().len() <= before.game.entries().len() + 1,
                "a step was played twice"
            );
        }
        assert!(
            after.id == before.id || before.game.ending().is_some() || was_unsaved,
            "a game was lost"
        );
    }

    device.state().failing = None;
    tabs.iter_mut()
        .for_each(|tab| tab.press(inputs![DialogInput::Open(Dialog::Settings), Input::Refresh]));
    let last = device.open("history");
    let sides = last.app.shelf.last_played(kind).unwrap().sides.clone();
    let (wins, kept) = (
        last.app.history.records.series(kind, &sides, &last.app.shelf.series).0.iter().sum::<u32>()
            as usize,
        device.history().len(),
    );
    assert!(wins <= finished.len() && kept <= finished.len(), "a win counted twice");
    assert!(has_failures || (wins, kept) == (finished.len(), finished.len()), "a win was lost");
    finished.len()
}

#[test]
fn no_step_is_lost_or_played_twice_and_no_win_counts_twice() {
    assert!((0..200).map(play_at_random).sum::<usize>() > 500);
}

#[test]
fn a_game_finished_again_after_its_save_failed_counts_once() {
    let device = Device::new(0);
    let mut tab = device.open(super::ABOUT_TO_WIN);
    device.state().failing = Some("dice");
    tab.play(face_a_face::Action::Hold);
    device.state().failing = None;
    let mut reloaded = device.open("dice");
    reloaded.play(face_a_face::Action::Hold);
    assert_eq!((reloaded.series(), device.history().len()), ([1, 0], 1));
}
