//! Selectors: memos of just what a view shows, so that it wakes only when that changes.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use super::GameStore;
use crate::controller::{Controller, Table};
use crate::text::{Phrase, Words};

pub trait Selected: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Selected for T {}

/// A closure of two references, boxed. The app has hundreds, and as `dyn Fn` each would bring three
/// functions into the download, and its own copy of the memo's code.
trait Reader<A, B, T>: Send + Sync {
    fn read(&self, a: &A, b: &B) -> T;
}

impl<A, B, T, F: Fn(&A, &B) -> T + Send + Sync> Reader<A, B, T> for F {
    fn read(&self, a: &A, b: &B) -> T {
        self(a, b)
    }
}

type Boxed<A, B, T> = Box<dyn Reader<A, B, T>>;

/// A memo of anything reactive. Use it in place of `Memo::new`.
pub fn selector<T: Selected>(value: impl Fn() -> T + Send + Sync + 'static) -> Memo<T> {
    memo(Box::new(move |(): &(), (): &()| value()))
}

fn memo<T: Selected>(value: Boxed<(), (), T>) -> Memo<T> {
    let memo = ArcMemo::new(move |_| value.read(&(), &()));
    // Leptos leaves a disposed memo on its sources' lists, and the store lives as long as the page,
    // so memory would grow with every game.
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

impl GameStore {
    /// A part of the state. It runs at every input, so it subscribes to nothing that it doesn't read.
    pub fn select<T: Selected>(
        self,
        read: impl Fn(&Controller) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        selector(move || read(&self.model.read().app))
    }

    /// Likewise, of the table. A view can outlive its table by an instant, and then sees the default.
    pub fn on_table<T: Selected + Default>(
        self,
        read: impl Fn(&Table) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.select(move |controller| controller.table.as_ref().map(&read).unwrap_or_default())
    }

    pub fn text(
        self,
        write: impl Fn(&Words, &Controller) -> String + Send + Sync + 'static,
    ) -> Memo<String> {
        self.of_controller(Box::new(write))
    }

    pub fn table_text(
        self,
        write: impl Fn(&Words, &Table) -> String + Send + Sync + 'static,
    ) -> Memo<String> {
        self.of_table(Box::new(write))
    }

    /// A text that no step changes: it follows the language and the names.
    pub fn worded(self, write: impl Fn(&Words) -> String + Send + Sync + 'static) -> Memo<String> {
        self.of_words(Box::new(move |words: &Words, (): &()| write(words)))
    }

    pub fn say(self, phrase: Phrase) -> Memo<String> {
        self.worded(move |words| words.say(phrase))
    }

    fn of_words(self, reader: Boxed<Words, (), String>) -> Memo<String> {
        selector(move || reader.read(&self.words(), &()))
    }

    fn of_controller<T: Selected>(self, reader: Boxed<Words, Controller, T>) -> Memo<T> {
        selector(move || reader.read(&self.words(), &self.model.read().app))
    }

    fn of_table<T: Selected + Default>(self, reader: Boxed<Words, Table, T>) -> Memo<T> {
        self.of_controller(Box::new(move |words: &Words, controller: &Controller| {
            controller.table.as_ref().map(|table| reader.read(words, table)).unwrap_or_default()
        }))
    }
}
