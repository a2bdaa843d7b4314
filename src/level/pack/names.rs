//! File names: their order, the titles that they give, and the names that titles get.

use std::{cmp::Ordering, ffi::OsStr, path::Path};

use unicode_normalization::UnicodeNormalization;

/// The file that gives a folder its titles.
pub(super) const COVER: &str = "pack.ron";
const MAX_NAME_LETTERS: usize = 48;

/// `name` as text. macOS may store an accented letter as two, which are joined here.
fn composed(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    // Sorting calls this often, and most names need no work.
    if name.is_ascii() { name.into_owned() } else { name.nfc().collect() }
}

/// The last part of `path`, as text to show.
pub(crate) fn file_name(path: &Path) -> String {
    composed(path.file_name().unwrap_or_default())
}

/// The last part of `path` without its extension, as text to show.
pub(crate) fn stem(path: &Path) -> String {
    composed(path.file_stem().unwrap_or_default())
}

/// Whether the file or folder is one that a person does not see. Zip files from macOS add `__MACOSX`.
pub(super) fn is_hidden(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || name == "__MACOSX"
}

/// Whether its name ends in `.ron` or `.txt`.
pub(crate) fn has_level_extension(path: &Path) -> bool {
    has_extension(path, &["ron", "txt"])
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}

/// Whether it has the name of the file that gives a folder its titles.
pub(crate) fn is_cover_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(COVER))
}

/// The order of a pack's files: a folder's own files come before its subfolders.
pub(super) fn compare_files(one: &Path, other: &Path) -> Ordering {
    let one_folders = one.parent().unwrap_or(one).iter();
    let other_folders = other.parent().unwrap_or(other).iter();
    let first_difference = one_folders.clone().zip(other_folders.clone()).find(|(a, b)| a != b);
    if let Some((one_folder, other_folder)) = first_difference {
        return compare_names(one_folder, other_folder);
    }
    one_folders.count().cmp(&other_folders.count()).then_with(|| {
        compare_names(one.file_name().unwrap_or_default(), other.file_name().unwrap_or_default())
    })
}

/// Alphabetical whatever the case, with numbers by value.
pub(super) fn compare_names(one: &OsStr, other: &OsStr) -> Ordering {
    alphanumeric_sort::compare_str(composed(one).to_lowercase(), composed(other).to_lowercase())
        .then_with(|| one.cmp(other))
}

/// A chapter's title: its folder's name without a leading number.
pub(super) fn chapter_title(folder: &Path) -> String {
    without_number(&file_name(folder)).into()
}

/// The name of a level that has none of its own: its file's, without a leading number.
pub(crate) fn level_name(file: &Path) -> String {
    let stem = stem(file);
    let name = without_number(&stem);
    // In `2026-12-25` the first number is part of the name.
    if name.contains(char::is_alphabetic) { name.into() } else { stem }
}

/// `name` without the number that puts it in order, as in `03-corner`.
pub(super) fn without_number(name: &str) -> &str {
    let unnumbered = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let title = unnumbered.trim_start_matches([' ', '-', '_', '.']);
    // In `3D mazes` the digit is part of a word.
    if title.is_empty() || title.len() == unnumbered.len() { name } else { title }
}

/// Letters and digits only, so that a name cannot lead to another folder or hide its file.
pub(crate) fn file_stem_for(title: &str) -> String {
    let stem = join_words(&title.to_lowercase(), char::is_alphanumeric, "-");
    if stem.is_empty() {
        return "level".into();
    }
    if is_reserved(&stem) { format!("{stem}-1") } else { stem }
}

/// Windows keeps these names for devices, whatever their extension, and we keep `pack` for covers.
fn is_reserved(stem: &str) -> bool {
    let port_number = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    let is_port = port_number
        .is_some_and(|number| number.chars().count() == 1 && number.contains(char::is_numeric));
    is_port || matches!(stem, "con" | "prn" | "aux" | "nul" | "pack")
}

/// `title` with nothing that means something to any file system.
pub(super) fn folder_name_for(title: &str) -> String {
    join_words(title, |letter| letter.is_alphanumeric() || "-_,'!&+()".contains(letter), " ")
}

fn join_words(title: &str, is_kept: fn(char) -> bool, separator: &str) -> String {
    let title: String = title.nfc().take(MAX_NAME_LETTERS).collect();
    let words: Vec<&str> =
        title.split(|letter| !is_kept(letter)).filter(|word| !word.is_empty()).collect();
    words.join(separator)
}

/// Whether `name` could be the folder name for `title`, whatever its case, accents and punctuation.
pub(super) fn is_name_for(name: &str, title: &str) -> bool {
    let letters = |text: &str| -> String {
        text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
    };
    letters(name) == letters(title) || letters(name) == letters(&folder_name_for(title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_title_makes_a_name_that_windows_refuses() {
        let stems = ["Con", "NUL.", "com1", "LPT²", "Console", "com10"].map(file_stem_for);
        assert_eq!(stems, ["con-1", "nul-1", "com1-1", "lpt²-1", "console", "com10"]);
    }

    #[test]
    fn a_level_is_named_after_its_file_without_the_number_that_orders_it() {
        let names = ["1-first.ron", "3D.ron", "2026-12-25.txt", "7.ron"];
        assert_eq!(names.map(|name| level_name(name.as_ref())), ["first", "3D", "2026-12-25", "7"]);
    }
}
