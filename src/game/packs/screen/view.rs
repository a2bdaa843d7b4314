//! Draws the pack's screen, and moves the level that the pointer drags.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Pos2, Rect, ScrollArea, Stroke, Ui, Vec2,
        scroll_area::{DragScroll, ScrollSource},
        vec2,
    },
};

use super::{
    chart::draw_chart,
    contents::{LevelSlot, PackContents, Slot},
    dragging::{Dropped, LevelDrag},
    grid::{GridColumns, PackGrid},
    navigation::ChangeLevel,
    tile::{TileTexts, paint_tile},
    warnings::find_warnings,
};
use crate::game::{
    catalog::LevelKey,
    editor::Editor,
    input::InputDevice,
    packs::{PACK, PackSelection, change::PackChange},
    schedule::showing,
    ui::{Button, Gui, Icon, UiLayer, bold, is_near_cursor, regular},
};

/// The chart takes this fraction of the window's height.
const CHART_FRACTION: f32 = 0.135;

// These are in points.
const MAX_WIDTH: f32 = 1100.0;
/// From this width on, the toolbar stands beside the title and not under the list.
const MIN_WIDTH_FOR_TOP_TOOLBAR: f32 = 520.0;
const TOOLBAR_WIDTH: f32 = 250.0;
const MIN_CHART_HEIGHT: f32 = 44.0;
const MIN_TILE_WIDTH: f32 = 150.0;
const MIN_SMALL_TILE_WIDTH: f32 = 88.0;
const HEADING_HEIGHT: f32 = 36.0;
const LIST_PADDING: f32 = 6.0;
/// A level that is carried this near to the top or the bottom of the list scrolls it.
const SCROLL_ZONE: f32 = 36.0;
/// In points a second, for each point by which the pointer is past the start of that zone.
const SCROLL_SPEED: f32 = 14.0;

/// What the screen shows.
#[derive(SystemParam)]
struct PackScreen<'w> {
    contents: Res<'w, PackContents>,
    selection: Res<'w, PackSelection>,
    editor: Res<'w, Editor>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_screen.run_if(showing(PACK)).in_set(UiLayer::Board),
    );
}

fn draw_screen(
    mut gui: Gui,
    screen: PackScreen,
    mut columns: ResMut<GridColumns>,
    mut drag: Local<LevelDrag>,
) {
    let contents = &screen.contents;
    let window = gui.whole_window().shrink(gui.margin());
    let gap = 0.7 * gui.margin();
    let mut space =
        Rect::from_center_size(window.center(), window.size().min(vec2(MAX_WIDTH, f32::INFINITY)));

    let has_top_toolbar = space.width() >= MIN_WIDTH_FOR_TOP_TOOLBAR;
    let header_height =
        if has_top_toolbar { gui.toolbar_height() } else { gui.icon_button_size().y };
    let mut header = space.with_max_y(space.top() + header_height);
    let toolbar = if has_top_toolbar {
        header.max.x -= TOOLBAR_WIDTH;
        header.with_min_x(header.right()).with_max_x(space.right())
    } else {
        space.max.y -= gui.toolbar_height() + gap;
        window.with_min_y(space.bottom())
    };
    draw_header(&mut gui, header, contents);
    space.min.y = header.bottom() + gap;
    if contents.slots.is_empty() {
        gui.notices(space, Align::BOTTOM);
        return;
    }

    let cursor = contents.cursor(&gui.screens);
    if contents.levels().nth(1).is_some() {
        let chart = space
            .with_max_y(space.top() + (CHART_FRACTION * window.height()).max(MIN_CHART_HEIGHT));
        draw_chart(&mut gui, chart, contents, cursor);
        space.min.y = chart.bottom() + gap;
    }
    let list = gui.notices(space, Align::BOTTOM);
    columns.0 = screen.draw_list(&mut gui, list, &mut drag);
    draw_toolbar(&mut gui, toolbar, contents, cursor);
    screen.draw_carried_level(&gui, &drag);
}

