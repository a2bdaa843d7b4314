//! Levels that many tests use, and functions that read the text of a pack.

use crate::{
    Level,
    level::pack::{LevelOrPack, Pack},
};

/// The example from the original programming problem. Its par is 7.
pub const EXAMPLE: &str =
    r###"Level(name: "Example", map: ["RR.##", "...#.", ".#.##", "##..#", "....G"])"###;

/// The keys that win [`EXAMPLE`] in par.
pub const EXAMPLE_SOLUTION: &str = "d c s s s c d";

/// A level without walls. Its par is 4.
pub const SMALL: &str = r#"Level(name: "Small", map: ["RR..", "....", "...G"])"#;

/// The number of levels that are compiled into the game.
pub const BUILT_IN_LEVELS: usize = 151;

/// The number of built-in levels that belong to the campaign, with its challenges.
pub const CAMPAIGN_LEVELS: usize = 75;

/// Returns the board of `level`, with a slash between rows.
pub fn board_text(level: &Level) -> String {
    level.puzzle.rows().collect::<Vec<_>>().join("/")
}

/// Parses the file or the share code of a pack.
#[track_caller]
pub fn parse_pack(text: &str) -> Pack {
    let Ok(LevelOrPack::Pack(pack)) = LevelOrPack::from_text(text) else {
        panic!("this is not a pack: {text}")
    };
    pack
}

/// Returns the share code of the pack in `text`.
pub fn pack_share_code(text: &str) -> String {
    parse_pack(text).to_share_code().unwrap()
}

/// Returns the boards of the pack in `text`, each with a slash between rows.
pub fn pack_boards(text: &str) -> Vec<String> {
    parse_pack(text).levels().map(|entry| board_text(entry.level().unwrap())).collect()
}

/// Encodes `text` as Notepad does for "Unicode": UTF-16 with a byte-order mark.
pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
