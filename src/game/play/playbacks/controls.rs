//! The keys, the buttons and the slider that pause a playback, step through it and close it.

use bevy::prelude::*;

use super::playback::{Playback, PlaybackScreen};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on, command_on},
        play::hud::{Hud, LevelHeading, StepSlider},
        schedule::{Screen, Screens, Turn, TurnStep},
        ui::{Button, Gui, Icon},
    },
};

/// Goes to this step of the playback, and pauses.
#[derive(Event, Clone)]
struct Seek(usize);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seek);
}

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
        Some(Command::Move(Move::Up)) => playback.seek(0),
        Some(Command::Move(Move::Down)) => playback.seek(usize::MAX),
        Some(Command::Confirm) => playback.toggle_pause(),
        _ => {}
    }
}

fn seek(seek: On<Seek>, mut playback: Single<&mut Playback, With<PlaybackScreen>>) {
    playback.seek(seek.0);
}

fn close_current_screen(current: Res<CurrentRequest>, mut screens: ResMut<Screens>) {
    screens.close(current.screen);
}

/// The HUD of a playback, with no counter and no callout. Each button queues the command of its key.
pub(super) fn playback_hud(gui: &Gui, heading: LevelHeading, playback: &Playback) -> Hud {
    let play_or_pause = if playback.is_running() {
        Button::new(tr!("playback-pause"), "⏎", Command::Confirm).with_icon(Icon::Pause)
    } else {
        Button::new(tr!("play"), "⏎", Command::Confirm).with_icon(Icon::Play)
    };
    let toolbar = vec![
        Button::new(tr!("playback-back"), "←", Command::Move(Move::Left)).with_icon(Icon::StepBack),
        play_or_pause.with_id("pause").primary(),
        Button::new(tr!("playback-step"), "→", Command::Move(Move::Right))
            .with_icon(Icon::StepForward),
    ];
    let slider = StepSlider {
        step: playback.steps_started(),
        step_count: playback.step_count(),
        seek: |step| Seek(step).into(),
    };
    Hud {
        heading,
        counter: None,
        corner_button: gui.button_for(tr!("close"), Command::Back).with_icon(Icon::Close),
        callout: None,
        expects_callouts: true,
        slider: Some(slider),
        toolbar,
    }
}
