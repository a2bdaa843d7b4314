//! How much a search among crates may do. It is counted in work, so it ends alike on every machine.

/// A unit is one word of a layout, stepped or looked up. They take some seconds in all.
const WORK: u64 = 100_000_000;
/// Lists grow by doubling, so with their spare room this stays under 512 MiB.
const BYTES: usize = 200 << 20;

/// The level has more positions than a search may look at. That says nothing of a way through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level is too big to search within the limit of 512 MiB and 100 million steps")]
#[non_exhaustive]
pub struct TooBig;

/// What is left. Searches that share one share its work; each has the memory to itself.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    work: u64,
    bytes: usize,
}

impl Budget {
    pub const FULL: Self = Self { work: WORK, bytes: BYTES };
    pub const UNLIMITED: Self = Self { work: u64::MAX, bytes: usize::MAX };
    /// Little enough to spend within a frame, on each of many levels.
    pub const GLANCE: Self = Self { work: 10_000, bytes: BYTES };

    /// One of `parts` equal shares of a full one.
    pub const fn share(parts: u64) -> Self {
        Self { work: WORK / parts, bytes: BYTES }
    }

    /// So much work, and the usual memory.
    pub const fn of_work(work: u64) -> Self {
        Self { work, bytes: BYTES }
    }

    /// Takes `work` off, for a search that now holds `bytes`.
    #[inline]
    pub(super) fn spend(&mut self, work: usize, bytes: usize) -> Result<(), TooBig> {
        self.work = self.work.saturating_sub(work as u64);
        if self.work == 0 || bytes > self.bytes { Err(TooBig) } else { Ok(()) }
    }
}
