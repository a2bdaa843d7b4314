//! Reads every level in the author's files and in the bin, to find out what an action changed.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    Level,
    game::{
        packs::Bin,
        platform::disk,
        tests::harness::{Game, TempHome, parse_pack},
    },
    level::pack::{LevelOrPack, Pack},
};

/// All stored levels at one moment.
pub struct Snapshot {
    /// The levels in the author's files.
    pub in_files: Vec<Level>,
    /// The same levels, and those in the bin.
    all: Vec<Level>,
}

impl Snapshot {
    /// Reads the files and the bin of `game`.
    pub fn take(game: &Game) -> Self {
        let mut in_files = Vec::new();
        for file in level_files(&game.home) {
            in_files.extend(parse_levels(&fs::read(file).unwrap()));
        }
        let mut all = in_files.clone();
        for deleted in game.resource::<Bin>().iter() {
            all.extend(parse_levels(&deleted.contents.0));
        }
        Self { in_files, all }
    }

    /// Compares this snapshot with the present state of `game`.
    pub fn changes(&self, game: &Game) -> LevelChanges {
        let now = Self::take(game);
        LevelChanges {
            lost: subtract(&self.all, &now.all),
            gained: subtract(&now.all, &self.all),
            removed_from_files: subtract(&self.in_files, &now.in_files),
        }
    }
}

/// What an action did to the stored levels. An edited level counts as one lost and one gained.
pub struct LevelChanges {
    /// The levels that are no longer in any file or in the bin.
    pub lost: Vec<Level>,
    /// The levels that were not in any file or in the bin before.
    pub gained: Vec<Level>,
    /// The levels that are no longer in a file, whether or not they are in the bin.
    pub removed_from_files: Vec<Level>,
}

impl LevelChanges {
    /// Asserts that no level was made, lost or edited. Levels may have gone to the bin or back.
    #[track_caller]
    pub fn assert_none_lost_or_gained(&self) {
        assert_eq!(self.lost, []);
        assert_eq!(self.gained, []);
    }

    /// Asserts that no level was made, lost or edited, and that none went to the bin.
    #[track_caller]
    pub fn assert_all_kept_in_files(&self) {
        self.assert_none_lost_or_gained();
        assert_eq!(self.removed_from_files, []);
    }
}

/// Returns the author's files that hold a pack.
pub fn pack_files(home: &TempHome) -> Vec<PathBuf> {
    let mut files = level_files(home);
    files.retain(|file| fs::read_to_string(file).unwrap().starts_with("Pack("));
    files
}

/// Reads the pack in `file`.
pub fn read_pack(file: &Path) -> Pack {
    parse_pack(&fs::read_to_string(file).unwrap())
}

/// Parses a level or a pack, and returns its levels.
pub fn parse_levels(bytes: &[u8]) -> Vec<Level> {
    match LevelOrPack::from_bytes(bytes).unwrap() {
        LevelOrPack::Level(parsed) => vec![parsed.level],
        LevelOrPack::Pack(pack) => {
            pack.levels().map(|entry| entry.level().unwrap().clone()).collect()
        }
    }
}

/// Returns `levels` less one occurrence of each of `to_remove`. A level may occur several times.
pub fn subtract(levels: &[Level], to_remove: &[Level]) -> Vec<Level> {
    let mut rest = levels.to_vec();
    for level in to_remove {
        if let Some(index) = rest.iter().position(|other| other == level) {
            rest.remove(index);
        }
    }
    rest
}

/// Returns the files in the two folders where the author has levels.
fn level_files(home: &TempHome) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for folder in ["data/levels", "levels"] {
        files.extend(disk::all_files(&home.path(folder)).flatten());
    }
    files
}
