//! The desktop platform, which has real files, threads and a native window.

mod accessibility;
mod clipboard;
mod dialog;
pub(crate) mod disk;
mod folders;
mod fonts;
mod gamepad;
mod music;
mod save_queue;
mod start_up;
mod watcher;
mod window;
#[cfg(windows)]
mod windows_console;

use std::time::Duration;

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};

pub(crate) use self::{
    accessibility::system_locale,
    clipboard::Clipboard,
    dialog::show_dialog,
    folders::{app_paths, downloads_folder, save_download},
    fonts::system_font,
    music::MusicPlayer,
    save_queue::SaveQueue,
    watcher::FileWatcher,
    window::toggle_full_screen,
};
use super::Waker;

/// Whether the game runs in a browser.
pub(crate) const IS_BROWSER: bool = false;
/// How often to poll a connected gamepad. The desktop does not poll: a thread wakes the game.
pub(crate) const GAMEPAD_POLL: Option<Duration> = None;

/// Prepares the process for opening a window.
pub(crate) fn prepare_process() {
    #[cfg(windows)]
    windows_console::close_if_unshared();
    start_up::explain_failure_to_start();
}

/// Adapts Bevy's default plugins to the desktop.
pub(crate) fn adapt_default_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    start_up::mark_steps_that_can_fail(plugins)
        // Rendering on its own thread would show each key press one frame later.
        .disable::<PipelinedRenderingPlugin>()
        // `window_plugin` adds this later, when there is an event loop for Ctrl+C to wake.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Adds the parts of the platform that only an app with a window needs.
pub(crate) fn window_plugin(app: &mut App) {
    let waker = Waker::for_world(app.world());
    gamepad::wake_on_input(waker.clone());
    // Bevy's own handler only sets a flag, which a sleeping game would never look at.
    let _ = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    });
    app.add_plugins((TerminalCtrlCHandlerPlugin, window::plugin, clipboard::plugin, music::plugin));
    app.add_plugins(accessibility::plugin);
}

// The functions below have work to do only in a browser.

/// Returns the address of the page that runs the game. The desktop has no page.
pub(crate) fn own_address() -> Option<String> {
    None
}

/// Sets the page's title. On the desktop, the window's title is enough.
pub(crate) fn show_title(_title: &str) {}

/// Reports to the page whether a document is saved, so that it knows whether it is safe to leave.
pub(crate) fn report_saved(_document: &str, _is_saved: bool) {}

/// Sets the page's language. On the desktop, AccessKit carries it.
pub(crate) fn show_language(_tag: &str) {}

/// Sends a text to the page's live region. On the desktop, AccessKit carries it.
pub(crate) fn announce(_text: &str) {}

/// Returns whether the main pointer is a finger. The desktop finds that out at the first touch.
pub(crate) fn is_touch_first() -> bool {
    false
}

/// Registers a text field for the on-screen keyboard. The desktop has a real keyboard.
pub(crate) fn offer_field(_name: &str, _text: &str, _max_length: usize, _edges: &[f32]) {}

/// Forgets the text fields that [`offer_field`] has registered.
pub(crate) fn withdraw_fields() {}

/// Asks the player for a file's contents. The desktop asks for a path, which it can then watch.
pub(crate) fn ask_for_file() {}
