//! "Watch the ghost": a ghost robot plays the solution from the current position. The player
//! can pause it, and step or scrub through the whole route.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    GHOST,
    controls::{add_controls, playback_hud},
    open_close::{open_playback, starting_position},
    playback::{Playback, PlaybackScreen},
    script::{moves_of, spawn_scripted_level},
};
use crate::{
    Move,
    game::{
        controls::Command,
        input::command_on,
        play::{ActiveLevel, PLAY, hud::Counter, solver_query::SolverQuery, view::PlayView},
        schedule::{Turn, TurnStep, showing},
        ui::{Callout, Gui, UiLayer},
        world::{
            BoardCamera, Depth, Drawing, GhostPath, LevelAnimation, Robot, add_camera_keys,
            ghost_path,
        },
    },
    picture::{
        THEME,
        robot::{self, Face},
    },
};

/// The moves of the ghost's solution. Only the ghost's level has this component.
#[derive(Component)]
struct GhostMoves(Vec<Move>);

/// Marks the drawing of the player's own robot, which stays where it is and watches the ghost.
#[derive(Component)]
struct Onlooker;

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, GHOST);
    add_controls(app, GHOST, Command::WatchGhost);
    app.add_systems(
        Turn,
        start_ghost.run_if(command_on(PLAY, Command::WatchGhost)).in_set(TurnStep::Command),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_ghost_screen.run_if(showing(GHOST)).in_set(UiLayer::Board),
    );
}

/// Opens the playback as soon as the solver has a solution.
fn start_ghost(
    mut commands: Commands,
    active: ActiveLevel,
    mut query: SolverQuery,
    mut camera: ResMut<BoardCamera>,
) {
    let from = starting_position(&active);
    let answer = query.answer_or_wait(active.position(), |solver| solver.query_path(&from));
    let Some(path) = answer else { return };
    if path.is_empty() {
        query.notices.info(tr!("ghost-no-way"));
        return;
    }
    camera.is_following = true;

    let playback = Playback::new(path.len(), THEME.timing.ghost_step);
    let parent = open_playback(&mut commands, &active, GHOST, playback);
    let puzzle = &active.info().level.puzzle;
    let moves = moves_of(&path);
    let mut level = spawn_scripted_level(&mut commands, parent, puzzle, from, moves, Robot::Ghost);
    level.insert(GhostMoves(moves_of(&path)));
    level.with_child(ghost_path(GhostPath { path, ..default() }));
    // Only a maze shows the onlooker, because the ghost would push pieces through it.
    if !puzzle.board.has_pieces() {
        level.with_child((Drawing::bundle("Onlooker", Depth::Robot), Onlooker));
    }
}

fn draw_ghost_screen(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    playback: Single<&Playback, With<PlaybackScreen>>,
    level: Single<(Entity, &GhostMoves, &LevelAnimation)>,
    onlooker: Option<Single<&mut Drawing, With<Onlooker>>>,
) -> Result {
    let (entity, GhostMoves(moves), animation) = *level;
    let moves_made = playback.steps_started();
    let mut hud = playback_hud(&gui, view.heading(), &playback);
    hud.counter = Some(Counter {
        number: moves_made,
        caption: tr!("ghost-of", total = moves.len()),
        description: tr!("ghost-progress", number = moves_made, total = moves.len()),
    });
    let text = match moves.get(moves_made) {
        Some(&step) if !playback.is_running() => {
            tr!("ghost-next", command = Command::Move(step).label())
        }
        _ => tr!("ghost-explanation"),
    };
    hud.callout = Some(Callout { heading: tr!("ghost"), text, ..default() });

    let viewport = view.lay_out(&mut gui, &hud, entity, None)?.viewport;
    if let Some(mut onlooker) = onlooker {
        let ends = robot::ends(active.position().pose);
        let ghost_centre = robot::middle(animation.frame().ends());
        let face = Face::towards(ends, ghost_centre);
        onlooker.set(|shapes| robot::draw(ends, face, viewport.scale, shapes));
    }
    Ok(())
}
