//! What an author can add to a level or a pack: a clue, a solution, challenges, a note and an ending.

use bevy_egui::egui::{pos2, vec2};

use super::harness::{
    Game, SMALL, TempHome, assert_contains, assert_starts_with, pack_share_code, parse_pack,
};
use crate::{
    Level,
    game::{
        Launch,
        play::{Hint, PLAY},
        screens::ENDING,
    },
    puzzle::Medal,
};

/// A level with planks, a clue and a solution, which is a challenge.
const TIMBER: &str = include_str!("../../../tests/cases/stored/level-3.ron");

/// A pack that begins and ends with a challenge.
const PACK: &str = r#"Pack(title: "Mill", note: "Step inside.", ending: "All is quiet.", levels: [
    Level(name: "Loft", challenge: true, map: ["RR....G"]),
    Level(name: "Door", map: ["RR.G"]),
    Level(name: "Hall", map: ["RR..G"]),
    Level(name: "Roof", challenge: true, map: ["RR...G"]),
])"#;

#[test]
fn the_authors_clue_comes_first_stays_during_moves_and_counts_as_help() {
    let mut game = Game::playing(&SMALL.replace("map:", r#"clue: "Think small.", map:"#));
    game.assert_does_not_show("Think small.");
    game.press("i d").assert_shows("Think small.");
    game.assert_shows("Assisted");

    game.press("i").assert_shows("Clue 2 of 4");
    game.assert_does_not_show("Think small.");

    game.press("r i").assert_shows("Think small.");
    assert_eq!(game.win().medal(), Some(Medal::InPar));
}

#[test]
fn the_authors_solution_is_the_hint_and_the_figure_to_beat_at_once() {
    let mut game = Game::playing(include_str!("../../../tests/cases/solved-room.ron"));
    game.assert_shows_exactly("best known 109");
    game.send_keys("h");
    assert!((1..=109).contains(&game.single::<Hint>().path.len()));
}

#[test]
fn a_pack_shows_its_note_and_its_ending_and_is_finished_without_its_challenges() {
    let mut game = Game::on_title_screen();
    game.paste(&pack_share_code(PACK)).assert_shows("Step inside.");
    assert_starts_with(game.press("Enter").title(), "Door | moves 0");
    assert_eq!(game.screen(), PLAY);

    game.win().press("Enter").assert_does_not_show("Step inside.");
    game.win().assert_shows("Chapter finished");
    game.assert_shows_exactly("Finish");
    game.assert_shows_exactly("Challenge: Roof");
    assert_eq!(game.press("Enter").screen(), ENDING);
    game.assert_shows("You made it!");
    game.assert_shows_exactly("All is quiet.");
    game.assert_shows_exactly("That was Mill.");
    game.assert_shows("2 of 4 levels solved");
    game.assert_shows("2 challenges left");

    game.choose_entry("Levels").press("Right").assert_shows("challenge · par 4");
    game.choose_level("Roof").assert_shows_exactly("Challenge");
    game.win().assert_does_not_show("Chapter finished");

    // Only a challenge is left, so the pack opens on that.
    assert_starts_with(game.paste(&pack_share_code(PACK)).title(), "Loft");
}

#[test]
fn a_folder_has_the_note_and_the_ending_of_its_header() {
    let home = TempHome::new();
    home.write("mill/pack.ron", r#"Pack(note: "Step inside.", ending: "All is quiet.")"#);
    home.write("mill/1.ron", SMALL);
    let mut game = Game::start(&home, Launch::Play(home.path("mill")));
    game.settle().assert_shows("Step inside.");
    game.press("Enter").win().press("Enter").assert_shows("All is quiet.");
}

#[test]
fn the_pack_menu_sets_the_note_and_the_ending() {
    let home = TempHome::new();
    let file = home.write("mill.ron", format!("// Mine.\n{PACK}"));
    let mut game = Game::start(&home, Launch::Edit(Some(file)));
    game.choose_entries(&["More", "Note"]).press("h i Enter");
    game.choose_entry("Ending").press("b y e Enter");

    let saved = game.home.read("mill.ron");
    assert_eq!(parse_pack(&saved).note, "hi");
    assert_eq!(parse_pack(&saved).ending, "bye");
    assert_contains(saved, "// Mine.");
}

#[test]
fn the_editor_adds_and_removes_the_new_fields_and_keeps_the_comments() {
    const ORIGINAL: &str = "// Above.\nLevel(\n    version: 1,\n    // The board.\n    map: [\"RR.G\"], // Short.\n)\n";
    let mut game = Game::editing(ORIGINAL).with_tall_window();
    game.press("n").tab_to("Clue").press("g o");
    game.click("Take the best solution").click("Optional challenge").press("Ctrl+s");
    let fields =
        "version: 3,\n    clue: \"go\",\n    solution: \"right right\",\n    challenge: true,";
    assert_eq!(game.home.read("level.ron"), ORIGINAL.replace("version: 1,", fields));

    game.tab_to("Clue").press("Backspace Tab Backspace");
    game.click("Optional challenge").press("Ctrl+s");
    assert_eq!(game.home.read("level.ron"), ORIGINAL);
}

#[test]
fn an_empty_field_is_removed_when_the_version_falls() {
    let mut game =
        Game::editing(r#"/* Mine. */ Level(version: 3, challenge: false, map: ["RR.G", "%..."])"#);
    game.press("2 Down Space Ctrl+s");
    let saved = game.home.read("level.ron");
    assert_starts_with(&saved, "/* Mine. */ Level(version: 1,");
    assert_eq!(Level::parse(&saved).as_ref(), Ok(game.editor_level()));
}

#[test]
fn the_solution_turns_with_the_board_and_an_edit_that_breaks_it_is_reported() {
    let level = SMALL.replace("map:", r#"solution: "right right down-right down", map:"#);
    let mut game = Game::editing(level);
    for key in ["m", "t", "Shift+m", "t"] {
        assert!(game.press(key).editor_level().winning_solution().is_some(), "{key}");
    }
    game.press("u u u u d d Space").assert_shows("the solution fails at step 1");
}

#[test]
fn the_palette_and_the_main_buttons_are_in_view_on_every_screen() {
    for size in [vec2(1280.0, 720.0), vec2(390.0, 844.0), vec2(320.0, 568.0), vec2(844.0, 390.0)] {
        let mut game = Game::editing(SMALL);
        game.resize(size).settle().touch_at(pos2(2.0, 2.0));
        game.touch("Plank").press("Down Space");
        // The gallery takes the place of much else on a phone.
        game.touch_each(&["Find ideas", "Undo", "Redo", "Save", "Try it"]);
        assert_contains(game.home.read("level.ron"), r#"["RR..", "<>..", "...G"]"#);
        assert_eq!(game.screen(), PLAY, "{size}");
    }
}

#[test]
fn a_received_level_and_its_draft_keep_the_new_fields_in_the_next_run() {
    let mut game = Game::on_title_screen();
    game.paste(TIMBER).press("d");
    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.level().to_ron(), TIMBER);
    assert_eq!(game.moves(), "→");

    let edited = game.press("Enter F2 m").editor_level().clone();
    assert_eq!(edited.metadata.solution, "left left down down");
    assert_eq!(*game.reopen(Launch::Menu).editor_level(), edited);
}
