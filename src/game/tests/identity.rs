//! An action on a level of a pack affects exactly that level, whatever a text editor does to the
//! pack's file in the meantime.

use std::fs;

use super::harness::{Game, TempHome, pack_boards, parse_pack};
use crate::game::{
    Launch,
    editor::{CONFLICT, EDITOR},
};

/// A pack called "U" with two levels that are both called "Same". Each is on one line.
const TWINS: &str = include_str!("../../../tests/cases/packs/twins.ron");
/// The index of the first level's line in [`TWINS`].
const FIRST_LEVEL_LINE: usize = 3;

const FIRST_BOARD: &str = "RR.G/....";
const SECOND_BOARD: &str = "RR....G/..#.#.#";
/// The second board after the keys `Down Space` in the editor.
const SECOND_BOARD_EDITED: &str = "RR....G/#.#.#.#";

/// Writes `pack` to the file `my.ron`, and starts the game in that pack's menu.
fn open_pack(pack: &str) -> Game {
    let home = TempHome::new();
    let file = home.write("my.ron", pack);
    Game::start(&home, Launch::Edit(Some(file))).with_tall_window()
}

/// From the menu of [`TWINS`], paints a wall in the second level and leaves it unsaved.
fn edit_second_level(game: &mut Game) {
    game.touch_each(&["2. Same", "Edit"]).press("Down Space");
}

/// Returns the boards in the file `my.ron`.
fn saved_boards(game: &Game) -> Vec<String> {
    pack_boards(&game.home.read("my.ron"))
}

fn with_levels_swapped(pack: &str) -> String {
    let mut lines: Vec<&str> = pack.lines().collect();
    lines.swap(FIRST_LEVEL_LINE, FIRST_LEVEL_LINE + 1);
    lines.join("\n")
}

/// Returns `pack` with a changed copy of its first level in front of the others.
fn with_level_inserted(pack: &str) -> String {
    let first_level = pack.lines().nth(FIRST_LEVEL_LINE).unwrap();
    let new_level = first_level.replace("....", "...#");
    pack.replacen(first_level, &format!("{new_level}\n{first_level}"), 1)
}

/// Runs a test for each way in which a text editor can move the second level of [`TWINS`].
///
/// Opens that level's menu, calls `before_move`, rewrites the file, and calls `after_move` with the
/// boards that are then in the file.
fn for_each_outside_move(before_move: fn(&mut Game), after_move: fn(&mut Game, Vec<String>)) {
    let unnamed_twins = TWINS.replace("name: \"Same\", ", "");
    for (pack, second_level) in [(TWINS, "2. Same"), (unnamed_twins.as_str(), "2. Untitled")] {
        for rewritten in [with_levels_swapped(pack), with_level_inserted(pack)] {
            for game_rescans in [false, true] {
                let mut game = open_pack(pack);
                game.touch(second_level);
                before_move(&mut game);
                game.home.write("my.ron", &rewritten);
                if game_rescans {
                    game.regain_focus();
                }
                after_move(&mut game, pack_boards(&rewritten));
            }
        }
    }
}

#[test]
fn a_save_goes_to_the_level_that_was_opened() {
    for_each_outside_move(
        |game| {
            game.touch("Edit").press("Down Space");
        },
        |game, boards| {
            assert_eq!(game.press("Ctrl+s").screen(), EDITOR);
            let expected: Vec<String> = boards
                .iter()
                .map(|board| board.replace(SECOND_BOARD, SECOND_BOARD_EDITED))
                .collect();
            assert_eq!(saved_boards(game), expected);
        },
    );
}

#[test]
fn delete_removes_the_level_that_was_chosen() {
    for_each_outside_move(
        |_| {},
        |game, mut boards| {
            game.touch("Delete");
            boards.retain(|board| board != SECOND_BOARD);
            assert_eq!(saved_boards(game), boards);
        },
    );
}

#[test]
fn a_draft_finds_its_moved_level_after_a_restart() {
    let mut game = open_pack(TWINS);
    edit_second_level(&mut game);
    game.home.write("my.ron", with_levels_swapped(TWINS));

    let mut game = game.reopen(Launch::Edit(None));
    game.press("Ctrl+s");
    assert_eq!(saved_boards(&game), [SECOND_BOARD_EDITED, FIRST_BOARD]);
}

#[test]
fn a_level_that_has_changed_in_the_file_is_overwritten_only_by_choice() {
    let changed_outside = "RR....G/.......";
    for (choice, expected) in [
        ("Keep editing", vec![FIRST_BOARD, changed_outside]),
        ("Save mine as a copy", vec![FIRST_BOARD, changed_outside]),
        ("Add mine to the pack", vec![FIRST_BOARD, changed_outside, SECOND_BOARD_EDITED]),
        ("Overwrite Same", vec![FIRST_BOARD, SECOND_BOARD_EDITED]),
    ] {
        let mut game = open_pack(TWINS);
        edit_second_level(&mut game);
        game.home.replace_in_file("my.ron", "..#.#.#", ".......");
        assert_eq!(game.regain_focus().press("Ctrl+s").screen(), CONFLICT);

        game.touch(choice);
        assert_eq!(saved_boards(&game), expected, "{choice}");
        assert_eq!(game.editor_board(), SECOND_BOARD_EDITED, "{choice}");
    }
}

