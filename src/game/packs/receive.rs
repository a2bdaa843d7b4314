//! Keeping a pack that has arrived by link, by paste or as a file that cannot be followed.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    delete::{Delete, Deleter},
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
    level::pack::{Pack, file_stem_for, stem},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

fn receive(
    arrived: On<PackReceived>,
    mut commands: Commands,
    mut deleter: Deleter,
    mut notices: ResMut<Notices>,
) {
    let mut pack = (*arrived.0).clone();
    pack.title = pack.title().into();
    let text = match pack.to_titled_ron() {
        Ok(text) => text,
        Err(error) => return notices.warn(format!("Cannot take this pack: {error}.")),
    };
    deleter.catalog.rescan();
    let file = match identical_copy(&deleter.catalog, &pack, &text) {
        Some(file) => file,
        None => store(&pack, text, &mut deleter, &mut notices),
    };
    deleter.catalog.rescan();
    if let Some(notice) = broken_levels_notice(&deleter.catalog.entries_under(&file)) {
        notices.warn(notice);
    }
    commands.trigger(PlayPack(file));
}

/// The file of a pack that has all that `pack` has.
fn identical_copy(catalog: &Catalog, pack: &Pack, text: &str) -> Option<PathBuf> {
    // A code has everything but the comments.
    let code = pack.to_code().ok().filter(|_| !pack.has_comments());
    let is_identical = |known: &Pack| {
        known.original_text.as_deref() == Some(text)
            || code.is_some() && known.to_code().ok() == code
    };
    let mut namesakes = catalog.packs().filter(|(_, known)| known.title == pack.title);
    namesakes.find(|(_, known)| is_identical(known)).map(|(file, _)| file.into())
}

/// Returns the file under which `pack` is listed.
fn store(pack: &Pack, text: String, deleter: &mut Deleter, notices: &mut Notices) -> PathBuf {
    let file = sealed_path(&packs_folder(&deleter.places), &pack.title, text.as_bytes());
    if let Err(error) = deleter.catalog.write(&file, text.as_bytes()) {
        let cause = disk::cause(&error);
        notices.warn(format!(
            "Cannot keep this pack: {cause}. You can play it until you close the game."
        ));
        deleter.catalog.unstored.insert(file.clone(), text.into());
        return file;
    }
    let mut has_replaced = false;
    for older in replaced_by(pack, deleter) {
        has_replaced |= deleter.move_to_bin(&Delete::Pack(older)).is_ok();
    }
    let title = &pack.title;
    notices.info(if has_replaced {
        format!("This replaces your older copy of {title}, which is now under Packs → Deleted.")
    } else if deleter.catalog.packs().any(|(_, known)| known.supersedes(pack)) {
        format!("This is an older copy of {title}. Your newer one stays beside it.")
    } else {
        format!("{title} is now among your packs.")
    });
    file
}

/// The earlier revisions of `pack` that were received, and have not been edited in any way.
fn replaced_by(pack: &Pack, deleter: &Deleter) -> Vec<PathBuf> {
    if pack.errors().next().is_some() {
        return Vec::new();
    }
    let Deleter { catalog, editor, places, .. } = deleter;
    let is_unedited = |file: &Path| {
        file.starts_with(packs_folder(places))
            && catalog.bytes_of(file).is_ok_and(|bytes| stem(file).ends_with(&seal(&bytes)))
            && editor.unsaved().all(|draft| draft.source.pack() != Some(file))
    };
    let older = catalog.packs().filter(|(file, known)| pack.supersedes(known) && is_unedited(file));
    older.map(|(file, _)| file.into()).collect()
}

/// The end of the name of a pack's file as it was received. Once it is edited, that no longer fits.
fn seal(bytes: &[u8]) -> String {
    format!("-{}", &digest(bytes)[..8])
}

/// A new file with the seal of `bytes`. The player may have edited an earlier copy of the same.
fn sealed_path(folder: &Path, title: &str, bytes: &[u8]) -> PathBuf {
    let (stem, seal) = (file_stem_for(title), seal(bytes));
    let mut path = folder.join(format!("{stem}{seal}.ron"));
    let mut number = 1;
    while disk::exists(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}{seal}.ron"));
    }
    path
}
