//! Describes what an author can do in the editor, and the state of an action that is under way.

use bevy::prelude::*;

use super::draft::UndoStep;
use crate::{
    Cell, Move,
    level::Metadata,
    puzzle::{
        Puzzle, Symmetry,
        editing::{BrushStroke, Edge, Line, Original, Region, Tool},
    },
};

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    /// It paints with the tool, or drags what is there.
    Paint,
    /// It paints a whole area with the tool.
    Fill,
    /// It selects a rectangle, or moves the one that is selected.
    Select,
    /// It locks or unlocks cells, for ideas.
    Lock,
}

/// One thing that the author does on the board, with the pointer or the cursor.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum BoardAction {
    /// The pointer is over this cell.
    Hover(Cell),
    /// Begins a gesture on `cell`. The secondary mouse button erases, whatever the tool is.
    Press { cell: Cell, erases: bool },
    /// Continues the gesture to this cell.
    Drag(Cell),
    /// Moves `edge` outwards by `count` lines from where it was when the gesture began.
    DragEdge { edge: Edge, count: i32 },
    /// Ends the gesture.
    Release,
    /// Undoes the gesture, because it was the start of a pinch.
    CancelGesture,
    /// Does at the cursor what a click does.
    ClickAtCursor,
    /// Moves the cursor, and with it whatever is selected.
    Step(Move),
    /// Moves the cursor, and paints, selects or locks on the way.
    StepAndDraw(Move),
}

/// Any other thing that the author does in the editor, by a key or a button.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum EditorAction {
    SelectTool(Tool),
    /// Switches to this mode, or back to painting if it is on already.
    ToggleMode(Mode),
    /// Leaves the selected cells as they are when the selection is next moved.
    CopySelection,
    /// Paints the selection with the tool.
    FillSelection,
    ClearSelection,
    /// Inserts a line before the selection.
    Insert(Line),
    /// Removes the lines that the selection crosses.
    Remove(Line),
    /// Adds so many columns and rows. A negative number removes them.
    ResizeBy {
        columns: i32,
        rows: i32,
    },
    /// Resizes the board to a size that was typed, such as `7 × 5`.
    SetSize(String),
    /// Mirrors the selection if there is one, and otherwise the board. A rotation is of the board.
    Transform(Symmetry),
    /// Sets the metadata to what the form holds.
    SetMetadata(Metadata, UndoStep),
    /// Makes the level a challenge, or an ordinary level again.
    ToggleChallenge,
    /// Replaces the draft's puzzle with this one.
    ReplacePuzzle(Puzzle),
    /// Shows or hides the figures that say what toggling each cell would do to par.
    ShowOrHideToggles,
    /// Opens a blank draft.
    NewDraft,
}

/// One press and drag. All of it is one undo step.
#[derive(Clone, Copy)]
pub(super) struct Gesture {
    pub kind: GestureKind,
    /// Whether it has begun its undo step.
    pub has_changed: bool,
}

/// What a [`Gesture`] does.
#[derive(Clone, Copy)]
pub(super) enum GestureKind {
    Stroke(BrushStroke),
    /// Drags the thing on `from`. `to` is the last cell with room for it, and is `None` until the
    /// pointer leaves `from`.
    Piece {
        from: Cell,
        to: Option<Cell>,
    },
    Selecting,
    /// Drags the selection, which was at `region` when it was grabbed by `grabbed`.
    MovingSelection {
        grabbed: Cell,
        region: Region,
    },
    /// Locks cells, or unlocks them.
    Locking {
        locks: bool,
    },
    /// Drags an edge, which has been moved outwards by `count` lines.
    Edge {
        count: i32,
    },
}

/// The rectangle that is selected.
#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub region: Region,
    /// The corner at which it was begun.
    pub anchor: Cell,
    /// It is set while the contents are on the move.
    pub lifted: Option<Lifted>,
}

/// The contents of a selection, while they are moved. What they pass over comes back.
#[derive(Clone, Copy)]
pub(super) struct Lifted {
    pub from: Region,
    pub original: Original,
    /// Whether the move has begun its undo step.
    pub has_changed: bool,
}
