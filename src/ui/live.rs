//! The few reactive types that views are bound with.
//!
//! Leptos generates its update code once per type of closure. Boxing every closure into one of
//! these memos makes it once per kind of value, which keeps the download small. A memo also
//! touches the page only when its value changes.
//!
//! Bind text with `prop:textContent`, never as a child: a browser's auto-translation replaces text
//! nodes, and Leptos would go on updating the ones that it made.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

pub type Text = Memo<String>;
pub type Flag = Memo<bool>;
/// An attribute that may be absent.
pub type Attr = Memo<Option<String>>;
pub type Handler = Box<dyn Fn() + Send + Sync>;

/// A closure that a view may keep.
pub trait Live<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Live<T> for F {}

#[inline(never)]
fn boxed_memo<T: PartialEq + Send + Sync + 'static>(value: Box<dyn Live<T>>) -> Memo<T> {
    let memo = ArcMemo::new(move |_| value());
    // Leptos leaves a disposed memo on its sources' lists, and the store's signals live for ever.
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(value: impl Live<T>) -> Memo<T> {
    boxed_memo(Box::new(value))
}

pub fn text(value: impl Live<String>) -> Text {
    memo(value)
}

pub fn flag(value: impl Live<bool>) -> Flag {
    memo(value)
}

pub fn attr(value: impl Live<Option<String>>) -> Attr {
    memo(value)
}

/// An attribute with one of a few fixed values.
pub fn tag(value: impl Live<Option<&'static str>>) -> Attr {
    attr(move || value().map(str::to_owned))
}

/// An attribute that is `"true"` or absent.
pub fn mark(is_on: impl Live<bool>) -> Attr {
    tag(move || is_on().then_some("true"))
}

/// A view that is drawn afresh whenever what it reads changes.
pub fn redrawn(view: impl Live<AnyView>) -> AnyView {
    #[inline(never)]
    fn erased(view: Box<dyn Live<AnyView>>) -> AnyView {
        (move || view()).into_any()
    }
    erased(Box::new(view))
}

/// A view that exists only while `condition` holds.
pub fn when(condition: impl Live<bool>, view: impl Live<AnyView>) -> AnyView {
    #[inline(never)]
    fn erased(condition: Flag, view: Box<dyn Live<AnyView>>) -> AnyView {
        redrawn(move || if condition.get() { untrack(&view) } else { nothing() })
    }
    erased(flag(condition), Box::new(view))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Runs `effect` once the view is in the page, and again whenever what it reads changes.
pub fn watch(effect: impl Fn() + 'static) {
    #[inline(never)]
    fn erased(effect: Box<dyn Fn()>) {
        Effect::new(effect);
    }
    erased(Box::new(effect));
}

/// Runs `action` without subscribing the current effect to what it reads.
pub fn quietly(action: &dyn Fn()) {
    untrack(action);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    let task: std::pin::Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(task);
}
