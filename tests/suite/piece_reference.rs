//! The rules for pits, crates, plates and doors once more, as plainly as they can be put and sharing
//! no code with the library; and random levels to hold the two against each other.

use std::collections::{BTreeSet, HashMap, VecDeque};

use pivotbot::Move;
use proptest::prelude::*;

use crate::reference::{Cell, Plain, Pose};

pub const TRICKS: [&str; 8] =
    ["overhang", "push", "swat", "double", "fill", "hold", "weight", "prop"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub pose: Pose,
    pub crates: BTreeSet<Cell>,
    pub pits: BTreeSet<Cell>,
}

fn add(cell: Cell, by: Cell) -> Cell {
    (cell.0 + by.0, cell.1 + by.1)
}

impl Plain {
    fn all(&self, glyph: u8) -> BTreeSet<Cell> {
        self.cells().filter(|&cell| self.glyph(cell) == glyph).collect()
    }

    pub fn first_state(&self) -> State {
        State { pose: self.start(), crates: self.all(b'$'), pits: self.all(b'~') }
    }

    /// The state after `step`, and its tricks.
    pub fn play(&self, state: &State, step: Move) -> Option<(State, Vec<&'static str>)> {
        let name = step.to_string();
        let sign = |less: &str, more: &str| {
            i32::from(name.contains(more)) - i32::from(name.contains(less))
        };
        let (way, [one, other]) = ((sign("up", "down"), sign("left", "right")), state.pose);
        // The cells that are entered, each with the way that the end travels there.
        let (entered, mut pose) = if step.is_turn() {
            let (out, back) =
                if one.0 == other.0 { ((way.0, 0), (0, way.1)) } else { ((0, way.1), (way.0, 0)) };
            let (pivot, end) = if back.0 + back.1 < 0 { (one, other) } else { (other, one) };
            (!state.pits.contains(&pivot)).then_some(())?;
            (vec![(add(end, out), out), (add(pivot, out), back)], [pivot, add(pivot, out)])
        } else {
            let pose = [add(one, way), add(other, way)];
            (
                pose.into_iter()
                    .filter(|cell| !state.pose.contains(cell))
                    .map(|cell| (cell, way))
                    .collect(),
                pose,
            )
        };
        pose.sort_unstable();
        let is_covered = |cell: &Cell| state.crates.contains(cell) || state.pose.contains(cell);
        let plates = || self.cells().filter(|&cell| self.glyph(cell) == b'*');
        let is_barred = |cell: Cell| {
            !self.is_floor(cell)
                || self.glyph(cell) == b'='
                    && !is_covered(&cell)
                    && !plates().all(|plate| is_covered(&plate))
        };
        let (mut next, mut tricks, mut used) =
            (State { pose, ..state.clone() }, Vec::new(), Vec::new());
        for (cell, way) in entered {
            (!is_barred(cell)).then_some(())?;
            used.push(cell);
            if next.crates.remove(&cell) {
                let behind = add(cell, way);
                (!is_barred(behind) && !state.crates.contains(&behind)).then_some(())?;
                used.push(behind);
                let kind = if step.is_turn() { "swat" } else { "push" };
                tricks.push(if tricks.contains(&kind) { "double" } else { kind });
                if next.pits.remove(&behind) {
                    tricks.push("fill");
                } else {
                    next.crates.insert(behind);
                }
            }
        }
        match pose.iter().filter(|cell| state.pits.contains(cell)).count() {
            2 => return None,
            1 => tricks.push("overhang"),
            _ => {}
        }
        let has_plate = plates().next().is_some();
        for door in used.into_iter().filter(|&cell| has_plate && self.glyph(cell) == b'=') {
            let is_weighted = plates().all(|plate| state.crates.contains(&plate));
            tricks.push(if is_weighted {
                "weight"
            } else if state.crates.contains(&door) {
                "prop"
            } else {
                "hold"
            });
        }
        Some((next, tricks))
    }

    /// The fewest moves from `from` without the `forbidden` trick, and how many ways take so few.
    pub fn search(&self, from: &State, forbidden: &str) -> Option<(u32, u64)> {
        let mut seen: HashMap<State, (u32, u64)> = HashMap::from([(from.clone(), (0, 1))]);
        let (mut queue, mut best) = (VecDeque::from([from.clone()]), None::<(u32, u64)>);
        while let Some(state) =
            queue.pop_front().filter(|state| best.is_none_or(|(par, _)| seen[state].0 == par))
        {
            let (moves, ways) = seen[&state];
            if self.is_won(state.pose) {
                best.get_or_insert((moves, 0)).1 += ways;
            }
            for (next, tricks) in Move::ALL.into_iter().filter_map(|step| self.play(&state, step)) {
                if !tricks.contains(&forbidden) {
                    let entry = seen.entry(next.clone()).or_insert_with(|| {
                        queue.push_back(next);
                        (moves + 1, 0)
                    });
                    entry.1 += if entry.0 == moves + 1 { ways } else { 0 };
                }
            }
        }
        best
    }
}

