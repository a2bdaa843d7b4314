//! The board with pieces that an annealing run works on, and the small random changes that it tries.

use crate::{
    generator::requirements::Requirements,
    puzzle::{Board, Cell, Pose, Puzzle, Tile},
    rng::SeededRng,
};

/// A larger board starts as a room of this size in solid wall, and the room then grows. On a wide
/// open board, no single change would bring a trick nearer to being needed.
const FIRST_ROOM_SIDE: i32 = 6;
const MAX_PLATES: usize = 2;
const MAX_DOORS: usize = 3;

/// A puzzle, and the limits on how it may be changed.
pub(super) struct MutablePuzzle {
    pub puzzle: Puzzle,
    /// The tiles that a mutation may paint. A tile that is listed twice is twice as likely.
    palette: Vec<Tile>,
    max_crates: usize,
    /// Whether start and goal stay where they are.
    classic: bool,
}

/// A mutation that undoes itself when it is applied again.
pub(super) enum Mutation {
    Nothing,
    /// Puts a tile on a cell.
    Paint(Cell, Tile),
    /// Swaps the tiles of two cells.
    Exchange(Cell, Cell),
    /// Moves the robot's start.
    Start(Pose),
}

impl MutablePuzzle {
    /// A solvable board to start from: an empty room with the robot and a goal in opposite corners.
    pub fn new(
        width: i32,
        height: i32,
        classic: bool,
        requirements: Requirements,
        max_crates: usize,
        rng: &mut SeededRng,
    ) -> Self {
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
        let palette =
            [[Tile::Floor, Tile::Floor, Tile::Wall].into(), requirements.allowed_pieces()].concat();
        Self { puzzle: Puzzle { board, start }, palette, max_crates, classic }
    }

    /// Draws a random mutation that is allowed. It gives up after 64 tries.
    pub fn propose(&self, rng: &mut SeededRng) -> Mutation {
        (0..64).find_map(|_| self.try_propose(rng)).unwrap_or(Mutation::Nothing)
    }

    /// Draws one mutation. Returns `None` if it is not allowed, or would change nothing.
    fn try_propose(&self, rng: &mut SeededRng) -> Option<Mutation> {
        let Puzzle { board, start } = &self.puzzle;
        // Of 16 rolls, two move the start, seven exchange two tiles, and seven paint one.
        let roll = rng.below(16);
        let cell = rng.cell(board);
        if roll < 2 {
            let pose = match roll {
                0 => rng.pose(board),
                _ => rng.pose_near(*start),
            };
            let is_clear = pose.cells().into_iter().all(|cell| board.tile(cell) == Tile::Floor);
            return (is_clear && !self.classic && pose != *start).then_some(Mutation::Start(pose));
        }
        let may_change = |cell: Cell| {
            board.contains(cell)
                && !start.covers(cell)
                && !(self.classic && board.tile(cell) == Tile::Goal)
                && cell.neighbours().into_iter().any(|next| board.floor().contains(next))
        };
        if !may_change(cell) {
            return None;
        }
        let old_tile = board.tile(cell);
        if roll < 9 {
            let other = if roll < 6 { rng.cell_near(cell) } else { rng.cell(board) };
            return (may_change(other) && board.tile(other) != old_tile)
                .then_some(Mutation::Exchange(cell, other));
        }
        let tile = rng.choose(&self.palette);
        let count = |piece: Tile| board.cells_of(piece).count();
        let has_room = match tile {
            Tile::Crate => count(tile) < self.max_crates,
            Tile::Plate => count(tile) < MAX_PLATES,
            Tile::Door => count(tile) < MAX_DOORS && count(Tile::Plate) > 0,
            Tile::Floor | Tile::Wall | Tile::Goal | Tile::Pit => true,
            Tile::CrateOnPlate
            | Tile::PlankLeft
            | Tile::PlankRight
            | Tile::PlankTop
            | Tile::PlankBottom => false,
        };
        // A door with no plate is always open, so it would only look like a trick.
        let is_last_plate = old_tile == Tile::Plate && count(Tile::Plate) == 1;
        (has_room && tile != old_tile && old_tile != Tile::Goal && !is_last_plate)
            .then_some(Mutation::Paint(cell, tile))
    }

    /// Applies `mutation`, and turns it into its own inverse.
    pub fn apply_or_undo(&mut self, mutation: &mut Mutation) {
        let Puzzle { board, start } = &mut self.puzzle;
        match mutation {
            Mutation::Nothing => {}
            Mutation::Paint(cell, tile) => {
                let old_tile = board.tile(*cell);
                board.set(*cell, std::mem::replace(tile, old_tile));
            }
            Mutation::Exchange(one, other) => {
                let tiles = [board.tile(*one), board.tile(*other)];
                board.set(*one, tiles[1]);
                board.set(*other, tiles[0]);
            }
            Mutation::Start(pose) => std::mem::swap(pose, start),
        }
    }
}
