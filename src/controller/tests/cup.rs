//! Whole cups, and all that can interrupt one.

use face_a_face::arena::Variant;
use face_a_face::dice::Target;
use face_a_face::{Action, ByPlayer, Level, Mode, Player};

use super::{Device, Tab};
use crate::controller::{
    CupInput, CupState, Dialog, DialogInput, HistoryInput, HouseholdInput, LobbyInput, Route,
    TableInput,
};
use crate::scorebook::cup::Consequence;
use crate::scorebook::{Change, Who};
use crate::text::Phrase;

pub const FAMILY: [&str; 4] = ["Ann", "Bob", "Cy", "Di"];
pub const SHORT_PIG: Mode = Mode::Pig(Target::ALL[0]);

impl Tab {
    pub fn entrant(&self, name: &str) -> Who {
        let is_named = |&level: &Level| self.words().say(Phrase::of_level(level)) == name;
        let level = Level::ROBOTS.into_iter().find(is_named);
        level.map_or_else(|| Who::Person(self.id_of(name)), Who::Computer)
    }

    pub fn set_up_cup(&mut self, mode: Mode, names: &[&str]) {
        self.follow("cup");
        let picks: Vec<_> = names.iter().map(|name| CupInput::Toggle(self.entrant(name))).collect();
        self.press(picks);
        self.press([CupInput::Mode(mode), CupInput::Begin]);
    }

    pub fn cup(&self) -> &CupState {
        self.app.cup.state.as_ref().expect("a cup")
    }

    /// "Ann 2, Bob 1, Cy 0".
    pub fn standings(&self) -> String {
        let CupState { cup, standings, .. } = self.cup();
        let lines = standings.ranks.iter().map(|&rank| self.words().cup_points(cup, rank));
        let lines: Vec<_> =
            lines.map(|line| line.replace(" points", "").replace(" point", "")).collect();
        lines.join(", ").replace(':', "")
    }

    fn up_next(&self) -> String {
        let said =
            self.app.cup.next().map(|it| self.words().both_sides(Phrase::Against, &it.sides));
        said.unwrap_or_default()
    }

    fn holder(&self) -> Option<String> {
        self.app.holder().map(|who| self.words().who_briefly(who))
    }

    fn roll(&mut self, pips: u8) {
        self.device.state().dice.push_back(pips);
        self.play(Action::Roll);
    }

    /// Starts the next game, and rolls until whoever is first in the alphabet need only hold.
    pub fn all_but_win(&mut self) {
        self.press([CupInput::Next]);
        let [one, two] = self.names();
        self.roll_for(one.min(two).as_str());
    }

    /// Plays the next game, which `winner` wins.
    pub fn win_cup_game(&mut self, winner: &str) {
        self.press([CupInput::Next]);
        self.roll_for(winner);
        self.play(Action::Hold);
    }

    fn said(&self, foreseen: &[Consequence]) -> Vec<String> {
        foreseen.iter().map(|it| self.words().foretold(it)).collect()
    }

    fn roll_for(&mut self, winner: &str) {
        if self.names()[0] != winner {
            self.roll(1);
        }
        (0..9).for_each(|_| self.roll(6));
    }

    pub fn play_cup_games(&mut self, count: usize) {
        for _ in 0..count {
            self.all_but_win();
            self.play(Action::Hold);
        }
    }

    fn answer_dialog(&mut self, dialog: Dialog, pick: Option<Who>) {
        self.press([DialogInput::Open(dialog)]);
        self.press(pick.map(DialogInput::Pick));
        self.press([DialogInput::Confirm]);
    }

    pub fn withdraw(&mut self, name: &str) {
        let dialog = Dialog::Withdraw { cup: self.cup().cup.id, who: None };
        self.answer_dialog(dialog, Some(self.entrant(name)));
    }
}

pub fn cup_of(mode: Mode, names: &[&str]) -> Tab {
    let mut tab = Device::new(1).open("");
    tab.name_people(&FAMILY);
    tab.set_up_cup(mode, names);
    tab
}

#[test]
fn a_cup_takes_three_to_eight_and_forgets_the_picks_with_its_page() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..2]);
    assert_eq!((tab.app.cup.state.is_none(), tab.app.cup.form.entrants.len()), (true, 2));
    tab.follow("");
    let crowd = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
    tab.name_people(&crowd);
    tab.set_up_cup(SHORT_PIG, &crowd);
    assert_eq!(tab.standings(), "A 0, B 0, C 0, D 0, E 0, F 0, G 0, H 0");
    assert_eq!(tab.words().cup_stage(tab.cup()), "Game 1 of 28 · Pig to 50");
}

