//! Notices, and bad links, saves, files and names, each with its cause.

use face_a_face::arena::MapError;
use face_a_face::link::{LinkError, MAX_STEPS, Refusal};
use face_a_face::puzzle::{FIRST_YEAR, LADDER_LENGTH};
use face_a_face::save::SaveError;
use face_a_face::{Illegal, Name};

use super::{Phrase, Words};
use crate::controller::{Notice, PuzzleError, SlotName};
use crate::scorebook::{BackupError, MAX_BACKUP_BYTES, NameFault};

impl Words {
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::BadLink(refusal) => self.fill(Phrase::BadLink, &[&self.refusal_cause(refusal)]),
            Notice::BadPuzzle(error) => self.fill(Phrase::BadPuzzle, &[&self.puzzle_error(error)]),
            Notice::BadBackup(error) => self.fill(Phrase::BadBackup, &[&self.backup_error(*error)]),
            Notice::Unreadable(aside, error) => {
                let phrase =
                    if aside.number.is_some() { Phrase::SetAside } else { Phrase::StuckInPlace };
                self.fill(
                    phrase,
                    &[&self.say(Phrase::of_slot(aside.slot)), &self.say(save_cause(*error))],
                )
            }
            Notice::Imported { games, skipped: 0 } => self.fill(Phrase::Imported, &[games]),
            Notice::Imported { games, skipped } => {
                self.fill(Phrase::AndSkipped, &[&self.fill(Phrase::Imported, &[games]), skipped])
            }
            Notice::NoSuchGame => self.say(Phrase::NoSuchGame),
            Notice::HistoryLeftOut => self.say(Phrase::HistoryLeftOut),
            Notice::NotSaving => self.say(Phrase::NotSaving),
            Notice::NotArchiving => self.say(Phrase::NotArchiving),
            Notice::NewerTab => self.say(Phrase::NewerTab),
            Notice::UpdateReady => self.say(Phrase::UpdateReady),
            Notice::AtRisk => self.say(Phrase::AtRisk),
        }
    }

    pub fn name_fault(&self, fault: NameFault) -> String {
        match fault {
            NameFault::TooLong => self.fill(Phrase::NameTooLong, &[&Name::MAX_CHARACTERS]),
            NameFault::Invisible => self.say(Phrase::NameInvisible),
            NameFault::Taken => self.say(Phrase::NameTaken),
        }
    }

    fn refusal_cause(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Invalid(error) => self.link_error(error),
            Refusal::Slip { found, meant } => self.fill(Phrase::Slip, &[found, meant]),
            Refusal::HeadStart { parameter, value, range } => {
                self.fill(Phrase::BadHeadStart, &[parameter, value, range.start(), range.end()])
            }
            Refusal::NoHeadStart => self.say(Phrase::NoHeadStart),
            Refusal::NameTooLong { parameter } => {
                self.fill(Phrase::LinkedNameTooLong, &[parameter, &Name::MAX_CHARACTERS])
            }
            _ => self.say(Phrase::OtherFault),
        }
    }

    fn puzzle_error(&self, error: &PuzzleError) -> String {
        match error {
            PuzzleError::Link(refusal) => self.refusal_cause(refusal),
            PuzzleError::NoSuchNumber(number) => {
                self.fill(Phrase::NoSuchNumber, &[number, &LADDER_LENGTH])
            }
            PuzzleError::NotADate(text) => self.fill(Phrase::NotADate, &[text]),
            PuzzleError::TooEarly(day) => self.fill(Phrase::DayTooEarly, &[day, &FIRST_YEAR]),
            PuzzleError::Ambiguous => self.say(Phrase::AmbiguousPuzzle),
            PuzzleError::NotClassic => self.say(Phrase::PuzzleNotClassic),
            PuzzleError::NotMoving => self.say(Phrase::PuzzleNotMoving),
            PuzzleError::NoForcedWin => self.say(Phrase::NoForcedWin),
        }
    }

    fn backup_error(&self, error: BackupError) -> String {
        match error {
            BackupError::TooLarge => {
                self.fill(Phrase::FileTooLarge, &[&(MAX_BACKUP_BYTES / 1_000_000)])
            }
            BackupError::Unreadable => self.say(Phrase::FileUnreadable),
            BackupError::Empty => self.say(Phrase::FileEmpty),
            BackupError::Foreign => self.say(Phrase::FileForeign),
            BackupError::CutShort => self.say(Phrase::FileCutShort),
            BackupError::Damaged { line } => self.fill(Phrase::FileDamaged, &[&line]),
            BackupError::Garbled => self.say(Phrase::FileGarbled),
            BackupError::Newer => self.say(Phrase::FileNewer),
        }
    }

    fn link_error(&self, error: &LinkError) -> String {
        match error {
            LinkError::BadValue { parameter, value, allowed } => {
                self.fill(Phrase::BadValue, &[parameter, value, &allowed.join(", ")])
            }
            LinkError::Conflicting { parameter } => self.fill(Phrase::Conflicting, &[parameter]),
            LinkError::Map(error) => self.map_error(*error),
            LinkError::MovesWithoutMap => self.say(Phrase::MovesWithoutMap),
            LinkError::TooLong { steps } => self
                .fill(Phrase::TooManySteps, &[&self.thousands(*steps), &self.thousands(MAX_STEPS)]),
            LinkError::UnreadableStep { number, text } => {
                self.fill(Phrase::UnreadableStep, &[number, text])
            }
            LinkError::IllegalStep { number, text, why } => {
                self.fill(Phrase::IllegalStep, &[number, text, &self.say(reason(*why))])
            }
        }
    }

    fn map_error(&self, error: MapError) -> String {
        match error {
            MapError::RowCount(rows) => self.fill(Phrase::RowCount, &[&rows]),
            MapError::RowLength { row, cells } => self.fill(Phrase::RowLength, &[&row, &cells]),
            MapError::UnknownLetter { row, letter } => {
                self.fill(Phrase::UnknownLetter, &[&row, &letter])
            }
            MapError::Repeated { row, letter } => {
                self.fill(Phrase::RepeatedLetter, &[&row, &letter])
            }
            MapError::MissingPlayer(player) => self.fill(Phrase::MissingPlayer, &[&player.code()]),
            MapError::PlayersTouch => self.say(Phrase::PlayersTouch),
            MapError::WalledOff(cell) => self.fill(Phrase::WalledOff, &[&cell, &(cell.row() + 1)]),
        }
    }
}

