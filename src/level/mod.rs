//! [`Level`], and the formats that levels are read from and written to.
//!
//! A level is a RON file ([`level_file`]), a [`share_code`], or a [`bare`] board: rows of cells with
//! no format round them. A [`pack`] holds many levels.

mod bare;
mod board_builder;
mod error;
mod fence;
mod format;
mod glyphs;
mod level_file;
mod limits;
mod markup;
mod named_moves;
pub(crate) mod pack;
mod parsed_level;
mod phrases;
mod printable;
mod ron_syntax;
mod share_code;
mod sokoban;
mod source;
pub(crate) mod text;
mod version;

pub use error::LevelError;
pub(crate) use fence::edit_ron;
pub(crate) use level_file::rewrite;
pub(crate) use named_moves::{SolutionError, join_move_names, move_names, play_named_moves};
pub(crate) use parsed_level::ParsedLevel;
pub(crate) use share_code::MAX_MESSAGE_CHARS;

use self::version::{FIRST_VERSION, VERSION_WITH_CLUE};
use crate::{
    puzzle::{Blocked, Move, Pose, Position, Puzzle},
    solver::{self, Solution, Solver, TooBig},
};

/// The title of a level that has no name.
pub(crate) const UNTITLED: &str = "Untitled";

/// The panic message of the methods that have no way to return [`TooBig`].
const TOO_BIG_MESSAGE: &str =
    "the level is too big to search; `Level::solve_within_budget` returns that as an error";

/// A valid level: a board, where the robot starts, and what its author says about it.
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

/// All of a level but its puzzle. A text that was left out is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub name: String,
    pub author: String,
    /// What the author tells the player.
    pub note: String,
    /// The first step of the clue.
    pub clue: String,
    /// The names of moves, as the author wrote them. They are meant to win, but may not.
    pub solution: String,
    /// Whether the level's chapter and pack can be finished without it.
    pub is_challenge: bool,
}

/// One text of a level's metadata.
struct MetadataField<'a> {
    /// The name of the field in a level file.
    key: &'static str,
    value: &'a str,
}

impl Metadata {
    /// The oldest version of the level file and of the share code that can hold it.
    fn format_version(&self) -> u32 {
        let has_new_field = !self.clue.is_empty() || !self.solution.is_empty() || self.is_challenge;
        if has_new_field { VERSION_WITH_CLUE } else { FIRST_VERSION }
    }

    /// The texts that every version has, in the order in which level files and share codes hold them.
    fn fields(&self) -> [MetadataField<'_>; 3] {
        [
            MetadataField { key: "name", value: &self.name },
            MetadataField { key: "author", value: &self.author },
            MetadataField { key: "note", value: &self.note },
        ]
    }
}

