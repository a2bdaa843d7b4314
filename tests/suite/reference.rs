//! The rules and the search once more, as plainly as they can be put, sharing no code with the
//! library; and random boards to hold the two against each other.

use std::collections::{BTreeSet, HashMap, VecDeque};

use proptest::prelude::*;

pub type Cell = (i32, i32);
/// The top or left cell first.
pub type Pose = [Cell; 2];

#[derive(Clone, Debug)]
pub struct Plain {
    pub rows: Vec<String>,
}

pub fn plain_pose(pose: pivotbot::Pose) -> Pose {
    pose.cells().map(|cell| (cell.row, cell.column))
}

impl Plain {
    pub fn glyph(&self, (row, column): Cell) -> u8 {
        let row = usize::try_from(row).ok().and_then(|row| self.rows.get(row));
        row.and_then(|row| row.as_bytes().get(usize::try_from(column).ok()?).copied())
            .unwrap_or(b'#')
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.glyph(cell) != b'#'
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (height, width) = (self.rows.len() as i32, self.rows[0].len() as i32);
        (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    pub fn start(&self) -> Pose {
        let robot: Vec<Cell> = self.cells().filter(|&cell| self.glyph(cell) == b'R').collect();
        [robot[0], robot[1]]
    }

    pub fn is_won(&self, pose: Pose) -> bool {
        pose.iter().any(|&cell| self.glyph(cell) == b'G')
    }

    pub fn next_poses(&self, [one, other]: Pose) -> BTreeSet<Pose> {
        let mut found = BTreeSet::new();
        for (rows, columns) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let shift = |(row, column): Cell| (row + rows, column + columns);
            if self.is_floor(shift(one)) && self.is_floor(shift(other)) {
                found.insert([shift(one), shift(other)]);
                let is_sideways = shift(one) != other && shift(other) != one;
                for pivot in [one, other].into_iter().filter(|_| is_sideways) {
                    found.insert([pivot.min(shift(pivot)), pivot.max(shift(pivot))]);
                }
            }
        }
        found
    }

    /// Each pose that the robot can reach, with its fewest moves and how many ways take so few.
    pub fn reach(&self) -> HashMap<Pose, (u32, u64)> {
        let mut seen = HashMap::from([(self.start(), (0, 1))]);
        let mut queue = VecDeque::from([self.start()]);
        while let Some(pose) = queue.pop_front() {
            let (moves, ways) = seen[&pose];
            for next in self.next_poses(pose) {
                let entry = seen.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    (moves + 1, 0)
                });
                if entry.0 == moves + 1 {
                    entry.1 = (entry.1 + ways).min(1_000_000_000);
                }
            }
        }
        seen
    }

    /// Par, and the number of optimal solutions.
    pub fn solve(&self) -> Option<(u32, u64)> {
        let wins: Vec<(u32, u64)> = self
            .reach()
            .into_iter()
            .filter(|(pose, _)| self.is_won(*pose))
            .map(|(_, way)| way)
            .collect();
        let par = wins.iter().map(|(moves, _)| *moves).min()?;
        let ways: u64 = wins.iter().filter(|(moves, _)| *moves == par).map(|(_, ways)| ways).sum();
        Some((par, ways.min(1_000_000_000)))
    }

    pub fn par(&self) -> Option<u32> {
        self.solve().map(|(par, _)| par)
    }

    /// The steps of a one-cell piece from the robot to each cell that it can reach.
    pub fn walk(&self) -> HashMap<Cell, u32> {
        self.walk_from(self.start())
    }

    /// The steps of a one-cell piece from the nearest of `cells` to each cell that it can reach.
    pub fn walk_from(&self, cells: impl IntoIterator<Item = Cell>) -> HashMap<Cell, u32> {
        let mut queue = VecDeque::from_iter(cells);
        let mut steps: HashMap<Cell, u32> = queue.iter().map(|&cell| (cell, 0)).collect();
        while let Some((row, column)) = queue.pop_front() {
            for next in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            {
                if self.is_floor(next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&(row, column)] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    pub fn detour(&self) -> Option<u32> {
        let to_goals = self.walk().into_iter().filter(|(cell, _)| self.glyph(*cell) == b'G');
        Some(self.par()? - to_goals.map(|(_, steps)| steps).min()?)
    }

    pub fn with(&self, (row, column): Cell, glyph: char) -> Self {
        let mut rows = self.rows.clone();
        rows[row as usize].replace_range(column as usize..=column as usize, &glyph.to_string());
        Self { rows }
    }
}

/// Sides on both sides of the edge of a word (8) and of tiles (15, 22, 64).
const SIDES: [usize; 17] = [1, 2, 3, 5, 6, 7, 8, 9, 10, 14, 15, 16, 21, 22, 23, 64, 65];

/// Any valid board, with its robot and goals marked.
pub fn boards() -> impl Strategy<Value = Plain> {
    let side = || proptest::sample::select(&SIDES[..]);
    let place = || (0..1000_i32, 0..1000_i32);
    let sized = (side(), side(), 0.0..0.33).prop_flat_map(move |(width, height, density)| {
        let cell = proptest::bool::weighted(density).prop_map(|wall| if wall { '#' } else { '.' });
        let row = proptest::collection::vec(cell, width).prop_map(String::from_iter);
        (
            proptest::collection::vec(row, height),
            place(),
            any::<bool>(),
            proptest::collection::vec(place(), 1..4),
        )
    });
    sized.prop_filter_map("robot and goal must fit", |(rows, start, upright, goals)| {
        let (height, width) = (rows.len() as i32, rows[0].len() as i32);
        let start = (start.0 % height, start.1 % width);
        let end = (start.0 + i32::from(upright), start.1 + i32::from(!upright));
        (end.0 < height && end.1 < width).then_some(())?;
        let with_goals = goals
            .iter()
            .fold(Plain { rows }, |board, goal| board.with((goal.0 % height, goal.1 % width), 'G'));
        Some(with_goals.with(start, 'R').with(end, 'R'))
            .filter(|board| board.rows.concat().contains('G'))
    })
}
