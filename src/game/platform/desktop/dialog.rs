//! The system's file dialog, on a thread of its own so that the game goes on drawing.

use std::{fs, sync::Arc, thread};

use bevy::winit::WINIT_WINDOWS;

use crate::game::platform::{Dialog, DialogAnswer, DialogKind, Waker};

/// Shows `dialog` over the game's window, or returns `None` if there is no window. Call it on the
/// main thread, where winit keeps its windows.
pub(crate) fn show_dialog(dialog: Dialog, waker: Waker) -> Option<DialogAnswer> {
    let Dialog { title, folder, kind } = dialog;
    if matches!(kind, DialogKind::Save(_)) {
        // Otherwise a first level would be saved beside the folder of the player's own levels.
        let _ = fs::create_dir_all(&folder);
    }
    let existing = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder);
    let dialog = rfd::FileDialog::new().set_title(title).set_directory(existing);
    let dialog = WINIT_WINDOWS.with_borrow(|all| {
        let window: &winit::window::Window = all.windows.values().next()?;
        Some(dialog.set_parent(window))
    })?;
    let answer = DialogAnswer::default();
    let result = Arc::clone(&answer);
    thread::spawn(move || {
        result.get_or_init(|| match kind {
            DialogKind::OpenFile => dialog.pick_file(),
            DialogKind::OpenFolder => dialog.pick_folder(),
            DialogKind::Save(name) => dialog.set_file_name(name).save_file(),
        });
        waker.wake();
    });
    Some(answer)
}
