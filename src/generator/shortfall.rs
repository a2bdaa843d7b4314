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
    /// The level is longer than was allowed.
    ParTooHigh { par: u32, max: u32 },
    /// Luck wins the level sooner than was allowed.
    BiteTooLow { bite: u32, min: u32 },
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
    fn summary(&self) -> String {
        match self {
            Self::Unmet(Requirement::Trick(trick)) => format!("does not need {}", trick.name()),
            Self::Unmet(Requirement::Kind(kind)) => format!("needs no trick with {}", kind.name()),
            Self::OutOfBand { difficulty, value, band, .. } => {
                let comparison = if value < band.start() { "easier" } else { "harder" };
                format!("is {comparison} than {}", difficulty.name())
            }
            Self::ParTooHigh { .. } => "is too long".into(),
            Self::BiteTooLow { .. } => "can be won by luck".into(),
        }
    }
}

/// The full text, with figures, which follows the words "this level".
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        match self {
            Self::Unmet(_) => Ok(()),
            Self::ParTooHigh { par, max } => {
                write!(f, ": its par is {par}, and the limit is {max}")
            }
            Self::BiteTooLow { bite, min } => {
                write!(f, ": its bite is {bite}, and should be {min} or more")
            }
            Self::OutOfBand { difficulty, measure, value, band } => {
                let name = difficulty.name();
                write!(f, ": its {measure} is {value}, and {name} is {}", band.start())?;
                match *band.end() {
                    u32::MAX => write!(f, " or more"),
                    max => write!(f, " to {max}"),
                }
            }
        }
    }
}
