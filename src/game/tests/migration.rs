//! Data that earlier releases saved or exported still loads in full. The samples are in
//! `tests/cases/stored`.

use std::fs;

use super::harness::{BUILT_IN_LEVELS, Game, TempHome, assert_contains, pack_boards};
use crate::{
    game::{
        Launch,
        catalog::Catalog,
        editor::{Draft, EDITOR, Editor},
        platform::ExternalInput,
        schedule::{MoveCursor, OpenScreen, Screen},
        settings::{AnimationSpeed, Settings, ThemeChoice},
    },
    generator::Difficulty,
    puzzle::Medal,
};

#[track_caller]
fn assert_no_file_is_reported_damaged(game: &Game) {
    let notices = game.notices();
    assert!(!notices.contains("damaged"), "{notices}");
}

#[test]
fn the_data_folder_of_version_1_loads_in_full() {
    let home = TempHome::new();
    home.copy_case("stored/data-1", "data");
    let mut game = Game::start(&home, Launch::Menu);

    let settings = game.resource::<Settings>();
    assert_eq!(settings.theme, ThemeChoice::Light);
    assert_eq!(settings.text_size, 115);
    assert_eq!(settings.animation, AnimationSpeed::Fast);
    assert_eq!(settings.volume, 20);
    assert!(!settings.key_caps);
    assert_eq!(settings.endless_size, 9);
    assert_eq!(settings.endless_difficulty, Difficulty::Hard);
    assert_eq!(settings.share_address, "https://example.org/pivotbot/");

    assert_eq!(game.editor_board(), "RR.#/...G");
    assert_eq!(game.send_keys("Enter").title(), "Pasted | moves 1 | par 3");
    assert_eq!(game.send_keys("[").moves(), "→↘");
    assert_eq!(game.medal(), Some(Medal::Unaided));

    // In the stored bindings, J slides down and Ctrl+K undoes.
    assert_eq!(game.send_keys("Shift+u j Ctrl+k").moves(), "→↘↓");
    assert_no_file_is_reported_damaged(&game);
}

#[test]
fn the_attempts_of_version_1_load_in_full() {
    let home = TempHome::new();
    home.write("data/attempts.ron", include_str!("../../../tests/cases/stored/attempts-1.ron"));
    let mut game = Game::start(&home, Launch::Menu);
    assert_eq!(game.press("Enter").moves(), "→→");

    game.press("Escape").choose_entry("Levels").choose_level("Mine");
    assert_eq!(game.title(), "Mine | moves 1 | par 4");
}

#[test]
fn every_board_that_an_earlier_release_had_is_still_built_in() {
    let game = Game::on_title_screen();
    let lines = include_str!("../../../tests/cases/stored/shipped-levels.txt").lines();
    assert_eq!(lines.clone().count(), 102);
    for line in lines {
        let (fingerprint, old_path) = line.split_once(' ').unwrap();
        let entry = game.resource::<Catalog>().find_by_fingerprint(fingerprint);
        assert!(entry.is_some(), "{old_path}");
    }
}

#[test]
fn a_record_and_an_attempt_follow_their_levels_from_the_campaign_to_the_extras() {
    let home = TempHome::new();
    home.copy_case("stored/data-1", "data");
    home.write(
        "data/attempts.ron",
        include_str!("../../../tests/cases/stored/attempts-1-moved.ron"),
    );
    let mut game = Game::start(&home, Launch::Menu);

    game.choose_entry("Levels").choose_level("Narrows").assert_pause_menu_shows("Water · ");
    assert_eq!(game.moves(), "↓↘");

    game.press("Escape").choose_entry("Levels").choose_level("The Interview");
    game.assert_pause_menu_shows("Odds and ends · ");
    game.assert_pause_menu_shows("Your best: 7 moves");
}

#[test]
fn unsaved_work_on_a_built_in_level_that_has_moved_is_still_saved() {
    let home = TempHome::new();
    home.write("data/drafts.ron", include_str!("../../../tests/cases/stored/drafts-1-moved.ron"));
    let mut game = Game::start(&home, Launch::Menu);

    game.choose_entry("Editor").press("Ctrl+s");
    assert_contains(home.read("data/levels/narrows.ron"), "#...~~");
}

#[test]
fn a_pack_and_a_level_in_the_bin_of_version_1_are_restored() {
    let home = TempHome::new();
    home.write("data/deleted.ron", include_str!("../../../tests/cases/stored/deleted-1.ron"));
    let mut game = Game::start(&home, Launch::Menu).with_tall_window();

    game.touch_each(&["Packs", "Deleted", "Bring back Old", "Bring back Ford"]);
    assert_eq!(game.packs(), ["Old: Doormat"]);
    assert_contains(home.read("data/levels/ford.ron"), "RR~G");
}

#[test]
fn every_kind_of_item_in_the_bin_of_version_2_is_restored() {
    let mut game = Game::start(&home_from_sample("data-2"), Launch::Menu).with_tall_window();
    game.touch_each(&["Packs", "Deleted"]);
    game.touch_each(&["Bring back Sent", "Bring back wide", "Bring back Doormat"]);

    // A level of a pack.
    game.assert_has_pack("Quayside: Doormat");

    // A file in UTF-16.
    let bytes = fs::read(game.home.path("data/levels/wide.ron")).unwrap();
    assert!(bytes.starts_with(b"\xff\xfeR\0"));

    // A received level, with its unsaved draft.
    assert_eq!(game.received_level_count(), 3);
    let drafts = game.resource::<Editor>().unsaved();
    assert_eq!(drafts.filter(|draft| draft.title() == "Sent").count(), 1);
}

