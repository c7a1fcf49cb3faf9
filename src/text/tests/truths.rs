//! What could truthfully be said at one moment. A line passes if it is made of nothing else.

use std::fmt::Display;

use face_a_face::arena::Weapon;
use face_a_face::{Action, Face, Player, Position, Step};

use crate::controller::Table;
use crate::scorebook::Language;
use crate::text::{Phrase, Words};

pub struct Truths<'a> {
    pub words: &'a Words,
    /// Whether whoever reads "you" takes it for the player to move.
    pub you_is_mover: bool,
    pub sentences: Vec<(Phrase, String)>,
}

impl<'a> Truths<'a> {
    pub fn new(words: &'a Words, table: &Table) -> Self {
        // Who is looking: the only person, or the two people's mover and whoever has just played.
        let readers = match table.game.seating().computer {
            Some(computer) => vec![computer.seat.other()],
            None => table.moment().map(|entry| entry.player).into_iter().collect(),
        };
        let is_playing = !table.fights_it_out && !table.is_reviewing();
        let you_is_mover = is_playing && readers.iter().all(|&reader| reader == table.turn());
        Self { words, you_is_mover, sentences: Vec::new() }
    }

    pub fn empty(&self) -> Self {
        Self { sentences: Vec::new(), ..*self }
    }

    /// `is_true` takes "you" for the player to move.
    pub fn add(&mut self, is_true: bool, phrase: Phrase, values: &[&dyn Display]) {
        if is_true && (self.you_is_mover || !has_point_of_view(phrase)) {
            self.sentences.push((phrase, self.words.fill(phrase, values)));
        }
    }

    /// The phrases that `line` is made of, unless some part of it is not known to be true.
    pub fn account_for(&self, line: &str) -> Option<Vec<Phrase>> {
        if line.is_empty() {
            return Some(Vec::new());
        }
        self.sentences.iter().find_map(|(phrase, sentence)| {
            let rest = line.strip_prefix(sentence)?.trim_start_matches([' ', '·']);
            Some([vec![*phrase], self.account_for(rest)?].concat())
        })
    }

    pub fn name(&self, player: Player) -> &'a String {
        self.words.name(player)
    }

    pub fn the(&self, weapon: Weapon) -> String {
        self.words.say(Phrase::of_the_weapon(weapon))
    }
}

fn has_point_of_view(phrase: Phrase) -> bool {
    let both = [Language::English, Language::French].map(|language| phrase.template(language));
    let both = both.join(" ").to_lowercase();
    both.split(|letter: char| !letter.is_alphabetic())
        .any(|word| ["you", "your", "they", "them", "vous", "votre", "vos"].contains(&word))
}

/// The position after `action`, with the die showing `pips` if it takes one.
pub fn after(position: &Position, action: Action, pips: u8) -> Position {
    let (mut after, face) = (*position, Face::new(pips).filter(|_| position.needs_die(action)));
    after.play(Step { action, face }).unwrap();
    after
}

/// The position after each move open to the player to move, with the cell moved to.
pub fn replies(position: &Position) -> Vec<(face_a_face::arena::Cell, Position)> {
    let reply = |action| match action {
        Action::Move(cell) => Some((cell, after(position, action, 0))),
        _ => None,
    };
    position.actions().into_iter().filter_map(reply).collect()
}

pub fn winner(position: &Position) -> Option<Player> {
    position.outcome()?.winner()
}

pub fn is_fight(position: &Position) -> bool {
    position.arena().is_some_and(|arena| arena.fight().is_some())
}

pub fn in_contact(position: &Position) -> bool {
    let board = position.arena().unwrap().board();
    board.cell_of(Player::One).touches(board.cell_of(Player::Two))
}

/// Whether the next move can win, which only the water allows.
pub fn can_strand(position: &Position) -> bool {
    replies(position).iter().any(|(_, reply)| winner(reply).is_some())
}
