//! [`Layout`]: the state of the pieces, which is everything that a move can change but the robot.

use std::hash::{Hash, Hasher};

use super::{Pose, Poses, SmallCellSet};

/// Where the crates and planks are, and which pits are still open.
///
/// `N` is the size of its [`SmallCellSet`]s. `P` is the number of sets that it has for planks: 2, or
/// 0 in a search on a board without planks, which then pays nothing for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout<const N: usize = 16, const P: usize = 2> {
    pub crates: SmallCellSet<N>,
    /// The pits that nothing has filled.
    pub pits: SmallCellSet<N>,
    /// The left cells of the flat planks, and the top cells of the upright ones.
    plank_sets: [SmallCellSet<N>; P],
}

impl<const N: usize, const P: usize> Layout<N, P> {
    /// The layout with no pieces.
    pub const EMPTY: Self = Self::new(SmallCellSet::EMPTY, SmallCellSet::EMPTY);

    /// A layout with no planks.
    pub const fn new(crates: SmallCellSet<N>, pits: SmallCellSet<N>) -> Self {
        Self { crates, pits, plank_sets: [SmallCellSet::EMPTY; P] }
    }

    /// Where the planks lie.
    #[inline(always)]
    pub fn planks(&self) -> Poses<N> {
        match self.plank_sets[..] {
            [flat, upright] => Poses { flat, upright },
            _ => Poses::EMPTY,
        }
    }

    /// Adds or removes the plank that lies at `plank`.
    #[inline(always)]
    pub fn set_plank(&mut self, plank: Pose, is_there: bool) {
        if let [flat, upright] = &mut self.plank_sets[..] {
            let anchors = if plank.is_upright() { upright } else { flat };
            anchors.set(plank.anchor(), is_there);
        }
    }

    /// The cells of the crates and planks. A move that sweeps none of them leaves the layout as it is.
    #[inline(always)]
    pub fn movable(&self) -> SmallCellSet<N> {
        self.crates | self.planks().cover()
    }
}

impl Layout {
    /// The same layout in smaller sets, for a board that fits them.
    #[inline]
    pub fn cropped<const M: usize, const Q: usize>(&self) -> Layout<M, Q> {
        Layout {
            crates: self.crates.cropped(),
            pits: self.pits.cropped(),
            plank_sets: std::array::from_fn(|index| self.plank_sets[index].cropped()),
        }
    }
}

impl<const N: usize, const P: usize> Default for Layout<N, P> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The derived hash would also feed in the length of the array, at each look-up of a search.
impl<const N: usize, const P: usize> Hash for Layout<N, P> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.crates.hash(state);
        self.pits.hash(state);
        for set in &self.plank_sets {
            set.hash(state);
        }
    }
}
