//! The limits on par and bite that a generated level should keep to.

use super::Shortfall;

/// The most par and the least bite that a level may have. The default allows any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub max_par: Option<u32>,
    pub min_bite: Option<u32>,
}

impl Limits {
    /// How many moves `par` is over the limit.
    pub(super) fn moves_over(self, par: u32) -> u32 {
        self.max_par.map_or(0, |max| par.saturating_sub(max))
    }

    /// The shortfall of a level with this `par`, if it is over the limit.
    pub(super) fn check_par(self, par: u32) -> Option<Shortfall> {
        let max = self.max_par?;
        (par > max).then_some(Shortfall::ParTooHigh { par, max })
    }

    /// The shortfall of a level with this `bite`, if it is under the limit.
    pub(super) fn check_bite(self, bite: u32) -> Option<Shortfall> {
        let min = self.min_bite?;
        (bite < min).then_some(Shortfall::BiteTooLow { bite, min })
    }
}
