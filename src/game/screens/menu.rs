//! Menus as data, steered by actions and drawn by one widget.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Response, RichText, Ui, pos2, vec2},
};

use super::{Question, Screen, Screens, Setting, menus::Menus};
use crate::{
    Move,
    game::{
        input::{Action, Command, Inputs},
        turn::{Current, Step, Turn},
        ui::{Gui, Layer, bold, is_clicked, regular},
    },
};

pub(super) struct Menu {
    pub title: String,
    pub text: String,
    pub items: Vec<Item>,
}

pub(super) struct Item {
    label: String,
    /// What stands at the right: a value, a key, a count.
    detail: String,
    is_warning: bool,
    action: Action,
}

impl Item {
    pub fn new(label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            is_warning: false,
            action: action.into(),
        }
    }

    pub fn with(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn warning(self, detail: String) -> Self {
        Self { detail, is_warning: true, ..self }
    }

    /// The setting that left and right change.
    fn setting(&self) -> Option<Setting> {
        match self.action {
            Action::Adjust(setting, _) => Some(setting),
            _ => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    // Before the screen changes, so that the cursor that moves is the one the key was meant for.
    app.add_systems(Turn, steer.before(Step::Command));
    app.add_systems(EguiPrimaryContextPass, draw_overlay.in_set(Layer::Menus));
}

fn steer(
    current: Res<Current>,
    menus: Menus,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<Inputs>,
) {
    let Some(command) = current.command() else { return };
    let Some(Menu { items, .. }) = menus.of(current.screen).filter(|menu| !menu.items.is_empty())
    else {
        return;
    };
    let focus = screens.focus(current.screen).min(items.len() - 1);
    match (command, items[focus].setting()) {
        (Command::Move(Move::Up), _) => screens.set_focus((focus + items.len() - 1) % items.len()),
        (Command::Move(Move::Down), _) => screens.set_focus((focus + 1) % items.len()),
        (Command::Move(Move::Left), Some(setting)) => inputs.push_next(Action::Adjust(setting, -1)),
        (Command::Move(Move::Right), Some(setting)) => inputs.push_next(Action::Adjust(setting, 1)),
        (Command::Confirm, _) => inputs.push_next(items[focus].action.clone()),
        _ => {}
    }
}

fn draw_overlay(mut gui: Gui, mut sources: ParamSet<(Menus, Option<ResMut<Question>>)>) {
    let screen = gui.screens.top();
    let Some(menu) = sources.p0().of(screen).filter(|_| screen != gui.screens.base()) else {
        return;
    };
    let space = gui.veil();
    gui.card(
        &format!("{screen:?}"),
        space,
        Align2::CENTER_CENTER,
        if screen == Screen::Keys { 540.0 } else { 440.0 },
        |gui, ui| {
            ui.label(RichText::new(&menu.title).font(bold(24.0)));
            if !menu.text.is_empty() {
                gui.remark(ui, &menu.text);
            }
            ui.add_space(4.0);
            if let Some(mut question) = sources.p1().filter(|_| screen == Screen::Prompt) {
                question.draw_field(gui, ui);
            }
            draw_items(gui, ui, screen, &menu.items);
        },
    );
}

pub(super) fn draw_items(gui: &mut Gui, ui: &mut Ui, screen: Screen, items: &[Item]) {
    let focus = gui.screens.focus(screen);
    let is_crowded = items.len() > 7 && gui.whole_window().height() < 700.0;
    let height = gui.reachable(if is_crowded { 34.0 } else { 40.0 });
    for (index, item) in items.iter().enumerate() {
        let response = gui.clickable(ui, vec2(ui.available_width(), height));
        let (rect, ink) =
            (response.rect.shrink2(vec2(14.0, 0.0)), gui.plate(ui, &response, index == focus));
        let label = gui.fit(&item.label, bold(15.5), ink, rect.width(), 1);
        let detail = if item.setting().is_some() {
            format!("‹   {}   ›", item.detail)
        } else {
            item.detail.clone()
        };
        let quiet = if item.is_warning { gui.colours().bad } else { gui.colours().muted };
        let detail = gui.fit(
            &detail,
            regular(14.0),
            if index == focus { ink } else { quiet },
            rect.width() - label.size().x - 12.0,
            1,
        );
        let detail_left = rect.right() - detail.size().x;
        ui.painter().galley(
            pos2(detail_left, rect.center().y - detail.size().y / 2.0),
            detail,
            ink,
        );
        ui.painter().galley(pos2(rect.left(), rect.center().y - label.size().y / 2.0), label, ink);

        if gui.screens.top() == screen {
            follow_focus(gui, &response, index, focus);
        }
        if is_clicked(&response) {
            let is_on_back_arrow =
                response.interact_pointer_pos().is_some_and(|at| (at.x - detail_left).abs() < 28.0);
            gui.inputs.push(Action::Focus(index));
            gui.inputs.push(
                item.setting()
                    .filter(|_| is_on_back_arrow)
                    .map_or(item.action.clone(), |setting| Action::Adjust(setting, -1)),
            );
        }
    }
}

/// Scrolls to the cursor when it moves, and moves it to where the mouse goes.
pub(super) fn follow_focus(gui: &mut Gui, response: &Response, index: usize, focus: usize) {
    if index != focus {
        if response.hovered()
            && response
                .ctx
                .input(|input| input.pointer.delta() != vec2(0.0, 0.0) && !input.pointer.any_down())
        {
            gui.inputs.push(Action::Focus(index));
        }
    } else if gui.screens.is_changed() && !response.hovered() {
        response.scroll_to_me(None);
    }
}
