//! The JavaScript functions that the game calls. `web/host.js` defines them.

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
    /// Copies `text` to the clipboard. One of the two notices comes back as an event.
    /// If the browser refuses, it shows the text under `prompt`.
    pub(super) fn copy(text: &str, success_notice: &str, failure_notice: &str, prompt: &str);
    /// Reads the clipboard. Its text comes back as an event.
    /// If the browser refuses, it asks for the text with `prompt`.
    pub(super) fn ask_to_paste(prompt: &str);
    /// Opens the browser's file chooser. The file comes back as an event.
    pub(crate) fn ask_for_file();
    /// Makes the browser download `text` as a file called `name`.
    pub(super) fn offer_download(name: &str, text: &str);

    /// Returns whether the main pointer is a finger.
    pub(crate) fn is_touch_first() -> bool;
    /// Registers a text field. A tap within `edges` (left, top, right, bottom) opens the on-screen
    /// keyboard for it.
    pub(crate) fn offer_field(name: &str, text: &str, max_length: usize, edges: &[f32]);
    /// Forgets all registered text fields.
    pub(crate) fn withdraw_fields();
    /// Sends a notice to screen readers.
    pub(crate) fn announce(text: &str);

    /// Hides the loading screen.
    pub(super) fn show_game();
    /// Enters or leaves full screen.
    pub(super) fn toggle_full_screen(failure_notice: &str);
    /// Returns the address of the page that runs the game.
    pub(crate) fn own_address() -> Option<String>;
    /// Sets the page's title.
    pub(crate) fn show_title(title: &str);
}
