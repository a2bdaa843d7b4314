//! Exporting all saved data as one file, and importing it on another device.

use std::{collections::BTreeMap, fs, path::PathBuf};

use super::harness::{
    BUILT_IN_LEVELS, EXAMPLE, EXAMPLE_SOLUTION, Game, TempHome, assert_contains, utf16,
};
use crate::{
    game::{
        Launch, catalog::Catalog, packs::MoveToBin, platform::disk, schedule::OpenScreen,
        screens::SETTINGS, settings::Settings,
    },
    puzzle::Medal,
};

/// What version 1 exported after [`play_sample_session`].
const SAMPLE_EXPORT: &str = include_str!("../../../tests/cases/stored/export-1.ron");

/// Leaves an attempt, a setting, a record, a saved level and an unsaved draft.
fn play_sample_session(game: &mut Game) {
    game.send_keys("Enter d d k");
    game.paste(EXAMPLE).press(EXAMPLE_SOLUTION);
    game.paste(r#"Level(name: "Mine", map: ["RR..", "....", "...G"])"#);
    game.press("d F2 Down Space Ctrl+s Down Space F2");
}

/// Asserts that the next run of `game` has all that [`play_sample_session`] leaves.
fn assert_has_sample_session(game: &Game) {
    let mut game = game.reopen(Launch::Menu);
    assert!(!game.resource::<Settings>().key_caps);
    assert_eq!(game.send_keys("Enter").title(), "Mine | moves 1 | par 4");
    assert_eq!(game.press("F2").editor_board(), "RR../#.../#..G");
    assert_eq!(game.press("F2").paste(EXAMPLE).medal(), Some(Medal::Unaided));

    game.press("Escape").choose_entry("Levels").choose_level("Wake Up");
    assert_eq!(game.moves(), "→→");
}

/// Exports through the settings menu, and returns the text of the file.
fn export(game: &mut Game) -> String {
    let file = game.home.path("export.ron");
    game.request(OpenScreen(SETTINGS)).choose_entry("Export saved data");
    game.paste(file.to_str().unwrap()).press("Enter");
    game.home.read("export.ron")
}

/// Imports by dropping a file on the window.
fn import(game: &mut Game, export: impl AsRef<[u8]>) {
    let file = game.home.write("import.ron", export);
    game.drop_file(file);
}

/// Returns the bytes of each file in the player's level folder, by its path within that folder.
fn own_level_files(home: &TempHome) -> BTreeMap<PathBuf, Vec<u8>> {
    let folder = home.path("data/levels");
    let mut files = BTreeMap::new();
    for file in disk::all_files(&folder) {
        let file = file.unwrap();
        let relative = file.strip_prefix(&folder).unwrap();
        files.insert(relative.to_owned(), fs::read(&file).unwrap());
    }
    files
}

#[test]
fn everything_that_is_exported_is_imported_on_another_device() {
    let mut game = Game::on_title_screen();
    play_sample_session(&mut game);
    let file = game.home.path("export.ron");
    let path = file.to_str().unwrap();
    game.press("Escape").choose_entries(&["Settings", "Export saved data"]);
    game.paste(path).press("Enter").assert_shows("All saved data is exported");

    let mut other = Game::on_title_screen();
    other.choose_entries(&["Settings", "Import saved data"]);
    other.paste(path).press("Enter");
    assert_has_sample_session(&other);
}

#[test]
fn an_export_of_version_1_loads_in_full_and_a_second_import_adds_nothing() {
    let mut game = Game::on_title_screen();
    // The export has a different level under this name.
    game.home.write("data/levels/mine.ron", "RR.G");
    import(&mut game, SAMPLE_EXPORT);
    import(&mut game, SAMPLE_EXPORT);

    assert_eq!(game.home.read("data/levels/mine.ron"), "RR.G");
    assert_eq!(game.resource::<Catalog>().entries.len(), BUILT_IN_LEVELS + 2);
    assert_eq!(game.unsaved_draft_count(), 1);
    assert_has_sample_session(&game);
}

#[test]
fn an_invalid_export_is_refused_with_the_cause_and_changes_nothing() {
    let (first_part, _) = SAMPLE_EXPORT.split_once("drafts").unwrap();
    for (export, cause) in [
        (first_part.to_owned(), "it is cut short"),
        (SAMPLE_EXPORT.replace("Dark", "Drak"), "damaged at line 9, column 16: Unexpected variant"),
        (SAMPLE_EXPORT.replace("version: 1", "version: 3"), "from a newer Pivotbot"),
        (
            SAMPLE_EXPORT.replace("\"mine.ron\"", "\"../progress.ron\""),
            "would be outside the folder",
        ),
    ] {
        let mut game = Game::on_title_screen();
        import(&mut game, export);
        assert_contains(game.notices(), cause);
        // The export would have turned the key caps off.
        assert!(game.resource::<Settings>().key_caps, "{cause}");
    }
}

/// Writes files with unusual bytes and names to the player's level folder. Two of them are levels.
fn write_unusual_files(home: &TempHome) {
    for (name, bytes) in [
        ("utf-16.ron", utf16("Level(map: [\"RR.G\"])\r\n")),
        ("latin-1.txt", b"# caf\xe9\nRR..G".into()),
        ("picture.png", (0..=255).collect()),
        ("README", "\u{feff}a\r\nb\r\u{202e}\\\"".into()),
        (".hidden/empty", Vec::new()),
    ] {
        home.write(&format!("data/levels/{name}"), bytes);
    }
    #[cfg(target_os = "linux")]
    {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

        let name_in_latin_1 = OsStr::from_bytes(b"caf\xe9.md");
        fs::write(home.path("data/levels").join(name_in_latin_1), "").unwrap();
    }
}

#[test]
fn export_and_import_keep_every_byte_and_count_the_levels() {
    let home = TempHome::new();
    home.copy_case("packs/extracted-twice", "data/levels");
    let twins = include_str!("../../../tests/cases/packs/twins.ron");
    let pack_file = home.write("data/levels/twins.ron", twins);
    write_unusual_files(&home);

    let mut game = Game::start(&home, Launch::Menu);
    let first_twin = game.resource::<Catalog>().entries_under(&pack_file)[0].source.clone();
    game.request(MoveToBin::Level(first_twin)).paste("RR.....G");
    let text = export(&mut game);

    // The second form is what Notepad saves as "Unicode".
    let mut other = Game::on_title_screen().with_tall_window();
    for bytes in [text.clone().into(), utf16(&text)] {
        import(&mut other, bytes);
        assert_contains(other.notices(), "and 6 levels");
        assert_eq!(own_level_files(&other.home), own_level_files(&home));
        assert_eq!(other.bin_item_count(), 1);
    }

    other.touch_each(&["Packs", "U", "More", "Bring back Same"]);
    assert_eq!(other.packs(), ["U: Same,Same"]);
}

#[test]
fn an_export_has_the_work_on_outside_files_but_names_no_folder_of_the_device() {
    let pack = r#"Pack(levels: [Level(map: ["RR.G", "...."]), Level(map: ["RR..G"])])"#;
    let home = TempHome::new();
    let mut game = Game::start(&home, Launch::Menu);

    // In each pack, delete a level, make a move and leave a draft.
    for name in ["data/levels/own.ron", "work/outside.ron"] {
        let file = home.write(name, pack);
        game = game.reopen(Launch::Play(file.clone()));
        let second_level = game.resource::<Catalog>().entries_under(&file)[1].source.clone();
        game.request(MoveToBin::Level(second_level)).press("d F2 Down Space F2");
    }

    let text = export(&mut game);
    let home_folder = home.path("");
    let home_name = home_folder.file_name().unwrap().to_str().unwrap();
    assert!(!text.contains(home_name), "{text}");
    assert!(!text.contains("work/"), "{text}");

    let mut other = Game::on_title_screen();
    import(&mut other, text);
    assert_eq!(other.unsaved_draft_count(), 2);
    assert_eq!(other.bin_item_count(), 2);
    assert_eq!(other.moves(), game.moves());
}
