//! Presses the buttons of a gamepad, and moves its stick.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    prelude::*,
};

use super::game::Game;

/// A gamepad that is connected to a game.
pub struct FakeGamepad(Entity);

impl FakeGamepad {
    /// Connects a new gamepad to `game`.
    pub fn connect(game: &mut Game) -> Self {
        let world = game.app.world_mut();
        let entity = world.spawn_empty().id();
        let connection =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        world.write_message(GamepadConnectionEvent::new(entity, connection));
        game.run_frames(2);
        Self(entity)
    }

    /// Presses and releases all of `buttons` within one frame, and settles.
    pub fn press(&self, game: &mut Game, buttons: &[GamepadButton]) {
        for &button in buttons {
            for value in [1.0, 0.0] {
                let event = RawGamepadButtonChangedEvent::new(self.0, button, value);
                game.app.world_mut().write_message(RawGamepadEvent::Button(event));
            }
        }
        game.settle();
    }

    /// Presses down on the cross until the menu's cursor is on `label`, and confirms.
    #[track_caller]
    pub fn choose_entry(&self, game: &mut Game, label: &str) {
        game.focus_entry_with(label, |game| self.press(game, &[GamepadButton::DPadDown]));
        self.press(game, &[GamepadButton::South]);
    }

    /// Pushes the left stick to `position` for one frame, and lets it go. Up is positive.
    pub fn flick_stick(&self, game: &mut Game, position: Vec2) {
        self.move_stick(game, position);
        self.move_stick(game, Vec2::ZERO);
    }

    fn move_stick(&self, game: &mut Game, position: Vec2) {
        let x = RawGamepadAxisChangedEvent::new(self.0, GamepadAxis::LeftStickX, position.x);
        let y = RawGamepadAxisChangedEvent::new(self.0, GamepadAxis::LeftStickY, position.y);
        game.app.world_mut().write_message_batch([x, y].map(RawGamepadEvent::Axis));
        game.run_frames(1);
    }
}
