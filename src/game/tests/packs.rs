//! Making and arranging packs, and watching their files.

use super::harness::{Game, TempHome, assert_starts_with, pack_share_code, parse_pack};
use crate::game::{
    Launch,
    editor::{CONFLICT, EDITOR},
    packs::PackAction,
    platform::ExternalInput,
    screens::ENDING,
};

/// A pack with comments. Its three chapters hold Doormat, nothing, and Ford and Corner.
const PACK: &str = include_str!("../../../tests/cases/stored/pack-1.ron");
/// The second row of Ford.
const FORD_ROW: &str = "....~~###";
/// The same row after the keys `Down Space` in the editor.
const FORD_ROW_EDITED: &str = "#...~~###";

/// The file of a new pack that keeps the suggested title.
const NEW_PACK_FILE: &str = "data/levels/packs/my-pack.ron";

/// Writes [`PACK`] to the file `my.ron`, and starts the game on its first level.
fn play_pack() -> Game {
    let home = TempHome::new();
    let file = home.write("my.ron", PACK);
    Game::start(&home, Launch::Play(file)).with_tall_window()
}

/// Writes [`PACK`] to the file `my.ron`, and starts the game in its menu.
fn open_pack_menu() -> Game {
    let home = TempHome::new();
    let file = home.write("my.ron", PACK);
    Game::start(&home, Launch::Edit(Some(file))).with_tall_window()
}

#[test]
fn a_pack_is_built_by_touch_sent_as_a_link_and_played_to_its_own_ending() {
    let mut author = Game::on_title_screen().with_tall_window();
    author.touch_each(&["Packs", "New pack", "Keep"]);
    for paint_keys in ["Down Space", "Down Down Space", "Right Right Space"] {
        author.touch_each(&["Add", "Draw a new one"]);
        author.press(paint_keys).touch_each(&["More", "Save, and back to the pack"]);
    }
    assert_eq!(author.packs(), ["My pack: Level 1,Level 2,Level 3"]);
    let code = pack_share_code(&author.home.read(NEW_PACK_FILE));

    let mut player = Game::on_title_screen();
    player.receive(ExternalInput::Link(format!("#{code}")));
    for number in 1..=3 {
        assert_starts_with(player.title(), &format!("Level {number} | moves 0"));
        player.win().press("Enter");
    }
    assert_eq!(player.screen(), ENDING);
    player.assert_shows("That was My pack.");
    player.assert_shows("3 of 3 levels solved");
}

#[test]
fn arranging_levels_and_chapters_keeps_their_comments_and_a_deleted_level_is_restored() {
    let mut game = open_pack_menu();
    game.touch_each(&["1. Ford", "Duplicate", "Move down", "Chapter", "Rename", "Ford 2"]);
    game.press("Ctrl+a x Enter");
    assert_eq!(game.packs(), ["좁은 길: Doormat,x//Ford,Corner"]);

    // "Later" is the title of the empty chapter.
    game.touch_each(&["Move down", "Back", "1. Ford", "Delete", "Later", "Move down", "Back"]);
    assert_eq!(game.packs(), ["좁은 길: Doormat/Corner/x"]);

    let file = game.home.path("my.ron");
    let mut game = game.reopen(Launch::Edit(Some(file))).with_tall_window();
    game.touch_each(&["More", "Bring back Ford", "Back", "Later", "Remove"]);
    assert_eq!(game.packs(), ["좁은 길: Doormat/Corner,Ford,x"]);

    // The first two comments are Ford's, so its duplicate has them too.
    let saved = game.home.read("my.ron");
    for (comment, count) in
        [("the bridge", 2), ("the only way", 2), ("Three small", 1), ("Still to be", 1)]
    {
        assert_eq!(saved.matches(comment).count(), count, "{comment}");
    }
}

