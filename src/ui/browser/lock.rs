//! Takes turns with the other tabs, so that no two read, change and write at once.
//!
//! A tab keeps the lock for a moment after using it. Browsers pass a write on to other tabs a little
//! later than they pass the lock, and a click finds the lock already taken by its own press.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::{Function, Object, Promise};
use wasm_bindgen::prelude::*;

use super::{page, world};

const LINGER: Duration = Duration::from_millis(150);
/// A tab that was suspended with the lock must not stop the others.
const PATIENCE_MILLISECONDS: u32 = 2000;

#[wasm_bindgen]
extern "C" {
    /// It throws on a page that isn't served securely. Play then goes on without turns.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, options: &Object, on_granted: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = AbortSignal, js_name = timeout)]
    fn abort_after(milliseconds: u32) -> JsValue;
}

enum Lock {
    Free,
    Requested(Vec<Box<dyn FnOnce()>>),
    Held { release: Function, _timer: page::Timer },
}

thread_local!(static LOCK: RefCell<Lock> = const { RefCell::new(Lock::Free) });

/// Runs `action` once this tab has the lock: at once, if it has.
pub fn run(action: impl FnOnce() + 'static) {
    match LOCK.replace(Lock::Free) {
        Lock::Held { release, .. } => {
            keep(release);
            action();
        }
        Lock::Requested(mut waiting) => {
            waiting.push(Box::new(action));
            LOCK.set(Lock::Requested(waiting));
        }
        Lock::Free => {
            LOCK.set(Lock::Requested(vec![Box::new(action)]));
            page::spawn(acquire());
        }
    }
}

async fn acquire() {
    let on_granted =
        Closure::once_into_js(|| Promise::new(&mut |release, _| run_waiting(Some(release))));
    let options = page::object(&[("signal", &abort_after(PATIENCE_MILLISECONDS))]);
    if page::settled(request(&world::key("lock"), &options, &on_granted)).await.is_err() {
        run_waiting(None);
    }
}

fn run_waiting(release: Option<Function>) {
    let before = LOCK.replace(Lock::Free);
    if let Some(release) = release {
        keep(release);
    }
    if let Lock::Requested(waiting) = before {
        waiting.into_iter().for_each(|action| action());
    }
}

fn keep(release: Function) {
    LOCK.set(Lock::Held { release, _timer: page::after(LINGER, let_go) });
}

/// Also for a page that is being put away, whose timers won't run.
pub fn let_go() {
    match LOCK.replace(Lock::Free) {
        Lock::Held { release, .. } => drop(release.call0(&JsValue::NULL)),
        other => LOCK.set(other),
    }
}
