//! Solutions played back: the ghost's from where the robot stands, and the player's best beside it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui},
};

use super::{
    COMPARE, GHOST, PLAY, Robot, Stage, hint::FURTHEST, reel::Reel, stage::Grid, view::Scene,
};
use crate::{
    game::{
        catalog::Progress,
        controls::Command,
        input::{Current, Inputs, meant_for},
        notices::Notices,
        schedule::{Open, Step, Turn, on_top},
        ui::{Button, Gui, Layer, Regions, bold, is_clicked},
        world::{BoardCamera, Canvas},
    },
    picture::{
        THEME,
        ghost::Trail,
        robot::{self, Face},
    },
    puzzle::Transition,
};

#[derive(Resource, Default)]
struct Replay {
    optimal: Vec<Transition>,
    players: Vec<Transition>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>()
        .add_systems(Turn, start.run_if(meant_for(PLAY)).in_set(Step::Command));
    let drawing = (draw_ghost.run_if(on_top(GHOST)), draw_comparison.run_if(on_top(COMPARE)));
    app.add_systems(EguiPrimaryContextPass, drawing.in_set(Layer::Board));
}

fn start(
    mut commands: Commands,
    current: Res<Current>,
    (stage, progress): (Res<Stage>, Res<Progress>),
    (robot, grid): (Single<&Robot>, Single<&Grid>),
    mut camera: ResMut<BoardCamera>,
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    let start = stage.level.start();
    let (screen, from, players) = match (current.command, progress.best(&stage.level)) {
        (Some(Command::WatchGhost), _) if stage.level.par.is_none() => {
            return notices.tell("There is no way through for the ghost either.");
        }
        (Some(Command::WatchGhost), _) => {
            (GHOST, if robot.is_solved { start } else { robot.session.position().pose }, Vec::new())
        }
        (Some(Command::Compare), None) => {
            return notices.tell("Solve the level first, to have something to compare.");
        }
        (Some(Command::Compare), Some(best)) => {
            (COMPARE, start, grid.board.walk(start.into(), best.moves()).collect())
        }
        _ => return,
    };
    let optimal: Vec<Transition> = grid.distances.way(&from.into()).take(FURTHEST).collect();
    // One step more than the moves, as a rest at the goal.
    commands
        .insert_resource(Reel::new(optimal.len().max(players.len()) + 1, THEME.timing.ghost_step));
    commands.insert_resource(Replay { optimal, players });
    camera.is_following = true;
    inputs.push_next(Open(screen));
}

fn draw_ghost(
    mut gui: Gui,
    mut scene: Scene,
    replay: Res<Replay>,
    reel: Res<Reel>,
    robot: Single<&Robot>,
) {
    let (ghost, ends) = (reel.along(&replay.optimal), robot::ends(robot.session.position().pose));
    let (canvas, response) = scene.draw(&gui, robot::middle(ghost));
    let trail = Trail { way: &replay.optimal, view: canvas.view(), scale: canvas.scale };
    canvas.paint(|shapes| {
        trail.draw_line(shapes);
        robot::draw(ends, Face::towards(ends, robot::middle(ghost)), canvas.scale, shapes);
        trail.draw_marks(shapes);
        robot::draw_ghost(ghost, THEME.board.ghost, shapes);
    });
    if is_clicked(&response) {
        gui.inputs.push(Command::Back);
    }
    let inside = gui.panel(Regions::of(gui.whole_window()));
    gui.scrolled("ghost", inside, |gui, ui| {
        let moves = replay.optimal.len();
        gui.figures(
            ui,
            &[
                (reel.step().min(moves).to_string(), "move", gui.colours().accent_text),
                (moves.to_string(), "of", gui.colours().text),
            ],
        );
        gui.heading(ui, "The ghost's way", gui.colours().text);
        gui.remark(
            ui,
            &format!(
                "Your robot stays where it is. {} ends this.",
                if gui.is_touched() { "A tap" } else { "Any key" }
            ),
        );
        gui.buttons(ui, 1, 34.0, [Button::new("Close", "Esc", Command::Back)]);
    });
}

fn draw_comparison(mut gui: Gui, mut scene: Scene, replay: Res<Replay>, reel: Res<Reel>) {
    let (window, colours) = (gui.whole_window(), gui.colours());
    let space = gui.header(
        window.shrink(Regions::of(window).margin()),
        scene.stage.level.title(),
        "Your best beside the optimal",
        None,
    );
    let (boards, controls) =
        space.split_top_bottom_at_y(space.bottom() - Reel::controls_height(&gui, space.width()));
    let halves = if boards.width() > boards.height() {
        boards.split_left_right_at_fraction(0.5)
    } else {
        boards.split_top_bottom_at_fraction(0.5)
    };
    for (half, name, path) in
        [(halves.0, "Yours", &replay.players), (halves.1, "Optimal", &replay.optimal)]
    {
        let moves = path.len();
        let caption = format!("{name}: move {} of {moves}", reel.step().min(moves));
        gui.painter().text(
            half.center_top(),
            Align2::CENTER_TOP,
            caption,
            bold(16.0),
            colours.text,
        );
        side(
            &gui.area(name, half.with_min_y(half.top() + 20.0).shrink(8.0)),
            &mut scene,
            path,
            &reel,
        );
    }
    let controls = Rect::from_center_size(
        controls.center(),
        controls.size().min([520.0, f32::INFINITY].into()),
    );
    let mut ui = gui.area("controls", controls);
    reel.controls(&mut gui, &mut ui);
}

/// One robot on its way, with the line that it has left behind.
fn side(ui: &Ui, scene: &mut Scene, path: &[Transition], reel: &Reel) {
    let ends = reel.along(path);
    let canvas: Canvas = BoardCamera::default().frame(ui, &scene.grid.board, robot::middle(ends));
    canvas.board(&scene.grid.board, &mut scene.texture);
    let behind = Trail {
        way: &path[..path.len().min(reel.step())],
        view: canvas.view(),
        scale: canvas.scale,
    };
    let face = path.get(reel.step()).map_or(Face::Happy, |next| Face::along(next.sweep));
    canvas.paint(|shapes| {
        behind.draw_plain_line(shapes);
        robot::draw(ends, face, canvas.scale, shapes);
    });
}
