//! The rules for the names of a pack's files and folders: how they are sorted, which title a name
//! gives, and which name a title gets.

use std::{cmp::Ordering, ffi::OsStr, path::Path};

use unicode_normalization::UnicodeNormalization;

/// The name of the file that gives a folder its titles.
pub(super) const HEADER_FILE_NAME: &str = "pack.ron";
/// How many characters of a title are used in a name.
const MAX_NAME_CHARS: usize = 48;

/// Converts `name` to text in the composed form (NFC). macOS may store an accented letter as two
/// characters.
fn to_composed_text(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    // Sorting calls this often, and most names need no work.
    if name.is_ascii() { name.into_owned() } else { name.nfc().collect() }
}

/// The last part of `path`, as text to show.
pub(crate) fn file_name(path: &Path) -> String {
    to_composed_text(path.file_name().unwrap_or_default())
}

/// The last part of `path` without its extension, as text to show.
pub(crate) fn file_stem(path: &Path) -> String {
    to_composed_text(path.file_stem().unwrap_or_default())
}

/// Whether the file or folder is hidden. `__MACOSX`, which macOS adds to zip files, counts as hidden.
pub(super) fn is_hidden(path: &Path) -> bool {
    let name = file_name(path);
    name.starts_with('.') || name == "__MACOSX"
}

/// Whether the name ends in `.ron` or `.txt`.
pub(crate) fn has_level_extension(path: &Path) -> bool {
    has_extension(path, &["ron", "txt"])
}

/// Whether the name has one of `extensions`, in upper or lower case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let actual = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| actual.eq_ignore_ascii_case(extension))
}

/// Whether the file is called `pack.ron`, in upper or lower case.
pub(super) fn has_header_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(HEADER_FILE_NAME))
}

/// Compares two files by the order of play. The files of a folder come before its subfolders.
pub(super) fn compare_files(one: &Path, other: &Path) -> Ordering {
    let one_parent = one.parent().unwrap_or(one);
    let other_parent = other.parent().unwrap_or(other);
    for (one_folder, other_folder) in one_parent.iter().zip(other_parent) {
        if one_folder != other_folder {
            return compare_names(one_folder, other_folder);
        }
    }
    let by_depth = one_parent.iter().count().cmp(&other_parent.iter().count());
    by_depth.then_with(|| {
        compare_names(one.file_name().unwrap_or_default(), other.file_name().unwrap_or_default())
    })
}

/// Compares two names alphabetically, ignoring case. Numbers in them are compared by value.
pub(super) fn compare_names(one: &OsStr, other: &OsStr) -> Ordering {
    let sort_key = |name: &OsStr| to_composed_text(name).to_lowercase();
    alphanumeric_sort::compare_str(sort_key(one), sort_key(other)).then_with(|| one.cmp(other))
}

/// The default title of a chapter: the name of its folder without a leading number.
pub(super) fn chapter_title(folder: &Path) -> String {
    without_number(&file_name(folder)).into()
}

/// The default name of a level: the name of its file without a leading number or the extension.
pub(crate) fn level_name(file: &Path) -> String {
    let stem = file_stem(file);
    let name = without_number(&stem);
    // In `2026-12-25` the first number is part of the name.
    if name.contains(char::is_alphabetic) { name.into() } else { stem }
}

/// Removes the number that puts a name in order: `03-corner` becomes `corner`.
pub(crate) fn without_number(name: &str) -> &str {
    let after_digits = name.trim_start_matches(|character: char| character.is_ascii_digit());
    let title = after_digits.trim_start_matches([' ', '-', '_', '.']);
    // In `3D mazes` the digit is part of a word, since no separator follows it.
    let has_separator = title.len() < after_digits.len();
    if has_separator && !title.is_empty() { title } else { name }
}

/// Makes a file name without an extension from `title`. It has only letters, digits and hyphens, so
/// it cannot lead to another folder or hide its file.
pub(crate) fn file_stem_for(title: &str) -> String {
    let stem = join_words(&title.to_lowercase(), char::is_alphanumeric, "-");
    if stem.is_empty() {
        return "level".into();
    }
    if is_reserved(&stem) { format!("{stem}-1") } else { stem }
}

/// Whether a level's file must not have this stem. Windows reserves some for devices, whatever the
/// extension, and `pack` is for the folder header.
fn is_reserved(stem: &str) -> bool {
    let port_number = stem.strip_prefix("com").or_else(|| stem.strip_prefix("lpt"));
    let is_port = port_number
        .is_some_and(|number| number.chars().count() == 1 && number.contains(char::is_numeric));
    is_port || matches!(stem, "con" | "prn" | "aux" | "nul" | "pack")
}

/// Makes a folder name from `title`, without the characters that are special in any file system.
pub(super) fn folder_name_for(title: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || "-_,'!&+()".contains(character);
    join_words(title, is_safe, " ")
}

/// Splits the start of `title` into words of allowed characters, and joins them with `separator`.
fn join_words(title: &str, is_allowed: fn(char) -> bool, separator: &str) -> String {
    let title: String = title.nfc().take(MAX_NAME_CHARS).collect();
    let words: Vec<&str> =
        title.split(|character| !is_allowed(character)).filter(|word| !word.is_empty()).collect();
    words.join(separator)
}

/// Whether `name` could be the name of the folder for `title`. It ignores case, accents and
/// punctuation.
pub(super) fn is_folder_name_for(name: &str, title: &str) -> bool {
    let name = letters_and_digits(name);
    name == letters_and_digits(title) || name == letters_and_digits(&folder_name_for(title))
}

/// The letters and digits of `text`, in lower case and without accents.
fn letters_and_digits(text: &str) -> String {
    text.to_lowercase().nfd().filter(|character| character.is_alphanumeric()).collect()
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
