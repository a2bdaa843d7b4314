//! The rules for pits, crates, planks, plates and doors once more, as plainly as they can be put and sharing
//! no code with the library; and random levels to hold the two against each other.

use std::collections::{BTreeSet, HashMap, VecDeque};

use pivotbot::Move;
use proptest::{prelude::*, sample::Index};

use crate::reference::{Cell, Plain, Pose};

pub const TRICKS: [&str; 12] = [
    "overhang", "push", "swat", "double", "fill", "hold", "weight", "prop", "shove", "spin",
    "relay", "raft",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub pose: Pose,
    pub crates: BTreeSet<Cell>,
    pub pits: BTreeSet<Cell>,
    pub planks: BTreeSet<Pose>,
}

fn add(cell: Cell, by: Cell) -> Cell {
    (cell.0 + by.0, cell.1 + by.1)
}

/// One end of the robot or of a plank enters `cell`, going in the direction `way`.
#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    way: Cell,
}

/// The path of the robot or of a plank in one move.
struct Path {
    entries: Vec<Entry>,
    pivot: Option<Cell>,
    end: Pose,
}

impl Path {
    fn slide(pose: Pose, way: Cell) -> Self {
        let end = pose.map(|cell| add(cell, way));
        let new_cells = end.into_iter().filter(|cell| !pose.contains(cell));
        Self { entries: new_cells.map(|cell| Entry { cell, way }).collect(), pivot: None, end }
    }

    /// The end `swinging` goes sideways in the direction `out`, and then back beside `pivot`.
    fn turn(pivot: Cell, swinging: Cell, out: Cell) -> Self {
        let back = (pivot.0 - swinging.0, pivot.1 - swinging.1);
        let landing = add(pivot, out);
        Self {
            entries: vec![
                Entry { cell: add(swinging, out), way: out },
                Entry { cell: landing, way: back },
            ],
            pivot: Some(pivot),
            end: [pivot.min(landing), pivot.max(landing)],
        }
    }

    fn of_robot([one, other]: Pose, step: Move) -> Self {
        let name = step.to_string();
        let sign = |less: &str, more: &str| {
            i32::from(name.contains(more)) - i32::from(name.contains(less))
        };
        let way = (sign("up", "down"), sign("left", "right"));
        if !step.is_turn() {
            return Self::slide([one, other], way);
        }
        let is_flat = one.0 == other.0;
        let out = if is_flat { (way.0, 0) } else { (0, way.1) };
        let along = if is_flat { way.1 } else { way.0 };
        if along < 0 { Self::turn(one, other, out) } else { Self::turn(other, one, out) }
    }

    /// The path of `plank` when the robot makes the entries `strikes` into it.
    fn of_plank(plank: Pose, strikes: &[Entry]) -> Self {
        let Entry { cell, way } = strikes[0];
        let other_end = if plank[0] == cell { plank[1] } else { plank[0] };
        if strikes.len() == 2 || add(cell, way) == other_end {
            return Self::slide(plank, way);
        }
        Self::turn(other_end, cell, way)
    }
}

impl State {
    fn has_plank(&self, cell: Cell) -> bool {
        self.planks.iter().any(|plank| plank.contains(&cell))
    }

    /// Whether a crate or a plank is on `cell`.
    fn has_weight(&self, cell: Cell) -> bool {
        self.crates.contains(&cell) || self.has_plank(cell)
    }

    fn covers(&self, cell: Cell) -> bool {
        self.has_weight(cell) || self.pose.contains(&cell)
    }
}

/// One move while it is being made. Everything is judged on `before`.
struct MoveInProgress<'a> {
    board: &'a Plain,
    before: &'a State,
    after: State,
    tricks: Vec<&'static str>,
    /// Every cell that anything has entered.
    entered: Vec<Cell>,
    crates_moved: usize,
}

impl MoveInProgress<'_> {
    /// Lets something enter `cell`. Returns `None` at a wall, at a shut door, and if something else
    /// has entered it.
    fn enter(&mut self, cell: Cell) -> Option<()> {
        let is_shut = self.board.glyph(cell) == b'='
            && !self.before.covers(cell)
            && !self.board.plates().all(|plate| self.before.covers(plate));
        if !self.board.is_floor(cell) || is_shut || self.entered.contains(&cell) {
            return None;
        }
        self.entered.push(cell);
        Some(())
    }

    /// Takes the robot or a plank along `path`. Each crate that it moves is the trick `push`.
    fn follow(&mut self, path: &Path, push: &'static str) -> Option<()> {
        if path.pivot.is_some_and(|pivot| self.before.pits.contains(&pivot)) {
            return None;
        }
        for &Entry { cell, way } in &path.entries {
            self.enter(cell)?;
            if self.before.crates.contains(&cell) {
                self.push_crate(cell, add(cell, way))?;
                self.tricks.push(push);
            }
        }
        Some(())
    }

    fn push_crate(&mut self, from: Cell, to: Cell) -> Option<()> {
        self.enter(to)?;
        if self.before.has_weight(to) {
            return None;
        }
        self.crates_moved += 1;
        self.after.crates.remove(&from);
        if self.after.pits.remove(&to) {
            self.tricks.push("fill");
        } else {
            self.after.crates.insert(to);
        }
        Some(())
    }

    /// Moves `plank` if the robot's path runs into it.
    fn strike(&mut self, plank: Pose, robot: &Path) -> Option<()> {
        let strikes: Vec<Entry> =
            robot.entries.iter().copied().filter(|entry| plank.contains(&entry.cell)).collect();
        if strikes.is_empty() {
            return Some(());
        }
        let path = Path::of_plank(plank, &strikes);
        let is_struck_twice_by_a_turn = strikes.len() == 2 && robot.pivot.is_some();
        let hits_a_plank = path.entries.iter().any(|entry| self.before.has_plank(entry.cell));
        if is_struck_twice_by_a_turn || hits_a_plank {
            return None;
        }
        self.follow(&path, "relay")?;
        self.tricks.push(if path.pivot.is_some() { "spin" } else { "shove" });
        self.after.planks.remove(&plank);
        if path.end.iter().all(|cell| self.before.pits.contains(cell)) {
            self.after.pits.retain(|pit| !path.end.contains(pit));
            self.tricks.push("raft");
        } else {
            self.after.planks.insert(path.end);
        }
        Some(())
    }

    /// Names the way in which each door that was entered is held open.
    fn add_door_tricks(&mut self) {
        if self.board.plates().next().is_none() {
            return;
        }
        for &door in self.entered.iter().filter(|&&cell| self.board.glyph(cell) == b'=') {
            let trick = if self.board.plates().all(|plate| self.before.has_weight(plate)) {
                "weight"
            } else if self.before.has_weight(door) {
                "prop"
            } else {
                "hold"
            };
            self.tricks.push(trick);
        }
    }
}

