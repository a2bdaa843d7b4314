//! Drawing the level in hand: board, ghost path, robot, key caps.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, PointerButton, Rect, Response, Sense, Stroke, StrokeKind, vec2},
};

use super::{
    Ghost, PLAY, Robot, Stage,
    motion::Motion,
    pointer,
    stage::{Goals, Grid},
};
use crate::{
    game::{
        catalog::Catalog,
        controls::Command,
        schedule::showing,
        ui::{Gui, Layer, Regions},
        world::{BoardCamera, BoardTexture, Canvas},
    },
    picture::{Shape, Slab, THEME, board, centre_of, ghost::Trail, robot},
    puzzle::Transition,
};

/// The level's header and board, which play and the shows have in common.
#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    pub stage: Res<'w, Stage>,
    pub grid: Single<'w, 's, &'static Grid>,
    pub camera: ResMut<'w, BoardCamera>,
    pub texture: ResMut<'w, BoardTexture>,
    catalog: Res<'w, Catalog>,
}

impl Scene<'_, '_> {
    /// Draws the level's words and its file's error, and returns the space that is left.
    pub fn header(&self, gui: &Gui) -> Rect {
        let (regions, Stage { source, level, .. }) =
            (Regions::of(gui.whole_window()), &*self.stage);
        let author = level.author().map(|author| format!("by {author}"));
        let aside: Vec<String> = author.into_iter().chain(self.catalog.place_of(source)).collect();
        let space = gui.header(
            regions.main.shrink(regions.margin()),
            level.title(),
            &aside.join(" · "),
            level.note(),
        );
        self.catalog.find(source).map_or(space, |entry| {
            entry
                .level
                .as_ref()
                .err()
                .map_or(space, |error| gui.error_strip(space, error, &entry.file_name))
        })
    }

    /// Draws the header and the board, with the camera on `subject`.
    pub fn draw(&mut self, gui: &Gui, subject: egui::Pos2) -> (Canvas, Response) {
        let mut ui = gui.area("board", self.header(gui));
        let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
        let canvas = self.camera.frame(&ui, &self.grid.board, subject);
        self.camera.obey_pointer(
            &response,
            &canvas,
            &[PointerButton::Secondary, PointerButton::Middle],
        );
        canvas.board(&self.grid.board, &mut self.texture);
        (canvas, response)
    }

    /// The whole board in a corner, if `canvas` shows only a part of it.
    fn minimap(&mut self, gui: &Gui, canvas: &Canvas, robot: egui::Pos2, way: &[Transition]) {
        let board = &self.grid.board;
        if canvas.shows_all_of(board) || board.width().max(board.height()) < 16 {
            return;
        }
        let shape = board::bounds(board).size();
        let size =
            (shape / shape.max_elem() * (0.24 * canvas.area.size().min_elem())).max(vec2(8.0, 8.0));
        let corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_TOP]
            .map(|align| align.align_size_within_rect(size, canvas.area.shrink(10.0)));
        let ahead = way.iter().take(40).map(|made| robot::centre(made.to.pose));
        let is_in_the_way = ahead
            .chain([robot])
            .any(|point| corners[0].expand(canvas.scale).contains(canvas.to_window(point)));
        let rect = corners[usize::from(is_in_the_way)];
        canvas.painter.rect_filled(rect.expand(4.0), 5, gui.colours().panel);
        let map = Canvas::whole(&canvas.painter, rect, board);
        map.board(board, &mut self.texture);
        map.painter.rect_stroke(
            map.rect_to_window(canvas.view()),
            0,
            Stroke::new(1.5, THEME.board.ink),
            StrokeKind::Outside,
        );
        map.painter.circle(
            map.to_window(robot),
            3.5,
            THEME.board.robot,
            Stroke::new(1.0, THEME.board.ink),
        );
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(PLAY)).in_set(Layer::Board));
}

fn draw(
    mut gui: Gui,
    mut scene: Scene,
    robot: Single<(&Robot, &Motion)>,
    ghost: Single<&Ghost>,
    goals: Single<&Goals>,
) {
    let (robot, motion) = *robot;
    let (pose, ends) = (robot.session.position().pose, motion.ends());
    let (canvas, response) = scene.draw(&gui, robot::middle(ends));
    let goal = goals
        .0
        .iter()
        .take(1000)
        .min_by_key(|goal| goal.steps_to(pose.anchor()))
        .map_or(ends[0], |&goal| centre_of(goal));
    let trail = Trail { way: &ghost.way, view: canvas.view(), scale: canvas.scale };
    canvas.paint(|shapes| {
        trail.draw_line(shapes);
        if let Some(refusal) = robot.refusal {
            board::refusal(&scene.grid.board, refusal, shapes);
        }
        robot::draw(ends, motion.face(goal, robot.is_solved), canvas.scale, shapes);
        trail.draw_marks(shapes);
        if gui.settings.key_caps && !robot.is_solved && motion.is_at_rest() {
            key_caps(&gui, &scene.grid, robot, &ghost, canvas.scale, shapes);
        }
        if let Some(done) = motion.celebration.filter(|_| motion.is_at_rest()) {
            robot::confetti(goal, done, shapes);
        }
    });
    scene.minimap(&gui, &canvas, robot::middle(ends), &ghost.way);
    if let Some(step) =
        pointer::asked_move(&response, &canvas, &scene.grid.board, robot.session.position())
    {
        gui.inputs.push(Command::Move(step));
    }
}

/// A cap for each legal move, on the cells that it leads to. The hinted one is lit.
fn key_caps(
    gui: &Gui,
    grid: &Grid,
    robot: &Robot,
    ghost: &Ghost,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    if scale < 26.0 {
        return;
    }
    let (colours, pose) = (&THEME.board, robot.session.position().pose);
    let side = (17.0 / scale).clamp(0.3, 0.46);
    for Transition { sweep, .. } in grid.board.exits(robot.session.position()) {
        let (step, next) = (sweep.step, sweep.to);
        let is_hinted = ghost.moves().next() == Some(step);
        let (from, mark) = (robot::centre(pose), robot::centre(next));
        let mut centre = pointer::spot(sweep);
        // A sideways slide has its cap just where the ghost path has its first mark.
        if is_hinted && centre.distance(mark) < 0.1 {
            centre += (mark - from) * 0.42;
        }
        let label = gui.move_sign(step);
        let (fill, ink) =
            if is_hinted { (colours.ink, colours.eye) } else { (colours.eye, colours.ink) };
        out.push(Slab::square(centre + vec2(0.0, 0.025), side + 0.02, 0.07, colours.shadow).into());
        out.push(Slab::square(centre, side, 0.06, fill).into());
        out.push(Shape::label(centre, label, 0.62 * side, ink));
    }
}
