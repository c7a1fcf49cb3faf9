//! Text that changes. It is bound as `textContent`, never as a child: a browser's auto-translation
//! replaces text nodes, and Leptos would go on updating the ones that it made.

use leptos::prelude::*;

use super::number;

#[component]
pub fn Span(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <span class=class prop:textContent=text></span> }
}

#[component]
pub fn Line(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <p class=class prop:textContent=text></p> }
}

#[component]
pub fn Heading(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <h2 tabindex="-1" prop:textContent=text></h2> }
}

/// A line in a box of fixed size. It tells the style sheet how wide it is, so that a long one can
/// be set smaller, rather than move or cover what is around it.
#[component]
pub fn Fitted(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <span class=format!("fitted {class}")>
            <span
                style:--letters=number(move || width(&text.read()))
                style:--longest=number(move || longest_word(&text.read()))
                prop:textContent=text
            ></span>
        </span>
    }
}

/// In average letters, erring on the wide side.
fn word_width(word: &str) -> usize {
    let tenths = word.chars().map(|letter| match letter {
        // An accent stands on the letter before it.
        '\u{300}'..='\u{36f}' => 0,
        'W' | 'M' | '\u{1100}'..='\u{1fff}' | '\u{2600}'.. => 19,
        'm' | 'w' | 'A'..='Z' => 14,
        _ => 10,
    });
    tenths.sum::<usize>().div_ceil(10)
}

fn longest_word(text: &str) -> usize {
    text.split(' ').map(word_width).fold(1, usize::max)
}

fn width(text: &str) -> usize {
    /// A longer word may leave most of a line empty before it.
    const USUAL_WORD: usize = 14;
    let waste = if text.contains(' ') { longest_word(text).saturating_sub(USUAL_WORD) } else { 0 };
    text.split(' ').map(|word| word_width(word) + 1).sum::<usize>() + waste
}

/// The start of `name` and an ellipsis, if it is wider than any usual name.
pub fn shortened(name: &str) -> Option<String> {
    const WIDEST: usize = 22;
    const KEPT: usize = 8;
    if word_width(name) <= WIDEST {
        return None;
    }
    let (end, _) = name.char_indices().find(|&(end, _)| word_width(&name[..end]) >= KEPT)?;
    // A right-to-left name stands between two marks, and must keep the second.
    let closing = if name.ends_with('\u{2069}') { "\u{2069}" } else { "" };
    Some([&name[..end], "…", closing].concat())
}
