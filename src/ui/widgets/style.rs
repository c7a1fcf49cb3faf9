//! Values for attributes and styles.
//!
//! The security policy blocks `style="…"`, and Leptos writes a fixed `style:name=` into that
//! attribute. A reactive one goes through the CSS object model, which is allowed. So even a
//! constant goes through [`number`].

use std::fmt::Display;

use leptos::prelude::*;

use crate::ui::store::selector;

pub fn number<T: Display>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<String> {
    selector(move || value().to_string())
}

/// An attribute that is `"true"` or absent.
pub const fn mark(is_on: bool) -> Option<&'static str> {
    if is_on { Some("true") } else { None }
}
