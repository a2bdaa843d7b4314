//! A board in the making, and the small changes that are tried on it.

use crate::{
    generator::{requirements::Requirements, rng::SeededRng},
    puzzle::{Board, Cell, Move, Pose, Puzzle, Tile},
};

/// On a larger board, a sketch starts as a room of this size in solid wall, and grows. In the open
/// no single change would bring a trick nearer to being needed.
const FIRST_ROOM: i32 = 6;
const MOST_PLATES: usize = 2;
const MOST_DOORS: usize = 3;

pub(super) struct Sketch {
    pub puzzle: Puzzle,
    /// What a change may put down. The likelier stand more than once.
    palette: Vec<Tile>,
    most_crates: usize,
    /// Whether start and goal stay where they are.
    classic: bool,
}

/// A change that undoes itself when it is applied again.
pub(super) enum Change {
    Nothing,
    Paint(Cell, Tile),
    Exchange(Cell, Cell),
    Start(Pose),
}

impl Sketch {
    /// An empty room with a way through.
    pub fn new(
        (width, height): (i32, i32),
        classic: bool,
        order: Requirements,
        most_crates: usize,
        dice: &mut SeededRng,
    ) -> Self {
        let (across, down) = (width.min(FIRST_ROOM), height.min(FIRST_ROOM));
        let corner = match classic {
            true => Cell::new(0, 0),
            false => Cell::new((height - down) / 2, (width - across) / 2),
        };
        let mut board = Board::from_fn(width, height, |cell| {
            let is_in_room = (0..down).contains(&(cell.row - corner.row))
                && (0..across).contains(&(cell.column - corner.column));
            let is_on_way = classic && (cell.row < 2 || cell.column >= width - 2);
            if is_in_room || is_on_way { Tile::Floor } else { Tile::Wall }
        });
        let far = corner.offset(down - 1, across - 1);
        board.set(if classic { board.bottom_right() } else { far }, Tile::Goal);
        let start = Pose::at(corner, !classic && dice.below(2) == 1);
        let palette = [[Tile::Floor, Tile::Floor, Tile::Wall].into(), order.pieces()].concat();
        Self { puzzle: Puzzle { board, start }, palette, most_crates, classic }
    }

    pub fn propose(&self, dice: &mut SeededRng) -> Change {
        (0..64).find_map(|_| self.draw(dice)).unwrap_or(Change::Nothing)
    }

    /// `None` for one that is not allowed, or would change nothing.
    fn draw(&self, dice: &mut SeededRng) -> Option<Change> {
        let Puzzle { board, start } = &self.puzzle;
        let (roll, cell) = (dice.below(16), dice.cell(board));
        if roll < 2 {
            let pose = match roll {
                0 => dice.pose(board),
                _ => start.after(Move::ALL[dice.below(8) as usize]),
            };
            let is_clear = pose.cells().into_iter().all(|cell| board.tile(cell) == Tile::Floor);
            return (is_clear && !self.classic && pose != *start).then_some(Change::Start(pose));
        }
        let is_free = |cell: Cell| {
            board.contains(cell)
                && !start.covers(cell)
                && !(self.classic && board.tile(cell) == Tile::Goal)
                && cell.neighbours().into_iter().any(|next| board.floor().contains(next))
        };
        is_free(cell).then_some(())?;
        let was = board.tile(cell);
        if roll < 9 {
            let other = if roll < 6 { dice.near(cell) } else { dice.cell(board) };
            return (is_free(other) && board.tile(other) != was)
                .then_some(Change::Exchange(cell, other));
        }
        let tile = self.palette[dice.below(self.palette.len() as u32) as usize];
        let count = |piece: Tile| board.cells_of(piece).count();
        let has_room = match tile {
            Tile::Crate => count(tile) < self.most_crates,
            Tile::Plate => count(tile) < MOST_PLATES,
            Tile::Door => count(tile) < MOST_DOORS && count(Tile::Plate) > 0,
            _ => true,
        };
        // A door with no plate is always open, and would pass for a trick.
        let is_last_plate = was == Tile::Plate && count(Tile::Plate) == 1;
        (has_room && tile != was && was != Tile::Goal && !is_last_plate)
            .then_some(Change::Paint(cell, tile))
    }

    pub fn swap(&mut self, change: &mut Change) {
        let Puzzle { board, start } = &mut self.puzzle;
        match change {
            Change::Nothing => {}
            Change::Paint(cell, tile) => {
                let was = board.tile(*cell);
                board.set(*cell, std::mem::replace(tile, was));
            }
            Change::Exchange(one, other) => {
                let tiles = [board.tile(*one), board.tile(*other)];
                board.set(*one, tiles[1]);
                board.set(*other, tiles[0]);
            }
            Change::Start(pose) => std::mem::swap(pose, start),
        }
    }
}
