//! Held keys, other layouts, rebinding, gamepads and the pointer.

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::Key,
    },
    prelude::*,
    window::WindowFocused,
};
use bevy_egui::egui::vec2;

use super::harness::{EXAMPLE, Game, named};
use crate::game::{
    Launch,
    controls::{Bindings, Chord, Command, KeyPress, KeyboardLayout, Repeat},
    schedule::Screen,
    screens::PAUSE,
};

const OPEN: &str = "......\n......\n..RR..\n......\n......\n.....G";

#[test]
fn a_held_key_repeats_until_it_is_let_go_or_the_focus_is_lost() {
    let mut game = Game::playing(&format!("RR{}G", ".".repeat(40)));
    assert_eq!(game.key(named("d"), Pressed).frames(10).moves(), "→");
    assert_eq!(game.frames(17).moves(), "→→→→");
    assert_eq!(game.key(named("d"), Released).frames(30).moves(), "→→→→");

    game.key(named("a"), Pressed).key(named("Ctrl"), Pressed);
    game.send(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    assert_eq!(game.frames(30).tap("d").moves(), "→→→→←→");
}

fn tap_on_layout(game: &mut Game, code: KeyCode, printed: &str) {
    let key = (code, Key::Character(printed.into()));
    game.key(key.clone(), Pressed).key(key, Released).settle();
}

#[test]
fn moves_go_by_place_and_their_labels_follow_the_layout() {
    let mut game = Game::playing(OPEN);
    let left_cap_is = |game: &Game, one: &str, other: &str| game.find(one).y < game.find(other).y;
    assert!(left_cap_is(game.settle(), "Q", "A"));
    tap_on_layout(&mut game, KeyCode::KeyW, "z");
    assert_eq!(game.moves(), "↑");
    assert!(left_cap_is(&game, "A", "Q"));
}

#[test]
fn other_keys_go_by_letter_or_by_place_where_it_is_not_latin() {
    let mut game = Game::playing(OPEN);
    game.tap("d d");
    tap_on_layout(&mut game, KeyCode::KeyF, "u");
    assert_eq!(game.moves(), "→");
    tap_on_layout(&mut game, KeyCode::KeyU, "г");
    assert_eq!(game.moves(), "");
    // On Colemak the key for down says R, and the move wins.
    tap_on_layout(&mut game, KeyCode::KeyS, "r");
    assert_eq!(game.moves(), "↓");
}

#[test]
fn a_key_is_rebound_and_reset() {
    const TO_KEYS: &str = "Escape Up Up Up Enter Up Up Up Up Up Enter";
    let mut game = Game::playing(OPEN);
    assert!(game.press(TO_KEYS).press("Enter h").shows("“Hint” is now on W."));
    assert_eq!(
        game.press("Escape Escape Escape w h r").title(),
        "level | moves 0 | par 5 | 5 to go"
    );
    game.press(TO_KEYS).press("Enter w");
    assert!(!game.press("Enter i Down Down Down Down Enter y").shows("is also"));

    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.tap("Enter w i Up c y").moves(), "↑↑↘↖");
    assert_eq!(game.press(TO_KEYS).press("Up Up Enter Escape Escape Escape r i w").moves(), "↑");
}

#[test]
fn whatever_is_rebound_every_command_keeps_a_key_that_works() {
    let keys = ["w", "h", "x", "u", "Up", "Enter", "F1", "Backspace", "]", "j"];
    let (mut bindings, layout) = (Bindings::default(), KeyboardLayout::default());
    let commands: Vec<Command> = Command::all().collect();
    let mut changes = 0;
    for round in 0..300 {
        let (code, logical) = named(keys[round * 7 % keys.len()]);
        let (ctrl, shift) = (round % 7 == 0, round % 11 == 0);
        let press = KeyPress { code, logical, text: None, ctrl, shift, repeat: Repeat::No };
        let command = commands[round * 5 % commands.len()];
        let Some(chord) = Chord::for_command(&press, command) else { continue };
        if bindings.rebind(command, chord, &layout).is_ok() {
            assert_eq!(bindings.command(&press), Some(command), "round {round}");
            changes += 1;
        }
        assert!(
            Command::all().all(|command| bindings.conflict(command, &layout).is_none()),
            "round {round}"
        );
    }
    assert!(changes > 200, "{changes}");
}

struct Pad(Entity);

impl Pad {
    fn connect(game: &mut Game) -> Self {
        let pad = game.app.world_mut().spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        game.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        game.frames(2);
        Self(pad)
    }

    fn tap(&self, game: &mut Game, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            game.app.world_mut().write_message(RawGamepadEvent::Button(
                RawGamepadButtonChangedEvent::new(self.0, button, value),
            ));
        }
        game.settle();
    }

    fn flick(&self, game: &mut Game, x: f32, y: f32) {
        for (x, y) in [(x, y), (0.0, 0.0)] {
            let axes = [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)];
            game.app.world_mut().write_message_batch(axes.map(|(axis, value)| {
                RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(self.0, axis, value))
            }));
            game.frames(1);
        }
    }
}

#[test]
fn a_gamepad_works_the_menus_and_the_robot() {
    use GamepadButton::{DPadDown, DPadRight, East, LeftTrigger, RightTrigger2, South, Start};
    let mut game = Game::menu();
    let pad = Pad::connect(&mut game);
    pad.tap(
        &mut game,
        &[
            DPadDown,
            South,
            DPadRight,
            South,
            DPadRight,
            DPadRight,
            DPadRight,
            RightTrigger2,
            LeftTrigger,
            East,
        ],
    );
    assert_eq!(
        (game.title().as_str(), game.moves().as_str()),
        ("Stand Up | moves 4 | par 7", "→→→↘")
    );
    pad.flick(&mut game, -0.8, 0.8);
    pad.flick(&mut game, -1.0, 0.1);
    assert_eq!(game.moves(), "→→→↘↖←");
    pad.tap(&mut game, &[Start]);
    assert_eq!(game.screen(), PAUSE);
}

#[test]
fn a_gamepad_is_ignored_without_the_focus_and_so_are_its_odd_buttons() {
    let mut game = Game::menu();
    let pad = Pad::connect(&mut game);
    pad.tap(&mut game, &[GamepadButton::Mode, GamepadButton::C, GamepadButton::Other(40)]);
    assert_eq!(game.screen(), Screen::TITLE);

    let world = game.tap("Enter").app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    pad.tap(&mut game, &[GamepadButton::DPadRight]);
    pad.flick(&mut game, 1.0, 0.0);
    assert_eq!(game.moves(), "");
}

#[test]
fn a_click_or_a_swipe_moves_and_a_button_does_only_its_own_job() {
    let mut game = Game::playing(EXAMPLE);
    assert_eq!(game.settle().click("D").click("C").moves(), "→↘");
    let anywhere = game.find("A") + vec2(-100.0, 150.0);
    assert_eq!(
        game.drag(&[anywhere, anywhere + vec2(0.0, 40.0), anywhere + vec2(5.0, 90.0)]).moves(),
        "→↘↓"
    );
    assert_eq!(game.click("Undo").moves(), "→↘");
    assert_eq!(game.click("Restart").click("Hint").title(), "Example | moves 0 | par 7 | 7 to go");
    // A menu keeps clicks from the board under it.
    assert_eq!(game.click("Menu").drag(&[anywhere]).moves(), "");
}
