//! Watching the search spread from the robot, a layer at a time, and trace its way back.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Rect, Ui, vec2},
};

use super::{PLAY, Robot, SEARCH, Stage, reel::Reel, stage::Grid, view::Scene};
use crate::{
    Cell, Pose,
    game::{
        controls::Command,
        input::{Current, Inputs, meant_for},
        schedule::{Open, Phase, Step, Turn, on_top},
        ui::{Gui, Layer, Regions, regular},
        world::Canvas,
    },
    picture::{
        Shape, Slab, THEME, area_of,
        board::{self, DETAIL_SCALE},
        robot::{self, Face},
    },
    puzzle::Board,
    solver::Wave,
};

/// The real solver, run only as far as the show has come.
#[derive(Resource)]
struct Search {
    wave: Wave,
    /// By pose index: one more than its layer, or 0 while it is not found.
    depths: Vec<u32>,
    /// How many flat and how many upright poses each layer has.
    layers: Vec<[usize; 2]>,
    /// From the first layer to a goal. With no way through, the first pose alone.
    path: Vec<Pose>,
}

impl Search {
    /// The layer in which a goal is reached.
    fn last_layer(&self) -> Option<usize> {
        Some(self.path.len() - 1).filter(|&moves| moves > 0)
    }

    fn spread_to(&mut self, board: &Board, layer: usize) {
        while self.layers.len() <= layer && self.wave.active_tiles() > 0 {
            let (depth, mut counts) = (self.wave.depth() + 1, [0; 2]);
            self.wave.advance(|pose| {
                let is_new =
                    std::mem::replace(&mut self.depths[board.pose_index(pose)], depth) == 0;
                counts[usize::from(pose.is_upright())] += usize::from(is_new);
            });
            self.layers.extend((counts != [0; 2]).then_some(counts));
        }
    }

