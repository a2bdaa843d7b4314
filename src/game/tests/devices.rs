//! Input devices: held keys, keyboard layouts, rebinding, gamepads and the mouse.

use bevy::prelude::*;
use bevy_egui::egui;

use super::harness::{EXAMPLE, FakeGamepad, Game, TestKey};
use crate::game::{
    Launch,
    controls::{Bindings, Chord, Command, KeyPress, KeyboardLayout, Repeat},
    schedule::Screen,
    screens::PAUSE,
};

/// The robot has room for every move.
const OPEN_BOARD: &str = "\
......
......
..RR..
......
......
.....G";

/// Closes the key bindings, the settings and the pause menu.
const BACK_TO_LEVEL: &str = "Escape Escape Escape";

/// Goes from a level to the menu of key bindings.
fn open_key_bindings(game: &mut Game) {
    game.press("Escape").choose_entries(&["Settings", "Keys"]);
}

/// Returns whether the key cap `upper` is drawn higher up than the key cap `lower`.
fn is_above(game: &Game, upper: &str, lower: &str) -> bool {
    game.position_of(upper).y < game.position_of(lower).y
}

#[test]
fn a_held_key_repeats_until_it_is_released_or_the_focus_is_lost() {
    let mut game = Game::playing(&format!("RR{}G", ".".repeat(40)));
    assert_eq!(game.key_down("d").run_frames(10).moves(), "→");
    assert_eq!(game.run_frames(17).moves(), "→→→→");
    assert_eq!(game.key_up("d").run_frames(30).moves(), "→→→→");

    // Neither key is released, but neither counts as held once the focus is lost.
    game.key_down("a").key_down("Ctrl").lose_focus().run_frames(30);
    assert_eq!(game.send_keys("d").moves(), "→→→→←→");
}

#[test]
fn move_keys_go_by_position_and_their_labels_follow_the_layout() {
    let mut game = Game::playing(OPEN_BOARD);
    game.settle();
    assert!(is_above(&game, "Q", "A"));

    // This key shows that the layout is AZERTY, on which A and Q have changed places.
    assert_eq!(game.press_on_other_layout(KeyCode::KeyW, "z").moves(), "↑");
    assert!(is_above(&game, "A", "Q"));
}

#[test]
fn other_keys_go_by_letter_or_by_position_if_the_letter_is_not_latin() {
    let mut game = Game::playing(OPEN_BOARD);
    game.send_keys("d d");

    // Both of these undo.
    assert_eq!(game.press_on_other_layout(KeyCode::KeyF, "u").moves(), "→");
    assert_eq!(game.press_on_other_layout(KeyCode::KeyU, "г").moves(), "");

    // On Colemak, the key that slides down types R. The move has priority over Restart.
    assert_eq!(game.press_on_other_layout(KeyCode::KeyS, "r").moves(), "↓");
}

#[test]
fn keys_are_rebound_saved_and_reset() {
    let mut game = Game::playing(OPEN_BOARD);

    // H is the hint's key, so the two commands swap keys.
    open_key_bindings(&mut game);
    game.choose_entry("Slide up").press("h").assert_shows("“Hint” is now on W.");
    game.press(BACK_TO_LEVEL).press("w h r");
    assert_eq!(game.title(), "level | moves 0 | par 5 | 5 to go");

    open_key_bindings(&mut game);
    game.choose_entry("Slide up").press("w");
    game.choose_entry("Slide up").press("i");
    game.choose_entry("Turn up-left").press("y");
    game.assert_does_not_show("is also");

    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.send_keys("Enter w i Up c y").moves(), "↑↑↘↖");

    open_key_bindings(&mut game);
    game.choose_entry("Reset all keys").press(BACK_TO_LEVEL);
    assert_eq!(game.press("r i w").moves(), "↑");
}