#[test]
fn one_tap_leads_from_game_to_game_and_the_crown_waits_for_the_last_step() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY);
    tab.play_cup_games(5);
    tab.all_but_win();
    tab.click(TableInput::Play(Action::Hold));
    assert_eq!((tab.cup().cup.is_under_way(), tab.holder()), (false, None));
    tab.rest();
    assert_eq!((tab.app.route, tab.holder().as_deref()), (Route::Dice, Some("Ann")));
    tab.press([CupInput::Next]);
    assert_eq!((tab.app.route, tab.standings().as_str()), (Route::Cup, "Ann 3, Bob 2, Cy 1, Di 0"));
    assert_eq!((tab.device.history().len(), tab.app.history.records.games), (6, 6));

    tab.set_up_cup(SHORT_PIG, &FAMILY[1..]);
    tab.play_cup_games(2);
    assert_eq!(tab.holder().as_deref(), Some("Ann"));
    tab.play_cup_games(1);
    let titles = tab.app.shelf.cups.titles(tab.app.shelf.roster.identities());
    assert_eq!(titles, [(tab.entrant("Bob"), 1), (tab.entrant("Ann"), 1)]);
}

#[test]
fn a_cups_game_waits_beside_the_pairs_own_and_outlives_a_restart() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    assert_eq!(tab.up_next(), "Bob against Cy");
    tab.visit("dice?target=50&start=0-10&moves=4&player1=Bob&player2=Cy");
    tab.follow("cup");
    tab.press([CupInput::LeanToward(Player::Two), CupInput::Next]);
    assert_eq!((tab.dialog(), tab.table().game.options().head_start), (None, ByPlayer([0, 5])));
    tab.roll(5);

    let mut later = Tab::new(&tab.device, "cup");
    assert!(later.app.is_busy() && later.app.cup.state.is_none());
    later.rest();
    later.press([CupInput::Next]);
    assert_eq!((later.moves().as_str(), later.app.shelf.resumable().len()), ("5", 2));
    let usual = later.app.shelf.usual(SHORT_PIG.kind(), &later.table().sides);
    assert_eq!(usual.head_start, ByPlayer([0, 0]));
}

#[test]
fn later_keeps_a_game_under_way_even_against_another_level_of_the_computer() {
    let mut tab = cup_of(SHORT_PIG, &["Easy", "Ann", "Normal"]);
    assert_eq!(tab.up_next(), "Ann against Normal");
    tab.press([CupInput::Next]);
    tab.roll(4);
    tab.follow("cup");
    tab.press([CupInput::Later]);
    assert_eq!(tab.up_next(), "Easy against Ann");
    tab.press([CupInput::Next]);
    assert_eq!(tab.app.shelf.resumable().len(), 2);
}

#[test]
fn two_tabs_that_play_the_same_fixture_count_it_once() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    let mut stale = tab.device.open("cup");
    tab.play_cup_games(2);
    assert_eq!(stale.up_next(), "Bob against Cy");
    stale.press([CupInput::Next]);
    stale.roll(1);
    stale.hear_other_tabs();
    assert_eq!((stale.standings(), stale.up_next()), (tab.standings(), tab.up_next()));
    assert_eq!((stale.device.history().len(), stale.app.shelf.resumable().len()), (2, 0));
}

#[test]
fn levels_of_the_computer_really_play_each_other_and_their_games_travel_in_a_backup() {
    let arenas = Variant::ALL.iter().copied().map(Mode::Arena);
    for mode in arenas.chain([SHORT_PIG]) {
        let mut tab = cup_of(mode, &["Ann", "Normal", "Perfect"]);
        let history = tab.device.history();
        assert_eq!(history.iter().filter(|past| past.winner().is_some()).count(), 1);
        assert!(history.iter().all(|past| past.replay().unwrap().options().mode == mode));
        assert_eq!((tab.up_next().as_str(), tab.app.is_busy()), ("Perfect against Ann", false));

        let mut other = Device::new(2).open("");
        other.import(&tab.export());
        assert_eq!(
            (other.device.history().len(), other.standings()),
            (history.len(), tab.standings())
        );
        other.follow(&format!("history?game={}", history[0].played.id.0));
        other.rest();
        assert_eq!(other.table().sides.0, ["Normal", "Perfect"].map(|name| tab.entrant(name)));
    }
}