/// Small levels that are full of pieces. Some lie against the far edges of a board of walls, on both
/// sides of each size at which the search changes its words.
pub fn levels() -> impl Strategy<Value = Plain> {
    let glyph = proptest::sample::select(".............##~~$$$*==".chars().collect::<Vec<_>>());
    let side = || proptest::sample::select(&[0, 0, 0, 0, 7, 8, 9, 16, 17, 32][..]);
    let sized = (2..6_usize, 3..6_usize).prop_flat_map(move |(width, height)| {
        let rows = proptest::collection::vec(
            proptest::collection::vec(glyph.clone(), width).prop_map(String::from_iter),
            height,
        );
        (
            rows,
            [0..height as i32 - 1, 0..width as i32 - 1],
            [0..height as i32, 0..width as i32],
            any::<bool>(),
            side(),
            side(),
        )
    });
    sized.prop_filter_map(
        "it needs a goal, and few crates",
        |(rows, [row, column], goal, upright, width, height)| {
            let end = (row + i32::from(upright), column + i32::from(!upright));
            let small =
                Plain { rows }.with(goal.into(), 'G').with((row, column), 'R').with(end, 'R');
            let walls = vec![String::new(); usize::saturating_sub(height, small.rows.len())];
            let width = small.rows[0].len().max(width);
            let rows: Vec<String> =
                walls.iter().chain(&small.rows).map(|row| format!("{row:#>width$}")).collect();
            let glyphs = rows.concat();
            (glyphs.contains('G')
                && glyphs.contains(['~', '$', '*', '='])
                && glyphs.matches('$').count() <= 3)
                .then_some(Plain { rows })
        },
    )
}

impl Plain {
    fn moves_without(&self, forbidden: &str) -> Option<u32> {
        self.search(&self.first_state(), forbidden).map(|(moves, _)| moves)
    }

    pub fn needs(&self) -> Vec<&'static str> {
        TRICKS.into_iter().filter(|trick| self.moves_without(trick).is_none()).collect()
    }

    /// The first cell of each piece that can go, one after another, with no change to par and with
    /// every needed trick still needed.
    pub fn idle(&self) -> Vec<Cell> {
        let Some(par) = self.moves_without("") else { return Vec::new() };
        let needs = self.needs();
        let mut tidied = Plain { rows: self.rows.clone() };
        let mut judged = BTreeSet::new();
        let mut idle = Vec::new();
        for first in self.cells().filter(|&cell| b"~$*=".contains(&self.glyph(cell))) {
            let piece = self.piece_at(first);
            if !judged.insert(piece.clone()) {
                continue;
            }
            let copy = Plain { rows: tidied.rows.clone() };
            let without = piece.into_iter().fold(copy, |board, cell| board.with(cell, '.'));
            if without.moves_without("") == Some(par)
                && needs.iter().all(|trick| without.moves_without(trick).is_none())
            {
                idle.push(first);
                tidied = without;
            }
        }
        idle
    }

    /// The cell, and of a pit or a door all cells that touch it.
    fn piece_at(&self, first: Cell) -> BTreeSet<Cell> {
        let glyph = self.glyph(first);
        let mut cells = BTreeSet::from([first]);
        let mut open = vec![first];
        while let Some(cell) = open.pop().filter(|_| b"~=".contains(&glyph)) {
            for next in [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|by| add(cell, by)) {
                if self.glyph(next) == glyph && cells.insert(next) {
                    open.push(next);
                }
            }
        }
        cells
    }

    /// The cells with one of `pieces` that could have one of `others` with no change to par.
    pub fn spare(&self, pieces: &str, others: &str) -> Vec<(i32, i32)> {
        let par = self.moves_without("");
        let glyph = |(row, column): (i32, i32)| self.rows[row as usize].as_bytes()[column as usize];
        let is_spare = |&cell: &(i32, i32)| {
            pieces.as_bytes().contains(&glyph(cell))
                && others.chars().any(|other| self.with(cell, other).moves_without("") == par)
        };
        self.cells().filter(is_spare).collect()
    }
}
