//! Saving from the editor: which file is written, and how much of its text changes.

use super::harness::{BUILT_IN_LEVELS, EXAMPLE, Game, SMALL, TempHome, assert_contains, utf16};
use crate::{
    Level,
    game::{
        Launch,
        catalog::Catalog,
        editor::{CONFLICT, EDITOR},
        ui::PROMPT,
    },
};

#[test]
fn saving_changes_only_what_was_edited() {
    let file = concat!(
        "// Mine.\r\n",
        "Level( /* no name */\r\n",
        "\t// The board:\r\n",
        "\tmap: [\r\n",
        "\t\t\"rr0.\", // top\r\n",
        "\t\t\"....\", // middle\r\n",
        "\t\t\"...g\" // bottom\r\n",
        "\t]\r\n",
        ")",
    );
    let mut game = Game::editing(utf16(file));

    // Paint a wall, add a row, type a name, and save.
    game.press("Down Space Ctrl+Down n a Enter Ctrl+s");

    let expected = file
        .replace("\"....\"", "\"#...\"")
        .replace("\" // bottom", "\", // bottom\r\n\t\t\"....\",")
        .replace("Level(", "Level(\r\n\tname: \"a\",");
    assert_eq!(game.home.read("level.ron"), expected, "it is saved as UTF-8");
}

#[test]
fn a_saved_file_parses_to_the_edited_level_however_it_was_formatted() {
    let files = [
        "(grid: [[0,0,0],[0,0,0],[0,0,0]], note: None)",
        "Level(map: None, grid: Some([[0,0,0],[0,0,0],[0,0,0]]))",
        r#"Level(grid: None, map: ["000", "000", "000"])"#,
        r#"Level(map:["000","000","000"],name:Some("x"),)"#,
        "Level(\n  author: r#\"a\"#, // who\n  map: Some([\"RR.\", // one\n \"...\"\n , \"..G\"]))",
    ];
    let edits = ["Ctrl+Up Ctrl+Up", "Ctrl+Down Ctrl+Down t", "n a Tab b Tab c Enter", "Ctrl+Right"];
    let count_comments = |text: &str| text.matches("//").count();

    for file in files {
        for keys in edits {
            let mut game = Game::editing(file);
            game.press(keys).press("Ctrl+s");

            let saved = game.home.read("level.ron");
            assert_eq!(Level::parse(&saved).as_ref(), Ok(game.editor_level()), "{saved}");
            assert_eq!(count_comments(&saved), count_comments(file), "{saved}");
        }
    }
}

#[test]
fn ron_that_other_tools_wrote_stays_valid_and_keeps_its_unusual_syntax() {
    for (file, unusual_syntax) in [
        (include_str!("../../../tests/cases/found/ron-list-of-one.ron"), "[Level("),
        (include_str!("../../../tests/cases/found/type-attribute.ron"), "#![type"),
        (include_str!("../../../tests/cases/found/direction-marks.ron"), "map\u{200e}:"),
        (include_str!("../../../tests/cases/found/map-none.ron"), "None"),
    ] {
        let mut game = Game::editing(file);
        game.press("d d Space").press("n x Enter").press("Ctrl+s");

        let saved = game.home.read("level.ron");
        assert_contains(&saved, unusual_syntax);
        assert_contains(&saved, "RR#");
        assert_eq!(Level::parse(&saved).unwrap().name(), Some("x"), "{saved}");
    }
}

#[test]
fn save_as_asks_for_a_name_and_changes_no_other_file() {
    let original = format!("// Mine.\n{SMALL}");
    let mut game = Game::editing(&original);
    game.home.write("taken.ron", "RR.G");
    assert_eq!(game.press("Down Space Ctrl+Shift+s").screen(), PROMPT);

    game.press("t a k e n Enter");
    assert_contains(game.notices(), "there is a file of that name already");
    assert_eq!(game.press("n e w Enter").screen(), EDITOR);

    // Later saves go to the new file.
    game.press("Right Space Ctrl+s");
    assert_eq!(game.home.read("new.ron"), original.replace("\"....\"", "\"##..\""));
    assert_eq!(game.home.read("level.ron"), original);
    assert_eq!(game.home.read("taken.ron"), "RR.G");

    // After a cancelled prompt, the next keys paint again.
    game.press("Ctrl+Shift+s Escape Right Space");
    assert_eq!(game.editor_board(), "RR../###./...G");
}

#[test]
fn a_change_on_disk_is_not_overwritten_without_asking() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space");
    game.home.write("level.ron", EXAMPLE);
    assert_eq!(game.press("Ctrl+s").screen(), CONFLICT);

    // The first entry is the safe one.
    game.press("Enter");
    assert_eq!(game.home.read("level.ron"), EXAMPLE);

    game.press("Ctrl+s").choose_entry("Overwrite the file");
    assert_contains(game.home.read("level.ron"), "\"#...\"");
    assert_eq!(game.screen(), EDITOR);
}

#[test]
fn a_built_in_level_is_saved_as_the_players_own_copy() {
    let mut game = Game::on_title_screen();
    game.press("Enter d F2 Down Space Ctrl+s Ctrl+s F2");

    assert_contains(game.home.read("data/levels/wake-up.ron"), "\".##..##\"");
    assert_eq!(game.resource::<Catalog>().entries.len(), BUILT_IN_LEVELS + 1);
    assert_eq!(game.moves(), "→");
}

#[test]
fn a_bare_board_is_saved_as_the_players_own_copy() {
    let program = "print(solve([[0,0,0],[0,0,0]]))";
    let mut game = Game::editing(program);
    game.press("Down Space Ctrl+s");

    assert_eq!(game.home.read("level.ron"), program);
    assert_contains(game.home.read("data/levels/level.ron"), "\"#.G\"");
}

#[test]
fn unsaved_work_survives_a_crash_and_the_editing_of_another_level() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space Ctrl+n").paste("RR.G");

    let game = game.reopen(Launch::Edit(None));
    assert_eq!(game.editor_board(), "RR.G");

    let mut game = game.reopen(Launch::Edit(Some(game.home.path("level.ron"))));
    assert_eq!(game.editor_board(), "RR../#.../...G");

    let game = game.press("Ctrl+s").reopen(Launch::Menu);
    assert_eq!(game.unsaved_draft_count(), 1);
}

#[test]
fn saving_creates_a_file_that_does_not_exist_yet() {
    let home = TempHome::new();
    let mut game = Game::start(&home, Launch::Edit(Some(home.path("new.ron"))));
    assert_eq!(game.settle().title(), "new | editing | par 11");

    game.press("Ctrl+s");
    assert_eq!(Level::parse(&home.read("new.ron")).unwrap().par(), Some(11));
}
