//! The desktop: real files, threads, and a window among other windows.

mod background;
pub(crate) mod disk;
mod start_up;
mod watcher;

use std::{env, path::PathBuf, thread, time::Duration};

use bevy::{
    app::PluginGroupBuilder, ecs::system::SystemParam, prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin, window::WindowCreated,
    winit::WINIT_WINDOWS,
};
use bevy_egui::{EguiClipboard, egui::FontData};

pub(crate) use self::{
    background::Background, start_up::explain_failure_to_start, watcher::Watcher,
};
use super::{Places, Waker};
use crate::{
    game::{
        input::{Action, Inputs},
        ui::has_glyph,
    },
    picture::export,
};

pub(crate) const IS_BROWSER: bool = false;
/// How often to look at a connected gamepad. Here a thread wakes the game instead.
pub(crate) const GAMEPAD_POLL: Option<Duration> = None;

pub(crate) fn plugin(app: &mut App) {
    wake_on_gamepad(Waker::of(app.world()));
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

pub(crate) fn places() -> Places {
    let chosen = env::var_os("PIVOTBOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || {
        directories::ProjectDirs::from("", "", "pivotbot").map(|folders| folders.data_dir().into())
    };
    let data = chosen.or_else(usual).unwrap_or_else(|| ".pivotbot".into());
    Places { data: disk::absolute(&data), nearby_levels: Some(disk::absolute("levels".as_ref())) }
}

/// Bevy looks at gamepads only when it draws a frame, so a second reader waits for them here.
fn wake_on_gamepad(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        loop {
            match gamepads.next_event_blocking(None) {
                Some(_) => waker.wake(),
                // Where waiting is not possible, this must not spin.
                None => thread::sleep(Duration::from_millis(20)),
            }
        }
    });
}

/// Exclusive, because winit's windows can be reached only from the main thread.
fn set_icon(_: &mut World) {
    const SIDE: u32 = 64;
    let icon = export::icon(SIDE)
        .and_then(|pixels| winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// An installed font that has `letter`.
pub(crate) fn system_font_with(letter: char) -> Option<FontData> {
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
            has_glyph(bytes, index, letter)
                .then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        })?
    })
}

/// Where the browser game that is running is hosted.
pub(crate) fn own_address() -> Option<String> {
    None
}

/// The window's title is all that the desktop needs.
pub(crate) fn show_title(_title: &str) {}

/// Here files are opened by dropping them on the window, and saved in place.
pub(crate) fn ask_for_file() {}

pub(crate) fn offer_download(_name: &str, _text: &str) {}

/// Drawing on a thread of its own would show each key press one frame later.
pub(crate) fn tune(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<PipelinedRenderingPlugin>()
}

/// The system's clipboard. An app without a window has none.
#[derive(SystemParam)]
pub(crate) struct Clipboard<'w>(Option<ResMut<'w, EguiClipboard>>);

impl Clipboard<'_> {
    pub fn put(&mut self, text: &str) {
        self.0.iter_mut().for_each(|clipboard| clipboard.set_text(text));
    }

    /// Has the clipboard's text arrive as an action.
    pub fn ask(&mut self, inputs: &mut Inputs) {
        inputs.push_next(Action::Paste(
            self.0.as_mut().and_then(|clipboard| clipboard.get_text()).unwrap_or_default(),
        ));
    }
}
