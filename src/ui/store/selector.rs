use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use super::Selected;

/// A memo for a view. Use it in place of `Memo::new`: Leptos leaves a disposed memo on its sources'
/// lists, and the store lives as long as the page, so memory would grow with every game.
pub fn selector<T: Selected>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    released_with_its_view(Box::new(value))
}

fn released_with_its_view<T: Selected>(value: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    let memo = ArcMemo::new(move |_| value());
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}
