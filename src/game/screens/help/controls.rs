//! The contents of the help's tables: the controls of play and of the editor, and the editor's signs.

use super::table::{HelpRow, row};
use crate::game::{controls::Command, ui::Gui};

/// The controls during play, for touch or for keys.
pub(super) fn play_controls(gui: &Gui) -> Vec<HelpRow> {
    if gui.uses_touch() { play_gestures() } else { play_keys(gui) }
}

/// The controls of the editor, for touch or for keys.
pub(super) fn editor_controls(gui: &Gui) -> Vec<HelpRow> {
    if gui.uses_touch() { editor_gestures() } else { editor_keys(gui) }
}

fn play_keys(gui: &Gui) -> Vec<HelpRow> {
    let keys = |commands: &[Command]| {
        let labels: Vec<String> = commands.iter().map(|&command| gui.key(command)).collect();
        labels.join("  ")
    };
    vec![
        row(keys(&[Command::Undo, Command::Redo]), "Undo, redo"),
        row(gui.key(Command::Restart), "Restart, which can be undone too"),
        row(gui.key(Command::Clue), "Clue: a little more with each press"),
        row(gui.key(Command::Hint), "Hint: discs are slides, diamonds turns"),
        row(gui.key(Command::Nudge), "Nudge: the next move only"),
        row(
            keys(&[Command::WatchGhost, Command::WatchSearch]),
            "Watch the ghost, watch the search",
        ),
        row(
            keys(&[Command::Rewind, Command::BackOut]),
            "Back to where par was lost; out of a dead end",
        ),
        row(gui.key(Command::Compare), "Your best beside the optimal"),
        row(keys(&[Command::PreviousLevel, Command::NextLevel]), "Previous and next level"),
        row(keys(&[Command::KeyCaps, Command::Mute]), "Key caps, and sound, on or off"),
        row(
            keys(&[Command::ZoomIn, Command::ZoomOut, Command::Overview]),
            "Zoom and overview; Ctrl+arrows pan",
        ),
        row("Ctrl+V", "Play a pasted board, code or link"),
        row(gui.key(Command::Editor), "Edit this level"),
        row("Pointer", "Click or swipe towards a move"),
        row("Gamepad", "The cross slides, the four shoulder buttons turn, the stick does both"),
    ]
}

fn play_gestures() -> Vec<HelpRow> {
    vec![
        row("Swipe", "Anywhere on the board, the way that the robot is to go"),
        row("Tap", "An arrow beside the robot makes that move"),
        row("Two fingers", "Pinch to zoom, drag to pan"),
        row("Undo", "Takes back a move, and a restart too"),
        row("Clue", "Points the way, and tells a little more with each tap"),
        row("Hint", "The best way: discs are slides, diamonds turns"),
        row("Menu", "Other levels, a nudge, the ghost, the search, and sharing"),
    ]
}

fn editor_keys(gui: &Gui) -> Vec<HelpRow> {
    vec![
        row("Arrows", "Move the cursor; with Shift, paint on the way"),
        row("Space", "Paint, or take away what is there"),
        row("1 2 3 4", "Wall, floor, robot, goal"),
        row("5 6 7 8", "Pit, crate, plate, door; a crate may start on a plate"),
        row("9", "Plank; paint it again to turn it, then to remove it"),
        row("Ctrl+arrows", "Resize"),
        row("T  M", "Rotate, mirror; Shift+M flips"),
        row("Tab", "Name, author, note, size, clue, solution; Enter leaves"),
        row("G", "Make it harder"),
        row("Ctrl+C", "Copy as RON; with Shift, as a share code"),
        row(gui.key(Command::Editor), "Play it, and come back"),
        row(gui.key(Command::Overview), "The whole of a large board; the wheel zooms"),
        row("Mouse", "Left paints, right erases, middle pans"),
    ]
}

fn editor_gestures() -> Vec<HelpRow> {
    vec![
        row("Tap", "Paints with the chosen tool, or takes away what is there"),
        row("Drag", "Paints a line, or lays the robot or a plank along it"),
        row("Two fingers", "Pinch to zoom, drag to pan"),
        row("Panel", "Scroll it for name, size, undo and sharing"),
        row("Play", "Tries the level; Edit comes back"),
    ]
}

/// What the signs on the editor's board and panel mean.
pub(super) fn editor_legend() -> Vec<HelpRow> {
    vec![
        row("+2", "A wall here would raise par by 2"),
        row("−3", "Without this wall, par would fall by 3"),
        row("×", "A wall here would block the way"),
        row("=12", "Without this wall there would be a way through, in 12"),
        row("Hatched", "The robot can never cover this floor"),
        row("Idle", "This piece could go with no change to par"),
        row("Needs", "The tricks without which there is no way through"),
        row("Bite", "The moves in which a player who does not think wins, up to 2,000"),
        row(
            "Detour",
            "The moves that the robot's shape costs over a one-cell walk. \
             From 4 on, it is a puzzle.",
        ),
    ]
}
