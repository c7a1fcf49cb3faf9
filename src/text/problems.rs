//! Notices, and bad links, saves, files and names, each with its cause.

use face_a_face::arena::MapError;
use face_a_face::link::{LinkError, MAX_STEPS};
use face_a_face::puzzle::FIRST_YEAR;
use face_a_face::{Illegal, Name};

use super::{Phrase, Words};
use crate::controller::{Notice, PuzzleError};
use crate::scorebook::archive::Unavailable;
use crate::scorebook::{BackupError, MAX_BACKUP_BYTES, MAX_ENTRIES, NameFault, Part, SaveError};

impl Words {
    pub fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::BadLink(error) => self.fill(Phrase::BadLink, &[&self.link_error(error)]),
            Notice::BadPuzzle(error) => self.fill(Phrase::BadPuzzle, &[&self.puzzle_error(error)]),
            Notice::BadBackup(error) => self.fill(Phrase::BadBackup, &[&self.backup_error(*error)]),
            Notice::Unreadable(aside, error) => {
                let phrase =
                    if aside.number.is_some() { Phrase::SetAside } else { Phrase::StuckInPlace };
                self.fill(
                    phrase,
                    &[&self.say(Phrase::of_part(aside.part)), &self.say(save_cause(*error))],
                )
            }
            Notice::Imported { games, skipped } => self.imported(*games, *skipped),
            Notice::NoSuchPerson => self.say(Phrase::NoSuchPerson),
            Notice::NoSuchGame => self.say(Phrase::NoSuchGame),
            Notice::NotExported(cause) => self.out_of_reach(Phrase::NotExported, *cause),
            Notice::HistoryUntouched(cause) => self.out_of_reach(Phrase::HistoryUntouched, *cause),
            Notice::UnreadableGames(count) => self.fill(Phrase::UnreadableGames, &[count]),
            Notice::NoRoomToImport => {
                self.fill(Phrase::BadBackup, &[&self.say(Phrase::NoRoomToImport)])
            }
            Notice::ImportCutShort(count) => {
                self.fill(Phrase::ImportCutShort, &[&self.thousands(*count)])
            }
            Notice::NotSaving => self.say(Phrase::NotSaving),
            Notice::NotArchiving(cause) => self.out_of_reach(Phrase::NotArchiving, *cause),
            Notice::NewerTab => self.say(Phrase::NewerTab),
            Notice::UpdateReady => self.say(Phrase::UpdateReady),
        }
    }

    fn out_of_reach(&self, phrase: Phrase, cause: Unavailable) -> String {
        let cause = match cause {
            Unavailable::Refused => Phrase::StorageRefuses,
            Unavailable::Silent => Phrase::StorageIsSilent,
        };
        self.fill(phrase, &[&self.say(cause)])
    }

    pub fn name_fault(&self, fault: NameFault) -> String {
        match fault {
            NameFault::TooLong => self.fill(Phrase::NameTooLong, &[&Name::MAX_CHARACTERS]),
            NameFault::Invisible => self.say(Phrase::NameInvisible),
            NameFault::Taken => self.say(Phrase::NameTaken),
        }
    }

    fn puzzle_error(&self, error: &PuzzleError) -> String {
        match error {
            PuzzleError::Link(error) => self.link_error(error),
            PuzzleError::NoSuchNumber(number, book) => {
                self.fill(Phrase::NoSuchNumber, &[number, &book.length()])
            }
            PuzzleError::NotADate(text) => self.fill(Phrase::NotADate, &[text]),
            PuzzleError::TooEarly(day) => self.fill(Phrase::DayTooEarly, &[day, &FIRST_YEAR]),
            PuzzleError::Ambiguous => self.say(Phrase::AmbiguousPuzzle),
            PuzzleError::NoSuchPuzzles => self.say(Phrase::NoSuchPuzzles),
            PuzzleError::NoWrongMove => self.say(Phrase::NoWrongMove),
            PuzzleError::NothingToSave => self.say(Phrase::NothingToSave),
            PuzzleError::NotScores(text) => self.fill(Phrase::NotScores, &[text]),
            PuzzleError::NotARound(text) => self.fill(Phrase::NotARound, &[text]),
            PuzzleError::NoDecision(why) => self.say(Phrase::of_no_decision(*why)),
            PuzzleError::NotMoving => self.say(Phrase::PuzzleNotMoving),
            PuzzleError::NoForcedWin => self.say(Phrase::NoForcedWin),
        }
    }

    fn backup_error(&self, error: BackupError) -> String {
        match error {
            BackupError::TooLarge => {
                self.fill(Phrase::FileTooLarge, &[&(MAX_BACKUP_BYTES / 1_000_000)])
            }
            BackupError::TooManyPeople => self.fill(Phrase::FileTooManyPeople, &[&MAX_ENTRIES]),
            BackupError::DamagedPart(part) => self.fill(Phrase::FilePartDamaged, &[&part.code()]),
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
            LinkError::Slip { found, meant } => self.fill(Phrase::Slip, &[found, meant]),
            LinkError::HeadStart { parameter, value, range } => {
                self.fill(Phrase::BadHeadStart, &[parameter, value, range.start(), range.end()])
            }
            LinkError::NoHeadStart => self.say(Phrase::NoHeadStart),
            LinkError::NameTooLong { parameter } => {
                self.fill(Phrase::LinkedNameTooLong, &[parameter, &Name::MAX_CHARACTERS])
            }
            LinkError::Conflicting { parameter } => self.fill(Phrase::Conflicting, &[parameter]),
            LinkError::Map(error) => self.map_error(*error),
            LinkError::MovesWithoutMap => self.say(Phrase::MovesWithoutMap),
            LinkError::RivalsOtherGame(level) => self.rivals_only_game(*level),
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
    pub const fn of_part(part: Part) -> Self {
        match part {
            Part::Settings => Self::Settings,
            Part::People => Self::People,
            Part::Series => Self::Series,
            Part::Progress => Self::Puzzles,
            Part::Outbox => Self::History,
            Part::Cups => Self::Cups,
            Part::Habits => Self::UsualRules,
            Part::Games(kind) => Self::of_game(kind),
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
