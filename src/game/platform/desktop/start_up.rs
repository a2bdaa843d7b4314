//! A plain sentence where Bevy would panic for want of a display or a GPU.

use std::{
    io::{self, Write},
    panic, process,
};

const ADVICE: &str =
    "solve, check, convert, render and generate work without one (see `pivotbot --help`)";

/// Bevy offers no way to ask first, so its panics for these causes are recognised by their words.
pub(crate) fn explain_failure_to_start() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let cause = if message.contains("Failed to build event loop") {
            "there is no display to open a window on"
        } else if message.contains("Unable to find a GPU")
            || message.contains("Failed to create wgpu surface")
        {
            "there is no GPU or software renderer to draw a window with"
        } else if message.contains("libxkbcommon") {
            "a window needs the libxkbcommon-x11 library, which is not installed"
        } else {
            return usual(panic);
        };
        let _ = writeln!(io::stderr(), "error: {cause}; {ADVICE}");
        process::exit(2);
    }));
}
