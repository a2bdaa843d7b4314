//! Selects a rectangle, and moves, copies or fills it, or changes the rows and columns that it crosses.
//!
//! With nothing selected, an action is on the cursor's cell.

use super::{
    Editor,
    actions::{GestureKind, Lifted, Mode, Selection},
    draft::UndoStep,
};
use crate::{
    Cell,
    puzzle::{
        Tile,
        editing::{EditError, Line, LineEdit, Original, Region, fill_region, move_region},
    },
};

impl Editor {
    /// Grabs the selection if `cell` is in it, and otherwise begins a new one there.
    pub(super) fn grab_or_begin_selection(&mut self, cell: Cell) -> GestureKind {
        if let Some(Selection { region, .. }) = self.selection
            && region.contains(cell)
        {
            return GestureKind::MovingSelection { grabbed: cell, region };
        }
        let region = Region::between(cell, cell);
        self.selection = Some(Selection { region, anchor: cell, lifted: None });
        GestureKind::Selecting
    }

    /// Stretches the selection from its anchor to `cell`.
    pub(super) fn select_to(&mut self, cell: Cell) {
        if let Some(selection) = &mut self.selection {
            selection.region = Region::between(selection.anchor, cell);
            selection.lifted = None;
        }
    }

    /// Moves the selection with its contents to `to`. If that is refused, it stays where it is.
    pub(super) fn move_selection(&mut self, to: Region) -> Result<(), EditError> {
        let Some(selection) = &mut self.selection else { return Ok(()) };
        let at = selection.region;
        let lifted = selection.lifted.get_or_insert(Lifted::new(at, Original::Cleared));
        if lifted.has_changed {
            self.draft.take_back();
        }

        let moved_to = |to| move_region(&self.draft.level.puzzle, lifted.from, to, lifted.original);
        let (moved, result) = match moved_to(to) {
            Ok(moved) => (moved, Ok(())),
            Err(error) => (moved_to(at)?, Err(error)),
        };
        lifted.has_changed = self.draft.replace_puzzle(moved);
        result?;
        selection.region = to;
        selection.anchor =
            selection.anchor.offset(to.first.row - at.first.row, to.first.column - at.first.column);
        Ok(())
    }

    /// Ends the move of the selection. Another move then starts from the board as it is.
    pub(super) fn put_selection_down(&mut self) {
        if let Some(selection) = &mut self.selection {
            selection.lifted = None;
        }
    }

    /// Makes the next move of the selection leave its cells as they are.
    pub(super) fn copy_selection(&mut self) {
        let region = self.selected_region();
        let anchor = self.selection.map_or(self.cursor, |selection| selection.anchor);
        self.mode = Mode::Select;
        self.selection =
            Some(Selection { region, anchor, lifted: Some(Lifted::new(region, Original::Kept)) });
    }

    /// Whether the selection holds a copy.
    pub(super) fn is_copying(&self) -> bool {
        let lifted = self.selection.and_then(|selection| selection.lifted);
        lifted.is_some_and(|lifted| lifted.original == Original::Kept)
    }

    pub(super) fn fill_selection(&mut self, tile: Tile) -> Result<(), EditError> {
        let filled = fill_region(self.puzzle(), self.selected_region(), tile)?;
        self.draft.replace_puzzle(filled);
        Ok(())
    }

    /// Inserts a line of floor before the selection, which then lies on the new line.
    pub(super) fn insert_line(&mut self, line: Line) -> Result<(), EditError> {
        let first = self.selected_region().first;
        let index = if line == Line::Row { first.row } else { first.column };
        self.edit_lines(LineEdit { line, index, count: 1 })?;
        Ok(())
    }

    /// Removes the lines that the selection crosses.
    pub(super) fn remove_lines(&mut self, line: Line) -> Result<(), EditError> {
        let region = self.selected_region();
        self.edit_lines(match line {
            Line::Row => LineEdit { line, index: region.first.row, count: -region.height() },
            Line::Column => LineEdit { line, index: region.first.column, count: -region.width() },
        })?;
        self.selection = None;
        self.cursor = self.clamp_to_board(region.first);
        Ok(())
    }

    /// Inserts or removes lines, and keeps each lock on its cell. Returns whether anything changed.
    pub(super) fn edit_lines(&mut self, edit: LineEdit) -> Result<bool, EditError> {
        let edited = edit.apply(self.puzzle())?;
        Ok(self.draft.change_with_locks(UndoStep::New, |level, locked| {
            level.puzzle = edited;
            *locked = locked.iter().filter_map(|&cell| edit.new_place(cell)).collect();
        }))
    }

    fn selected_region(&self) -> Region {
        self.selection
            .map_or(Region::between(self.cursor, self.cursor), |selection| selection.region)
    }
}

impl Lifted {
    fn new(from: Region, original: Original) -> Self {
        Self { from, original, has_changed: false }
    }
}
