//! The board in the editor, what the analysis shows on it, and painting with the pointer.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, PointerButton, Rect, vec2},
};

use super::{Analysis, EDITOR, Editor, pointer::Brush};
use crate::{
    Cell,
    game::{
        catalog::{Catalog, Source},
        schedule::showing,
        ui::{Gui, Header, Regions, UiLayer},
        world::{
            self, BoardPlacer, BoardViewport, Depth, Drawing, Gaze, GhostPath, Grid,
            LevelAnimation, Placement, Robot, ghost_path,
        },
    },
    level::pack,
    picture::{
        RoundedRect, Scenery, Shape, THEME, area_of,
        board::{self, DETAIL_SCALE},
        centre_of, robot,
    },
    puzzle::{Board, Tile},
    solver::Measures,
};

/// The level on which the draft is shown.
#[derive(Component)]
struct Workbench;

#[derive(Component)]
enum Overlay {
    /// What the robot cannot reach.
    Hatching,
    /// The corner figures and the cursor.
    Figures,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_workbench);
    let drawing = (follow_draft, lay_out, draw_analysis).chain();
    app.add_systems(EguiPrimaryContextPass, drawing.run_if(showing(EDITOR)).in_set(UiLayer::Board));
}

fn spawn_workbench(mut commands: Commands, editor: Res<Editor>) {
    let puzzle = &editor.draft.level.puzzle;
    commands
        .spawn((
            world::level(
                puzzle.clone(),
                LevelAnimation::resting(puzzle.first_position()),
                Robot::Solid,
            ),
            Workbench,
        ))
        .with_child(ghost_path(GhostPath::default()))
        .with_child((Drawing::at("Hatching", Depth::OnGround), Overlay::Hatching))
        .with_child((Drawing::at("Figures", Depth::OverRobot), Overlay::Figures));
}

fn follow_draft(
    editor: Res<Editor>,
    workbench: Single<(&mut Grid, &mut LevelAnimation, &mut Gaze), With<Workbench>>,
) {
    let ((mut grid, mut motion, mut gaze), puzzle) =
        (workbench.into_inner(), &editor.draft.level.puzzle);
    gaze.0 = Some(centre_of(editor.cursor));
    if grid.0 != *puzzle {
        (grid.0, *motion) = (puzzle.clone(), LevelAnimation::resting(puzzle.first_position()));
    }
}

fn lay_out(
    mut gui: Gui,
    mut boards: BoardPlacer,
    editor: Res<Editor>,
    catalog: Res<Catalog>,
    workbench: Single<Entity, With<Workbench>>,
    mut brush: Local<Brush>,
) -> Result {
    let (draft, regions) = (&editor.draft, Regions::of(gui.whole_window()));
    let state = match &draft.source {
        _ if draft.is_unsaved() => "unsaved changes".into(),
        Source::File(path) => pack::file_name(path),
        Source::Packed(path, ..) if let Some(pack) = catalog.pack(path) => {
            format!("in {}", pack.title())
        }
        _ => "saves to your own levels".into(),
    };
    let mut space = gui.header(
        regions.main.shrink(regions.margin()),
        Header { title: &draft.title(), aside: &state, ..default() },
    );
    if let Some(entry) = catalog.find(&draft.source)
        && let Err(error) = &entry.level
    {
        space = gui.error_strip(space, error, &entry.file_name);
    }
    let (canvas, response) = boards.place_with_camera(
        &gui,
        *workbench,
        space,
        Some(centre_of(editor.cursor)),
        &[PointerButton::Middle],
    )?;
    if gui.screens.top() == EDITOR {
        let edits = brush.edits(&response, canvas, &draft.level.puzzle.board, editor.cursor);
        edits.into_iter().for_each(|edit| gui.inputs.push(edit));
    }
    Ok(())
}

