//! Play without sight, and the settings for players who need more contrast, time or other buttons.

use bevy::prelude::{ClearColor, Color, GamepadButton};
use regex::Regex;

use super::harness::{FakeGamepad, Game, assert_contains, assert_starts_with, key_for_move};
use crate::{
    Level,
    game::{Launch, clock::Clock, platform::SystemPreferences},
};

/// Draws a row from its announcement, such as "Row 1: robot 2 times, floor, wall."
fn draw_row(announcement: &str) -> String {
    let (_, cells) = announcement.trim_end_matches('.').split_once(": ").unwrap();
    let mut row = String::new();
    for run in cells.split(", ") {
        let words: Vec<&str> = run.split(' ').collect();
        let glyph = match words[0] {
            "robot" => "R",
            "floor" => ".",
            "wall" => "#",
            "goal" => "G",
            other => panic!("the first level has no {other}"),
        };
        row += &glyph.repeat(words.get(1).map_or(1, |count| count.parse().unwrap()));
    }
    row
}

/// This test reads nothing but what `hear` returns.
#[test]
fn the_first_level_is_won_from_the_announcements_alone() {
    let mut game = Game::on_title_screen();
    let introduction = game.hear("Enter");
    assert_starts_with(&introduction, "Wake Up.");
    assert_contains(&introduction, "Get the robot to the flag. To slide, press W, A, S or D.");
    let find =
        |pattern: &str| Regex::new(pattern).unwrap().captures(&introduction).unwrap()[1].to_owned();
    let height: usize = find(r"and (\d+) high").parse().unwrap();
    let reader_key = find(r"and (\w) reads cell by cell").to_lowercase();

    assert_contains(game.hear(&reader_key), "Enter reads the whole row");
    while game.hear("Up") != "edge." {}
    let mut rows = Vec::new();
    for _ in 0..height {
        rows.push(draw_row(&game.hear("Enter")));
        game.hear("Down");
    }
    game.hear("Escape");

    let solution = Level::parse(&rows.join("\n")).unwrap().solve().unwrap();
    let mut last = String::new();
    for step in solution.moves() {
        last = game.hear(key_for_move(*step));
        assert_starts_with(&last, &format!("Slide {}. Robot in row ", step.name()));
    }
    assert_contains(&last, "The goal is reached. Press Enter to go on.");
    assert_contains(&last, "8 moves: in par, unaided");
    assert_starts_with(game.hear("Enter"), "Stand Up.");
}

