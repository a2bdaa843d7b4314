//! The title screen and the ending: a menu beside a board on which the robot shows off.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, RichText, vec2},
};

use super::{Screen, menu::draw_items, menus::Menus};
use crate::{
    Level,
    game::{
        board::Canvas,
        ui::{Gui, Layer, bold},
    },
    picture::{
        THEME, board,
        robot::{self, Face},
    },
    puzzle::Transition,
};

static SHOWCASE: LazyLock<(Level, Vec<Transition>)> = LazyLock::new(|| {
    let level =
        Level::parse("RR...\n###..\n.....\n..#.#\n#G#..").expect("the showcase is a valid board");
    let way = level.distances().way(&level.puzzle.first_position()).collect();
    (level, way)
});

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Board));
}

fn draw(mut gui: Gui, menus: Menus, mut moves: Local<f32>) {
    let screen = gui.screens.base();
    let Some(menu) = menus.of(screen) else {
        *moves = 0.0;
        return;
    };
    let window = gui.whole_window();
    let space = Rect::from_center_size(
        window.center(),
        (window.size() - vec2(24.0, 24.0)).min(vec2(980.0, 900.0)),
    );
    let (picture, card) = if space.width() > space.height() {
        let (card, picture) =
            space.split_left_right_at_x(space.left() + (0.55 * space.width()).min(400.0));
        (picture.shrink(0.07 * picture.width()), card)
    } else {
        let (picture, card) = space.split_top_bottom_at_y(
            (space.bottom() - 520.0).max(space.top() + 0.15 * space.height()),
        );
        (picture.shrink(8.0), card)
    };
    showcase(&mut gui, picture, &mut moves, screen == Screen::Ending);
    gui.card("front", card, Align2::CENTER_CENTER, 400.0, |gui, ui| {
        let size = (0.13 * ui.available_width()).clamp(12.0, 44.0).round();
        ui.label(RichText::new(&menu.title).font(bold(size)));
        gui.remark(ui, &menu.text);
        ui.add_space(6.0);
        draw_items(gui, ui, screen, &menu.items);
    });
}

/// The robot finds its way once and then rests, so that the game can sleep.
fn showcase(gui: &mut Gui, area: Rect, moves: &mut f32, is_ending: bool) {
    let (level, way) = &*SHOWCASE;
    let (last, party) = (way.len(), if is_ending { 5.0 } else { 0.0 });
    if *moves < last as f32 + party {
        *moves =
            (*moves + gui.clock.share_of(0.8 * THEME.timing.ghost_step)).min(last as f32 + party);
        gui.clock.keep_awake();
    }
    let step = (*moves as usize).min(last);
    let (ends, face) = match way.get(step) {
        Some(made) => (
            robot::along(made.sweep, EaseFunction::SmoothStep.sample_clamped(1.3 * moves.fract())),
            Face::along(made.sweep),
        ),
        None => (robot::ends(way[last - 1].to.pose), Face::Happy),
    };
    let mut canvas = Canvas::whole(&gui.painter(), area, &level.puzzle.board);
    canvas.painter = gui.painter();
    canvas.paint(|shapes| {
        board::draw(&level.puzzle.board, canvas.view(), canvas.scale, shapes);
        robot::draw(ends, face, canvas.scale, shapes);
        if step == last && *moves < last as f32 + party {
            robot::confetti(robot::middle(ends), (*moves - last as f32) / party, shapes);
        }
    });
}
