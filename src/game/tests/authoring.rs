//! Following files, pasting, and the editor.

use std::fs;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::harness::{EXAMPLE, Game, Home, SHIPPED};
use crate::{
    Level,
    game::{
        Launch,
        catalog::Catalog,
        editor::{Analysis, CONFLICT, EDITOR, Editor},
        platform::ExternalInput,
        play::{PLAY, SEARCH},
        screens::HELP,
        ui::PROMPT,
    },
    level::text::Encoding,
};

const SMALL: &str = "Level(name: \"Small\", map: [\"RR..\", \"....\", \"...G\"])";

#[test]
fn a_save_replays_the_moves_as_far_as_they_are_legal() {
    let mut game = Game::playing("RR....G\n.......");
    game.tap("h d d d");
    fs::rename(game.home.write(".level.ron.swap", "RR..#.G\n......."), game.home.path("level.ron"))
        .unwrap();
    game.until(|game| game.title() == "level | moves 2 | par 7 | 5 to go");
}

#[test]
fn no_show_outlives_the_board_that_it_began_on() {
    let larger = "RR.......\n".to_owned() + &".........\n".repeat(8);
    for keys in ["b Enter", "b Enter F1", "p", "d d v Enter"] {
        let mut game = Game::playing("RR.G");
        game.tap(keys).home.write("level.ron", &larger);
        game.come_back().frames(1);
        assert!(game.title().contains("par 15") && matches!(game.screen(), PLAY | HELP), "{keys}");
        assert_ne!(game.press("Escape").screen(), SEARCH);
    }
}

#[test]
fn a_change_that_no_watcher_hears_is_found_when_the_window_gets_the_focus() {
    let mut game = Game::playing("RR.G");
    // Writing through a hard link tells the watched folder nothing, as a network drive does not.
    let link = game.home.write("elsewhere/kept", "").with_file_name("link");
    fs::hard_link(game.home.path("level.ron"), &link).unwrap();
    fs::write(link, "RR...G").unwrap();
    assert_eq!(game.come_back().title(), "level | moves 0 | par 4");
}

#[test]
fn a_broken_save_keeps_the_last_good_board_playable() {
    let mut game = Game::playing("RR..G");
    game.home.write("level.ron", "RR..\n..?G");
    game.until(|game| game.title().ends_with("| error"));
    assert_eq!(game.press("d").title(), "level | moves 1 | par 3 | error");
    assert!(game.shows("level.ron:2:3"));
    game.home.write("level.ron", "RR...G");
    game.until(|game| game.title() == "level | moves 1 | par 4");
}

#[test]
fn new_files_are_listed_and_a_bad_one_hides_no_other() {
    let mut game = Game::menu();
    for (name, text) in [
        ("levels/bad.ron", "RR?G"),
        ("levels/good.txt", "RR.G"),
        ("data/levels/2 More/own.ron", "RR..G"),
    ] {
        game.home.write(name, text);
    }
    game.until(|game| {
        let listed = game.get::<Catalog>().entries[SHIPPED..]
            .iter()
            .map(|entry| (entry.chapter.as_str(), entry.level.is_ok()));
        listed.eq([("./levels", false), ("./levels", true), ("More", true)])
    });
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    let mut game = Game::menu();
    for (name, text) in [("good.py", "b = [[0, 0, 0]]"), ("bad.txt", "RR?G")] {
        let path_buf = game.home.write(name, text);
        assert_eq!(
            game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf })
                .settle()
                .title(),
            "good | moves 0 | par 1"
        );
    }
    assert!(game.notices().contains("bad.txt is broken: line 1, column 3"));
}

#[test]
fn a_paste_opens_as_a_scratch_level_and_the_one_in_hand_is_kept() {
    let mut game = Game::playing(EXAMPLE);
    let link = format!("https://example.org/#{}", Level::parse(SMALL).unwrap().to_share_code());
    assert_eq!(
        game.tap("d c").paste("x = [[0, 0, 0], [1, 0, 0]]").title(),
        "Untitled | moves 0 | par 2"
    );
    assert_eq!(game.paste(&link).title(), "Small | moves 0 | par 4");
    assert!(game.paste("[[0, 2]]").notices().contains("a cell is 0 or 1"));
    assert_eq!(game.reopen(Launch::Menu).tap("Enter [").title(), "Example | moves 2 | par 7");
}