#[test]
fn a_cup_needs_a_person_from_start_to_end() {
    let mut tab = cup_of(SHORT_PIG, &["Easy", "Normal", "Perfect"]);
    assert_eq!((tab.app.shelf.cups.all().len(), tab.device.history().len()), (0, 0));
    assert_eq!(tab.words().cup_length(&tab.app.cup.form), "A cup needs at least one person.");
    tab.press([CupInput::Toggle(tab.entrant("Ann")), CupInput::Begin]);
    let foreseen = tab.app.foretell_withdrawal(tab.cup().cup.id, &tab.entrant("Ann"));
    assert_eq!(foreseen.last(), Some(&Consequence::NoChampion));
    tab.withdraw("Ann");
    assert_eq!((tab.holder(), tab.app.shelf.has_cup_under_way()), (None, false));
}

#[test]
fn a_head_start_outlives_a_reload_and_is_fixed_once_the_map_has_been_seen() {
    let mut tab = cup_of(Mode::Arena(Variant::Duel), &FAMILY[..3]);
    tab.press([CupInput::Lean(2)]);
    tab.reload();
    tab.press([CupInput::Next]);
    let seen = tab.table().game.clone();
    assert_eq!(seen.options().head_start, ByPlayer([0, 40]));
    let walk = tab.table().arena().unwrap().walks()[0].destination();
    tab.press([TableInput::Play(Action::Move(walk)), TableInput::Undo]);
    tab.follow("cup");
    assert!(!tab.app.cup.next().unwrap().takes_head_start());
    tab.press([CupInput::Lean(-5), CupInput::LeanToward(Player::One), CupInput::Next]);
    assert_eq!(tab.table().game, seen);
}

#[test]
fn a_game_under_way_is_put_off_or_conceded_and_never_erased() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    tab.all_but_win();
    let (game, backup) = (tab.table().game_id().unwrap(), tab.export());
    tab.follow("");
    tab.press(inputs![LobbyInput::GiveUp(game), CupInput::PutOff(game)]);
    assert_eq!((tab.up_next().as_str(), tab.app.shelf.resumable().len()), ("Cy against Ann", 1));

    tab.press([CupInput::Concede(game, Player::Two), CupInput::Concede(game, Player::One)]);
    tab.import(&backup);
    assert_eq!(
        (tab.standings().as_str(), tab.app.shelf.resumable().len()),
        ("Bob 1, Ann 0, Cy 0", 0)
    );
    tab.play_cup_games(2);
    assert_eq!((tab.standings().as_str(), tab.device.history().len()), ("Ann 2, Bob 1, Cy 0", 2));
}

#[test]
fn the_cup_and_its_game_wait_for_someone_who_is_removed() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    tab.all_but_win();
    tab.follow("cup");
    let cy = tab.id_of("Cy");
    assert_eq!(
        tab.said(&tab.app.foretell_removal(cy)),
        [
            "The game under way between Bob and Cy (cup) will be kept until both are here again.",
            "The cup can’t end until Cy comes back or is withdrawn from it."
        ]
    );
    assert_eq!(tab.app.foretell_removal(tab.id_of("Di")), []);
    tab.press([HouseholdInput::Remove(cy)]);
    tab.play_cup_games(1);
    tab.press([CupInput::Next]);
    assert_eq!((tab.holder(), tab.cup().awaited(&tab.app.shelf)), (None, Some(&Who::Person(cy))));
    tab.press(inputs![HouseholdInput::Restore(cy), CupInput::Next]);
    assert_eq!(tab.moves(), "666666666");
}

#[test]
fn a_withdrawal_does_what_its_question_foretold() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    tab.press([CupInput::Later, CupInput::Later]);
    tab.play_cup_games(1);
    tab.all_but_win();
    tab.follow("cup");
    assert_eq!(
        tab.said(&tab.app.foretell_withdrawal(tab.cup().cup.id, &tab.entrant("Cy"))),
        [
            "The game under way between Bob and Cy (cup) will be lost.",
            "Cy will leave the cup for good. Their games will no longer count in it, and stay in the history.",
            "The cup will end, and Ann will win it."
        ]
    );
    tab.withdraw("Cy");
    assert_eq!((tab.holder().as_deref(), tab.app.shelf.under_way().count()), (Some("Ann"), 0));
}

