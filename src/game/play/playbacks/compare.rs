//! "Compare": two levels on one playback show the player's best solution beside the solver's.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};

use super::{
    COMPARE,
    controls::{add_controls, controls_height, draw_controls},
    open_close::open_playback,
    playback::{Playback, PlaybackScreen},
    script::{moves_of, spawn_scripted_level},
};
use crate::{
    game::{
        catalog::Progress,
        controls::Command,
        input::command_on,
        play::{ActiveLevel, PLAY, session::PlaySession, solver_query::SolverQuery},
        schedule::{Turn, TurnStep, showing},
        ui::{Gui, Header, Regions, UiLayer, bold},
        world::{BoardCamera, BoardPlacer, GhostPath, Robot, ghost_path},
    },
    picture::THEME,
    puzzle::Transition,
};

// Sizes, in points.
const CAPTION_HEIGHT: f32 = 20.0;
const BOARD_MARGIN: f32 = 8.0;
const MAX_CONTROLS_WIDTH: f32 = 520.0;

/// Says which solution one of the two levels plays.
#[derive(Component)]
struct ComparedSolution {
    side: ComparisonSide,
    move_count: usize,
}

/// Whose solution it is.
#[derive(Clone, Copy)]
enum ComparisonSide {
    Player,
    Solver,
}

impl ComparisonSide {
    /// The name in the caption over this side's board.
    fn name(self, is_par_proved: bool) -> &'static str {
        match self {
            Self::Player => "Yours",
            Self::Solver if is_par_proved => "Optimal",
            Self::Solver => "Best known",
        }
    }

    /// This side's half of `space`. The player's is on the left, or on top in a tall window.
    fn half_of(self, space: Rect) -> Rect {
        let (first, second) = if space.width() > space.height() {
            space.split_left_right_at_fraction(0.5)
        } else {
            space.split_top_bottom_at_fraction(0.5)
        };
        match self {
            Self::Player => first,
            Self::Solver => second,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    add_controls(app, COMPARE, Command::Compare);
    app.add_systems(
        Turn,
        start_comparison.run_if(command_on(PLAY, Command::Compare)).in_set(TurnStep::Command),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_comparison.run_if(showing(COMPARE)).in_set(UiLayer::Board),
    );
}

/// Opens the playback as soon as the solver has a solution.
fn start_comparison(
    mut commands: Commands,
    active: ActiveLevel,
    mut query: SolverQuery,
    progress: Res<Progress>,
) {
    let level = &active.info().level;
    let Some(record) = progress.best(level) else {
        query.notices.info("Solve the level first, to have something to compare.");
        return;
    };
    let puzzle = &level.puzzle;
    let start = puzzle.first_position();
    let answer = query.answer_or_wait(active.position(), |solver| solver.query_path(&start));
    let Some(solver_path) = answer else { return };
    let player_path: Arc<[Transition]> =
        puzzle.board.play_moves(start.clone(), record.moves()).collect();

    let steps = player_path.len().max(solver_path.len());
    let playback = Playback::new(steps, THEME.timing.ghost_step);
    let parent = open_playback(&mut commands, &active, COMPARE, playback);
    let mut spawn_side = |side: ComparisonSide, path: Arc<[Transition]>| {
        spawn_scripted_level(
            &mut commands,
            parent,
            puzzle,
            start.clone(),
            moves_of(&path),
            Robot::Solid,
        )
        .insert(ComparedSolution { side, move_count: path.len() })
        .with_child(ghost_path(GhostPath { path, moves_made: 0, is_trace: true }));
    };
    spawn_side(ComparisonSide::Player, player_path);
    spawn_side(ComparisonSide::Solver, solver_path);
}

/// Lays out the header, the two boards with their captions, and the controls.
fn draw_comparison(
    mut gui: Gui,
    mut placer: BoardPlacer,
    active: ActiveLevel,
    playback: Single<&Playback, With<PlaybackScreen>>,
    levels: Query<(Entity, &ComparedSolution, &PlaySession)>,
) -> Result {
    let is_par_proved = active.info().level.par().is_ok();
    let aside = if is_par_proved {
        "Your best beside the optimal"
    } else {
        "Your best beside the best known"
    };
    let header = Header { title: active.info().level.title(), aside, ..default() };
    let window = gui.whole_window();
    let space = gui.header(window.shrink(Regions::for_window(window).margin()), header);
    let controls_top = space.bottom() - controls_height(&gui, space.width());
    let (boards_space, controls_space) = space.split_top_bottom_at_y(controls_top);

    for (entity, solution, session) in levels {
        let name = solution.side.name(is_par_proved);
        let half = solution.side.half_of(boards_space);
        let caption = format!("{name}: move {} of {}", session.move_count(), solution.move_count);
        let colour = gui.colours().text;
        gui.painter().text(half.center_top(), Align2::CENTER_TOP, caption, bold(16.0), colour);

        let board_space = half.with_min_y(half.top() + CAPTION_HEIGHT).shrink(BOARD_MARGIN);
        let ui = gui.area(name, board_space);
        // Each board gets a fresh camera. The player's own camera stays as it is.
        placer.place(entity, |_, board, robot| {
            BoardCamera::default().update_viewport(&ui, board, robot)
        })?;
    }

    let size = vec2(controls_space.width().min(MAX_CONTROLS_WIDTH), controls_space.height());
    let mut ui = gui.area("controls", Rect::from_center_size(controls_space.center(), size));
    draw_controls(&mut gui, &mut ui, &playback);
    Ok(())
}
