//! What a win is worth.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medal {
    Solved,
    InPar,
    Unaided,
}

impl Medal {
    pub fn earned(moves: u32, par: Option<u32>, assisted: bool) -> Self {
        match (Some(moves) == par, assisted) {
            (false, _) => Self::Solved,
            (true, true) => Self::InPar,
            (true, false) => Self::Unaided,
        }
    }

    pub fn label(self) -> &'static str {
        ["Solved", "Solved in par", "Solved in par, unaided"][self as usize]
    }
}
