//! Precomputes the robot's moves on a board of up to 8×8 cells, for the baseline among pieces.
//!
//! A set of cells is a `u64` with a bit at `8 * row + column`. A pose's number is twice the bit of
//! its top or left cell, plus 1 if it is upright.

use pivotbot::{Cell, Move};

/// The number of a pose that is off the board. It stands for a plank that is not there.
pub const NO_POSE: u8 = 128;
const POSE_COUNT: usize = NO_POSE as usize + 1;

/// A move from one pose that no wall blocks.
#[derive(Clone, Copy)]
pub struct TableMove {
    pub step: Move,
    /// The number of the pose that it ends in.
    pub end_pose: u8,
    /// The cells of that pose.
    pub end_cells: u64,
    /// The two cells that the robot enters, each as a set. A cell that it already covers is 0.
    pub entered: [u64; 2],
    /// For each of those: where a crate there would be pushed to, or 0 if that is a wall.
    pub behind: [u64; 2],
    /// For each of those: the direction in which it is entered.
    pub directions: [Move; 2],
    /// The cell that the robot turns about, or 0 for a slide.
    pub pivot: u64,
}

/// A pose's cells, and the range of its moves in [`MoveTable::moves`].
#[derive(Clone, Copy, Default)]
struct PoseEntry {
    cells: u64,
    first_move: u16,
    end_of_moves: u16,
}

/// The moves from every pose.
pub struct MoveTable {
    moves: Vec<TableMove>,
    poses: [PoseEntry; POSE_COUNT],
    /// For each pose and each kind of move: the move, unless a wall blocks it.
    by_step: Vec<[Option<TableMove>; 8]>,
}

impl MoveTable {
    /// The table for a board whose cells without a wall are `floor`.
    pub fn new(floor: u64) -> Self {
        let mut moves = Vec::new();
        let mut poses = [PoseEntry::default(); POSE_COUNT];
        for (number, entry) in (0..).zip(&mut poses) {
            let anchor = Cell::new(number / 16, number / 2 % 8);
            let robot = Robot::new(anchor, number % 2 == 1);
            entry.cells = floor_bit(floor, robot.first) | floor_bit(floor, robot.second);
            entry.first_move = moves.len() as u16;
            moves.extend(Move::ALL.into_iter().filter_map(|step| robot.try_move(step, floor)));
            entry.end_of_moves = moves.len() as u16;
        }
        let mut table = Self { moves, poses, by_step: Vec::new() };
        for pose in 0..NO_POSE {
            let mut by_step = [None; 8];
            for table_move in table.moves_from(pose) {
                by_step[table_move.step as usize] = Some(*table_move);
            }
            table.by_step.push(by_step);
        }
        table
    }

    /// The cells that the robot covers in `pose`.
    #[inline(always)]
    pub fn cells(&self, pose: u8) -> u64 {
        self.poses[usize::from(pose)].cells
    }

    /// The moves from `pose`, in the order of `Move::ALL`.
    #[inline(always)]
    pub fn moves_from(&self, pose: u8) -> &[TableMove] {
        let entry = &self.poses[usize::from(pose)];
        &self.moves[usize::from(entry.first_move)..usize::from(entry.end_of_moves)]
    }

    /// The move of `plank` when its cells in `struck` are entered in `direction`, or `None` if a
    /// wall blocks it.
    #[inline(always)]
    pub fn plank_move(&self, plank: u8, struck: u64, direction: Move) -> Option<&TableMove> {
        let is_upright = plank % 2 == 1;
        let is_first_cell = struck == 1 << (plank / 2);
        let step = match (is_upright, is_first_cell, direction) {
            _ if struck == self.cells(plank) => direction,
            (true, true, Move::Left) | (false, false, Move::Down) => Move::DownLeft,
            (true, true, Move::Right) | (false, true, Move::Down) => Move::DownRight,
            (true, false, Move::Left) | (false, false, Move::Up) => Move::UpLeft,
            (true, false, Move::Right) | (false, true, Move::Up) => Move::UpRight,
            _ => direction,
        };
        self.by_step[usize::from(plank)][step as usize].as_ref()
    }
}

/// The number of the pose that covers `cells`.
pub fn pose_number(cells: u64) -> u8 {
    let is_upright = cells & (cells << 8) != 0;
    2 * cells.trailing_zeros() as u8 + u8::from(is_upright)
}

