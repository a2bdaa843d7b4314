//! The level entity that shows the analysed board, at the step that the slider is on.
//!
//! It is never played. A screen only places it, and may give it children of its own.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{marks, state::Analysis};
use crate::{
    game::{
        schedule::Phase,
        ui::UiLayer,
        world::{
            self, Depth, Drawing, GhostPath, Grid, LevelAnimation, LevelEvent, LevelEventKind,
            Placement, Robot, ghost_path,
        },
    },
    picture::Clip,
    puzzle::{Puzzle, SessionChange},
};

/// Marks the level entity that shows the analysed board. It exists from `PreStartup` on.
#[derive(Component)]
pub(crate) struct AnalysedLevel;

/// Moves the board along the shown path.
#[derive(Event, Clone, Copy)]
pub(crate) enum StepThrough {
    Back,
    Forward,
    /// To the position after this many moves.
    To(usize),
}

/// Marks the ghost's path on the analysed level.
#[derive(Component)]
struct AnalysedPath;

/// Marks a [`Drawing`] that lies over the analysed board.
#[derive(Component)]
enum AnalysisOverlay {
    /// Hatches the floor that the robot cannot reach.
    Hatching,
    /// Holds the figures in the corners of cells, the tags and the openings.
    Marks,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_through);
    app.add_systems(PreStartup, spawn_level);
    // The analysis runs in `Phase::React`, so a result is shown in the frame that finds it.
    app.add_systems(Update, show_current_step.in_set(Phase::Output));
    app.add_systems(
        EguiPrimaryContextPass,
        draw_overlays.after(UiLayer::Board).before(UiLayer::World),
    );
}

fn spawn_level(mut commands: Commands) {
    // This stands in until a screen first follows a level.
    let puzzle = Puzzle::empty(3, 1);
    let animation = LevelAnimation::resting(puzzle.first_position());
    commands
        .spawn((world::level(puzzle, animation, Robot::Solid), AnalysedLevel))
        .with_child((ghost_path(GhostPath::default()), AnalysedPath))
        .with_child((Drawing::bundle("Hatching", Depth::OnGround), AnalysisOverlay::Hatching))
        .with_child((Drawing::bundle("Marks", Depth::OverRobot), AnalysisOverlay::Marks));
}

fn step_through(request: On<StepThrough>, mut analysis: ResMut<Analysis>) {
    let step = match *request {
        StepThrough::Back => analysis.step().saturating_sub(1),
        StepThrough::Forward => analysis.step() + 1,
        StepThrough::To(step) => step,
    };
    analysis.seek(step);
}

/// Copies the board and the path into the entity. A step by one move is animated.
fn show_current_step(
    analysis: Res<Analysis>,
    level: Single<(Entity, &mut Grid, &mut LevelAnimation), With<AnalysedLevel>>,
    mut ghost: Single<&mut GhostPath, With<AnalysedPath>>,
    mut events: MessageWriter<LevelEvent>,
) {
    let Some(puzzle) = analysis.puzzle() else { return };
    let (entity, mut grid, mut animation) = level.into_inner();
    if grid.0 != *puzzle {
        grid.0 = puzzle.clone();
        *animation = LevelAnimation::resting(puzzle.first_position());
    }

    let path = analysis.shown_path().moves;
    let step = analysis.step();
    let last_move = path[..step].last();
    let position = last_move.map_or_else(|| puzzle.first_position(), |last| last.to.clone());
    let shown = animation.destination();
    if *shown != position {
        let forward = last_move.filter(|last| last.from == *shown).cloned();
        let back = path.get(step).filter(|next| next.to == *shown).cloned();
        match forward.map(SessionChange::Moved).or(back.map(SessionChange::Undone)) {
            Some(change) => {
                let kind = LevelEventKind::ClipQueued(Clip::Change(change));
                events.write(LevelEvent { level: entity, kind });
            }
            None => *animation = LevelAnimation::resting(position),
        }
    }
    ghost.moves_made = step;
    ghost.path = if analysis.hides_path { default() } else { path };
}

fn draw_overlays(
    analysis: Res<Analysis>,
    placement: Single<&Placement, With<AnalysedLevel>>,
    drawings: Query<(&AnalysisOverlay, &mut Drawing)>,
) {
    let (Some(viewport), Some(results)) = (placement.viewport, &analysis.results) else { return };
    let board = &results.puzzle.board;
    for (overlay, mut drawing) in drawings {
        drawing.set(|shapes| {
            let Some(measures) = &results.measures else { return };
            match overlay {
                AnalysisOverlay::Hatching => {
                    marks::draw_hatching(board, measures, viewport, shapes)
                }
                // The marks describe the start, and the pieces have moved since.
                AnalysisOverlay::Marks if analysis.step() > 0 => {}
                AnalysisOverlay::Marks => {
                    marks::draw_near_miss(&results.puzzle, measures, viewport.scale, shapes);
                    marks::draw_idle_tags(measures, viewport.scale, shapes);
                    if let Some(par) = measures.par {
                        marks::draw_toggle_figures(board, &results.toggles, par, viewport, shapes);
                    }
                }
            }
        });
    }
}