impl Level {
    /// Reads a level in RON, a bare board as people paste it, or a share code. Does not search.
    ///
    /// # Errors
    /// If the text is not a valid level, is ambiguous, or is past the limits of 1024 cells a side
    /// and 16 MiB.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        ParsedLevel::from_text(text).map(|parsed| parsed.level)
    }

    /// Like [`parse`](Self::parse), for a file's bytes in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// As for `parse`, and if a level in RON or the board itself is in another encoding.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        ParsedLevel::from_bytes(bytes).map(|parsed| parsed.level)
    }

    /// Makes a level that has no name, author or note.
    pub(crate) fn unnamed(puzzle: Puzzle) -> Self {
        Self { puzzle, metadata: Metadata::default() }
    }

    /// The level's name, if it was given one.
    pub fn name(&self) -> Option<&str> {
        non_blank(&self.metadata.name)
    }

    /// The name to show: "Untitled" if the level has none.
    pub(crate) fn title(&self) -> &str {
        title_for(&self.metadata.name)
    }

    /// The level's author, if it names one.
    pub fn author(&self) -> Option<&str> {
        non_blank(&self.metadata.author)
    }

    /// What the author tells the player.
    pub fn note(&self) -> Option<&str> {
        non_blank(&self.metadata.note)
    }

    /// The author's own first clue.
    pub fn clue(&self) -> Option<&str> {
        non_blank(&self.metadata.clue)
    }

    /// Whether the level is optional: its chapter and its pack can be finished without it.
    pub fn is_challenge(&self) -> bool {
        self.metadata.is_challenge
    }

    /// The moves of the author's solution, or the reason why they do not win. `None` if the level
    /// has no `solution`.
    pub(crate) fn check_solution(&self) -> Option<Result<Vec<Move>, SolutionError>> {
        let names = non_blank(&self.metadata.solution)?;
        Some(named_moves::check_solution(&self.puzzle, names))
    }

    /// The moves of the author's solution, if there is one and it wins.
    pub(crate) fn winning_solution(&self) -> Option<Vec<Move>> {
        self.check_solution()?.ok()
    }

    /// The oldest version of the level file and of the share code that can hold it.
    fn format_version(&self) -> u32 {
        self.puzzle.board.format_version().max(self.metadata.format_version())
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
        let position = board.position_with(pose);
        board.can_stand(&position).then_some(position)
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
    /// A pose does not say where crates and planks are, so a move that would push one is refused. To play a
    /// level with crates, use [`step`](Self::step).
    ///
    /// # Errors
    /// If the rules refuse the move, or it would move a piece.
    pub fn apply(&self, pose: Pose, step: Move) -> Result<Pose, Blocked> {
        let board = &self.puzzle.board;
        let transition = board.step(&board.position_with(pose), step)?;
        if !transition.moves_a_piece() {
            return Ok(transition.to.pose);
        }
        let movable = transition.from.layout().movable();
        let [first, second] = transition.sweep.end_steps().map(|[_, entered]| entered);
        Err(Blocked { by: if movable.contains(first) { first } else { second } })
    }

    /// Whether a robot at `pose` rests on a goal.
    pub fn is_solved_at(&self, pose: Pose) -> bool {
        self.puzzle.board.is_won(pose)
    }

    /// A solver for this level, which finds solutions and hints from any position.
    ///
    /// It knows the level's `solution`, if that wins. So it has a hint even if the level is too
    /// big to search.
    pub fn solver(&self) -> Solver {
        let mut solver = Solver::for_puzzle(&self.puzzle);
        if let Some(moves) = self.winning_solution() {
            let start = self.first_position();
            solver.add_solution(&start, &moves, 0);
            // `hint` does not search once it has a solution. One quick round keeps it optimal on a
            // small level.
            solver.improve(&start);
        }
        solver
    }

    /// A shortest solution, or `None` if the level is unsolvable. Searches on each call, within the
    /// limits of [`Solver`].
    ///
    /// # Errors
    /// If the level is too big to search. A level without pieces never is.
    #[inline]
    pub fn solve_within_budget(&self) -> Result<Option<Solution>, TooBig> {
        solver::solve(&self.puzzle)
    }

    /// The fewest moves that solve it, or `None` if it is unsolvable. Searches on each call.
    ///
    /// # Panics
    /// If the level is too big to search. A level without pieces never is. For a level that you
    /// did not make, use [`solve_within_budget`](Self::solve_within_budget).
    #[inline]
    pub fn par(&self) -> Option<u32> {
        solver::par(&self.puzzle).expect(TOO_BIG_MESSAGE)
    }

    /// A shortest solution, or `None` if the level is unsolvable. Searches on each call.
    ///
    /// # Panics
    /// As [`par`](Self::par) does.
    #[inline]
    pub fn solve(&self) -> Option<Solution> {
        self.solve_within_budget().expect(TOO_BIG_MESSAGE)
    }

    /// The text of a level file.
    pub fn to_ron(&self) -> String {
        level_file::write(self)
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

/// Returns `text`, unless it is empty or only white space.
fn non_blank(text: &str) -> Option<&str> {
    if text.trim().is_empty() { None } else { Some(text) }
}

/// The title to show for a level that is called `name`, which may be blank.
fn title_for(name: &str) -> &str {
    non_blank(name).unwrap_or(UNTITLED)
}