#[test]
fn two_identical_levels_can_be_told_apart_only_while_the_file_is_unchanged() {
    let identical = TWINS.replace(r#"["RR.G", "...."]"#, r#"["RR....G", "..#.#.#"]"#);

    let mut game = open_pack(&identical);
    edit_second_level(&mut game);
    game.press("Ctrl+s");
    assert_eq!(saved_boards(&game), [SECOND_BOARD, SECOND_BOARD_EDITED]);

    let mut game = open_pack(&identical);
    edit_second_level(&mut game);
    game.home.replace_in_file("my.ron", "levels: [", "levels: [ // swapped");
    assert_eq!(game.regain_focus().press("Ctrl+s").screen(), CONFLICT);
}

#[test]
fn a_chapter_is_renamed_wherever_it_has_been_moved() {
    let mut game = open_pack(r#"Pack(chapters: [Chapter(title: "One"), Chapter(title: "Two")])"#);
    game.touch_each(&["Two", "Rename"]);
    game.home.write("my.ron", r#"Pack(chapters: [Chapter(title: "Two"), Chapter(title: "One")])"#);
    game.answer_prompt("Two", "x");

    let pack = parse_pack(&game.home.read("my.ron"));
    let titles: Vec<&str> = pack.chapters.iter().map(|chapter| chapter.title.as_str()).collect();
    assert_eq!(titles, ["x", "One"]);
}

#[test]
fn unsaved_work_stays_with_a_level_that_is_renamed_in_the_game() {
    let mut game = open_pack(TWINS);
    edit_second_level(&mut game);
    game.press("Escape").touch("Rename").answer_prompt("Same", "x");

    game.touch("Edit").press("Ctrl+s");
    assert_eq!(game.packs(), ["U: Same,x"]);
    assert_eq!(saved_boards(&game), [FIRST_BOARD, SECOND_BOARD_EDITED]);
}

#[test]
fn a_new_level_starts_empty_and_a_deleted_one_takes_its_unsaved_work_to_the_bin() {
    let mut game = open_pack(r#"Pack(title: "U")"#);
    game.touch_each(&["Add", "Draw a new one"]).press("Down Space");
    let unsaved_board = game.editor_board();

    game.press("Escape").touch_each(&["1. Level 1", "Delete", "Add", "Draw a new one"]);
    assert_eq!(game.editor_wall_count(), 0);
    assert_eq!(game.unsaved_draft_count(), 0);

    game.press("Down Down Space Ctrl+s Escape");
    game.touch_each(&["More", "Bring back Level 1", "Back", "1. Level 1", "Edit"]);
    assert_eq!(game.editor_board(), unsaved_board);
}

#[test]
fn a_new_level_does_not_take_over_the_draft_of_one_that_a_text_editor_removed() {
    let empty_pack = r#"Pack(title: "U")"#;
    let mut game = open_pack(empty_pack);
    game.touch_each(&["Add", "Draw a new one"]).press("Down Space Escape");
    game.home.write("my.ron", empty_pack);

    game.regain_focus().touch_each(&["Add", "Draw a new one"]);
    assert_eq!(game.editor_wall_count(), 0);
    assert_eq!(game.unsaved_draft_count(), 1);
}

/// Writes [`TWINS`] to `levels/my.ron`, a watched folder, and edits its second level.
fn edit_pack_in_watched_folder() -> Game {
    let home = TempHome::new();
    home.write("levels/my.ron", TWINS);
    let mut game = Game::start(&home, Launch::Menu).with_tall_window();
    game.touch_each(&["Packs", "U"]);
    edit_second_level(&mut game);
    game
}

#[test]
fn a_draft_is_saved_to_its_pack_after_the_file_is_renamed() {
    let mut game = edit_pack_in_watched_folder();
    fs::rename(game.home.path("levels/my.ron"), game.home.path("levels/other.ron")).unwrap();

    assert_eq!(game.regain_focus().press("Ctrl+s").screen(), EDITOR);
    let boards = pack_boards(&game.home.read("levels/other.ron"));
    assert_eq!(boards, [FIRST_BOARD, SECOND_BOARD_EDITED]);
}

#[test]
fn a_draft_is_not_saved_to_a_backup_of_its_pack() {
    let mut game = edit_pack_in_watched_folder();
    game.home.write("levels/other.ron", TWINS);
    game.home.replace_in_file("levels/my.ron", "..#.#.#", ".......");

    assert_eq!(game.regain_focus().press("Ctrl+s").screen(), CONFLICT);
    assert_eq!(game.home.read("levels/other.ron"), TWINS);
}
