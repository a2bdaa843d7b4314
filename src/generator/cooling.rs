//! The temperature of a simulated annealing run, which falls in a straight line.

/// The temperatures at the first step and at the last. A temperature is the loss of score that is
/// accepted half of the time.
#[derive(Clone, Copy)]
pub(super) struct Cooling {
    pub hot: u64,
    pub cold: u64,
}

impl Cooling {
    /// The temperature at `step` of `steps`, in 256ths.
    #[inline]
    pub fn temperature(self, step: u64, steps: u64) -> u64 {
        256 * self.hot - 256 * (self.hot - self.cold) * step / steps
    }
}
