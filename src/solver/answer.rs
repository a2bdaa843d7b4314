//! What the solver knows about the number of moves from a position to a goal.

/// What is known about the number of moves from a position to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// It is proved that a shortest solution has this many moves.
    Exactly(u32),
    /// The best known solution has this many moves. A shorter one may exist.
    AtMost(u32),
    /// It is proved that there is no solution.
    DeadEnd,
    /// No solution is known, but there may be one.
    Unknown,
}

impl Answer {
    /// The answer of a finished search, which gives `None` for a dead end.
    pub(super) fn proved(moves: Option<u32>) -> Self {
        moves.map_or(Self::DeadEnd, Self::Exactly)
    }

    /// Whether no further search can change it.
    pub fn is_proved(self) -> bool {
        matches!(self, Self::Exactly(_) | Self::DeadEnd)
    }

    /// The length of the best known solution.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Exactly(moves) | Self::AtMost(moves) => Some(moves),
            Self::DeadEnd | Self::Unknown => None,
        }
    }
}
