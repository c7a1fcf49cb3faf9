//! A link is a guest: it changes nothing of the household's unless someone agrees.

use face_a_face::Player::{One, Two};
use face_a_face::{ByPlayer, GameKind, Level, Mode, Name, Outcome, link};

use super::{ABOUT_TO_WIN, CONFIRM, Device, HOLD, REMATCH, ROLL, Tab};
use crate::controller::{Dialog, DialogInput, LobbyInput, TableInput};
use crate::scorebook::Who;

fn household(seed: u64, names: &[&str]) -> Tab {
    let mut tab = Device::new(seed).open("");
    tab.name_people(names);
    tab
}

fn shared(tab: &Tab) -> String {
    let table = tab.table();
    let names = ByPlayer::from_fn(|seat| tab.words().own_name(&table.sides[seat]));
    format!("dice/?{}", link::write_shared(&table.game, &names, table.game_id().map(|id| id.0)))
}

fn roll(tab: &mut Tab, faces: &[u8]) {
    tab.device.state().dice.extend(faces);
    tab.press(vec![ROLL; faces.len()]);
}

/// Ann has 24 at stake, and wins with one more 6.
fn midway() -> Tab {
    let mut tab = household(1, &["Ann", "Rob"]);
    tab.visit("dice?target=50&start=20-0");
    roll(&mut tab, &[6; 4]);
    tab
}

fn finish(tab: &mut Tab, face: u8) {
    roll(tab, &[face, 6]);
    tab.press([HOLD]);
}

#[test]
fn a_links_options_are_for_that_game_and_its_rematch_only() {
    for (query, alone) in [("", false), ("&vs=perfect", true)] {
        let mut tab = Tab::open(&format!("dice?target=50&start=45-40{query}"));
        roll(&mut tab, &[6]);
        tab.press(inputs![HOLD, REMATCH]);
        assert_eq!(tab.table().game.options().head_start.0, [45, 40]);
        tab.follow("");
        tab.press(inputs![LobbyInput::Begin { kind: GameKind::Dice, alone }, CONFIRM]);
        let options = tab.table().game.options();
        assert_eq!((options.mode, options.head_start.0), (Mode::usual(GameKind::Dice), [0, 0]));
        assert_eq!(options.seating.level_of(Two), alone.then_some(Level::Easy));
    }
}

#[test]
fn a_link_with_steps_seats_only_those_it_names() {
    let mut tab = household(0, &["Ann", "Rob"]);
    for query in ["", "&vs=easy", "&player1=Ann"] {
        tab.visit(&format!("{ABOUT_TO_WIN}{query}#"));
        tab.press([HOLD]);
        assert_eq!(tab.table().outcome(), Some(Outcome::Won(One)));
    }
    let standing =
        |tab: &Tab| tab.app.history.records.standing(&Who::Person(tab.id_of("Ann")), None);
    assert!(standing(&tab).is_empty());

    tab.visit(&format!("{ABOUT_TO_WIN}#"));
    for (seat, name) in [(One, "Ann"), (Two, "Rob")] {
        let face = DialogInput::Pick(Who::Person(tab.id_of(name)));
        tab.press(inputs![LobbyInput::ChangeSeat(seat), face]);
    }
    tab.press([HOLD]);
    assert_eq!((standing(&tab).score(None), standing(&tab).best_turn), ([1, 0], 0));
}

#[test]
fn two_visitors_game_is_saved_and_backed_up_like_any_other() {
    let mut tab = Tab::open("dice?moves=46#");
    tab.reload();
    let mut other = Device::new(2).open("");
    other.import(&tab.export());
    assert_eq!(other.device.open("dice").moves(), "46");
}

#[test]
fn a_finished_games_link_opens_at_its_end_and_is_recorded_nowhere() {
    let mut tab = midway();
    let stored = tab.device.state().storage.clone();
    tab.follow(&format!("{ABOUT_TO_WIN}h#player1=Ann&player2=Rob"));
    tab.rest();
    assert_eq!((tab.dialog(), tab.table().outcome()), (None, Some(Outcome::Won(One))));
    tab.press([TableInput::ShowStep(usize::MAX)]);
    assert!(tab.table().review.is_some() && tab.device.history().is_empty());
    assert_eq!(tab.device.state().storage, stored);
    // Its rematch would take the place of their game, so it asks.
    tab.press(inputs![TableInput::Leave, REMATCH]);
    assert!(matches!(tab.dialog(), Some(Dialog::Replace { .. })));
}

#[test]
fn a_shared_game_is_one_game_wherever_it_is_finished() {
    let (mut here, mut there) = (midway(), household(2, &["Ann", "Rob"]));
    let address = shared(&here);
    assert!(!address.split('#').next().unwrap().contains("Ann"));
    there.visit(&address);
    finish(&mut there, 2);
    finish(&mut here, 3);
    here.import(&there.export());
    assert_eq!((here.device.history().len(), here.record_and_series("Ann", "Rob")[0]), (1, [1, 0]));
}

#[test]
fn no_link_alters_a_finished_game_or_costs_the_next_one() {
    let mut tab = midway();
    let address = shared(&tab);
    finish(&mut tab, 2);
    let history = tab.device.history();
    tab.visit("dice?target=100");
    roll(&mut tab, &[5]);
    tab.visit(&address);
    assert_eq!((tab.moves().as_str(), tab.table().is_in_play()), ("666626h", false));
    assert_eq!(tab.device.history()[0].played, history[0].played);
    assert_eq!(tab.device.open("dice").moves(), "5");
}

#[test]
fn an_old_link_resumes_its_game_and_one_that_differs_asks() {
    let (mut here, mut there) = (midway(), household(2, &["Ann", "Rob"]));
    let (address, id) = (shared(&here), here.table().game_id());
    there.visit(&address);
    roll(&mut there, &[2, 2]);
    roll(&mut here, &[3]);
    here.follow(&address);
    here.rest();
    assert_eq!((here.dialog(), here.moves().as_str()), (None, "66663"));
    here.follow(&shared(&there));
    here.rest();
    assert_eq!(here.moves(), "66663");
    here.press([CONFIRM]);
    assert_eq!((here.table().game_id(), here.moves().as_str()), (id, "666622"));
}

#[test]
fn a_sentences_full_stop_is_no_part_of_a_name_unless_someone_has_it() {
    let seated = |names: &[&str]| {
        let mut tab = household(0, names);
        tab.visit("dice?moves=4&player1=Ann&player2=Di.");
        (tab.names()[1].clone(), tab.table().sides[Two].clone().is_visitor())
    };
    assert_eq!(seated(&["Ann", "Di"]), ("Di".into(), false));
    assert_eq!(seated(&["Ann", "Di", "Di."]), ("Di.".into(), false));
    assert_eq!(seated(&["Ann", "Rob"]), ("Di".into(), true));

    let tab = Tab::open("dice?moves=4#player2=Rob%20(dad)).");
    assert_eq!(tab.table().sides[Two], Who::Visitor(Name::new("Rob (dad)").unwrap()));
    let slip = Tab::open("dice?player1=Annplayer2=Bob").notices();
    assert!(slip.contains("“Annplayer2”, which looks like a slip for “player2”"), "{slip}");
}
