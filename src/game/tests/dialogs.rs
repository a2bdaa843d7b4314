//! The system's file dialog, which may take any time to answer, or never be shown.

use std::sync::Arc;

use bevy::{prelude::*, window::WindowFocused};

use super::harness::Game;
use crate::game::{
    editor::{EDITOR, Editor},
    platform::DialogAnswer,
    sharing::ShowDialog,
    ui::PROMPT,
};

const SMALL: &str = "Level(name: \"Small\", map: [\"RR..\", \"....\", \"...G\"])";

/// Puts in a dialog that stays open until the result is set.
fn fake_dialog(game: &mut Game) -> DialogAnswer {
    let answer = DialogAnswer::default();
    let shown = Arc::clone(&answer);
    game.app.insert_resource(ShowDialog(Box::new(move |_, _| Some(Arc::clone(&shown)))));
    answer
}

#[test]
fn save_as_writes_the_draft_that_it_was_opened_for() {
    for (keys, expected) in
        [("Down Space", SMALL.replace("\"....\"", "\"#...\"")), ("Down", SMALL.into())]
    {
        let mut game = Game::editing(SMALL);
        let answer = fake_dialog(&mut game);
        let other = game.press(keys).press("Ctrl+Shift+s Escape Ctrl+n Down Space").drawn();
        answer.set(Some(game.home.path("chosen.ron"))).unwrap();
        assert_eq!(game.settle().home.read("chosen.ron"), expected);
        assert_eq!((game.drawn(), game.get::<Editor>().unsaved().count()), (other, 1));
    }
}

#[test]
fn a_dialog_that_was_never_shown_leaves_the_path_to_be_typed_however_long_it_took() {
    let mut game = Game::editing(SMALL);
    let answer = fake_dialog(&mut game);
    game.press("Ctrl+Shift+s").stall(30.0);
    answer.set(None).unwrap();
    assert_eq!(game.settle().screen(), PROMPT);
    assert_eq!(game.press("Ctrl+a x Enter").home.read("x.ron"), SMALL);
}

#[test]
fn a_dialog_that_is_cancelled_is_cancelled_however_quickly() {
    let mut game = Game::editing(SMALL);
    let answer = fake_dialog(&mut game);
    game.tap("Ctrl+Shift+s").send(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    answer.set(None).unwrap();
    assert_eq!(game.settle().screen(), EDITOR);
}

#[test]
fn open_takes_a_folder_or_the_pack_file_that_stands_for_it() {
    for (item, chosen) in [("Open a folder", "harbour"), ("Open a file", "harbour/pack.ron")] {
        let mut game = Game::menu().tall();
        let answer = fake_dialog(&mut game);
        let folder = game.home.copy_case("packs/extracted-twice", "download");
        game.touch_each(&["Packs", item]);
        answer.set(Some(folder.join(chosen))).unwrap();
        assert_eq!(game.settle().title(), "first | moves 0 | par 2");
    }
}
