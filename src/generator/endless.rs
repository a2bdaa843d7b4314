//! Generates a level of a chosen difficulty, for endless play, the daily puzzle and
//! `generate --difficulty`.
//!
//! It makes several attempts, each with its own random stream, and stops at the first level whose
//! measures are in the difficulty's bands. If there is none, it returns the nearest.

use serde::{Deserialize, Serialize};

use super::{
    GeneratedPuzzle, Limits,
    anneal::{Annealing, Cooling},
    difficulty::{Difficulty, distance_from_band},
    level_objective::LevelObjective,
    maze_edits::MazeEdits,
    maze_objective::{MazeLengths, MazeObjective},
    piece_edits::{MAX_CRATES, PieceEdits, first_room},
    requirements::Requirements,
    scorer::{Aim, ScoredPuzzle, Scorer},
    searches::SearchBudget,
    shortfall::Shortfall,
    simplify::remove_spare_walls,
    tidy::tidy_maze,
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Puzzle, Tile},
    rng::SeededRng,
    solver::{BiteQuery, astray},
};

const MAZE_ATTEMPTS: u64 = 24;
/// The annealing steps of an easy maze, for each cell. Each harder difficulty adds as many again.
const MAZE_STEPS_PER_CELL: u64 = 40;
/// The limit on a maze's steps times its area, since each step searches the whole board.
const MAX_MAZE_STEPS_TIMES_AREA: u64 = 4_000_000;
/// The score that a maze loses for each move between its detour and the target.
const DETOUR_PENALTY: i32 = 16;
/// When attempts are compared, a move of detour outside its band counts as this many of astray.
const DETOUR_WEIGHT: u32 = 4;
/// A limit on par or bite that is not kept counts as this many.
const BROKEN_LIMIT_WEIGHT: u32 = 1000;
/// A maze's number of goals is drawn from this list, so most have one.
const GOAL_COUNTS: [usize; 8] = [1, 1, 1, 1, 1, 1, 2, 3];
/// How many random cells are tried as goals.
const GOAL_TRIES: usize = 32;

const PIECE_ATTEMPTS: u64 = 12;
const STEPS_PER_PIECE_ATTEMPT: u64 = 20_000;
/// The random stream that picks the load to aim for. No attempt uses it.
const TARGET_LOAD_STREAM: u64 = u64::MAX;

/// Everything that decides a generated level. It is stored in saved data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Recipe {
    pub width: i32,
    pub height: i32,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Whether the robot starts at the top left, with one goal at the bottom right.
    #[serde(default)]
    pub classic: bool,
    /// The tiles and tricks that the level must need.
    #[serde(default, rename = "order")]
    pub requirements: Requirements,
}

/// A finished maze and its two measures of difficulty.
struct MeasuredMaze {
    puzzle: Puzzle,
    detour: u32,
    astray: u32,
    /// The limits that it does not keep to.
    broken_limits: Vec<Shortfall>,
}

impl MeasuredMaze {
    /// Measures `puzzle`. Returns `None` if it is unsolvable.
    async fn measure(puzzle: Puzzle, limits: Limits, counter: &mut WorkCounter) -> Option<Self> {
        let lengths = MazeLengths::measure(&puzzle, counter).await?;
        let astray = astray(&puzzle, counter).await?;
        let mut broken_limits = Vec::from_iter(limits.check_par(lengths.par as u32));
        if limits.min_bite.is_some() {
            let bite = SearchBudget::NEW_LEVEL.bite(&puzzle, BiteQuery::FULL, counter).await?;
            broken_limits.extend(limits.check_bite(bite));
        }
        Some(Self { puzzle, detour: lengths.detour as u32, astray, broken_limits })
    }

    /// How far the maze is from the bands of `difficulty`. It is 0 if it is inside both.
    fn distance_from(&self, difficulty: Difficulty) -> u32 {
        DETOUR_WEIGHT * distance_from_band(self.detour, &difficulty.detour_band())
            + distance_from_band(self.astray, &difficulty.astray_band())
            + BROKEN_LIMIT_WEIGHT * self.broken_limits.len() as u32
    }
}

impl Recipe {
    /// After about this much work, some ten seconds, the search for a level with pieces returns the
    /// best so far. One attempt gets a quarter of it at most.
    pub const MAX_WORK: u64 = 240_000_000;

