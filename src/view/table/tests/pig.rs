use std::collections::HashSet;

use super::*;
use crate::controller::{DialogInput, LobbyInput};
use crate::scorebook::Language::French;
use crate::view::Mood;

#[test]
fn each_point_at_stake_is_a_coin_in_a_place_of_its_own() {
    let tray = shown(&open("dice?moves=46h2345"), DiceView::of);
    assert_eq!((tray.owner, tray.fate, tray.change.as_str()), (Player::Two, Fate::AtStake, ""));
    assert_eq!(tray.banks[Player::One], BankView { banked: 0.1, with_stake: 0.1 });
    assert_eq!(tray.banks[Player::Two], BankView { banked: 0.0, with_stake: 0.14 });
    assert_eq!(tray.coins.iter().collect::<HashSet<_>>().len(), 14);

    let tray = shown(&open(&format!("dice?moves={}", "6".repeat(40))), DiceView::of);
    assert_eq!(tray.coins.iter().collect::<HashSet<_>>().len(), 70);
    assert!(tray.coins.iter().all(|coin| coin.stack.abs() <= 3 && coin.level < 10));
    assert_eq!(tray.banks[Player::One].with_stake, 1.0);
}

#[test]
fn the_same_coins_are_banked_on_hold_and_lost_on_a_one() {
    let staked = shown(&open("dice?moves=46"), DiceView::of).coins;
    for (moves, fate, change, banked) in
        [("46h", Fate::Banked, "+10", 0.1), ("461", Fate::Lost, "−10", 0.0)]
    {
        let tray = shown(&open(&format!("dice?moves={moves}")), DiceView::of);
        assert_eq!((tray.fate, tray.change.as_str(), &tray.coins), (fate, change, &staked));
        assert_eq!(tray.banks[Player::One], BankView { banked, with_stake: banked });
    }
    let tab = open("dice?moves=1");
    assert_eq!(shown(&tab, DiceView::of).change, "");
    assert_eq!(panels(&tab).map(|panel| panel.face.mood), [Mood::Hurt, Mood::Calm]);
}

#[test]
fn nothing_gives_a_roll_away_while_the_die_is_in_the_air() {
    let mut tab = open("dice?moves=46");
    let seen = |tab: &Tab| {
        let DiceView { die, banks, coins, fate, .. } = shown(tab, DiceView::of);
        (die.landed, banks, coins, fate, figures(tab, "round"), log(tab))
    };
    let before = seen(&tab);
    set_off(&mut tab, TableInput::Play(Action::Roll));
    assert_eq!(shown(&tab, DiceView::of).die.name, "The die is rolling");
    assert_eq!(seen(&tab), before);
    assert_eq!(steps(&tab).map(|step| step.is_enabled), [false, false]);
    tab.rest();
    assert_ne!(seen(&tab), before);
}

#[test]
fn a_new_game_leaves_no_trace_of_a_die_in_the_air() {
    let mut tab = open("dice?moves=46");
    set_off(&mut tab, TableInput::Play(Action::Roll));
    tab.click(LobbyInput::NewGame(None));
    // The sheet, then the question about the game under way.
    tab.click(DialogInput::Confirm);
    tab.click(DialogInput::Confirm);
    tab.rest();
    let tray = shown(&tab, DiceView::of);
    assert_eq!((tray.die.landed, tray.die.thrown, tray.coins.len()), (None, None, 0));
    assert!(log(&tab).is_empty());
}

#[test]
fn hold_is_unavailable_at_zero_and_nothing_is_played_after_the_win() {
    let mut tab = open("dice");
    assert_eq!(steps(&tab).map(|step| step.is_enabled), [true, false]);
    tab.play(Action::Hold);
    assert_eq!((shown(&tab, TableView::of).turn, tab.moves().as_str()), (Player::One, ""));

    let mut tab = open(&format!("dice?moves={}", "6".repeat(17)));
    for action in [Action::Hold, Action::Hold, Action::Roll] {
        tab.play(action);
    }
    assert_eq!(figures(&tab, "global"), [102, 0]);
    assert_eq!(steps(&tab).map(|step| step.is_enabled), [false, false]);
}

#[test]
fn the_log_has_one_line_for_each_turn() {
    let tab = open("dice?moves=46h51123456234562");
    assert_eq!(
        log(&tab),
        [
            "Player 1 banks 10 points: 10 in all.",
            "Player 2 rolls a 1 and loses 5 points.",
            "Player 1 rolls a 1 straight away.",
            "Player 2 rolls a 2: 42 this round.",
        ]
    );
    let lines = shown(&tab, |screen| LogView::of(screen, 1)).lines;
    let turns: Vec<_> = lines.into_iter().filter_map(|line| line.turn).collect();
    let drawn = turns.iter().map(|turn| (turn.dice.len(), turn.is_abridged, turn.change.as_str()));
    assert!(drawn.eq([(2, false, "+10"), (2, false, "−5"), (1, false, ""), (8, true, "")]));
    assert_eq!(turns[0].rolls, "Rolls: 4, 6");

    let french = tab.view_in(French, |screen| LogView::of(screen, 1)).unwrap();
    assert_eq!(french.lines[0].text, "Joueur 1 garde 10 points, ce qui lui en fait 10.");
}

#[test]
fn a_long_log_shows_its_end_until_more_is_asked_for() {
    let tab = open(&format!("dice?moves={}", "21".repeat(105)));
    let extent = |pages| {
        let LogView { lines, has_earlier } = shown(&tab, |screen| LogView::of(screen, pages));
        (lines[0].number, lines.len(), has_earlier)
    };
    assert_eq!([extent(1), extent(6)], [(80, 25, true), (0, 105, false)]);
}

#[test]
fn a_first_game_points_at_the_die_and_then_at_hold() {
    let pointed =
        |tab: &Tab| (shown(tab, DiceView::of).points_at_die, steps(tab)[1].is_pointed_out);
    assert_eq!(pointed(&open("dice")), (true, false));
    let mut tab = open("dice?moves=4");
    assert_eq!(pointed(&tab), (false, true));
    tab.press([TableInput::ToggleCoach]);
    assert_eq!(pointed(&tab), (false, false));
}

#[test]
fn a_retrys_log_gives_the_computer_none_of_a_persons_steps() {
    let mut tab = open("dice?target=50&moves=21666h2h666666h");
    tab.press([TableInput::Review, TableInput::RetryFrom(7)]);
    let lines = |tab: &Tab| shown(tab, |screen| LogView::of(screen, 0)).lines;
    assert!(tab.table().back().is_some() && lines(&tab).is_empty());
    tab.device.state().dice.push_back(4);
    tab.play(Action::Roll);
    assert_eq!(Vec::from_iter(lines(&tab).iter().map(|line| line.side)), [Player::One]);
}
