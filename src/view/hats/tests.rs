use face_a_face::{Action, GameKind, Level, Outcome, Player};

use super::{HatsView, PrizeView};
use crate::controller::tests::{Tab, near};
use crate::controller::{HouseholdInput, TableInput};
use crate::scorebook::{Hat, Who};
use crate::view::FaceView;

const RAMS: Hat = Hat(Level::Ram);

fn household() -> Tab {
    let mut tab = Tab::open("");
    tab.name_people(&["Ann", "Bob"]);
    tab
}

/// Ann takes the hammer and strikes first, after whatever `rest` has played.
fn beat(tab: &mut Tab, level: Level, rest: &str, before: Option<TableInput>) {
    tab.visit(&near(&format!("vs={}&player1=Ann&{rest}", level.code())));
    tab.press(before);
    if tab.table().fight().is_none() {
        tab.walk("d1");
    }
    while tab.table().outcome().is_none() {
        tab.play(Action::Attack);
    }
    assert_eq!(tab.table().outcome(), Some(Outcome::Won(Player::One)));
}

fn hats_of(tab: &Tab, name: &str) -> Vec<Hat> {
    let choices = tab.view(|screen| HatsView::of(screen, tab.id_of(name))).unwrap().choices;
    choices.into_iter().filter(|it| it.is_theirs).filter_map(|it| it.hat).collect()
}

fn worn(tab: &Tab, name: &str) -> Option<Hat> {
    tab.view(|screen| FaceView::of(screen, &Who::Person(tab.id_of(name)), Player::One)).hat
}

fn wear(tab: &mut Tab, name: &str, hat: Option<Hat>) {
    tab.press([HouseholdInput::Wear(tab.id_of(name), hat)]);
}

#[test]
fn beating_a_rival_wins_its_hat_once() {
    let mut tab = household();
    beat(&mut tab, Level::Ram, "", None);
    assert_eq!(tab.view(PrizeView::of).map(|it| (it.hat, it.is_worn)), Some((RAMS, false)));
    beat(&mut tab, Level::Ram, "", None);
    assert_eq!(tab.view(PrizeView::of), None);
    tab.reload();
    assert_eq!((hats_of(&tab, "Ann"), hats_of(&tab, "Bob")), (vec![RAMS], vec![]));
}

#[test]
fn a_robot_beaten_in_one_game_is_still_to_beat_in_the_other() {
    let mut tab = household();
    beat(&mut tab, Level::Easy, "", None);
    let has_beaten = |kind| tab.app.history.records.has_beaten(tab.id_of("Ann"), kind, Level::Easy);
    assert_eq!(GameKind::BOTH.map(has_beaten), [false, true]);
}

#[test]
fn a_links_steps_or_the_coach_win_no_hat() {
    for (rest, before) in [("moves=d1", None), ("", Some(TableInput::ToggleCoach))] {
        let mut tab = household();
        beat(&mut tab, Level::Ram, rest, before);
        assert_eq!((tab.view(PrizeView::of), hats_of(&tab, "Ann")), (None, vec![]));
    }
}

#[test]
fn only_a_hat_that_was_won_can_be_worn() {
    let mut tab = household();
    beat(&mut tab, Level::Ram, "", None);
    for (name, hat) in [("Ann", RAMS), ("Ann", Hat(Level::Shark)), ("Bob", RAMS)] {
        wear(&mut tab, name, Some(hat));
    }
    tab.reload();
    assert_eq!((worn(&tab, "Ann"), worn(&tab, "Bob")), (Some(RAMS), None));
}

#[test]
fn hats_travel_with_a_backup_and_the_later_choice_is_worn() {
    let (mut here, mut there) = (household(), household());
    beat(&mut here, Level::Ram, "", None);
    wear(&mut here, "Ann", Some(RAMS));
    let older = here.export();
    there.import(&older);
    assert_eq!((hats_of(&there, "Ann"), worn(&there, "Ann")), (vec![RAMS], Some(RAMS)));
    wear(&mut there, "Ann", None);
    here.import(&there.export());
    assert_eq!((hats_of(&here, "Ann"), worn(&here, "Ann")), (vec![RAMS], None));
}

#[test]
fn every_rival_has_a_head_and_a_hat_in_the_art() {
    let (heads, hats) =
        (include_str!("../../../art/rivals.svg"), include_str!("../../../art/hats.svg"));
    for level in Level::CAST {
        assert!(heads.contains(&format!("id=\"{}\"", FaceView::of_rival(level).head)), "{level:?}");
        assert!(hats.contains(&format!("id=\"hat-{}\"", Hat(level).code())), "{level:?}");
    }
}
