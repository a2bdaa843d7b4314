//! Manages the native window through winit: its icon, its first size and full screen. It also keeps
//! the window open when its monitor is unplugged.

use std::env;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{OnMonitor, WindowCreated},
    winit::WINIT_WINDOWS,
};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::{Fullscreen, Icon, Window as WinitWindow},
};

use crate::picture::export;

/// The largest fraction of a monitor's width or height that a new window takes.
const MAX_MONITOR_FRACTION: f32 = 0.94;
/// The width and height of the icon, in pixels.
const ICON_SIZE: u32 = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, fit_to_monitor).run_if(on_message::<WindowCreated>));
    app.add_observer(detach_from_monitor);
}

/// Calls `action` for each window. The marker proves that the system runs on the main thread, which
/// is the only one that can reach winit's windows.
fn for_each_window(_main_thread: NonSendMarker, action: impl Fn(&WinitWindow)) {
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            action(window);
        }
    });
}

fn set_icon(main_thread: NonSendMarker) {
    let pixels = export::paint_icon(ICON_SIZE);
    let icon = pixels.and_then(|pixels| Icon::from_rgba(pixels, ICON_SIZE, ICON_SIZE).ok());
    for_each_window(main_thread, |window| window.set_window_icon(icon.clone()));
}

/// Shrinks a new window that is too big for its monitor. Its first size is in points, which at a
/// high scale factor may be more pixels than the monitor has.
fn fit_to_monitor(main_thread: NonSendMarker) {
    for_each_window(main_thread, |window| {
        let Some(monitor) = window.current_monitor().or(window.available_monitors().next()) else {
            return;
        };
        let monitor_size = to_vec2(monitor.size());
        let window_size = to_vec2(window.inner_size());
        let scale = (MAX_MONITOR_FRACTION * monitor_size / window_size).min_element();
        let must_shrink = scale > 0.0 && scale < 1.0;
        if !must_shrink {
            return;
        }
        let new_size = window_size * scale;
        let _ = window.request_inner_size(PhysicalSize::new(new_size.x as u32, new_size.y as u32));

        // The window is centred across the monitor, and a little above the centre.
        let margin = ((monitor_size - new_size) / 2.0).as_ivec2();
        let corner = monitor.position();
        let position = PhysicalPosition::new(corner.x + margin.x, corner.y + margin.y / 2);
        window.set_outer_position(position);
    });
}

fn to_vec2(size: PhysicalSize<u32>) -> Vec2 {
    UVec2::new(size.width, size.height).as_vec2()
}

/// Removes the link from a window to its monitor. Bevy despawns a window with its monitor, which
/// would end the game when a laptop's lid closes.
fn detach_from_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// Enters or leaves full screen.
pub(crate) fn toggle_full_screen(main_thread: NonSendMarker) {
    for_each_window(main_thread, |window| {
        let was_full_screen = is_full_screen(window);
        // winit may believe that the window is still full screen, and would ignore the request.
        window.set_fullscreen(None);
        if !was_full_screen {
            window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        }
    });
}

/// Asks winit, because Bevy's `Window::mode` does not change when the system leaves full screen.
/// Under X11 winit does not notice that either, so there the window's size decides.
fn is_full_screen(window: &WinitWindow) -> bool {
    let is_x11 = cfg!(target_os = "linux") && env::var_os("WAYLAND_DISPLAY").is_none();
    let has_shrunk =
        window.current_monitor().is_some_and(|monitor| monitor.size() != window.inner_size());
    if is_x11 && has_shrunk {
        return false;
    }
    window.fullscreen().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_stays_when_its_monitor_goes() {
        let mut app = App::new();
        let world = app.add_plugins(plugin).world_mut();
        let monitor = world.spawn_empty().id();
        let window = world.spawn(Window::default()).insert(OnMonitor(monitor)).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }
}