#[test]
fn pasted_levels_with_one_board_and_other_words_each_have_their_own_draft() {
    let mut game = Game::menu();
    game.paste(SMALL).press("F2 Down Space F2").paste(&SMALL.replace("Small", "Twin"));
    assert_eq!(
        (game.press("F2").title().as_str(), game.drawn().as_str()),
        ("Twin | editing | par 4", "RR../..../...G")
    );
}

#[test]
fn the_keyboard_alone_paints_and_reshapes_and_all_of_it_undoes() {
    let mut game = Game::editing(SMALL);
    let steps = [
        ("Down Space", "RR../#.../...G"),
        ("Right Shift+Right", "RR../###./...G"),
        ("Left Space", "RR../#.#./...G"),
        ("4 Down Left Space", "RR../#.#./G..G"),
        ("3 Right Up Space", "..../#R#./GR.G"),
        ("m", "..../.#R#/G.RG"),
        ("t", "G../.#./RR./G#."),
        ("Ctrl+Right", "G.../.#../RR../G#.."),
    ];
    for (keys, board) in steps {
        assert_eq!(game.tap(keys).drawn(), board, "{keys}");
    }
    assert_eq!(game.tap(&["Ctrl+z"; 8].join(" ")).drawn(), "RR../..../...G");
    assert_eq!(game.tap(&["Ctrl+y"; 8].join(" ")).drawn(), steps[7].1);
}

#[test]
fn the_board_stays_valid_whatever_is_done_to_it() {
    let mut game = Game::editing(SMALL);
    assert_eq!(game.tap("Space c c Right Space 2 Space 3 Space").drawn(), "RR../..../...G");
    assert_eq!(game.tap("Ctrl+Left Ctrl+Left Ctrl+Left Ctrl+Left Ctrl+Up").drawn(), "R/R/G");
}

#[test]
fn a_drag_paints_every_cell_on_its_way_as_one_step() {
    let mut game = Game::editing("RR...\n.....\n.....\n.....\n....G");
    let middle = bevy_egui::egui::pos2(485.0, 380.0);
    assert_eq!(
        game.drag(&[middle - vec2(240.0, 0.0), middle + vec2(120.0, 0.0)]).drawn(),
        "RR.../...../####./...../....G"
    );
    assert!(!game.tap("u").drawn().contains('#'));
}

#[test]
fn each_stroke_is_measured() {
    let mut game = Game::editing("RR..G\n..#..");
    let toggles = |game: &Game| game.texts().into_iter().filter(|(text, _)| text == "×").count();
    assert_eq!((game.settle().title().as_str(), toggles(&game)), ("level | editing | par 3", 2));
    assert_eq!(game.press("d d d Space").title(), "level | editing | no way through");
    let measures = game.get::<Analysis>().current_measures().unwrap();
    assert_eq!((measures.unreachable_count, measures.path.len()), (Some(3), 1));
    assert!(game.shows("=3"));
}

#[test]
fn typing_in_a_field_fires_no_shortcut_and_loses_no_letter() {
    let mut game = Game::editing(SMALL);
    game.press("Tab t m u d Tab r g 2 Tab Tab 5 x 2 Enter Down Space");
    let level = &game.get::<Editor>().draft().level;
    assert_eq!((level.name(), level.author(), level.note()), (Some("tmud"), Some("rg2"), None));
    assert_eq!(game.drawn(), "RR.../#..G.");
    assert_eq!(game.press("Tab Escape").screen(), EDITOR);
}

#[test]
fn f2_goes_back_and_forth_with_nothing_lost() {
    let mut game = Game::playing(SMALL);
    assert_eq!(game.press("d F2 Down Space F2").title(), "Small | moves 1 | par 4");
    assert_eq!(game.press("s F2").drawn(), "RR../#.../...G");
    assert_eq!(game.press("u F2").moves(), "→↓");
}

#[test]
fn make_it_harder_changes_few_walls_and_can_be_undone() {
    let mut game = Game::editing("RR....\n......\n......\n......\n......\n.....G");
    let before = game.drawn();
    let measures = game.press("g").get::<Analysis>().current_measures().unwrap();
    assert!(
        measures.detour >= Some(2) && game.drawn().matches('#').count() <= 6,
        "{}",
        game.drawn()
    );
    assert_eq!(game.tap("u").drawn(), before);
}

