//! Loads the levels that an argument names: a file, a folder, a share code or standard input.

use std::{io, path::Path};

use super::{
    argument::{display_path, is_folder, is_share_code, is_standard_input},
    errors::print_file_error,
    output::print_to_stderr,
    status::CommandStatus,
};
use crate::level::{
    LevelError,
    pack::{LevelFolder, LevelOrPack, ListedLevel, Pack, SkippedFile, disk},
};

/// Reads a file, standard input, or the argument itself if it is a share code. It prints nothing.
pub(super) fn read(path: &Path) -> Result<LevelOrPack, LevelError> {
    if is_standard_input(path) {
        LevelOrPack::from_bytes(&disk::read_bytes(io::stdin())?)
    } else if is_share_code(path) {
        LevelOrPack::from_text(&path.to_string_lossy())
    } else {
        disk::read_file(path)
    }
}

/// The level or the pack that one argument names.
pub(super) struct LoadedInput {
    pub contents: LevelOrPack,
    /// `BadInput` if it is a pack with a level that is not valid.
    pub status: CommandStatus,
}

/// Loads `path` as one level or one pack, and prints every warning and error. A folder is a pack.
/// Returns `None` if nothing could be read.
pub(super) fn load_and_report(path: &Path) -> Option<LoadedInput> {
    let contents = if is_folder(path) {
        let folder = disk::read_folder(path);
        let levels = folder.levels();
        report_folder(&folder, &levels);
        LevelOrPack::Pack(folder.to_pack(&levels))
    } else {
        read_and_report(path)?
    };
    let has_errors = match &contents {
        LevelOrPack::Level(_) => false,
        LevelOrPack::Pack(pack) => pack.errors().next().is_some(),
    };
    let status = if has_errors { CommandStatus::BadInput } else { CommandStatus::Success };
    Some(LoadedInput { contents, status })
}

/// Does [`read`], and prints its error, or the errors in the levels of a pack.
fn read_and_report(path: &Path) -> Option<LevelOrPack> {
    let contents = match read(path) {
        Ok(contents) => contents,
        Err(error) => {
            print_file_error(path, &error);
            return None;
        }
    };
    if let LevelOrPack::Pack(pack) = &contents {
        for error in pack.errors() {
            print_file_error(path, error);
        }
    }
    Some(contents)
}

/// Prints a warning for each skipped file of `folder`, and an error for each bad one of its `levels`.
fn report_folder(folder: &LevelFolder, levels: &[ListedLevel]) {
    warn_of_skipped_files(folder);
    for listed in levels {
        if let Err(error) = &listed.entry.parsed {
            print_file_error(&listed.file, error);
        }
    }
}

fn warn_of_skipped_files(folder: &LevelFolder) {
    for SkippedFile { path, reason } in &folder.skipped {
        print_to_stderr(format_args!("warning: {} is skipped: {reason}", display_path(path)));
    }
}

/// Whether at least one level of `pack` is valid.
pub(super) fn has_valid_level(pack: &Pack) -> bool {
    pack.levels().any(|entry| entry.level().is_some())
}

/// The levels that one argument names, as a flat list.
pub(super) struct ArgumentLevels {
    /// Never empty: if there is no level, it holds one entry with an error.
    pub levels: Vec<ListedLevel>,
    /// How many files of a folder were skipped.
    pub skipped_count: usize,
}

/// Lists the levels in `path`, and warns of skipped files. The caller reports the bad levels.
pub(super) fn list_levels(path: &Path) -> ArgumentLevels {
    if !is_folder(path) {
        return ArgumentLevels {
            levels: ListedLevel::from_contents(path, "", read(path)),
            skipped_count: 0,
        };
    }
    let folder = disk::read_folder(path);
    warn_of_skipped_files(&folder);
    ArgumentLevels { levels: folder.levels(), skipped_count: folder.skipped.len() }
}
