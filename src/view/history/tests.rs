use face_a_face::Action;

use super::*;
use crate::controller::tests::cup::FAMILY;
use crate::controller::tests::{Device, Tab};
use crate::controller::{HistoryInput, HouseholdInput, TableInput, TransferInput};
use crate::scorebook::Language;
use crate::view::import::TransferView;

fn family() -> Tab {
    let mut tab = Device::new(1).open("");
    tab.name_people(&FAMILY);
    tab
}

/// From 30–45, with one turn of 20.
fn win(tab: &mut Tab, winner: &str, rest: &str) {
    tab.visit(&format!("dice?target=50&start=30-45&player1={winner}&{rest}"));
    for pips in [6, 6, 6, 2] {
        tab.device.state().dice.push_back(pips);
        tab.play(Action::Roll);
    }
    tab.play(Action::Hold);
}

fn open_page_of(tab: &mut Tab, name: &str) {
    tab.follow("history");
    tab.press([HistoryInput::Filter(Some(tab.id_of(name)))]);
}

#[test]
fn with_no_game_yet_there_is_no_zero_and_no_empty_chart() {
    let mut tab = family();
    tab.visit("history");
    assert_eq!(tab.view(PastGamesView::of).heading, "Finished games");
    open_page_of(&mut tab, "Ann");
    assert_eq!(tab.view(PrideView::of).unwrap().feats, []);
    assert_eq!(tab.view(RivalriesView::of), None);
    assert_eq!((tab.view(AccuracyView::of), tab.view(DieChartView::of)), (None, None));
}

#[test]
fn a_persons_page_tells_their_feats_in_sentences_and_lists_only_their_games() {
    let mut tab = family();
    win(&mut tab, "Cy", "player2=Di");
    win(&mut tab, "Ann", "player2=Bob");
    win(&mut tab, "Ann", "player2=Cy");
    open_page_of(&mut tab, "Ann");
    let feats = tab.view_in(Language::French, PrideView::of).unwrap().feats;
    assert_eq!(
        feats.iter().map(|it| it.sentence.as_str()).take(3).collect::<Vec<_>>(),
        [
            "A marqué 20 points en un seul tour.",
            "A gagné 2 parties de suite.",
            "A gagné après avoir eu 15 points de retard."
        ]
    );
    let games = tab.view_in(Language::French, PastGamesView::of).games;
    let results: Vec<_> = games.iter().map(|it| it.result.as_str()).collect();
    assert_eq!(results, ["Ann gagne contre Cy", "Ann gagne contre Bob"]);
    assert_eq!(games[0].replay, format!("game={}&person={}", games[0].id.0, tab.id_of("Ann").0));
    assert_eq!(feats[3].replay.as_ref(), Some(&games[0].replay));
    assert!(games[0].details.contains("50 à 45") && games[0].link.ends_with("moves=6662h"));
    assert_eq!(tab.view(DieChartView::of).unwrap().total, 8);
}

#[test]
fn a_rivalry_leaves_its_zeros_out_and_a_persons_rows_end_with_their_total() {
    let mut tab = family();
    win(&mut tab, "Ann", "player2=Bob");
    win(&mut tab, "Ann", "player2=Bob");
    win(&mut tab, "Ann", "vs=hare");
    open_page_of(&mut tab, "Ann");
    let rows = tab.view(RivalriesView::of).unwrap().rows;
    let scores: Vec<_> =
        rows.iter().map(|it| (it.rival_name.as_str(), it.wins, it.losses)).collect();
    assert_eq!(scores, [("Bob", 2, 0), ("Hare", 1, 0), ("Everyone", 3, 0)]);
    let figures = rows[0].figures.iter().map(|(_, both)| both.join("|"));
    assert_eq!(figures.collect::<Vec<_>>(), ["2|", "2|", "2|", "20|"]);
    assert_eq!(rows[1].figures.len(), 2, "one win is no streak");
}

#[test]
fn a_coached_game_says_so_and_is_not_charted() {
    let mut tab = family();
    win(&mut tab, "Ann", "player2=Bob");
    tab.visit("dice?player1=Ann&player2=Cy");
    tab.press([TableInput::ToggleCoach]);
    win(&mut tab, "Ann", "player2=Cy");
    open_page_of(&mut tab, "Ann");
    let games = tab.view(PastGamesView::of).games;
    assert_eq!(
        games.iter().map(|it| it.details.contains("coach")).collect::<Vec<_>>(),
        [true, false]
    );
    let charts = tab.view(AccuracyView::of).unwrap().charts;
    assert_eq!(charts.iter().map(|it| it.games.len()).collect::<Vec<_>>(), [1]);
}

#[test]
fn someone_removed_never_shares_a_face_with_whoever_took_theirs() {
    let mut tab = family();
    win(&mut tab, "Di", "player2=Ann");
    tab.follow("");
    tab.press([HouseholdInput::Remove(tab.id_of("Di"))]);
    tab.name_people(&["Ann", "Bob", "Cy", "Eve"]);
    win(&mut tab, "Eve", "player2=Ann");
    tab.visit("history");
    let games = tab.view(PastGamesView::of).games;
    assert_ne!(games[0].faces[0], games[1].faces[0]);
    assert_eq!(games[0].faces[1], games[1].faces[1]);
}

#[test]
fn the_page_knows_whose_it_is_and_when_a_replay_has_it() {
    let mut tab = family();
    win(&mut tab, "Ann", "player2=Bob");
    open_page_of(&mut tab, "Bob");
    let page = tab.view(HistoryView::of);
    let picked = page.people.iter().filter(|face| face.is_picked).map(|face| face.name.as_str());
    assert_eq!(Vec::from_iter(picked), ["Bob"]);
    assert!(page.is_whole && page.is_current && !page.is_replay);

    tab.follow(&format!("history?{}", tab.view(PastGamesView::of).games[0].replay));
    tab.rest();
    assert!(tab.view(HistoryView::of).is_replay);
    tab.press([TableInput::Leave]);
    let page = tab.view(HistoryView::of);
    assert!(page.is_back_from_replay && !page.is_replay);
}

#[test]
fn an_export_shows_that_it_is_under_way_until_it_is_done() {
    let mut tab = family();
    tab.follow("history");
    tab.send(TransferInput::Export { by_sheet: false });
    assert_eq!(tab.view(TransferView::of).map(|it| it.percent), Some(None));
    tab.rest();
    assert_eq!(tab.view(TransferView::of), None);
}
