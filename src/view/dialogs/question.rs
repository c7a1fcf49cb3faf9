//! The dialogs that have two answers.

use crate::controller::Dialog;
use crate::scorebook::cup::Consequence;
use crate::scorebook::{Id, Who};
use crate::text::Phrase;
use crate::view::Screen;
use crate::view::home::Scoreline;

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionView {
    pub title: String,
    pub text: String,
    /// The game that it is about.
    pub game: Option<Scoreline>,
    pub tick: Option<QuestionTick>,
    pub confirm: String,
    pub cancel: String,
    /// Confirming loses a game, so the other answer is the gold one.
    pub is_risky: bool,
}

/// A checkbox that turns the question into another.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionTick {
    pub label: String,
    pub is_on: bool,
    pub other_question: Dialog,
}

impl QuestionView {
    pub fn of(screen: &Screen) -> Option<Self> {
        use Phrase as P;
        let Screen { app, words } = screen;
        let ask = |title, text, answers| Self::new(screen, title, text, answers);
        let warn = |title, text, answers| Self { is_risky: true, ..ask(title, text, answers) };
        let about = |id: Id| app.shelf.game(id).map(|saved| Scoreline::of(screen, saved));
        let mover = app.table.as_ref().map(|table| table.turn());
        Some(match app.dialogs.top()? {
            Dialog::Replace { new, old } => {
                let (title, confirm) = match new.linked {
                    Some(_) => (P::OpenLinkTitle, P::OpenLink),
                    None => (P::ReplaceTitle, P::StartAnew),
                };
                let text = words.fill(P::ReplaceWarning, &[&words.pair(&new.sides)]);
                Self { game: about(*old), ..warn(title, text, [confirm, P::KeepOurs]) }
            }
            Dialog::CupGameWaits { theirs, .. } => Self {
                game: about(*theirs),
                ..ask(
                    P::CupGameWaitsTitle,
                    words.say(P::CupGameWaits),
                    [P::BackToCupGame, P::PlayForFun],
                )
            },
            Dialog::GiveUp(id) => Self {
                game: about(*id),
                ..warn(P::GiveUpTitle, words.say(P::GiveUpWarning), [P::GiveUp, P::KeepIt])
            },
            Dialog::Resign => {
                let text = words.about(P::ResignWarning, mover?.other());
                warn(P::ResignTitle, text, [P::Resign, P::PlayOn])
            }
            Dialog::Draw => {
                let [offers, answers] = [mover?, mover?.other()].map(|seat| words.name(seat));
                let text = words.fill(P::DrawQuestion, &[offers, answers]);
                ask(P::DrawTitle, text, [P::Agree, P::PlayOn])
            }
            Dialog::RemovePerson(id) => Self::removal(screen, *id),
            Dialog::ErasePerson(id) => Self::erasure(screen, *id),
            Dialog::BringBack { removed, .. } => {
                let text = words.fill(P::BringBackQuestion, &[&name(screen, *removed)]);
                ask(P::BringBackTitle, text, [P::BringBack, P::SomeoneNew])
            }
            Dialog::Discard(_) => {
                warn(P::DiscardTitle, words.say(P::DiscardWarning), [P::Discard, P::Cancel])
            }
            Dialog::DeleteGame(id) => {
                let past = app.history.listed_game(*id);
                let text = past.map(|past| words.deletion(past, &app.shelf.cups));
                warn(P::DeleteTitle, text.unwrap_or_default(), [P::Delete, P::Cancel])
            }
            Dialog::AbandonCup(_) => {
                warn(P::AbandonCupTitle, words.say(P::AbandonCupWarning), [P::Abandon, P::PlayOn])
            }
            _ => return None,
        })
    }

    /// `answers` are the one that confirms, then the other.
    fn new(screen: &Screen, title: Phrase, text: String, answers: [Phrase; 2]) -> Self {
        let [confirm, cancel] = answers.map(|answer| screen.words.say(answer));
        let title = screen.words.say(title);
        Self { title, text, game: None, tick: None, confirm, cancel, is_risky: false }
    }

    fn removal(screen: &Screen, id: Id) -> Self {
        let foreseen = screen.app.foretell_removal(id);
        let text = leaving(screen, id, Phrase::RemoveWarning, &foreseen);
        Self {
            is_risky: loses_a_game(&foreseen),
            tick: Some(erase_too(screen, false, Dialog::ErasePerson(id))),
            ..Self::new(screen, Phrase::RemoveTitle, text, [Phrase::Remove, Phrase::Cancel])
        }
    }

    fn erasure(screen: &Screen, id: Id) -> Self {
        let text = leaving(screen, id, Phrase::EraseWarning, &screen.app.foretell_erasure(id));
        let is_listed = screen.app.shelf.roster.is_here(&Who::Person(id));
        Self {
            tick: is_listed.then(|| erase_too(screen, true, Dialog::RemovePerson(id))),
            // Every game that they have played stops counting.
            is_risky: true,
            ..Self::new(screen, Phrase::EraseTitle, text, [Phrase::Erase, Phrase::Cancel])
        }
    }
}

pub(super) fn loses_a_game(foreseen: &[Consequence]) -> bool {
    foreseen.iter().any(|it| matches!(it, Consequence::GameLost(_)))
}

fn name(screen: &Screen, id: Id) -> String {
    screen.words.who_briefly(&Who::Person(id))
}

fn erase_too(screen: &Screen, is_on: bool, other_question: Dialog) -> QuestionTick {
    QuestionTick { label: screen.words.say(Phrase::EraseToo), is_on, other_question }
}

/// What becomes of a person, then of their games under way and of the cup.
fn leaving(screen: &Screen, id: Id, of_them: Phrase, foreseen: &[Consequence]) -> String {
    let mut sentences = vec![screen.words.fill(of_them, &[&name(screen, id)])];
    sentences.extend(screen.foretold(foreseen));
    sentences.join(" ")
}
