//! What painting and resizing do to a puzzle. It stays valid: one robot, on floor, and a goal.

use super::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile};

/// What a click in the editor does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Paint(Tile),
    Robot,
}

impl Tool {
    /// Clears a cell.
    pub const ERASER: Self = Self::Paint(Tile::Floor);

    /// Every tool, in the order of their number keys.
    pub fn all() -> impl Iterator<Item = Self> {
        let for_mazes =
            [Self::Paint(Tile::Wall), Self::ERASER, Self::Robot, Self::Paint(Tile::Goal)];
        for_mazes.into_iter().chain(Tile::pieces().map(Self::Paint))
    }

    /// The text of its button.
    pub fn label(self) -> String {
        let name = match self {
            Self::Paint(tile) => tile.name(),
            Self::Robot => "robot",
        };
        let (first_letter, rest) = name.split_at(1);
        first_letter.to_uppercase() + rest
    }
}

/// Why a puzzle was left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditError {
    #[error("A level needs a goal. Place another first, and then take this one away.")]
    LastGoal,
    #[error("The robot stands there.")]
    UnderRobot,
    #[error("The robot needs two cells that are no goal.")]
    NoPlaceForRobot,
    #[error("That is no size. Write columns and rows, such as 7 × 5.")]
    NoSize,
    #[error("A board has at most {MAX_SIDE} cells a side.")]
    TooLarge,
    #[error(
        "A board with pits, crates, plates or doors has at most {MAX_SIDE_WITH_PIECES} cells a side."
    )]
    TooLargeForPieces,
    #[error("A board needs room for the robot and a goal.")]
    TooSmall,
}

/// One press and drag.
#[derive(Clone, Copy)]
pub(crate) struct BrushStroke {
    tool: Tool,
    last: Cell,
    /// Whether it has changed anything yet: the rest then joins that step of undo.
    pub has_changed: bool,
}

impl BrushStroke {
    /// A stroke that starts on what its tool would paint takes that away.
    pub fn toggling(tool: Tool, puzzle: &Puzzle, cell: Cell) -> Self {
        let takes_away = tool == Tool::Paint(puzzle.board.tile(cell));
        Self::new(if takes_away { Tool::ERASER } else { tool }, cell)
    }

    pub fn new(tool: Tool, cell: Cell) -> Self {
        Self { tool, last: cell, has_changed: false }
    }

    /// Paints the cell where the stroke starts.
    pub fn begin(&self, puzzle: &mut Puzzle) -> Result<(), EditError> {
        paint(self.tool, puzzle, self.last, None)
    }

    /// Paints each cell on the way to `end`, so that a quick drag leaves no gaps.
    pub fn extend(&mut self, puzzle: &mut Puzzle, end: Cell) {
        let start = self.last;
        let (rows, columns) =
            (i64::from(end.row - start.row), i64::from(end.column - start.column));
        while self.last != end {
            let (down, across) = (
                i64::from(self.last.row - start.row).abs(),
                i64::from(self.last.column - start.column).abs(),
            );
            let is_row_behind = (2 * down + 1) * columns.abs() < (2 * across + 1) * rows.abs();
            let next = if is_row_behind {
                self.last.offset(rows.signum() as i32, 0)
            } else {
                self.last.offset(0, columns.signum() as i32)
            };
            // A drag passes over what it may not paint.
            let _ = paint(self.tool, puzzle, next, Some(self.last));
            self.last = next;
        }
    }
}

fn paint(
    tool: Tool,
    puzzle: &mut Puzzle,
    cell: Cell,
    came_from: Option<Cell>,
) -> Result<(), EditError> {
    if !puzzle.board.contains(cell) {
        return Ok(());
    }
    let is_last_goal =
        || puzzle.board.tile(cell) == Tile::Goal && puzzle.board.goals().iter().nth(1).is_none();
    let Tool::Paint(tile) = tool else { return place_robot(puzzle, cell, came_from) };
    if tile != Tile::Goal && is_last_goal() {
        return Err(EditError::LastGoal);
    }
    if tile != Tile::Floor && puzzle.start.covers(cell) {
        return Err(EditError::UnderRobot);
    }
    if tile.is_piece() && puzzle.board.width().max(puzzle.board.height()) > MAX_SIDE_WITH_PIECES {
        return Err(EditError::TooLargeForPieces);
    }
    puzzle.board.set(cell, tile);
    Ok(())
}

