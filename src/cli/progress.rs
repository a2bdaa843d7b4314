//! Shows a progress line during long work. Ctrl+C ends the work, and nothing is written by then.

use std::{
    cell::{Cell, OnceCell},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::job::finish_reporting;

/// Work that ends sooner than this shows nothing, so that a quick command does not flicker.
const DELAY: Duration = Duration::from_millis(300);
const TEMPLATE: &str = "{spinner} {elapsed}, {human_pos} steps: {wide_msg}";

/// Does all of `work`. If that takes long and standard error is a terminal, a line there shows
/// `message` and counts the steps.
pub(super) fn run_with_spinner<T>(message: &str, work: impl Future<Output = T>) -> T {
    let start = Instant::now();
    let spinner = OnceCell::new();
    let total_steps = Cell::new(0);
    let result = finish_reporting(work, |steps| {
        total_steps.set(total_steps.get() + steps);
        if start.elapsed() > DELAY {
            spinner.get_or_init(|| new_spinner(message)).set_position(total_steps.get());
        }
    });
    if let Some(spinner) = spinner.get() {
        spinner.finish_and_clear();
    }
    result
}

fn new_spinner(message: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is valid");
    ProgressBar::no_length().with_style(style).with_message(message.to_owned()).with_elapsed(DELAY)
}
