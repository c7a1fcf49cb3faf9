//! The addresses of the history's pages, and the way back from a replay.

use face_a_face::Player;

use super::cup::{FAMILY, SHORT_PIG, cup_of};
use super::{CONFIRM, Tab};
use crate::controller::{
    Command, Dialog, DialogInput, HistoryInput, HouseholdInput, Notice, Opening, Route, TableInput,
};

fn last_address(tab: &Tab) -> Option<(Route, String)> {
    tab.log.iter().rev().find_map(|command| match command {
        Command::Go(route, query) => Some((*route, query.clone())),
        _ => None,
    })
}

#[test]
fn a_replay_goes_back_to_where_it_was_opened_from_even_in_a_new_tab() {
    let mut played = cup_of(SHORT_PIG, &FAMILY[..3]);
    played.play_cup_games(1);
    let game = played.device.history()[0].played.id;
    for page in [Opening::History, Opening::Person(played.id_of("Bob")), Opening::Cup] {
        let mut tab = played.device.open(&format!("history?{}", page.replay_query(game)));
        assert!(tab.table().review.is_some());
        tab.press([TableInput::Leave]);
        assert_eq!(last_address(&tab), Some(page.address()));
        assert_eq!((tab.app.table.is_none(), tab.app.history.person), (true, page.person()));
    }
}

#[test]
fn deleting_a_game_from_its_replay_leaves_it() {
    let mut played = Tab::open("");
    played.win(Player::One, "");
    let (game, page) = (played.device.history()[0].played.id, Opening::Person(played.person(0)));
    let mut tab = played.device.open(&format!("history?{}", page.replay_query(game)));
    assert!(tab.app.history.listed_game(game).is_some());
    tab.press(inputs![DialogInput::Open(Dialog::DeleteGame(game)), CONFIRM]);
    assert_eq!((last_address(&tab), tab.app.history.games), (Some(page.address()), Some(vec![])));
}

#[test]
fn a_persons_page_has_an_address_for_as_long_as_they_are_here() {
    let mut tab = Tab::open("history");
    tab.name_people(&FAMILY);
    let di = tab.id_of("Di");
    tab.press([HistoryInput::Filter(Some(di))]);
    let address = format!("history?{}", last_address(&tab).unwrap().1);
    assert_eq!(tab.device.open(&address).app.history.person, Some(di));

    tab.press([HouseholdInput::Remove(di)]);
    assert!(tab.log.contains(&Command::SetQuery(String::new())) && tab.app.history.is_current());
    for address in [address.as_str(), "history?person=Di", "history?person=7"] {
        let app = tab.device.open(address).app;
        assert_eq!((app.history.person, app.history.is_current()), (None, true));
        assert_eq!(app.notices.shown, [Notice::NoSuchPerson]);
    }
}
