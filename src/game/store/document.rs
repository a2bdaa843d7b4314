//! Defines [`Document`], the trait for data that a feature saves, and helps with merging and
//! migrating such data.

use std::{io, path::Path};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// In a saved file, values that are nested deeper than this stay on one line.
const MAX_INDENT_DEPTH: usize = 3;

/// Data that is saved from one run to the next, in a RON file of its own.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Clone + Default + Send + 'static
{
    /// The name of its file in the data folder.
    const FILE: &'static str;
    /// The version of its format. To change the format, raise this and extend [`Self::migrate`].
    const VERSION: u32 = 1;

    /// Reads a file of an earlier version. Returns `None` if the file is damaged.
    fn migrate(_old: OldFile) -> Option<Self> {
        None
    }

    /// Merges in what is on the disk just before a save, which another running copy of the game may
    /// have written. `base` is what this copy last loaded or saved, so this copy has made every
    /// difference between `base` and `self`. By default `self` overwrites the file.
    fn merge(&mut self, _base: &Self, _on_disk: Self) {}
}

/// Merges two versions of a list that both started as `base`. Afterwards `own` is the list on the
/// disk, with the items that this copy has added and without those that it has removed. If both
/// copies have changed one item, both versions stay.
pub(crate) fn merge_lists<T: PartialEq>(own: &mut Vec<T>, base: &[T], mut on_disk: Vec<T>) {
    for item in base {
        let is_kept_here = remove_first(own, item);
        if !is_kept_here {
            remove_first(&mut on_disk, item);
        }
    }
    // What is left of `own` is what this copy has added. It goes last.
    own.splice(0..0, on_disk);
}

/// Removes the first item that equals `item`. Returns whether there was one.
fn remove_first<T: PartialEq>(list: &mut Vec<T>, item: &T) -> bool {
    let Some(index) = list.iter().position(|other| other == item) else {
        return false;
    };
    list.remove(index);
    true
}

/// The top level of a saved file: the version of the format, and the document.
#[derive(Serialize, Deserialize)]
pub(super) struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// A saved file of an earlier version.
pub(crate) struct OldFile<'a> {
    pub(super) text: &'a str,
    /// The folder that the file is in.
    pub data_folder: &'a Path,
}

impl OldFile<'_> {
    /// Parses the document as `T`, a type that describes the earlier format.
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        let envelope: Envelope<T> = ron::from_str(self.text).ok()?;
        Some(envelope.data)
    }
}

/// Serialises `data` in the style of a saved file.
pub(crate) fn to_ron(data: &impl Serialize) -> io::Result<String> {
    let style =
        PrettyConfig::new().new_line("\n").depth_limit(MAX_INDENT_DEPTH).escape_strings(true);
    ron::ser::to_string_pretty(data, style).map_err(io::Error::other)
}