#[test]
fn saving_changes_only_what_was_changed() {
    let file = "\u{feff}// Mine.\r\nLevel( /* no name */\r\n\t// The board:\r\n\tmap: [\r\n\t\t\"rr0.\", // top\r\n\t\t\"....\", // middle\r\n\t\t\"...g\" // bottom\r\n\t]\r\n)";
    let mut game = Game::editing(Encoding::Utf16Little.encode(file));
    game.press("Down Space Ctrl+Down Tab a Enter Ctrl+s");
    let expected = file
        .replace("\"....\"", "\"#...\"")
        .replace("\" // bottom", "\", // bottom\r\n\t\t\"....\",")
        .replace("Level(", "Level(\r\n\tname: \"a\",");
    let (saved, encoding) =
        crate::level::text::decode(&fs::read(game.home.path("level.ron")).unwrap()).unwrap();
    assert_eq!((saved, encoding), (expected, Encoding::Utf16Little));
}

#[test]
fn whatever_the_layout_a_saved_file_reads_back_as_what_was_edited() {
    let files = [
        "(grid: [[0,0,0],[0,0,0],[0,0,0]], note: None)",
        "Level(map: None, grid: Some([[0,0,0],[0,0,0],[0,0,0]]))",
        "Level(grid: None, map: [\"000\", \"000\", \"000\"])",
        "Level(map:[\"000\",\"000\",\"000\"],name:Some(\"x\"),)",
        "Level(\n  author: r#\"a\"#, // who\n  map: Some([\"RR.\", // one\n \"...\"\n , \"..G\"]))",
    ];
    for (file, keys) in files.into_iter().flat_map(|file| {
        ["Ctrl+Up Ctrl+Up", "Ctrl+Down Ctrl+Down t", "Tab a Tab b Tab c Enter", "Ctrl+Right"]
            .map(|keys| (file, keys))
    }) {
        let mut game = Game::editing(file);
        let saved = game.press(keys).press("Ctrl+s").home.read("level.ron");
        assert_eq!(
            Level::parse(&saved).as_ref(),
            Ok(&game.get::<Editor>().draft().level),
            "{saved}"
        );
        assert_eq!(saved.matches("//").count(), file.matches("//").count(), "{saved}");
    }
}

#[test]
fn save_as_asks_for_a_name_and_leaves_every_other_file_alone() {
    let original = format!("// Mine.\n{SMALL}");
    let mut game = Game::editing(&original);
    game.home.write("taken.ron", "RR.G");
    assert_eq!(game.press("Down Space Ctrl+Shift+s").screen(), PROMPT);
    assert!(
        game.press("t a k e n Enter").notices().contains("there is a file of that name already")
    );
    assert_eq!(game.press("n e w Enter").screen(), EDITOR);
    assert_eq!(
        game.press("Right Space Ctrl+s").home.read("new.ron"),
        original.replace("\"....\"", "\"##..\"")
    );
    assert_eq!(
        (game.home.read("level.ron"), game.home.read("taken.ron")),
        (original, "RR.G".into())
    );
    assert_eq!(game.press("Ctrl+Shift+s Escape Right Space").drawn(), "RR../###./...G");
}

#[test]
fn revert_says_what_it_did_and_can_be_undone() {
    for keys in ["Ctrl+r", "Shift+r"] {
        let mut game = Game::editing(SMALL);
        assert!(game.press("Down Space").press(keys).shows("Undo brings your changes back"));
        assert_eq!(
            (game.drawn().as_str(), game.press("u").drawn().as_str()),
            ("RR../..../...G", "RR../#.../...G")
        );
    }
}

#[test]
fn a_file_that_is_opened_in_the_editor_is_a_draft_of_its_own() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space").arrive(ExternalInput::File("other.txt".into(), b"RR.G".into()));
    assert_eq!(game.settle().press("Ctrl+s").title(), "other | editing | par 2");
    assert_eq!(
        (game.home.read("level.ron").as_str(), game.get::<Editor>().unsaved().count()),
        (SMALL, 1)
    );

    let path_buf = game.home.path("level.ron");
    game.send(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    assert_eq!((game.settle().screen(), game.drawn().as_str()), (EDITOR, "RR../#.../...G"));
}

#[test]
fn a_typed_size_counts_however_the_field_is_left() {
    let leavings: [fn(&mut Game) -> &mut Game; 2] =
        [|game| game.press("Ctrl+s"), |game| game.click("Save")];
    for leave in leavings {
        let mut game = Game::editing(SMALL);
        let saved = leave(game.press("Tab Tab Tab Tab 5 x 2")).home.read("level.ron");
        assert!(saved.contains("[\"RR...\", \"...G.\""), "{saved}");
        assert!(leave(game.press("Tab Tab Tab Tab b i g")).shows("That is no size"));
    }
    assert_eq!(
        Game::editing(SMALL).press("Tab Tab Tab Tab 9 F2").title(),
        "Small | moves 0 | par 4"
    );
}

