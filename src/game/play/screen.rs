//! Draws the play screen, and lets the pointer move the robot.
//!
//! This runs in egui's pass, which may run twice in a frame. So it only describes what to show, and
//! queues a request when the player clicks.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    PLAY,
    active_level::ActiveLevel,
    hud::{Counter, Hud},
    inspector::inspect_button,
    move_guides::MoveGuides,
    pointer::BoardPointer,
    status::Status,
    view::PlayView,
};
use crate::game::{
    catalog::Catalog,
    controls::Command,
    schedule::showing,
    ui::{Button, Callout, Gui, Icon, UiLayer},
    world::{BoardArea, add_camera_keys},
};

/// A note of more characters than this may not fit under the level's name.
const MAX_HEADING_NOTE_CHARS: usize = 120;

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, PLAY);
    app.add_systems(
        EguiPrimaryContextPass,
        draw_play_screen.run_if(showing(PLAY)).in_set(UiLayer::Board),
    );
}

fn draw_play_screen(
    mut gui: Gui,
    mut view: PlayView,
    mut guides: MoveGuides,
    active: ActiveLevel,
    status: Status,
    catalog: Res<Catalog>,
) -> Result {
    let mut hud = Hud {
        heading: view.heading(),
        counter: Some(move_counter(&active, status.best_known_length())),
        corner_button: gui.button_for(tr!("menu"), Command::Back).with_icon(Icon::Menu),
        callout: status.callout(&gui),
        expects_callouts: true,
        slider: None,
        toolbar: toolbar(&gui, &active, &status, &catalog),
    };
    if let Some(note) = active.info().texts().note() {
        add_note(&gui, &mut hud, gui.with_control_names(&note).into());
    }
    let BoardArea { viewport, response } = view.lay_out(&mut gui, &hud, active.entity(), None)?;

    let key_caps = guides.draw_key_caps(&gui, viewport.scale);
    let pointer = BoardPointer {
        response: &response,
        viewport,
        position: active.position(),
        key_caps: &key_caps,
    };
    guides.draw_preview(&gui, pointer.aim());
    if let Some(step) = pointer.requested_move() {
        gui.inputs.push(Command::Move(step));
    }
    Ok(())
}

/// Puts the level's note under its name. Where it would not fit there, it is the callout for as
/// long as there is no other.
fn add_note(gui: &Gui, hud: &mut Hud, note: String) {
    let is_long = note.chars().nth(MAX_HEADING_NOTE_CHARS).is_some();
    if is_long || gui.is_window_small() {
        hud.callout.get_or_insert(Callout { text: note, ..default() });
    } else {
        hud.heading.note = Some(note);
    }
}

/// The moves so far, over par or the length of the best known solution.
fn move_counter(active: &ActiveLevel, best_known: Option<u32>) -> Counter {
    let caption = match (active.info().level.par(), best_known) {
        (Ok(Some(par)), _) => tr!("par-known", par = par),
        (Ok(None), _) => tr!("counter-no-par"),
        (Err(_), Some(moves)) => tr!("counter-best-known", count = moves),
        (Err(_), None) => tr!("par-unknown"),
    };
    let moves = active.session().move_count();
    let description = tr!("counter-description", count = moves, par = &caption);
    Counter { number: moves as usize, caption, description }
}

fn toolbar(gui: &Gui, active: &ActiveLevel, status: &Status, catalog: &Catalog) -> Vec<Button> {
    let button =
        |command: Command, icon: Icon| gui.button_for(command.label(), command).with_icon(icon);
    let mut buttons = vec![
        button(Command::Undo, Icon::Undo),
        button(Command::Restart, Icon::Restart),
        button(Command::Clue, Icon::Clue).switch(status.is_clue_shown()),
        button(Command::Hint, Icon::Hint).switch(status.is_hint_on()),
    ];
    // An author goes back and forth between playing and editing.
    let info = active.info();
    if catalog.opened_root(&info.source).is_some() {
        buttons.push(inspect_button().with_icon(Icon::Inspect));
    }
    if info.is_draft || info.source.file().is_some() {
        buttons.push(gui.button_for(tr!("edit"), Command::Editor).with_icon(Icon::Edit));
    }
    buttons
}
