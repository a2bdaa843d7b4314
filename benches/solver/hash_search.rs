//! The baseline among pieces: a breadth-first search with a fast hash set, a table of moves and reused
//! buffers. It takes boards of up to 8×8 cells with at most three crates.
//!
//! A set of cells is a `u64` with a bit at `8 * row + column`. The hash set holds each position as one
//! `u64` key. From its low end, a key has 7 bits for the pose, 7 bits for each crate's cell, and one
//! bit for each pit that has been filled.

use std::array;

use hashbrown::HashSet;
use pivotbot::Move;

use crate::move_table::{MoveTable, TableMove, pose_number};

const MAX_CRATES: u32 = 3;
/// The bits in a key for the pose, and for each crate.
const FIELD_BITS: u32 = 7;
const FIRST_PIT_BIT: u32 = FIELD_BITS * (1 + MAX_CRATES);

/// A level in the form that this search takes.
pub struct PackedLevel {
    moves: MoveTable,
    goals: u64,
    plates: u64,
    doors: u64,
    pits: u64,
    /// For each cell with a pit: that pit's bit in a key.
    pit_key_bits: [u64; 64],
    start_pose: u8,
    start_crates: u64,
}

/// A position in the queue. It has its sets of cells as well as its key, so that a key never has to be
/// unpacked.
#[derive(Clone, Copy)]
struct QueuedPosition {
    crates: u64,
    open_pits: u64,
    /// Its key, without the pose.
    layout_key: u64,
    /// The index in the queue of the position before it.
    parent: u32,
    pose: u8,
    /// The move that led here.
    step: Move,
}

impl QueuedPosition {
    #[inline(always)]
    fn key(&self) -> u64 {
        self.layout_key | u64::from(self.pose)
    }
}

/// The buffers that one search leaves for the next.
#[derive(Default)]
pub struct HashBuffers {
    seen: HashSet<u64>,
    queue: Vec<QueuedPosition>,
}

impl PackedLevel {
    /// Converts the rows of a level.
    pub fn new(rows: &[&str]) -> Self {
        let cells_of = |glyph: u8| cells_where(rows, |other| other == glyph);
        let pits = cells_of(b'~');
        let crates = cells_of(b'$');
        assert!(crates.count_ones() <= MAX_CRATES);
        assert!(pits.count_ones() <= u64::BITS - FIRST_PIT_BIT);
        let pit_key_bits = array::from_fn(|bit| {
            let pits_before = (pits & ((1 << bit) - 1)).count_ones();
            1_u64.unbounded_shl(FIRST_PIT_BIT + pits_before)
        });
        Self {
            moves: MoveTable::new(cells_where(rows, |glyph| glyph != b'#')),
            goals: cells_of(b'G'),
            plates: cells_of(b'*'),
            doors: cells_of(b'='),
            pits,
            pit_key_bits,
            start_pose: pose_number(cells_of(b'R')),
            start_crates: crates,
        }
    }

    /// Finds par. It leaves the winning position at the end of the queue.
    pub fn search(&self, buffers: &mut HashBuffers) -> Option<u32> {
        let HashBuffers { seen, queue } = buffers;
        let start = QueuedPosition {
            crates: self.start_crates,
            open_pits: self.pits,
            layout_key: crates_key(self.start_crates),
            parent: 0,
            pose: self.start_pose,
            step: Move::Up,
        };
        seen.clear();
        seen.insert(start.key());
        queue.clear();
        queue.push(start);
        let mut head = 0;
        let mut layer_end = 1;
        let mut depth = 1;
        while let Some(&here) = queue.get(head) {
            if head == layer_end {
                layer_end = queue.len();
                depth += 1;
            }
            let covered = here.crates | self.moves.cells(here.pose);
            let are_plates_covered = self.plates & !covered == 0;
            let shut_doors = if are_plates_covered { 0 } else { self.doors & !covered };
            for table_move in self.moves.moves_from(here.pose) {
                let Some(next) = self.try_move(here, head as u32, table_move, shut_doors) else {
                    continue;
                };
                if seen.insert(next.key()) {
                    queue.push(next);
                    if table_move.end_cells & self.goals != 0 {
                        return Some(depth);
                    }
                }
            }
            head += 1;
        }
        None
    }

    /// The position after `table_move`, or `None` if a piece blocks it. `here` is at the index `parent`
    /// in the queue.
    #[inline(always)]
    fn try_move(
        &self,
        here: QueuedPosition,
        parent: u32,
        table_move: &TableMove,
        shut_doors: u64,
    ) -> Option<QueuedPosition> {
        let QueuedPosition { crates, open_pits, .. } = here;
        let entered = table_move.entered[0] | table_move.entered[1];
        let obstacles = (entered & shut_doors) | (table_move.pivot & open_pits);
        let ground = table_move.end_cells & !open_pits;
        if obstacles != 0 || ground == 0 {
            return None;
        }
        let mut next =
            QueuedPosition { parent, pose: table_move.end_pose, step: table_move.step, ..here };
        if entered & crates == 0 {
            return Some(next);
        }
        for (cell, behind) in table_move.entered.into_iter().zip(table_move.behind) {
            if cell & crates == 0 {
                continue;
            }
            if behind & !(shut_doors | crates) == 0 {
                return None;
            }
            next.crates = (next.crates & !cell) | (behind & !open_pits);
            if behind & open_pits != 0 {
                next.open_pits ^= behind;
                next.layout_key |= self.pit_key_bits[behind.trailing_zeros() as usize];
            }
        }
        let pits_key = (next.layout_key >> FIRST_PIT_BIT) << FIRST_PIT_BIT;
        next.layout_key = pits_key | crates_key(next.crates);
        Some(next)
    }

    /// Searches, and then follows the parents back from the win to list the solution.
    pub fn solve(&self, buffers: &mut HashBuffers) -> Option<Vec<Move>> {
        let par = self.search(buffers)?;
        let mut moves = vec![Move::Up; par as usize];
        let mut index = buffers.queue.len() - 1;
        for step in moves.iter_mut().rev() {
            let position = &buffers.queue[index];
            *step = position.step;
            index = position.parent as usize;
        }
        Some(moves)
    }
}

/// The crates' part of a key. A crate that is gone is stored as cell 64.
fn crates_key(mut crates: u64) -> u64 {
    let mut key = 0;
    for _ in 0..MAX_CRATES {
        key = (key << FIELD_BITS) | u64::from(crates.trailing_zeros());
        // This clears the lowest bit that is set.
        crates &= crates.wrapping_sub(1);
    }
    key << FIELD_BITS
}

/// The set of the cells whose glyph `is_wanted`.
fn cells_where(rows: &[&str], is_wanted: impl Fn(u8) -> bool) -> u64 {
    let mut cells = 0;
    for (row, text) in rows.iter().enumerate() {
        for (column, glyph) in text.bytes().enumerate() {
            if is_wanted(glyph) {
                cells |= 1 << (8 * row + column);
            }
        }
    }
    cells
}
