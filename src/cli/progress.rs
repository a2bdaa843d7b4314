//! Showing that long work is going on. Ctrl+C ends it, and nothing has been written by then.

use std::{
    cell::{Cell, OnceCell},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::job::finish_reporting;

/// Work that ends sooner shows nothing, so that a quick command does not flicker.
const DELAY: Duration = Duration::from_millis(300);
const LINE: &str = "{spinner} {elapsed}, {human_pos} steps: {wide_msg}";

/// Does all of `work`. If it takes long and standard error is a terminal, a line there says `what`
/// is being done, and counts the steps.
pub(super) fn show<T>(what: &str, work: impl Future<Output = T>) -> T {
    let start = Instant::now();
    let bar = OnceCell::new();
    let new_bar = || {
        let style = ProgressStyle::with_template(LINE).expect("the template is valid");
        ProgressBar::no_length().with_style(style).with_message(what.to_owned()).with_elapsed(DELAY)
    };
    let steps = Cell::new(0);
    let result = finish_reporting(work, |more| {
        steps.set(steps.get() + more);
        if start.elapsed() > DELAY {
            bar.get_or_init(new_bar).set_position(steps.get());
        }
    });
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}
