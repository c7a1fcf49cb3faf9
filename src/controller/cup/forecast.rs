//! What a question's answer would do to the cup and to the games under way.

use crate::controller::Controller;
use crate::scorebook::cup::{Consequence, foretell};
use crate::scorebook::{Id, Ledger, Timestamp, Who};

impl Controller {
    /// Nothing is changed: `change` is made on a copy.
    fn foretell(&self, change: impl FnOnce(&mut Ledger)) -> Vec<Consequence> {
        let before = self.shelf.book();
        let mut after = before.clone();
        change(&mut after);
        foretell(&before, &after, self.history.records.cup_results())
    }

    pub fn foretell_removal(&self, person: Id) -> Vec<Consequence> {
        self.foretell(|ledger| ledger.roster.remove(person, Timestamp::NEVER))
    }

    pub fn foretell_erasure(&self, person: Id) -> Vec<Consequence> {
        self.foretell(|ledger| ledger.erase(person))
    }

    pub fn foretell_join(&self, person: Id, kept: Id) -> Vec<Consequence> {
        self.foretell(|ledger| ledger.roster.join(person, kept, Timestamp::NEVER))
    }

    pub fn foretell_withdrawal(&self, cup: Id, who: &Who) -> Vec<Consequence> {
        self.foretell(|ledger| ledger.cups.withdraw(cup, who))
    }
}
