//! "Compare": two levels on one playback show the player's best solution beside the solver's.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, RichText},
};

use super::{
    COMPARE,
    controls::{add_controls, playback_hud},
    open_close::open_playback,
    playback::{Playback, PlaybackScreen},
    script::{moves_of, spawn_scripted_level},
};
use crate::{
    game::{
        catalog::Progress,
        controls::Command,
        input::command_on,
        play::{
            ActiveLevel, PLAY, session::PlaySession, solver_query::SolverQuery, view::PlayView,
        },
        schedule::{Turn, TurnStep, showing},
        ui::{Gui, UiLayer, bold},
        world::{BoardCamera, GhostPath, Robot, ghost_path},
    },
    picture::{THEME, board::bounds},
    puzzle::{Board, Transition},
};

/// The space round each board, in points.
const BOARD_MARGIN: f32 = 4.0;
/// The sea is this many times as large as the space for the boards, so that it fills any window.
const SEA_PER_SPACE: f32 = 10.0;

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
    fn name(self, is_par_proved: bool) -> String {
        match self {
            Self::Player => tr!("compare-yours"),
            Self::Solver if is_par_proved => tr!("compare-optimal"),
            Self::Solver => tr!("compare-best-known"),
        }
    }

    /// This side's half of `space`. The player's is on the left, or on top if that suits `board` better.
    fn half_of(self, space: Rect, board: &Board) -> Rect {
        let (first, second) = if space.aspect_ratio() > bounds(board).aspect_ratio() {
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
        query.notices.info(tr!("compare-nothing"));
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

/// Lays out the HUD, and the two boards with their captions.
fn draw_comparison(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    playback: Single<&Playback, With<PlaybackScreen>>,
    levels: Query<(Entity, &ComparedSolution, &PlaySession)>,
) -> Result {
    let space = playback_hud(&gui, view.heading(), &playback).draw(&mut gui);
    let is_par_proved = active.info().level.par().is_ok();
    let font = bold(if gui.is_window_small() { 12.0 } else { 16.0 });

    for (entity, solution, session) in levels {
        let half = solution.side.half_of(space, active.board());
        let caption = tr!(
            "compare-caption",
            side = solution.side.name(is_par_proved),
            number = session.move_count(),
            total = solution.move_count
        );
        let mut ui = gui.area(&format!("caption-{entity}"), half);
        let caption = RichText::new(caption).font(font.clone()).color(THEME.on_sea.text);
        ui.vertical_centered(|ui| ui.label(caption));

        let board_space = half.with_min_y(ui.min_rect().bottom()).shrink(BOARD_MARGIN);
        let board_ui = gui.area(&format!("board-{entity}"), board_space);
        let sea = Rect::from_center_size(space.center(), space.size() * SEA_PER_SPACE);
        let own_sea = solution.side.half_of(sea, active.board());
        // Each board gets a fresh camera. The player's own camera stays as it is.
        view.placer.place(entity, |_, board, robot| {
            let mut viewport = BoardCamera::default().update_viewport(&board_ui, board, robot);
            // The shallows of one island must not cover the other.
            viewport.clip = viewport.clip.intersect(own_sea);
            viewport
        })?;
    }
    Ok(())
}
