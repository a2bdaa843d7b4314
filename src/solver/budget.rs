//! How much a search among pieces may do. It is counted in work, not in time, so a search ends
//! alike on every machine.

/// The work that one search may do: a few seconds. A unit is one word of a layout, stepped or
/// looked up.
pub(crate) const MAX_WORK: u64 = 100_000_000;

const MIB: usize = 1 << 20;

/// The level has more positions than a search may look at. It may still have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too big to search within the limit of 512 MiB and 100 million steps")]
#[non_exhaustive]
pub struct TooBig;

/// The work and the memory that are left for a series of searches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// All searches share it.
    work: u64,
    /// For the items in one search's lists. Lists grow by doubling, and are copied when they do, so
    /// the search may take about 2.5 times as much.
    bytes: usize,
}

impl Budget {
    /// No limit on the series; each search in it has its own.
    pub const UNLIMITED: Self = Self::of_work(u64::MAX);
    /// One whole search.
    pub const ONE_SEARCH: Self = Self::of_work(MAX_WORK);
    /// Little enough to spend within a frame, on each of many levels.
    pub const QUICK: Self = Self::of_work(20_000);

    /// The lists of one search in a browser. The game runs one at a time and keeps one table, so
    /// that all of them stay within 128 MiB.
    const BROWSER_BYTES: usize = 24 * MIB;
    const DESKTOP_BYTES: usize = 200 * MIB;

    pub const fn of_work(work: u64) -> Self {
        let is_browser = cfg!(target_arch = "wasm32");
        Self { work, bytes: if is_browser { Self::BROWSER_BYTES } else { Self::DESKTOP_BYTES } }
    }

    pub fn work(self) -> u64 {
        self.work
    }

    pub fn bytes(self) -> usize {
        self.bytes
    }

    pub fn is_spent(self) -> bool {
        self.work == 0
    }

    /// A part of this budget with no more than `work`.
    pub fn at_most(self, work: u64) -> Self {
        Self { work: self.work.min(work), ..self }
    }

    pub fn deduct(&mut self, work: u64) {
        self.work = self.work.saturating_sub(work);
    }

    /// Takes `work` off, for a search that now holds `bytes`.
    #[inline]
    pub(super) fn spend(&mut self, work: usize, bytes: usize) -> Result<(), TooBig> {
        self.deduct(work as u64);
        if self.is_spent() || bytes > self.bytes { Err(TooBig) } else { Ok(()) }
    }
}

/// The work for all levels of a pack together, so that a short code cannot keep a command busy
/// for minutes.
pub(crate) struct PackBudget {
    left: Budget,
    levels_left: u64,
}

impl PackBudget {
    /// What each level gets when the rest is used up. It is enough for an ordinary level.
    const LEAST_WORK: u64 = 100_000;

    /// The work of so many whole `searches`, for so many `levels`.
    pub fn new(searches: u64, levels: usize) -> Self {
        Self { left: Budget::of_work(searches * MAX_WORK), levels_left: levels as u64 }
    }

    /// Whether there is too little left for a whole search.
    pub fn is_low(&self) -> bool {
        self.left.work < MAX_WORK
    }

    /// Lends all that is left to the next level.
    pub fn lend_all<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.lend(self.left.work, search)
    }

    /// Lends the next level an equal share of what is left, for a search that would use any amount.
    pub fn lend_share<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.lend(self.left.work / self.levels_left.max(1), search)
    }

    fn lend<T>(&mut self, work: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = work.max(Self::LEAST_WORK);
        let mut budget = Budget::of_work(lent);
        let result = search(&mut budget);
        self.left.deduct(lent - budget.work);
        self.levels_left = self.levels_left.saturating_sub(1);
        result
    }
}