fn draw_header(gui: &mut Gui, rect: Rect, contents: &PackContents) {
    let back_rect = Rect::from_min_size(rect.min, gui.icon_button_size());
    let mut ui = gui.area("back", back_rect);
    gui.icon_button(&mut ui, back_rect, &gui.back_button());

    let count = contents.levels().count();
    let remark = match gui.device() {
        _ if contents.slots.is_empty() => tr!("pack-gone-explanation"),
        _ if count < 2 => tr!("level-count", count = count),
        InputDevice::Keyboard => tr!("pack-how-to-drag", count = count),
        InputDevice::Touch => tr!("pack-how-to-drag-touch", count = count),
        InputDevice::Gamepad => tr!("pack-how-to-move-gamepad", count = count),
    };
    let words =
        rect.with_min_x(back_rect.right() + 0.7 * gui.margin()).with_max_y(back_rect.bottom());
    gui.title_on_sea(words, &contents.title, &remark);
}

fn draw_toolbar(gui: &mut Gui, space: Rect, contents: &PackContents, cursor: usize) {
    let mut buttons = Vec::new();
    for index in contents.buttons() {
        if let Slot::Button { label, icon, request } = &contents.slots[index] {
            let button =
                Button::new(label, "", request.clone()).with_icon(*icon).in_list(index, cursor);
            buttons.push(if *icon == Icon::Share { button.primary() } else { button });
        }
    }
    gui.toolbar(space, &buttons);
}

