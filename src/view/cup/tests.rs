use face_a_face::arena::Variant;
use face_a_face::{Mode, Player};

use super::*;
use crate::controller::tests::cup::{FAMILY, SHORT_PIG, cup_of};
use crate::controller::tests::{Device, Tab};
use crate::controller::{CupInput, Dialog, DialogInput, HistoryInput, HouseholdInput};
use crate::scorebook::{Language, MAX_PEOPLE};

/// The panels of the cup's page that are on show.
fn panels(tab: &Tab) -> Vec<&'static str> {
    let shown = [
        ("set-up", tab.view(SetUpView::of).is_some()),
        ("podium", tab.view(PodiumView::of).is_some()),
        ("next", tab.view(NextView::of).is_some()),
        ("wait", tab.view(WaitView::of).is_some()),
        ("standings", tab.view(StandingsView::of).is_some()),
    ];
    shown.into_iter().filter_map(|(name, is_shown)| is_shown.then_some(name)).collect()
}

#[test]
fn the_set_up_offers_the_household_and_the_levels_that_play_both_games_with_nobody_picked() {
    let mut tab = Device::new(1).open("cup");
    tab.name_people(&FAMILY[..2]);
    let view = tab.view(SetUpView::of).unwrap();
    let names: Vec<_> = view.faces.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Bob", "Easy", "Normal", "Perfect"]);
    assert!(!view.can_begin && view.faces.iter().all(|it| !it.is_picked));
    assert_eq!((panels(&tab), view.status.as_str()), (vec!["set-up"], "Pick 3 to 8 faces."));
}

#[test]
fn after_a_cup_the_podium_has_the_page_until_another_is_asked_for() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    assert_eq!(panels(&tab), ["next", "standings"]);
    tab.play_cup_games(3);
    assert_eq!(tab.view(CupCardView::of).unwrap().label, "To the podium");
    tab.press([CupInput::Next]);
    assert_eq!(panels(&tab), ["podium", "standings"]);
    let podium = tab.view(PodiumView::of).unwrap();
    assert_eq!(podium.heading, "Ann wins the cup!");
    assert_eq!(
        podium.steps.iter().map(|it| it.face.is_crowned).collect::<Vec<_>>(),
        [true, false, false]
    );

    tab.press([CupInput::SetUp(true)]);
    assert_eq!(
        (panels(&tab), tab.view(CupView::of).champion),
        (vec!["set-up"], Some("Ann".into()))
    );
    tab.follow("");
    assert_eq!(tab.view(CupTileView::of).held, "Ann holds the cup.");
    assert_eq!(tab.view(PastCupsView::of).unwrap().titles[0].said, "Ann has won 1 cup");
    tab.follow("cup");
    assert_eq!(panels(&tab), ["podium", "standings"]);
}

#[test]
fn a_played_game_leads_to_its_replay_unless_it_was_conceded_or_deleted() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    tab.all_but_win();
    let game = tab.table().game_id().unwrap();
    tab.follow("");
    tab.press([DialogInput::Open(Dialog::CupGame(game))]);
    let question = tab.view(CupGameView::of).unwrap();
    assert_eq!(
        question.concessions.iter().map(|it| &it.2).collect::<Vec<_>>(),
        ["Bob concedes", "Cy concedes"]
    );
    tab.press([CupInput::Concede(game, Player::Two)]);
    assert_eq!(tab.dialog(), None);
    tab.play_cup_games(2);
    tab.press([CupInput::Next]);
    let [deleted, kept] = [0, 1].map(|place| tab.device.history()[place].played.id);
    tab.press([HistoryInput::Delete(deleted)]);
    let played = tab.view_in(Language::French, FixturesView::of).unwrap().played;
    assert_eq!(
        played.iter().map(|it| (it.pairing.said.as_str(), it.replay.clone())).collect::<Vec<_>>(),
        [
            ("Cy laisse la victoire à Bob", None),
            ("Ann gagne contre Cy", None),
            ("Ann gagne contre Bob", Some(format!("game={}&from=cup", kept.0))),
        ]
    );
}

#[test]
fn nobody_concedes_for_the_computer_and_the_safe_answer_puts_the_game_off() {
    let mut tab = cup_of(SHORT_PIG, &["Bob", "Ann", "Easy"]);
    tab.press([CupInput::Next]);
    let game = tab.table().game_id().unwrap();
    tab.follow("");
    tab.press([DialogInput::Open(Dialog::CupGame(game))]);
    assert_eq!(tab.view(CupGameView::of).unwrap().concessions.len(), 1);
    tab.press([DialogInput::Confirm]);
    assert_eq!(tab.view(CupTileView::of).next.unwrap().said, "Next: Easy against Bob");
    assert!(tab.app.shelf.game(game).is_some());
}

#[test]
fn a_cup_that_waits_for_someone_says_so_and_offers_them_back_while_there_is_room() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    let cy = tab.id_of("Cy");
    tab.press([HouseholdInput::Remove(cy)]);
    assert!(!tab.view(NextView::of).unwrap().can_put_off);
    tab.play_cup_games(1);
    tab.press([CupInput::Next]);
    assert_eq!(panels(&tab), ["wait", "standings"]);
    let rows = tab.view(StandingsView::of).unwrap().rows;
    assert_eq!(
        rows.iter().map(|it| it.absence.is_some()).collect::<Vec<_>>(),
        [false, false, true]
    );
    assert_eq!(tab.view(FixturesView::of).unwrap().to_come.len(), 2);
    assert_eq!(tab.view(WaitView::of).unwrap().recall, Some(cy));
    tab.press(std::iter::repeat_n(HouseholdInput::Add, MAX_PEOPLE));
    assert_eq!(tab.view(WaitView::of).unwrap().recall, None);
}

#[test]
fn a_head_start_that_can_no_longer_change_is_still_told() {
    let mut tab = cup_of(Mode::Arena(Variant::Tide), &FAMILY[..3]);
    assert!(tab.view(NextView::head_start).is_some());
    tab.press([CupInput::LeanToward(Player::One), CupInput::Next]);
    tab.follow("cup");
    let next = tab.view(NextView::of).unwrap();
    assert_eq!((tab.view(NextView::head_start), next.play.as_str()), (None, "Resume"));
    assert!(next.fixed_head_start.is_some_and(|it| it.contains("Bob") && it.contains("20")));
}

#[test]
fn a_withdrawal_is_foretold_for_the_face_that_is_picked() {
    let mut tab = cup_of(SHORT_PIG, &["Ann", "Easy", "Normal"]);
    tab.press([DialogInput::Open(Dialog::Withdraw { cup: tab.cup().cup.id, who: None })]);
    assert!(!tab.view(WithdrawView::of).unwrap().is_picked);
    let warnings = ["Easy", "Ann"].map(|name| {
        tab.press([DialogInput::Pick(tab.entrant(name))]);
        tab.view(WithdrawView::of).unwrap().warnings
    });
    assert_eq!(warnings[0].len(), 1);
    assert_eq!(warnings[1][1..], ["The cup will end with no champion."]);
    tab.press([DialogInput::Confirm]);
    assert_eq!(
        tab.view(SetUpView::of).unwrap().last_cup.unwrap(),
        "The last cup ended with no champion."
    );
}
