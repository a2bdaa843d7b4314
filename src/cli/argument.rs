//! Tells what a path argument stands for: standard input, a share code, a folder or a file.
//! It also names such an argument, or a level in it, for messages.

use std::path::Path;

use crate::level::{
    pack::{self, LevelOrPack, ListedLevel},
    text::printable,
};

/// In most messages, a level's title is cut to this many characters.
pub(super) const MAX_TITLE_LENGTH: usize = 60;
const MAX_CODE_LENGTH: usize = 60;
const MAX_PATH_LENGTH: usize = 300;

/// Whether the argument is `-`.
pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether the argument is itself a share code or a link, and not the name of a file.
pub(super) fn is_share_code(path: &Path) -> bool {
    let Some(text) = path.to_str() else { return false };
    if !pack::has_share_code(text) {
        return false;
    }
    // A text such as `pb1-missing.ron` starts like a code. It counts as one only if it parses.
    let is_link = text.contains('#');
    let looks_like_file_name = !is_link && text.contains(['.', '/', '\\']);
    if looks_like_file_name && LevelOrPack::from_text(text).is_err() {
        return false;
    }
    !path.exists()
}

/// Whether the argument names a folder.
pub(super) fn is_folder(path: &Path) -> bool {
    path.is_dir() && !is_standard_input(path)
}

/// Returns the argument in a form that is short, and safe to print in a terminal.
pub(super) fn display_path(path: &Path) -> String {
    if is_standard_input(path) {
        return "<stdin>".into();
    }
    let max_length = if is_share_code(path) { MAX_CODE_LENGTH } else { MAX_PATH_LENGTH };
    printable(&path.to_string_lossy(), max_length)
}

/// Names a level in a message: by its file, and by its title too if the file holds other levels.
pub(super) fn level_label(listed: &ListedLevel) -> String {
    let file = display_path(&listed.file);
    if listed.is_in_pack_file
        && let Some(level) = listed.entry.level()
    {
        return format!("{} in {file}", printable(level.title(), MAX_TITLE_LENGTH));
    }
    file
}
