//! Levels and packs that the player receives as a link or a paste.

use std::{fs, path::Path};

use super::harness::{Game, TempHome, assert_contains, assert_starts_with, pack_share_code};
use crate::game::{Launch, catalog::PackFile, platform::ExternalInput};

/// One pack, as a file and as a share code. Its second level is Ford.
const PACK_FILE: &str = include_str!("../../../tests/cases/stored/pack-1.ron");
const PACK_CODE: &str = include_str!("../../../tests/cases/stored/pack-code-1.txt");

/// Returns a pack with the levels "A" and one that is named after `revision`.
fn pack_text(id: &str, revision: u32) -> String {
    format!(
        r#"Pack(title: "My pack", id: "{id}", revision: {revision},
levels: [
Level(name: "A", map: ["RR.G"]),
Level(name: "{revision}", map: ["RR..G"]),
])"#
    )
}

fn sorted_packs(game: &Game) -> Vec<String> {
    let mut packs = game.packs();
    packs.sort();
    packs
}

#[test]
fn a_received_pack_is_saved_and_an_identical_one_is_not_added_twice() {
    let mut game = Game::on_title_screen();
    game.paste(PACK_FILE).win().press("Enter d");
    assert_eq!(game.title(), "Ford | moves 1 | par 7");

    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.paste(PACK_CODE).title(), "Ford | moves 1 | par 7");
    assert_eq!(game.paste(PACK_FILE).title(), "Ford | moves 1 | par 7");
    assert_eq!(game.packs().len(), 1);
}

#[test]
fn a_later_revision_replaces_an_earlier_one_which_can_be_restored() {
    let mut game = Game::on_title_screen().with_tall_window();
    game.paste(&pack_share_code(&pack_text("a", 1))).press("d");
    game.paste(&pack_share_code(&pack_text("a", 2)));
    assert_eq!(game.packs(), ["My pack: A,2"]);
    assert_eq!(game.moves(), "→");

    game.press("Escape").touch_each(&[
        "More",
        "This pack",
        "Back",
        "Deleted",
        "Bring back My pack",
    ]);
    assert_eq!(sorted_packs(&game), ["My pack: A,1", "My pack: A,2"]);
}

#[test]
fn only_a_later_revision_with_the_same_id_replaces_a_pack() {
    let same_revision_edited = pack_text("a", 1).replace("\"1\"", "\"2\"");
    let without_revision =
        |number: u32| pack_text("", number).replace(&format!("revision: {number},"), "");

    for (first, second) in [
        (pack_text("a", 2), pack_text("a", 1)),
        (pack_text("a", 1), pack_text("b", 2)),
        (pack_text("a", 1), same_revision_edited),
        (pack_text("", 1), pack_text("", 2)),
        (without_revision(1), without_revision(2)),
    ] {
        let mut game = Game::on_title_screen();
        game.paste(&pack_share_code(&first)).paste(&pack_share_code(&second));
        assert_eq!(sorted_packs(&game), ["My pack: A,1", "My pack: A,2"], "{second}");
    }
}

#[test]
fn a_pack_that_was_edited_in_any_way_is_not_replaced() {
    fn edit_without_saving(game: &mut Game) {
        game.press("F2 Ctrl+Down F2");
    }
    fn edit_and_save(game: &mut Game) {
        game.press("F2 Ctrl+Down Ctrl+s F2");
    }
    fn add_comment_to_file(game: &mut Game) {
        let mut files = game.home.path("data/levels/packs").read_dir().unwrap();
        let file = files.next().unwrap().unwrap().path();
        fs::write(file, format!("// Mine.\n{}", pack_text("a", 1))).unwrap();
    }

    for edit in [edit_without_saving, edit_and_save, add_comment_to_file] {
        let mut game = Game::on_title_screen();
        game.paste(&pack_text("a", 1));
        edit(&mut game);
        game.paste(&pack_text("a", 9));
        assert_eq!(sorted_packs(&game), ["My pack: A,1", "My pack: A,9"]);
    }
}

#[test]
fn a_pack_with_an_invalid_level_reports_the_place_and_replaces_nothing() {
    let with_title = pack_text("a", 2).replace("RR..G", "RR.?G");
    let without_title = with_title.replace("title: \"My pack\", ", "");
    for invalid in [with_title, without_title] {
        let mut game = Game::on_title_screen().with_tall_window();
        game.paste(&pack_text("a", 1)).paste(&invalid);
        assert_contains(game.notices(), "2 is broken: line 4, column 28");
        assert_eq!(game.packs().len(), 2);
        game.assert_has_pack("My pack: A,1");

        game.press("Escape").touch_each(&["More", "This pack", "Back"]);
        game.assert_shows("2 levels · 1 broken level");
    }
}

