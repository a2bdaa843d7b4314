//! The JavaScript functions that the game calls. The files in `web/` define them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {
    /// Reads an entry of local storage.
    pub(super) fn load(key: &str) -> Option<String>;
    /// Writes an entry of local storage. Returns the error's name if the browser refuses.
    pub(super) fn store(key: &str, text: &str) -> Option<String>;
    /// Removes an entry of local storage.
    pub(super) fn forget(key: &str);
    /// Lists the keys of local storage.
    pub(super) fn stored_keys() -> Vec<String>;
    /// Reports to the page whether the latest changes to `document` are in storage.
    pub(crate) fn report_saved(document: &str, is_saved: bool);

    /// Makes the page call `on_event` with the kind, the text and the bytes of each of its events.
    pub(super) fn listen(on_event: &Closure<dyn Fn(String, String, Vec<u8>)>);

    /// Returns whether the main pointer is a finger.
    pub(crate) fn is_touch_first() -> bool;
    /// Registers a text field. A tap within `edges` (left, top, right, bottom) opens the on-screen
    /// keyboard for it.
    pub(crate) fn offer_field(name: &str, text: &str, max_length: usize, edges: &[f32]);
    /// Forgets all registered text fields.
    pub(crate) fn withdraw_fields();
    /// Sends a text to screen readers.
    pub(crate) fn announce(text: &str);
    /// Returns the browser's language, such as `ko-KR`.
    pub(crate) fn system_locale() -> String;
    /// Sets the page's language, by which a screen reader chooses its voice.
    pub(crate) fn show_language(tag: &str);
    /// Returns whether the system asks for less motion.
    pub(super) fn prefers_reduced_motion() -> bool;

    /// Hides the loading screen.
    pub(super) fn show_game();
    /// Enters or leaves full screen.
    pub(super) fn toggle_full_screen(failure_notice: &str);
    /// Returns the address of the page that runs the game.
    pub(crate) fn own_address() -> Option<String>;
    /// Sets the page's title.
    pub(crate) fn show_title(title: &str);
}

#[wasm_bindgen(module = "/web/clipboard.js")]
extern "C" {
    /// Makes the page report each paste, and lets it copy in the moments after a press.
    pub(super) fn listen_to_clipboard();
    /// Copies `text` to the clipboard. `notice` then comes back as an event. If the browser refuses,
    /// the page shows the text in a dialog. `labels` are its heading, its button and its Close.
    pub(super) fn copy(text: &str, notice: &str, labels: Vec<String>);
    /// Reads the clipboard. Its text comes back as an event. If the browser refuses, the page asks
    /// for the text in a dialog that has these `labels`.
    pub(super) fn ask_to_paste(labels: Vec<String>);
}

#[wasm_bindgen(module = "/web/files.js")]
extern "C" {
    /// Makes the page report the files, folders and links that are dropped on it.
    pub(super) fn listen_for_drops();
    /// Opens the browser's file chooser. Each chosen file comes back as an event.
    pub(crate) fn ask_for_file();
    /// Makes the browser download `text` as a file called `name`.
    pub(super) fn offer_download(name: &str, text: &str);
}
