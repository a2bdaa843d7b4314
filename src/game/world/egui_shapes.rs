//! The picture's shapes as egui's: for meshes, for labels, and for small pictures inside a panel.

use bevy_egui::egui::{self, Align2, Color32, Painter, Pos2, Rect, Stroke};

use super::BoardViewport;
use crate::{
    Cell,
    game::ui::bold,
    picture::{
        Clip, ClipFrame, RoundedRect, Scenery, Shape, THEME, board, centre_of, pieces, robot,
    },
    puzzle::{Board, Puzzle, Tile},
};

/// `shape` at `scale` points a cell, each point put in its `place`. A label has no outline.
pub(super) fn outline(
    shape: &Shape,
    scale: f32,
    pixels: f32,
    place: impl Fn(Pos2) -> Pos2,
) -> egui::Shape {
    let placed = |points: &[Pos2]| points.iter().copied().map(&place).collect();
    let stroke = |(width, colour): (f32, Color32)| Stroke::new(width * scale, colour);
    match shape {
        // Squares that tile must not have soft edges, or the seams would show.
        Shape::Slab(slab) if slab.radius == 0.0 && slab.angle == 0.0 && slab.outline.is_none() => {
            let (mut mesh, rect) =
                (egui::Mesh::default(), Rect::from_center_size(slab.centre, slab.size));
            mesh.add_colored_rect(Rect::from_min_max(place(rect.min), place(rect.max)), slab.fill);
            mesh.into()
        }
        Shape::Slab(slab) => egui::Shape::convex_polygon(
            placed(&slab.edge(scale * pixels)),
            slab.fill,
            slab.outline.map_or(Stroke::NONE, stroke),
        ),
        Shape::Line { points, width, colour } => {
            egui::Shape::line(placed(points), stroke((*width, *colour)))
        }
        Shape::Label { .. } => egui::Shape::Noop,
    }
}

pub(super) fn paint(painter: &Painter, canvas: BoardViewport, shape: &Shape) {
    let Shape::Label { centre, text, size, colour } = shape else {
        painter.add(outline(shape, canvas.scale, canvas.pixels_per_point, |point| {
            canvas.to_window(point)
        }));
        return;
    };
    // Whole sizes, or zooming would fill the font atlas with every size between.
    let font = bold((size * canvas.scale).round().max(1.0));
    painter.text(canvas.to_window(*centre), Align2::CENTER_CENTER, text, font, *colour);
}

/// Paints all of `board` in `area`, and over it what `draw` adds at the scale that it is told.
pub(crate) fn paint_inset(
    painter: &Painter,
    area: Rect,
    board: &Board,
    draw: impl FnOnce(f32, &mut Vec<Shape>),
) {
    paint_whole(painter, area, board, |canvas, shapes| {
        board::draw(board, Scenery::plain(), canvas.view(), canvas.scale, shapes);
        draw(canvas.scale, shapes);
    });
}

fn paint_whole(
    painter: &Painter,
    area: Rect,
    board: &Board,
    draw: impl FnOnce(BoardViewport, &mut Vec<Shape>),
) {
    let (canvas, mut shapes) =
        (BoardViewport::whole(area, board, painter.pixels_per_point()), Vec::new());
    draw(canvas, &mut shapes);
    let painter = painter.with_clip_rect(canvas.clip);
    shapes.iter().for_each(|shape| paint(&painter, canvas, shape));
}

/// A small picture of a puzzle. A large board is sampled, so that a list of them stays cheap.
pub(crate) fn thumbnail(
    painter: &Painter,
    area: Rect,
    Puzzle { board, start }: &Puzzle,
    scenery: &Scenery,
) {
    const MOST_CELLS: i32 = 48;
    let step = (board.width().max(board.height()) + MOST_CELLS - 1) / MOST_CELLS;
    let side = |cells: i32| (cells + step - 1) / step;
    let sample = Board::from_fn(side(board.width()), side(board.height()), |cell| {
        match board.tile(Cell::new(cell.row * step, cell.column * step)) {
            Tile::Goal => Tile::Floor,
            tile => tile,
        }
    });
    paint_whole(painter, area, &sample, |canvas, shapes| {
        board::draw(&sample, scenery, canvas.view(), 0.0, shapes);
        // A board with pieces is small enough to be its own sample.
        pieces::draw(
            board,
            ClipFrame { clip: &Clip::Rest(board.position_with(*start)), t: 0.0 },
            shapes,
        );
        let size = (6.0 / canvas.scale).max(1.0);
        let goals = board.goals().iter().take(64).map(|goal| centre_of(goal) / step as f32);
        shapes.extend(
            goals.map(|goal| Shape::from(RoundedRect::disc(goal, 0.38 * size, THEME.board.goal))),
        );
        let ends = robot::ends(*start).map(|end| end / step as f32);
        shapes.push(RoundedRect::capsule(ends, 0.4 * size, THEME.board.robot).into());
    });
}