impl Phrase {
    pub const fn of_slot(slot: SlotName) -> Self {
        match slot {
            SlotName::Settings => Self::Settings,
            SlotName::People => Self::People,
            SlotName::Series => Self::Series,
            SlotName::Progress => Self::Puzzles,
            SlotName::Outbox => Self::History,
            SlotName::Game(kind) => Self::of_game(kind),
        }
    }
}

const fn save_cause(error: SaveError) -> Phrase {
    match error {
        SaveError::Damaged => Phrase::SaveDamaged,
        SaveError::Impossible => Phrase::SaveImpossible,
        SaveError::Newer => Phrase::SaveNewer,
    }
}

const fn reason(why: Illegal) -> Phrase {
    match why {
        Illegal::GameOver => Phrase::GameOver,
        Illegal::NotInThisGame => Phrase::NotInThisGame,
        Illegal::NothingToHold => Phrase::NothingToHold,
        Illegal::OutOfReach => Phrase::OutOfReach,
        Illegal::FightUnderWay => Phrase::FightUnderWay,
        Illegal::NoFightYet => Phrase::NoFightYet,
        Illegal::GuardAlreadyUp => Phrase::GuardAlreadyUp,
        Illegal::MustRiposte => Phrase::MustRiposte,
        Illegal::MissingRoll => Phrase::MissingRoll,
        Illegal::UnexpectedRoll => Phrase::UnexpectedRoll,
        Illegal::TooEarlyForDraw => Phrase::TooEarlyForDraw,
    }
}
