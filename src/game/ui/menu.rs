//! Menus as data. A feature gives a system that says what its menu holds; this steers and draws it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Response, RichText, Ui, pos2, vec2},
};

use super::{Gui, UiLayer, bold, is_clicked, regular};
use crate::{
    Move,
    game::{
        controls::Command,
        input::{CurrentRequest, InputQueue, Request, any_command_on},
        schedule::{Focus, Screen, Screens, Turn, TurnStep, on_top},
    },
    level::text::printable,
};

pub(crate) struct Menu {
    pub title: String,
    pub text: String,
    pub items: Vec<MenuItem>,
    pub width: f32,
}

pub(crate) struct MenuItem {
    label: String,
    /// What stands at the right: a value, a key, a count.
    detail: String,
    /// Stands there instead, for a player who has keys.
    key: Option<String>,
    is_warning: bool,
    /// Whether it belongs to an item above it.
    is_nested: bool,
    request: Request,
    /// For a setting, what left asks for. Right then asks for the same as Enter.
    previous: Option<Request>,
}

impl MenuItem {
    pub fn new(label: impl Into<String>, request: impl Into<Request>) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            key: None,
            is_warning: false,
            is_nested: false,
            request: request.into(),
            previous: None,
        }
    }

    /// The item that closes the menu.
    pub fn back(label: &str) -> Self {
        Self::new(label, Command::Back).with_key("Esc")
    }

    pub fn with_key(self, key: impl Into<String>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn with_detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn warning(self, detail: String) -> Self {
        Self { detail, is_warning: true, ..self }
    }

    pub fn nested(self) -> Self {
        Self { is_nested: true, ..self }
    }

    pub fn or_previous(self, previous: impl Into<Request>) -> Self {
        Self { previous: Some(previous.into()), ..self }
    }
}

/// Makes `screen` a card with the menu that `menu` returns.
pub(crate) fn add_menu<M>(
    app: &mut App,
    screen: Screen,
    menu: impl IntoSystem<(), Menu, M> + Copy,
) {
    add_page_menu(app, screen, menu);
    let draw = |In(menu): In<Menu>, mut gui: Gui| menu.draw_card(&mut gui, |_, _| {});
    app.add_systems(
        EguiPrimaryContextPass,
        menu.pipe(draw).run_if(on_top(screen)).in_set(UiLayer::Menus),
    );
}

/// Has keys and pads work the menu of a screen that draws it itself.
pub(crate) fn add_page_menu<M>(app: &mut App, screen: Screen, menu: impl IntoSystem<(), Menu, M>) {
    app.add_systems(
        Turn,
        menu.pipe(steer).run_if(any_command_on(screen)).in_set(TurnStep::Command),
    );
}

fn steer(
    In(Menu { items, .. }): In<Menu>,
    current: Res<CurrentRequest>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    let focus = screens.focus(current.screen).min(items.len() - 1);
    match (current.command, &items[focus].previous) {
        (Some(Command::Move(Move::Up)), _) => {
            screens.set_focus((focus + items.len() - 1) % items.len())
        }
        (Some(Command::Move(Move::Down)), _) => screens.set_focus((focus + 1) % items.len()),
        (Some(Command::Move(Move::Left)), Some(previous)) => inputs.push_next(previous.clone()),
        (Some(Command::Move(Move::Right)), Some(_)) | (Some(Command::Confirm), _) => {
            inputs.push_next(items[focus].request.clone())
        }
        _ => {}
    }
}

impl Menu {
    pub fn new(
        title: &str,
        text: impl Into<String>,
        items: impl IntoIterator<Item = MenuItem>,
    ) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            items: items.into_iter().collect(),
            width: 440.0,
        }
    }

    /// Draws it over all else, with `more` above the items.
    pub(super) fn draw_card(&self, gui: &mut Gui, more: impl FnOnce(&mut Gui, &mut Ui)) {
        let (screen, space) = (gui.screens.top(), gui.modal_backdrop());
        gui.card(screen.name, space, Align2::CENTER_CENTER, self.width, |gui, ui| {
            ui.label(RichText::new(printable(&self.title, 80)).font(bold(24.0)));
            if !self.text.is_empty() {
                gui.secondary_text(ui, &self.text);
            }
            ui.add_space(4.0);
            more(gui, ui);
            self.draw_items(gui, ui, screen);
        });
    }

    pub fn draw_items(&self, gui: &mut Gui, ui: &mut Ui, screen: Screen) {
        let focus = gui.screens.focus(screen).min(self.items.len() - 1);
        let is_crowded = self.items.len() > 7 && gui.whole_window().height() < 700.0;
        let height = gui.touch_height(if is_crowded { 34.0 } else { 40.0 });
        for (index, item) in self.items.iter().enumerate() {
            let response = gui.clickable(ui, vec2(ui.available_width(), height));
            let is_seen = ui.is_rect_visible(response.rect);
            let detail_left =
                if is_seen { item.draw(gui, ui, &response, index == focus) } else { 0.0 };
            if gui.screens.top() == screen {
                follow_focus(gui, &response, index, focus);
            }
            if is_clicked(&response) {
                let is_on_back_arrow = response
                    .interact_pointer_pos()
                    .is_some_and(|at| (at.x - detail_left).abs() < 28.0);
                gui.inputs.push(Focus(index));
                gui.inputs.push(
                    item.previous
                        .as_ref()
                        .filter(|_| is_on_back_arrow)
                        .unwrap_or(&item.request)
                        .clone(),
                );
            }
        }
    }
}

impl MenuItem {
    /// Returns where the detail begins.
    fn draw(&self, gui: &Gui, ui: &Ui, response: &Response, has_focus: bool) -> f32 {
        let (indent, font) = if self.is_nested { (18.0, regular(15.5)) } else { (0.0, bold(15.5)) };
        let plate =
            response.clone().with_new_rect(response.rect.with_min_x(response.rect.left() + indent));
        let (rect, ink) =
            (plate.rect.shrink2(vec2(14.0, 0.0)), gui.button_background(ui, &plate, has_focus));
        let label = gui.truncated_text(&self.label, font, ink, rect.width(), 1);
        let detail = match self.previous {
            Some(_) => format!("‹   {}   ›", self.detail),
            None => self.key.as_ref().filter(|_| !gui.uses_touch()).unwrap_or(&self.detail).clone(),
        };
        let quiet = if self.is_warning { gui.colours().bad } else { gui.colours().muted };
        let room = rect.width() - label.size().x - 12.0;
        let detail = gui.truncated_text(
            &detail,
            regular(14.0),
            if has_focus { ink } else { quiet },
            room,
            1,
        );
        let left = rect.right() - detail.size().x;
        if room > 20.0 {
            ui.painter().galley(pos2(left, rect.center().y - detail.size().y / 2.0), detail, ink);
        }
        ui.painter().galley(pos2(rect.left(), rect.center().y - label.size().y / 2.0), label, ink);
        left
    }
}

/// Scrolls to the cursor when it moves, and moves it to where the mouse goes.
pub(crate) fn follow_focus(gui: &mut Gui, response: &Response, index: usize, focus: usize) {
    if index != focus {
        let is_roaming = response
            .ctx
            .input(|input| input.pointer.delta() != vec2(0.0, 0.0) && !input.pointer.any_down());
        if response.hovered() && is_roaming {
            gui.inputs.push(Focus(index));
        }
    } else if gui.screens.is_changed() && !response.hovered() {
        response.scroll_to_me(None);
    }
}
