//! The format of the exported file. It writes the current version, and parses every version.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use ron::error::SpannedError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    game::{
        catalog::{Progress, ReceivedLevels},
        editor::{StoredDrafts, StoredDraftsV1},
        packs::Bin,
        platform::{MAX_FILE_BYTES, OWN_LEVELS, file_too_large, is_among_own_levels, with_slashes},
        play::{Attempts, AttemptsV1, SavedSession, SavedSessionV1},
        settings::Settings,
        sharing::{SAVED_DATA_PREFIX, is_saved_data},
        store::{self, StoredBytes},
    },
    level::text::{self, printable},
};

/// The version of the format that an export writes.
pub(super) const EXPORT_VERSION: u32 = 2;
/// An error message quotes at most this many characters from the file.
const MAX_QUOTED_CHARS: usize = 200;

/// The contents of an exported file.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedData {
    pub version: u32,
    pub progress: Progress,
    pub settings: Settings,
    #[serde(rename = "in_hand")]
    pub session: SavedSession,
    pub attempts: Attempts,
    pub drafts: StoredDrafts,
    pub received: ReceivedLevels,
    #[serde(rename = "deleted")]
    pub bin: Bin,
    /// Every file in the folder of the player's own levels.
    pub files: Vec<ExportedFile>,
}

/// One of the player's own files, inside an export.
#[derive(Serialize, Deserialize)]
pub(super) struct ExportedFile {
    /// Its path relative to the data folder. It is stored as bytes, because it may not be Unicode.
    path: StoredBytes,
    pub contents: StoredBytes,
}

/// Only the version of an exported file. It is parsed first, to choose how to parse the rest.
#[derive(Deserialize)]
#[serde(rename = "SavedData")]
struct SavedDataVersion {
    version: u64,
}

impl ExportedFile {
    /// The file at `path`, which is relative to the data folder.
    pub fn new(path: &Path, contents: Vec<u8>) -> Self {
        let path = with_slashes(path).into_os_string().into_encoded_bytes();
        Self { path: StoredBytes(path.into()), contents: StoredBytes(contents.into()) }
    }

    /// Its path relative to the data folder. Only Unix can give a file a name that is not Unicode.
    pub fn path(&self) -> PathBuf {
        cfg_select! {
            unix => {
                use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
                OsStr::from_bytes(&self.path.0).into()
            }
            _ => { String::from_utf8_lossy(&self.path.0).into_owned().into() }
        }
    }
}

impl SavedData {
    /// Removes every path that leads out of the player's own levels. Such a path may hold the
    /// user's name, and it means nothing on another device. `relocate` changes the paths that stay.
    pub fn portable(self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        Self {
            session: self.session.into_portable(&relocate),
            drafts: self.drafts.portable(&relocate),
            bin: self.bin.portable(&relocate),
            ..self
        }
    }

    /// The text of the exported file. Fails if the text would be too large to import.
    pub fn to_text(&self) -> io::Result<String> {
        let text = format!("{SAVED_DATA_PREFIX}{}\n", store::to_ron(self)?);
        if text.len() > MAX_FILE_BYTES {
            return Err(file_too_large());
        }
        Ok(text)
    }

    /// Parses an exported file of any version. The error is worded to follow "Cannot import:".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        if !is_saved_data(bytes) {
            return Err(tr!("cause-not-an-export"));
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(file_too_large().to_string());
        }
        let text = &text::decode(bytes).into_valid().map_err(|error| error.to_string())?;

        let SavedDataVersion { version } = parse_ron(text)?;
        let data = match u32::try_from(version) {
            Ok(0) => return Err(tr!("cause-version-zero")),
            Ok(1) => parse_ron::<SavedDataV1>(text)?.upgrade()?,
            Ok(EXPORT_VERSION) => parse_ron::<Self>(text)?,
            _ => return Err(tr!("cause-newer-export")),
        };
        data.check_file_paths()?;
        Ok(data)
    }

    /// Fails if an import would write a file outside the folder of the player's own levels.
    fn check_file_paths(&self) -> Result<(), String> {
        for file in &self.files {
            let path = file.path();
            if !is_among_own_levels(&path) {
                let path = printable(&path.to_string_lossy(), MAX_QUOTED_CHARS);
                return Err(tr!("cause-outside-folder", path = path));
            }
        }
        Ok(())
    }
}

fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    ron::from_str(text).map_err(|error| describe_parse_error(text, &error))
}

fn describe_parse_error(text: &str, error: &SpannedError) -> String {
    // A complete export ends with a bracket on a line of its own.
    if !text.trim_end().ends_with("\n)") {
        return tr!("cause-cut-short");
    }
    let position = error.span.start;
    let cause = printable(&error.code.to_string(), MAX_QUOTED_CHARS);
    tr!("cause-damaged-at", line = position.line, column = position.col, cause = cause)
}

/// The contents of an exported file of version 1.
#[derive(Deserialize)]
#[serde(rename = "SavedData")]
struct SavedDataV1 {
    progress: Progress,
    settings: Settings,
    #[serde(rename = "in_hand")]
    session: SavedSessionV1,
    attempts: AttemptsV1,
    drafts: StoredDraftsV1,
    /// The folder of the player's own levels on the device that exported them.
    folder: String,
    /// The text of each file, by its path relative to `folder`.
    levels: BTreeMap<String, String>,
}

impl SavedDataV1 {
    /// Converts the data to the current version.
    fn upgrade(self) -> Result<SavedData, String> {
        let data_folder = Path::new(self.folder.strip_suffix(OWN_LEVELS).unwrap_or(&self.folder));
        let mut files = Vec::new();
        for (name, text) in self.levels {
            files.push(ExportedFile::new(&Path::new(OWN_LEVELS).join(name), text.into()));
        }
        Ok(SavedData {
            version: EXPORT_VERSION,
            progress: self.progress,
            settings: self.settings,
            session: self.session.upgrade(data_folder),
            attempts: self.attempts.upgrade(),
            drafts: self.drafts.upgrade(data_folder).ok_or_else(|| tr!("cause-damaged-draft"))?,
            received: ReceivedLevels::default(),
            bin: Bin::default(),
            files,
        })
    }
}