#[test]
fn a_new_pack_is_listed_whatever_its_title() {
    // `pack.ron` is the name of a folder's header, and an empty title gives no file name.
    for title_keys in ["p a c k", "Backspace"] {
        let mut game = Game::on_title_screen();
        game.choose_entries(&["Packs", "New pack"]).press(title_keys).press("Enter");
        assert_eq!(game.packs().len(), 1, "{title_keys}");
        game.assert_shows("No levels here yet.");
    }
}

#[test]
fn a_packs_file_is_watched_through_edits_errors_and_a_renamed_level() {
    let mut game = play_pack();
    for (old, new, title) in [
        ("RR.G", "RR..G", "Doormat | moves 1 | par 3"),
        ("RR.G", "RR?G", "Doormat | moves 1 | par 3 | error"),
        ("title:", "titel:", "Doormat | moves 1 | par 3 | error"),
        ("Doormat", "Porch", "Porch | moves 1 | par 2"),
    ] {
        game.send_keys("r d");
        game.home.write("my.ron", PACK.replacen(old, new, 1));
        assert_eq!(game.regain_focus().title(), title);
    }
}

#[test]
fn a_save_changes_only_its_level_and_the_revision_and_asks_only_if_that_level_has_changed() {
    let mut game = play_pack();
    game.press("] F2 Down Space");

    // A text editor renames another level, and changes the line endings.
    let edited_outside = PACK.replace("Doormat", "Mat").replace('\n', "\r\n");
    game.home.write("my.ron", &edited_outside);
    assert_eq!(game.press("Ctrl+s").screen(), EDITOR);

    let saved = game.home.read("my.ron");
    let id = parse_pack(&saved).id;
    let author_and_id = format!("\"Pivotbot\",\r\n    id: \"{id}\",\r\n    revision: 1,");
    let expected = edited_outside
        .replace("version: 1", "version: 2")
        .replace("\"Pivotbot\",", &author_and_id)
        .replace(FORD_ROW, FORD_ROW_EDITED);
    assert_eq!(saved, expected);

    // A text editor changes the note of the level that is being edited.
    game.press("Space");
    game.home.write("my.ron", edited_outside.replace("Mind", "See"));
    assert_eq!(game.press("Ctrl+s").screen(), CONFLICT);
}

#[test]
fn each_change_raises_the_revision_and_keeps_the_id() {
    let mut game = Game::on_title_screen().with_tall_window();
    game.touch_each(&["Packs", "New pack", "Keep"]);
    let id = parse_pack(&game.home.read(NEW_PACK_FILE)).id;
    assert_eq!(id.len(), 32);

    let assert_revision = |game: &Game, revision| {
        let pack = parse_pack(&game.home.read(NEW_PACK_FILE));
        assert_eq!(pack.revision, revision);
        assert_eq!(pack.id, id);
    };
    assert_revision(&game, 1);
    game.touch_each(&["Add", "Draw a new one"]);
    assert_revision(&game, 2);
    game.press("Down Space").touch_each(&["More", "Save, and back to the pack"]);
    assert_revision(&game, 3);
    game.touch_each(&["1. Level 1", "Delete"]);
    assert_revision(&game, 4);
    game.touch_each(&["More", "Bring back Level 1"]);
    assert_revision(&game, 5);

    game.touch_each(&["Back", "Back", "New pack", "Keep"]);
    let second_pack = parse_pack(&game.home.read("data/levels/packs/my-pack-2.ron"));
    assert_ne!(second_pack.id, id);
}

#[test]
fn a_saved_copy_of_a_pack_includes_unsaved_work_and_the_original_is_unchanged() {
    let mut game = open_pack_menu();
    game.touch_each(&["1. Ford", "Edit"]).press("Down Space Escape Escape");

    game.request(PackAction::SaveToChosenPath(
        game.home.path("my.ron"),
        game.home.path("copy.ron"),
    ));
    assert_eq!(game.home.read("copy.ron"), PACK.replace(FORD_ROW, FORD_ROW_EDITED));
    assert_eq!(game.home.read("my.ron"), PACK);
}
