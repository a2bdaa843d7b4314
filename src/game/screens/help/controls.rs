//! The contents of the help's tables: the controls of play and of the editor, and the editor's signs.

use super::table::{HelpRow, row};
use crate::game::{
    controls::{Command, button_label},
    input::InputDevice,
    ui::Gui,
};

/// The controls during play, for the device that the player is using.
pub(super) fn play_controls(gui: &Gui) -> Vec<HelpRow> {
    match gui.device() {
        InputDevice::Keyboard => play_keys(gui),
        InputDevice::Gamepad if gui.settings.buttons.is_default() => play_buttons(),
        InputDevice::Gamepad => chosen_buttons(gui),
        InputDevice::Touch => play_gestures(),
    }
}

/// The controls of the editor, for touch or for keys.
pub(super) fn editor_controls(gui: &Gui) -> Vec<HelpRow> {
    if gui.device() == InputDevice::Touch { editor_gestures() } else { editor_keys(gui) }
}

fn play_keys(gui: &Gui) -> Vec<HelpRow> {
    let keys = |commands: &[Command]| {
        let labels: Vec<String> = commands.iter().map(|&command| gui.key(command)).collect();
        labels.join("   ")
    };
    vec![
        row(keys(&[Command::Undo, Command::Redo]), tr!("help-undo-redo")),
        row(gui.key(Command::Restart), tr!("help-restart")),
        row(gui.key(Command::Clue), tr!("help-clue")),
        row(gui.key(Command::Hint), tr!("help-hint")),
        row(gui.key(Command::Nudge), tr!("help-nudge")),
        row(keys(&[Command::WatchGhost, Command::WatchSearch]), tr!("help-watch")),
        row(keys(&[Command::Rewind, Command::BackOut]), tr!("help-go-back")),
        row(gui.key(Command::Compare), tr!("help-compare")),
        row(keys(&[Command::PreviousLevel, Command::NextLevel]), tr!("help-levels")),
        row(keys(&[Command::KeyCaps, Command::Mute]), tr!("help-switches")),
        row(keys(&[Command::ZoomIn, Command::ZoomOut, Command::Overview]), tr!("help-zoom")),
        row(
            keys(&[Command::Surroundings, Command::DescribeBoard, Command::ReadCells]),
            tr!("help-read"),
        ),
        row("Ctrl+V", tr!("help-paste")),
        row(gui.key(Command::Editor), tr!("help-edit")),
        row("F3", tr!("help-inspect")),
        row("Tab", tr!("help-tab")),
        row(tr!("control-mouse"), tr!("help-mouse")),
    ]
}

fn play_buttons() -> Vec<HelpRow> {
    vec![
        row(tr!("control-d-pad"), tr!("help-d-pad")),
        row(tr!("control-shoulders"), tr!("help-shoulders")),
        row(tr!("control-left-stick"), tr!("help-left-stick")),
        row(tr!("control-right-button"), Command::Undo.label()),
        row(tr!("control-left-button"), tr!("help-restart")),
        row(tr!("control-top-button"), tr!("help-hint")),
        row(tr!("control-bottom-button"), Command::Confirm.label()),
        row(tr!("control-select"), tr!("help-nudge")),
        row(tr!("control-start"), tr!("help-start")),
    ]
}

/// Each command with its button, for a player who has changed them.
fn chosen_buttons(gui: &Gui) -> Vec<HelpRow> {
    let buttons = gui.settings.buttons.iter();
    let mut rows: Vec<HelpRow> =
        buttons.map(|(command, button)| row(button_label(button), command.label())).collect();
    rows.push(row(tr!("control-start"), tr!("help-start")));
    rows
}

fn play_gestures() -> Vec<HelpRow> {
    vec![
        row(tr!("control-swipe"), tr!("help-swipe")),
        row(tr!("control-tap"), tr!("help-tap")),
        row(tr!("control-hold"), tr!("help-hold")),
        row(tr!("control-two-fingers"), tr!("help-two-fingers")),
        row(Command::Undo.label(), tr!("help-undo-button")),
        row(Command::Clue.label(), tr!("help-clue-button")),
        row(Command::Hint.label(), tr!("help-hint-button")),
        row(tr!("menu"), tr!("help-menu-button")),
    ]
}

fn editor_keys(gui: &Gui) -> Vec<HelpRow> {
    vec![
        row("← ↑ → ↓", tr!("help-editor-arrows")),
        row("Space", tr!("help-editor-paint")),
        row("1 2 3 4", tr!("help-editor-tools")),
        row("5 6 7 8", tr!("help-editor-pieces")),
        row("9", tr!("help-editor-plank")),
        row("F   V", tr!("help-editor-modes")),
        row("[   ]", tr!("help-editor-lines")),
        row("Ctrl+← ↑ → ↓", tr!("help-editor-resize")),
        row("T   M", tr!("help-editor-transform")),
        row("N", tr!("help-editor-form")),
        row("G   K", tr!("help-editor-ideas")),
        row("P", tr!("help-editor-step")),
        row("F3", tr!("help-editor-details")),
        row("Ctrl+C", tr!("help-editor-copy")),
        row(gui.key(Command::Editor), tr!("help-editor-play")),
        row(gui.key(Command::Overview), tr!("help-editor-overview")),
        row(tr!("control-mouse"), tr!("help-editor-mouse")),
    ]
}

fn editor_gestures() -> Vec<HelpRow> {
    vec![
        row(tr!("control-tap"), tr!("help-editor-tap")),
        row(tr!("control-drag"), tr!("help-editor-drag")),
        row(tr!("control-two-fingers"), tr!("help-two-fingers")),
        row(tr!("control-handles"), tr!("help-editor-handles")),
        row(tr!("editor-select"), tr!("help-editor-select")),
        row(tr!("control-card"), tr!("help-editor-details")),
        row(tr!("editor-try"), tr!("help-editor-play-button")),
    ]
}

/// What the signs on the editor's board and card mean.
pub(super) fn editor_legend() -> Vec<HelpRow> {
    vec![
        row("+2", tr!("legend-raises")),
        row("−3", tr!("legend-lowers")),
        row("×", tr!("legend-blocks")),
        row("=12", tr!("legend-opens")),
        row(tr!("legend-hatched-name"), tr!("legend-hatched")),
        row(tr!("legend-idle-name"), tr!("legend-idle")),
        row(tr!("legend-needs-name"), tr!("legend-needs")),
        row(tr!("legend-bite-name"), tr!("legend-bite")),
        row(tr!("legend-detour-name"), tr!("legend-detour")),
    ]
}
