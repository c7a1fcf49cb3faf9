use face_a_face::Action;

use super::*;
use crate::controller::tests::Tab;
use crate::controller::tests::puzzles::{attempt, solve, with_inherited_progress};
use crate::controller::{Dialog, DialogInput, PuzzleInput, TableInput};
use crate::scorebook::{Language, PuzzleId};
use crate::view::Mood;

fn line_of(tab: &Tab) -> String {
    tab.view(line).unwrap()
}

#[test]
fn a_miss_in_pig_rolls_no_die_and_shows_both_chances_and_the_idea() {
    let mut tab = Tab::open("puzzles?scores=10-70&round=22");
    assert_eq!(attempt(&tab).start_query(), "scores=10-70&round=22");
    assert_eq!((tab.view(OddsView::of), line_of(&tab)), (None, String::new()));
    tab.play(Action::Hold);
    let OddsView { roll, hold } = tab.view(OddsView::of).unwrap();
    assert!(roll.is_right && !hold.is_right && hold.was_chosen && hold.lead == 0.0);
    assert!((roll.chance - 0.1495).abs() < 1e-4 && hold.percent == "13.8%");
    assert_eq!(line_of(&tab), "You are 60 points behind: go further than usual, to about 29.");
    let bar = tab.view(PuzzleBarView::of).unwrap();
    assert!(
        bar.due == Some(Sequel::Retry)
            && bar.pointed_at.is_none()
            && bar.can_retry
            && !bar.takes_input
    );

    tab.play(Action::Roll);
    assert_eq!(attempt(&tab).state, PuzzleState::Missed);
    tab.press([PuzzleInput::Retry]);
    assert_eq!(tab.view(OddsView::of), None);
    tab.play(Action::Roll);
    assert!(attempt(&tab).state == PuzzleState::Solved && tab.table().game.entries().is_empty());
}

#[test]
fn the_rule_of_thumb_is_given_only_where_it_is_right() {
    for (decision, said) in [
        ("0-0&round=8", "roll until you have about 21"),
        ("0-0&round=32", "hold from about 21"),
        ("70-10&round=20", "60 points ahead"),
        ("40-90&round=25", "roll for the goal"),
        ("66-30&round=32", "here rolling is better"),
        ("30-75&round=40", "here holding is better"),
    ] {
        let mut tab = Tab::open(&format!("puzzles?scores={decision}"));
        tab.play(Action::Hold);
        assert!(line_of(&tab).contains(said), "{decision}: {}", line_of(&tab));
    }
}

#[test]
fn pigs_last_chapter_names_the_whole_rule_and_a_second_hint_costs_the_first_try() {
    let mut tab = Tab::open("puzzles?book=pig&n=17");
    assert!(line_of(&tab).contains("“keep pace” rule. It wins 49.5%"));
    tab.press([TableInput::Hint]);
    assert!(line_of(&tab).starts_with("Once either side has 71"));
    tab.press([TableInput::Hint]);
    assert_eq!(tab.view_in(Language::French, line).unwrap(), "Lancez.");
    solve(&mut tab);
    let result = tab.app.shelf.learning(tab.person(0)).result(PuzzleId::Pig(17));
    assert_eq!(result, Some(Solved::Eventually));
}

#[test]
fn a_solution_is_a_moment_with_its_chapters_stars() {
    let mut tab = Tab::open("puzzles?book=first");
    let mut moments = Vec::new();
    for _ in 0..3 {
        let pointed_at = |tab: &Tab| tab.view(PuzzleBarView::of).unwrap().pointed_at;
        assert!(tab.view(MomentView::of).is_none() && pointed_at(&tab).is_none());
        solve(&mut tab);
        assert_eq!(pointed_at(&tab), Some(Sequel::Next));
        let moment = tab.view(MomentView::of).unwrap();
        assert_eq!((moment.solver.mood, moment.weapon), (Mood::Winning, "dagger"));
        let chapter = moment.chapter.unwrap();
        moments.push((chapter.solved, chapter.stars, moment.medal.map(|medal| medal.title)));
        tab.press([PuzzleInput::Next]);
    }
    assert_eq!(moments, [(1, 0, None), (2, 0, None), (3, 1, Some("One more star!".to_owned()))]);
}

#[test]
fn a_newcomer_is_shown_the_way_to_first_steps_until_they_have_solved_a_puzzle() {
    let mut tab = Tab::open("");
    for (link, is_offered) in [("book=pig", false), ("book=first", false), ("n=1", true)] {
        tab.visit(&format!("puzzles?{link}"));
        assert_eq!(tab.view(offers_first_steps), is_offered, "{link}");
    }
    solve(&mut tab);
    assert!(!tab.view(offers_first_steps));
}

#[test]
fn a_puzzles_title_names_its_solver_its_chapter_and_its_depth() {
    let PuzzleTitleView { solver, title, name } =
        Tab::open("puzzles?n=1").view(PuzzleTitleView::of).unwrap();
    assert_eq!(
        [solver.unwrap().name, title, name],
        ["Player 1", "Puzzle 1 · Strike first · Win\u{a0}in\u{a0}1", "Puzzle 1"]
    );
}

#[test]
fn only_inherited_puzzles_can_be_handed_on_and_only_to_someone_else() {
    assert_eq!(Tab::open("puzzles").view(PickSolverView::of).inherited, None);
    let mut tab = with_inherited_progress();
    let PickSolverView { faces, inherited } = tab.view(PickSolverView::of);
    let holder = faces.iter().find(|face| face.is_picked).unwrap();
    assert!(inherited.unwrap().contains(&holder.name));

    tab.press([DialogInput::Open(Dialog::HandOn(None))]);
    let asked = tab.view(HandOnView::of).unwrap();
    assert!(!asked.has_heir && asked.faces.iter().all(|face| face.who != holder.who));
    tab.press([DialogInput::Pick(asked.faces[0].who.clone())]);
    assert!(tab.view(HandOnView::of).unwrap().has_heir);
}
