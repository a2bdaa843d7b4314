//! Which file a save goes to, and with which bytes.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::Draft;
use crate::{
    Level,
    game::{
        catalog::{Source, digest},
        platform::{Places, disk},
        sharing::file_stem_for,
    },
    level::{pack, rewrite, text},
};

#[derive(Event, Clone, PartialEq)]
pub(super) enum Save {
    /// To its own file, asking first if someone else has changed that.
    Carefully,
    Over,
    /// Among the player's own levels.
    Copy,
    As(String),
}

/// Where a save goes.
pub(super) enum Plan {
    Write(PathBuf, Vec<u8>),
    /// Someone else has changed the file.
    Ask,
}

/// The folder that a name given to Save As is counted from.
pub(super) fn home_folder(draft: &Draft, places: &Places) -> PathBuf {
    match &draft.source {
        Source::File(path) if let Some(folder) = path.parent() => folder.into(),
        _ => places.own_levels(),
    }
}

pub(super) fn plan(draft: &Draft, how: &Save, places: &Places) -> io::Result<Plan> {
    let fresh = || draft.level.to_ron().into_bytes();
    let own_copy = || Ok(Plan::Write(free_path(&places.own_levels(), &draft.title())?, fresh()));
    if let Save::As(name) = how {
        let original = match &draft.source {
            Source::File(path) => disk::read(path).ok().flatten(),
            _ => None,
        };
        let bytes =
            original.and_then(|bytes| rewritten(&bytes, &draft.level)).unwrap_or_else(fresh);
        return Ok(Plan::Write(new_path(&home_folder(draft, places), name)?, bytes));
    }
    let (Source::File(path), Save::Carefully | Save::Over) = (&draft.source, how) else {
        return own_copy();
    };
    let Some(on_disk) = disk::read(path)? else { return Ok(Plan::Write(path.clone(), fresh())) };
    if *how == Save::Carefully && Some(digest(&on_disk)) != draft.digest {
        return Ok(Plan::Ask);
    }
    match rewritten(&on_disk, &draft.level) {
        Some(bytes) => Ok(Plan::Write(path.clone(), bytes)),
        // A bare board may sit in someone's program, which RON must not replace.
        None if Level::from_bytes(&on_disk).is_ok() => own_copy(),
        None => Ok(Plan::Write(path.clone(), fresh())),
    }
}

/// The file `original` changed to hold `level`, if it is RON that can be.
fn rewritten(original: &[u8], level: &Level) -> Option<Vec<u8>> {
    let (text, encoding) = text::decode(original).ok()?;
    Some(encoding.encode(&rewrite(&text, level)?))
}

/// The level file that the author means by `name`, which must not exist yet.
fn new_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    if name.is_empty() || name.ends_with(std::path::is_separator) {
        return Err(io::Error::other("the file needs a name"));
    }
    let mut path = disk::typed_path(folder, name);
    if !pack::is_level_file(&path) {
        path.add_extension("ron");
    }
    match disk::read(&path)? {
        None => Ok(path),
        Some(_) => Err(io::Error::other("there is a file of that name already")),
    }
}

/// A file in `folder` that is named after `title` and does not exist.
pub(super) fn free_path(folder: &Path, title: &str) -> io::Result<PathBuf> {
    let stem = file_stem_for(title);
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while disk::read(&path)?.is_some() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    Ok(path)
}
