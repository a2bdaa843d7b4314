//! Limits on the work and the memory of a search among pieces.
//!
//! Work is counted in steps, not in time, so that a search gives the same result on every machine.

/// The work that one search may do, which takes a few seconds. A unit is one `u64` of a layout that
/// is moved or looked up.
pub(crate) const MAX_WORK: u64 = 100_000_000;

const MIB: usize = 1 << 20;

/// The memory for the lists of one search. In a browser the game runs one search at a time and
/// stores one table, so that all of them stay within 128 MiB.
const MAX_BYTES: usize = if cfg!(target_arch = "wasm32") { 24 * MIB } else { 200 * MIB };

/// The level has more positions than a search may look at. It may still have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too big to search within the limit of 512 MiB and 100 million steps")]
#[non_exhaustive]
pub struct TooBig;

/// The work that is left for a series of searches, and the memory that each of them may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    initial_work: u64,
    work_left: u64,
}

impl Budget {
    /// Sets no limit on the series. Each search in it still has its own.
    pub const UNLIMITED: Self = Self::with_work(u64::MAX);
    /// Allows one whole search.
    pub const ONE_SEARCH: Self = Self::with_work(MAX_WORK);
    /// Is small enough to spend on each of many levels within one frame.
    pub const QUICK: Self = Self::with_work(20_000);

    /// A budget of `work` units.
    pub const fn with_work(work: u64) -> Self {
        Self { initial_work: work, work_left: work }
    }

    /// The work that is left.
    pub fn work_left(self) -> u64 {
        self.work_left
    }

    /// The bytes that the items in one search's lists may take. A list doubles when it grows, and is
    /// copied then, so the search may really take about 2.5 times as much.
    pub fn max_bytes(self) -> usize {
        MAX_BYTES
    }

    /// Whether no work is left.
    pub fn is_spent(self) -> bool {
        self.work_left == 0
    }

    /// A separate budget for one search, with what is left here but no more than `max_work`. Pass it
    /// to [`Self::charge`] afterwards.
    pub(super) fn lend(self, max_work: u64) -> Self {
        Self::with_work(self.work_left.min(max_work))
    }

    /// Deducts the work that has been spent from `loan`.
    pub(super) fn charge(&mut self, loan: Self) {
        self.deduct(loan.initial_work - loan.work_left);
    }

    /// Deducts `work`, or all that is left if that is less.
    pub fn deduct(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// Deducts `work`. Fails if none is left then, or if `bytes_in_use` is over the limit.
    #[inline]
    pub(super) fn spend(&mut self, work: usize, bytes_in_use: usize) -> Result<(), TooBig> {
        self.deduct(work as u64);
        if self.is_spent() || bytes_in_use > self.max_bytes() {
            return Err(TooBig);
        }
        Ok(())
    }
}

/// One budget for all levels of a pack, so that a short share code cannot keep a command busy for
/// minutes.
pub(crate) struct PackBudget {
    shared: Budget,
    levels_left: u64,
}

impl PackBudget {
    /// What each level gets when the shared budget is used up. It is enough for an ordinary level.
    const MIN_WORK_PER_LEVEL: u64 = 100_000;

    /// A budget of `searches` whole searches, for a pack of `levels` levels.
    pub fn new(searches: u64, levels: usize) -> Self {
        Self { shared: Budget::with_work(searches * MAX_WORK), levels_left: levels as u64 }
    }

    /// Whether too little is left for a whole search.
    pub fn is_low(&self) -> bool {
        self.shared.work_left() < MAX_WORK
    }

    /// Runs the next level's `search` with all the work that is left.
    pub fn lend_all<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.lend(self.shared.work_left(), search)
    }

    /// Runs the next level's `search` with an equal share of the work that is left. This suits a
    /// search that would use any amount.
    pub fn lend_share<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.lend(self.shared.work_left() / self.levels_left.max(1), search)
    }

    fn lend<T>(&mut self, work: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut loan = Budget::with_work(work.max(Self::MIN_WORK_PER_LEVEL));
        let result = search(&mut loan);
        self.shared.charge(loan);
        self.levels_left = self.levels_left.saturating_sub(1);
        result
    }
}
