//! Playback for the three shows (ghost, comparison, search): a position that runs, pauses and steps.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{COMPARE, GHOST, SEARCH};
use crate::{
    Move, Pose,
    game::{
        clock::Clock,
        controls::Command,
        input::{Current, Inputs, add_keymap},
        schedule::{Cover, Phase, Screens, Step, Turn},
        ui::{Button, Gui},
    },
    picture::robot::{self, Ends},
    puzzle::Transition,
};

/// However many steps a show has, it takes about this many seconds at most.
const LONGEST: f32 = 40.0;

#[derive(Resource, Default)]
pub(super) struct Reel {
    position: f32,
    length: f32,
    seconds_a_step: f32,
    is_paused: bool,
    /// Whether to glide between steps.
    is_smooth: bool,
}

impl Reel {
    pub fn new(steps: usize, seconds_a_step: f32) -> Self {
        let length = steps as f32;
        Self { length, seconds_a_step: seconds_a_step.min(LONGEST / length), ..default() }
    }

    /// How many steps are complete.
    pub fn step(&self) -> usize {
        self.position as usize
    }

    fn is_running(&self) -> bool {
        !self.is_paused && self.position < self.length
    }

    /// A robot that takes `way`, a move a step, and then stays at its end.
    pub fn along(&self, way: &[Transition]) -> Ends {
        let t = if self.is_smooth {
            EaseFunction::SmoothStep.sample_clamped(1.4 * self.position.fract())
        } else {
            0.0
        };
        match way.get(self.step()) {
            Some(made) => robot::along(made.sweep, t),
            None => robot::ends(way.last().map_or(Pose::CLASSIC, |made| made.to.pose)),
        }
    }

    fn columns(width: f32) -> usize {
        if width > 280.0 { 4 } else { 2 }
    }

    /// How high the controls are in a place of `width`.
    pub fn controls_height(gui: &Gui, width: f32) -> f32 {
        gui.rows_height(4 / Self::columns(width), 34.0)
    }

    pub fn controls(&self, gui: &mut Gui, ui: &mut Ui) {
        let toggle = if self.is_running() { "Pause" } else { "Play" };
        let buttons = [
            Button::new("Back", "←", Command::Move(Move::Left)),
            Button::new("Step", "→", Command::Move(Move::Right)),
            Button::new(toggle, "Enter", Command::Confirm),
            Button::new("Close", "Esc", Command::Back),
        ];
        gui.buttons(ui, Self::columns(ui.available_width()), 34.0, buttons);
    }
}

pub(super) fn plugin(app: &mut App) {
    add_keymap(app, GHOST, |_, _| Some(Command::Back.into()));
    app.init_resource::<Reel>();
    app.add_systems(Turn, control.in_set(Step::Command))
        .add_systems(Update, run.in_set(Phase::Follow));
}

fn control(current: Res<Current>, mut reel: ResMut<Reel>, mut inputs: ResMut<Inputs>) {
    let mut step_by = |steps: f32| {
        reel.position = (reel.position.floor() + steps).clamp(0.0, reel.length);
        reel.is_paused = true;
    };
    match (current.screen, current.command) {
        (_, Some(Command::Back)) => {}
        (GHOST, Some(_))
        | (SEARCH, Some(Command::WatchSearch))
        | (COMPARE, Some(Command::Compare)) => inputs.push_next(Command::Back),
        (SEARCH | COMPARE, Some(command)) => match command {
            Command::Move(Move::Left) => step_by(-1.0),
            Command::Move(Move::Right) => step_by(1.0),
            Command::Confirm if reel.position >= reel.length => {
                (reel.position, reel.is_paused) = (0.0, false)
            }
            Command::Confirm => {
                (reel.position, reel.is_paused) = (reel.position.floor(), !reel.is_paused)
            }
            _ => {}
        },
        _ => {}
    }
}

fn run(
    mut reel: ResMut<Reel>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<Inputs>,
) {
    if screens.top().cover != Cover::View || !reel.is_running() {
        return;
    }
    // With animation off a show still runs, in jumps.
    reel.is_smooth = clock.speed > 0.0;
    let speed = if reel.is_smooth { clock.speed } else { 1.0 };
    reel.position = (reel.position + speed * clock.delta / reel.seconds_a_step).min(reel.length);
    clock.keep_awake();
    if !reel.is_running() && screens.top() == GHOST {
        inputs.push_next(Command::Back);
    }
}
