//! The help card. It shows the eight moves in motion and lists the other controls. Under those it
//! shows the tricks that the player has met.

mod controls;
mod met_tricks;
mod moves;
mod table;
mod timeline;
mod tricks;

use std::mem;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Align2, Layout, RichText, Ui, UiBuilder, vec2},
};

use self::{
    controls::{editor_controls, editor_legend, play_controls},
    met_tricks::MetTricks,
    moves::draw_moves,
    table::draw_table,
    timeline::HelpTimeline,
    tricks::draw_tricks,
};
use crate::{
    Move,
    game::{
        clock::Clock,
        controls::Command,
        editor::EDITOR,
        input::CurrentRequest,
        schedule::{Phase, Screen, Screens, Turn, TurnStep, on_top},
        ui::{Button, Gui, Icon, UiLayer, bold},
    },
    puzzle::Tricks,
};

/// The help's screen.
pub(crate) const HELP: Screen = Screen::card("Help");

// These are in points.
const MAX_CARD_SIZE: egui::Vec2 = vec2(860.0, 800.0);
/// A card with more room than this has two columns.
const MAX_NARROW_WIDTH: f32 = 620.0;
const COLUMN_GAP: f32 = 20.0;
/// How far one key press scrolls.
const SCROLL_STEP: f32 = 60.0;
/// Scrolling by this reaches the top from anywhere.
const SCROLL_TO_TOP: f32 = 1e5;

/// The state of the help card.
#[derive(Resource, Default)]
struct HelpState {
    timeline: HelpTimeline,
    met_tricks: Tricks,
    shows_all_tricks: bool,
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
    met_tricks: MetTricks,
) {
    if current.screen != HELP {
        if current.command == Some(Command::Help) {
            screens.open(HELP);
            *help = HelpState {
                met_tricks: met_tricks.find(),
                pending_scroll: SCROLL_TO_TOP,
                ..default()
            };
        }
        return;
    }
    match current.command {
        Some(Command::Help | Command::Confirm) => screens.close(HELP),
        Some(Command::Move(step @ (Move::Left | Move::Right))) => {
            help.shows_all_tricks = step == Move::Right;
            help.timeline.restart();
        }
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

fn draw_help(mut gui: Gui, mut help: ResMut<HelpState>) {
    let is_pointer_scrolling =
        gui.context().input(|input| input.is_scrolling() || input.pointer.any_down());
    if is_pointer_scrolling && help.timeline.is_finished() {
        help.wants_replay = true;
        gui.clock.keep_awake();
    }

    let is_editing = gui.screens.top_page() == EDITOR;
    let mut space = gui.modal_backdrop();
    let card = gui.place_card(&space, MAX_CARD_SIZE, gui.whole_window().center());
    let mut ui = gui.fixed_card(&mut space, card);
    draw_title_bar(&mut gui, &mut ui, is_editing);
    gui.scrolled(&mut ui, |gui, ui| {
        ui.scroll_with_delta(vec2(0.0, mem::take(&mut help.pending_scroll)));
        draw_controls(gui, ui, is_editing, help.timeline);
        draw_trick_section(gui, ui, &help);
    });
}

/// Draws the title and the button that closes the help. They do not scroll.
fn draw_title_bar(gui: &mut Gui, ui: &mut Ui, is_editing: bool) {
    let button_size = gui.icon_button_size();
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), button_size.y));
    let title = if is_editing { tr!("help-editor-title") } else { tr!("help-title") };
    let mut title_ui =
        ui.new_child(UiBuilder::new().max_rect(bar).layout(Layout::left_to_right(Align::Center)));
    title_ui.label(RichText::new(title).font(bold(gui.title_font_size())));

    let close = gui.button_for(tr!("close"), Command::Back).with_icon(Icon::Close);
    gui.icon_button(ui, Align2::RIGHT_TOP.align_size_within_rect(button_size, bar), &close);
}

/// Draws the tricks that the player has met, and the button that shows the rest.
fn draw_trick_section(gui: &mut Gui, ui: &mut Ui, help: &HelpState) {
    ui.label(RichText::new(tr!("help-tricks")).font(bold(17.0)));
    let shown = if help.shows_all_tricks { Tricks::ALL } else { help.met_tricks };
    if shown == Tricks::NONE {
        gui.secondary_text(ui, &tr!("help-no-tricks"));
    }

    // The button comes first, so that it stays in its place when it is pressed.
    let unmet_count = Tricks::ALL.without(help.met_tricks).iter().count();
    if unmet_count > 0 {
        let button = if help.shows_all_tricks {
            Button::new(tr!("help-hide-tricks"), "←", Command::Move(Move::Left))
        } else {
            Button::new(
                tr!("help-show-tricks", count = unmet_count),
                "→",
                Command::Move(Move::Right),
            )
        };
        let (_, rect) = ui.allocate_space(gui.text_button_size(&button, ui.available_width()));
        gui.text_button(ui, rect, &button.with_id("tricks"));
    }
    draw_tricks(gui, ui, shown, help.timeline);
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
            // A column's own layout would stretch each line of text to its width.
            left.set_max_width(left.available_width() - COLUMN_GAP);
            left.vertical(draw_first);
            right.vertical(|ui| draw_table(gui, ui, &second_table));
        });
    } else {
        draw_first(ui);
        draw_table(gui, ui, &second_table);
    }
}

fn is_wide(ui: &Ui) -> bool {
    ui.available_width() > MAX_NARROW_WIDTH
}