#[test]
fn erasing_an_entrant_withdraws_them_as_foretold_and_leaves_a_won_cup_alone() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY);
    tab.all_but_win();
    tab.follow("cup");
    let di = tab.id_of("Di");
    let foreseen = tab.app.foretell_erasure(di);
    assert!(matches!(foreseen[..], [Consequence::GameLost(_), Consequence::LeavesCup(_)]));
    tab.press([HouseholdInput::Erase(di)]);
    assert_eq!(
        (tab.standings().as_str(), tab.app.shelf.under_way().count()),
        ("Ann 0, Bob 0, Cy 0", 0)
    );
    tab.play_cup_games(3);
    assert_eq!(tab.app.foretell_erasure(tab.id_of("Bob")), []);
    tab.press([HouseholdInput::Erase(tab.id_of("Bob"))]);
    assert_eq!((tab.holder().as_deref(), tab.cup().standings.ranks[0].points), (Some("Ann"), 2));
}

/// One cup, set up here and copied there. Each plays its games in turn, to those winners.
fn played_twice(first: [&str; 3], second: [&str; 3], games_first: usize) -> [Tab; 2] {
    let mut here = cup_of(SHORT_PIG, &FAMILY[..3]);
    let mut there = Device::new(2).open("");
    there.import(&here.export());
    let play = |tab: &mut Tab, winners: &[&str], day: u64| {
        tab.device.state().now += day * 86_400_000;
        winners.iter().for_each(|winner| tab.win_cup_game(winner));
    };
    play(&mut here, &first[..games_first], 1);
    play(&mut there, &second, 2);
    play(&mut here, &first[games_first..], 2);
    [here, there]
}

/// Each imports the other's backup. It gives what the second was told.
fn swap([here, there]: &mut [Tab; 2]) -> Vec<String> {
    let (ours, theirs) = (here.export(), there.export());
    here.import(&theirs);
    there.open_backup(&ours);
    let Some(Dialog::Import(preview)) = there.dialog() else { panic!("no question") };
    let told = preview.changes.iter().filter_map(|change| match change {
        Change::Foretold(consequence) => Some(there.words().foretold(consequence)),
        _ => None,
    });
    let told = told.collect();
    there.press([DialogInput::Confirm]);
    assert_eq!([here.device.history().len(), there.device.history().len()], [6, 6]);
    assert_eq!((here.standings(), here.holder()), (there.standings(), there.holder()));
    told
}

#[test]
fn of_two_games_for_one_fixture_both_stay_and_the_earlier_counts_even_if_the_title_moves() {
    let mut tabs = played_twice(["Bob", "Ann", "Ann"], ["Cy", "Cy", "Bob"], 3);
    assert_eq!(swap(&mut tabs), ["The cup that Cy won will go to Ann."]);
    assert_eq!(tabs[1].standings(), "Ann 2, Bob 1, Cy 0");
}

#[test]
fn a_cup_that_two_devices_leave_level_is_reopened_for_its_play_off() {
    let mut tabs = played_twice(["Bob", "Ann", "Bob"], ["Cy", "Cy", "Ann"], 1);
    assert_eq!(
        swap(&mut tabs),
        ["The cup that Cy won will be undecided again, with more to play."]
    );
    let [here, _] = &mut tabs;
    assert_eq!((here.standings().as_str(), here.holder()), ("Ann 1, Bob 1, Cy 1", None));
    here.play_cup_games(2);
    assert_eq!(here.holder().as_deref(), Some("Ann"));
}

#[test]
fn a_drawn_game_is_played_again() {
    let mut tab = cup_of(Mode::Arena(Variant::Classic), &FAMILY[..3]);
    tab.press([CupInput::Next]);
    while !tab.table().allows(Action::CallDraw) {
        let walks = tab.table().arena().unwrap().walks();
        let quiet = walks.iter().find(|walk| !walk.makes_contact()).unwrap();
        tab.play(Action::Move(quiet.destination()));
    }
    tab.play(Action::CallDraw);
    tab.press([DialogInput::Confirm]);
    assert_eq!(tab.words().cup_stage(tab.cup()), "Game 1 of 3, again, after a draw · Classic");
    tab.press([CupInput::Next]);
    tab.play(Action::Resign);
    tab.press([DialogInput::Confirm]);
    assert_eq!((tab.standings().as_str(), tab.device.history().len()), ("Cy 1, Ann 0, Bob 0", 2));
}

