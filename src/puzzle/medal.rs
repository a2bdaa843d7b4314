//! The medals that a win can earn.

/// How well a level was solved. A better medal compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    /// In more moves than par, or on a level whose par is not known.
    Solved,
    /// In par, after the player had seen part of a solution.
    InPar,
    /// In par, with no help.
    Unaided,
}

impl Medal {
    /// The medal for a win in `moves` moves.
    pub fn earned(moves: u32, par: Option<u32>, assisted: bool) -> Self {
        if par != Some(moves) {
            Self::Solved
        } else if assisted {
            Self::InPar
        } else {
            Self::Unaided
        }
    }
}