    /// Generates the level.
    pub async fn generate(self, counter: &mut WorkCounter) -> GeneratedPuzzle {
        self.generate_within(Limits::default(), counter).await
    }

    /// Generates a level that also keeps to `limits`. A least bite replaces that of the difficulty.
    pub async fn generate_within(
        self,
        limits: Limits,
        counter: &mut WorkCounter,
    ) -> GeneratedPuzzle {
        if self.requirements.is_maze() {
            self.generate_maze(limits, counter).await
        } else {
            let min_bite = limits.min_bite.or(self.difficulty.min_bite());
            self.generate_with_pieces(Limits { min_bite, ..limits }, counter).await
        }
    }

    /// The random stream of one attempt. Each difficulty has streams of its own.
    fn rng_for_attempt(self, attempt: u64) -> SeededRng {
        SeededRng::new(self.seed, (attempt << 2) | u64::from(self.difficulty.rank()))
    }
}

/// Levels with pieces.
impl Recipe {
    async fn generate_with_pieces(
        self,
        limits: Limits,
        counter: &mut WorkCounter,
    ) -> GeneratedPuzzle {
        let band = self.difficulty.load_band();
        let aim = Aim::LoadIn(self.min_load()..=*band.end());
        let scorer = Scorer::new(aim, self.requirements, limits);
        let mut best: Option<ScoredPuzzle> = None;
        for attempt in 0..PIECE_ATTEMPTS {
            let Some(found) = self.attempt_with_pieces(attempt, &scorer, counter).await else {
                continue;
            };
            let evaluation = &found.keep_if_better(&mut best).evaluation;
            let is_in_band = evaluation.load.is_some_and(|load| band.contains(&load));
            let is_good_enough = is_in_band && evaluation.shortfalls.is_empty();
            if is_good_enough || counter.total() > Self::MAX_WORK {
                break;
            }
        }
        let Some(best) = best else {
            return GeneratedPuzzle::empty(self.width, self.height, self.requirements);
        };

        let ScoredPuzzle { puzzle, evaluation } = remove_spare_walls(best, &scorer, counter).await;
        let mut shortfalls = evaluation.shortfalls;
        if let Some(load) = evaluation.load {
            shortfalls.extend(Shortfall::check_band(self.difficulty, "load", load, band));
        }
        GeneratedPuzzle { puzzle, shortfalls }
    }

    /// The lowest load to aim for, which is a little above the bottom of the band. An attempt climbs
    /// from below and stops when it arrives, so without this most levels would have the same load.
    fn min_load(self) -> u32 {
        let spread = 6 + 4 * self.difficulty.rank();
        let extra = SeededRng::new(self.seed, TARGET_LOAD_STREAM).below(spread);
        self.difficulty.load_band().start() + extra
    }

    async fn attempt_with_pieces(
        self,
        attempt: u64,
        scorer: &Scorer,
        counter: &mut WorkCounter,
    ) -> Option<ScoredPuzzle> {
        // A harder level may have more crates, and every second attempt allows one more.
        let crates_at_first =
            self.requirements.min_crates().max(1 + self.difficulty.rank() as usize);
        let crates = crates_at_first + attempt as usize / 2;
        let mut pieces = self.requirements.allowed_pieces();
        // With nothing to push there are few positions, and luck soon finds the last one.
        let has_nothing_to_push =
            !pieces.contains(&Tile::Crate) && !pieces.contains(&Tile::PlankLeft);
        if has_nothing_to_push && scorer.wanted_bite().is_some() && attempt > 0 {
            pieces.push(Tile::Crate);
        }
        let edits = PieceEdits::new(&pieces, crates.min(MAX_CRATES), self.classic);

        let work_left = Self::MAX_WORK.saturating_sub(counter.total());
        let annealing = Annealing {
            max_work: work_left.min(Self::MAX_WORK / 4),
            ..Annealing::new(STEPS_PER_PIECE_ATTEMPT, Cooling { hot: 24, cold: 12 })
        };
        let rng = &mut self.rng_for_attempt(attempt);
        let room = first_room(self.width, self.height, self.classic, rng);
        let mut objective = LevelObjective::new(scorer);
        annealing.run(room, &edits, &mut objective, rng, counter).await;
        objective.into_best(counter).await
    }
}

