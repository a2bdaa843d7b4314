//! The search to beat: a queue over a padded flat array, as the best solutions to the judge's
//! problem are written. It is given every advantage: its array is built beforehand, its buffers
//! are reused, it has no bounds checks, and it comes with and without branches.

use pivotbot::Move;

const WALL: u8 = 0;
const FLOOR: u8 = 1;
const GOAL: u8 = 3;

/// A board with a rim of wall. A state is twice the top or left cell's index, plus 1 if upright.
pub struct Padded {
    cells: Vec<u8>,
    stride: usize,
    start: usize,
}

/// Buffers that outlive a search.
#[derive(Default)]
pub struct Scratch {
    /// By state: 0 while unseen, else one more than the move that led there.
    came_by: Vec<u8>,
    queue: Vec<u32>,
}

impl Padded {
    /// `rows` are a level's, with `R` and `G` marked.
    pub fn new(rows: &[&str]) -> Self {
        let stride = rows[0].len() + 2;
        let mut cells = vec![WALL; stride * (rows.len() + 2)];
        let mut robot = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (glyph, index) in text.bytes().zip((row + 1) * stride + 1..) {
                cells[index] = match glyph {
                    b'#' => WALL,
                    b'G' => GOAL,
                    _ => FLOOR,
                };
                robot.extend((glyph == b'R').then_some(index));
            }
        }
        Self { cells, stride, start: 2 * robot[0] + usize::from(robot[1] - robot[0] == stride) }
    }

    /// Par, and the state in which the goal is reached.
    #[inline]
    pub fn search<const BRANCHLESS: bool>(&self, scratch: &mut Scratch) -> Option<(u32, usize)> {
        let Scratch { came_by, queue } = scratch;
        came_by.clear();
        came_by.resize(2 * self.cells.len(), 0);
        queue.resize(queue.len().max(came_by.len() + 1), 0);
        let (came_by, queue) = (&mut came_by[..], &mut queue[..]);
        (came_by[self.start], queue[0]) = (1, self.start as u32);
        let (mut head, mut tail, mut layer_end, mut depth) = (0, 1, 1, 0);
        // SAFETY, for all below: the rim keeps each neighbour of a floor cell inside the array, and
        // a state joins the queue once at most.
        let cell = |index: usize| unsafe { *self.cells.get_unchecked(index) };
        while head < tail {
            if head == layer_end {
                (layer_end, depth) = (tail, depth + 1);
            }
            let state = unsafe { *queue.get_unchecked(head) } as usize;
            head += 1;
            let (first, upright) = (state / 2, state % 2);
            let (along, across) = if upright == 1 { (self.stride, 1) } else { (1, self.stride) };
            let second = first + along;
            if cell(first) | cell(second) == GOAL {
                return Some((depth, state));
            }
            let mut visit = |free: u8, state: usize, step: u8| unsafe {
                let seen = came_by.get_unchecked_mut(state);
                if BRANCHLESS {
                    let is_new = free & u8::from(*seen == 0);
                    *seen |= is_new * step;
                    *queue.get_unchecked_mut(tail) = state as u32;
                    tail += usize::from(is_new);
                } else if *seen == 0 {
                    *seen = step;
                    *queue.get_unchecked_mut(tail) = state as u32;
                    tail += 1;
                }
            };
            let (back, on) = (cell(first - along) & 1, cell(second + along) & 1);
            let (before, after) = (
                cell(first - across) & cell(second - across) & 1,
                cell(first + across) & cell(second + across) & 1,
            );
            let turned = state ^ 1;
            if BRANCHLESS || back == 1 {
                visit(back, state - 2 * along, 1);
            }
            if BRANCHLESS || on == 1 {
                visit(on, state + 2 * along, 2);
            }
            if BRANCHLESS || before == 1 {
                visit(before, state - 2 * across, 3);
                visit(before, turned - 2 * across, 4);
                visit(before, turned + 2 * along - 2 * across, 5);
            }
            if BRANCHLESS || after == 1 {
                visit(after, state + 2 * across, 6);
                visit(after, turned, 7);
                visit(after, turned + 2 * along, 8);
            }
        }
        None
    }

    #[inline]
    pub fn solve<const BRANCHLESS: bool>(&self, scratch: &mut Scratch) -> Option<Vec<Move>> {
        use Move::*;
        const NAMES: [[Move; 8]; 2] = [
            [Left, Right, Up, UpLeft, UpRight, Down, DownLeft, DownRight],
            [Up, Down, Left, UpLeft, DownLeft, Right, UpRight, DownRight],
        ];
        const IS_TURN: [usize; 8] = [0, 0, 0, 1, 1, 0, 1, 1];
        let (par, mut state) = self.search::<BRANCHLESS>(scratch)?;
        let offsets =
            [(1, self.stride as isize), (self.stride as isize, 1)].map(|(along, across)| {
                [-along, along, -across, -across, along - across, across, 0, along]
            });
        let mut moves = vec![Up; par as usize];
        for slot in moves.iter_mut().rev() {
            let step = usize::from(scratch.came_by[state]) - 1;
            state ^= IS_TURN[step];
            *slot = NAMES[state % 2][step];
            state = state.wrapping_add_signed(-2 * offsets[state % 2][step]);
        }
        Some(moves)
    }
}
