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
        sharing::free_path,
    },
    level::{
        pack::{self, Contents, Place},
        rewrite, text,
    },
};

#[derive(Event, Clone, PartialEq)]
pub(super) enum Save {
    /// To its own file, asking first if someone else has changed that.
    Carefully,
    Over,
    /// Among the player's own levels.
    Copy,
    As(String),
    /// To a file that the system's dialog has chosen, and has asked about if it is there.
    Chosen(PathBuf),
}

/// Where a save goes.
pub(super) enum Plan {
    Write(PathBuf, Vec<u8>),
    /// As the level at this place in a pack's file.
    WriteInPack(PathBuf, Vec<u8>, Place),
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
    let new = match how {
        Save::Chosen(path) if pack::is_level_file(path) => Some(path.clone()),
        Save::Chosen(path) => Some(new_path(Path::new(""), &path.to_string_lossy())?),
        Save::As(name) => Some(new_path(&home_folder(draft, places), name)?),
        _ => None,
    };
    if let Some(path) = new {
        let original = match &draft.source {
            Source::File(path) => disk::read(path).ok().flatten(),
            _ => None,
        };
        let bytes =
            original.and_then(|bytes| rewritten(&bytes, &draft.level)).unwrap_or_else(fresh);
        return Ok(Plan::Write(path, bytes));
    }
    if let (Source::Packed(path, name, namesakes), Save::Carefully | Save::Over) =
        (&draft.source, how)
    {
        return match plan_in_pack(draft, path, (name, *namesakes), *how == Save::Over)? {
            Some(plan) => Ok(plan),
            None if *how == Save::Over => own_copy(),
            None => Ok(Plan::Ask),
        };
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
        None if Contents::of_bytes(&on_disk).is_ok() => own_copy(),
        None => Ok(Plan::Write(path.clone(), fresh())),
    }
}

/// `None` if the file is no pack with that level any more, or if the level has been changed there.
fn plan_in_pack(
    draft: &Draft,
    path: &Path,
    (name, namesakes): (&str, usize),
    is_forced: bool,
) -> io::Result<Option<Plan>> {
    let Some((original, encoding)) = disk::read(path)?.and_then(|bytes| text::decode(&bytes).ok())
    else {
        return Ok(None);
    };
    let Ok(Contents::Pack(pack)) = Contents::of_text(&original) else { return Ok(None) };
    let is_ours = |&place: &Place| {
        is_forced || Some(digest(pack.member(place).text.as_bytes())) == draft.digest
    };
    Ok(pack.find(name, namesakes).filter(is_ours).map(|place| {
        Plan::WriteInPack(
            path.into(),
            encoding.encode(&pack.rewrite(&original, place, &draft.level)),
            place,
        )
    }))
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
