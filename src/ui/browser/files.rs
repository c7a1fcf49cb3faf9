//! Files in and out.

use std::time::Duration;

use gloo_file::futures::read_as_text;
use gloo_file::{File, ObjectUrl};
use js_sys::{Array, Object};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use super::page;
use super::share::{self, Sheet};
use crate::scorebook::{BackupError, MAX_BACKUP_BYTES};

/// The browser reads a byte order mark, and so UTF-16 too.
pub async fn read_backup(file: web_sys::File) -> Result<String, BackupError> {
    let file = File::from(file);
    if file.size() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    read_as_text(&file).await.map_err(|_| BackupError::Unreadable)
}

pub fn download(name: &str, text: &str) {
    let url = ObjectUrl::from(File::new_with_options(name, text, Some("application/json"), None));
    if let Ok(link) =
        document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>)
    {
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    // The download needs the address until it has started.
    page::later(Duration::from_secs(60), move || drop(url));
}

/// Whether the share sheet takes a backup. An installed iOS app may ignore a download, and
/// Firefox on Android shares links but no files.
pub fn can_send() -> bool {
    share::takes(&attachment("backup.json", "{}"))
}

/// Through the share sheet, or else as a download.
pub async fn send(name: &str, text: &str) {
    if share::offer(&attachment(name, text)).await == Sheet::Unavailable {
        download(name, text);
    }
}

fn attachment(name: &str, text: &str) -> Object {
    // Chromium shares only a few kinds of file, and JSON isn't one.
    let file =
        File::new_with_options(&name.replace(".json", ".txt"), text, Some("text/plain"), None);
    page::object(&[("files", &Array::of1(AsRef::<web_sys::File>::as_ref(&file)))])
}
