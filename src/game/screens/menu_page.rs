//! Lays out a page that has a menu beside a demo level. The title screen and the ending use it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Rect, vec2},
};

use crate::game::{
    schedule::{Screen, showing},
    ui::{Gui, Menu, UiLayer, add_menu_navigation},
    world::{BoardPlacer, BoardViewport},
};

// These are in points.
const MAX_PAGE_WIDTH: f32 = 980.0;
const MENU_WIDTH: f32 = 400.0;
/// The height that the menu would like when it is under the demo.
const MENU_HEIGHT: f32 = 570.0;
/// A tall page that is lower than this has no room for the demo.
const MIN_HEIGHT_FOR_DEMO: f32 = 640.0;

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
    let layout = PageLayout::within(gui.whole_window().shrink(gui.margin()));

    if let Some(demo) = layout.demo {
        let pixels_per_point = gui.painter().pixels_per_point();
        let placed = placer.place(demo_children[0], |_, board, _| {
            BoardViewport::whole(demo, board, pixels_per_point).unclipped()
        });
        debug_assert!(placed.is_ok(), "a demo's child is its level");
    }

    let screen = gui.screens.top_page();
    let mut space = gui.area(screen.name, gui.notices(layout.menu, Align::BOTTOM));
    let title_size = (0.12 * layout.menu.width()).clamp(12.0, 44.0).round();
    gui.card(&mut space, MENU_WIDTH, |gui, ui| {
        menu.draw_text(gui, ui, title_size);
        menu.draw_items(gui, ui, screen);
    });
}

/// The two parts of a page.
struct PageLayout {
    menu: Rect,
    demo: Option<Rect>,
}

impl PageLayout {
    /// Puts the demo to the right of the menu in a wide window, and above it in a tall one.
    fn within(space: Rect) -> Self {
        let page = space.shrink2(vec2((space.width() - MAX_PAGE_WIDTH).max(0.0) / 2.0, 0.0));
        if page.width() > page.height() {
            let menu_width = (0.55 * page.width()).min(MENU_WIDTH);
            let (menu, demo) = page.split_left_right_at_x(page.left() + menu_width);
            Self { menu, demo: Some(demo.shrink(0.07 * demo.width())) }
        } else if page.height() < MIN_HEIGHT_FOR_DEMO {
            Self { menu: page, demo: None }
        } else {
            let demo_height = (page.height() - MENU_HEIGHT).max(0.15 * page.height());
            let (demo, menu) = page.split_top_bottom_at_y(page.top() + demo_height);
            Self { menu, demo: Some(demo.shrink(8.0)) }
        }
    }
}
