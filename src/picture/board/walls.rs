//! Draws walls as raised blocks of hedge, rock or brick.

use std::f32::consts::{PI, TAU};

use emath::{Pos2, Rect, Vec2, vec2};

use super::geometry::{CellRange, RunDirection, cells_in, runs};
use crate::{
    picture::{
        Polygon, RoundedRect, Scenery, Shape, THEME, area_of, centre_of,
        colour::{lit, shaded},
        noise::scatter,
        scenery::WallStyle,
    },
    puzzle::Cell,
};

/// The gap between a wall and the edge of its cell.
const MARGIN: f32 = 0.035;
/// How much of a wall's side shows below its top.
const HEIGHT: f32 = 0.17;
/// Below this many pixels per cell, each cell of a wall has only one plain mark.
const MIN_SCALE_FOR_PATTERN: f32 = 20.0;
/// Below this many pixels per cell, there may be hundreds of hedges in view, and their leaves are flat.
const MIN_SCALE_FOR_SHADING: f32 = 40.0;

/// Draws the walls in `range`. Walls that touch look like one piece.
pub(crate) fn draw_walls(
    range: CellRange,
    is_wall: &impl Fn(Cell) -> bool,
    scenery: &Scenery,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    let colour = scenery.board.wall;
    let radius = match scenery.walls {
        WallStyle::Hedge => 0.22,
        WallStyle::Rock => 0.15,
        WallStyle::Brick => 0.07,
    };
    for row in runs(range, RunDirection::Across, is_wall) {
        let shadow = area_of(row).shrink2(vec2(MARGIN, 0.0));
        let shadow = shadow.translate(scenery.light.shadow_offset(HEIGHT));
        out.push(RoundedRect::rect(shadow, radius, THEME.board.shadow).into());
    }
    let areas = wall_areas(range, is_wall);
    for &side in &areas {
        out.push(RoundedRect::rect(side, radius, shaded(colour, 0.38)).into());
    }
    for area in &areas {
        let top = area.with_max_y(area.max.y - HEIGHT);
        out.push(RoundedRect::rect(top, radius, colour).into());
    }

    // Each cell has its own pattern, so that the player can count the cells of a long wall.
    for cell in cells_in(range).filter(|&cell| is_wall(cell)) {
        let centre = centre_of(cell) - vec2(0.0, HEIGHT / 2.0);
        if scale < MIN_SCALE_FOR_PATTERN {
            out.push(RoundedRect::square(centre, 0.36, 0.1, lit(colour, 0.14)).into());
            continue;
        }
        match scenery.walls {
            WallStyle::Hedge => draw_leaves(centre, scatter(cell, 3), scenery, scale, out),
            WallStyle::Rock => draw_rock(centre, scatter(cell, 3), scenery, out),
            WallStyle::Brick => draw_bricks(centre, scenery, out),
        }
    }
}

/// Returns overlapping rectangles that together cover the walls with no holes: their rows, their
/// columns, and their bands of two rows.
fn wall_areas(range: CellRange, is_wall: &impl Fn(Cell) -> bool) -> Vec<Rect> {
    let is_long = |[first, last]: &CellRange| first != last;
    let is_wall_over_wall = |cell: Cell| is_wall(cell) && is_wall(cell.offset(1, 0));

    let rows = runs(range, RunDirection::Across, is_wall);
    let columns = runs(range, RunDirection::Down, is_wall).filter(is_long);
    let bands = runs(range, RunDirection::Across, &is_wall_over_wall)
        .filter(is_long)
        .map(|[first, last]| [first, last.offset(1, 0)]);
    rows.chain(columns).chain(bands).map(|run| area_of(run).shrink(MARGIN)).collect()
}

/// Draws a round clump of leaves on a hedge. Some clumps have a flower.
fn draw_leaves(
    centre: Pos2,
    [turn, flower]: [f32; 2],
    scenery: &Scenery,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    const LOBES: f32 = 5.0;
    let point_count = LOBES * (scale / 12.0).clamp(3.0, 8.0).round();
    let to_edge = |index: u8| {
        let fraction = f32::from(index) / point_count;
        let bulge = (LOBES * PI * fraction).sin().abs();
        (0.8 + 0.2 * bulge) * vec2(0.38, 0.32) * Vec2::angled(TAU * (turn + fraction))
    };
    let colour = scenery.board.wall;
    let leaf_colour = colour.lerp_to_gamma(scenery.land.grass, 0.3);
    let mut layers = vec![(-0.02, 1.0, leaf_colour)];
    if scale >= MIN_SCALE_FOR_SHADING {
        layers.insert(0, (0.04, 1.0, shaded(colour, 0.16)));
        layers.push((-0.08, 0.42, lit(leaf_colour, 0.13)));
    }
    for (drop, size, colour) in layers {
        let point = |index: u8| centre + vec2(0.0, drop) + size * to_edge(index);
        let points: Vec<Pos2> = (0..point_count as u8).map(point).collect();
        out.push(Polygon::new(points, colour).into());
    }
    if flower < 0.45 {
        out.push(RoundedRect::disc(centre + 0.65 * to_edge(0), 0.04, scenery.land.blossom).into());
    }
}

/// Draws a slab with a crack on top of a rock.
fn draw_rock(centre: Pos2, [tilt, side]: [f32; 2], scenery: &Scenery, out: &mut Vec<Shape>) {
    let colour = scenery.board.wall;
    for (drop, colour) in [(0.035, shaded(colour, 0.16)), (-0.015, lit(colour, 0.15))] {
        let slab = Rect::from_center_size(centre + vec2(0.0, drop), vec2(0.66, 0.5));
        out.push(RoundedRect::rect(slab, 0.13, colour).turned(0.2 * (tilt - 0.5)).into());
    }
    let mirror = vec2(if side < 0.5 { -1.0 } else { 1.0 }, 1.0);
    let crack = [vec2(0.1, -0.26), vec2(0.05, -0.12), vec2(0.15, -0.03)];
    out.push(Shape::line(crack.map(|offset| centre + mirror * offset), 0.03, colour));
}

/// Draws one long brick over two short ones.
fn draw_bricks(centre: Pos2, scenery: &Scenery, out: &mut Vec<Shape>) {
    const BRICKS: [(Vec2, f32, f32); 3] = [
        (vec2(0.0, -0.155), 0.76, 0.17),
        (vec2(-0.205, 0.155), 0.35, 0.1),
        (vec2(0.205, 0.155), 0.35, 0.14),
    ];
    for (offset, width, lightness) in BRICKS {
        let brick = Rect::from_center_size(centre + offset, vec2(width, 0.25));
        out.push(RoundedRect::rect(brick, 0.04, lit(scenery.board.wall, lightness)).into());
    }
}
