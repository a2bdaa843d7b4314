//! The browser platform, which has local storage in place of files, and no threads. It reaches the
//! page through `web/host.js`.

pub(crate) mod disk;
mod host;
mod music;
mod page_events;
mod save_queue;

use std::{io, marker::PhantomData, path::PathBuf, time::Duration};

use bevy::{app::PluginGroupBuilder, diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::FontData;

pub(crate) use self::{
    host::{
        announce, ask_for_file, is_touch_first, offer_field, own_address, report_saved,
        show_language, show_title, system_locale, withdraw_fields,
    },
    music::MusicPlayer,
    save_queue::SaveQueue,
};
use super::{AppPaths, Dialog, DialogAnswer, SystemPreferences, Waker};

/// Whether the game runs in a browser.
pub(crate) const IS_BROWSER: bool = true;
/// How often to poll a connected gamepad. Browsers have no event for a gamepad's buttons.
pub(crate) const GAMEPAD_POLL: Option<Duration> = Some(Duration::from_millis(30));

/// By this frame, counted from 0, there is a picture under the loading screen.
const FIRST_VISIBLE_FRAME: u32 = 2;

/// Adds the parts of the platform that only an app with a window needs.
pub(crate) fn window_plugin(app: &mut App) {
    app.add_plugins((page_events::plugin, music::plugin));
    app.add_systems(PreUpdate, follow_reduced_motion);
    app.add_systems(Last, hide_loading_screen);
}

fn follow_reduced_motion(mut system: ResMut<SystemPreferences>) {
    system.reduces_motion = host::prefers_reduced_motion();
}

fn hide_loading_screen(frame: Res<FrameCount>) {
    if frame.0 == FIRST_VISIBLE_FRAME {
        host::show_game();
    }
}

/// Returns the folders where the game reads and writes. A path is a key of local storage.
pub(crate) fn app_paths() -> AppPaths {
    AppPaths { data: PathBuf::from("pivotbot"), nearby_levels: None }
}

/// Makes the browser download a file. Returns where it is, as text for the player.
pub(crate) fn save_download(name: &str, text: &str) -> io::Result<String> {
    host::offer_download(name, text);
    Ok(tr!("download-location", name = name))
}

/// Enters or leaves full screen.
pub(crate) fn toggle_full_screen() {
    host::toggle_full_screen(&tr!("full-screen-refused"));
}

/// The system's clipboard.
#[derive(SystemParam)]
pub(crate) struct Clipboard<'w>(PhantomData<&'w ()>);

impl Clipboard<'_> {
    /// Copies `text`. The player then sees `success_notice`, or a dialog if the browser refuses.
    pub fn copy(&mut self, text: &str, success_notice: &str) {
        host::copy(text, success_notice, vec![tr!("copy-prompt"), tr!("copy"), tr!("close")]);
    }

    /// Asks for the clipboard's text, and returns `None`. The text arrives later, as a paste.
    pub fn request_text(&mut self) -> Option<String> {
        host::ask_to_paste(vec![tr!("paste-prompt"), tr!("open"), tr!("close")]);
        None
    }
}

// The items below have work to do only on the desktop.

/// Adapts Bevy's default plugins to the platform. A browser uses them as they are.
pub(crate) fn adapt_default_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

/// Prepares the process for opening a window. The page has checked for WebGL2 already.
pub(crate) fn prepare_process() {}

/// Shows a dialog that chooses a path. A page never gets to know paths, so it has no such dialog.
pub(crate) fn show_dialog(_dialog: Dialog, _waker: Waker) -> Option<DialogAnswer> {
    None
}

/// Returns the folder for exported files. It is empty, because the browser chooses that folder.
pub(crate) fn downloads_folder() -> PathBuf {
    PathBuf::new()
}

/// Finds an installed font. A page may not read the system's fonts.
pub(crate) fn system_font(_is_suitable: impl Fn(&[u8], u32) -> bool) -> Option<FontData> {
    None
}

/// A file watcher that reports nothing, because only the game itself writes levels in a browser.
pub(crate) struct FileWatcher;

impl FileWatcher {
    pub fn new(_waker: Waker) -> Self {
        Self
    }

    pub fn set_targets(&self, _targets: Vec<PathBuf>) {}

    pub fn take_changes(&self) -> bool {
        false
    }

    pub fn take_error(&self) -> Option<String> {
        None
    }
}
