//! Stores and plays a pack that has arrived by link, by paste, or as a file that cannot be watched.
//!
//! The name of a received pack's file ends in a checksum of its bytes. If the checksum still fits,
//! the player has not edited the pack, and a later revision may replace it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    deleter::{Deleter, MoveToBin},
    manage::PlayPack,
    packs_folder,
};
use crate::{
    game::{
        catalog::{Catalog, digest},
        notices::Notices,
        platform::disk,
        sharing::{PackReceived, broken_levels_notice},
    },
    level::pack::{Pack, file_stem, file_stem_for},
};

/// The checksum in a file's name has this many digits of the file's digest.
const CHECKSUM_DIGITS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive_pack);
}

fn receive_pack(
    received: On<PackReceived>,
    mut commands: Commands,
    mut deleter: Deleter,
    mut notices: ResMut<Notices>,
) {
    let mut pack = Pack::clone(&received.0);
    // A pack with no title gets the default one. Otherwise it would be named after its new file.
    pack.title = pack.title().into();
    let text = match pack.to_titled_ron() {
        Ok(text) => text,
        Err(error) => {
            notices.warn(tr!("pack-open-failed", cause = error.to_string()));
            return;
        }
    };

    deleter.catalog.rescan();
    let file = match find_identical_pack(&deleter.catalog, &pack, &text) {
        Some(file) => file,
        None => store_pack(&pack, text, &mut deleter, &mut notices),
    };
    deleter.catalog.rescan();

    if let Some(notice) = broken_levels_notice(&deleter.catalog.entries_under(&file)) {
        notices.warn(notice);
    }
    commands.trigger(PlayPack(file));
}

/// The file of a listed pack that already has everything in `pack`, whose RON is `text`.
fn find_identical_pack(catalog: &Catalog, pack: &Pack, text: &str) -> Option<PathBuf> {
    // A share code has everything but the comments, so it identifies only a pack that has none.
    let share_code = if pack.has_comments() { None } else { pack.to_share_code().ok() };
    for (file, listed) in catalog.packs() {
        if listed.title != pack.title {
            continue;
        }
        let has_same_text = listed.original_text.as_deref() == Some(text);
        if has_same_text || (share_code.is_some() && listed.to_share_code().ok() == share_code) {
            return Some(file.into());
        }
    }
    None
}

/// Writes `text` to a new file, and then moves the older copies of `pack` to the bin.
/// Returns the path that the pack is listed under. If the write fails, the pack stays in memory.
fn store_pack(pack: &Pack, text: String, deleter: &mut Deleter, notices: &mut Notices) -> PathBuf {
    let folder = packs_folder(&deleter.paths);
    let file = path_with_checksum(&folder, &pack.title, text.as_bytes());
    if let Err(error) = deleter.catalog.write(&file, text.as_bytes()) {
        let cause = disk::describe_error(&error);
        notices.warn(tr!("pack-not-kept", cause = cause));
        deleter.catalog.unsaved_packs.insert(file.clone(), text.into());
        return file;
    }

    let has_replaced = move_older_copies_to_bin(pack, deleter);
    let title = &pack.title;
    let notice = if has_replaced {
        tr!("pack-received-newer", title = title)
    } else if deleter.catalog.packs().any(|(_, listed)| listed.supersedes(pack)) {
        tr!("pack-received-older", title = title)
    } else {
        tr!("pack-received", title = title)
    };
    notices.info(notice);
    file
}

/// Moves the earlier revisions of `pack` that the player has not edited to the bin.
/// Returns whether it has moved any. A pack with a broken level replaces nothing.
fn move_older_copies_to_bin(pack: &Pack, deleter: &mut Deleter) -> bool {
    if pack.errors().next().is_some() {
        return false;
    }
    let mut older_files = Vec::new();
    for (file, listed) in deleter.catalog.packs() {
        if pack.supersedes(listed) && is_as_received(file, deleter) {
            older_files.push(file.to_owned());
        }
    }
    let mut has_moved = false;
    for file in older_files {
        if deleter.move_to_bin(&MoveToBin::Pack(file)).is_ok() {
            has_moved = true;
        }
    }
    has_moved
}

/// Whether the pack in `file` was received, and has neither been changed nor has unsaved work.
fn is_as_received(file: &Path, deleter: &Deleter) -> bool {
    if !file.starts_with(packs_folder(&deleter.paths)) {
        return false;
    }
    let Ok(bytes) = deleter.catalog.read_bytes(file) else { return false };
    let checksum_fits = file_stem(file).ends_with(&checksum_suffix(&bytes));
    let has_drafts = deleter.editor.unsaved().any(|draft| draft.source.pack() == Some(file));
    checksum_fits && !has_drafts
}

/// The end of the file stem for a received pack that has these bytes.
fn checksum_suffix(bytes: &[u8]) -> String {
    format!("-{}", &digest(bytes)[..CHECKSUM_DIGITS])
}

/// An unused path in `folder` whose stem ends in the checksum of `bytes`. The first name may be
/// taken, if the player has received the same pack before and has edited it.
fn path_with_checksum(folder: &Path, title: &str, bytes: &[u8]) -> PathBuf {
    let stem = file_stem_for(title);
    let suffix = checksum_suffix(bytes);
    let mut path = folder.join(format!("{stem}{suffix}.ron"));
    let mut number = 1;
    while disk::exists(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}{suffix}.ron"));
    }
    path
}
