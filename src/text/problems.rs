//! Bad links and saves in words, each with its cause.

use face_a_face::Illegal;
use face_a_face::arena::MapError;
use face_a_face::link::{LinkError, MAX_STEPS};
use face_a_face::save::SaveError;

use super::{Phrase, Words};

impl Words {
    pub fn link_error(&self, error: &LinkError) -> String {
        let cause = match error {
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
        };
        self.fill(Phrase::BadLink, &[&cause])
    }

    fn thousands(&self, count: usize) -> String {
        self.fill(Phrase::Thousands, &[&(count / 1000), &&(count % 1000 + 1000).to_string()[1..]])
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

    /// `subject` names what was saved.
    pub fn save_error(&self, subject: Phrase, error: SaveError) -> String {
        let cause = match error {
            SaveError::Damaged => Phrase::SaveDamaged,
            SaveError::Impossible => Phrase::SaveImpossible,
            SaveError::Newer => Phrase::SaveNewer,
        };
        self.fill(Phrase::SetAside, &[&self.say(subject), &self.say(cause)])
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
