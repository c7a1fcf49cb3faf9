//! Tells the guard of every press, wherever it lands, and throws away the clicks that it refuses.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent, UiEvent};

use super::page;
use crate::controller::{GuardInput, Press, Spot, Surface};

/// A press's click comes after its release, sometimes in a later task.
const CLICK_DELAY: Duration = Duration::from_millis(300);

const CONTROLS: &str = "a, button, input, label, summary, dialog, .die";
/// Pressing these again at once is how they are used, or does nothing.
const REPEATABLE: &str =
    "[data-action=previous], [data-action=next], [type=text], [type=range], [aria-disabled]";
const TOOLS: &str = "dialog, header a, header button, .notice, [data-action=log]";

/// `is_echo` is told whether the browser itself counts the click as the second of two.
pub fn follow(
    send: impl Fn(GuardInput) + Copy + 'static,
    is_echo: impl Fn(bool) -> bool + 'static,
) {
    let ending = Rc::new(Cell::new(None));
    for name in ["pointerdown", "keydown"] {
        let ending = Rc::clone(&ending);
        page::listen(name, move |event| {
            if !event.dyn_ref::<KeyboardEvent>().is_some_and(KeyboardEvent::repeat) {
                ending.set(None);
                send(GuardInput::Began(press(&event)));
            }
        });
    }
    page::listen("click", move |event| {
        // A script's click, such as the one that starts a download, is nobody's press.
        if !event.is_trusted() {
            return;
        }
        if is_echo(event.unchecked_ref::<UiEvent>().detail() > 1) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else if is_within(&event, CONTROLS) && !is_within(&event, REPEATABLE) {
            send(GuardInput::Clicked);
        }
    });
    for name in ["pointerup", "pointercancel", "keyup"] {
        let ending = Rc::clone(&ending);
        page::listen(name, move |_| {
            ending.set(Some(page::after(CLICK_DELAY, move || send(GuardInput::Ended))))
        });
    }
}

fn press(event: &Event) -> Press {
    let (pointer, key) = (event.dyn_ref::<PointerEvent>(), event.dyn_ref::<KeyboardEvent>());
    let spot = match (pointer, key.map(KeyboardEvent::key).as_deref()) {
        (Some(pointer), _) => Spot::Point(pointer.client_x(), pointer.client_y()),
        (None, Some("Enter" | " ")) => Spot::Focus,
        (None, key) => key.and_then(|key| key.parse().ok()).map_or(Spot::Key, Spot::Letter),
    };
    let target = match event {
        _ if is_within(event, "[role=grid]") => Surface::Board,
        _ if is_within(event, "[data-action=undo]") => Surface::Undo,
        _ if is_within(event, TOOLS) => Surface::Tool,
        _ => Surface::Elsewhere,
    };
    Press { spot, target, by_touch: pointer.is_some_and(|it| it.pointer_type() == "touch") }
}

fn is_within(event: &Event, selector: &str) -> bool {
    page::target_within(event, selector).is_some()
}
