//! Recognises a file of exported saved data, which arrives in the same ways as a level's file.

use std::sync::Arc;

use bevy::prelude::*;

use crate::level::text;

/// The text that a file of exported data starts with. No level starts with it.
pub(crate) const SAVED_DATA_PREFIX: &str = "SavedData";

/// The prefix is looked for in this many bytes.
const PREFIX_SEARCH_BYTES: usize = 64;

/// A file of exported data has arrived, with these bytes.
#[derive(Event, Clone)]
pub(crate) struct SavedDataReceived(pub Arc<[u8]>);

/// Whether `bytes` begin as exported data does, in any encoding that a text editor may have used.
pub(crate) fn is_saved_data(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(PREFIX_SEARCH_BYTES)];
    text::decode(start).text.trim_start().starts_with(SAVED_DATA_PREFIX)
}
