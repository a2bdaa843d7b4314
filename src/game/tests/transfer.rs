//! Export and import of all saved data.

use std::{fs, path::PathBuf};

use bevy::prelude::*;

use super::harness::{EXAMPLE, Game, Home, SHIPPED, WINNING_KEYS};
use crate::{
    game::{
        Launch,
        catalog::Catalog,
        editor::Editor,
        packs::{Bin, Delete},
        platform::disk,
        schedule::OpenScreen,
        screens::SETTINGS,
        settings::Settings,
    },
    level::text::Encoding,
    puzzle::Medal,
};

const SAMPLE: &str = include_str!("../../../tests/cases/stored/export-1.ron");

fn export(game: &mut Game) -> String {
    let path = game.home.path("export.ron");
    game.request(OpenScreen(SETTINGS))
        .press("Up Up Up Enter")
        .paste(path.to_str().unwrap())
        .press("Enter");
    game.home.read("export.ron")
}

fn import(game: &mut Game, text: impl AsRef<[u8]>) {
    let path_buf = game.home.write("import.ron", text);
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf }).settle();
}

fn assert_whole(game: &Game) {
    let mut game = game.reopen(Launch::Menu);
    assert!(!game.get::<Settings>().key_caps);
    assert_eq!(game.tap("Enter").title(), "Mine | moves 1 | par 4");
    assert_eq!(game.press("F2").drawn(), "RR../#.../#..G");
    assert_eq!(game.press("F2").paste(EXAMPLE).medal(), Some(Medal::Unaided));
    assert_eq!(
        game.press("Escape Down Enter")
            .tap(&["Left"; SHIPPED + 9].join(" "))
            .press("Enter")
            .moves(),
        "→→"
    );
}

#[test]
fn all_that_is_exported_comes_back_on_another_device() {
    let mut game = Game::menu();
    game.tap("Enter d d k").paste(EXAMPLE).press(WINNING_KEYS);
    game.paste("Level(name: \"Mine\", map: [\"RR..\", \"....\", \"...G\"])");
    game.press("d F2 Down Space Ctrl+s Down Space F2 Escape Up Up Up Enter Up Up Up Enter");
    let path = game.home.path("export.ron");
    assert!(game.paste(path.to_str().unwrap()).press("Enter").shows("All saved data is exported"));

    let mut other = Game::menu();
    other.press("Up Up Up Enter Up Up Enter").paste(path.to_str().unwrap()).press("Enter");
    assert_whole(&other);
}

#[test]
fn what_version_1_exported_opens_whole_and_a_second_import_adds_nothing() {
    let mut game = Game::menu();
    game.home.write("data/levels/mine.ron", "RR.G");
    import(&mut game, SAMPLE);
    import(&mut game, SAMPLE);
    assert_eq!(game.home.read("data/levels/mine.ron"), "RR.G");
    assert_eq!(
        (game.get::<Catalog>().entries.len(), game.get::<Editor>().unsaved().count()),
        (SHIPPED + 2, 1)
    );
    assert_whole(&game);
}

#[test]
fn a_bad_export_is_refused_with_its_cause_and_changes_nothing() {
    for (text, cause) in [
        (SAMPLE[..SAMPLE.find("drafts").unwrap()].into(), "it is cut short"),
        (SAMPLE.replace("Dark", "Drak"), "damaged at line 9, column 16: Unexpected variant"),
        (SAMPLE.replace("version: 1", "version: 3"), "from a newer Pivotbot"),
        (SAMPLE.replace("\"mine.ron\"", "\"../progress.ron\""), "would be outside the folder"),
    ] {
        let mut game = Game::menu();
        import(&mut game, &text);
        assert!(
            game.notices().contains(cause) && game.get::<Settings>().key_caps,
            "{}",
            game.notices()
        );
    }
}

/// Each file among the player's own levels, with its bytes.
fn own_files(home: &Home) -> Vec<(PathBuf, Vec<u8>)> {
    let folder = home.path("data/levels");
    let files = disk::all_files(&folder).map(Result::unwrap);
    files
        .map(|file| (file.strip_prefix(&folder).unwrap().into(), fs::read(file).unwrap()))
        .collect()
}

#[test]
fn export_and_import_give_back_every_byte_and_count_levels() {
    let home = Home::new();
    home.copy_case("packs/extracted-twice", "data/levels");
    let pack =
        home.write("data/levels/twins.ron", include_str!("../../../tests/cases/packs/twins.ron"));
    for (name, bytes) in [
        ("utf-16.ron", Encoding::Utf16Big.encode("\u{feff}Level(map: [\"RR.G\"])\r\n")),
        ("latin-1.txt", b"# caf\xe9\nRR..G".into()),
        ("picture.png", (0..=255).collect()),
        ("README", "\u{feff}a\r\nb\r\u{202e}\\\"".into()),
        (".hidden/empty", Vec::new()),
    ] {
        home.write(&format!("data/levels/{name}"), bytes);
    }
    #[cfg(target_os = "linux")]
    {
        let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"caf\xe9.md");
        fs::write(home.path("data/levels").join(name), "").unwrap();
    }
    let mut game = Game::start(&home, Launch::Menu);
    let first = game.get::<Catalog>().entries_under(&pack)[0].source.clone();
    let text = export(game.request(Delete::Level(first)).paste("RR.....G"));

    let mut other = Game::menu().tall();
    // As Notepad's "Unicode" would save it.
    for bytes in [text.clone().into(), Encoding::Utf16Little.encode(&format!("\u{feff}{text}"))] {
        import(&mut other, bytes);
        assert!(other.notices().contains("and 6 levels"), "{}", other.notices());
        assert_eq!(own_files(&other.home), own_files(&home));
        assert_eq!(other.get::<Bin>().iter().count(), 1);
    }
    other.touch_each(&["Packs", "U", "Bring back Same"]);
    assert_eq!(other.packs(), ["U: Same,Same"]);
}

#[test]
fn an_export_names_no_folder_of_this_machine_and_has_the_work_on_outside_files() {
    let home = Home::new();
    let pack = "Pack(levels: [Level(map: [\"RR.G\", \"....\"]), Level(map: [\"RR..G\"])])";
    let mut game = Game::start(&home, Launch::Menu);
    for name in ["data/levels/own.ron", "work/outside.ron"] {
        let file = home.write(name, pack);
        game = game.reopen(Launch::Play(file.clone()));
        let second = game.get::<Catalog>().entries_under(&file)[1].source.clone();
        game.request(Delete::Level(second)).press("d F2 Down Space F2");
    }
    let text = export(&mut game);
    let folder_name = home.path("").file_name().unwrap().to_str().unwrap().to_owned();
    assert!(!text.contains(&folder_name) && !text.contains("work/"), "{text}");

    let mut other = Game::menu();
    import(&mut other, text);
    assert_eq!(
        (other.get::<Editor>().unsaved().count(), other.get::<Bin>().iter().count()),
        (2, 2)
    );
    assert_eq!(other.moves(), game.moves());
}
