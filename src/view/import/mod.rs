//! The backup: its progress, and the dialog that says what importing one would do.

mod questions;

pub use questions::{ImportQuestion, TickView};

use super::{FaceView, Screen};
use crate::controller::{Dialog, Preview, TransferStage};
use crate::scorebook::{Change, Person};
use crate::text::{Phrase, Words};

/// More would fill the dialog.
const ODDITIES_NAMED: usize = 10;
const WARNINGS_PINNED: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct ImportView {
    /// When it was made, and with how many games.
    pub contents: String,
    /// Those whom it lists.
    pub people: Vec<ImportedFace>,
    pub questions: Vec<ImportQuestion>,
    /// With the ticks as they now are. Losses come first.
    pub changes: Vec<ChangeView>,
    /// The gravest of the changes that no tick asks about. They stay in view.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedFace {
    pub face: FaceView,
    pub name: String,
}

impl ImportedFace {
    /// They may not be on this device.
    fn of(words: &Words, person: &Person) -> Self {
        let face = FaceView { hat: person.hat, ..FaceView::of_avatar(person.avatar) };
        Self { face, name: words.name_of(person) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ChangeView {
    pub text: String,
    pub is_loss: bool,
}

impl ImportView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let Some(Dialog::Import(preview)) = screen.app.dialogs.top() else { return None };
        let (words, backup) = (screen.words, &preview.import.backup);
        let games = backup.history.len();
        let phrase = if games == 0 { Phrase::BackupMadeOn } else { Phrase::BackupMadeWith };
        let people = backup.book.roster.present().filter(|it| !preview.people.is_erased(it.id));
        let (warnings, changes) = changes(words, preview);
        Some(Self {
            contents: words
                .fill(phrase, &[&words.date_and_time(backup.exported), &words.thousands(games)]),
            people: people.map(|person| ImportedFace::of(words, person)).collect(),
            questions: questions::all(screen, preview),
            changes,
            warnings,
        })
    }
}

fn changes(words: &Words, preview: &Preview) -> (Vec<String>, Vec<ChangeView>) {
    let after = Words::new(words.language, &preview.people, None);
    let (mut warnings, mut lines) = (Vec::new(), Vec::new());
    for change in &preview.changes {
        let (text, is_loss) = (words.change(change, &after), change.is_loss());
        let is_unasked = is_loss && matches!(change, Change::Erased(_) | Change::Foretold(_));
        if is_unasked && warnings.len() < WARNINGS_PINNED {
            warnings.push(text);
        } else {
            lines.push(ChangeView { text, is_loss });
        }
    }
    lines.sort_by_key(|line| !line.is_loss);
    if preview.changes.is_empty() {
        lines.push(ChangeView { text: words.say(Phrase::ImportBringsNothing), is_loss: false });
    }
    let oddities = &preview.import.backup.oddities;
    let named = oddities.iter().take(ODDITIES_NAMED).map(|oddity| words.oddity(oddity));
    let unnamed = Some(oddities.len().saturating_sub(ODDITIES_NAMED)).filter(|&count| count > 0);
    let unnamed = unnamed.map(|count| words.fill(Phrase::MoreOddities, &[&words.thousands(count)]));
    lines.extend(named.chain(unnamed).map(|text| ChangeView { text, is_loss: true }));
    (warnings, lines)
}

/// An export or an import that is under way.
#[derive(Clone, Debug, PartialEq)]
pub struct TransferView {
    pub text: String,
    /// `None` while there is no telling how long it will take.
    pub percent: Option<usize>,
}

impl TransferView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let stage = screen.app.transfer.stage()?;
        let percent = match stage {
            TransferStage::Exporting | TransferStage::Checking => None,
            TransferStage::Writing { done, total } => (100 * done).checked_div(total),
        };
        Some(Self { text: screen.words.import_stage(stage), percent })
    }
}