#[test]
fn fields_have_a_limit_and_longer_words_in_a_file_are_kept() {
    let note = "é".repeat(1_000_000);
    let mut game = Game::editing(SMALL.replace("map:", &format!("note: \"{note}\", map:")));
    assert!(
        game.press("Tab").paste(&note).shows("limit of 200 letters")
            && game.shows("Over 2000 letters")
    );
    let saved = Level::parse(&game.press("Ctrl+s").home.read("level.ron")).unwrap();
    assert_eq!((saved.name(), saved.note()), (Some(&note[..400]), Some(note.as_str())));
}

#[test]
fn typing_in_a_note_keeps_its_line_breaks() {
    let mut game = Game::editing(SMALL.replace("map:", "note: \"One.\\nTwo.\", map:"));
    game.press("Tab Tab Tab End x Enter");
    assert_eq!(game.get::<Editor>().draft().level.note(), Some("One.\nTwo.x"));
    assert!(game.shows("One.¶Two.x"));
}

#[test]
fn copied_is_said_only_if_the_clipboard_took_it() {
    for keys in ["Ctrl+c", "Ctrl+l", "Shift+l"] {
        assert_eq!(Game::playing(SMALL).press(keys).notices(), "The clipboard did not take it.");
    }
}

#[test]
fn a_change_on_disk_is_not_overwritten_without_asking() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space").home.write("level.ron", EXAMPLE);
    assert_eq!(game.press("Ctrl+s").screen(), CONFLICT);
    assert_eq!(game.press("Enter").home.read("level.ron"), EXAMPLE);
    assert!(game.press("Ctrl+s Down Down Enter").home.read("level.ron").contains("\"#...\""));
    assert_eq!(game.screen(), EDITOR);
}

#[test]
fn a_shipped_level_or_a_bare_board_is_saved_as_the_players_own_copy() {
    let mut game = Game::menu();
    game.press("Enter d F2 Down Space Ctrl+s Ctrl+s F2");
    assert!(game.home.read("data/levels/wake-up.ron").contains("\".##..##\""));
    assert_eq!((game.get::<Catalog>().entries.len(), game.moves().as_str()), (SHIPPED + 1, "→"));

    let program = "print(solve([[0,0,0],[0,0,0]]))";
    let mut game = Game::editing(program);
    assert_eq!(game.press("Down Space Ctrl+s").home.read("level.ron"), program);
    assert!(game.home.read("data/levels/level.ron").contains("\"#.G\""));
}

#[test]
fn unsaved_work_survives_a_crash_and_editing_something_else() {
    let mut game = Game::editing(SMALL);
    game.press("Down Space Ctrl+n").paste("RR.G");
    let path = game.home.path("level.ron");
    let game = game.reopen(Launch::Edit(None));
    assert_eq!(game.drawn(), "RR.G");
    let mut game = game.reopen(Launch::Edit(Some(path)));
    assert_eq!(game.drawn(), "RR../#.../...G");
    assert_eq!(game.press("Ctrl+s").reopen(Launch::Menu).get::<Editor>().unsaved().count(), 1);
}

#[test]
fn a_file_that_does_not_exist_yet_is_made_by_saving() {
    let home = Home::new();
    let mut game = Game::start(&home, Launch::Edit(Some(home.path("new.ron"))));
    assert_eq!(game.settle().title(), "new | editing | par 11");
    assert_eq!(Level::parse(&game.press("Ctrl+s").home.read("new.ron")).unwrap().par(), Some(11));
}

#[test]
fn ron_as_other_tools_write_it_is_saved_soundly_and_keeps_its_dress() {
    for (file, kept) in [
        (include_str!("../../../tests/cases/found/ron-list-of-one.ron"), "[Level("),
        (include_str!("../../../tests/cases/found/type-attribute.ron"), "#![type"),
        (include_str!("../../../tests/cases/found/direction-marks.ron"), "map\u{200e}:"),
        (include_str!("../../../tests/cases/found/map-none.ron"), "None"),
    ] {
        let mut game = Game::editing(file);
        game.press("d d Space").press("Tab x Enter").press("Ctrl+s");
        let saved = game.home.read("level.ron");
        let level = crate::Level::parse(&saved).unwrap();
        assert!(
            saved.contains(kept) && saved.contains("RR#") && level.name() == Some("x"),
            "{saved}"
        );
    }
}
