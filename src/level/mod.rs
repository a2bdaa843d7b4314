//! Levels: reading them in every spelling, writing them, and finding them in folders.

mod bare;
mod error;
mod glyphs;
pub(crate) mod pack;
mod reading;
mod ron_file;
mod share_code;
pub(crate) mod text;
mod wrapping;

pub use error::LevelError;
pub(crate) use reading::ParsedLevel;
pub(crate) use ron_file::rewrite;

use crate::{
    puzzle::{Blocked, Move, Pose, Position, Puzzle},
    solver::{self, Solution, Solver, TooBig},
};

const PAST_THE_BUDGET: &str =
    "the level is too big to search; `Level::solve_within_budget` returns that as an error";

/// A valid level: a board, where the robot starts, and the author's words.
///
/// ```
/// use pivotbot::Level;
///
/// let level = Level::parse(r#"Level(name: "Corner", map: ["RR", "..", "G#"])"#)?;
/// assert_eq!(level.name(), Some("Corner"));
/// assert_eq!(level.par(), Some(2));
/// # Ok::<(), pivotbot::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) puzzle: Puzzle,
    pub(crate) metadata: Metadata,
}

/// What an author wrote beside the board. A text that was left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub name: String,
    pub author: String,
    pub note: String,
}

impl Metadata {
    /// Each text with its field's name, in the order of the file.
    fn fields(&self) -> [(&'static str, &str); 3] {
        [("name", &self.name), ("author", &self.author), ("note", &self.note)]
    }
}

impl Level {
    /// Reads a level in RON, a bare board as people paste it, or a share code. Does not search.
    ///
    /// # Errors
    /// If the text is no valid level, is ambiguous, or is past the limits of 1024 cells a side
    /// and 16 MiB.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        ParsedLevel::of_text(text).map(|reading| reading.level)
    }

    /// Like [`parse`](Self::parse), for a file's bytes in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// As for `parse`, and if a level in RON or the board itself is in another encoding.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        ParsedLevel::of_bytes(bytes).map(|reading| reading.level)
    }

    pub(crate) fn unnamed(puzzle: Puzzle) -> Self {
        Self { puzzle, metadata: Metadata::default() }
    }

    /// The level's name, if it was given one.
    pub fn name(&self) -> Option<&str> {
        given(&self.metadata.name)
    }

    /// The name, or a stand-in for it.
    pub(crate) fn title(&self) -> &str {
        self.name().unwrap_or("Untitled")
    }

    /// Who made it.
    pub fn author(&self) -> Option<&str> {
        given(&self.metadata.author)
    }

    /// What the author tells the player.
    pub fn note(&self) -> Option<&str> {
        given(&self.metadata.note)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.puzzle.board.width() as usize
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.puzzle.board.height() as usize
    }

    /// Where the robot starts.
    pub fn start(&self) -> Pose {
        self.puzzle.start
    }

    /// Where the robot and the crates start.
    pub fn first_position(&self) -> Position {
        self.puzzle.first_position()
    }

    /// The position with the robot at `pose` and all else as it starts, if the robot can stand there.
    pub fn position_at(&self, pose: Pose) -> Option<Position> {
        let board = &self.puzzle.board;
        Some(board.position_with(pose)).filter(|position| board.can_stand(position))
    }

    /// The position after `step`, by all the rules. `from` must be a position of this level.
    ///
    /// ```
    /// # use pivotbot::{Cell, Level, Move};
    /// let level = Level::parse("RR$.\n...G")?;
    /// let pushed = level.step(&level.first_position(), Move::Right)?;
    /// assert!(pushed.crates().eq([Cell::new(0, 3)]));
    /// assert!(level.step(&pushed, Move::Right).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules refuse the move.
    pub fn step(&self, from: &Position, step: Move) -> Result<Position, Blocked> {
        Ok(self.puzzle.board.step(from, step)?.to)
    }

    /// The pose after `step`, with every piece where it starts.
    ///
    /// A pose does not say where crates are, so a move that would push one is refused. To play a
    /// level with crates, use [`step`](Self::step).
    ///
    /// # Errors
    /// If the rules refuse the move, or it would move a piece.
    pub fn apply(&self, pose: Pose, step: Move) -> Result<Pose, Blocked> {
        let board = &self.puzzle.board;
        let made = board.step(&board.position_with(pose), step)?;
        match made.pushes().next() {
            Some(push) => Err(Blocked { by: push.from }),
            None => Ok(made.to.pose),
        }
    }

    /// Whether a robot at `pose` rests on a goal.
    pub fn is_solved_at(&self, pose: Pose) -> bool {
        self.puzzle.board.is_won(pose)
    }

    /// A solver for this level, which finds solutions and hints from any position.
    pub fn solver(&self) -> Solver {
        Solver::for_puzzle(&self.puzzle)
    }

    /// A solution in par, or `None` with no way through. Searches on each call, within the limits
    /// of [`Solver`].
    ///
    /// # Errors
    /// If the level is too big to search, which one of walls alone never is.
    #[inline]
    pub fn solve_within_budget(&self) -> Result<Option<Solution>, TooBig> {
        solver::solve(&self.puzzle)
    }

    /// The fewest moves that solve it, or `None` with no way through. Searches on each call.
    ///
    /// # Panics
    /// If the level is too big to search, which one of walls alone never is. For a level from
    /// elsewhere, use [`solve_within_budget`](Self::solve_within_budget).
    #[inline]
    pub fn par(&self) -> Option<u32> {
        solver::par(&self.puzzle).expect(PAST_THE_BUDGET)
    }

    /// A solution in par, or `None` with no way through. Searches on each call.
    ///
    /// # Panics
    /// As [`par`](Self::par) does.
    #[inline]
    pub fn solve(&self) -> Option<Solution> {
        self.solve_within_budget().expect(PAST_THE_BUDGET)
    }

    /// The text of a level file.
    pub fn to_ron(&self) -> String {
        ron_file::write(self)
    }

    /// The text of a level file, with the comments and layout of `original` if that is RON.
    pub(crate) fn to_ron_like(&self, original: Option<&str>) -> String {
        original.and_then(|original| rewrite(original, self)).unwrap_or_else(|| self.to_ron())
    }

    /// The whole level as one short, URL-safe word, which [`parse`](Self::parse) reads back.
    pub fn to_share_code(&self) -> String {
        share_code::write(self)
    }
}

fn given(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}
