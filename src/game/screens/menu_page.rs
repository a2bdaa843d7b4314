//! Lays out a page that has a menu beside a demo level, or under it in a tall window.
//! The title screen and the ending use it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align, Align2, Pos2, Rect, RichText, Sense, WidgetInfo, WidgetType, emath::TSTransform,
        vec2,
    },
};

use crate::{
    game::{
        schedule::{Screen, showing},
        ui::{Gui, Menu, UiLayer, add_menu_navigation, bold},
        world::{BoardPlacer, BoardViewport, paint_shapes},
    },
    picture::{THEME, logo},
};

/// The logo takes at most this fraction of the page's height.
const MAX_LOGO_FRACTION: f32 = 0.2;

// These are in points.
const MAX_PAGE_WIDTH: f32 = 1240.0;
const MAX_LOGO_WIDTH: f32 = 600.0;
const MENU_WIDTH: f32 = 400.0;
const GAP: f32 = 8.0;
/// A page that is lower than this has no room for the line under the logo.
const MIN_HEIGHT_FOR_TAGLINE: f32 = 420.0;
/// The demo is left out if it has less room than this.
const MIN_DEMO_SIDE: f32 = 68.0;

/// Marks the playback that a page shows. Its one child is the level. `demo.rs` spawns it.
#[derive(Component)]
pub(super) struct Demo {
    /// The screen that it was spawned for.
    pub screen: Screen,
}

/// Makes `screen` a page that shows the menu which `make_menu` returns.
pub(super) fn add_menu_page<M>(
    app: &mut App,
    screen: Screen,
    make_menu: impl IntoSystem<(), Menu, M> + Copy,
) {
    add_menu_navigation(app, screen, make_menu);
    app.add_systems(
        EguiPrimaryContextPass,
        make_menu.pipe(draw_page).run_if(showing(screen)).in_set(UiLayer::Board),
    );
}

fn draw_page(
    In(menu): In<Menu>,
    mut gui: Gui,
    mut placer: BoardPlacer,
    demo_children: Single<&Children, With<Demo>>,
) {
    let window = gui.whole_window();
    let screen = gui.screens.top_page();
    let space = window.shrink(gui.margin());
    let mut page = space.shrink2(vec2((space.width() - MAX_PAGE_WIDTH).max(0.0) / 2.0, 0.0));
    let is_wide = page.width() > page.height();
    let has_logo = screen == Screen::TITLE;
    if has_logo {
        page.min.y = draw_logo(&gui, page, &menu) + GAP;
    }

    let demo = if is_wide {
        let menu_width = (0.55 * page.width()).min(MENU_WIDTH);
        let menu_space = page.with_max_x(page.left() + menu_width);
        let card = draw_menu(&mut gui, &menu, menu_space, page.left_center(), has_logo);
        gui.notices(page.with_min_x(card.right() + GAP), Align::BOTTOM)
    } else {
        let menu_space = gui.notices(page, Align::TOP);
        let card = draw_menu(&mut gui, &menu, menu_space, page.center_bottom(), has_logo);
        menu_space.with_max_y(card.top() - GAP)
    };
    if demo.size().min_elem() >= MIN_DEMO_SIDE {
        let pixels_per_point = gui.painter().pixels_per_point();
        let placed = placer.place(demo_children[0], |_, board, _| {
            BoardViewport::whole_island(demo, board, pixels_per_point).in_sea(window)
        });
        debug_assert!(placed.is_ok(), "a demo's child is its level");
    }
}

/// Draws the logo in place of the menu's title, and its text under that. Returns their bottom.
fn draw_logo(gui: &Gui, page: Rect, menu: &Menu) -> f32 {
    let room = vec2(page.width().min(MAX_LOGO_WIDTH), MAX_LOGO_FRACTION * page.height());
    let scale = (room / logo::BOUNDS.size()).min_elem().max(0.01);
    let rect = Align2::CENTER_TOP.align_size_within_rect(scale * logo::BOUNDS.size(), page);
    let mut shapes = Vec::new();
    logo::draw(&mut shapes);
    let transform = TSTransform::new(rect.min - scale * logo::BOUNDS.min, scale);
    paint_shapes(&gui.painter(), transform, &shapes);

    let mut ui = gui.area("logo", page);
    let response = ui.allocate_rect(rect, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &menu.title));
    if page.height() >= MIN_HEIGHT_FOR_TAGLINE {
        let font = bold(if gui.is_window_small() { 13.0 } else { 19.0 });
        for line in &menu.paragraphs {
            let text = RichText::new(line).font(font.clone()).color(THEME.on_sea.text);
            ui.vertical_centered(|ui| ui.label(text));
        }
    }
    ui.min_rect().bottom()
}

/// Draws the menu's card in `space`, near `target`, and returns where it is.
fn draw_menu(gui: &mut Gui, menu: &Menu, space: Rect, target: Pos2, has_logo: bool) -> Rect {
    let screen = gui.screens.top_page();
    let title_size = (0.12 * space.width()).clamp(12.0, 44.0).round();
    let mut area = gui.area(screen.name, space);
    gui.card(&mut area, MENU_WIDTH, target, |gui, ui| {
        if !has_logo {
            menu.draw_text(gui, ui, title_size);
        }
        menu.draw_items(gui, ui, screen);
    })
}
