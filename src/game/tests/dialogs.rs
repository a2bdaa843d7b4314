//! The system's file dialog, which may take any time to answer, or never appear.

use std::sync::Arc;

use super::harness::{Game, SMALL};
use crate::game::{editor::EDITOR, platform::DialogAnswer, sharing::ShowDialog, ui::PROMPT};

/// Replaces the system's dialog with one that stays open until the test sets the returned answer.
fn install_fake_dialog(game: &mut Game) -> DialogAnswer {
    let answer = DialogAnswer::default();
    let games_copy = Arc::clone(&answer);
    game.app.insert_resource(ShowDialog(Box::new(move |_, _| Some(Arc::clone(&games_copy)))));
    answer
}

#[test]
fn save_as_writes_the_draft_that_the_dialog_was_opened_for() {
    let with_wall = SMALL.replace("\"....\"", "\"#...\"");
    for (keys, expected_file) in [("Down Space", with_wall.as_str()), ("Down", SMALL)] {
        let mut game = Game::editing(SMALL);
        let answer = install_fake_dialog(&mut game);

        // Begin another level while the dialog is open.
        game.press(keys).press("Ctrl+Shift+s Escape Ctrl+n Down Space");
        let other_board = game.editor_board();

        answer.set(Some(game.home.path("chosen.ron"))).unwrap();
        game.settle();
        assert_eq!(game.home.read("chosen.ron"), expected_file);
        assert_eq!(game.editor_board(), other_board);
        assert_eq!(game.unsaved_draft_count(), 1);
    }
}

#[test]
fn if_the_dialog_never_appeared_the_path_can_be_typed_however_long_the_failure_took() {
    let mut game = Game::editing(SMALL);
    let answer = install_fake_dialog(&mut game);

    // The window keeps the focus, which shows that no dialog appeared.
    game.press("Ctrl+Shift+s").advance_clock(30.0);
    answer.set(None).unwrap();
    assert_eq!(game.settle().screen(), PROMPT);

    game.press("Ctrl+a x Enter");
    assert_eq!(game.home.read("x.ron"), SMALL);
}

#[test]
fn a_dialog_that_is_cancelled_at_once_counts_as_cancelled() {
    let mut game = Game::editing(SMALL);
    let answer = install_fake_dialog(&mut game);

    game.send_keys("Ctrl+Shift+s").lose_focus();
    answer.set(None).unwrap();
    assert_eq!(game.settle().screen(), EDITOR);
}

#[test]
fn a_pack_folder_opens_by_its_path_or_by_its_pack_file() {
    for (entry, chosen) in [("Open a folder", "harbour"), ("Open a file", "harbour/pack.ron")] {
        let mut game = Game::on_title_screen().with_tall_window();
        let answer = install_fake_dialog(&mut game);
        let folder = game.home.copy_case("packs/extracted-twice", "download");

        game.touch_each(&["Packs", entry]);
        answer.set(Some(folder.join(chosen))).unwrap();
        assert_eq!(game.settle().title(), "first | moves 0 | par 2");
    }
}