impl Plain {
    /// The cells that have one of `glyphs`.
    pub fn all(&self, glyphs: &'static [u8]) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| glyphs.contains(&self.glyph(cell)))
    }

    fn plates(&self) -> impl Iterator<Item = Cell> {
        self.all(b"*%")
    }

    pub fn first_state(&self) -> State {
        let flat = self.all(b"<").map(|cell| [cell, add(cell, (0, 1))]);
        let upright = self.all(b"^").map(|cell| [cell, add(cell, (1, 0))]);
        State {
            pose: self.start(),
            crates: self.all(b"$%").collect(),
            pits: self.all(b"~").collect(),
            planks: flat.chain(upright).collect(),
        }
    }

    /// The state after `step`, and its tricks.
    pub fn play(&self, state: &State, step: Move) -> Option<(State, Vec<&'static str>)> {
        let path = Path::of_robot(state.pose, step);
        let mut made = MoveInProgress {
            board: self,
            before: state,
            after: State { pose: path.end, ..state.clone() },
            tricks: Vec::new(),
            entered: Vec::new(),
            crates_moved: 0,
        };
        made.follow(&path, if step.is_turn() { "swat" } else { "push" })?;
        for &plank in &state.planks {
            made.strike(plank, &path)?;
        }
        match path.end.iter().filter(|cell| state.pits.contains(cell)).count() {
            2 => return None,
            1 => made.tricks.push("overhang"),
            _ => {}
        }
        if made.crates_moved >= 2 {
            made.tricks.push("double");
        }
        made.add_door_tricks();
        Some((made.after, made.tricks))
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

/// The same levels with one or two planks laid on free floor, and some crates on plates.
pub fn levels_with_planks() -> impl Strategy<Value = Plain> {
    let planks = proptest::collection::vec((any::<Index>(), any::<bool>()), 1..3);
    let changed = (levels(), planks, any::<bool>()).prop_map(|(mut board, planks, has_stack)| {
        for (place, is_upright) in planks {
            board = board.with_plank(place, is_upright);
        }
        let first_crate = board.all(b"$").next();
        match first_crate {
            Some(cell) if has_stack => board.with(cell, '%'),
            _ => board,
        }
    });
    changed.prop_filter("a plank must fit", |board| board.all(b"<^").next().is_some())
}

impl Plain {
    /// The board with a plank at one of the places where it fits, if there is any.
    fn with_plank(self, place: Index, is_upright: bool) -> Self {
        let along = if is_upright { (1, 0) } else { (0, 1) };
        let [first, second] = if is_upright { ['^', 'v'] } else { ['<', '>'] };
        let places: Vec<Cell> =
            self.all(b".").filter(|&cell| self.glyph(add(cell, along)) == b'.').collect();
        if places.is_empty() {
            return self;
        }
        let cell = *place.get(&places);
        self.with(cell, first).with(add(cell, along), second)
    }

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
        for first in self.cells().filter(|&cell| b"~$*=%<^".contains(&self.glyph(cell))) {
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

    /// The cell, the other half of a plank, and of a pit or a door all cells that touch it.
    fn piece_at(&self, first: Cell) -> BTreeSet<Cell> {
        let glyph = self.glyph(first);
        let mut cells = BTreeSet::from([first]);
        cells.extend(
            self.first_state()
                .planks
                .into_iter()
                .find(|plank| plank[0] == first)
                .map(|plank| plank[1]),
        );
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
        let replaced = |cell: Cell, other: char| {
            let plank = self.first_state().planks.into_iter().find(|plank| plank.contains(&cell));
            let [first, second] = plank.unwrap_or([cell, cell]);
            self.with(first, other).with(second, other)
        };
        let is_spare = |&cell: &(i32, i32)| {
            pieces.as_bytes().contains(&glyph(cell))
                && others.chars().any(|other| replaced(cell, other).moves_without("") == par)
        };
        self.cells().filter(is_spare).collect()
    }
}
