//! Frame, floor, walls and goals, and the marks of a refused move.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::{RoundedRect, Scenery, Shape, THEME, area_of, centre_of, pieces};
use crate::puzzle::{Board, Cell, Obstacle, Position, Refusal, Tile};

/// Below this many pixels a cell, details turn to noise and are left out.
pub(crate) const DETAIL_SCALE: f32 = 14.0;
/// How far the frame reaches beyond the cells.
pub(crate) const FRAME_WIDTH: f32 = 0.18;

pub(crate) fn bounds(board: &Board) -> Rect {
    area_of([Cell::default(), board.bottom_right()])
}

pub(super) fn frame(board: &Board, scenery: &Scenery) -> Shape {
    let rim = RoundedRect::rect(
        bounds(board).expand(FRAME_WIDTH / 2.0 - 0.01),
        0.14,
        Color32::TRANSPARENT,
    );
    rim.outlined(FRAME_WIDTH, scenery.frame).into()
}

/// The first and last of the board's cells that reach into `view`.
pub(crate) fn visible(board: &Board, view: Rect) -> [Cell; 2] {
    let last = board.bottom_right();
    let cell = |point: Pos2| {
        Cell::new((point.y as i32).clamp(0, last.row), (point.x as i32).clamp(0, last.column))
    };
    [cell(view.min), cell(view.max)]
}

/// The cells from a top-left to a bottom-right one, in reading order.
pub(crate) fn cells_in([first, last]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    (first.row..=last.row)
        .flat_map(move |row| (first.column..=last.column).map(move |column| Cell::new(row, column)))
}

/// The colour of a cell that is too small for a shape of its own.
pub(crate) fn plain_colour(board: &Board, cell: Cell) -> Color32 {
    match board.tile(cell) {
        Tile::Pit => THEME.board.pit,
        Tile::Floor | Tile::Crate | Tile::Plate | Tile::Door => Scenery::plain().floor,
        Tile::Wall => Scenery::plain().wall,
        Tile::Goal => THEME.board.goal,
    }
}

/// The part of the board that is in `view`, drawn for `scale` pixels a cell.
pub(crate) fn draw(board: &Board, colours: &Scenery, view: Rect, scale: f32, out: &mut Vec<Shape>) {
    let range = visible(board, view.expand(1.0));
    let is_wall = |cell: Cell| board.contains(cell) && !board.floor().contains(cell);
    out.push(RoundedRect::rect(area_of(range), 0.0, colours.floor).into());
    if scale < DETAIL_SCALE {
        let walls = runs(range, (0, 1), &is_wall);
        out.extend(
            walls.map(|run| Shape::from(RoundedRect::rect(area_of(run), 0.0, colours.wall))),
        );
    } else {
        let dark = cells_in(range).filter(|cell| (cell.row + cell.column) % 2 == 1);
        out.extend(dark.map(|cell| {
            Shape::from(RoundedRect::rect(area_of([cell; 2]), 0.0, colours.floor_dark))
        }));
        walls(range, &is_wall, colours, out);
    }
    board.cells_of(Tile::Pit).for_each(|cell| pieces::pit(board, cell, out));
    out.push(frame(board, colours));
    let is_goal = |cell: Cell| board.goals().contains(cell);
    if scale >= DETAIL_SCALE {
        return cells_in(range)
            .filter(|&cell| is_goal(cell))
            .for_each(|cell| goal(cell, scale, out));
    }
    out.extend(
        runs(range, (0, 1), &is_goal)
            .map(|run| Shape::from(RoundedRect::rect(area_of(run), 0.0, THEME.board.goal))),
    );
    goal_markers(board, scale, out);
}

/// Marks the goals of a board whose cells are tiny. Where there are many, their colour is enough.
pub(crate) fn goal_markers(board: &Board, scale: f32, out: &mut Vec<Shape>) {
    const MOST: usize = 64;
    if board.goals().iter().nth(MOST).is_none() {
        board.goals().iter().for_each(|cell| goal(cell, scale, out));
    }
}

