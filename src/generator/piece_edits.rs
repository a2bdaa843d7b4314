//! The edits that an annealing run may make to a board with pieces, and the board that it starts on.

use super::edit::{AllowedEdits, Edit};
use crate::{
    puzzle::{Board, Cell, Pose, Puzzle, Tile, TileRole},
    rng::SeededRng,
};

/// The most crates in a generated level. Players like a level less the more crates it has.
pub(super) const MAX_CRATES: usize = 3;
const MAX_PLANKS: usize = 2;
const MAX_PLATES: usize = 2;
const MAX_DOORS: usize = 3;

/// A larger board starts as a room of this size in solid wall, and the room then grows. On a wide
/// open board, no single change would bring a trick nearer to being needed.
const FIRST_ROOM_SIDE: i32 = 6;
/// Drawing an edit takes far less time than scoring it, so a step draws again if one is not allowed.
const MAX_DRAWS: usize = 64;

/// What a run may change in a board with pieces.
pub(super) struct PieceEdits {
    /// The tiles that an edit may paint. A tile that is listed twice is twice as likely.
    palette: Vec<Tile>,
    max_crates: usize,
    /// Whether the start and the goals stay where they are.
    fixes_start_and_goals: bool,
}

impl PieceEdits {
    /// Edits that paint floor, walls and `pieces`. Half a plank among them paints a whole one.
    pub fn new(pieces: &[Tile], max_crates: usize, fixes_start_and_goals: bool) -> Self {
        let palette = [&[Tile::Floor, Tile::Floor, Tile::Wall], pieces].concat();
        Self { palette, max_crates, fixes_start_and_goals }
    }

    /// Draws one edit. Returns `None` if it is not allowed, or would change nothing.
    fn draw(&self, puzzle: &Puzzle, rng: &mut SeededRng) -> Option<Edit> {
        // Of 16 rolls, two move the start, seven move a tile, and seven paint one.
        let roll = rng.below(16);
        let cell = rng.cell(&puzzle.board);
        let board = match roll {
            0 => return self.move_start(puzzle, rng.pose(&puzzle.board)),
            1 => return self.move_start(puzzle, rng.pose_near(puzzle.start)),
            2..6 => match plank_at(&puzzle.board, cell) {
                Some(plank) => self.move_plank(puzzle, plank, rng.pose_near(plank))?,
                None => self.exchange(puzzle, cell, rng.cell_near(cell))?,
            },
            6..9 => match plank_at(&puzzle.board, cell) {
                Some(plank) => self.move_plank(puzzle, plank, rng.pose(&puzzle.board))?,
                None => self.exchange(puzzle, cell, rng.cell(&puzzle.board))?,
            },
            _ => self.paint(puzzle, cell, rng.choose(&self.palette))?,
        };
        Some(Edit::Replace(Box::new(Puzzle { board, start: puzzle.start })))
    }

    fn move_start(&self, puzzle: &Puzzle, pose: Pose) -> Option<Edit> {
        let is_clear = pose.cells().into_iter().all(|cell| puzzle.board.tile(cell) == Tile::Floor);
        let is_allowed = is_clear && !self.fixes_start_and_goals && pose != puzzle.start;
        is_allowed.then_some(Edit::Start(pose))
    }

    /// The board with the tiles of two cells swapped.
    fn exchange(&self, puzzle: &Puzzle, one: Cell, other: Cell) -> Option<Board> {
        if !self.may_change(puzzle, one) || !self.may_change(puzzle, other) {
            return None;
        }
        let one_tile = puzzle.board.tile(one);
        let other_tile = puzzle.board.tile(other);
        if one_tile == other_tile || other_tile.info().role == TileRole::PlankHalf {
            return None;
        }
        let mut board = puzzle.board.clone();
        board.set(one, other_tile);
        board.set(other, one_tile);
        Some(board)
    }