    /// The layer that is showing, and how many moves have been traced back.
    fn moment(&self, reel: &Reel) -> (usize, usize) {
        let layer = reel
            .step()
            .min(self.last_layer().unwrap_or(usize::MAX))
            .min(self.layers.len().saturating_sub(1));
        (layer, self.last_layer().map_or(0, |last| reel.step().saturating_sub(last)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, start.run_if(meant_for(PLAY)).in_set(Step::Command));
    app.add_systems(Update, spread.run_if(on_top(SEARCH)).in_set(Phase::Follow));
    app.add_systems(EguiPrimaryContextPass, draw.run_if(on_top(SEARCH)).in_set(Layer::Board));
}

fn start(
    mut commands: Commands,
    current: Res<Current>,
    stage: Res<Stage>,
    robot: Single<&Robot>,
    grid: Single<&Grid>,
    mut inputs: ResMut<Inputs>,
) {
    if current.command != Some(Command::WatchSearch) {
        return;
    }
    let from = if robot.is_solved { stage.level.start() } else { robot.session.position().pose };
    let (wave, depths) = (Wave::from_pose(&grid.board, from), vec![0; 2 * grid.board.area()]);
    let mut search = Search {
        wave,
        depths,
        layers: Vec::new(),
        path: [from]
            .into_iter()
            .chain(grid.distances.way(&from.into()).map(|made| made.to.pose))
            .collect(),
    };
    // With no goal to stop at, the length of the show is known only by running it.
    let steps = search.last_layer().map(|last| 2 * last).unwrap_or_else(|| {
        search.spread_to(&grid.board, usize::MAX);
        search.layers.len()
    });
    commands.insert_resource(Reel::new(steps, THEME.timing.search_layer));
    commands.insert_resource(search);
    inputs.push_next(Open(SEARCH));
}

fn spread(mut search: ResMut<Search>, reel: Res<Reel>, grid: Single<&Grid>) {
    // One layer ahead, since the reel may move on before this frame is drawn.
    let layer = (reel.step() + 1).min(search.last_layer().unwrap_or(usize::MAX));
    search.spread_to(&grid.board, layer);
}

fn draw(mut gui: Gui, mut scene: Scene, search: Res<Search>, reel: Res<Reel>) {
    let (layer, traced) = search.moment(&reel);
    let subject = search.path[layer.min(search.path.len() - 1).saturating_sub(traced)];
    let (canvas, _) = scene.draw(&gui, robot::centre(subject));
    canvas.paint(|shapes| {
        robot::draw(
            robot::ends(search.path[0]),
            Face::Looking(vec2(0.0, 0.0)),
            canvas.scale,
            shapes,
        );
        let way_back = if search.last_layer() == Some(layer) {
            &search.path[layer.saturating_sub(traced)..]
        } else {
            &[]
        };
        let centres =
            way_back.iter().step_by(1 + way_back.len() / 2000).map(|&pose| robot::centre(pose));
        let line = Shape::line(
            centres.collect::<Vec<_>>(),
            (3.0 / canvas.scale).max(0.09),
            THEME.board.goal,
        );
        if canvas.scale >= DETAIL_SCALE {
            shapes.push(line);
            bars(&canvas, &scene.grid.board, &search, (layer, way_back.len()), shapes);
        } else {
            wash(&canvas, &scene.grid.board, &search, layer, shapes);
            shapes.push(line);
        }
    });
    let regions = Regions::of(gui.whole_window());
    let inside = gui.panel(regions);
    let (upper, lower) =
        inside.split_top_bottom_at_y(inside.bottom() - Reel::controls_height(&gui, inside.width()));
    let mut ui = gui.area("controls", lower);
    reel.controls(&mut gui, &mut ui);
    gui.scrolled("search", upper.with_max_y(upper.bottom() - 8.0), |gui, ui| {
        panel(gui, ui, &search, layer, reel.step())
    });
}

fn colour_of(upright: bool) -> Color32 {
    if upright { THEME.board.search_upright } else { THEME.board.search_flat }
}

/// Each pose found so far as a bar that lies as it does, with its layer. The newest are solid,
/// and so are the last `traced` poses of the path.
fn bars(
    canvas: &Canvas,
    board: &Board,
    search: &Search,
    (layer, traced): (usize, usize),
    out: &mut Vec<Shape>,
) {
    for cell in board::cells_in(board::visible(board, canvas.view().expand(1.0))) {
        for pose in [false, true].map(|upright| Pose::at(cell, upright)) {
            let Some(depth) = (search.depths[board.pose_index(pose)] as usize)
                .checked_sub(1)
                .filter(|&depth| depth <= layer)
            else {
                continue;
            };
            let (centre, colour) = (robot::centre(pose), colour_of(pose.is_upright()));
            let pale = colour.lerp_to_gamma(THEME.board.floor, 0.72);
            let is_traced = depth + traced > layer && search.path.get(depth) == Some(&pose);
            let (fill, ink, reach) = if is_traced {
                (THEME.board.goal, THEME.board.eye, 0.36)
            } else if depth == layer {
                (colour, THEME.board.eye, 0.62)
            } else {
                (pale, THEME.board.ink, 0.36)
            };
            out.push(
                Slab::capsule(robot::ends(pose).map(|end| centre.lerp(end, reach)), 0.15, fill)
                    .into(),
            );
            if canvas.scale >= 34.0 && depth < 1000 {
                out.push(Shape::label(centre, depth, if depth < 100 { 0.22 } else { 0.16 }, ink));
            }
        }
    }
}

/// Where cells are tiny, a sample of them is tinted instead.
fn wash(canvas: &Canvas, board: &Board, search: &Search, layer: usize, out: &mut Vec<Shape>) {
    let stride = (6.0 / canvas.scale).ceil() as i32;
    let blocks = board::visible(board, canvas.view())
        .map(|cell| Cell::new(cell.row / stride, cell.column / stride));
    for block in board::cells_in(blocks) {
        let cell = Cell::new(block.row * stride, block.column * stride);
        let found = [false, true].map(|upright| {
            (search.depths[board.pose_index(Pose::at(cell, upright))] as usize, upright)
        });
        if let Some((depth, upright)) =
            found.into_iter().filter(|(depth, _)| (1..=layer + 1).contains(depth)).min()
        {
            let strength = if depth + 2 * stride as usize > layer { 0.9 } else { 0.25 };
            let area = area_of([cell, cell.offset(stride - 1, stride - 1)])
                .intersect(board::bounds(board));
            out.push(Slab::rect(area, 0.0, colour_of(upright).gamma_multiply(strength)).into());
        }
    }
}

fn panel(gui: &Gui, ui: &mut Ui, search: &Search, layer: usize, step: usize) {
    let colours = gui.colours();
    let counts = search.layers.get(layer).copied().unwrap_or_default();
    let seen: usize = search.layers.iter().take(layer + 1).flatten().sum();
    let new = (counts[0] + counts[1]).to_string();
    gui.figures(
        ui,
        &[
            (layer.to_string(), "layer", colours.accent_text),
            (new, "new", colours.text),
            (seen.to_string(), "seen", colours.text),
        ],
    );
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
    for (upright, name, size) in
        [(false, "flat", vec2(24.0, 11.0)), (true, "upright", vec2(11.0, 24.0))]
    {
        let at =
            row.left_center() + vec2(12.0 + if upright { 0.45 * row.width() } else { 0.0 }, 0.0);
        ui.painter().rect_filled(Rect::from_center_size(at, size), 6, colour_of(upright));
        ui.painter().text(
            at + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            format!("{} {name}", counts[usize::from(upright)]),
            regular(14.0),
            colours.text,
        );
    }
    let (heading, words) = match search.last_layer() {
        Some(last) if step >= last => ("Tracing back", format!("A pose touches a goal in layer {last}, so no shorter way exists. Stepping to a neighbour one layer lower, again and again, gives the path.")),
        None if step > layer => ("No way through", "No new pose is left, and none has touched a goal.".into()),
        _ => ("Breadth first", "Each layer holds the poses that are one slide or turn from the layer before, and not seen yet. Flat and upright on the same cell are different poses.".into()),
    };
    gui.heading(ui, heading, colours.text);
    gui.remark(ui, &words);
}
