//! The open dialogs. Answering one sends an input to the part that asked.

use face_a_face::{Action, Name, Player};

use super::{
    Access, Aside, Choice, Context, CupInput, Draft, HistoryInput, HouseholdInput, Input,
    LobbyInput, Preview, PuzzleInput, TableInput, TransferInput,
};
use crate::scorebook::{Id, SavedGame, Tick, Who};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    NewGame(Box<Draft>),
    /// Asks before `new` takes the place of its pair's game under way.
    Replace {
        new: Box<SavedGame>,
        old: Id,
    },
    /// Offers two people their cup game under way, before they start `new`.
    CupGameWaits {
        new: Box<SavedGame>,
        theirs: Id,
    },
    /// Asks who is to sit there.
    Seat(Player),
    GiveUp(Id),
    Resign,
    /// Asks the other person.
    Draw,
    /// What is on the table.
    Share,
    /// The rules of the game on the table, or else of them all.
    HowToPlay,
    /// Asks whose turn it is at the puzzles.
    Solver,
    /// Asks who is to have the solver's puzzles that came with the device.
    HandOn(Option<Id>),
    Settings,
    People,
    /// What can be done with them: joining, removing and erasing.
    Person(Id),
    RemovePerson(Id),
    ErasePerson(Id),
    /// `name`, typed for `typed_for`, is that of someone who was removed.
    BringBack {
        typed_for: Id,
        removed: Id,
        name: Name,
    },
    /// Asks who else that person is.
    Join {
        person: Id,
        other: Option<Id>,
    },
    InstallByHand,
    Discard(Aside),
    DeleteGame(Id),
    Import(Box<Preview>),
    /// Asks who is leaving that cup.
    Withdraw {
        cup: Id,
        who: Option<Who>,
    },
    AbandonCup(Id),
    /// Asks whether that game of a cup is put off, or who concedes it.
    CupGame(Id),
}

#[derive(Clone, Debug)]
pub enum DialogInput {
    Open(Dialog),
    /// Opens it in the place of the one on top.
    Instead(Dialog),
    Choose(Choice),
    /// A face, where only one is asked for.
    Pick(Who),
    /// One of an import's.
    Tick(Tick, bool),
    Confirm,
    /// The other answer. For most dialogs, it only closes them.
    Decline,
    Close,
    /// The game on the table has changed under them.
    Outdated,
}

impl DialogInput {
    pub(in crate::controller) const fn access(&self) -> Access {
        match self {
            Self::Open(_) | Self::Instead(_) | Self::Choose(_) | Self::Tick(..) => Access::Looks,
            Self::Pick(_) | Self::Confirm | Self::Decline | Self::Close | Self::Outdated => {
                Access::Writes
            }
        }
    }
}

/// One opened from another lies on top of it, and closing it goes back there.
#[derive(Default)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn top(&self) -> Option<&Dialog> {
        self.0.last()
    }

    pub const fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn update(&mut self, input: DialogInput, cx: &mut Context) {
        match (input, self.0.last_mut()) {
            (DialogInput::Open(dialog), top) if top.as_deref() != Some(&dialog) => {
                self.0.push(dialog);
                cx.tell(TableInput::Covered);
            }
            (DialogInput::Instead(dialog), Some(top)) => *top = dialog,
            (DialogInput::Choose(choice), Some(Dialog::NewGame(draft))) => {
                draft.choose(choice, cx.shelf)
            }
            (DialogInput::Pick(who), Some(&mut Dialog::Seat(seat))) => {
                self.close(cx);
                cx.tell(LobbyInput::Seat(seat, who));
            }
            (DialogInput::Pick(who), Some(Dialog::Join { other, .. })) => *other = who.person(),
            (DialogInput::Pick(picked), Some(Dialog::Withdraw { who, .. })) => *who = Some(picked),
            (DialogInput::Pick(Who::Person(person)), Some(Dialog::Solver)) => {
                self.close(cx);
                cx.tell(PuzzleInput::ChangeSolver(person));
            }
            (DialogInput::Pick(who), Some(Dialog::HandOn(heir))) => *heir = who.person(),
            (DialogInput::Tick(tick, is_on), Some(Dialog::Import(preview))) => {
                preview.tick(tick, is_on, cx)
            }
            (DialogInput::Confirm, Some(dialog)) => {
                if let Some(input) = dialog.confirmed(cx) {
                    self.close(cx);
                    cx.tell(input);
                }
            }
            // Leaving that question unanswered must not lose the name that was typed.
            (DialogInput::Decline, Some(dialog))
            | (DialogInput::Close, Some(dialog @ Dialog::BringBack { .. })) => {
                let input = dialog.declined();
                self.close(cx);
                input.into_iter().for_each(|input| cx.tell(input));
            }
            (DialogInput::Close, Some(_)) => self.close(cx),
            (DialogInput::Outdated, Some(Dialog::Resign | Dialog::Draw | Dialog::Seat(_))) => {
                self.close(cx)
            }
            _ => {}
        }
    }

    fn close(&mut self, cx: &mut Context) {
        match self.0.pop() {
            Some(Dialog::Replace { .. }) => cx.drop_link(),
            Some(Dialog::People) => cx.tell(HouseholdInput::Forget),
            _ => {}
        }
        if let Some(Dialog::NewGame(draft)) = self.0.last_mut() {
            draft.follow(cx.shelf);
        }
    }
}

impl Dialog {
    /// `None` if there is nothing to confirm, or not yet.
    fn confirmed(&self, cx: &Context) -> Option<Input> {
        Some(match self.clone() {
            Self::NewGame(draft) => draft.proposal(cx.shelf)?.into(),
            Self::Replace { new, .. } => LobbyInput::Start(*new).into(),
            Self::CupGameWaits { theirs, .. } => LobbyInput::Resume(theirs).into(),
            Self::GiveUp(id) => LobbyInput::GiveUp(id).into(),
            Self::Resign => TableInput::Agree(Action::Resign).into(),
            Self::Draw => TableInput::Agree(Action::CallDraw).into(),
            Self::RemovePerson(id) => HouseholdInput::Remove(id).into(),
            Self::ErasePerson(id) => HouseholdInput::Erase(id).into(),
            Self::Person(id) => HouseholdInput::Restore(id).into(),
            Self::BringBack { typed_for, removed, .. } => {
                HouseholdInput::BringBack { typed_for, removed }.into()
            }
            Self::Join { person, other } => HouseholdInput::Join { person, kept: other? }.into(),
            Self::Withdraw { cup, who } => CupInput::Withdraw(cup, who?).into(),
            Self::CupGame(id) => CupInput::PutOff(id).into(),
            Self::AbandonCup(id) => CupInput::Abandon(id).into(),
            Self::HandOn(heir) => PuzzleInput::HandOn(heir?).into(),
            Self::Solver => return None,
            Self::Discard(aside) => Input::DiscardAside(aside),
            Self::DeleteGame(id) => HistoryInput::Delete(id).into(),
            Self::Import(preview) => TransferInput::Import(preview.import).into(),
            Self::Seat(_) | Self::Share | Self::HowToPlay => return None,
            Self::Settings | Self::People | Self::InstallByHand => return None,
        })
    }

    fn declined(&self) -> Option<Input> {
        match self {
            Self::Replace { old, .. } => Some(LobbyInput::Resume(*old).into()),
            Self::CupGameWaits { new, .. } => Some(LobbyInput::Insist(*new.clone()).into()),
            Self::BringBack { typed_for, name, .. } => {
                Some(HouseholdInput::Rename(*typed_for, name.clone()).into())
            }
            _ => None,
        }
    }
}