fn draw_analysis(
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    workbench: Single<(Entity, &Placement), With<Workbench>>,
    overlays: Query<(&Overlay, &mut Drawing)>,
    mut paths: Query<(&mut GhostPath, &ChildOf)>,
) {
    let Some(canvas) = workbench.1.viewport else { return };
    let (board, measures) = (&editor.draft.level.puzzle.board, analysis.current_measures());
    for (mut path, _) in paths.iter_mut().filter(|(_, level)| level.parent() == workbench.0) {
        path.path = measures
            .filter(|_| editor.shows_path)
            .map(|measures| measures.path.clone())
            .unwrap_or_default();
    }
    for (overlay, mut drawing) in overlays {
        drawing.set(|shapes| match overlay {
            Overlay::Hatching => measures
                .into_iter()
                .for_each(|measures| out_of_reach(canvas, board, measures, shapes)),
            Overlay::Figures => {
                if let Some(measures) = measures.filter(|_| editor.shows_toggles) {
                    toggles(canvas, board, &analysis, measures.par, shapes);
                }
                let idle = measures.and_then(|measures| measures.idle.as_deref());
                for piece in idle.into_iter().flatten() {
                    idle_tag(piece.cells[0], canvas.scale, shapes);
                }
                cursor(editor.cursor, canvas.scale, shapes);
            }
        });
    }
}

fn idle_tag(cell: Cell, scale: f32, out: &mut Vec<Shape>) {
    let (centre, size) = (centre_of(cell) + vec2(0.0, 0.3), (11.0 / scale).clamp(0.18, 0.36));
    let ends = [-1.0, 1.0].map(|side| centre + vec2(0.6 * size * side, 0.0));
    out.push(RoundedRect::capsule(ends, 0.62 * size, THEME.board.ink).into());
    out.extend((scale >= 22.0).then(|| Shape::label(centre, "idle", size, THEME.board.eye)));
}

fn cursor(cell: Cell, scale: f32, out: &mut Vec<Shape>) {
    let frame = RoundedRect::rect(
        area_of([cell; 2]).expand((4.0 / scale - 0.3).max(-0.02)),
        0.1,
        Color32::TRANSPARENT,
    );
    out.push(frame.outlined(5.0 / scale, THEME.board.eye).into());
    out.push(frame.outlined(2.5 / scale, THEME.board.ink).into());
}

/// Hatches the floor that the robot can never cover, and shows where it gets stuck.
fn out_of_reach(canvas: BoardViewport, board: &Board, measures: &Measures, out: &mut Vec<Shape>) {
    let colour = Scenery::plain().wall;
    let stride = (DETAIL_SCALE / 2.0 / canvas.scale).ceil() as usize;
    let [first, last] = board::visible(board, canvas.view());
    for row in (first.row..=last.row).step_by(stride) {
        let cells =
            (first.column..=last.column).step_by(stride).map(|column| Cell::new(row, column));
        for cell in cells
            .filter(|&cell| measures.unreachable.as_ref().is_some_and(|set| set.contains(cell)))
        {
            let area = Rect::from_min_size(area_of([cell; 2]).min, vec2(1.0, 1.0) * stride as f32)
                .intersect(board::bounds(board));
            out.push(RoundedRect::rect(area, 0.0, colour.gamma_multiply(0.3)).into());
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
    if let (None, Some(furthest)) = (measures.par.or(measures.at_most), measures.end) {
        out.extend(robot::ghost(robot::ends(furthest), THEME.board.refusal).placed());
    }
}

/// In the corner of each cell, what toggling it would do to par. A cross says that it would block.
fn toggles(
    canvas: BoardViewport,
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
            out.push(RoundedRect::square(centre_of(cell), 0.4, 0.0, ink).into());
        } else {
            let size = (11.0 / canvas.scale).max(0.2);
            let half_width = 0.3 * size * text.chars().count() as f32;
            let centre = area_of([cell; 2]).right_top() + vec2(-0.1 - half_width, 0.1 + size / 2.0);
            out.push(Shape::label(centre, text, size, ink));
        }
    }
}
