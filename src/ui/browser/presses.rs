//! When presses begin and end, wherever they land.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use super::page;
use crate::controller::Input;

/// A press's click comes after its release, sometimes in a later task.
const CLICK_DELAY: Duration = Duration::from_millis(300);

pub fn follow(send: impl Fn(Input) + Copy + 'static) {
    let ending = Rc::new(Cell::new(None));
    for name in ["pointerdown", "keydown"] {
        let ending = Rc::clone(&ending);
        page::listen(name, move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(KeyboardEvent::repeat) {
                return;
            }
            ending.set(None);
            let by_touch = event
                .dyn_ref::<PointerEvent>()
                .is_some_and(|pointer| pointer.pointer_type() == "touch");
            send(Input::PressBegan {
                by_touch,
                on_board: page::target_within(&event, "[role=grid]").is_some(),
            });
        });
    }
    for name in ["pointerup", "pointercancel", "keyup"] {
        let ending = Rc::clone(&ending);
        page::listen(name, move |_| {
            ending.set(Some(page::after(CLICK_DELAY, move || send(Input::PressEnded))))
        });
    }
}
