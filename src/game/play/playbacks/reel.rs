//! Playback: a position that runs, pauses and steps.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Show;
use crate::{
    Move,
    game::{
        clock::Clock,
        controls::Command,
        input::{CurrentRequest, any_command_on, command_on},
        schedule::{Phase, Screen, Screens, Turn, TurnStep},
        ui::{Button, Gui},
    },
};

/// However many steps a show has, it takes about this many seconds at most.
const LONGEST: f32 = 40.0;

#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Playback {
    position: f32,
    length: f32,
    pub(super) seconds_a_step: f32,
    is_paused: bool,
}

impl Playback {
    pub fn new(steps: usize, seconds_a_step: f32) -> Self {
        let length = steps as f32;
        Self {
            position: 0.0,
            length,
            seconds_a_step: seconds_a_step.min(LONGEST / length),
            is_paused: false,
        }
    }

    /// How many steps are complete.
    pub(super) fn step(&self) -> usize {
        self.position as usize
    }

    /// How many steps have begun.
    pub(super) fn steps_begun(&self) -> usize {
        self.position.ceil() as usize
    }

    pub(super) fn is_running(&self) -> bool {
        !self.is_paused && self.position < self.length
    }

    fn columns(width: f32) -> usize {
        if width > 280.0 { 4 } else { 2 }
    }

    /// How high the controls are in a place of `width`.
    pub(super) fn controls_height(gui: &Gui, width: f32) -> f32 {
        gui.rows_height(4 / Self::columns(width), 34.0)
    }

    pub(super) fn controls(&self, gui: &mut Gui, ui: &mut Ui) {
        let buttons = [
            Button::new("Back", "←", Command::Move(Move::Left)),
            Button::new("Step", "→", Command::Move(Move::Right)),
            Button::new(
                if self.is_running() { "Pause" } else { "Play" },
                "Enter",
                Command::Confirm,
            ),
            Button::new("Close", "Esc", Command::Back),
        ];
        gui.buttons(ui, Self::columns(ui.available_width()), 34.0, buttons);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run.in_set(Phase::Follow));
}

/// Lets the arrows and Enter work the reel on `screen`, and the command that opened it close it.
pub(super) fn add_controls(app: &mut App, screen: Screen, opener: Command) {
    let close = move |mut screens: ResMut<Screens>| screens.close(screen);
    app.add_systems(
        Turn,
        (control.run_if(any_command_on(screen)), close.run_if(command_on(screen, opener)))
            .in_set(TurnStep::Command),
    );
}

fn control(current: Res<CurrentRequest>, mut reel: Single<&mut Playback, With<Show>>) {
    let whole = reel.position.floor();
    (reel.position, reel.is_paused) = match current.command {
        Some(Command::Move(Move::Left)) => ((whole - 1.0).max(0.0), true),
        Some(Command::Move(Move::Right)) => ((whole + 1.0).min(reel.length), true),
        Some(Command::Confirm) if reel.position >= reel.length => (0.0, false),
        Some(Command::Confirm) => (whole, !reel.is_paused),
        _ => return,
    };
}

fn run(
    reels: Query<(&mut Playback, Option<&Show>)>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
) {
    for (mut reel, show) in reels {
        if reel.is_running() && show.is_none_or(|show| show.0 == screens.top()) {
            // With animation off a show still runs, in jumps.
            let speed = if clock.speed > 0.0 { clock.speed } else { 1.0 };
            reel.position =
                (reel.position + speed * clock.delta / reel.seconds_a_step).min(reel.length);
            clock.keep_awake();
        }
    }
}
