//! Draws the editor's rows of controls: the top bar with the title, the slider, and the buttons for a
//! selection.

use bevy_egui::egui::{Align, Align2, Rect, Stroke, StrokeKind, vec2};

use super::{
    Draft, Editor,
    actions::EditorAction,
    form::OpenForm,
    layout::{EditorLayout, WindowShape},
    more_menu::MORE,
    save_plan::SaveDraft,
};
use crate::{
    game::{
        analysis::{Analysis, StepThrough, describe_shown_path},
        catalog::{Catalog, LevelTexts, Source},
        controls::Command,
        schedule::OpenScreen,
        ui::{Button, Gui, Icon, bold, regular},
    },
    level::pack,
    puzzle::{Symmetry, editing::Line},
};

/// The slider's caption takes at most this fraction of its row.
const MAX_CAPTION_FRACTION: f32 = 0.36;

// These are in points.
const BUTTON_GAP: f32 = 6.0;
const MAX_SLIDER_ROW_WIDTH: f32 = 600.0;
const SLIDER_PADDING: f32 = 10.0;
const CAPTION_WIDTH: f32 = 130.0;

/// Draws the buttons and the title. Returns the y below which nothing of them lies.
pub(super) fn draw_top_bar(
    gui: &mut Gui,
    layout: &EditorLayout,
    draft: &Draft,
    catalog: &Catalog,
) -> f32 {
    let try_it = gui.button_for(tr!("editor-try"), Command::Editor).primary();
    let mut buttons = vec![
        gui.button_for(Command::Undo.label(), Command::Undo).with_icon(Icon::Undo),
        gui.button_for(Command::Redo.label(), Command::Redo).with_icon(Icon::Redo),
        Button::new(tr!("save"), "Ctrl+S", SaveDraft::ToSource).with_icon(Icon::Save),
        Button::new(tr!("more"), "", OpenScreen(MORE)).with_icon(Icon::More),
    ];
    let bar = layout.top_bar;
    let title = match layout.shape {
        WindowShape::Wide { try_button, .. } => {
            buttons.insert(0, Button::new(tr!("editor-form"), "N", OpenForm).with_icon(Icon::Edit));
            let between = draw_round_buttons(gui, bar, &buttons);
            let mut ui = gui.area("try", try_button);
            gui.text_button(&mut ui, try_button, &try_it);
            // The accent colour alone would not stand out from the sea.
            let rim = Stroke::new(2.0, gui.colours().panel);
            ui.painter().rect_stroke(try_button, 9, rim, StrokeKind::Inside);
            between.shrink2(vec2(layout.gap, 0.0))
        }
        WindowShape::Tall { title, .. } => {
            buttons.push(try_it.with_icon(Icon::Play));
            draw_round_buttons(gui, bar, &buttons);
            title
        }
    };

    // Notices take the title's place, so that a short one does not move the board.
    let space = title.with_max_y(layout.main.bottom());
    let below_notices = gui.notices(space, Align::TOP);
    if below_notices == space {
        let name = LevelTexts { level: &draft.level, source: None };
        let name = if draft.source.file().is_some() { draft.title() } else { name.title() };
        gui.title_on_sea(title, &name, &save_status(draft, catalog));
        return layout.main.top();
    }
    layout.main.top().max(below_notices.top() - BUTTON_GAP)
}

/// Draws Back at the left of `bar`, and `buttons` at its right. Returns the space between.
fn draw_round_buttons(gui: &mut Gui, bar: Rect, buttons: &[Button]) -> Rect {
    let size = gui.icon_button_size();
    let mut ui = gui.area("top-bar", bar);
    let back_rect = Rect::from_min_size(bar.min, size);
    gui.icon_button(&mut ui, back_rect, &gui.back_button());

    let stride = (size.x + BUTTON_GAP).min((bar.width() - size.x) / buttons.len() as f32);
    let left = bar.right() - size.x - stride * (buttons.len() - 1) as f32;
    for (index, button) in buttons.iter().enumerate() {
        let shift = left - bar.left() + stride * index as f32;
        gui.icon_button(&mut ui, back_rect.translate(vec2(shift, 0.0)), button);
    }
    bar.with_min_x(back_rect.right()).with_max_x(left)
}

/// Says whether the draft is saved, and where.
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

/// Draws the slider through the solution in `row`, with a caption at its left.
pub(super) fn draw_slider(gui: &mut Gui, row: Rect, analysis: &Analysis) {
    let step_count = analysis.shown_path().moves.len();
    if step_count == 0 {
        return;
    }
    let row = Rect::from_center_size(
        row.center(),
        vec2(row.width().min(MAX_SLIDER_ROW_WIDTH), row.height()),
    );
    // The island's shore may reach under the row.
    gui.paint_card(row);
    let row = row.shrink2(vec2(SLIDER_PADDING, 0.0));
    let caption_width = CAPTION_WIDTH.min(MAX_CAPTION_FRACTION * row.width());
    let (caption, slider) = row.split_left_right_at_x(row.left() + caption_width);

    let size = if gui.is_window_small() { 11.0 } else { 13.0 };
    let colours = gui.colours();
    let name = gui.truncated_text(
        &describe_shown_path(analysis),
        bold(size),
        colours.text,
        caption_width - 4.0,
        1,
    );
    let progress = tr!("ghost-progress", number = analysis.step(), total = step_count);
    let progress =
        gui.truncated_text(&progress, regular(size), colours.muted, caption_width - 4.0, 1);
    let name_corner = Align2::LEFT_BOTTOM.anchor_size(caption.left_center(), name.size()).min;
    gui.painter().galley(name_corner, name, colours.text);
    gui.painter().galley(caption.left_center(), progress, colours.muted);

    if let Some(step) = gui.slider(slider, &tr!("playback-slider"), analysis.step(), step_count) {
        gui.inputs.push(StepThrough::To(step));
    }
}

/// Draws the buttons for the selection at the bottom of `space`, and returns the rest of it.
pub(super) fn draw_selection_bar(gui: &mut Gui, space: Rect, editor: &Editor) -> Rect {
    let button = |label: String, key: &str, icon: Icon, action: EditorAction| {
        Button::new(label, key, action).with_icon(icon)
    };
    let buttons = [
        button(tr!("selection-copy"), "Y", Icon::Copy, EditorAction::CopySelection)
            .switch(editor.is_copying()),
        button(tr!("editor-mirror"), "M", Icon::Mirror, EditorAction::Transform(Symmetry::MIRROR)),
        button(tr!("editor-flip"), "⇧M", Icon::Flip, EditorAction::Transform(Symmetry::FLIP)),
        button(tr!("selection-fill"), "⇧F", Icon::Fill, EditorAction::FillSelection),
        button(tr!("selection-clear"), "⌦", Icon::Clear, EditorAction::ClearSelection),
        button(tr!("selection-add-row"), "]", Icon::AddRow, EditorAction::Insert(Line::Row)),
        button(tr!("selection-remove-row"), "[", Icon::RemoveRow, EditorAction::Remove(Line::Row)),
        button(
            tr!("selection-add-column"),
            "⇧]",
            Icon::AddColumn,
            EditorAction::Insert(Line::Column),
        ),
        button(
            tr!("selection-remove-column"),
            "⇧[",
            Icon::RemoveColumn,
            EditorAction::Remove(Line::Column),
        ),
    ];
    gui.toolbar(space, &buttons)
}
