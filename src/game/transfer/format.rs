//! The exported file, in each of its versions.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use ron::error::SpannedError;
use serde::{Deserialize, Serialize};

use crate::{
    game::{
        catalog::{Progress, ReceivedLevels},
        editor::{Drafts, DraftsV1},
        packs::Bin,
        platform::{MAX_FILE_BYTES, OWN_LEVELS, file_too_large, is_among_own_levels, with_slashes},
        play::{Attempts, AttemptsV1, SavedSession, SavedSessionV1},
        settings::Settings,
        sharing::{SAVED_DATA, is_saved_data},
        store::{self, StoredBytes},
    },
    level::text::{self, printable},
};

pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedData {
    pub version: u32,
    pub progress: Progress,
    pub settings: Settings,
    pub in_hand: SavedSession,
    pub attempts: Attempts,
    pub drafts: Drafts,
    pub received: ReceivedLevels,
    pub deleted: Bin,
    /// All that is in the folder of the player's own levels.
    pub files: Vec<ExportedFile>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ExportedFile {
    /// From the data folder.
    path: StoredBytes,
    pub contents: StoredBytes,
}

impl ExportedFile {
    /// `path` is relative to the data folder.
    pub fn new(path: &Path, contents: Vec<u8>) -> Self {
        let path = with_slashes(path).into_os_string().into_encoded_bytes();
        Self { path: StoredBytes(path.into()), contents: StoredBytes(contents.into()) }
    }

    /// From the data folder. Only Unix can give a file a name that is not Unicode.
    pub fn path(&self) -> PathBuf {
        cfg_select! {
            unix => {
                <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(&self.path.0).into()
            }
            _ => { String::from_utf8_lossy(&self.path.0).into_owned().into() }
        }
    }
}

impl SavedData {
    /// With no path that leads out of the player's own levels, since such a path names the user and
    /// means nothing elsewhere. `relocate` changes the paths that stay.
    pub fn portable(self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        Self {
            in_hand: self.in_hand.portable(&relocate),
            drafts: self.drafts.portable(&relocate),
            deleted: self.deleted.portable(&relocate),
            ..self
        }
    }

    pub fn to_text(&self) -> io::Result<String> {
        let text = format!("{SAVED_DATA}{}\n", store::to_ron(self)?);
        if text.len() > MAX_FILE_BYTES {
            return Err(file_too_large());
        }
        Ok(text)
    }

    /// The error goes on from "Cannot import:".
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        #[serde(rename = "SavedData")]
        struct Version {
            version: u64,
        }
        if !is_saved_data(bytes) {
            return Err("this is not a file that Export has written".into());
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(file_too_large().to_string());
        }
        let (text, _) = text::decode_any_size(bytes).map_err(|error| error.to_string())?;
        let text = text.trim_start_matches('\u{feff}');
        let explain = |error: SpannedError| explain(text, &error);
        let data = match ron::from_str::<Version>(text).map_err(explain)?.version {
            1 => ron::from_str::<SavedDataV1>(text).map_err(explain)?.upgrade()?,
            version if version == u64::from(VERSION) => ron::from_str(text).map_err(explain)?,
            0 => return Err("there is no version 0".into()),
            _ => return Err("it is from a newer Pivotbot".into()),
        };
        match data.files.iter().map(ExportedFile::path).find(|path| !is_among_own_levels(path)) {
            Some(path) => {
                let path = printable(&path.to_string_lossy(), 200);
                Err(format!("`{path}` would be outside the folder of your levels"))
            }
            None => Ok(data),
        }
    }
}

fn explain(text: &str, error: &SpannedError) -> String {
    // Export ends the file with a bracket on a line of its own.
    if !text.trim_end().ends_with("\n)") {
        return "it is cut short".into();
    }
    let ron::error::Position { line, col } = error.span.start;
    format!(
        "it is damaged at line {line}, column {col}: {}",
        printable(&error.code.to_string(), 200)
    )
}

#[derive(Deserialize)]
#[serde(rename = "SavedData")]
struct SavedDataV1 {
    progress: Progress,
    settings: Settings,
    in_hand: SavedSessionV1,
    attempts: AttemptsV1,
    drafts: DraftsV1,
    /// Where the player's own levels were, and the text of each by its path from there.
    folder: String,
    levels: BTreeMap<String, String>,
}

impl SavedDataV1 {
    fn upgrade(self) -> Result<SavedData, String> {
        let data_folder = Path::new(self.folder.strip_suffix(OWN_LEVELS).unwrap_or(&self.folder));
        let file = |(name, text): (String, String)| {
            ExportedFile::new(&Path::new(OWN_LEVELS).join(name), text.into())
        };
        Ok(SavedData {
            version: VERSION,
            progress: self.progress,
            settings: self.settings,
            in_hand: self.in_hand.upgrade(data_folder),
            attempts: self.attempts.upgrade(),
            drafts: self.drafts.upgrade(data_folder).ok_or("one of its drafts is damaged")?,
            received: ReceivedLevels::default(),
            deleted: Bin::default(),
            files: self.levels.into_iter().map(file).collect(),
        })
    }
}