#[test]
fn each_move_is_announced_with_its_effects() {
    let mut game = Game::playing("RR$~*=G\n.......");
    for (keys, expected) in [
        (
            "d",
            "Slide right. Robot in row 1, columns 2 and 3. A crate fills the water in row 1, column 4.",
        ),
        ("u", "Undone. Robot in row 1, columns 1 and 2."),
        ("d d d", "columns 4 and 5. A plate is pressed. The doors open."),
        ("a", "The doors shut."),
        ("c", "Turn down-right. Robot in column 4, rows 1 and 2."),
        ("r", "Robot in row 1, columns 1 and 2."),
    ] {
        assert_contains(game.hear(keys), expected);
    }
    let mut game = Game::playing(r#"Level(map: ["RR<>.~~G"])"#);
    assert_contains(game.hear("d"), "A plank moves to row 1, columns 4 and 5.");
    assert_contains(game.hear("d d"), "A plank sinks in row 1, columns 6 and 7.");
}

#[test]
fn a_refused_move_is_explained_once_each_time() {
    let mut game = Game::playing("RR#\n..G");
    for _ in 0..2 {
        let expected =
            "Slide right is refused. A wall is in the way. Both ends need floor to slide onto.";
        assert_eq!(game.hear("d"), expected);
    }
}

#[test]
fn keys_describe_the_surroundings_the_board_and_any_cell_and_none_counts_as_help() {
    let mut game = Game::playing(r##"Level(map: ["RR%=G", "#~<>."])"##);
    assert_starts_with(
        game.hear("f"),
        "Robot in row 1, columns 1 and 2. Above: edge, edge. Below: wall, water. Left: edge. Right: crate on plate. \
        Possible moves: Slide right",
    );
    let board = game.hear("t");
    assert_starts_with(&board, "The board is 5 wide and 2 high.");
    assert_contains(&board, "There is a plank in row 2, columns 3 and 4.");

    game.hear("j Right Right");
    assert_eq!(game.hear("Right"), "Row 1, column 4: open door.");
    assert_eq!(game.hear("Down"), "Row 2, column 4: flat plank.");
    assert_eq!(game.hear("Down"), "edge.");
    assert_eq!(game.hear("Enter"), "Row 2: wall, water, flat plank 2 times, floor.");
    game.press("j").assert_does_not_show("Assisted");
    assert_eq!(game.moves(), "");
}

#[test]
fn the_hint_the_marks_of_a_clue_and_a_changed_setting_are_spoken() {
    let mut game = Game::playing("RR$..~~G");
    assert_contains(game.hear("i i"), "The frame is in row 1, column 3.");
    let mut game = Game::playing("RR.G");
    let hint = game.hear("h");
    assert_contains(&hint, "2 to go");
    assert_contains(&hint, "Slide right, Slide right");

    assert_starts_with(game.hear("Escape"), "Paused.");
    game.choose_entry("Settings");
    assert_eq!(game.hear("Right"), "Dark.");
}

#[test]
fn animation_is_off_if_the_system_asks_for_that_until_the_player_turns_it_on() {
    let mut game = Game::on_title_screen();
    game.resource_mut::<SystemPreferences>().reduces_motion = true;
    assert_eq!(game.settle().resource::<Clock>().speed, 0.0);
    game.choose_entry("Settings").focus_entry("Animation").press("Right Right");
    assert_eq!(game.resource::<Clock>().speed, 1.0);
}

#[test]
fn the_high_contrast_theme_replaces_the_scenery_of_the_open_level() {
    let mut game = Game::playing("RR.G");
    assert_ne!(game.settle().resource::<ClearColor>().0, Color::srgb_u8(0, 0, 0));
    game.press("Escape").choose_entry("Settings").press("Left").assert_shows("High contrast");
    assert_eq!(game.resource::<ClearColor>().0, Color::srgb_u8(0, 0, 0));
}

#[test]
fn a_notice_can_wait_for_the_players_next_command() {
    let mut game = Game::playing("RR..G");
    game.press("Escape").choose_entries(&["Settings", "Notices"]).press("Escape Escape f");
    game.advance_clock(600.0).settle().assert_shows("Possible moves");
    game.press("d").assert_does_not_show("Possible moves");
}

#[test]
fn swapped_gamepad_buttons_count_in_play_are_saved_and_leave_the_menus_alone() {
    let mut game = Game::playing(r#"Level(note: "To undo, {undo}.", map: ["RR...G"])"#);
    let pad = FakeGamepad::connect(&mut game);
    pad.press(&mut game, &[GamepadButton::Start]);
    for entry in ["Settings", "Gamepad buttons", "Undo"] {
        pad.choose_entry(&mut game, entry);
    }
    pad.press(&mut game, &[GamepadButton::DPadLeft]);
    pad.press(&mut game, &[GamepadButton::East; 3]);
    game.assert_shows("To undo, press D-pad left.");

    let mut game = game.reopen(Launch::Play(game.home.path("level.ron")));
    let pad = FakeGamepad::connect(&mut game);
    pad.press(&mut game, &[GamepadButton::DPadRight, GamepadButton::DPadRight]);
    pad.press(&mut game, &[GamepadButton::DPadLeft, GamepadButton::East]);
    assert_eq!(game.moves(), "→←");
}
