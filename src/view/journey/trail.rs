//! One game's trail. Its stars and stops all follow from puzzle results and finished games.

use face_a_face::{ByPlayer, GameKind, Level, Name, Player, link};

use super::path::{self, Stop};
use super::traveller;
use crate::controller::Route;
use crate::scorebook::{Chapter, Id, Learning, Solved, Who};
use crate::text::{Phrase, joined};
use crate::view::{FaceView, Mood, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct TrailView {
    pub title: String,
    pub stops: Vec<StopView>,
    /// Which of them is next. `None` once all are done.
    pub next: Option<usize>,
    /// They stand on the next stop, or else on the last.
    pub traveller: FaceView,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StopView {
    pub land: &'static str,
    pub scenery: &'static str,
    pub picture: Picture,
    pub name: String,
    /// How far they are with it, for a screen reader and a hover.
    pub progress: String,
    pub route: Route,
    pub query: String,
    pub goal: Goal,
    pub is_done: bool,
    pub is_next: bool,
    pub has_traveller: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Art(&'static str),
    Face(FaceView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Stars {
        won: usize,
        /// Every puzzle was solved at the first try.
        is_flawless: bool,
    },
    /// That rival's.
    Hat(Level),
}

impl TrailView {
    pub fn of(screen: &Screen, kind: GameKind) -> Option<Self> {
        let walker = Walker::new(screen, traveller(screen)?, kind);
        let next = path::stops(kind).position(|stop| !walker.has_done(stop));
        let stands_on = next.unwrap_or(path::stops(kind).count() - 1);
        let places = path::trail(kind).iter().flat_map(|stretch| {
            let scenery = stretch.scenery.iter().cycle();
            stretch.stops.iter().zip(scenery).map(|(&stop, &scenery)| (stop, stretch.land, scenery))
        });
        let stops = places.enumerate().map(|(index, (stop, land, scenery))| {
            let (route, query) = walker.link(stop);
            StopView {
                land,
                scenery,
                picture: walker.picture(stop),
                name: walker.name(stop),
                progress: walker.progress(stop),
                route,
                query,
                goal: walker.goal(stop),
                is_done: walker.has_done(stop),
                is_next: next == Some(index),
                has_traveller: index == stands_on,
            }
        });
        let face = FaceView::of(screen, &Who::Person(walker.person), Player::One);
        Some(Self {
            title: screen.words.say(Phrase::of_game(kind)),
            stops: stops.collect(),
            next,
            traveller: if next.is_some() { face } else { face.feeling(Mood::Winning) },
        })
    }
}

/// A person on a trail.
pub(super) struct Walker<'a> {
    screen: &'a Screen<'a>,
    person: Id,
    kind: GameKind,
    learning: Learning,
}

impl<'a> Walker<'a> {
    pub fn new(screen: &'a Screen<'a>, person: Id, kind: GameKind) -> Self {
        Self { screen, person, kind, learning: screen.app.shelf.learning(person) }
    }

    pub fn next(&self) -> Option<Stop> {
        path::stops(self.kind).find(|&stop| !self.has_done(stop))
    }

    fn has_done(&self, stop: Stop) -> bool {
        match stop {
            Stop::Chapter(chapter, _) => chapter.is_done(&self.learning),
            Stop::Rival(level) => {
                self.screen.app.history.records.has_beaten(self.person, self.kind, level)
            }
        }
    }

    pub fn picture(&self, stop: Stop) -> Picture {
        match stop {
            Stop::Chapter(_, picture) => Picture::Art(picture),
            Stop::Rival(level) => {
                let face = FaceView::of(self.screen, &Who::Computer(level), Player::Two);
                let mood = if self.has_done(stop) { Mood::KnockedOut } else { Mood::Calm };
                Picture::Face(face.feeling(mood))
            }
        }
    }

    pub fn name(&self, stop: Stop) -> String {
        let words = self.screen.words;
        match stop {
            Stop::Chapter(chapter, _) => words.say(Phrase::of_chapter(chapter)),
            Stop::Rival(level) => words.who(&Who::Computer(level), Player::Two),
        }
    }

    fn link(&self, stop: Stop) -> (Route, String) {
        match stop {
            Stop::Chapter(chapter, _) => {
                (Route::Puzzles, chapter.next(&self.learning).query().unwrap_or_default())
            }
            Stop::Rival(level) => {
                // The name seats them in another tab too.
                let name = self.screen.words.own_name(&Who::Person(self.person));
                let names = link::write_fragment(&ByPlayer([name, Name::default()]), None);
                let parts = [Some(level.challenge(self.kind)), Some(names)];
                (Route::of_game(self.kind), joined(&parts, "#"))
            }
        }
    }

    fn goal(&self, stop: Stop) -> Goal {
        match stop {
            Stop::Chapter(chapter, _) => Goal::Stars {
                won: chapter.stars(&self.learning),
                is_flawless: self.is_flawless(chapter),
            },
            Stop::Rival(level) => Goal::Hat(level),
        }
    }

    fn is_flawless(&self, chapter: Chapter) -> bool {
        chapter.count(&self.learning, Solved::FirstTry) == chapter.length()
    }

    fn progress(&self, stop: Stop) -> String {
        let words = self.screen.words;
        match stop {
            Stop::Chapter(chapter, _) => match chapter.count(&self.learning, Solved::Eventually) {
                0 => words.fill(Phrase::PuzzlesToSolve, &[&chapter.length()]),
                _ if self.is_flawless(chapter) => words.say(Phrase::ChapterFlawless),
                solved => {
                    let stars = chapter.stars(&self.learning);
                    let stars = (stars > 0).then(|| words.fill(Phrase::StarsWon, &[&stars]));
                    let solved = words.fill(Phrase::PuzzlesSolvedOf, &[&solved, &chapter.length()]);
                    joined(&[Some(solved), stars], " ")
                }
            },
            Stop::Rival(_) if self.has_done(stop) => words.say(Phrase::RivalBeaten),
            Stop::Rival(level) => words.rival_style(level, self.kind),
        }
    }
}
