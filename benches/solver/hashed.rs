//! The baseline among pieces: a breadth-first search over positions packed into one word, with a fast
//! hash set, tables of moves and reused buffers. For boards up to 8×8 with at most three crates.

use hashbrown::HashSet;
use pivotbot::Move;

const NO_CRATE: u64 = 64;

/// A move from one pose that no wall stands in the way of.
#[derive(Clone, Copy)]
struct Exit {
    step: Move,
    pose: u8,
    /// The cells that are entered, and for each the cell behind it, or 0 where that is a wall.
    entered: [u64; 2],
    behind: [u64; 2],
    /// The cell that it turns about, or 0.
    pivot: u64,
    ends: u64,
}

pub struct Tables {
    exits: Vec<Exit>,
    /// By pose: its cells, and its part of `exits`.
    poses: [(u64, u16, u16); 128],
    goals: u64,
    plates: u64,
    doors: u64,
    pits: u64,
    /// By cell: a pit's bit in a packed position.
    pit_bits: [u64; 64],
    start: (u8, u64),
}

/// A position is unpacked in the queue, so that it is packed once and never unpacked.
#[derive(Clone, Copy)]
struct Item {
    crates: u64,
    pits: u64,
    /// Its key, less the pose.
    layout: u64,
    parent: u32,
    pose: u8,
    step: Move,
}

#[derive(Default)]
pub struct Buffers {
    seen: HashSet<u64>,
    queue: Vec<Item>,
}

fn pack(mut crates: u64) -> u64 {
    let mut key = 0;
    for _ in 0..3 {
        key = key << 7 | u64::from(crates.trailing_zeros()).min(NO_CRATE);
        crates &= crates.wrapping_sub(1);
    }
    key << 7
}

impl Tables {
    pub fn new(rows: &[&str]) -> Self {
        let glyph = |(row, column): (i32, i32)| {
            rows.get(row as usize)
                .and_then(|row| row.as_bytes().get(column as usize).copied())
                .unwrap_or(b'#')
        };
        let bit =
            |cell: (i32, i32)| if glyph(cell) == b'#' { 0 } else { 1_u64 << (8 * cell.0 + cell.1) };
        let all = |wanted: u8| {
            (0..64)
                .map(|at| (at / 8, at % 8))
                .filter(|&cell| glyph(cell) == wanted)
                .map(bit)
                .sum::<u64>()
        };
        let number = |ends: u64| 2 * ends.trailing_zeros() as u8 + u8::from(ends & ends << 8 != 0);
        let add = |cell: (i32, i32), by: (i32, i32)| (cell.0 + by.0, cell.1 + by.1);
        let (mut exits, mut poses) = (Vec::new(), [(0, 0, 0); 128]);
        for (index, pose) in (0..).zip(&mut poses) {
            let (one, is_upright) = ((index / 16, index / 2 % 8), index % 2 == 1);
            let other = add(one, if is_upright { (1, 0) } else { (0, 1) });
            let first = exits.len() as u16;
            for (step, way) in Move::ALL.into_iter().zip([
                (-1, 0),
                (0, -1),
                (0, 1),
                (1, 0),
                (-1, -1),
                (-1, 1),
                (1, -1),
                (1, 1),
            ]) {
                let (out, back) =
                    if is_upright { ((0, way.1), (way.0, 0)) } else { ((way.0, 0), (0, way.1)) };
                let (pivot, end) = if back.0 + back.1 < 0 { (one, other) } else { (other, one) };
                let (strokes, ends) = match step.is_turn() {
                    true => (
                        [(add(end, out), out), (add(pivot, out), back)],
                        bit(pivot) | bit(add(pivot, out)),
                    ),
                    false => (
                        [(add(one, way), way), (add(other, way), way)],
                        bit(add(one, way)) | bit(add(other, way)),
                    ),
                };
                if strokes.iter().all(|&(cell, _)| bit(cell) != 0) {
                    let entered = strokes.map(|(cell, _)| bit(cell) & !(bit(one) | bit(other)));
                    let (behind, pivot) = (
                        strokes.map(|(cell, way)| bit(add(cell, way))),
                        if step.is_turn() { bit(pivot) } else { 0 },
                    );
                    exits.push(Exit { step, pose: number(ends), entered, behind, pivot, ends });
                }
            }
            *pose = (bit(one) | bit(other), first, exits.len() as u16);
        }
        let pits = all(b'~');
        assert!(all(b'$').count_ones() <= 3 && pits.count_ones() <= 36);
        let pit_bits = std::array::from_fn(|at| {
            1_u64.unbounded_shl(28 + (pits & ((1 << at) - 1)).count_ones())
        });
        Self {
            exits,
            poses,
            goals: all(b'G'),
            plates: all(b'*'),
            doors: all(b'='),
            pits,
            pit_bits,
            start: (number(all(b'R')), all(b'$')),
        }
    }

    /// Par. The winning position is left at the end of the queue.
    pub fn search(&self, Buffers { seen, queue }: &mut Buffers) -> Option<u32> {
        let (pose, crates) = self.start;
        seen.clear();
        queue.clear();
        seen.insert(pack(crates) | u64::from(pose));
        queue.push(Item {
            crates,
            pits: self.pits,
            layout: pack(crates),
            parent: 0,
            pose,
            step: Move::Up,
        });
        let (mut head, mut layer_end, mut depth) = (0, 1, 1);
        while let Some(&Item { crates, pits, layout, pose, .. }) = queue.get(head) {
            if head == layer_end {
                (layer_end, depth) = (queue.len(), depth + 1);
            }
            let (robot, first, end) = self.poses[usize::from(pose)];
            let shut = if self.plates & !(crates | robot) == 0 {
                0
            } else {
                self.doors & !(crates | robot)
            };
            'exits: for exit in &self.exits[usize::from(first)..usize::from(end)] {
                let entered = exit.entered[0] | exit.entered[1];
                if entered & shut | exit.pivot & pits != 0 || exit.ends & !pits == 0 {
                    continue;
                }
                let mut next = Item {
                    crates,
                    pits,
                    layout,
                    parent: head as u32,
                    pose: exit.pose,
                    step: exit.step,
                };
                if entered & crates != 0 {
                    for (cell, behind) in exit
                        .entered
                        .into_iter()
                        .zip(exit.behind)
                        .filter(|(cell, _)| cell & crates != 0)
                    {
                        if behind & !(shut | crates) == 0 {
                            continue 'exits;
                        }
                        next.crates = next.crates & !cell | behind & !pits;
                        if behind & pits != 0 {
                            next.pits ^= behind;
                            next.layout |= self.pit_bits[behind.trailing_zeros() as usize];
                        }
                    }
                    next.layout = next.layout >> 28 << 28 | pack(next.crates);
                }
                if seen.insert(next.layout | u64::from(next.pose)) {
                    queue.push(next);
                    if exit.ends & self.goals != 0 {
                        return Some(depth);
                    }
                }
            }
            head += 1;
        }
        None
    }

    pub fn solve(&self, buffers: &mut Buffers) -> Option<Vec<Move>> {
        let mut moves = vec![Move::Up; self.search(buffers)? as usize];
        let mut at = buffers.queue.len() - 1;
        for step in moves.iter_mut().rev() {
            (*step, at) = (buffers.queue[at].step, buffers.queue[at].parent as usize);
        }
        Some(moves)
    }
}