/// Mazes.
impl Recipe {
    async fn generate_maze(self, limits: Limits, counter: &mut WorkCounter) -> GeneratedPuzzle {
        let difficulty = self.difficulty;
        let mut best = self.best_maze_attempt(limits, counter).await;
        if best.is_none() {
            best = MeasuredMaze::measure(Puzzle::empty(self.width, self.height), limits, counter)
                .await;
        }
        // Even an empty board is unsolvable if the robot cannot turn on it.
        let maze = best.unwrap_or_else(|| MeasuredMaze {
            puzzle: Puzzle::empty(self.width, self.height),
            detour: 0,
            astray: 0,
            broken_limits: Vec::new(),
        });
        let shortfalls = [
            Shortfall::check_band(difficulty, "detour", maze.detour, difficulty.detour_band()),
            Shortfall::check_band(difficulty, "astray", maze.astray, difficulty.astray_band()),
        ];
        GeneratedPuzzle {
            puzzle: maze.puzzle,
            shortfalls: shortfalls.into_iter().flatten().chain(maze.broken_limits).collect(),
        }
    }

    /// The first maze that is inside both bands, or else the nearest to them.
    async fn best_maze_attempt(
        self,
        limits: Limits,
        counter: &mut WorkCounter,
    ) -> Option<MeasuredMaze> {
        let mut best = None;
        let mut best_distance = u32::MAX;
        for attempt in 0..MAZE_ATTEMPTS {
            let Some(maze) = self.attempt_maze(attempt, limits, counter).await else { continue };
            let distance = maze.distance_from(self.difficulty);
            if distance < best_distance {
                best = Some(maze);
                best_distance = distance;
            }
            if distance == 0 {
                break;
            }
        }
        best
    }

    /// Anneals the walls towards a random detour from the band. Astray is left to chance.
    async fn attempt_maze(
        self,
        attempt: u64,
        limits: Limits,
        counter: &mut WorkCounter,
    ) -> Option<MeasuredMaze> {
        let mut rng = self.rng_for_attempt(attempt);
        let band = self.difficulty.detour_band();
        let target_detour = (band.start() + rng.below(band.end() - band.start() + 1)) as i32;
        let mut objective = MazeObjective::new(|MazeLengths { par, detour }| {
            let moves_over_limit = limits.moves_over(par as u32) as i32;
            -DETOUR_PENALTY * ((detour - target_detour).abs() + moves_over_limit)
        });

        let area = (self.width * self.height) as u64;
        let steps = area * MAZE_STEPS_PER_CELL * u64::from(self.difficulty.rank() + 1);
        let steps = steps.min(MAX_MAZE_STEPS_TIMES_AREA / area);
        let annealing = Annealing::new(steps, Cooling { hot: 8, cold: 2 });
        let open_board = self.place_robot_and_goals(&mut rng)?;
        annealing.run(open_board, &MazeEdits::Walls, &mut objective, &mut rng, counter).await;
        let puzzle = tidy_maze(objective.best?, counter).await;
        MeasuredMaze::measure(puzzle, limits, counter).await
    }

    /// A board with no walls, the robot, and one to three goals. Returns `None` if the robot is
    /// partly off the board, or if no goal was placed.
    ///
    /// Goals are kept away from the robot and from each other. A goal right beside the robot, which
    /// is reached by going round the whole board, makes the same puzzle every time.
    fn place_robot_and_goals(self, rng: &mut SeededRng) -> Option<Puzzle> {
        if self.classic {
            return Some(Puzzle::empty(self.width, self.height));
        }
        let mut board = Board::from_fn(self.width, self.height, |_| Tile::Floor);
        let start = rng.pose(&board);
        let min_distance = ((self.width + self.height) / 3).max(1) as u32;
        let max_goals = rng.choose(&GOAL_COUNTS);
        let mut occupied = start.cells().to_vec();
        let mut goals = 0;
        for _ in 0..GOAL_TRIES {
            let cell = rng.cell(&board);
            let is_far_enough = occupied.iter().all(|other| other.steps_to(cell) >= min_distance);
            if goals < max_goals && is_far_enough {
                board.set(cell, Tile::Goal);
                occupied.push(cell);
                goals += 1;
            }
        }
        let is_robot_on_board = board.first_wall(start.cells()).is_none();
        if goals == 0 || !is_robot_on_board {
            return None;
        }
        Some(Puzzle { board, start })
    }
}
