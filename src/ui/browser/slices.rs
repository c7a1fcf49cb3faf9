//! Runs the solvers a few milliseconds at a time, so that the page never stalls.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;

use face_a_face::work;
use wasm_bindgen::prelude::*;
use web_sys::MessageChannel;

use super::page;

const SLICE_MILLISECONDS: f64 = 8.0;

struct SlicedWork {
    work: Pin<Box<dyn Future<Output = ()>>>,
    is_wanted: Box<dyn Fn() -> bool>,
}

thread_local! {
    /// One job at a time, so that a second finds the first one's solution ready.
    static QUEUE: RefCell<VecDeque<SlicedWork>> = RefCell::default();
    /// A message comes back as soon as the browser has had its turn. A timer would wait 4 ms.
    static ALARM: Option<MessageChannel> = MessageChannel::new().ok().inspect(|channel| {
        let on_message = Closure::<dyn FnMut()>::new(run_slice).into_js_value();
        channel.port1().set_onmessage(Some(on_message.unchecked_ref()));
    });
}

/// Queues `work`, and drops it unfinished if it stops being wanted.
pub fn run(work: impl Future<Output = ()> + 'static, is_wanted: impl Fn() -> bool + 'static) {
    enqueue(SlicedWork { work: Box::pin(work), is_wanted: Box::new(is_wanted) });
}

fn enqueue(job: SlicedWork) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(job));
    // Whatever called for the job is shown first.
    page::after_paint(ring_alarm);
}

fn ring_alarm() {
    ALARM.with(|alarm| alarm.as_ref().map(|channel| channel.port2().post_message(&JsValue::NULL)));
}

fn run_slice() {
    // Out of the queue while it runs, because a job may queue another.
    let Some(mut job) = QUEUE.with_borrow_mut(VecDeque::pop_front) else { return };
    let deadline = page::now() + SLICE_MILLISECONDS;
    if !(job.is_wanted)() {
        return;
    }
    while work::advance(job.work.as_mut()).is_none() {
        if page::now() > deadline {
            QUEUE.with_borrow_mut(|queue| queue.push_front(job));
            return ring_alarm();
        }
    }
}
