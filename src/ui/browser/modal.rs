//! The page's `<dialog>`. The browser traps focus in it, and gives focus back when it closes.

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::{focus, page};

fn dialog() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

pub fn open() {
    if dialog().is_some_and(|dialog| dialog.show_modal().is_ok()) {
        focus::move_to("dialog h2");
    }
}

pub fn close() {
    if let Some(dialog) = dialog() {
        dialog.close();
    }
    focus::rescue();
}