/// A click keeps the way it lies, or turns it if it is there already; a drag lays it along the way.
fn place_robot(puzzle: &mut Puzzle, cell: Cell, came_from: Option<Cell>) -> Result<(), EditError> {
    let Puzzle { board, start } = puzzle;
    let upright = start.is_upright() != start.covers(cell);
    let [above, left, right, below] = cell.neighbours();
    let partners = match came_from {
        Some(other) => vec![other],
        None if upright => vec![below, above, right, left],
        None => vec![right, left, below, above],
    };
    let fits =
        |pose: &Pose| pose.cells().iter().all(|&cell| board.contains(cell)) && !board.is_won(*pose);
    let poses = || partners.iter().filter_map(|&other| Pose::new(cell, other)).filter(fits);
    // Only a click clears walls and pieces away; a drag goes round them.
    let on_floor =
        poses().find(|pose| pose.cells().iter().all(|&cell| board.tile(cell) == Tile::Floor));
    *start = on_floor
        .or(poses().next().filter(|_| came_from.is_none()))
        .ok_or(EditError::NoPlaceForRobot)?;
    start.cells().into_iter().for_each(|cell| board.set(cell, Tile::Floor));
    Ok(())
}

/// Columns and rows from such as `7 × 5`, `7x5`, `7, 5`, or `7` for a square.
pub(crate) fn parse_size(text: &str) -> Result<(i32, i32), EditError> {
    let text = text.to_lowercase().replace("by", " ");
    let parts = text.split(|letter: char| letter.is_whitespace() || "x×х*,;".contains(letter));
    let number = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(i32::MAX))
    };
    match parts.filter(|part| !part.is_empty()).map(number).collect::<Vec<_>>()[..] {
        [Some(side)] => Ok((side, side)),
        [Some(width), Some(height)] => Ok((width, height)),
        _ => Err(EditError::NoSize),
    }
}

/// `puzzle` cut or padded at the right and the bottom. A robot or last goal that is cut off moves in.
pub(crate) fn resized(puzzle: &Puzzle, width: i32, height: i32) -> Result<Puzzle, EditError> {
    if width.max(height) > MAX_SIDE {
        return Err(EditError::TooLarge);
    }
    if width.min(height) < 1 || width * height < 3 {
        return Err(EditError::TooSmall);
    }
    let old = &puzzle.board;
    if old.has_pieces() && width.max(height) > MAX_SIDE_WITH_PIECES {
        return Err(EditError::TooLargeForPieces);
    }
    let mut board = Board::from_fn(width, height, |cell| {
        if old.contains(cell) { old.tile(cell) } else { Tile::Floor }
    });
    let upright = if width == 1 || height == 1 { width == 1 } else { puzzle.start.is_upright() };
    let inside =
        |cell: Cell, last: Cell| Cell::new(cell.row.min(last.row), cell.column.min(last.column));
    let corner = board.bottom_right();
    let start = Pose::at(
        inside(puzzle.start.anchor(), corner.offset(-i32::from(upright), -i32::from(!upright))),
        upright,
    );
    start.cells().into_iter().for_each(|cell| board.set(cell, Tile::Floor));
    if board.goals().iter().next().is_none() {
        let wanted = inside(old.goals().iter().next().unwrap_or(corner), corner);
        let mut near = [wanted].into_iter().chain(wanted.neighbours()).chain(board.cells());
        let goal = near.find(|&cell| board.contains(cell) && !start.covers(cell));
        board.set(goal.unwrap_or(corner), Tile::Goal);
    }
    Ok(Puzzle { board, start })
}