/// Walls that touch are drawn as one piece: the union of their rows, columns and 2×2 blocks.
pub(super) fn walls(
    range: [Cell; 2],
    is_wall: &impl Fn(Cell) -> bool,
    colours: &Scenery,
    out: &mut Vec<Shape>,
) {
    let is_pair = |cell: Cell| is_wall(cell) && is_wall(cell.offset(1, 0));
    let blocks = runs(range, (0, 1), &is_pair)
        .filter(|[first, last]| first != last)
        .map(|[first, last]| [first, last.offset(1, 0)]);
    let columns = runs(range, (1, 0), is_wall).filter(|[first, last]| first != last);
    let pieces: Vec<Rect> = runs(range, (0, 1), is_wall)
        .chain(columns)
        .chain(blocks)
        .map(|run| area_of(run).shrink(0.04))
        .collect();
    for (lift, colour) in [(0.0, colours.wall_side), (0.13, colours.wall)] {
        let face = |piece: &Rect| {
            RoundedRect::rect(piece.with_max_y(piece.max.y - lift), 0.17, colour).into()
        };
        out.extend(pieces.iter().map::<Shape, _>(face));
    }
    // One stud a cell, so that a long wall can still be counted.
    let stud = |cell: Cell| {
        RoundedRect::square(centre_of(cell) - vec2(0.0, 0.06), 0.3, 0.08, colours.wall_stud).into()
    };
    out.extend(cells_in(range).filter(|&cell| is_wall(cell)).map::<Shape, _>(stud));
}

/// The first and last cell of each unbroken line of members that goes in `direction`.
fn runs(
    range: [Cell; 2],
    (rows, columns): (i32, i32),
    is_member: &impl Fn(Cell) -> bool,
) -> impl Iterator<Item = [Cell; 2]> {
    let [first, last] = range;
    let counts = move |cell: Cell| {
        (first.row..=last.row).contains(&cell.row)
            && (first.column..=last.column).contains(&cell.column)
            && is_member(cell)
    };
    cells_in(range).filter(move |&cell| counts(cell) && !counts(cell.offset(-rows, -columns))).map(
        move |start| {
            let mut end = start;
            while counts(end.offset(rows, columns)) {
                end = end.offset(rows, columns);
            }
            [start, end]
        },
    )
}

/// A target, which grows where cells are tiny so that it can still be found.
pub(super) fn goal(cell: Cell, scale: f32, out: &mut Vec<Shape>) {
    let (centre, colour) = (centre_of(cell), THEME.board.goal);
    let size = (DETAIL_SCALE / scale).max(1.0);
    let ring = RoundedRect::disc(centre, 0.35 * size, THEME.board.eye.lerp_to_gamma(colour, 0.2));
    out.push(ring.outlined(0.08 * size, colour).into());
    out.push(RoundedRect::disc(centre, 0.16 * size, colour).into());
}

pub(crate) fn cross(centre: Pos2, arm: f32, colour: Color32, out: &mut Vec<Shape>) {
    for slant in [vec2(arm, arm), vec2(arm, -arm)] {
        out.push(RoundedRect::capsule([centre - slant, centre + slant], 0.28 * arm, colour).into());
    }
}

/// The cells that a move from `from` would need, a cross on the one in the way, and a ring round each
/// plate that keeps a door shut.
pub(crate) fn refusal(
    board: &Board,
    from: &Position,
    Refusal { sweep, by, obstacle, pushed }: Refusal,
    out: &mut Vec<Shape>,
) {
    let colours = &THEME.board;
    let framed = bounds(board).expand(FRAME_WIDTH / 2.0);
    let area = match (obstacle, pushed) {
        (_, Some(pushed)) => area_of([pushed.min(by), pushed.max(by)]),
        (Obstacle::NoGround, _) => area_of(sweep.to.cells()),
        (Obstacle::HangingPivot, _) => area_of([by; 2]),
        _ if sweep.pivot.is_some() => area_of(sweep.area()),
        _ => area_of([by; 2]),
    };
    for plate in board.uncovered_plates(from).filter(|_| obstacle == Obstacle::ShutDoor) {
        out.push(
            RoundedRect::disc(centre_of(plate), 0.44, Color32::TRANSPARENT)
                .outlined(0.09, colours.refusal)
                .into(),
        );
    }
    let area = area.intersect(bounds(board).expand(FRAME_WIDTH + 0.1)).shrink(0.02);
    let tint = RoundedRect::rect(area, 0.14, colours.refusal.gamma_multiply(0.2));
    out.push(tint.outlined(0.045, colours.refusal).into());
    // Off the board, the cross sits on the frame.
    let (centre, arm) = if obstacle == Obstacle::HangingPivot {
        // Beside the end that hangs there, which would hide it.
        (centre_of(by) + vec2(0.36, -0.36), 0.09)
    } else if obstacle != Obstacle::Edge {
        (centre_of(by) - vec2(0.0, 0.05), 0.17)
    } else {
        (framed.clamp(centre_of(by)), 0.08)
    };
    out.push(RoundedRect::disc(centre, 1.9 * arm, colours.refusal).into());
    cross(centre, 0.8 * arm, colours.eye, out);
}
