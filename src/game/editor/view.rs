//! The board in the editor, what the analysis shows on it, and painting with the pointer.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, PointerButton, Rect, Sense, vec2},
};

use super::{Analysis, EDITOR, Editor, pointer::Brush};
use crate::{
    Cell,
    game::{
        catalog::{Catalog, Source},
        schedule::showing,
        ui::{Gui, Layer, Regions},
        world::{BoardCamera, BoardTexture, Canvas},
    },
    level::pack,
    picture::{
        Shape, Slab, THEME, area_of,
        board::{self, DETAIL_SCALE},
        centre_of,
        ghost::Trail,
        robot::{self, Face},
    },
    puzzle::{Board, Tile},
    solver::Measures,
};

/// Drawing a longer ghost path than this would slow every frame.
const LONGEST_PATH: usize = 20_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.run_if(showing(EDITOR)).in_set(Layer::Board));
}

fn draw(
    mut gui: Gui,
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    catalog: Res<Catalog>,
    mut camera: ResMut<BoardCamera>,
    mut texture: ResMut<BoardTexture>,
    mut brush: Local<Brush>,
) {
    let (draft, regions) = (&editor.draft, Regions::of(gui.whole_window()));
    let state = match &draft.source {
        _ if draft.is_unsaved() => "unsaved changes".into(),
        Source::File(path) => pack::file_name(path),
        _ => "saves to your own levels".into(),
    };
    let mut space = gui.header(regions.main.shrink(regions.margin()), &draft.title(), &state, None);
    if let Some(entry) = catalog.find(&draft.source)
        && let Err(error) = &entry.level
    {
        space = gui.error_strip(space, error, &entry.file_name);
    }
    let mut ui = gui.area("board", space);
    let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
    let (board, ends) = (&draft.level.puzzle.board, robot::ends(draft.level.start()));
    let canvas = camera.frame(&ui, board, centre_of(editor.cursor));
    camera.obey_pointer(&response, &canvas, &[PointerButton::Middle]);
    canvas.board(board, &mut texture);

    let measures = analysis.fresh();
    let path = measures
        .filter(|_| editor.shows_path)
        .map_or(&[][..], |measures| &measures.way[..measures.way.len().min(LONGEST_PATH)]);
    let trail = Trail { way: path, view: canvas.view(), scale: canvas.scale };
    canvas.paint(|shapes| {
        measures.into_iter().for_each(|measures| out_of_reach(&canvas, board, measures, shapes));
        trail.draw_line(shapes);
        robot::draw(ends, Face::towards(ends, centre_of(editor.cursor)), canvas.scale, shapes);
        if let Some(measures) = measures.filter(|_| editor.shows_toggles) {
            toggles(&canvas, board, &analysis, measures.par, shapes);
        }
        let cursor = Slab::rect(
            area_of([editor.cursor; 2]).expand((4.0 / canvas.scale - 0.3).max(-0.02)),
            0.1,
            Color32::TRANSPARENT,
        );
        shapes.push(cursor.outlined(5.0 / canvas.scale, THEME.board.eye).into());
        shapes.push(cursor.outlined(2.5 / canvas.scale, THEME.board.ink).into());
        trail.draw_marks(shapes);
    });
    if gui.screens.top() == EDITOR {
        let edits = brush.edits(&response, &canvas, board, editor.cursor);
        edits.into_iter().for_each(|edit| gui.inputs.push(edit));
    }
}

/// Hatches the floor that the robot can never cover, and shows where it gets stuck.
fn out_of_reach(canvas: &Canvas, board: &Board, measures: &Measures, out: &mut Vec<Shape>) {
    let colour = THEME.board.wall;
    let stride = (DETAIL_SCALE / 2.0 / canvas.scale).ceil() as usize;
    let [first, last] = board::visible(board, canvas.view());
    for row in (first.row..=last.row).step_by(stride) {
        let cells =
            (first.column..=last.column).step_by(stride).map(|column| Cell::new(row, column));
        for cell in cells.filter(|&cell| measures.unreachable.contains(cell)) {
            let area = Rect::from_min_size(area_of([cell; 2]).min, vec2(1.0, 1.0) * stride as f32)
                .intersect(board::bounds(board));
            out.push(Slab::rect(area, 0.0, colour.gamma_multiply(0.3)).into());
            if canvas.scale >= DETAIL_SCALE {
                let slants = [
                    [area.left_center(), area.center_top()],
                    [area.left_bottom(), area.right_top()],
                    [area.center_bottom(), area.right_center()],
                ];
                out.extend(
                    slants.map(|slant| Shape::line(slant, 0.03, colour.gamma_multiply(0.5))),
                );
            }
        }
    }
    if let (None, Some(furthest)) = (measures.par, measures.way.last()) {
        robot::draw_ghost(robot::ends(furthest.to.pose), THEME.board.refusal, out);
    }
}

/// In the corner of each cell, what toggling it would do to par. A cross says that it would block.
fn toggles(
    canvas: &Canvas,
    board: &Board,
    analysis: &Analysis,
    par: Option<u32>,
    out: &mut Vec<Shape>,
) {
    let (colours, view) = (&THEME.board, canvas.view().expand(1.0));
    let is_alone = analysis.toggles.len() == 1;
    for (&cell, &toggled) in
        analysis.toggles.iter().filter(|(cell, _)| view.contains(centre_of(**cell)))
    {
        let text = match (par, toggled) {
            (Some(par), Some(toggled)) => match toggled.cmp(&par) {
                Ordering::Greater => format!("+{}", toggled - par),
                Ordering::Less => format!("−{}", par - toggled),
                Ordering::Equal => continue,
            },
            (Some(_), None) => "×".into(),
            (None, Some(toggled)) => format!("={toggled}"),
            (None, None) => continue,
        };
        let ink = if board.tile(cell) == Tile::Wall { colours.eye } else { colours.ink };
        if canvas.scale < 20.0 && !is_alone {
            // Too small for figures: the mark says that the cell matters, and the panel says how.
            out.push(Slab::square(centre_of(cell), 0.4, 0.0, ink).into());
        } else {
            let size = (11.0 / canvas.scale).max(0.2);
            let half_width = 0.3 * size * text.chars().count() as f32;
            let centre = area_of([cell; 2]).right_top() + vec2(-0.1 - half_width, 0.1 + size / 2.0);
            out.push(Shape::label(centre, text, size, ink));
        }
    }
}
