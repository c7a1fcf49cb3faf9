//! Every timer of the app.
//!
//! Dropping a `Timeout` frees its closure, and also calls `clearTimeout`. A page that was left drops
//! whatever its closures hold when it is collected, and Chromium then applies that call to the next
//! page, where the same number is another timer's. So no closure holds a `Timeout`: they are all
//! kept here, and each is dropped when it fires, while its page is certainly the one on show.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::Timeout;

thread_local! {
    static NEXT_NUMBER: Cell<u64> = const { Cell::new(0) };
    static PENDING: RefCell<Vec<(u64, Timeout)>> = const { RefCell::new(Vec::new()) };
}

/// Dropping it cancels its action. The browser's own timer runs out all the same.
pub struct Timer {
    _wanted: Rc<()>,
}

pub fn after(delay: Duration, action: impl FnOnce() + 'static) -> Timer {
    let wanted = Rc::new(());
    let witness = Rc::downgrade(&wanted);
    later(delay, move || {
        if witness.strong_count() > 0 {
            action();
        }
    });
    Timer { _wanted: wanted }
}

/// Like [`after`], for good.
pub fn later(delay: Duration, action: impl FnOnce() + 'static) {
    start(delay, Box::new(action));
}

fn start(delay: Duration, action: Box<dyn FnOnce()>) {
    let number = NEXT_NUMBER.replace(NEXT_NUMBER.get() + 1);
    let timeout = Timeout::new(delay.as_millis() as u32, move || {
        PENDING.with_borrow_mut(|pending| pending.retain(|(other, _)| *other != number));
        action();
    });
    PENDING.with_borrow_mut(|pending| pending.push((number, timeout)));
}
