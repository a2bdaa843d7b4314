//! The baseline among pieces: a breadth-first search with a fast hash set, a table of moves and reused
//! buffers. It takes boards of up to 8×8 cells with at most three crates and two planks.
//!
//! A set of cells is a `u64` with a bit at `8 * row + column`. The hash set holds each position as one
//! `u64` key. From its low end, a key has 7 bits for the pose, 7 bits for each crate's cell, one bit
//! for each pit that has been filled, and at the top 8 bits for each plank's pose.
//!
//! The search is compiled with and without planks, so that they cost a level without them nothing.

use std::array;

use hashbrown::HashSet;
use pivotbot::Move;

use crate::move_table::{MoveTable, NO_POSE, TableMove, pose_number};

const MAX_CRATES: u32 = 3;
/// The bits in a key for the pose, and for each crate.
const FIELD_BITS: u32 = 7;
const FIRST_PIT_BIT: u32 = FIELD_BITS * (1 + MAX_CRATES);
const FIRST_PLANK_BIT: u32 = 48;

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
    start_planks: [u8; 2],
}

/// A position in the queue. It has its sets of cells as well as its key, so that a key never has to be
/// unpacked.
#[derive(Clone, Copy)]
struct QueuedPosition {
    crates: u64,
    open_pits: u64,
    /// Its key, without the pose and the planks.
    layout_key: u64,
    /// The index in the queue of the position before it.
    parent: u32,
    pose: u8,
    /// The poses of the planks, in rising order.
    planks: [u8; 2],
    /// The move that led here.
    step: Move,
}

impl QueuedPosition {
    #[inline(always)]
    fn key<const PLANKS: bool>(&self) -> u64 {
        let planks = if PLANKS { u16::from_le_bytes(self.planks) } else { 0 };
        u64::from(planks) << FIRST_PLANK_BIT | self.layout_key | u64::from(self.pose)
    }
}

