//! Draws the editor's screen, and lets the pointer work on its board.
//!
//! The board is the analysis's level entity. This runs in egui's pass, so it only places that,
//! describes the editor's overlay, and queues the pointer's actions.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{CursorIcon, InputState, PointerButton, Rect},
};

use super::{
    EDITOR, Editor,
    actions::Mode,
    handles::{HANDLE_ROOM, Handle},
    ideas::Ideas,
    ideas_panel::{draw_ideas, ideas_button},
    layout::{EditorLayout, WindowShape, slider_height},
    overlays,
    palette::draw_palette,
    pointer::BrushState,
    toolbars::{draw_selection_bar, draw_slider, draw_top_bar},
};
use crate::{
    game::{
        analysis::{AnalysedLevel, Analysis, draw_card, draw_compact_card},
        catalog::Catalog,
        schedule::{Phase, showing},
        ui::{Gui, Icon, UiLayer},
        world::{BoardArea, BoardPlacer, BoardViewport, Depth, Drawing, Gaze},
    },
    picture::centre_of,
};

/// At the side, the card leaves at least this fraction of the height to the ideas.
const MIN_IDEAS_FRACTION: f32 = 0.45;

/// Marks the [`Drawing`] of the locks, the selection and the cursor.
#[derive(Component)]
struct EditorOverlay;

/// What the editor's screen shows.
#[derive(SystemParam)]
struct EditorScreen<'w> {
    editor: Res<'w, Editor>,
    analysis: Res<'w, Analysis>,
    ideas: Res<'w, Ideas>,
    catalog: Res<'w, Catalog>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_overlay);
    app.add_systems(Update, look_at_cursor.run_if(showing(EDITOR)).in_set(Phase::React));
    app.add_systems(
        EguiPrimaryContextPass,
        (clear_overlay.run_if(not(showing(EDITOR))), draw_screen.run_if(showing(EDITOR)))
            .in_set(UiLayer::Board),
    );
}

fn spawn_overlay(mut commands: Commands, level: Single<Entity, With<AnalysedLevel>>) {
    commands.spawn((Drawing::bundle("Cursor", Depth::KeyCaps), EditorOverlay, ChildOf(*level)));
}

fn look_at_cursor(editor: Res<Editor>, mut gaze: Single<&mut Gaze, With<AnalysedLevel>>) {
    gaze.0 = Some(centre_of(editor.cursor));
}

/// The inspector shows the same level entity, and has no cursor.
fn clear_overlay(mut overlay: Single<&mut Drawing, With<EditorOverlay>>) {
    overlay.set(|_| {});
}

fn draw_screen(
    mut gui: Gui,
    mut placer: BoardPlacer,
    screen: EditorScreen,
    level: Single<Entity, With<AnalysedLevel>>,
    mut overlay: Single<&mut Drawing, With<EditorOverlay>>,
    mut brush: Local<BrushState>,
) -> Result {
    let editor = &screen.editor;
    let mut space = screen.draw_controls(&mut gui);
    if let Some(entry) = screen.catalog.find(&editor.draft.source)
        && let Err(error) = &entry.level
    {
        space = gui.error_strip(space, error, &entry.file_name);
    }

    let camera_target = Some(centre_of(editor.cursor));
    let pan_buttons = [PointerButton::Middle];
    let BoardArea { viewport, response } = placer.place_with_camera(
        &gui,
        *level,
        space.shrink(HANDLE_ROOM),
        camera_target,
        &pan_buttons,
    )?;
    let shows_cursor = screen.analysis.step() == 0;
    overlay.set(|shapes| overlays::draw(editor, shows_cursor, viewport.scale, shapes));

    let board = &editor.puzzle().board;
    let handles = Handle::all(board, viewport);
    for handle in &handles {
        handle.paint(&gui);
    }
    if gui.screens.top() == EDITOR {
        set_cursor_icon(&gui, editor, viewport, &handles);
        for action in brush.read_edits(&response, viewport, board, &handles, editor.cursor) {
            gui.inputs.push(action);
        }
    }
    Ok(())
}

impl EditorScreen<'_> {
    /// Draws all that lies round the board, and returns the space for the board.
    fn draw_controls(&self, gui: &mut Gui) -> Rect {
        let layout = EditorLayout::new(gui);
        let top = draw_top_bar(gui, &layout, &self.editor.draft, &self.catalog);
        let is_selecting = self.editor.mode == Mode::Select;
        let mut bottom;
        match layout.shape {
            WindowShape::Wide { side, .. } => {
                draw_palette(gui, &layout, &self.editor, None);
                let card_room = side.split_top_bottom_at_fraction(1.0 - MIN_IDEAS_FRACTION).0;
                let card_bottom = draw_card(gui, card_room, &self.analysis);
                draw_ideas(
                    gui,
                    side.with_min_y(card_bottom + layout.gap),
                    &self.editor,
                    &self.ideas,
                );
                bottom = layout.main.bottom() - gui.toolbar_height();
                if !is_selecting {
                    let row = layout.main.with_min_y(layout.main.bottom() - slider_height(gui));
                    draw_slider(gui, row, &self.analysis);
                }
            }
            WindowShape::Tall { slider, .. } if self.ideas.status().is_some() => {
                draw_ideas(gui, slider.union(layout.palette), &self.editor, &self.ideas);
                return layout.main.with_min_y(top).with_max_y(slider.top());
            }
            WindowShape::Tall { slider, card, .. } => {
                let ideas = ideas_button(&self.ideas).with_icon(Icon::Clue);
                draw_palette(gui, &layout, &self.editor, Some(ideas));
                bottom = slider.top();
                if !is_selecting {
                    draw_slider(gui, slider, &self.analysis);
                    draw_compact_card(gui, card, &self.analysis);
                }
            }
        }
        if is_selecting {
            bottom = bottom.min(draw_selection_bar(gui, layout.main, &self.editor).bottom());
        }
        layout.main.with_min_y(top).with_max_y(bottom)
    }
}

/// Shows by the mouse's shape what can be dragged.
fn set_cursor_icon(gui: &Gui, editor: &Editor, viewport: BoardViewport, handles: &[Handle]) {
    let Some(point) = gui.context().input(|input: &InputState| input.pointer.hover_pos()) else {
        return;
    };
    let cell = viewport.cell_at(point);
    if viewport.area.contains(point) && editor.puzzle().board.contains(cell) {
        let can_grab = match editor.mode {
            Mode::Paint => editor.drags_piece_on(cell),
            Mode::Select => {
                editor.selection.is_some_and(|selection| selection.region.contains(cell))
            }
            Mode::Fill | Mode::Lock => false,
        };
        if can_grab {
            gui.context().set_cursor_icon(CursorIcon::Grab);
        }
    } else if let Some(handle) = handles.iter().find(|handle| handle.is_at(point)) {
        gui.context().set_cursor_icon(handle.cursor_icon());
    }
}