// The remaining samples hold one player's data, with a level from every kind of source. There is a
// data folder and an export for each version.

#[test]
fn every_source_in_each_version_of_the_data_folder_loads() {
    for (sample, version) in [("data-1-every-source", 1), ("data-2", 2)] {
        // What the first run saves must load too.
        let first_run = Game::start(&home_from_sample(sample), Launch::Menu);
        let mut second_run = first_run.reopen(Launch::Menu);
        assert_eq!(second_run.press("Enter [").title(), "Same | moves 1 | par 5", "{sample}");

        let mut game = Game::start(&home_from_sample(sample), Launch::Menu);
        assert_every_source_loads(&mut game, version);
        assert_bin_restores(&mut game);
    }
}

#[test]
fn every_source_in_an_export_of_version_1_loads() {
    let mut game = import(include_str!("../../../tests/cases/stored/export-1-every-source.ron"));
    assert_every_source_loads(&mut game, 1);
}

#[test]
fn every_source_and_the_bin_in_an_export_of_version_2_load() {
    let mut game = import(include_str!("../../../tests/cases/stored/export-2.ron"));
    assert_every_source_loads(&mut game, 2);
    assert_bin_restores(&mut game);
}

/// Copies a sample to a new home, and points the absolute paths in its files to that home.
fn home_from_sample(sample: &str) -> TempHome {
    let home = TempHome::new();
    let folder = home.copy_case(&format!("stored/{sample}"), ".");
    let folder = folder.to_str().unwrap().replace('\\', "/");
    let folder = folder.trim_end_matches("/.");
    for name in ["attempts", "deleted", "drafts", "in-hand"] {
        let file = format!("data/{name}.ron");
        home.write(&file, home.read(&file).replace("/home/player", folder));
    }
    home
}

/// Imports `export` into a new player's game, and starts that game again.
fn import(export: &str) -> Game {
    let mut game = Game::on_title_screen();
    game.receive(ExternalInput::File("data.ron".into(), export.into()));
    game.reopen(Launch::Menu)
}

/// Opens the map, and chooses the last level called `level`, which has to be in `chapter`.
fn open_from_map(game: &mut Game, chapter: &str, level: &str) {
    game.request(OpenScreen(Screen::TITLE)).choose_entry("Levels");
    game.request(MoveCursor(usize::MAX));
    let is_found = |game: &Game| game.focused_label() == level && game.shows(chapter);
    for _ in 0..BUILT_IN_LEVELS {
        if !is_found(game) {
            game.press("Left");
        }
    }
    assert!(is_found(game), "{chapter} has no level called {level}");
    game.press("Enter");
}

fn assert_every_source_loads(game: &mut Game, version: u32) {
    game.home.set_date("2026-12-29");
    game.settle().assert_shows_exactly("done · streak 1");
    assert!(game.resource::<Settings>().is_muted);
    assert_no_file_is_reported_damaged(game);
    assert_eq!(game.press("Enter").title(), "Untouched | moves 0 | par 8");
    assert_eq!(game.received_level_count(), 2);

    assert_attempts_resume(game, version);
    assert_drafts_save(game);
}

fn assert_attempts_resume(game: &mut Game, version: u32) {
    // Version 1 stored a generated level by its seed alone, which now makes another board. The
    // moves must not be replayed on that. The sample of version 2 has the board of its endless
    // level, but its daily puzzle comes from version 1.
    let endless = if version == 1 { "moves 0 | par 17" } else { "moves 1 | par 13" };
    for (chapter, level, progress) in [
        ("Endless and daily, not finished", "Medium 6×6 crates no. 5184", endless),
        ("Endless and daily, not finished", "Daily 2026-12-29", "moves 0 | par 15"),
        ("Pasted or linked", "Begun", "moves 1 | par 5"),
        ("Wet / \"dry\"", "Ford", "moves 1 | par 7"),
        ("Your levels", "Mine", "moves 1 | par 4"),
    ] {
        open_from_map(game, chapter, level);
        assert_eq!(game.title(), format!("{level} | {progress}"));
    }
}

fn assert_drafts_save(game: &mut Game) {
    let drafts: Vec<String> = game.resource::<Editor>().unsaved().map(Draft::title).collect();
    assert_eq!(drafts, ["Medium 6×6 crates no. 5185", "Same", "Untitled", "Outside", "Mine"]);

    for level in ["Same", "Mine"] {
        open_from_map(game, "Unsaved work", level);
        assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
    }
    let pack = game.home.read("data/levels/packs/twins.ron");
    assert_eq!(pack_boards(&pack), ["RR.G/....", "RR....G/#.#.#.#"]);
    assert_contains(game.home.read("data/levels/mine.ron"), "#...");
}

fn assert_bin_restores(game: &mut Game) {
    game.request(OpenScreen(Screen::TITLE));
    game.touch_each(&["Packs", "Deleted", "Bring back Old", "Bring back Goes"]);
    game.assert_has_pack("Old: Stays,Goes");
}
