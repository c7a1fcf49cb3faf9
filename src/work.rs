//! Long computations that can be run a slice at a time.
//!
//! The solvers are `async` only so that they can stop every fraction of a millisecond. They wait
//! for nothing: poll one again and it goes on. The app polls until its slice of time is up.

use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Runs `work` to its next pause, and returns its result if it has finished.
pub fn advance<F: Future + ?Sized>(work: Pin<&mut F>) -> Option<F::Output> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs `work` to its end.
pub fn finish<F: Future>(work: F) -> F::Output {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// A point at which long work may be put down.
pub fn pause() -> impl Future<Output = ()> {
    let mut paused = false;
    std::future::poll_fn(move |context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
}