/// What may stop a move in one position, besides walls and crates.
#[derive(Clone, Copy)]
struct Obstacles {
    shut_doors: u64,
    /// The cells that planks cover.
    planks: u64,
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
        assert!(pits.count_ones() <= FIRST_PLANK_BIT - FIRST_PIT_BIT);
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
            start_planks: plank_poses(cells_of(b'<'), cells_of(b'^')),
        }
    }

    /// Finds par. It leaves the winning position at the end of the queue.
    pub fn search(&self, buffers: &mut HashBuffers) -> Option<u32> {
        if self.start_planks == [NO_POSE; 2] {
            self.search_with::<false>(buffers)
        } else {
            self.search_with::<true>(buffers)
        }
    }

    fn search_with<const PLANKS: bool>(&self, buffers: &mut HashBuffers) -> Option<u32> {
        let HashBuffers { seen, queue } = buffers;
        let start = QueuedPosition {
            crates: self.start_crates,
            open_pits: self.pits,
            layout_key: crates_key(self.start_crates),
            parent: 0,
            pose: self.start_pose,
            planks: self.start_planks,
            step: Move::Up,
        };
        seen.clear();
        seen.insert(start.key::<PLANKS>());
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
            let [one, other] = here.planks;
            let planks = if PLANKS { self.moves.cells(one) | self.moves.cells(other) } else { 0 };
            let covered = here.crates | planks | self.moves.cells(here.pose);
            let are_plates_covered = self.plates & !covered == 0;
            let shut_doors = if are_plates_covered { 0 } else { self.doors & !covered };
            let obstacles = Obstacles { shut_doors, planks };
            for table_move in self.moves.moves_from(here.pose) {
                let Some(next) = self.try_move(here, head as u32, table_move, obstacles) else {
                    continue;
                };
                if seen.insert(next.key::<PLANKS>()) {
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
        obstacles: Obstacles,
    ) -> Option<QueuedPosition> {
        let entered = table_move.entered[0] | table_move.entered[1];
        let blocked = (entered & obstacles.shut_doors) | (table_move.pivot & here.open_pits);
        let ground = table_move.end_cells & !here.open_pits;
        if blocked != 0 || ground == 0 {
            return None;
        }
        let mut next =
            QueuedPosition { parent, pose: table_move.end_pose, step: table_move.step, ..here };
        if entered & here.crates != 0 {
            self.push_crates(&here, table_move, obstacles, &mut next)?;
        }
        if entered & obstacles.planks != 0 {
            self.strike_planks(&here, table_move, obstacles, &mut next)?;
        }
        Some(next)
    }

    /// Moves the crates that `table_move` runs into. Returns `None` if one is stuck.
    #[inline(always)]
    fn push_crates(
        &self,
        here: &QueuedPosition,
        table_move: &TableMove,
        obstacles: Obstacles,
        next: &mut QueuedPosition,
    ) -> Option<()> {
        for (cell, behind) in table_move.entered.into_iter().zip(table_move.behind) {
            if cell & here.crates == 0 {
                continue;
            }
            if behind & !(obstacles.shut_doors | obstacles.planks | here.crates) == 0 {
                return None;
            }
            next.crates = (next.crates & !cell) | (behind & !here.open_pits);
            if behind & here.open_pits != 0 {
                self.fill_pit(behind, next);
            }
        }
        let pits_key = (next.layout_key >> FIRST_PIT_BIT) << FIRST_PIT_BIT;
        next.layout_key = pits_key | crates_key(next.crates);
        Some(())
    }

    /// Moves the planks that the robot's move runs into. Returns `None` if one is stuck.
    #[inline(always)]
    fn strike_planks(
        &self,
        here: &QueuedPosition,
        robot_move: &TableMove,
        obstacles: Obstacles,
        next: &mut QueuedPosition,
    ) -> Option<()> {
        for (index, plank) in here.planks.into_iter().enumerate() {
            let cells = self.moves.cells(plank);
            let struck = cells & (robot_move.entered[0] | robot_move.entered[1]);
            if struck == 0 {
                continue;
            }
            if struck == cells && robot_move.pivot != 0 {
                return None;
            }
            let direction = robot_move.directions[usize::from(struck & robot_move.entered[0] == 0)];
            let plank_move = self.moves.plank_move(plank, struck, direction)?;
            let entered = plank_move.entered[0] | plank_move.entered[1];
            let barriers = obstacles.shut_doors | obstacles.planks;
            if (entered & barriers) | (plank_move.pivot & here.open_pits) != 0 {
                return None;
            }
            if entered & here.crates != 0 {
                self.push_crates(here, plank_move, obstacles, next)?;
            }
            next.planks[index] = plank_move.end_pose;
            if plank_move.end_cells & !here.open_pits == 0 {
                let first_cell = 1 << plank_move.end_cells.trailing_zeros();
                self.fill_pit(first_cell, next);
                self.fill_pit(plank_move.end_cells ^ first_cell, next);
                next.planks[index] = NO_POSE;
            }
        }
        let [one, other] = next.planks;
        next.planks = [one.min(other), one.max(other)];
        Some(())
    }

    #[inline(always)]
    fn fill_pit(&self, cell: u64, next: &mut QueuedPosition) {
        next.open_pits ^= cell;
        next.layout_key |= self.pit_key_bits[cell.trailing_zeros() as usize];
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

/// The poses of the planks whose left cells are `flat` and whose top cells are `upright`, in order.
fn plank_poses(flat: u64, upright: u64) -> [u8; 2] {
    assert!(flat.count_ones() + upright.count_ones() <= 2);
    let mut poses = (0..NO_POSE).filter(|pose| {
        let anchors = if pose % 2 == 1 { upright } else { flat };
        anchors >> (pose / 2) & 1 == 1
    });
    array::from_fn(|_| poses.next().unwrap_or(NO_POSE))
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
