//! Shows the open draft: its header, its board, and the ghost's path on it.
//!
//! The board is a level entity that is never played. Systems in `Update` copy the draft into it.
//! Systems in egui's pass only place it, describe its overlays and queue the pointer's edits.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, PointerButton},
};

use super::{Analysis, Draft, EDITOR, Editor, overlays, pointer::BrushState};
use crate::{
    game::{
        catalog::{Catalog, Source},
        schedule::{Phase, showing},
        ui::{Gui, Regions, UiLayer},
        world::{
            self, BoardArea, BoardPlacer, Depth, Drawing, Gaze, GhostPath, Grid, LevelAnimation,
            Placement, Robot, ghost_path,
        },
    },
    level::pack,
    picture::centre_of,
};

/// Marks the level entity that shows the draft.
#[derive(Component)]
struct DraftLevel;

/// Marks the ghost's path on the draft's level.
#[derive(Component)]
struct DraftPath;

/// Marks a [`Drawing`] that lies over the draft's board.
#[derive(Component)]
enum EditorOverlay {
    /// Hatches the floor that the robot cannot reach.
    Hatching,
    /// Holds the figures in the corners of cells, the "idle" tags and the cursor.
    Figures,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_draft_level);
    app.add_systems(Update, sync_level_with_draft.run_if(showing(EDITOR)).in_set(Phase::React));
    // The analysis runs in `Phase::React`, so the path is shown in the frame that finds it.
    app.add_systems(Update, update_ghost_path.run_if(showing(EDITOR)).in_set(Phase::Output));
    app.add_systems(
        EguiPrimaryContextPass,
        (lay_out_board, draw_overlays).chain().run_if(showing(EDITOR)).in_set(UiLayer::Board),
    );
}

fn spawn_draft_level(mut commands: Commands, editor: Res<Editor>) {
    let puzzle = &editor.draft.level.puzzle;
    let animation = LevelAnimation::resting(puzzle.first_position());
    commands
        .spawn((world::level(puzzle.clone(), animation, Robot::Solid), DraftLevel))
        .with_child((ghost_path(GhostPath::default()), DraftPath))
        .with_child((Drawing::bundle("Hatching", Depth::OnGround), EditorOverlay::Hatching))
        .with_child((Drawing::bundle("Figures", Depth::OverRobot), EditorOverlay::Figures));
}

/// Copies the draft's puzzle into the level entity, and makes the robot look at the cursor.
fn sync_level_with_draft(
    editor: Res<Editor>,
    level: Single<(&mut Grid, &mut LevelAnimation, &mut Gaze), With<DraftLevel>>,
) {
    let (mut grid, mut animation, mut gaze) = level.into_inner();
    let puzzle = &editor.draft.level.puzzle;
    gaze.0 = Some(centre_of(editor.cursor));
    if grid.0 != *puzzle {
        grid.0 = puzzle.clone();
        *animation = LevelAnimation::resting(puzzle.first_position());
    }
}

/// Gives the ghost the path that the analysis has found, unless the author has hidden it.
fn update_ghost_path(
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    mut ghost: Single<&mut GhostPath, With<DraftPath>>,
) {
    ghost.path = match analysis.current_measures() {
        Some(measures) if editor.shows_path => measures.path.clone(),
        _ => default(),
    };
}

/// Draws the header, places the board under it, and queues the edits that the pointer makes.
fn lay_out_board(
    mut gui: Gui,
    mut placer: BoardPlacer,
    editor: Res<Editor>,
    catalog: Res<Catalog>,
    level: Single<Entity, With<DraftLevel>>,
    mut brush: Local<BrushState>,
) -> Result {
    let draft = &editor.draft;
    let regions = Regions::for_window(gui.whole_window());
    let space = regions.main.shrink(gui.margin());
    // Notices take the header's place, so that a short one does not move the board.
    let below_notices = gui.notices(space, Align::TOP);
    let mut board_area = if below_notices == space {
        gui.header(space, &draft.title(), &save_status(draft, &catalog))
    } else {
        below_notices.with_min_y(below_notices.top().max(space.top() + gui.header_height()))
    };
    if let Some(entry) = catalog.find(&draft.source)
        && let Err(error) = &entry.level
    {
        board_area = gui.error_strip(board_area, error, &entry.file_name);
    }

    let camera_target = Some(centre_of(editor.cursor));
    let pan_buttons = [PointerButton::Middle];
    let BoardArea { viewport, response } =
        placer.place_with_camera(&gui, *level, board_area, camera_target, &pan_buttons)?;

    if gui.screens.top() == EDITOR {
        let board = &draft.level.puzzle.board;
        for edit in brush.read_edits(&response, viewport, board, editor.cursor) {
            gui.inputs.push(edit);
        }
    }
    Ok(())
}

/// The header's remark, which says whether the draft is saved, and where.
fn save_status(draft: &Draft, catalog: &Catalog) -> String {
    if draft.is_unsaved() {
        return tr!("editor-unsaved");
    }
    match &draft.source {
        Source::File(path) => pack::file_name(path),
        Source::Packed(path, _) if let Some(pack) = catalog.pack(path) => {
            tr!("editor-in-pack", pack = pack.title())
        }
        _ => tr!("editor-saves-to-own-levels"),
    }
}

fn draw_overlays(
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    placement: Single<&Placement, With<DraftLevel>>,
    drawings: Query<(&EditorOverlay, &mut Drawing)>,
) {
    let Some(viewport) = placement.viewport else { return };
    for (overlay, mut drawing) in drawings {
        drawing.set(|shapes| match overlay {
            EditorOverlay::Hatching => {
                overlays::draw_hatching(&editor, &analysis, viewport, shapes)
            }
            EditorOverlay::Figures => overlays::draw_figures(&editor, &analysis, viewport, shapes),
        });
    }
}
