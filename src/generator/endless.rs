//! Puzzles for playing: within a band of difficulty, and unlike each other.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    GeneratedPuzzle, Requirements, Shortfall,
    anneal::{Annealing, Cost, Freedom},
    pieces::{Aim, Find, Judge, MOST_CRATES, Run, better, clear_walls},
    rng::SeededRng,
    tidy::tidy,
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Puzzle, Tile},
    solver::astray,
};

/// Layouts to try before settling for the one nearest to the band.
const ATTEMPTS: u64 = 24;
const ATTEMPTS_WITH_PIECES: u64 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Fiendish,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "fiendish"][self as usize]
    }

    /// The detours to aim for, and how far astray the finished puzzle should lead.
    pub fn bands(self) -> (RangeInclusive<u32>, RangeInclusive<u32>) {
        match self {
            Self::Easy => (1..=3, 1..=8),
            Self::Medium => (4..=6, 9..=24),
            Self::Hard => (6..=10, 25..=49),
            Self::Fiendish => (10..=16, 50..=u32::MAX),
        }
    }

    /// The [`Load`](crate::solver::Load) of a level with pieces.
    fn loads(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 6..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=49,
            Self::Fiendish => 50..=u32::MAX,
        }
    }
}

/// All that decides a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub width: i32,
    pub height: i32,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Whether start and goal are where the judge's problem has them.
    #[serde(default)]
    pub classic: bool,
    #[serde(default)]
    pub order: Requirements,
}

impl Recipe {
    /// After about this much work, some ten seconds, the nearest level so far has to do. One attempt
    /// gets a quarter of it at most.
    pub const MAX_WORK: u64 = 240_000_000;

    pub async fn generate(self, pace: &mut WorkCounter) -> GeneratedPuzzle {
        if !self.order.is_maze() {
            return self.with_pieces(pace).await;
        }
        let (puzzle, (detours, band)) = (self.maze(pace).await, self.difficulty.bands());
        let detour = Cost::of(&puzzle, pace).await.map_or(0, |cost| cost.detour as u32);
        let astray = astray(&puzzle, pace).await.unwrap_or(0);
        let shortfalls =
            [("detour", detour, detours), ("astray", astray, band)].into_iter().filter_map(
                |(measure, is, band)| Shortfall::of_band(self.difficulty, measure, is, band),
            );
        GeneratedPuzzle { puzzle, shortfalls: shortfalls.collect() }
    }

    async fn with_pieces(self, pace: &mut WorkCounter) -> GeneratedPuzzle {
        let (band, grade) = (self.difficulty.loads(), self.difficulty as u64);
        // A run climbs from below and stops on arrival, so each seed has a threshold of its own.
        let least = band.start() + SeededRng::new(self.seed, u64::MAX).below(6 + 4 * grade as u32);
        let judge = Judge::new(self.order, Aim::Load(least..=*band.end()));
        let mut best: Option<Find> = None;
        for attempt in 0..ATTEMPTS_WITH_PIECES {
            let crates = self.order.fewest_crates().max(1 + grade as usize) + attempt as usize / 2;
            let run = Run {
                judge: &judge,
                size: (self.width, self.height),
                classic: self.classic,
                most_crates: crates.min(MOST_CRATES),
                steps: 20_000,
                most_work: Self::MAX_WORK.min(pace.total() + Self::MAX_WORK / 4),
                heat: (24, 12),
                progress: &drop,
            };
            let mut dice = SeededRng::new(self.seed, attempt << 2 | grade);
            let Some(find) = run.find(&mut dice, pace).await else { continue };
            best = better(best, find);
            let is_met = |Find { verdict, .. }: &Find| {
                verdict.unmet.is_empty() && verdict.load.is_some_and(|load| band.contains(&load))
            };
            if best.as_ref().is_some_and(is_met) || pace.total() > Self::MAX_WORK {
                break;
            }
        }
        let Some(best) = best else {
            return GeneratedPuzzle::empty(self.width, self.height, self.order);
        };
        let Find { puzzle, verdict } = clear_walls(best, &judge, pace).await;
        let missed =
            verdict.load.and_then(|is| Shortfall::of_band(self.difficulty, "load", is, band));
        let shortfalls = verdict.unmet.into_iter().map(Shortfall::Unmet).chain(missed).collect();
        GeneratedPuzzle { puzzle, shortfalls }
    }

    async fn maze(self, pace: &mut WorkCounter) -> Puzzle {
        let (detours, band) = self.difficulty.bands();
        let mut best = (u32::MAX, Puzzle::empty(self.width, self.height));
        for attempt in 0..ATTEMPTS {
            let mut dice = SeededRng::new(self.seed, attempt << 2 | self.difficulty as u64);
            let target = (detours.start() + dice.below(detours.end() - detours.start() + 1)) as i32;
            let area = (self.width * self.height) as u64;
            let steps = (area * 40 * (self.difficulty as u64 + 1)).min(4_000_000 / area);
            let annealing =
                Annealing { freedom: Freedom::Walls, steps, heat: (8, 2), progress: &drop };
            let score = |_: &Puzzle, cost: Cost| -16 * (cost.detour - target).abs();
            let Some(layout) = self.layout(&mut dice) else { continue };
            let Some((_, puzzle)) = annealing.run(layout, score, &mut dice, pace).await else {
                continue;
            };
            let puzzle = tidy(puzzle, pace).await;
            let (Some(cost), Some(astray)) =
                (Cost::of(&puzzle, pace).await, astray(&puzzle, pace).await)
            else {
                continue;
            };
            let miss = 4 * distance(cost.detour as u32, &detours) + distance(astray, &band);
            if miss < best.0 {
                best = (miss, puzzle);
            }
            if miss == 0 {
                break;
            }
        }
        best.1
    }

    /// An empty board with the robot and one goal, or now and then several. Goals keep their
    /// distance: one beside the robot, reached round the whole board, is always the same joke.
    fn layout(self, dice: &mut SeededRng) -> Option<Puzzle> {
        if self.classic {
            return Some(Puzzle::empty(self.width, self.height));
        }
        let mut board = Board::from_fn(self.width, self.height, |_| Tile::Floor);
        let start = dice.pose(&board);
        let least = ((self.width + self.height) / 3).max(1) as u32;
        let goals = [1, 1, 1, 1, 1, 1, 2, 3][dice.below(8) as usize];
        let mut taken = start.cells().to_vec();
        for _ in 0..32 {
            let cell = dice.cell(&board);
            if taken.len() < 2 + goals && taken.iter().all(|other| other.steps_to(cell) >= least) {
                board.set(cell, Tile::Goal);
                taken.push(cell);
            }
        }
        (taken.len() > 2 && board.first_wall(start.cells()).is_none())
            .then_some(Puzzle { board, start })
    }
}

pub(super) fn distance(value: u32, band: &RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*band.start(), *band.end()))
}
