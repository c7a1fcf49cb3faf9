//! Links, new games and dialogs.

use face_a_face::arena::Variant;
use face_a_face::{Action, ByPlayer, GameKind, Level, Mode, Player};

use super::{CONFIRM, Device, NEW_GAME, REMATCH, RESIGN, Tab, far};
use crate::controller::{Choice, Dialog, DialogInput, LobbyInput};
use crate::scorebook::Who;

#[test]
fn a_page_with_no_game_has_no_table_and_saves_nothing() {
    let device = Device::new(0);
    assert!(["", "history", "nowhere"].iter().all(|page| device.open(page).app.table.is_none()));
    assert!(device.state().storage.is_empty());
}

#[test]
fn a_first_deal_is_on_the_table_and_saved_before_anything_else_can_happen() {
    let device = Device::new(0);
    let dealt = Tab::new(&device, "arena?rules=duel&vs=normal");
    let options = dealt.table().game.options();
    assert_eq!(
        (options.mode, options.seating.level_of(Player::Two)),
        (Mode::Arena(Variant::Duel), Some(Level::Normal))
    );
    assert_eq!(Tab::new(&device, "arena").table().game, dealt.table().game);
}

#[test]
fn the_computer_waits_behind_a_dialog() {
    let mut tab = Tab::new(&Device::new(0), &far("vs=easy&first=2"));
    tab.press([DialogInput::Open(Dialog::HowToPlay)]);
    assert_eq!(tab.moves(), "");
    tab.click(DialogInput::Close);
    tab.wait(350);
    assert_eq!(tab.moves(), "");
    tab.rest();
    assert_eq!(tab.table().game.entries().len(), 1);
}

#[test]
fn a_bad_link_is_named_loses_nothing_and_is_forgotten_with_its_page() {
    let mut tab = Tab::open("dice?moves=46");
    for (link, cause) in [
        ("dice?target=100&move=46h31", "“move”, which looks like a slip for “moves”"),
        ("dice?moves=46hh", "step 4 (“h”) breaks the rules, as there is nothing to hold"),
        ("dice?target=50&moves6436", "“moves6436”, which looks like a slip for “moves”"),
        ("dice?start=0-100", "“start” is “0-100”, and should be two numbers from 0 to 99"),
    ] {
        tab.follow(link);
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        assert_eq!(tab.moves(), "46");
    }
    tab.press(inputs![NEW_GAME, CONFIRM, CONFIRM]);
    assert_eq!(tab.notices(), "");
    tab.follow("arena?health=100-140");
    assert!(tab.notices().contains("“health”, and Classic has no head start"));
    for (link, cause) in [(far("moves=a2-j1"), "step 2"), ("arena?rules=%".into(), "classic, duel")]
    {
        tab.follow(&link);
        assert!(tab.notices().contains(cause), "{}", tab.notices());
    }
    tab.follow("");
    assert_eq!(tab.notices(), "");
}

#[test]
fn a_quick_start_asks_before_it_replaces_the_same_pairs_game() {
    let mut tab = Tab::open("dice?vs=easy&moves=46");
    tab.follow("");
    tab.press([LobbyInput::Begin { kind: GameKind::Dice, alone: true }]);
    assert_eq!(tab.device.open("dice").moves(), "46");
    tab.press([CONFIRM]);
    assert_eq!(
        (tab.moves().as_str(), &tab.table().sides[Player::Two]),
        ("", &Who::Computer(Level::Easy))
    );
}

#[test]
fn a_head_start_stays_with_its_person_in_the_rematch() {
    let mut tab = Tab::open("arena?rules=tide");
    let child = Who::Person(tab.person(1));
    tab.press(inputs![NEW_GAME, DialogInput::Choose(Choice::Lean(2)), CONFIRM]);
    tab.press(inputs![RESIGN, CONFIRM, REMATCH]);
    let options = tab.table().game.options();
    assert_eq!((options.mode, options.seating.first), (Mode::Arena(Variant::Tide), Player::Two));
    assert_eq!((options.head_start, &tab.table().sides[Player::Two]), (ByPlayer([0, 40]), &child));
}
