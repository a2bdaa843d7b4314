//! A window among other windows, on monitors that come and go.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{OnMonitor, WindowCreated},
    winit::WINIT_WINDOWS,
};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    window::{Fullscreen, Icon},
};

use crate::picture::export;

/// The share of a monitor's width or height that a new window takes at most.
const MOST_OF_MONITOR: f32 = 0.94;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon, fit_monitor).run_if(on_message::<WindowCreated>));
    app.add_observer(outlive_monitor);
}

/// winit's windows can be reached only from the main thread, which the marker stands for.
fn with_window(_: NonSendMarker, act: impl Fn(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| act(window)));
}

fn set_icon(main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon = export::icon(SIDE).and_then(|pixels| Icon::from_rgba(pixels, SIDE, SIDE).ok());
    with_window(main_thread, |window| window.set_window_icon(icon.clone()));
}

/// The first size is in points, which at a high scale factor may be more than the monitor has.
fn fit_monitor(main_thread: NonSendMarker) {
    with_window(main_thread, |window| {
        let Some(monitor) = window.current_monitor().or(window.available_monitors().next()) else {
            return;
        };
        let pixels = |size: PhysicalSize<u32>| UVec2::new(size.width, size.height).as_vec2();
        let (room, wanted) = (pixels(monitor.size()), pixels(window.inner_size()));
        let shrink = (MOST_OF_MONITOR * room / wanted).min_element();
        if shrink > 0.0 && shrink < 1.0 {
            let (size, margin) =
                ((wanted * shrink).as_uvec2(), ((room - wanted * shrink) / 2.0).as_ivec2());
            let _ = window.request_inner_size(PhysicalSize::new(size.x, size.y));
            let corner = monitor.position();
            window.set_outer_position(PhysicalPosition::new(
                corner.x + margin.x,
                corner.y + margin.y / 2,
            ));
        }
    });
}

/// Bevy despawns a window with its monitor, which would end the game when a lid closes.
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// Asks the window itself, since Bevy's `Window::mode` does not follow what the system does.
pub(crate) fn toggle_full_screen(main_thread: NonSendMarker) {
    with_window(main_thread, |window| {
        // Under X11 not even winit follows it, and the size has to tell.
        let is_x11 = cfg!(target_os = "linux") && std::env::var_os("WAYLAND_DISPLAY").is_none();
        let has_shrunk =
            window.current_monitor().is_some_and(|monitor| monitor.size() != window.inner_size());
        let is_full = window.fullscreen().is_some() && !(is_x11 && has_shrunk);
        window.set_fullscreen(None);
        if !is_full {
            window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        }
    });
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
