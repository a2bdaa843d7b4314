//! Prints a plain error when there is no display or no GPU.
//!
//! Bevy panics in both cases, and winit allows only one event loop in a process, so the game cannot
//! try one first. Instead it notes which plugin is being built, and a panic hook explains a panic
//! in that plugin.

use std::{
    cell::Cell,
    io::{self, Write},
    panic, process,
};

use bevy::{app::PluginGroupBuilder, prelude::*, render::RenderPlugin, winit::WinitPlugin};

/// On Linux, a missing keyboard library fails the same step as a missing display.
const NO_DISPLAY: &str = if cfg!(target_os = "linux") {
    "there is no display to open a window on (or libxkbcommon-x11 is not installed)"
} else {
    "there is no display to open a window on"
};
const NO_GPU: &str = "there is no GPU or software renderer to draw a window with";
const ADVICE: &str =
    "solve, check, convert, render and generate work without one (see `pivotbot --help`)";
/// The exit status when the window cannot open.
const EXIT_STATUS: i32 = 2;

thread_local! {
    /// What a panic on this thread means at the moment. With `None`, a panic is a bug.
    static PANIC_MEANING: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Installs the panic hook. It explains panics in the steps that [`mark_steps_that_can_fail`]
/// marks, and leaves all others to the default hook.
pub(super) fn explain_failure_to_start() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let Some(meaning) = PANIC_MEANING.get() else {
            default_hook(panic);
            return;
        };
        let _ = writeln!(io::stderr(), "error: {meaning}; {ADVICE}");
        process::exit(EXIT_STATUS);
    }));
}

/// Puts a marker before and after the two plugins that need a display and a GPU.
pub(super) fn mark_steps_that_can_fail(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .add_before::<WinitPlugin>(before_opening_display)
        .add_after::<WinitPlugin>(after_opening_display)
        .add_before::<RenderPlugin>(before_finding_gpu)
        .add_after::<RenderPlugin>(after_finding_gpu)
}

// A plugin can be added only once, so each marker is a function of its own.

fn before_opening_display(_: &mut App) {
    PANIC_MEANING.set(Some(NO_DISPLAY));
}

fn after_opening_display(_: &mut App) {
    PANIC_MEANING.set(None);
}

fn before_finding_gpu(_: &mut App) {
    PANIC_MEANING.set(Some(NO_GPU));
}

fn after_finding_gpu(_: &mut App) {
    PANIC_MEANING.set(None);
}