#[test]
fn a_deleted_game_is_played_again_unless_the_cup_is_over() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY[..3]);
    tab.play_cup_games(1);
    tab.press([HistoryInput::Delete(tab.device.history()[0].played.id)]);
    assert_eq!(
        (tab.standings().as_str(), tab.up_next().as_str()),
        ("Ann 0, Bob 0, Cy 0", "Bob against Cy")
    );
    tab.play_cup_games(1);
    assert_eq!((tab.standings().as_str(), tab.device.history().len()), ("Bob 1, Ann 0, Cy 0", 1));

    tab.play_cup_games(2);
    tab.press([HistoryInput::Delete(tab.device.history()[2].played.id)]);
    tab.press([HouseholdInput::Remove(tab.id_of("Ann"))]);
    assert_eq!(
        (tab.standings().as_str(), tab.holder().as_deref()),
        ("Ann 2, Bob 1, Cy 0", Some("Ann"))
    );
}

#[test]
fn whoever_withdraws_or_is_joined_takes_their_games_out_of_the_standings() {
    let mut tab = cup_of(SHORT_PIG, &FAMILY);
    tab.play_cup_games(3);
    tab.all_but_win();
    assert!(tab.names().contains(&"Cy".to_owned()));
    tab.follow("cup");
    tab.withdraw("Cy");
    assert_eq!(tab.standings(), "Ann 1, Bob 1, Di 0");
    assert_eq!((tab.device.history().len(), tab.app.shelf.under_way().count()), (3, 0));

    let mut tab = cup_of(SHORT_PIG, &FAMILY);
    let foreseen = tab.app.foretell_join(tab.id_of("Di"), tab.id_of("Bob"));
    assert_eq!(foreseen, [Consequence::LeavesCup(tab.entrant("Di"))]);
    tab.press([HouseholdInput::Join { person: tab.id_of("Di"), kept: tab.id_of("Bob") }]);
    tab.rename(0, "Al");
    tab.play_cup_games(3);
    assert_eq!(
        (tab.standings().as_str(), tab.holder().as_deref()),
        ("Al 2, Bob 1, Cy 0", Some("Al"))
    );
}

#[test]
fn a_cup_that_is_abandoned_or_deserted_has_no_champion_and_no_game_under_way() {
    let ways: [fn(&mut Tab); 2] = [
        |tab| tab.answer_dialog(Dialog::AbandonCup(tab.cup().cup.id), None),
        |tab| ["Ann", "Bob"].into_iter().for_each(|name| tab.withdraw(name)),
    ];
    for end in ways {
        let mut playing = cup_of(SHORT_PIG, &FAMILY[..3]);
        playing.all_but_win();
        let game = playing.table().game_id().unwrap();
        let mut tab = playing.device.open("cup");
        end(&mut tab);
        playing.play(Action::Hold);
        playing.press([LobbyInput::Resume(game)]);
        assert_eq!((playing.app.route, playing.device.history().len()), (Route::Cup, 0));
        assert_eq!((tab.holder(), tab.app.shelf.has_cup_under_way()), (None, false));
    }
}

#[test]
fn a_cup_begun_on_one_device_is_finished_on_another_and_comes_back() {
    let mut here = cup_of(SHORT_PIG, &FAMILY[..3]);
    here.play_cup_games(1);
    here.all_but_win();
    let changes = |tab: &Tab| match tab.dialog() {
        Some(Dialog::Import(preview)) => preview.changes.clone(),
        _ => Vec::new(),
    };
    let mut there = Device::new(2).open("");
    there.open_backup(&here.export());
    assert!(changes(&there).contains(&Change::CupsAdded(1)));
    there.press([DialogInput::Confirm]);
    there.press([CupInput::Next]);
    there.play(Action::Hold);
    there.play_cup_games(1);

    here.open_backup(&there.export());
    assert!(changes(&here).contains(&Change::CupsUpdated(1)));
    here.press([DialogInput::Confirm]);
    assert_eq!(
        (here.standings().as_str(), here.holder().as_deref()),
        ("Ann 2, Bob 1, Cy 0", Some("Ann"))
    );
    assert_eq!((here.device.history().len(), here.app.shelf.under_way().count()), (3, 0));
}
