//! The game saves attempts, records and settings, and the next run goes on from them.

use std::fs;

use super::harness::{EXAMPLE, EXAMPLE_SOLUTION, Game, TempHome, assert_contains};
use crate::{
    game::{Launch, settings::Settings},
    puzzle::Medal,
};

#[test]
fn the_next_run_continues_with_the_same_position_and_undo_history() {
    let mut game = Game::on_title_screen();
    // The last key hides the key caps.
    game.send_keys("Enter ] d d r d d d u k");

    let mut game = game.reopen(Launch::Menu);
    game.assert_shows_exactly("Continue");
    assert!(!game.resource::<Settings>().key_caps);
    assert_eq!(game.send_keys("Enter").title(), "Stand Up | moves 2 | par 7");
    assert_eq!(game.send_keys("Shift+u").moves(), "→→→");
    // The fourth undo takes back the restart.
    assert_eq!(game.send_keys("u u u u").moves(), "→→");
}

#[test]
fn every_level_keeps_its_unfinished_attempt_and_undo_history() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.send_keys("Enter d d d u ] d ] [ [").moves(), "→→");
    game.press("Escape").choose_entry("Levels").choose_level("Stand Up");
    assert_eq!(game.moves(), "→");

    game.paste("RR...G").send_keys("d d");
    game.paste("RR..G");
    assert_eq!(game.paste("RR...G").moves(), "→→");

    let file = game.home.write("level.ron", EXAMPLE);
    let mut game = game.reopen(Launch::Play(file.clone()));
    game.press("d c Escape").choose_entry("Levels").choose_level("Wake Up");
    assert_eq!(game.press("Shift+u").moves(), "→→→");

    // A solved level starts again from the beginning.
    assert_eq!(game.send_keys("s s s d d ]").moves(), "→");
    assert_eq!(game.send_keys("[").moves(), "");

    let mut game = game.reopen(Launch::Play(file));
    assert_eq!(game.send_keys("u").moves(), "→");
}

#[test]
fn an_unfinished_pasted_level_stays_in_the_list() {
    let mut game = Game::on_title_screen();
    game.paste("RR...G").send_keys("d d ]");
    assert_eq!(game.title(), "Wake Up | moves 0 | par 8");

    let mut game = game.reopen(Launch::Menu);
    game.choose_entry("Levels").choose_level("Untitled");
    assert_eq!(game.title(), "Untitled | moves 2 | par 4");
}

#[test]
fn a_record_belongs_to_the_board_and_not_to_its_name() {
    let mut game = Game::playing(EXAMPLE);
    game.press(EXAMPLE_SOLUTION).flush_saves();

    let example_as_grid = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
    let same_board = game.home.write("other.txt", example_as_grid);
    let same_name = game.home.write("level.ron", EXAMPLE.replace("...#.", ".#.#."));

    let mut game = game.reopen(Launch::Play(same_board));
    assert_eq!(game.medal(), Some(Medal::Unaided));
    let mut game = game.reopen(Launch::Play(same_name));
    assert_eq!(game.medal(), None);
}

#[test]
fn a_worse_win_never_replaces_a_better_one() {
    let mut game = Game::playing(EXAMPLE);
    game.press(EXAMPLE_SOLUTION);

    game.send_keys("r d a").send_keys(EXAMPLE_SOLUTION);
    assert_eq!(game.title(), "Example | moves 9 | par 7 | solved");
    assert_eq!(game.medal(), Some(Medal::Unaided));
}

#[test]
fn the_data_folder_can_be_moved_with_unsaved_work_in_it() {
    let old_home = TempHome::new();
    let pack = r#"Pack(levels: [Level(map: ["RR.G", "...."])])"#;
    let file = old_home.write("data/levels/my.ron", pack);
    let mut game = Game::start(&old_home, Launch::Play(file));
    game.press("d F2 Down Space").flush_saves();

    let new_home = TempHome::new();
    fs::rename(old_home.path("data"), new_home.path("data")).unwrap();
    let mut game = Game::start(&new_home, Launch::Edit(None));
    game.press("Ctrl+s");
    assert_contains(new_home.read("data/levels/my.ron"), "#...");
}
