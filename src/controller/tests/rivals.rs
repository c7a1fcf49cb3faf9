//! A rival's game is an ordinary one, on its own ground.

use face_a_face::arena::Variant;
use face_a_face::{ByPlayer, GameKind, Level, Mode, Player};

use super::{CONFIRM, NEW_GAME, REMATCH, RESIGN, Tab, near};
use crate::controller::{Choice, DialogInput, LobbyInput, TableInput};
use crate::scorebook::Who;

fn is_in_lair(tab: &Tab, level: Level) -> bool {
    let (game, lair) = (&tab.table().game, level.lair().unwrap());
    (game.options().mode, game.map(), tab.table().sides[Player::Two].level())
        == (Mode::Arena(lair.variant), Some(lair.map.opened_by(game.seating().first)), Some(level))
}

#[test]
fn each_stop_of_the_arenas_trail_opens_in_its_lair_and_survives_a_reload() {
    for &level in Level::trail(GameKind::Arena) {
        let mut tab = Tab::open(&format!("arena?{}", level.challenge(GameKind::Arena)));
        assert!(is_in_lair(&tab, level), "{level:?}");
        tab.reload();
        assert!(is_in_lair(&tab, level), "{level:?}");
    }
}

#[test]
fn a_robot_goes_anywhere_and_so_does_an_animal_under_other_rules() {
    for (link, level) in [("vs=easy", Level::Easy), ("vs=crab&rules=classic", Level::Crab)] {
        let game = Tab::open(&format!("arena?{link}")).table().game.clone();
        assert_eq!(game.options().mode, Mode::Arena(Variant::Classic));
        assert_ne!(game.map(), level.lair().map(|lair| lair.map));
    }
}

#[test]
fn a_rival_picked_on_the_sheet_or_at_the_table_brings_its_ground() {
    let mut tab = Tab::open("arena?vs=easy");
    tab.press(inputs![NEW_GAME, DialogInput::Choose(Choice::Level(Level::Crab)), CONFIRM]);
    assert!(is_in_lair(&tab, Level::Crab));
    for level in [Level::Shark, Level::Ram] {
        tab.press([LobbyInput::Seat(Player::Two, Who::Computer(level))]);
        assert!(is_in_lair(&tab, level), "{level:?}");
    }
    tab.press([LobbyInput::Seat(Player::Two, Who::Computer(Level::Hare))]);
    assert!(is_in_lair(&tab, Level::Ram));
}

#[test]
fn two_losses_bring_the_offer_of_a_head_start_on_the_same_ground() {
    let mut tab = Tab::open("arena?vs=crab");
    tab.press(inputs![RESIGN, CONFIRM, REMATCH]);
    tab.rest();
    tab.press(inputs![RESIGN, CONFIRM]);
    tab.press([LobbyInput::Rematch(tab.app.offer())]);
    assert_eq!(tab.table().game.options().head_start, ByPlayer([20, 0]));
    assert!(is_in_lair(&tab, Level::Crab));
}

#[test]
fn a_rival_in_the_other_games_link_is_refused() {
    assert!(Tab::open("dice?vs=crab").notices().contains(": the Crab plays only in the arena"));
    assert!(Tab::open("arena?vs=hare").notices().contains(": the Hare plays only Pig"));
}

#[test]
fn two_wins_bring_the_offer_of_the_next_rival_on_its_own_ground() {
    let mut tab = Tab::open("");
    for _ in 0..2 {
        tab.visit(&near("vs=magpie"));
        tab.walk("d1");
        tab.press([TableInput::FightItOut]);
    }
    tab.press([LobbyInput::Rematch(tab.app.offer())]);
    assert!(is_in_lair(&tab, Level::Crab));
}

#[test]
fn a_rival_is_introduced_until_the_first_step_against_it() {
    let mut tab = super::Tab::open("dice?vs=hare");
    let style = tab.words().rival_style(face_a_face::Level::Hare, face_a_face::GameKind::Dice);
    assert_eq!(tab.words().detail(tab.table()), style);
    tab.device.state().dice.push_back(4);
    tab.press([super::ROLL]);
    assert_ne!(tab.words().detail(tab.table()), style);
}
