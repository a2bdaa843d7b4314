//! The game watches level files, and reloads a level when another program changes it.

use std::fs;

use super::harness::{BUILT_IN_LEVELS, Game, assert_ends_with};
use crate::game::{
    catalog::Catalog,
    play::{PLAY, SEARCH},
    screens::HELP,
};

#[test]
fn a_reload_replays_the_moves_as_far_as_they_are_legal() {
    let mut game = Game::playing("RR....G\n.......");
    game.send_keys("h d d d");

    // Many text editors save by renaming a new file over the old one.
    let new_file = game.home.write(".level.ron.swap", "RR..#.G\n.......");
    fs::rename(new_file, game.home.path("level.ron")).unwrap();
    game.wait_until(|game| game.title() == "level | moves 2 | par 7 | 5 to go");
}

#[test]
fn a_reload_ends_any_playback_of_the_old_board() {
    let larger_board = format!("RR.......\n{}", ".........\n".repeat(8));
    // These open the search, the search under the help, the ghost and the comparison.
    for keys in ["b Enter", "b Enter F1", "p", "d d v Enter"] {
        let mut game = Game::playing("RR.G");
        game.send_keys(keys);
        game.home.write("level.ron", &larger_board);
        game.regain_focus().run_frames(1);

        assert_ends_with(game.title(), "| par 15");
        assert!(matches!(game.screen(), PLAY | HELP), "{keys}");
        assert_ne!(game.press("Escape").screen(), SEARCH, "{keys}");
    }
}

#[test]
fn a_change_that_the_watcher_misses_is_found_when_the_window_gets_the_focus() {
    let mut game = Game::playing("RR.G");

    // A write through a hard link causes no event in the watched folder, as on a network drive.
    fs::create_dir(game.home.path("elsewhere")).unwrap();
    let link = game.home.path("elsewhere/link");
    fs::hard_link(game.home.path("level.ron"), &link).unwrap();
    fs::write(link, "RR...G").unwrap();

    assert_eq!(game.regain_focus().title(), "level | moves 0 | par 4");
}

#[test]
fn the_last_valid_board_stays_playable_while_its_file_has_an_error() {
    let mut game = Game::playing("RR..G");
    game.home.write("level.ron", "RR..\n..?G");
    game.wait_until(|game| game.title().ends_with("| error"));
    assert_eq!(game.press("d").title(), "level | moves 1 | par 3 | error");
    game.assert_shows("level.ron:2:3");

    game.home.write("level.ron", "RR...G");
    game.wait_until(|game| game.title() == "level | moves 1 | par 4");
}

#[test]
fn new_files_are_listed_and_an_invalid_one_hides_no_other() {
    let mut game = Game::on_title_screen();
    game.home.write("levels/bad.ron", "RR?G");
    game.home.write("levels/good.txt", "RR.G");
    game.home.write("data/levels/2 More/own.ron", "RR..G");

    // Each new entry's chapter, and whether its level is valid.
    let expected = [("./levels", false), ("./levels", true), ("More", true)];
    game.wait_until(|game| {
        let new_entries = &game.resource::<Catalog>().entries[BUILT_IN_LEVELS..];
        new_entries.iter().map(|entry| (entry.chapter.as_str(), entry.level.is_ok())).eq(expected)
    });
}
