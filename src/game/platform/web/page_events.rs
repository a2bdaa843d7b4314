//! Turns the page's events, such as a paste or a dropped file, into [`ExternalInput`] messages.

use std::{cell::RefCell, collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;
use wasm_bindgen::prelude::Closure;

use super::{host, save_queue};
use crate::game::platform::{ExternalInput, Waker};

thread_local! {
    /// What the page has reported since the last frame.
    static PENDING_INPUTS: RefCell<Vec<ExternalInput>> = const { RefCell::new(Vec::new()) };
    /// The files of the folder that the page is sending.
    static FOLDER_FILES: RefCell<BTreeMap<PathBuf, Vec<u8>>> = const { RefCell::new(BTreeMap::new()) };
}

pub(super) fn plugin(app: &mut App) {
    let waker = Waker::for_world(app.world());
    let on_event = Closure::new(move |kind: String, text: String, bytes: Vec<u8>| {
        if kind == "retry" {
            // This cannot wait for a frame, because a page that is closing gets no more of them.
            save_queue::run_pending_saves();
            return;
        }
        if let Some(input) = parse_event(&kind, text, bytes) {
            PENDING_INPUTS.with_borrow_mut(|inputs| inputs.push(input));
        }
        waker.wake();
    });
    host::listen(&on_event);
    host::listen_to_clipboard();
    host::listen_for_drops();
    // The page calls the closure for as long as it is open, so it must never be dropped.
    on_event.forget();
    app.add_systems(PreUpdate, write_pending_inputs);
}

/// Converts an event from `web/host.js`. Returns `None` for one that has nothing for the game yet.
fn parse_event(kind: &str, text: String, bytes: Vec<u8>) -> Option<ExternalInput> {
    match kind {
        "paste" => Some(ExternalInput::Paste(text)),
        "file" => Some(ExternalInput::File(text, bytes)),
        "file in folder" => {
            FOLDER_FILES.with_borrow_mut(|files| files.insert(text.into(), bytes));
            None
        }
        "end of folder" => Some(ExternalInput::Folder(text.into(), FOLDER_FILES.take())),
        "too large" => Some(ExternalInput::Failed(tr!("drop-too-large", name = text))),
        "unreadable" => Some(ExternalInput::Failed(tr!("drop-unreadable", name = text))),
        "link" => Some(ExternalInput::Link(text)),
        "done" => Some(ExternalInput::Succeeded(text)),
        "refused" => Some(ExternalInput::Failed(text)),
        "field opened" => Some(ExternalInput::FieldOpened(text)),
        "field written" => Some(ExternalInput::FieldWritten(text)),
        "field left" => Some(ExternalInput::FieldLeft),
        "progress saved" => Some(ExternalInput::ProgressSaved),
        _ => None,
    }
}

fn write_pending_inputs(mut inputs: MessageWriter<ExternalInput>) {
    inputs.write_batch(PENDING_INPUTS.take());
}
