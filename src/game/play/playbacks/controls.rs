//! The keys and buttons that pause a playback, step through it and close it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::playback::{Playback, PlaybackScreen};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on, command_on},
        schedule::{Screen, Screens, Turn, TurnStep},
        ui::{Button, Gui},
    },
};

const BUTTON_COUNT: usize = 4;
const BUTTON_HEIGHT: f32 = 34.0;
/// In a space that is wider than this many points, the buttons fit in one row.
const ONE_ROW_WIDTH: f32 = 280.0;

/// Lets the arrow keys and Enter control the playback on `screen`. The command that opens the
/// screen, `open_command`, also closes it.
pub(super) fn add_controls(app: &mut App, screen: Screen, open_command: Command) {
    app.add_systems(
        Turn,
        (
            control_playback.run_if(any_command_on(screen)),
            close_current_screen.run_if(command_on(screen, open_command)),
        )
            .in_set(TurnStep::Command),
    );
}

fn control_playback(
    current: Res<CurrentRequest>,
    mut playback: Single<&mut Playback, With<PlaybackScreen>>,
) {
    match current.command {
        Some(Command::Move(Move::Left)) => playback.step_back(),
        Some(Command::Move(Move::Right)) => playback.step_forward(),
        Some(Command::Confirm) => playback.toggle_pause(),
        _ => {}
    }
}

/// Closes the screen that this turn's command was meant for.
pub(super) fn close_current_screen(current: Res<CurrentRequest>, mut screens: ResMut<Screens>) {
    screens.close(current.screen);
}

/// The height that [`draw_controls`] needs in a space of `width`.
pub(super) fn controls_height(gui: &Gui, width: f32) -> f32 {
    gui.rows_height(BUTTON_COUNT / column_count(width), BUTTON_HEIGHT)
}

/// Draws the buttons. Each one queues the same command as its key.
pub(super) fn draw_controls(gui: &mut Gui, ui: &mut Ui, playback: &Playback) {
    let pause_label = if playback.is_running() { "Pause" } else { "Play" };
    let buttons: [Button; BUTTON_COUNT] = [
        Button::new("Back", "←", Command::Move(Move::Left)),
        Button::new("Step", "→", Command::Move(Move::Right)),
        Button::new(pause_label, "Enter", Command::Confirm),
        Button::new("Close", "Esc", Command::Back),
    ];
    gui.buttons(ui, column_count(ui.available_width()), BUTTON_HEIGHT, buttons);
}

fn column_count(width: f32) -> usize {
    if width > ONE_ROW_WIDTH { BUTTON_COUNT } else { BUTTON_COUNT / 2 }
}
