//! The system's file dialog, on a thread of its own so that the game goes on drawing.

use std::{
    path::Path,
    sync::{Arc, OnceLock},
    thread,
    time::{Duration, Instant},
};

use crate::game::platform::{Choice, Waker};

/// Nobody cancels this quickly: a dialog that is over so soon was never shown.
const UNSEEN: Duration = Duration::from_millis(400);

/// Asks for a file to open in `folder` or, given a `name` to offer, for one to write. The answer is
/// put in the result.
pub(crate) fn ask_for_path(
    title: &str,
    folder: &Path,
    name: Option<&str>,
    waker: Waker,
) -> Arc<OnceLock<Choice>> {
    let answer = Arc::new(OnceLock::new());
    let folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(folder);
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(folder);
    let (name, place) = (name.map(String::from), Arc::clone(&answer));
    if !waker.has_window() {
        answer.get_or_init(|| Choice::NoDialog);
        return answer;
    }
    thread::spawn(move || {
        let start = Instant::now();
        let path = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        place.get_or_init(|| match path {
            Some(path) => Choice::Path(path),
            None if start.elapsed() < UNSEEN => Choice::NoDialog,
            None => Choice::Cancelled,
        });
        waker.wake();
    });
    answer
}
