use face_a_face::arena::Weapon;
use face_a_face::{Action, Player};

use super::{Pose, Shot, StageView};
use crate::controller::TableInput;
use crate::controller::tests::{Tab, near};
use crate::view::Mood;

fn stage(rest: &str) -> StageView {
    Tab::open(&near(rest)).view(StageView::of).unwrap()
}

#[test]
fn the_stage_comes_with_the_fight_and_leaves_for_the_review() {
    let mut tab = Tab::open(&near(""));
    assert_eq!(tab.view(StageView::of), None);
    tab.walk("d1");
    let StageView { shot, has_die, banner, duellists, .. } = tab.view(StageView::of).unwrap();
    assert_eq!((shot, has_die, banner.unwrap().text.as_str()), (Shot::Close, false, "Fight!"));
    assert_eq!(
        duellists.0.map(|it| (it.weapon, it.is_ready)),
        [(Weapon::Hammer, true), (Weapon::Dagger, false)]
    );
    tab.press([TableInput::FightItOut]);
    assert_eq!(tab.view(StageView::of).unwrap().shot, Shot::Over);
    tab.press([TableInput::Review]);
    assert_eq!(tab.view(StageView::of), None);
}

#[test]
fn each_blow_has_its_poses_its_word_and_its_figure() {
    use Pose::{Block, Dodge, Hurt, Standing, Strike, StrikeTwice};
    for (moves, poses, word, loss) in [
        ("x3", [Strike, Hurt], None, Some("−26")),
        ("x6", [StrikeTwice, Hurt], Some("Double!"), Some("−52")),
        ("x1", [Strike, Dodge], Some("Miss"), None),
        ("x1-p", [Standing, Standing], Some("On guard"), None),
        ("x1-p-x3", [Strike, Block], Some("Blocked"), Some("−13")),
        ("p-x1-x2", [Strike, Hurt], Some("Riposte!"), Some("−26")),
    ] {
        let StageView { duellists, banner, .. } = stage(&format!("rules=duel&moves=d1-{moves}"));
        let [striker, target] = duellists.0;
        assert_eq!([striker.pose, target.pose], poses, "{moves}");
        assert_eq!(banner.map(|it| it.text).as_deref(), word, "{moves}");
        assert_eq!((striker.loss, target.loss.as_deref()), (None, loss), "{moves}");
        assert_eq!(target.face.mood == Mood::Hurt, poses[1] == Hurt, "{moves}");
    }
}

#[test]
fn the_die_says_what_each_face_would_deal() {
    let figures = |moves| Vec::from_iter(stage(moves).damages.into_iter().map(|it| it.figure));
    assert_eq!(figures("rules=duel&moves=d1"), ["0", "−26", "−26", "−26", "−26", "−52"]);
    assert_eq!(figures("rules=duel&moves=d1-p-x1"), ["−26", "−26", "−26", "−52", "−52", "−52"]);
    assert!(figures("moves=d1").is_empty());
}

#[test]
fn a_blow_is_seen_beside_its_own_figures_and_then_come_the_rivals() {
    let mut tab = Tab::open(&near("rules=duel&moves=d1"));
    let six = |tab: &Tab| {
        let StageView { striker, mut damages, .. } = tab.view(StageView::of).unwrap();
        (striker, damages.remove(5).figure)
    };
    tab.device.state().dice.push_back(6);
    tab.send(TableInput::Play(Action::Attack));
    assert_eq!((tab.table().shown, six(&tab)), (2, (Player::One, "−52".into())));
    tab.rest();
    assert_eq!(six(&tab), (Player::Two, "−20".into()));
}

#[test]
fn nothing_on_the_stage_gives_a_roll_away() {
    let mut tab = Tab::open(&near("rules=duel&moves=d1"));
    tab.device.state().reduced_motion = false;
    let before = tab.view(StageView::of);
    tab.send(TableInput::Play(Action::Attack));
    assert_eq!((tab.table().game.entries().len(), tab.view(StageView::of)), (2, before));
}

#[test]
fn the_loser_is_down_and_the_winner_cheers() {
    let looks = |moves| stage(moves).duellists.0.map(|it| (it.pose, it.face.mood, it.has_guard));
    let victor = (Pose::Victor, Mood::Winning, false);
    assert_eq!(
        looks("rules=duel&moves=d1-x6-x2-x6"),
        [victor, (Pose::Fallen, Mood::KnockedOut, false)]
    );
    assert_eq!(looks("moves=d1-p-resign"), [victor, (Pose::Standing, Mood::Hurt, false)]);
}

#[test]
fn a_head_start_lengthens_the_bar() {
    let target = &stage("rules=duel&health=100-140&moves=d1-x2").duellists[Player::Two];
    assert_eq!((target.health, target.full_health), (114, 140));
}
