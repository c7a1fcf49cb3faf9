use super::*;
use crate::controller::tests::{ABOUT_TO_WIN, near};
use crate::controller::{Input, LobbyInput, Preference, Switch};
use crate::view::Mood;

#[test]
fn the_light_stays_on_a_player_until_their_step_has_been_seen() {
    let mut tab = open("dice?moves=46");
    let states = |tab: &Tab| panels(tab).map(|panel| panel.state);
    tab.click(TableInput::Play(Action::Hold));
    assert_eq!(states(&tab), [Some(PanelState::Active), None]);
    tab.rest();
    assert_eq!(states(&tab), [None, Some(PanelState::Active)]);
    let PromptView { side, prompt, .. } = shown(&tab, PromptView::of);
    assert_eq!((side, prompt.as_str()), (Player::Two, "Player 2, roll the die."));
}

#[test]
fn a_win_is_said_once_and_counted_once_with_no_zero() {
    let mut tab = open("");
    tab.win(Player::Two, "");
    tab.reload();
    let card = shown(&tab, WinnerView::of);
    assert_eq!((card.title.as_str(), card.next), ("Player 2 wins!", Next::Rematch));
    assert_eq!((card.series.unwrap().wins.0, card.face.unwrap().mood), ([0, 1], Mood::Winning));
    assert!(card.has_confetti && shown(&tab, PromptView::of).prompt.is_empty());
    assert_eq!(detail(&tab), "Player 2’s piggy bank filled up in 1 turn.");
    assert_eq!(panels(&tab).map(|panel| panel.wins), [None, Some((1, "1 win".into()))]);

    tab.press([LobbyInput::Rematch(None)]);
    let table = shown(&tab, TableView::of);
    assert_eq!((table.turn, table.winner, table.phase), (Player::One, None, Phase::Play));
    assert!(tab.view(WinnerView::of).is_none() && detail(&tab).contains("bank 50"));
}

#[test]
fn the_computers_win_gets_no_confetti() {
    let tab = open(&format!("{ABOUT_TO_WIN}&vs=perfect&seat=1#"));
    assert!(!shown(&tab, WinnerView::of).has_confetti);
    assert_eq!(panels(&tab).map(|panel| panel.tag), ["Perfect", "visitor"]);
}

#[test]
fn chances_come_with_the_coach_where_a_die_has_a_say() {
    let chances = |address: &str| {
        let mut tab = open(address);
        assert_eq!(panels(&tab).map(|panel| panel.chance), [None, None]);
        tab.press([TableInput::ToggleCoach]);
        panels(&tab).map(|panel| panel.chance)
    };
    assert_eq!(chances("dice"), [Some("53.1%".into()), Some("46.9%".into())]);
    assert_eq!(chances(&near("")), [None, None]);
}

#[test]
fn face_to_face_the_controls_turn_to_whoever_must_use_them() {
    let facing = |tab: &Tab| shown(tab, TableView::of).facing;
    let mut tab = open("dice?moves=46");
    assert_eq!(facing(&tab), None);
    tab.press([Input::Set(Preference::Toggle(Switch::FaceToFace))]);
    assert_eq!(facing(&tab), Some(Player::One));
    tab.play(Action::Hold);
    assert_eq!(facing(&tab), Some(Player::Two));
    tab.win(Player::Two, "");
    assert_eq!((facing(&tab), shown(&tab, PromptView::of).side), (Some(Player::One), Player::One));
    tab.press([TableInput::ShowStep(0)]);
    assert_eq!(facing(&tab), None);
    tab.visit("dice?vs=easy");
    assert_eq!(facing(&tab), None);
}

#[test]
fn a_sentence_shortens_a_very_wide_name_only_and_the_panel_keeps_it_whole() {
    let wide = "W".repeat(20);
    let mut tab = open(&format!("dice?moves=4&player1=Marie-Christine+Aude&player2={wide}"));
    assert_eq!(shown(&tab, PromptView::of).prompt, "Marie-Christine Aude, roll again or hold.");
    tab.play(Action::Hold);
    assert_eq!(shown(&tab, PromptView::of).prompt, "WWWW…, roll the die.");
    assert_eq!(panels(&tab)[1].name, wide);
}

#[test]
fn buttons_show_their_keys_until_those_are_switched_off() {
    let mut tab = open("dice");
    assert_eq!(steps(&tab).map(|step| step.shortcut), ["R", "H"]);
    assert_eq!(["g", "H", "x"].map(action_of_key), [Some(Action::Hold), Some(Action::Hold), None]);
    tab.press([Input::Set(Preference::Toggle(Switch::Shortcuts))]);
    assert_eq!(steps(&tab).map(|step| step.shortcut), ["", ""]);
}