    /// The board with `plank` lifted, and laid down at `to`.
    fn move_plank(&self, puzzle: &Puzzle, plank: Pose, to: Pose) -> Option<Board> {
        let is_free = |cell: Cell| plank.covers(cell) || self.may_paint_over(puzzle, cell);
        if to == plank || !to.cells().into_iter().all(is_free) {
            return None;
        }
        let mut board = puzzle.board.clone();
        board.set(plank.anchor(), Tile::Floor);
        board.place_plank(to);
        Some(board)
    }

    /// The board with `tile` at `cell`. A plank that it paints over is removed whole.
    fn paint(&self, puzzle: &Puzzle, cell: Cell, tile: Tile) -> Option<Board> {
        let cells = tile.cells_covered(cell);
        let is_free = cells.into_iter().all(|cell| self.may_paint_over(puzzle, cell));
        if !is_free || tile == puzzle.board.tile(cell) || !self.has_room_for(&puzzle.board, tile) {
            return None;
        }
        let mut board = puzzle.board.clone();
        board.set(cell, tile);
        Some(board)
    }

    /// Whether `board` may get one more `tile`.
    fn has_room_for(&self, board: &Board, tile: Tile) -> bool {
        let count = |piece: Tile| board.cells_of(piece).count();
        match tile {
            Tile::Floor | Tile::Wall | Tile::Pit => true,
            Tile::Crate => count(Tile::Crate) < self.max_crates,
            Tile::Plate => count(Tile::Plate) < MAX_PLATES,
            Tile::Door => count(Tile::Door) < MAX_DOORS && board.plates().next().is_some(),
            Tile::PlankLeft | Tile::PlankRight | Tile::PlankTop | Tile::PlankBottom => {
                board.planks().count() < MAX_PLANKS
            }
            Tile::Goal | Tile::CrateOnPlate => false,
        }
    }

    /// Whether the tile at `cell` may be moved. Deep inside a wall that would make no difference.
    fn may_change(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        let Puzzle { board, start } = puzzle;
        let is_fixed_goal = self.fixes_start_and_goals && board.goals().contains(cell);
        let is_beside_floor =
            cell.neighbours().into_iter().any(|next| board.floor().contains(next));
        board.contains(cell) && !start.covers(cell) && !is_fixed_goal && is_beside_floor
    }

    /// Whether the tile at `cell` may be removed.
    fn may_paint_over(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        let board = &puzzle.board;
        // A door with no plate is always open, so it would only look like a trick.
        let is_last_plate = board.plates().eq([cell]);
        self.may_change(puzzle, cell) && !board.goals().contains(cell) && !is_last_plate
    }
}

impl AllowedEdits for PieceEdits {
    fn propose(&self, puzzle: &Puzzle, rng: &mut SeededRng) -> Option<Edit> {
        (0..MAX_DRAWS).find_map(|_| self.draw(puzzle, rng))
    }
}

fn plank_at(board: &Board, cell: Cell) -> Option<Pose> {
    board.tile(cell).whole_plank(cell)
}

/// A solvable board to start from: an empty room with the robot and a goal in opposite corners.
pub(super) fn first_room(width: i32, height: i32, classic: bool, rng: &mut SeededRng) -> Puzzle {
    let room_width = width.min(FIRST_ROOM_SIDE);
    let room_height = height.min(FIRST_ROOM_SIDE);
    let corner = if classic {
        Cell::new(0, 0)
    } else {
        Cell::new((height - room_height) / 2, (width - room_width) / 2)
    };
    let mut board = Board::from_fn(width, height, |cell| {
        let is_in_room = (0..room_height).contains(&(cell.row - corner.row))
            && (0..room_width).contains(&(cell.column - corner.column));
        // A classic goal may be outside the room, so a corridor leads to it along two edges.
        let is_in_corridor = classic && (cell.row < 2 || cell.column >= width - 2);
        if is_in_room || is_in_corridor { Tile::Floor } else { Tile::Wall }
    });
    let far = corner.offset(room_height - 1, room_width - 1);
    board.set(if classic { board.bottom_right() } else { far }, Tile::Goal);
    let start = Pose::at(corner, !classic && rng.below(2) == 1);
    Puzzle { board, start }
}
