//! No saved data is lost when a file is damaged, missing, too new or impossible to write.

use std::fs;

use bevy::app::AppExit;

use super::harness::{
    EXAMPLE, EXAMPLE_SOLUTION, Game, TempHome, assert_contains, assert_starts_with,
};
use crate::{game::Launch, puzzle::Medal};

/// The file with the player's records, and its backup.
const PROGRESS: &str = "data/progress.ron";
const BACKUP: &str = "data/progress.ron.backup";

/// Starts a game in `home`, wins [`EXAMPLE`], and waits until the game has tried to save that.
fn win_example(home: &TempHome) -> Game {
    let file = home.write("level.ron", EXAMPLE);
    let mut game = Game::start(home, Launch::Play(file));
    game.press(EXAMPLE_SOLUTION).flush_saves();
    game
}

/// Puts a file where the data folder should be. Unlike permissions, this also stops root.
fn block_data_folder(home: &TempHome) {
    home.write("data", "");
}

#[test]
fn a_damaged_file_is_set_aside_and_its_backup_is_loaded() {
    let home = TempHome::new();
    let mut game = win_example(&home);
    for (damaged_text, set_aside_as) in [
        ("(version: 1, data: (rec", "data/progress.ron.damaged-1"),
        ("", "data/progress.ron.damaged-2"),
    ] {
        home.write(PROGRESS, damaged_text);
        game = game.reopen(Launch::Menu);
        assert_eq!(game.medal(), Some(Medal::Unaided));
        assert_eq!(home.read(set_aside_as), damaged_text);
        game.assert_shows("progress.ron was damaged");
    }
}

#[test]
fn the_backup_is_used_when_its_file_is_missing() {
    for backup_exists_at_start in [true, false] {
        let home = TempHome::new();
        let _first_run = win_example(&home);
        let backup = home.read(BACKUP);
        fs::remove_file(home.path(PROGRESS)).unwrap();
        if !backup_exists_at_start {
            fs::remove_file(home.path(BACKUP)).unwrap();
        }

        let mut game = Game::start(&home, Launch::Menu);
        home.write(BACKUP, backup);
        game.paste("RR.G").win().flush_saves();

        for file in [PROGRESS, BACKUP] {
            let record_count = home.read(file).matches("moves:").count();
            assert_eq!(record_count, 2, "{file}");
        }
    }
}

#[test]
fn a_backup_that_cannot_be_loaded_is_not_overwritten() {
    let too_new = "(version: 9, data: 1)";
    let damaged = "(vers";
    for (backup, kept_as) in [(too_new, BACKUP), (damaged, "data/progress.ron.damaged-1")] {
        let home = TempHome::new();
        home.write(BACKUP, backup);
        Game::start(&home, Launch::Menu).paste("RR.G").win().flush_saves();
        assert_eq!(home.read(kept_as), backup);
    }
}

#[test]
fn out_of_range_values_in_saved_files_do_no_harm() {
    let mut game = Game::on_title_screen();
    game.choose_entries(&["Endless", "Play"]).flush_saves();
    game.home.replace_in_file("data/in-hand.ron", "width: 6", "width: -3");
    game.home.replace_in_file("data/in-hand.ron", "present: 0", "present: 99");
    game.home.write("data/settings.ron", "(version: 1, data: (text_size: 0, volume: 9000))");

    // The next endless level has the smallest width on offer.
    let mut game = game.reopen(Launch::Menu);
    assert_starts_with(game.press("Enter ]").title(), "Medium 5×6");
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let too_new = r#"(version: 2, trophies: [Gold("x")], data: {1: 2})"#;
    let home = TempHome::new();
    home.write(PROGRESS, too_new);

    let game = win_example(&home);
    assert_eq!(home.read(PROGRESS), too_new);
    assert_contains(game.notices(), "from a newer Pivotbot");
}

#[test]
fn if_nothing_can_be_written_the_game_goes_on_and_says_so_once() {
    let home = TempHome::new();
    block_data_folder(&home);

    let mut game = win_example(&home);
    assert_eq!(game.run_frames(2).medal(), Some(Medal::Unaided));
    assert_eq!(game.notices().matches("Cannot save").count(), 1);
}

#[test]
fn a_failed_save_is_retried_after_a_while() {
    let home = TempHome::new();
    block_data_folder(&home);
    let mut game = win_example(&home);

    fs::remove_file(home.path("data")).unwrap();
    game.wait_until(|_| home.path(PROGRESS).exists());
    assert_contains(home.read(PROGRESS), "→↘↓↓↓↘→");
}

#[test]
fn a_failed_save_is_retried_at_exit() {
    let home = TempHome::new();
    block_data_folder(&home);
    let mut game = win_example(&home);

    fs::remove_file(home.path("data")).unwrap();
    game.app.world_mut().write_message(AppExit::Success);
    game.run_frames(1);
    assert_contains(home.read(PROGRESS), "→↘↓↓↓↘→");
}

/// The test runs itself again in a child process that may write only 512 bytes to a file. There the
/// game's real writer fails part of the way through.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_saved_file_intact() {
    use std::{env, process::Command};

    use super::harness::{assert_one_test_passed, repeat_key};

    /// Tells the child process where the home folder is.
    const HOME_VARIABLE: &str = "PIVOTBOT_TEST_FULL_DISK";

    if let Some(folder) = env::var_os(HOME_VARIABLE) {
        let mut game = Game::start(&TempHome::existing(folder.into()), Launch::Menu);
        game.paste("RR.G").press("d d").flush_saves();
        assert_contains(game.run_frames(2).notices(), "Cannot save: file too large");
        return;
    }

    // Win enough levels for the records to exceed the limit.
    let mut game = Game::on_title_screen();
    for length in 2..12 {
        game.paste(&format!("RR{}G", ".".repeat(length))).send_keys(&repeat_key("d", 12));
    }
    game.flush_saves();
    let before = game.home.read(PROGRESS);
    assert!(before.len() > 512);

    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" a_full_disk_leaves_the_saved_file_intact";
    let output = Command::new("sh")
        .args(["-c", script])
        .arg(env::current_exe().unwrap())
        .env(HOME_VARIABLE, game.home.path(""))
        .output()
        .unwrap();
    assert_one_test_passed(&output);

    assert_eq!(game.home.read(PROGRESS), before);
    for file in fs::read_dir(game.home.path("data")).unwrap().flatten() {
        assert_ne!(file.path().extension(), Some("tmp".as_ref()), "{file:?} was left behind");
    }
}

#[test]
fn temporary_files_that_a_killed_game_left_behind_are_removed() {
    let from_the_game =
        ["data/.pivotbot-Ab12Cd.tmp", "data/levels/.pivotbot-Ab12Cd.tmp", ".pivotbot-Ef34Gh.tmp"];
    let from_others = ["data/levels/notes.tmp", "data/.tmpconfig"];
    let home = TempHome::new();
    for name in from_the_game.iter().chain(&from_others) {
        home.write_old_file(name, "half");
    }

    Game::start(&home, Launch::Edit(Some(home.path("new.ron")))).press("Ctrl+s");
    for name in from_the_game {
        assert!(!home.path(name).exists(), "{name} is still there");
    }
    for name in from_others {
        assert!(home.path(name).exists(), "{name} was removed");
    }
}
