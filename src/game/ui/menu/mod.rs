//! Menus. A feature supplies a system that returns a [`Menu`], and this module draws that menu and
//! lets keys and gamepads move through it.

mod item_view;
mod model;
mod view;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use self::model::{Menu, MenuItem};
use super::{gui::Gui, layer::UiLayer};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, InputQueue, any_command_on},
        schedule::{Screen, Screens, Turn, TurnStep, on_top},
    },
};

/// Makes `screen` a card that shows the menu which `make_menu` returns.
pub(crate) fn add_menu<M>(
    app: &mut App,
    screen: Screen,
    make_menu: impl IntoSystem<(), Menu, M> + Copy,
) {
    add_menu_navigation(app, screen, make_menu);
    app.add_systems(
        EguiPrimaryContextPass,
        make_menu.pipe(draw_menu).run_if(on_top(screen)).in_set(UiLayer::Menus),
    );
}

/// Lets keys and gamepads work the menu of `screen`. The screen has to draw the menu itself.
pub(crate) fn add_menu_navigation<M>(
    app: &mut App,
    screen: Screen,
    make_menu: impl IntoSystem<(), Menu, M>,
) {
    app.add_systems(
        Turn,
        make_menu.pipe(navigate_menu).run_if(any_command_on(screen)).in_set(TurnStep::Command),
    );
}

fn draw_menu(In(menu): In<Menu>, mut gui: Gui) {
    menu.draw_card(&mut gui, |_, _| {});
}

/// Up and down move the focus, Enter chooses, and left and right change a setting or the column.
fn navigate_menu(
    In(menu): In<Menu>,
    current: Res<CurrentRequest>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    let count = menu.items.len();
    let focus = screens.focus(current.screen).min(count - 1);
    let item = &menu.items[focus];
    match current.command {
        Some(Command::Move(Move::Up)) => screens.set_focus((focus + count - 1) % count),
        Some(Command::Move(Move::Down)) => screens.set_focus((focus + 1) % count),
        Some(Command::Confirm) => inputs.push_next(item.request.clone()),
        Some(Command::Move(Move::Left | Move::Right))
            if let Some(beside) = menu.item_beside(focus) =>
        {
            screens.set_focus(beside);
        }
        Some(Command::Move(Move::Right)) if item.is_setting() => {
            inputs.push_next(item.request.clone());
        }
        Some(Command::Move(Move::Left)) => {
            if let Some(previous) = &item.previous {
                inputs.push_next(previous.clone());
            }
        }
        _ => {}
    }
}
