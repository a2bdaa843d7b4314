//! "Watch the search": a breadth-first search spreads from the robot one layer at a time, and then
//! traces the solution back from the goal.

mod animation;
mod poses;
mod text;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::{animation::SearchAnimation, poses::draw_search, text::search_callout};
use super::{
    SEARCH,
    controls::{add_controls, playback_hud},
    open_close::{open_playback, starting_position},
    playback::{Playback, PlaybackScreen, advance_playbacks},
    script::spawn_scripted_level,
};
use crate::{
    game::{
        controls::Command,
        input::command_on,
        play::{ActiveLevel, PLAY, hud::Counter, solver_query::SolverQuery, view::PlayView},
        schedule::{Phase, Turn, TurnStep, showing},
        ui::{Gui, UiLayer},
        world::{Depth, Drawing, Gaze, LevelAnimation, Robot, add_camera_keys},
    },
    picture::{THEME, robot},
};

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, SEARCH);
    add_controls(app, SEARCH, Command::WatchSearch);
    app.add_systems(
        Turn,
        start_search.run_if(command_on(PLAY, Command::WatchSearch)).in_set(TurnStep::Command),
    );
    app.add_systems(
        Update,
        (compute_due_layers, show_current_layout)
            .chain()
            .run_if(showing(SEARCH))
            .after(advance_playbacks)
            .in_set(Phase::React),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_search_screen.run_if(showing(SEARCH)).in_set(UiLayer::Board),
    );
}

/// Opens the playback as soon as the solver has proved its answer.
fn start_search(mut commands: Commands, active: ActiveLevel, mut query: SolverQuery) {
    let from = starting_position(&active);
    let puzzle = &active.info().level.puzzle;
    let answer = query.answer_or_wait(active.position(), |solver| {
        SearchAnimation::new(&puzzle.board, &from, solver)
    });
    let Some(mut search) = answer else { return };

    let steps = if let Some(goal_layer) = search.goal_layer() {
        // One step for each layer, and one for each move that is traced back.
        2 * goal_layer
    } else {
        // With no goal to stop at, only running the search shows how many layers it has.
        search.compute_layers_to(&puzzle.board, usize::MAX);
        search.layers().len()
    };
    let playback = Playback::new(steps, THEME.timing.search_layer);
    let parent = open_playback(&mut commands, &active, SEARCH, playback);
    let gaze = Gaze(Some(robot::centre(from.pose)));
    spawn_scripted_level(&mut commands, parent, puzzle, from, Vec::new(), Robot::Solid)
        .insert(gaze)
        .with_child((Drawing::bundle("Poses", Depth::OverRobot), search));
}

/// Runs the search one layer ahead of the playback, up to the layer that reaches a goal.
fn compute_due_layers(
    active: ActiveLevel,
    playback: Single<&Playback, With<PlaybackScreen>>,
    mut search: Single<&mut SearchAnimation>,
) {
    let last_layer = search.goal_layer().unwrap_or(usize::MAX);
    let due_layer = (playback.steps_done() + 1).min(last_layer);
    search.compute_layers_to(active.board(), due_layer);
}

/// Puts the pieces where they are in the layout whose poses are shown.
fn show_current_layout(
    playback: Single<&Playback, With<PlaybackScreen>>,
    search: Single<(&SearchAnimation, &ChildOf)>,
    mut animations: Query<&mut LevelAnimation>,
) -> Result {
    let (search, child_of) = *search;
    let frame = search.frame_at(playback.steps_done());
    let mut animation = animations.get_mut(child_of.parent())?;
    *animation = LevelAnimation::resting(frame.leg_start.clone());
    Ok(())
}

/// Lays out the HUD, and the board with the search's poses.
fn draw_search_screen(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    playback: Single<&Playback, With<PlaybackScreen>>,
    search: Single<(&SearchAnimation, &mut Drawing, &ChildOf)>,
) -> Result {
    let (search, mut drawing, child_of) = search.into_inner();
    let frame = search.frame_at(playback.steps_done());
    let mut hud = playback_hud(&gui, view.heading(), &playback);
    hud.counter = Some(Counter {
        number: frame.layer,
        caption: tr!("search-layer"),
        description: tr!("search-layer-number", layer = frame.layer),
    });
    hud.callout = Some(search_callout(search, &frame));

    let camera_target = robot::centre(frame.focus);
    let viewport = view.lay_out(&mut gui, &hud, child_of.parent(), Some(camera_target))?.viewport;
    drawing.set(|shapes| draw_search(&frame, active.board(), viewport, shapes));
    Ok(())
}
