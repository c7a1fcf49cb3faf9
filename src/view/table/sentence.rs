//! Names in a sentence that has a box of fixed size.

use face_a_face::Player;

use crate::text::Words;
use crate::view::width::word_width;

/// In average letters. A name up to this wide is never shortened: it wraps.
const WIDEST_NAME: usize = 24;
const KEPT_OF_NAME: usize = 8;

/// `text`, with any very wide name shortened, to leave room for the rest.
pub fn sentence(words: &Words, text: String) -> String {
    let names = Player::BOTH.into_iter().map(|player| words.name(player));
    names.fold(text, |text, name| match shortened(name) {
        Some(short) => text.replace(name, &short),
        None => text,
    })
}

fn shortened(name: &str) -> Option<String> {
    if word_width(name) <= WIDEST_NAME {
        return None;
    }
    let (end, _) =
        name.char_indices().find(|&(end, _)| word_width(&name[..end]) >= KEPT_OF_NAME)?;
    // A right-to-left name stands between two marks, and must keep the second.
    let closing = if name.ends_with('\u{2069}') { "\u{2069}" } else { "" };
    Some([&name[..end], "…", closing].concat())
}
