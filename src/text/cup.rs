//! The cup.

use face_a_face::Options;

use super::{Phrase, Words, joined};
use crate::controller::CupState;
use crate::scorebook::Sides;
use crate::scorebook::cup::{Cup, ENTRANTS, Meeting, Rank, games_between};

impl Words {
    /// What is still to be done, or how long the cup will be.
    pub fn cup_length(&self, entrants: usize) -> String {
        let (fewest, most, games) = (*ENTRANTS.start(), *ENTRANTS.end(), games_between(entrants));
        match entrants {
            0 => self.fill(Phrase::PickEntrants, &[&fewest, &most]),
            _ if entrants < fewest => self.fill(Phrase::PickMoreEntrants, &[&(fewest - entrants)]),
            _ if entrants < most => self.fill(Phrase::CupLength, &[&games]),
            _ => self.fill(Phrase::FullCupLength, &[&games, &most]),
        }
    }

    pub fn cup_rules(&self, cup: &Cup) -> String {
        self.options(Options::new(cup.mode()))
    }

    /// "Game 3 of 6 · Pig to 100".
    pub fn cup_stage(&self, CupState { cup, standings, next }: &CupState) -> String {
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
