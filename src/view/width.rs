//! How wide a text will be, without laying it out.

/// In average letters, erring on the wide side.
pub fn word_width(word: &str) -> usize {
    let tenths = word.chars().map(|letter| match letter {
        // An accent stands on the letter before it.
        '\u{300}'..='\u{36f}' => 0,
        'W' | 'M' | '\u{1100}'..='\u{1fff}' | '\u{2600}'.. => 19,
        'm' | 'w' | 'A'..='Z' => 14,
        _ => 10,
    });
    tenths.sum::<usize>().div_ceil(10)
}

pub fn longest_word(text: &str) -> usize {
    text.split(' ').map(word_width).fold(1, usize::max)
}

pub fn line_width(text: &str) -> usize {
    /// A longer word may leave most of a line empty before it.
    const USUAL_WORD: usize = 14;
    let waste = if text.contains(' ') { longest_word(text).saturating_sub(USUAL_WORD) } else { 0 };
    text.split(' ').map(|word| word_width(word) + 1).sum::<usize>() + waste
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_count_for_more_and_accents_for_nothing() {
        assert_eq!(["iiii", "WWWW", "李李李李", "e\u{301}"].map(word_width), [4, 8, 8, 1]);
    }

    #[test]
    fn a_long_word_wastes_room_only_after_another() {
        let long = "a".repeat(20);
        assert_eq!((longest_word(""), line_width(&long)), (1, 21));
        assert_eq!(line_width(&format!("go {long}")), 3 + 21 + 6);
    }
}
