//! Memos that wake what draws them only when their value changes.

use std::ops::Deref;

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

/// Plain data that can be compared, as every view model is.
pub trait Plain: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Plain for T {}

/// A memo of anything reactive. Use it in place of `Memo::new`.
pub fn selector<T: Plain>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    memo(Box::new(value))
}

fn memo<T: Plain>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    let memo = ArcMemo::new(move |_| value());
    // Leptos leaves a disposed memo on its sources' lists, and the store lives as long as the page,
    // so memory would grow with every game.
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

pub trait Parts<V> {
    /// One field of a view model, so that what draws it wakes only when that field changes.
    fn part<T: Plain>(self, field: impl Fn(&V) -> T + Send + Sync + 'static) -> Memo<T>;
}

impl<V, S: Read<Value: Deref<Target = V>> + Send + Sync + 'static> Parts<V> for S {
    fn part<T: Plain>(self, field: impl Fn(&V) -> T + Send + Sync + 'static) -> Memo<T> {
        selector(move || field(&self.read()))
    }
}
