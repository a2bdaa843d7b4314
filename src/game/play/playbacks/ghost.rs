//! "Watch the ghost": a ghost robot plays the solution from the current position.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    GHOST,
    controls::close_current_screen,
    open_close::{open_playback, starting_position},
    playback::{Playback, PlaybackScreen, advance_playbacks},
    script::{moves_of, spawn_scripted_level},
};
use crate::{
    game::{
        controls::Command,
        input::{add_keymap, any_command_on, command_on},
        play::{
            ActiveLevel, PLAY, session::PlaySession, solver_query::SolverQuery, view::PlayView,
        },
        schedule::{Phase, Turn, TurnStep, on_top, showing},
        ui::{Button, Gui, LargeNumber, Regions, UiLayer, is_clicked},
        world::{
            BoardArea, BoardCamera, Depth, Drawing, GhostPath, LevelAnimation, Robot, ghost_path,
        },
    },
    picture::{
        THEME,
        robot::{self, Face},
    },
};

/// The number of moves in the ghost's solution. Only the ghost's level has this component.
#[derive(Component)]
struct GhostLength(usize);

/// Marks the drawing of the player's own robot, which stays where it is and watches the ghost.
#[derive(Component)]
struct Onlooker;

pub(super) fn plugin(app: &mut App) {
    // Any key closes the screen.
    add_keymap(app, GHOST, |_, _| Some(Command::Back.into()));
    app.add_systems(
        Turn,
        (
            start_ghost.run_if(command_on(PLAY, Command::WatchGhost)),
            close_current_screen.run_if(any_command_on(GHOST)),
        )
            .in_set(TurnStep::Command),
    );
    app.add_systems(
        Update,
        end_finished_ghost.run_if(on_top(GHOST)).after(advance_playbacks).in_set(Phase::React),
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
        query.notices.info("There is no way through for the ghost either.");
        return;
    }
    camera.is_following = true;

    // The extra step is a rest at the goal.
    let playback = Playback::new(path.len() + 1, THEME.timing.ghost_step);
    let parent = open_playback(&mut commands, &active, GHOST, playback);
    let puzzle = &active.info().level.puzzle;
    let moves = moves_of(&path);
    let mut level = spawn_scripted_level(&mut commands, parent, puzzle, from, moves, Robot::Ghost);
    level.insert(GhostLength(path.len()));
    level.with_child(ghost_path(GhostPath { path, ..default() }));
    // Only a maze shows the onlooker, because the ghost would push pieces through it.
    if !puzzle.board.has_pieces() {
        level.with_child((Drawing::bundle("Onlooker", Depth::Robot), Onlooker));
    }
}

/// Despawns the playback when it has ended, which closes its screen.
fn end_finished_ghost(
    mut commands: Commands,
    playback: Single<(Entity, &Playback), With<PlaybackScreen>>,
) {
    let (entity, playback) = *playback;
    if !playback.is_running() {
        commands.entity(entity).despawn();
    }
}

fn draw_ghost_screen(
    mut gui: Gui,
    mut view: PlayView,
    active: ActiveLevel,
    level: Single<(Entity, &GhostLength, &PlaySession, &LevelAnimation)>,
    onlooker: Option<Single<&mut Drawing, With<Onlooker>>>,
) -> Result {
    let (entity, length, session, animation) = *level;
    let BoardArea { viewport, response } = view.lay_out(&gui, entity, None)?;
    if let Some(mut onlooker) = onlooker {
        let ends = robot::ends(active.position().pose);
        let ghost_centre = robot::middle(animation.frame().ends());
        let face = Face::towards(ends, ghost_centre);
        onlooker.set(|shapes| robot::draw(ends, face, viewport.scale, shapes));
    }
    if is_clicked(&response) {
        gui.inputs.push_next(Command::Back);
    }

    let panel = gui.panel(Regions::for_window(gui.whole_window()));
    gui.scrolled("ghost", panel, |gui, ui| draw_ghost_panel(gui, ui, session.move_count(), length));
    Ok(())
}

fn draw_ghost_panel(gui: &mut Gui, ui: &mut Ui, moves_made: u32, length: &GhostLength) {
    let colours = gui.colours();
    let figures = [
        LargeNumber::new(moves_made, "move", colours.accent_text),
        LargeNumber::new(length.0, "of", colours.text),
    ];
    gui.large_numbers(ui, &figures);
    gui.heading(ui, "The ghost's way", colours.text);
    let any_input = if gui.uses_touch() { "A tap" } else { "Any key" };
    gui.secondary_text(ui, &format!("Your own game stays as it is. {any_input} ends this."));
    gui.buttons(ui, 1, 34.0, [Button::new("Close", "Esc", Command::Back)]);
}
