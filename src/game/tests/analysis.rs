//! The card, the slider and the intended tricks, in the editor and beside a text editor.

use bevy::prelude::With;

use super::harness::{Game, SMALL, TempHome, assert_starts_with};
use crate::{
    Position,
    game::{
        Launch,
        analysis::{AnalysedLevel, Analysis},
        play::{INSPECTOR, PLAY},
        world::LevelAnimation,
    },
    puzzle::{Trick, tricks_used},
};

/// The crate has to be pushed into the water. The one in the corner does nothing.
const FORD: &str = r#"Level(map: ["RR$~~G", "$#####"])"#;
/// The shortest way pushes the crate, and a longer one goes round it.
const DETOUR: &str = r#"Level(map: ["RR$.G.", "......"])"#;
const BLOCKED: &str = r#"Level(map: ["RR.#.G", "...###"])"#;

/// The position that the analysed board shows once its animation has ended.
fn shown_position(game: &mut Game) -> Position {
    let world = game.settle().app.world_mut();
    let mut animations = world.query_filtered::<&LevelAnimation, With<AnalysedLevel>>();
    animations.single(world).unwrap().destination().clone()
}

#[test]
fn the_card_says_what_matters_and_a_tap_shows_the_figures() {
    let mut game = Game::editing(FORD);
    assert_eq!(game.settle().figure("moves at best"), "4");
    game.assert_shows("Needs: hang over water, push a crate, sink a crate.");
    game.assert_shows("Easy to win by luck.");
    game.assert_shows("does nothing.");

    game.touch("Details").assert_shows("Bite: luck wins in 4 moves.");
    game.assert_shows("There is 1 shortest solution.");

    let mut game = Game::editing(include_str!("../../../levels/11 Rafts/3-porter.ron"));
    game.settle().assert_shows("Hard to win by luck.");
    game.assert_shows("Every piece matters.");
}

#[test]
fn the_slider_steps_through_the_solution_and_a_click_on_the_board_only_goes_back() {
    let mut game = Game::editing(FORD);
    let path = game.settle().resource::<Analysis>().shown_path().moves;
    assert_eq!(shown_position(game.press("p p p Shift+p")), path[1].to);
    game.assert_shows("Move 2 of 4");

    let slider =
        game.controls().into_iter().find(|control| control.label == "Progress").unwrap().rect;
    assert_eq!(shown_position(game.drag(&[slider.center(), slider.right_center()])), path[3].to);

    assert_eq!(shown_position(game.drag_cells(&[(1, 1)])), path[0].from);
    assert_eq!(game.unsaved_draft_count(), 0);
}

#[test]
fn a_solution_that_avoids_an_intended_trick_is_shown_until_the_level_rules_it_out() {
    let mut game = Game::editing(DETOUR);
    game.press("F3").choose_entry("push: push a crate").assert_shows("avoided in");
    game.press("Escape").assert_shows("with no need to push a crate.");
    game.assert_shows("Without push");
    let path = game.resource::<Analysis>().shown_path().moves;
    assert!(!tricks_used(&path).contains(Trick::Push));
    assert!(game.editor_level().is_solved_at(path.last().unwrap().to.pose));

    // The tick outlasts an edit and a save.
    game.drag_cells(&[(1, 0), (1, 5)]).press("Ctrl+s");
    game.assert_shows("No solution avoids your tricks.");
}

#[test]
fn an_unsolvable_level_shows_how_near_the_robot_gets_and_what_would_open_a_way() {
    let with_pieces = BLOCKED.replace("...###", "$..###");
    for level in [BLOCKED, &with_pieces] {
        for mut game in [Game::editing(level), Game::playing(level)] {
            game.settle().assert_shows("The robot gets within 3 cells of a goal.");
            game.assert_shows("Clear the marked cell to open a way.");
            game.assert_shows_exactly("=4");
        }
    }
}

#[test]
fn the_inspector_follows_each_save_of_a_played_file_and_counts_as_help() {
    let home = TempHome::new();
    let file = home.write("level.ron", SMALL);
    let mut game = Game::start(&home, Launch::Play(file));
    assert_eq!(game.settle().click("Inspect").figure("moves at best"), "4");

    game.home.write("level.ron", FORD);
    game.regain_focus().assert_shows("Needs: hang over water");
    let path = game.resource::<Analysis>().shown_path().moves;
    assert_eq!(shown_position(game.press("Right Right")), path[1].to);

    game.home.write("level.ron", FORD.replace('G', "?"));
    game.regain_focus().assert_shows("`?` is not a tile");
    game.home.write("level.ron", BLOCKED);
    game.regain_focus().assert_shows("No way through");
    assert_eq!(game.screen(), INSPECTOR);

    assert_eq!(game.press("F3").screen(), PLAY);
    game.assert_shows_exactly("Assisted");
}

#[test]
fn play_waits_for_a_file_that_is_missing_or_has_an_error() {
    for first_text in [None, Some(""), Some("Level(map: [\"RR?G\"])")] {
        let home = TempHome::new();
        if let Some(text) = first_text {
            home.write("new.ron", text);
        }
        let mut game = Game::start(&home, Launch::Play(home.path("new.ron")));
        game.settle().assert_shows("Waiting for a level");

        game.home.write("new.ron", "Level(mop: [])");
        game.regain_focus().assert_shows("new.ron:1:7");
        game.home.write("new.ron", SMALL);
        assert_starts_with(game.regain_focus().title(), "Small | moves 0");
    }
}
