//! Coming back to the same place in a long list.

use std::cell::RefCell;

use leptos::prelude::window;

use super::{focus, page};

thread_local! {
    /// The link that was followed, as a selector, and how far down the window it was.
    static LEFT: RefCell<Option<(String, f64)>> = const { RefCell::new(None) };
}

fn top_of(selector: &str) -> Option<f64> {
    Some(page::find(selector)?.get_bounding_client_rect().top())
}

pub fn leave_from(selector: String) {
    LEFT.set(top_of(&selector).map(|top| (selector, top)));
}

/// It goes by that link rather than by the page's height, which may have changed meanwhile.
pub fn come_back() {
    let Some((selector, top)) = LEFT.take() else { return };
    // After the browser's own guess, which it makes on Back.
    page::after_paint(move || {
        focus::move_to(&selector);
        if let Some(now) = top_of(&selector) {
            window().scroll_by_with_x_and_y(0.0, now - top);
        }
    });
}
