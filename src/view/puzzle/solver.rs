//! Whose turn it is at the puzzles.

use face_a_face::Player;

use crate::controller::Dialog;
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::view::{FaceChoice, FaceView, Screen};

/// The button that changes the person.
#[derive(Clone, Debug, PartialEq)]
pub struct SolverView {
    pub face: FaceView,
    pub name: String,
    pub label: String,
}

impl SolverView {
    pub fn of(screen: &Screen) -> Self {
        Self::of_who(screen, &solver(screen))
    }

    pub(super) fn of_who(screen: &Screen, who: &Who) -> Self {
        let name = screen.words.who_briefly(who);
        let label = screen.words.fill(Phrase::ChangeSolver, &[&name]);
        Self { face: FaceView::of(screen, who, Player::One), name, label }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PickSolverView {
    pub faces: Vec<FaceChoice>,
    /// Says that they hold puzzles which may be someone else's.
    pub inherited: Option<String>,
}

impl PickSolverView {
    pub fn of(screen: &Screen) -> Self {
        let (shelf, solver) = (&screen.app.shelf, solver(screen));
        let can_hand_on =
            shelf.progress.can_hand_on(shelf.roster.solver(), shelf.roster.identities());
        Self {
            faces: people(screen).map(|who| FaceChoice::of(screen, &who, who == solver)).collect(),
            inherited: can_hand_on.then(|| about_solver(screen, Phrase::InheritedNote)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandOnView {
    pub faces: Vec<FaceChoice>,
    pub warning: String,
    pub has_heir: bool,
}

impl HandOnView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let &Dialog::HandOn(heir) = screen.app.dialogs.top()? else { return None };
        let others = people(screen).filter(|who| *who != solver(screen));
        Some(Self {
            faces: others.map(|who| FaceChoice::of(screen, &who, who.person() == heir)).collect(),
            warning: about_solver(screen, Phrase::HandOnWarning),
            has_heir: heir.is_some(),
        })
    }
}

fn solver(screen: &Screen) -> Who {
    Who::Person(screen.app.shelf.roster.solver())
}

fn people(screen: &Screen) -> impl Iterator<Item = Who> {
    screen.app.shelf.roster.present().map(|person| Who::Person(person.id))
}

fn about_solver(screen: &Screen, phrase: Phrase) -> String {
    screen.words.fill(phrase, &[&screen.words.who_briefly(&solver(screen))])
}
