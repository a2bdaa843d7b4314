//! The player's best solution beside the optimal one: two levels on one reel.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};

use super::{
    super::{ActiveLevel, PLAY, hint::FURTHEST, rules::PlaySession, solver_query::SolverQuery},
    COMPARE, Playback, Show, begin,
    reel::add_controls,
    spawn_scripted,
};
use crate::{
    game::{
        catalog::Progress,
        controls::Command,
        input::command_on,
        schedule::{Turn, TurnStep, showing},
        ui::{Gui, Header, Regions, UiLayer, bold},
        world::{BoardCamera, BoardPlacer, GhostPath, LevelAnimation, Robot, ghost_path},
    },
    picture::THEME,
    puzzle::Transition,
};

/// On each of the two levels: which it is.
#[derive(Component)]
struct Side(usize);

pub(super) fn plugin(app: &mut App) {
    add_controls(app, COMPARE, Command::Compare);
    app.add_systems(
        Turn,
        start.run_if(command_on(PLAY, Command::Compare)).in_set(TurnStep::Command),
    );
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(COMPARE)).in_set(UiLayer::Board));
}

fn start(
    mut commands: Commands,
    hand: ActiveLevel,
    mut consult: SolverQuery,
    progress: Res<Progress>,
) {
    let level = &hand.info().level;
    let Some(best) = progress.best(level) else {
        return consult.notices.info("Solve the level first, to have something to compare.");
    };
    let from = level.puzzle.first_position();
    let Some(optimal) =
        consult.about(hand.session().position(), |guide| guide.ask_way(&from, FURTHEST))
    else {
        return;
    };
    let ways: [Arc<[Transition]>; 2] =
        [level.puzzle.board.play_moves(from.clone(), best.moves()).collect(), optimal];
    let reel = Playback::new(ways[0].len().max(ways[1].len()), THEME.timing.ghost_step);
    let show = begin(&mut commands, &hand, COMPARE, reel);
    for (side, way) in ways.into_iter().enumerate() {
        let moves = way.iter().map(|made| made.sweep.step).collect();
        spawn_scripted(&mut commands, show, &level.puzzle, from.clone(), moves, Robot::Solid)
            .insert(Side(side))
            .with_child(ghost_path(GhostPath { path: way, done: 0, is_trace: true }));
    }
}

fn draw(
    mut gui: Gui,
    mut boards: BoardPlacer,
    hand: ActiveLevel,
    reel: Single<&Playback, With<Show>>,
    sides: Query<(&Side, &PlaySession, &LevelAnimation)>,
    paths: Query<(&mut GhostPath, &ChildOf)>,
) -> Result {
    let window = gui.whole_window();
    let (names, aside) = match hand.info().level.par() {
        Ok(_) => (["Yours", "Optimal"], "Your best beside the optimal"),
        Err(_) => (["Yours", "Best known"], "Your best beside the best known"),
    };
    let header = Header { title: hand.info().level.title(), aside, ..default() };
    let space = gui.header(window.shrink(Regions::of(window).margin()), header);
    let (both, controls) = space
        .split_top_bottom_at_y(space.bottom() - Playback::controls_height(&gui, space.width()));
    let halves: [Rect; 2] = if both.width() > both.height() {
        both.split_left_right_at_fraction(0.5)
    } else {
        both.split_top_bottom_at_fraction(0.5)
    }
    .into();
    for (mut path, level) in paths {
        let Ok((&Side(side), session, motion)) = sides.get(level.parent()) else { continue };
        let (made, half) = (session.move_count() as usize, halves[side]);
        path.done = made.saturating_sub(usize::from(!motion.is_at_rest()));
        let caption = format!("{}: move {made} of {}", names[side], path.path.len());
        gui.painter().text(
            half.center_top(),
            Align2::CENTER_TOP,
            caption,
            bold(16.0),
            gui.colours().text,
        );
        let ui = gui.area(names[side], half.with_min_y(half.top() + 20.0).shrink(8.0));
        boards.place(level.parent(), |_, board, robot| {
            BoardCamera::default().frame(&ui, board, robot)
        })?;
    }
    let mut ui = gui.area(
        "controls",
        Rect::from_center_size(controls.center(), controls.size().min(vec2(520.0, f32::INFINITY))),
    );
    reel.controls(&mut gui, &mut ui);
    Ok(())
}
