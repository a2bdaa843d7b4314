//! The desktop: real files, threads, and a window among other windows.

mod background;
mod dialog;
pub(crate) mod disk;
mod start_up;
mod watcher;
mod window;

use std::{env, io, path::PathBuf, thread, time::Duration};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin, ctrlc},
    ecs::system::SystemParam,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
};
use bevy_egui::{EguiClipboard, egui::FontData};

pub(crate) use self::{
    background::Background, dialog::show_dialog, start_up::explain_failure_to_start,
    watcher::Watcher, window::toggle_full_screen,
};
use super::{AppPaths, ExternalInput, NOT_COPIED, Waker};

pub(crate) const IS_BROWSER: bool = false;
/// How often to look at a connected gamepad. Here a thread wakes the game instead.
pub(crate) const GAMEPAD_POLL: Option<Duration> = None;

/// What only an app with a window needs.
pub(crate) fn window_plugin(app: &mut App) {
    let waker = Waker::of(app.world());
    wake_on_gamepad(waker.clone());
    // Bevy's own handler only sets a flag, which a sleeping game would never look at.
    let _ = ctrlc::try_set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.wake();
    });
    app.add_plugins((TerminalCtrlCHandlerPlugin, window::plugin));
}

pub(crate) fn places() -> AppPaths {
    let chosen = env::var_os("PIVOTBOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || {
        directories::ProjectDirs::from("", "", "pivotbot").map(|folders| folders.data_dir().into())
    };
    let data = chosen.or_else(usual).unwrap_or_else(|| ".pivotbot".into());
    AppPaths { data: disk::absolute(&data), nearby_levels: Some(disk::absolute("levels".as_ref())) }
}

/// Bevy looks at gamepads only when it draws a frame, so a second reader waits for them here.
fn wake_on_gamepad(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        loop {
            let has_event = gamepads.next_event_blocking(None).is_some();
            if has_event {
                waker.wake();
            }
            // On Windows, Bevy's reader polls on a thread of its own and may hear later than this
            // one. And where waiting is not possible, this must not spin.
            thread::sleep(Duration::from_millis(20));
            if has_event {
                while gamepads.next_event().is_some() {}
                waker.wake();
            }
        }
    });
}

/// The plainest installed font that `suits`, which is given a file and the index of a face in it.
pub(crate) fn system_font(suits: impl Fn(&[u8], u32) -> bool) -> Option<FontData> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<&fontdb::FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        let is_plain = ["Sans", "Gothic"].iter().any(|word| face.post_script_name.contains(word));
        (
            face.style != fontdb::Style::Normal,
            face.weight.0.abs_diff(400),
            face.monospaced,
            !is_plain,
        )
    });
    faces.into_iter().find_map(|face| {
        fonts.with_face_data(face.id, |bytes, index| {
            suits(bytes, index).then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        })?
    })
}

/// Where the browser game that is running is hosted.
pub(crate) fn own_address() -> Option<String> {
    None
}

/// The window's title is all that the desktop needs.
pub(crate) fn show_title(_title: &str) {}

/// Only a page has to know whether it is safe to leave.
pub(crate) fn report_saved(_what: &str, _is_saved: bool) {}

/// Screen readers get the window's title.
pub(crate) fn announce(_text: &str) {}

/// A touch screen here shows itself by being touched.
pub(crate) fn is_touch_first() -> bool {
    false
}

/// Text fields here are typed into with a real keyboard.
pub(crate) fn offer_field(_name: &str, _text: &str, _most: usize, _edges: &[f32]) {}

pub(crate) fn withdraw_fields() {}

/// Here it is a file's path that is asked for, so that the file can be followed.
pub(crate) fn ask_for_file() {}

/// Where files for the player to take away go.
pub(crate) fn downloads() -> PathBuf {
    let folders = directories::UserDirs::new();
    folders
        .map(|folders| folders.download_dir().unwrap_or(folders.home_dir()).into())
        .unwrap_or_default()
}

/// Writes a new file for the player to take away, and says where it is.
pub(crate) fn hand_over(name: &str, text: &str) -> io::Result<String> {
    let path = disk::typed_path(&downloads(), name);
    if path.exists() {
        return Err(io::Error::other(format!(
            "{} is there already",
            crate::level::pack::file_name(&path)
        )));
    }
    disk::write(&path, text.as_bytes()).map(|()| path.display().to_string())
}

/// Drawing on a thread of its own would show each key press one frame later.
pub(crate) fn tune(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // The second is added later, once there is a loop for Ctrl+C to wake.
    plugins.disable::<PipelinedRenderingPlugin>().disable::<TerminalCtrlCHandlerPlugin>()
}

/// The system's clipboard. An app without a window has none.
#[derive(SystemParam)]
pub(crate) struct Clipboard<'w> {
    system: Option<ResMut<'w, EguiClipboard>>,
    arrivals: MessageWriter<'w, ExternalInput>,
}

impl Clipboard<'_> {
    /// Has `news` arrive if the clipboard takes `text`.
    pub fn put(&mut self, text: &str, news: &str) {
        let is_taken = self.system.as_mut().is_some_and(|clipboard| {
            clipboard.set_text(text);
            // A refusal is only logged. On Wayland the text comes back a moment later, if at all.
            env::var_os("WAYLAND_DISPLAY").is_some()
                || clipboard.get_text().is_some_and(|held| held.lines().eq(text.lines()))
        });
        self.arrivals.write(if is_taken {
            ExternalInput::Done(news.into())
        } else {
            ExternalInput::Refused(NOT_COPIED.into())
        });
    }

    /// The clipboard's text, which here is known at once.
    pub fn ask(&mut self) -> Option<String> {
        Some(self.system.as_mut().and_then(|clipboard| clipboard.get_text()).unwrap_or_default())
    }
}
