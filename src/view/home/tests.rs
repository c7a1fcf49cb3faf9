use face_a_face::Player;

use super::{DocumentView, HomeView, Keys, NoticeView, Remedy, TableBarView, Way};
use crate::controller::tests::{ABOUT_TO_WIN, Tab, far};
use crate::controller::{Dialog, DialogInput, Input, Preference, Switch};
use crate::scorebook::Language;

#[test]
fn home_shows_the_household_and_its_games_newest_first() {
    let mut tab = Tab::open("");
    tab.name_people(&["Ann", "Bob", "Zoé"]);
    tab.visit("dice?moves=46h&player1=Ann&player2=Bob");
    tab.visit(&far("moves=b1&player1=Zoé&player2=Ann"));
    tab.visit("");
    let home = tab.view(HomeView::of);
    let names: Vec<_> = home.household.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Bob", "Zoé"]);
    let [arena, pig] = home.under_way.try_into().unwrap();
    assert_eq!((arena.scoreline.unit, pig.scoreline.unit), ("heart", "coins"));
    assert_eq!(
        pig.scoreline.sides.map(|it| (it.name, it.score)),
        [("Ann".into(), 10), ("Bob".into(), 0)]
    );
    assert!(arena.query.contains("player1=Zo%C3%A9&player2=Ann"), "{}", arena.query);
}

#[test]
fn safari_is_warned_of_from_the_first_name_or_finished_game_until_a_backup() {
    let keep: [fn(&mut Tab); 2] = [|tab| tab.rename(0, "Ann"), |tab| tab.win(Player::One, "")];
    for (may_lose_storage, keep) in
        [true, false].into_iter().flat_map(|it| keep.map(|keep| (it, keep)))
    {
        let mut tab = Tab::open("");
        tab.device.state().is_safari = may_lose_storage;
        assert!(!tab.view(HomeView::of).is_at_risk);
        keep(&mut tab);
        tab.visit("");
        tab.reload();
        assert_eq!(tab.view(HomeView::of).is_at_risk, may_lose_storage);
        tab.export();
        tab.reload();
        assert!(!tab.view(HomeView::of).is_at_risk);
    }
}

#[test]
fn a_notice_that_comes_mid_game_lies_on_the_table_and_in_a_dialog_opened_before_it() {
    let mut tab = Tab::open("dice");
    let earlier = tab.view(NoticeView::all);
    tab.send(Input::UpdateReady);
    let shown = tab.view(NoticeView::on_table);
    assert_eq!(shown[0].remedy, Some(Remedy::Reload("Update".into())));
    assert_eq!(tab.view(NoticeView::above_page), []);
    assert_eq!(tab.view(|screen| NoticeView::since(screen, &earlier)), shown);
    assert_eq!(tab.view(|screen| NoticeView::since(screen, &shown)), []);
    tab.visit("");
    assert_eq!(tab.view(NoticeView::above_page), shown);
}

#[test]
fn the_document_names_the_page_and_stays_awake_only_during_a_game() {
    let mut tab = Tab::open(ABOUT_TO_WIN);
    let document = tab.view_in(Language::French, DocumentView::of);
    assert_eq!((document.title.as_str(), document.stays_awake), ("Le Cochon · Face à Face", true));
    tab.play(face_a_face::Action::Hold);
    assert!(!tab.view(DocumentView::of).stays_awake);
}

#[test]
fn keys_play_only_on_an_uncovered_table() {
    let mut tab = Tab::open(&far(""));
    let playing = Keys { arrows_enter_map: true, letters_play: true, ..Keys::default() };
    assert_eq!(tab.view(Keys::of), playing);
    tab.press([DialogInput::Open(Dialog::Settings)]);
    assert_eq!(tab.view(Keys::of), Keys::default());
    tab.press([Input::Set(Preference::Toggle(Switch::Shortcuts)), DialogInput::Close.into()]);
    assert_eq!(tab.view(Keys::of), Keys { letters_play: false, ..playing });
}

#[test]
fn the_bar_leads_on_from_each_kind_of_table() {
    let bar = |address| Tab::open(address).view(TableBarView::of).map(|bar| (bar.way, bar.coach));
    assert_eq!(bar("dice"), Some((Way::NewGame, Some(false))));
    assert_eq!(bar("puzzles?n=1"), Some((Way::Journey, None)));
    assert_eq!(bar(""), None);
}
