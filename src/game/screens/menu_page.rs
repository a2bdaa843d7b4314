//! Lays out a page that has a menu beside a demo level. The title screen and the ending use it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, RichText, vec2},
};

use crate::game::{
    schedule::{Screen, showing},
    ui::{Gui, Menu, UiLayer, add_menu_navigation, bold},
    world::{BoardPlacer, BoardViewport},
};

// These are in points.
const MAX_PAGE_SIZE: egui::Vec2 = vec2(980.0, 900.0);
const PAGE_MARGIN: f32 = 12.0;
const MENU_WIDTH: f32 = 400.0;
/// The height that the menu would like when it is under the demo.
const MENU_HEIGHT: f32 = 570.0;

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
    let layout = PageLayout::for_window(gui.whole_window());

    let pixels_per_point = gui.painter().pixels_per_point();
    let placed = placer.place(demo_children[0], |_, board, _| {
        BoardViewport::whole(layout.demo, board, pixels_per_point).unclipped()
    });
    debug_assert!(placed.is_ok(), "a demo's child is its level");

    let screen = gui.screens.top_page();
    gui.card("page", layout.menu, Align2::CENTER_CENTER, MENU_WIDTH, |gui, ui| {
        let title_size = (0.13 * ui.available_width()).clamp(12.0, 44.0).round();
        ui.label(RichText::new(&menu.title).font(bold(title_size)));
        for paragraph in &menu.paragraphs {
            gui.secondary_text(ui, paragraph);
        }
        ui.add_space(6.0);
        menu.draw_items(gui, ui, screen);
    });
}

/// The two parts of a page.
struct PageLayout {
    menu: Rect,
    demo: Rect,
}

impl PageLayout {
    /// Puts the demo to the right of the menu in a wide window, and above it in a tall one.
    fn for_window(window: Rect) -> Self {
        let size = window.shrink(PAGE_MARGIN).size().min(MAX_PAGE_SIZE);
        let page = Rect::from_center_size(window.center(), size);
        if page.width() > page.height() {
            let menu_width = (0.55 * page.width()).min(MENU_WIDTH);
            let (menu, demo) = page.split_left_right_at_x(page.left() + menu_width);
            Self { menu, demo: demo.shrink(0.07 * demo.width()) }
        } else {
            let demo_height = (page.height() - MENU_HEIGHT).max(0.15 * page.height());
            let (demo, menu) = page.split_top_bottom_at_y(page.top() + demo_height);
            Self { menu, demo: demo.shrink(8.0) }
        }
    }
}