/// The set of `cell` alone, or 0 if it is a wall or off the board.
fn floor_bit(floor: u64, cell: Cell) -> u64 {
    let is_on_board = (0..8).contains(&cell.row) && (0..8).contains(&cell.column);
    if is_on_board { floor & (1 << (8 * cell.row + cell.column)) } else { 0 }
}

/// A step of -1, 0 or 1 in each direction.
#[derive(Clone, Copy, PartialEq)]
struct Direction {
    rows: i32,
    columns: i32,
}

impl Direction {
    fn of(step: Move) -> Self {
        match step {
            Move::Up => Self { rows: -1, columns: 0 },
            Move::Left => Self { rows: 0, columns: -1 },
            Move::Right => Self { rows: 0, columns: 1 },
            Move::Down => Self { rows: 1, columns: 0 },
            Move::UpLeft => Self { rows: -1, columns: -1 },
            Move::UpRight => Self { rows: -1, columns: 1 },
            Move::DownLeft => Self { rows: 1, columns: -1 },
            Move::DownRight => Self { rows: 1, columns: 1 },
        }
    }

    /// The slide that goes this way.
    fn slide(self) -> Move {
        let slides = [Move::Up, Move::Left, Move::Right, Move::Down];
        slides.into_iter().find(|&step| Self::of(step) == self).expect("an end moves straight")
    }

    /// The neighbour of `cell` in this direction.
    fn next(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.rows, cell.column + self.columns)
    }
}

/// One end of the robot enters `cell`, moving in `direction`.
#[derive(Clone, Copy)]
struct EndStep {
    cell: Cell,
    direction: Direction,
}

/// The path of one move.
struct MovePath {
    steps: [EndStep; 2],
    end_cells: [Cell; 2],
    pivot: Option<Cell>,
}

/// The robot's two cells, the top or left one first.
struct Robot {
    first: Cell,
    second: Cell,
    is_upright: bool,
}

impl Robot {
    fn new(first: Cell, is_upright: bool) -> Self {
        let along = Direction::of(if is_upright { Move::Down } else { Move::Right });
        Self { first, second: along.next(first), is_upright }
    }

    /// The table's entry for `step`, or `None` if a wall blocks it.
    fn try_move(&self, step: Move, floor: u64) -> Option<TableMove> {
        let bit = |cell: Cell| floor_bit(floor, cell);
        let direction = Direction::of(step);
        let path = if step.is_turn() { self.turn(direction) } else { self.slide(direction) };
        if path.steps.iter().any(|end| bit(end.cell) == 0) {
            return None;
        }
        let start_cells = bit(self.first) | bit(self.second);
        let [one, other] = path.end_cells;
        let end_cells = bit(one) | bit(other);
        Some(TableMove {
            step,
            end_pose: pose_number(end_cells),
            end_cells,
            entered: path.steps.map(|end| bit(end.cell) & !start_cells),
            behind: path.steps.map(|end| bit(end.direction.next(end.cell))),
            directions: path.steps.map(|end| end.direction.slide()),
            pivot: path.pivot.map_or(0, bit),
        })
    }

    fn slide(&self, direction: Direction) -> MovePath {
        let end_cells = [direction.next(self.first), direction.next(self.second)];
        let steps = end_cells.map(|cell| EndStep { cell, direction });
        MovePath { steps, end_cells, pivot: None }
    }

    /// The swinging end goes sideways into the corner of a 2×2 square, and then beside the pivot.
    fn turn(&self, diagonal: Direction) -> MovePath {
        let vertical = Direction { columns: 0, ..diagonal };
        let horizontal = Direction { rows: 0, ..diagonal };
        let sideways = if self.is_upright { horizontal } else { vertical };
        let lengthways = if self.is_upright { vertical } else { horizontal };
        let pivots_on_first = lengthways.rows + lengthways.columns < 0;
        let pivot = if pivots_on_first { self.first } else { self.second };
        let swinging = if pivots_on_first { self.second } else { self.first };
        let corner = EndStep { cell: sideways.next(swinging), direction: sideways };
        let landing = EndStep { cell: sideways.next(pivot), direction: lengthways };
        MovePath { steps: [corner, landing], end_cells: [pivot, landing.cell], pivot: Some(pivot) }
    }
}
