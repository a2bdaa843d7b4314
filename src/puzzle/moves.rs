//! [`Move`]: the four slides and four turns, with their names and arrows.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A move, named by the way the robot's centre goes: four slides, and four diagonal turns.
///
/// ```
/// use pivotbot::Move;
///
/// let step: Move = "down-left".parse()?;
/// assert!(step.is_turn());
/// assert_eq!(step.opposite().to_string(), "up-right");
/// # Ok::<(), pivotbot::UnknownMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// Slide one cell up.
    Up,
    /// Slide one cell left.
    Left,
    /// Slide one cell right.
    Right,
    /// Slide one cell down.
    Down,
    /// Turn about the left cell upwards, or about the top cell leftwards.
    UpLeft,
    /// Turn about the right cell upwards, or about the top cell rightwards.
    UpRight,
    /// Turn about the left cell downwards, or about the bottom cell leftwards.
    DownLeft,
    /// Turn about the right cell downwards, or about the bottom cell rightwards.
    DownRight,
}

impl Move {
    /// Every move. Of equally good moves the solver takes the first, so it prefers slides.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Left,
        Self::Right,
        Self::Down,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// Whether it swings the robot about one of its cells.
    #[inline]
    pub fn is_turn(self) -> bool {
        matches!(self, Self::UpLeft | Self::UpRight | Self::DownLeft | Self::DownRight)
    }

    /// The move that undoes this one.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
        }
    }

    /// The signs of the change in row and in column.
    #[inline]
    pub(crate) fn direction(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// The move whose [`Self::direction`] this is. They must not both be 0.
    #[inline]
    pub(crate) fn from_direction(rows: i32, columns: i32) -> Self {
        match (rows, columns) {
            (-1, 0) => Self::Up,
            (0, -1) => Self::Left,
            (0, _) => Self::Right,
            (_, 0) => Self::Down,
            (-1, -1) => Self::UpLeft,
            (-1, _) => Self::UpRight,
            (_, -1) => Self::DownLeft,
            (_, _) => Self::DownRight,
        }
    }

    /// Its name on the command line and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::Down => "down",
            Self::UpLeft => "up-left",
            Self::UpRight => "up-right",
            Self::DownLeft => "down-left",
            Self::DownRight => "down-right",
        }
    }

    /// The move that [`Self::arrow`] writes as `arrow`.
    pub(crate) fn from_arrow(arrow: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.arrow() == arrow)
    }

    /// The character that stands for it on the screen and in saved data.
    pub(crate) fn arrow(self) -> char {
        match self {
            Self::Up => '↑',
            Self::Left => '←',
            Self::Right => '→',
            Self::Down => '↓',
            Self::UpLeft => '↖',
            Self::UpRight => '↗',
            Self::DownLeft => '↙',
            Self::DownRight => '↘',
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names none of the eight moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move; the moves are up, down, left, right, up-left, up-right, down-left and down-right"
)]
pub struct UnknownMove(String);

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(word: &str) -> Result<Self, UnknownMove> {
        Self::ALL
            .into_iter()
            .find(|step| step.name().eq_ignore_ascii_case(word))
            .ok_or_else(|| UnknownMove(word.chars().take(40).collect()))
    }
}