#[test]
fn a_pack_that_cannot_be_saved_can_still_be_played() {
    let home = TempHome::new();
    home.write("data/levels", "a file in place of the folder");
    let mut game = Game::start(&home, Launch::Menu);

    assert_contains(game.paste(PACK_CODE).notices(), "Cannot keep this pack");
    assert_starts_with(game.win().press("Enter").title(), "Ford |");
}

#[test]
fn a_received_level_is_saved_whether_it_is_won_or_left_without_a_move() {
    let mut game = Game::on_title_screen();
    game.paste(r#"Level(name: "Won", map: ["RR.G"])"#).win().press("Enter");
    for _ in 0..2 {
        game.paste(r#"Level(name: "Left", map: ["RR..G"])"#).press("]");
    }

    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.received_level_count(), 2);
    game.choose_entry("Levels").choose_level("Left");
    assert_eq!(game.title(), "Left | moves 0 | par 3");

    // The map opens on the active level, and has older levels after newer ones.
    game.press("Escape").choose_entry("Levels").press("Right Enter");
    assert_eq!(game.title(), "Won | moves 0 | par 2");
}

#[test]
fn a_level_that_was_received_as_text_is_saved_with_its_comments() {
    let text = include_str!("../../../tests/cases/packs/comments.ron");
    for is_editor_open in [false, true] {
        let mut game = Game::on_title_screen();
        let file = ExternalInput::File("comments.ron".into(), text.into());
        if is_editor_open {
            game.press("F2").receive(file);
        } else {
            game.receive(file).press("F2");
        }
        game.press("Down Space");

        let mut game = game.reopen(Launch::Edit(None));
        game.press("Ctrl+s");
        assert_eq!(game.home.read("data/levels/boot-room.ron"), text.replace(".##..", "###.."));
        assert_eq!(game.unsaved_draft_count(), 0);
    }
}

/// What the page reports for a dropped folder that has these files.
fn dropped_folder(files: &[(&str, &str)]) -> ExternalInput {
    let files =
        files.iter().map(|(name, text)| (Path::new("quay").join(name), text.as_bytes().into()));
    ExternalInput::Folder("quay".into(), files.collect())
}

#[test]
fn a_folder_that_is_dropped_on_the_page_becomes_a_pack_and_its_other_files_are_named() {
    let mut game = Game::on_title_screen();
    game.receive(dropped_folder(&[
        ("10-last.ron", r#"Level(map: ["RR..G"])"#),
        ("9-first.txt", "RR.G"),
        ("broken.ron", "Level("),
        ("todo.txt", "Buy milk"),
    ]));
    assert_eq!(game.packs(), ["quay: first,last"]);
    assert_eq!(game.title(), "first | moves 0 | par 2");
    assert_contains(game.notices(), "broken.ron");
    assert_contains(game.notices(), "todo.txt");

    game.receive(dropped_folder(&[]));
    assert_contains(game.notices(), "There are no levels in quay.");
    assert_eq!(game.packs().len(), 1);
}

#[test]
fn a_link_that_is_too_long_for_a_chat_offers_a_file_first() {
    let noise: Vec<String> =
        (0..900_u32).map(|index| index.wrapping_mul(2_654_435_761).to_string()).collect();
    let mut game = Game::on_title_screen();
    game.paste(&format!("Level(clue: {:?}, map: [\"RR.G\"])", noise.concat())).press("Ctrl+l");
    game.assert_shows("Discord cuts a message at");
    assert_eq!(game.focused_label(), "Save as a file");

    // A test has no clipboard, so the warning shows that the game has tried to copy.
    game.choose_entry("Copy it anyway");
    assert_contains(game.notices(), "The clipboard did not take it.");
    game.paste("RR..G").press("Ctrl+l").assert_does_not_show("Discord");
}

#[test]
fn a_change_to_a_file_keeps_the_text_round_its_fence() {
    let level = "My notes\n```ron\nLevel(map: [\"RR..G\"])\n```\nBye\n";
    let home = TempHome::new();
    let mut game = Game::start(&home, Launch::Edit(Some(home.write("notes.md", level))));
    game.drag_cells(&[(0, 3)]).press("Ctrl+s");
    assert_eq!(home.read("notes.md"), level.replace("RR..G", "RR.#G"));

    let pack = pack_text("a", 1);
    let file = PackFile::parse(format!("Hi\r\n```\r\n{pack}\r\n```\r\nBye").as_bytes()).unwrap();
    assert_eq!(file.encode("\n\nPack()\n").unwrap(), b"Hi\r\n```\r\nPack()\r\n```\r\nBye");
}

#[test]
fn a_change_to_a_pack_never_overwrites_the_words_round_its_code() {
    let alone = PackFile::parse(PACK_CODE.as_bytes()).unwrap();
    assert_eq!(alone.encode("Pack()").unwrap(), b"Pack()");
    let in_mail = PackFile::parse(format!("Try {PACK_CODE}").as_bytes()).unwrap();
    assert_contains(in_mail.encode("Pack()").unwrap_err().to_string(), "other text");
}
