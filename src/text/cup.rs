//! The cup.

use face_a_face::{Options, Player};

use super::{Phrase, Words, joined};
use crate::controller::{CupState, EntryForm};
use crate::scorebook::cup::{Consequence, Cup, ENTRANTS, Meeting, Rank, games_between};
use crate::scorebook::{SavedGame, Sides, Who};

impl Words {
    /// What is still to be done, or how long the cup will be.
    pub fn cup_length(&self, form: &EntryForm) -> String {
        let entrants = form.entrants.len();
        let (fewest, most, games) = (*ENTRANTS.start(), *ENTRANTS.end(), games_between(entrants));
        match entrants {
            0 => self.fill(Phrase::PickEntrants, &[&fewest, &most]),
            _ if entrants < fewest => self.fill(Phrase::PickMoreEntrants, &[&(fewest - entrants)]),
            _ if !form.has_person() => self.say(Phrase::PickAPerson),
            _ if entrants < most => self.fill(Phrase::CupLength, &[&games]),
            _ => self.fill(Phrase::FullCupLength, &[&games, &most]),
        }
    }

    pub fn cup_rules(&self, cup: &Cup) -> String {
        self.options(Options::new(cup.mode()))
    }

    /// "Game 3 of 6 · Pig to 100".
    pub fn cup_stage(&self, CupState { cup, standings, next, .. }: &CupState) -> String {
        let Some(Meeting { fixture, follows_a_draw, .. }) = next.as_ref().map(|it| it.meeting)
        else {
            return String::new();
        };
        let (number, count) = (standings.played.len() + 1, games_between(standings.ranks.len()));
        let stage = match fixture.is_play_off {
            true => self.say(Phrase::PlayOff),
            false => self.fill(Phrase::GameOfCup, &[&number, &count]),
        };
        let again = follows_a_draw.then(|| self.say(Phrase::AfterDraw));
        joined(&[Some(joined(&[Some(stage), again], ", ")), Some(self.cup_rules(cup))], " · ")
    }

    /// `phrase` has a blank for each side. The computer goes by its level, since two may meet.
    pub fn both_sides(&self, phrase: Phrase, sides: &Sides) -> String {
        let [one, two] = sides.0.each_ref().map(|who| self.who_briefly(who));
        self.fill(phrase, &[&one, &two])
    }

    pub fn cup_points(&self, cup: &Cup, rank: Rank) -> String {
        self.fill(Phrase::PointsOf, &[&self.who_briefly(cup.who(rank.entrant)), &rank.points])
    }

    /// `phrase` has one blank, for their name.
    pub fn of_entrant(&self, phrase: Phrase, who: &Who) -> String {
        self.fill(phrase, &[&self.who_briefly(who)])
    }

    pub fn foretold(&self, consequence: &Consequence) -> String {
        match consequence {
            Consequence::GamePutAway(saved) => self.of_saved(Phrase::WillPutGameAway, saved),
            Consequence::GameLost(saved) => self.of_saved(Phrase::WillLoseGame, saved),
            Consequence::LeavesCup(who) => self.of_entrant(Phrase::WillLeaveCup, who),
            Consequence::CupWaitsFor(who) => self.of_entrant(Phrase::WillWaitFor, who),
            Consequence::Crowned(who) => self.of_entrant(Phrase::WillCrown, who),
            Consequence::NoChampion => self.say(Phrase::WillHaveNoChampion),
            Consequence::TitleMoves { from, to } => {
                self.fill(Phrase::WillMoveTitle, &[&self.who_briefly(from), &self.who_briefly(to)])
            }
            Consequence::TitleReopened(who) => self.of_entrant(Phrase::WillReopenCup, who),
            Consequence::TitleLost(who) => self.of_entrant(Phrase::WillVoidTitle, who),
        }
    }

    /// `phrase` has a blank for each side, then one for the game or the cup.
    fn of_saved(&self, phrase: Phrase, saved: &SavedGame) -> String {
        let [one, two] = Player::BOTH.map(|seat| self.who_among(&saved.sides, seat));
        let game = saved.cup.map_or(Phrase::of_game(saved.game.kind()), |_| Phrase::InCup);
        self.fill(phrase, &[&one, &two, &self.say(game)])
    }

    /// How the champion came first, if points alone don't say.
    pub fn tie_break(&self, cup: &Cup) -> Option<String> {
        match cup.final_ranks() {
            [first, _, third, ..] if first.points == third.points => {
                Some(self.say(Phrase::AfterPlayOff))
            }
            [first, second, ..] if first.points == second.points => {
                Some(self.fill(Phrase::ByOwnGame, &[&self.who_briefly(cup.who(second.entrant))]))
            }
            _ => None,
        }
    }
}
