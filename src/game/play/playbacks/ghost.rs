//! The ghost's way from where the robot stands.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    super::{
        ActiveLevel, PLAY, hint::FURTHEST, rules::PlaySession, solver_query::SolverQuery,
        view::PlayView,
    },
    GHOST, Playback, Show, begin, outset, spawn_scripted,
};
use crate::{
    game::{
        controls::Command,
        input::{add_keymap, any_command_on, command_on},
        schedule::{Screens, Turn, TurnStep, showing},
        ui::{Button, Gui, Regions, UiLayer, is_clicked},
        world::{BoardCamera, Depth, Drawing, GhostPath, LevelAnimation, Robot, ghost_path},
    },
    picture::{
        THEME,
        robot::{self, Face},
    },
};

/// On the ghost's level: how many moves its way has.
#[derive(Component)]
struct GhostLength(usize);

/// The player's own robot, which stays where it is and watches.
#[derive(Component)]
struct Onlooker;

pub(super) fn plugin(app: &mut App) {
    add_keymap(app, GHOST, |_, _| Some(Command::Back.into()));
    let close = |mut screens: ResMut<Screens>| screens.close(GHOST);
    app.add_systems(
        Turn,
        (start.run_if(command_on(PLAY, Command::WatchGhost)), close.run_if(any_command_on(GHOST)))
            .in_set(TurnStep::Command),
    );
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(GHOST)).in_set(UiLayer::Board));
}

fn start(
    mut commands: Commands,
    hand: ActiveLevel,
    mut consult: SolverQuery,
    mut camera: ResMut<BoardCamera>,
) {
    let from = outset(&hand);
    let Some(way) =
        consult.about(hand.session().position(), |guide| guide.ask_way(&from, FURTHEST))
    else {
        return;
    };
    if way.is_empty() {
        return consult.notices.info("There is no way through for the ghost either.");
    }
    camera.is_following = true;
    // One step more than the moves, as a rest at the goal.
    let show =
        begin(&mut commands, &hand, GHOST, Playback::new(way.len() + 1, THEME.timing.ghost_step));
    let moves = way.iter().map(|made| made.sweep.step).collect();
    spawn_scripted(&mut commands, show, &hand.info().level.puzzle, from, moves, Robot::Ghost)
        .insert(GhostLength(way.len()))
        .with_child(ghost_path(GhostPath { path: way, ..default() }))
        .with_child((Drawing::at("Onlooker", Depth::Robot), Onlooker));
}

fn draw(
    mut gui: Gui,
    mut scene: PlayView,
    reel: Single<&Playback, With<Show>>,
    level: Single<(Entity, &GhostLength, &PlaySession, &LevelAnimation)>,
    mut onlooker: Single<&mut Drawing, With<Onlooker>>,
    mut paths: Query<(&mut GhostPath, &ChildOf)>,
) -> Result {
    let (level, &GhostLength(moves), session, motion) = *level;
    for (mut path, _) in paths.iter_mut().filter(|(_, parent)| parent.parent() == level) {
        path.done =
            (session.move_count() as usize).saturating_sub(usize::from(!motion.is_at_rest()));
    }
    let (canvas, response) = scene.lay_out(&gui, level, None)?;
    let ends = robot::ends(scene.hand.session().position().pose);
    onlooker.set(|shapes| {
        // Crates would slide through it.
        if scene.hand.info().level.puzzle.board.has_pieces() {
            return;
        }
        robot::draw(
            ends,
            Face::towards(ends, robot::middle(motion.frame().ends())),
            canvas.scale,
            shapes,
        )
    });
    if is_clicked(&response) || !reel.is_running() && gui.screens.top() == GHOST {
        gui.inputs.push_next(Command::Back);
    }
    let inside = gui.panel(Regions::of(gui.whole_window()));
    gui.scrolled("ghost", inside, |gui, ui| {
        let colours = gui.colours();
        gui.figures(
            ui,
            &[
                (session.move_count().to_string(), "move", colours.accent_text),
                (moves.to_string(), "of", colours.text),
            ],
        );
        gui.heading(ui, "The ghost's way", colours.text);
        gui.secondary_text(
            ui,
            &format!(
                "Your own game stays as it is. {} ends this.",
                if gui.uses_touch() { "A tap" } else { "Any key" }
            ),
        );
        gui.buttons(ui, 1, 34.0, [Button::new("Close", "Esc", Command::Back)]);
    });
    Ok(())
}