impl PackScreen<'_> {
    /// Draws the chapters as a card that fills `rect`. Returns the number of its columns.
    fn draw_list(&self, gui: &mut Gui, rect: Rect, drag: &mut LevelDrag) -> usize {
        gui.paint_card(rect);
        let view = rect.shrink(LIST_PADDING);
        let mut ui = gui.area("levels", view);
        let can_drag_to_scroll =
            gui.device() == InputDevice::Touch && matches!(drag, LevelDrag::None);
        let drag_scroll = if can_drag_to_scroll { DragScroll::Always } else { DragScroll::Never };
        let scroll_area = ScrollArea::vertical()
            .id_salt(&self.selection.file)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .scroll_source(ScrollSource { drag: drag_scroll, ..ScrollSource::ALL });

        let output = scroll_area.show(&mut ui, |ui| {
            let min_tile_width =
                if gui.is_window_small() { MIN_SMALL_TILE_WIDTH } else { MIN_TILE_WIDTH };
            let width = ui.available_width();
            let grid = PackGrid::new(
                &self.contents,
                width,
                min_tile_width,
                gui.touch_height(HEADING_HEIGHT),
            );
            let (_, area) = ui.allocate_space(vec2(width, grid.height));
            let origin = area.min.to_vec2();
            self.draw_slots(gui, ui, &grid, origin, drag);
            if ui.is_enabled() {
                self.drag_level(gui, ui, &grid, origin, drag);
            }
            grid.columns
        });
        output.inner
    }

    fn draw_slots(
        &self,
        gui: &mut Gui,
        ui: &mut Ui,
        grid: &PackGrid,
        origin: Vec2,
        drag: &LevelDrag,
    ) {
        let contents = &self.contents;
        let cursor = contents.cursor(&gui.screens);
        let warnings = find_warnings(contents, &self.selection.file, &self.editor);
        for (index, (slot, rect)) in contents.slots.iter().zip(&grid.rects).enumerate() {
            let rect = rect.translate(origin);
            let is_visible = ui.is_rect_visible(rect);
            if !is_visible && !is_near_cursor(index, cursor) {
                continue;
            }
            let button = |label: &str| {
                let button =
                    Button::new(label, "", slot.request()).with_id(index).in_list(index, cursor);
                if index == cursor { button.primary() } else { button }
            };
            match slot {
                Slot::Heading { title, .. } => {
                    gui.tile_button(ui, rect, &button(title), "");
                    paint_heading(gui, ui, rect, title);
                }
                Slot::Level(level) => {
                    let texts = TileTexts::new(gui, level, &warnings[index]);
                    gui.tile_button(ui, rect, &button(&texts.name), &texts.description());
                    let mut painter = ui.painter().clone();
                    if matches!(drag, LevelDrag::Carried { key, .. } if *key == level.key) {
                        painter.set_opacity(0.3);
                    }
                    if is_visible {
                        paint_tile(gui, &painter, rect, level, &texts);
                    }
                }
                Slot::Button { .. } => {}
            }
        }

        for (chapter, area) in contents.chapters.iter().zip(&grid.chapter_areas) {
            if chapter.levels.is_empty() {
                paint_empty_chapter(gui, ui, area.translate(origin));
            }
        }
        if contents.chapters.is_empty() {
            paint_empty_chapter(gui, ui, ui.clip_rect());
        }
    }

    /// Follows the pointer, shows where a carried level would land, and queues its move on a drop.
    fn drag_level(
        &self,
        gui: &mut Gui,
        ui: &Ui,
        grid: &PackGrid,
        origin: Vec2,
        drag: &mut LevelDrag,
    ) {
        let contents = &self.contents;
        let view = ui.clip_rect();
        let level_at = |point: Pos2| {
            let slot = grid.slot_at(point - origin).filter(|_| view.contains(point))?;
            Some(contents.slots[slot].level()?.key.clone())
        };
        let gap_at = |point: Pos2| grid.gap_at(view.clamp(point) - origin, contents);

        if let Some(Dropped { key, pointer }) = drag.update(ui.ctx(), level_at)
            && let Some(level) = self.find(&key)
            && let Some(gap) = gap_at(pointer)
        {
            let mut to = gap.before;
            if to.chapter == level.index.chapter && to.index > level.index.index {
                // The level leaves a hole before the gap.
                to.index -= 1;
            }
            if to != level.index {
                gui.inputs.push(ChangeLevel(key, PackChange::MoveLevel(to)));
            }
        }
        if !matches!(drag, LevelDrag::None) {
            // A finger that rests sends no events, and neither does one that waits for the list to scroll.
            gui.clock.keep_awake();
        }

        let LevelDrag::Carried { pointer, .. } = *drag else { return };
        if let Some(gap) = gap_at(pointer) {
            let stroke = Stroke::new(4.0, gui.colours().accent_text);
            ui.painter().line_segment(gap.line.map(|end| end + origin), stroke);
        }
        let above = (view.top() + SCROLL_ZONE - pointer.y).max(0.0);
        let below = (pointer.y - view.bottom() + SCROLL_ZONE).max(0.0);
        ui.scroll_with_delta(vec2(0.0, (above - below) * SCROLL_SPEED * gui.clock.delta));
    }

    /// Draws the level that is being dragged over everything else, clear of the finger.
    fn draw_carried_level(&self, gui: &Gui, drag: &LevelDrag) {
        let LevelDrag::Carried { key, pointer } = drag else { return };
        let Some(level) = self.find(key) else { return };
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(*pointer - vec2(0.0, 10.0), vec2(104.0, 108.0));
        gui.paint_card(rect);
        paint_tile(gui, &gui.painter(), rect, level, &TileTexts::new(gui, level, &[]));
    }

    fn find(&self, key: &LevelKey) -> Option<&LevelSlot> {
        self.contents.levels().map(|(_, level)| level).find(|level| level.key == *key)
    }
}

fn paint_empty_chapter(gui: &Gui, ui: &Ui, rect: Rect) {
    if ui.is_rect_visible(rect) {
        let text = tr!("pack-empty-chapter");
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            regular(14.0),
            gui.colours().muted,
        );
    }
}

/// Paints a chapter's title, and the dots that show that it has a menu.
fn paint_heading(gui: &Gui, ui: &Ui, rect: Rect, title: &str) {
    let colours = gui.colours();
    let inside = rect.shrink2(vec2(2.0 * LIST_PADDING, 0.0));
    let dots = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(18.0), inside);
    Icon::More.paint(ui.painter(), dots, colours.muted);
    let galley =
        gui.truncated_text(title, bold(16.0), colours.text, dots.left() - inside.left(), 1);
    let corner = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), inside).min;
    ui.painter().galley(corner, galley, colours.text);
}
