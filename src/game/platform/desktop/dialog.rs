//! Shows the system's file dialog. It runs on its own thread, so that the game keeps drawing.

use std::{fs, sync::Arc, thread};

use bevy::winit::WINIT_WINDOWS;
use rfd::FileDialog;
use winit::window::Window;

use crate::game::platform::{Dialog, DialogAnswer, DialogKind, Waker};

/// Shows `dialog` over the game's window, or returns `None` if there is no window. Call it on the
/// main thread, where winit keeps its windows.
pub(crate) fn show_dialog(dialog: Dialog, waker: Waker) -> Option<DialogAnswer> {
    let Dialog { title, folder, kind } = dialog;
    if matches!(kind, DialogKind::Save(_)) {
        // Without this, the player's first level would be saved beside their level folder.
        let _ = fs::create_dir_all(&folder);
    }
    let existing_folder = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(&folder);
    let file_dialog = FileDialog::new().set_title(title).set_directory(existing_folder);
    let file_dialog = WINIT_WINDOWS.with_borrow(|winit| {
        let window: &Window = winit.windows.values().next()?;
        Some(file_dialog.set_parent(window))
    })?;

    let answer = DialogAnswer::default();
    let shared_answer = Arc::clone(&answer);
    thread::spawn(move || {
        let path = match kind {
            DialogKind::OpenFile => file_dialog.pick_file(),
            DialogKind::OpenFolder => file_dialog.pick_folder(),
            DialogKind::Save(name) => file_dialog.set_file_name(name).save_file(),
        };
        let _ = shared_answer.set(path);
        waker.wake();
    });
    Some(answer)
}
