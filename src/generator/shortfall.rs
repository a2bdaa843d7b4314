//! Describes how a generated level differs from what was asked for.

use std::{fmt, ops::RangeInclusive};

use super::{difficulty::Difficulty, requirements::Requirement};

/// One respect in which a level is not what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    /// The level can be solved without a trick that it should need.
    Unmet(Requirement),
    /// The `value` of the named `measure` is outside the `band` that `difficulty` allows.
    OutOfBand {
        difficulty: Difficulty,
        measure: &'static str,
        value: u32,
        band: RangeInclusive<u32>,
    },
}

impl Shortfall {
    /// The shortfall of a measure, or `None` if its `value` is inside `band`.
    pub(super) fn check_band(
        difficulty: Difficulty,
        measure: &'static str,
        value: u32,
        band: RangeInclusive<u32>,
    ) -> Option<Self> {
        if band.contains(&value) {
            return None;
        }
        Some(Self::OutOfBand { difficulty, measure, value, band })
    }

    /// A short text with no figures, which follows the words "this level".
    pub fn summary(&self) -> String {
        match self {
            Self::Unmet(Requirement::Trick(trick)) => format!("does not need {}", trick.name()),
            Self::Unmet(Requirement::Kind(kind)) => format!("needs no trick with {}", kind.name()),
            Self::OutOfBand { difficulty, value, band, .. } => {
                let comparison = if value < band.start() { "easier" } else { "harder" };
                format!("is {comparison} than {}", difficulty.name())
            }
        }
    }
}

/// The full text, with figures, which follows the words "this level".
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        let Self::OutOfBand { difficulty, measure, value, band } = self else { return Ok(()) };
        write!(f, ": its {measure} is {value}, and {} is {}", difficulty.name(), band.start())?;
        match *band.end() {
            u32::MAX => write!(f, " or more"),
            max => write!(f, " to {max}"),
        }
    }
}
