//! The help card. It shows the eight moves and the tricks in motion, and lists the other controls.

mod controls;
mod moves;
mod table;
mod timeline;
mod tricks;

use std::mem;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, RichText, Ui, vec2},
};

use self::{
    controls::{editor_controls, editor_legend, play_controls},
    moves::draw_moves,
    table::draw_table,
    timeline::HelpTimeline,
    tricks::draw_tricks,
};
use crate::game::{
    clock::Clock,
    controls::Command,
    editor::EDITOR,
    input::CurrentRequest,
    play::{ActiveLevel, PLAY},
    schedule::{Phase, Screen, Screens, Turn, TurnStep, on_top},
    ui::{Button, Gui, UiLayer, bold},
};

/// The help's screen.
pub(crate) const HELP: Screen = Screen::card("Help");

// These are in points.
const CARD_WIDTH: f32 = 860.0;
/// A card with more room than this has twice as many columns.
const MAX_NARROW_WIDTH: f32 = 620.0;
/// How far one key press scrolls.
const SCROLL_STEP: f32 = 60.0;

/// The state of the help card.
#[derive(Resource, Default)]
struct HelpState {
    timeline: HelpTimeline,
    /// Whether the pointer has asked for the animations to play again.
    wants_replay: bool,
    /// How many points the keys have asked to scroll by since the card was last drawn.
    pending_scroll: f32,
}

/// Adds the help, which its key opens on any screen.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HelpState>();
    app.add_systems(Turn, handle_help_command.in_set(TurnStep::Command));
    app.add_systems(Update, animate_help.run_if(on_top(HELP)).in_set(Phase::React));
    app.add_systems(EguiPrimaryContextPass, draw_help.run_if(on_top(HELP)).in_set(UiLayer::Menus));
}

fn handle_help_command(
    current: Res<CurrentRequest>,
    mut help: ResMut<HelpState>,
    mut screens: ResMut<Screens>,
) {
    if current.screen != HELP {
        if current.command == Some(Command::Help) {
            screens.open(HELP);
            help.timeline.restart();
        }
        return;
    }
    match current.command {
        Some(Command::Help | Command::Confirm) => screens.close(HELP),
        Some(Command::Move(step)) => {
            let (rows_down, _) = step.direction();
            help.pending_scroll -= SCROLL_STEP * rows_down as f32;
            // Scrolling may bring a picture into view after the animations have finished.
            if help.timeline.is_finished() {
                help.timeline.restart();
            }
        }
        _ => {}
    }
}

fn animate_help(mut help: ResMut<HelpState>, mut clock: ResMut<Clock>) {
    if mem::take(&mut help.wants_replay) {
        help.timeline.restart();
    }
    if !help.timeline.is_finished() {
        help.timeline.advance(&clock);
        clock.keep_awake();
    }
}

fn draw_help(mut gui: Gui, mut help: ResMut<HelpState>, active: ActiveLevel) {
    let is_pointer_scrolling =
        gui.painter().ctx().input(|input| input.is_scrolling() || input.pointer.any_down());
    if is_pointer_scrolling && help.timeline.is_finished() {
        help.wants_replay = true;
        gui.clock.keep_awake();
    }

    let timeline = help.timeline;
    let is_editing = gui.screens.top_page() == EDITOR;
    let is_playing_with_pieces =
        gui.screens.top_page() == PLAY && active.info().level.puzzle.board.has_pieces();
    let space = gui.modal_backdrop();
    gui.card("help", space, Align2::CENTER_CENTER, CARD_WIDTH, |gui, ui| {
        ui.scroll_with_delta(vec2(0.0, mem::take(&mut help.pending_scroll)));
        let title = if is_editing { "The editor" } else { "How to play" };
        ui.label(RichText::new(title).font(bold(24.0)));

        let trick_columns = if is_wide(ui) { 4 } else { 2 };
        if is_playing_with_pieces {
            draw_tricks(gui, ui, trick_columns, timeline);
            draw_controls(gui, ui, is_editing, timeline);
        } else {
            draw_controls(gui, ui, is_editing, timeline);
            draw_tricks(gui, ui, trick_columns, timeline);
        }
        gui.buttons(ui, 1, 34.0, [Button::new("Close", "Esc", Command::Back).selected(true)]);
    });
}

/// Draws the two sections about the editor or about play, side by side if there is room.
fn draw_controls(gui: &Gui, ui: &mut Ui, is_editing: bool, timeline: HelpTimeline) {
    let draw_first = |ui: &mut Ui| {
        if is_editing {
            draw_table(gui, ui, &editor_controls(gui));
        } else {
            draw_moves(gui, ui, timeline);
        }
    };
    let second_table = if is_editing { editor_legend() } else { play_controls(gui) };
    if is_wide(ui) {
        ui.columns_const(|[left, right]| {
            draw_first(left);
            draw_table(gui, right, &second_table);
        });
    } else {
        draw_first(ui);
        draw_table(gui, ui, &second_table);
    }
}

fn is_wide(ui: &Ui) -> bool {
    ui.available_width() > MAX_NARROW_WIDTH
}