#[test]
fn whatever_is_rebound_every_command_keeps_a_key_that_works() {
    let keys = ["w", "h", "x", "u", "Up", "Enter", "F1", "Backspace", "]", "j"];
    let commands: Vec<Command> = Command::rebindable().collect();
    let layout = KeyboardLayout::default();
    let mut bindings = Bindings::default();

    let mut accepted = 0;
    for round in 0..300 {
        // Different strides give many combinations of key, modifiers and command.
        let key = TestKey::named(keys[round * 7 % keys.len()]);
        let command = commands[round * 5 % commands.len()];
        let press = KeyPress {
            code: key.code,
            logical: key.logical,
            text: None,
            ctrl: round % 7 == 0,
            shift: round % 11 == 0,
            repeat: Repeat::No,
        };
        let Some(chord) = Chord::for_command(&press, command) else { continue };

        if bindings.rebind(command, chord, &layout).is_ok() {
            assert_eq!(bindings.command(&press), Some(command), "round {round}");
            accepted += 1;
        }
        for command in Command::rebindable() {
            assert!(bindings.conflict(command, &layout).is_none(), "{command:?}, round {round}");
        }
    }
    assert!(accepted > 200, "only {accepted} changes were accepted");
}

#[test]
fn a_gamepad_controls_the_menus_and_the_robot() {
    use GamepadButton::{DPadRight, East, LeftTrigger, RightTrigger2, South, Start};

    let mut game = Game::on_title_screen();
    let pad = FakeGamepad::connect(&mut game);
    pad.choose_entry(&mut game, "Levels");
    pad.press(&mut game, &[DPadRight]);
    assert_eq!(game.focused_label(), "Stand Up");

    // Open the level, slide three times, turn twice, and undo the second turn.
    pad.press(
        &mut game,
        &[South, DPadRight, DPadRight, DPadRight, RightTrigger2, LeftTrigger, East],
    );
    assert_eq!(game.title(), "Stand Up | moves 4 | par 7");
    assert_eq!(game.moves(), "→→→↘");

    pad.flick_stick(&mut game, Vec2::new(-0.8, 0.8));
    pad.flick_stick(&mut game, Vec2::new(-1.0, 0.1));
    assert_eq!(game.moves(), "→→→↘↖←");

    pad.press(&mut game, &[Start]);
    assert_eq!(game.screen(), PAUSE);
}

#[test]
fn unusual_gamepad_buttons_do_nothing() {
    let mut game = Game::on_title_screen();
    let pad = FakeGamepad::connect(&mut game);
    pad.press(&mut game, &[GamepadButton::Mode, GamepadButton::C, GamepadButton::Other(40)]);
    assert_eq!(game.screen(), Screen::TITLE);
}

#[test]
fn a_gamepad_is_ignored_while_the_window_does_not_have_the_focus() {
    let mut game = Game::on_title_screen();
    let pad = FakeGamepad::connect(&mut game);
    game.send_keys("Enter");

    let world = game.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    pad.press(&mut game, &[GamepadButton::DPadRight]);
    pad.flick_stick(&mut game, Vec2::X);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_click_or_a_drag_moves_the_robot_and_a_button_does_only_its_own_job() {
    let mut game = Game::playing(EXAMPLE);
    // D and C are key caps on the board.
    assert_eq!(game.settle().click("D").click("C").moves(), "→↘");

    let on_board = game.position_of("A") + egui::vec2(-100.0, 150.0);
    game.drag(&[on_board, on_board + egui::vec2(0.0, 40.0), on_board + egui::vec2(5.0, 90.0)]);
    assert_eq!(game.moves(), "→↘↓");

    assert_eq!(game.click("Undo").moves(), "→↘");
    game.click("Restart").click("Hint");
    assert_eq!(game.title(), "Example | moves 0 | par 7 | 7 to go");

    // A click does not reach the board under a menu.
    assert_eq!(game.click("Menu").drag(&[on_board]).moves(), "");
}
