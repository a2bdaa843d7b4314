//! Keeps egui's keyboard focus and the game's input in step.
//!
//! Tab moves egui's focus. A list, such as a menu, also has a *cursor*, which the arrows and a
//! gamepad move without waiting for a frame. The focus follows the cursor, and the cursor the focus.

use bevy::prelude::{App, DetectChanges, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Id, Memory, Response, Vec2},
};

use super::{context::Egui, gui::Gui, layer::UiLayer};
use crate::game::{
    input::{TabFocus, TextInput},
    schedule::{MoveCursor, Screens},
};

/// A list leaves out the items that are out of view and further than this from its cursor.
const MAX_ITEMS_FROM_CURSOR: usize = 40;

/// The item of a list that last had the focus. It is stored in egui's context.
#[derive(Clone, Copy)]
struct FocusedListItem(Id);

/// Tells the input systems about the focus of each pass.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (release_focus.before(UiLayer::Board), record_focus.after(UiLayer::Menus)),
    );
}

fn release_focus(egui: Res<Egui>, mut tab_focus: ResMut<TabFocus>) {
    if tab_focus.must_release {
        tab_focus.must_release = false;
        egui.0.memory_mut(Memory::stop_text_input);
    }
}

/// Records whether keys are for a text field, for another control, or for the screen.
fn record_focus(
    egui: Res<Egui>,
    screens: Res<Screens>,
    mut text_input: ResMut<TextInput>,
    mut tab_focus: ResMut<TabFocus>,
) {
    let focused = egui.0.memory(Memory::focused);
    let list_item = egui.0.data(|data| data.get_temp::<FocusedListItem>(Id::NULL));
    let is_on_list_item = list_item.is_some_and(|item| focused == Some(item.0));
    text_input.has_focus = egui.0.text_edit_focused();
    let is_on_control = focused.is_some() && !is_on_list_item && !text_input.has_focus;
    tab_focus.is_stale = false;
    tab_focus.screen = is_on_control.then(|| screens.top());
}

/// Whether item number `index` of a list needs a widget even while it is out of view, because the
/// keyboard may be about to reach it. Leaving out the others keeps a long list quick.
pub(crate) fn is_near_cursor(index: usize, cursor: usize) -> bool {
    index.abs_diff(cursor) <= MAX_ITEMS_FROM_CURSOR
}

impl Gui<'_> {
    /// Links item number `index` of a list to the list's cursor. The item under the cursor gets the
    /// focus and is scrolled into view. Tab and the mouse bring the cursor to another item.
    pub fn link_to_cursor(&mut self, response: &Response, index: usize, cursor: usize) {
        if !response.enabled() {
            return;
        }
        if index == cursor {
            self.focus_item_under_cursor(response);
        } else if response.gained_focus() {
            self.inputs.push_next(MoveCursor(index));
        } else if is_mouse_moving_over(response) {
            self.inputs.push(MoveCursor(index));
        }
        if response.ctx.memory(|memory| memory.has_focus(response.id)) {
            response.ctx.data_mut(|data| data.insert_temp(Id::NULL, FocusedListItem(response.id)));
        }
    }

    fn focus_item_under_cursor(&self, response: &Response) {
        let has_cursor_moved = self.screens.is_changed();
        if has_cursor_moved && !response.hovered() {
            response.scroll_to_me(None);
        }
        let wants_focus = has_cursor_moved || is_focus_free(response);
        if wants_focus && !response.ctx.text_edit_focused() {
            response.request_focus();
        }
    }
}

/// Whether nothing has the focus, and Tab is not just passing it on from the widget of `response`.
fn is_focus_free(response: &Response) -> bool {
    response.ctx.memory(Memory::focused).is_none() && !response.lost_focus()
}

/// A mouse that lies still must not take the cursor from the keys, and a drag only scrolls.
fn is_mouse_moving_over(response: &Response) -> bool {
    let is_moving = response
        .ctx
        .input(|input| input.pointer.delta() != Vec2::ZERO && !input.pointer.any_down());
    is_moving && response.hovered()
}
