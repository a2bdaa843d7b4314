//! The baseline for mazes: a breadth-first search with a queue over a flat array, as in the best
//! solutions to the programming contest problem that the game comes from.
//!
//! It is given every advantage. Its array is built beforehand, its buffers are reused, it has no
//! bounds checks, and it has one form with branches and one without.
//!
//! A *state* is twice the index of the robot's top or left cell, plus 1 if the robot is upright.
//! *Along* is the direction of the robot's length, and *across* is the other one.

use pivotbot::Move::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

// The low bit of a cell says whether the robot may enter it.
const WALL: u8 = 0b00;
const FLOOR: u8 = 0b01;
const GOAL: u8 = 0b11;

/// The search numbers its moves from 1 to 8. These are their names, from a flat and an upright state.
const MOVES: [[Move; 8]; 2] = [
    [Left, Right, Up, UpLeft, UpRight, Down, DownLeft, DownRight],
    [Up, Down, Left, UpLeft, DownLeft, Right, UpRight, DownRight],
];
/// For each of those moves: 1 if it is a turn, which flips the low bit of the state.
const FLIPS: [usize; 8] = [0, 0, 0, 1, 1, 0, 1, 1];

/// A board in a flat array, with a border of wall.
pub struct PaddedBoard {
    cells: Vec<u8>,
    /// The length of a row, with the border.
    stride: usize,
    start_state: usize,
}

/// The buffers that one search leaves for the next.
#[derive(Default)]
pub struct QueueBuffers {
    /// For each state: the number of the move that led there, or 0 while it is unseen.
    came_by: Vec<u8>,
    queue: Vec<u32>,
}

/// The end of a successful search.
pub struct Win {
    par: u32,
    state: usize,
}

impl PaddedBoard {
    /// Converts the rows of a level, in which the robot is `R` and a goal is `G`.
    pub fn new(rows: &[&str]) -> Self {
        let stride = rows[0].len() + 2;
        let mut cells = vec![WALL; stride * (rows.len() + 2)];
        let mut robot = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (column, glyph) in text.bytes().enumerate() {
                let index = (row + 1) * stride + column + 1;
                cells[index] = match glyph {
                    b'#' => WALL,
                    b'G' => GOAL,
                    _ => FLOOR,
                };
                if glyph == b'R' {
                    robot.push(index);
                }
            }
        }
        let is_upright = robot[1] - robot[0] == stride;
        Self { cells, stride, start_state: 2 * robot[0] + usize::from(is_upright) }
    }

    /// Searches until the robot is on a goal. It is one function, so that it stays as tuned.
    #[inline]
    pub fn search<const BRANCHLESS: bool>(&self, buffers: &mut QueueBuffers) -> Option<Win> {
        let state_count = 2 * self.cells.len();
        buffers.came_by.clear();
        buffers.came_by.resize(state_count, 0);
        // The branchless form writes one slot past the end of the queue.
        buffers.queue.resize(buffers.queue.len().max(state_count + 1), 0);
        let came_by = buffers.came_by.as_mut_slice();
        let queue = buffers.queue.as_mut_slice();
        came_by[self.start_state] = 1;
        queue[0] = self.start_state as u32;
        let mut head = 0;
        let mut tail = 1;
        let mut layer_end = 1;
        let mut depth = 0;
        // SAFETY, for all below: the border keeps each neighbour of a floor cell inside the array,
        // and a state joins the queue once at most.
        let cell = |index: usize| unsafe { *self.cells.get_unchecked(index) };
        while head < tail {
            if head == layer_end {
                layer_end = tail;
                depth += 1;
            }
            let state = unsafe { *queue.get_unchecked(head) } as usize;
            head += 1;
            let is_upright = state % 2 == 1;
            let along = if is_upright { self.stride } else { 1 };
            let across = if is_upright { 1 } else { self.stride };
            let first = state / 2;
            let second = first + along;
            if cell(first) | cell(second) == GOAL {
                return Some(Win { par: depth, state });
            }

            // `free` is 1 if the move is legal, and 0 if not.
            let mut visit = |free: u8, state: usize, move_number: u8| unsafe {
                let seen = came_by.get_unchecked_mut(state);
                if BRANCHLESS {
                    // The state is always written, but the tail moves past it only if it is new.
                    let is_new = free & u8::from(*seen == 0);
                    *seen |= is_new * move_number;
                    *queue.get_unchecked_mut(tail) = state as u32;
                    tail += usize::from(is_new);
                } else if *seen == 0 {
                    *seen = move_number;
                    *queue.get_unchecked_mut(tail) = state as u32;
                    tail += 1;
                }
            };
            let behind_free = cell(first - along) & FLOOR;
            let ahead_free = cell(second + along) & FLOOR;
            // Two free cells at one side allow a sideways slide and two turns.
            let low_side_free = cell(first - across) & cell(second - across) & FLOOR;
            let high_side_free = cell(first + across) & cell(second + across) & FLOOR;
            let turned = state ^ 1;
            if BRANCHLESS || behind_free == 1 {
                visit(behind_free, state - 2 * along, 1);
            }
            if BRANCHLESS || ahead_free == 1 {
                visit(ahead_free, state + 2 * along, 2);
            }
            if BRANCHLESS || low_side_free == 1 {
                visit(low_side_free, state - 2 * across, 3);
                visit(low_side_free, turned - 2 * across, 4);
                visit(low_side_free, turned + 2 * along - 2 * across, 5);
            }
            if BRANCHLESS || high_side_free == 1 {
                visit(high_side_free, state + 2 * across, 6);
                visit(high_side_free, turned, 7);
                visit(high_side_free, turned + 2 * along, 8);
            }
        }
        None
    }

    /// Searches, and then undoes one move after another from the win to list the solution.
    #[inline]
    pub fn solve<const BRANCHLESS: bool>(&self, buffers: &mut QueueBuffers) -> Option<Vec<Move>> {
        let Win { par, mut state } = self.search::<BRANCHLESS>(buffers)?;
        let stride = self.stride as isize;
        let offsets = [cell_offsets(1, stride), cell_offsets(stride, 1)];
        let mut moves = vec![Up; par as usize];
        for step in moves.iter_mut().rev() {
            let move_index = usize::from(buffers.came_by[state]) - 1;
            state ^= FLIPS[move_index];
            let orientation = state % 2;
            *step = MOVES[orientation][move_index];
            state = state.wrapping_add_signed(-2 * offsets[orientation][move_index]);
        }
        Some(moves)
    }
}

/// How far each of the eight moves shifts the index of the robot's top or left cell.
#[inline]
fn cell_offsets(along: isize, across: isize) -> [isize; 8] {
    [-along, along, -across, -across, along - across, across, 0, along]
}
