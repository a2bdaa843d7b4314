//! Where one move leads from a set of poses.
//!
//! Nothing here knows what a piece does. Moves over plain floor are made for all poses at once.
//! Each move that touches a piece is put to the rules.

use super::poses::Poses;
use crate::puzzle::{Layout, Move, Pose, SmallBoard, SmallCellSet, Sweep, Tricks};

/// A board, and the tricks that a search may not use on it.
#[derive(Clone, Copy, Default)]
pub(super) struct Successors<const N: usize> {
    pub board: SmallBoard<N>,
    pub forbidden: Tricks,
}

/// A move that touches a movable piece, and the layout that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Contact<const N: usize> {
    pub layout: Layout<N>,
    pub from: Pose,
    pub to: Pose,
}

impl<const N: usize> Successors<N> {
    /// The poses that win.
    pub fn winning(&self) -> Poses<N> {
        Poses::touching(self.board.goals) & Poses::on(self.board.floor)
    }

    /// The layout after `sweep`, if the rules allow it and it is no forbidden trick.
    #[inline(always)]
    fn make(&self, layout: &Layout<N>, sweep: Sweep) -> Option<Layout<N>> {
        let moved = self.board.step(layout, sweep).ok()?;
        if self.forbidden != Tricks::NONE && self.is_forbidden(layout, sweep.from, sweep.step) {
            return None;
        }
        Some(moved.layout)
    }

    /// It makes the move again, so that the usual search need not keep what tricks are read from.
    #[inline(never)]
    fn is_forbidden(&self, layout: &Layout<N>, from: Pose, step: Move) -> bool {
        let sweep = Sweep::new(from, step);
        let moved = self.board.step(layout, sweep);
        moved.is_ok_and(|moved| self.board.tricks(layout, sweep, &moved).overlaps(self.forbidden))
    }

    /// Whether `step` leads from `from` in `layout` to the layout `after`.
    #[inline(never)]
    pub fn leads_to(&self, layout: &Layout<N>, from: Pose, step: Move, after: &Layout<N>) -> bool {
        self.make(layout, Sweep::new(from, step)).as_ref() == Some(after)
    }

    /// Those of `wanted` that a move from `poses` reaches without touching a movable piece.
    #[inline(always)]
    pub fn walks_from(&self, layout: &Layout<N>, poses: Poses<N>, wanted: Poses<N>) -> Poses<N> {
        let floor = self.board.open_floor(layout, poses.cover()) & !layout.movable();
        self.neighbours(layout, floor, poses, wanted, |from, to| self.is_walk(layout, from, to))
    }

    /// Those of `wanted` from which a move reaches `poses` without touching a movable piece.
    pub fn walks_into(&self, layout: &Layout<N>, poses: Poses<N>, wanted: Poses<N>) -> Poses<N> {
        let floor = self.board.floor & !layout.movable();
        self.neighbours(layout, floor, poses, wanted, |to, from| self.is_walk(layout, from, to))
    }

    #[inline(always)]
    fn is_walk(&self, layout: &Layout<N>, from: Pose, to: Pose) -> bool {
        from.move_to(to).is_some_and(|step| self.leads_to(layout, from, step, layout))
    }

    /// Those of `wanted` that are a move over `floor` from `poses`: over plain floor, or such that
    /// `is_joined` accepts one of `poses` and the neighbour.
    #[inline(always)]
    fn neighbours(
        &self,
        layout: &Layout<N>,
        floor: SmallCellSet<N>,
        poses: Poses<N>,
        wanted: Poses<N>,
        is_joined: impl Fn(Pose, Pose) -> bool,
    ) -> Poses<N> {
        let mut found = poses.spread(self.board.plain_floor(layout)) & wanted;
        let doubtful = poses.spread(floor) & wanted & !found;
        for neighbour in doubtful.iter() {
            let single = Poses::single(neighbour);
            if (single.spread(floor) & poses).iter().any(|pose| is_joined(pose, neighbour)) {
                found |= single;
            }
        }
        found
    }

    /// Adds to `out` each move from `poses` that touches a movable piece and ends in `wanted`.
    #[inline(always)]
    pub fn contacts(
        &self,
        layout: &Layout<N>,
        poses: Poses<N>,
        wanted: Poses<N>,
        out: &mut Vec<Contact<N>>,
    ) {
        use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

        /// Tries each of the moves from each of the anchors. As a macro it gives every move a copy of
        /// the rules' code in which the geometry is constant, which doubles the speed.
        macro_rules! try_moves {
            ($anchors:expr, upright: $upright:literal, $($step:ident),+) => {
                for anchor in $anchors.iter() {
                    let from = Pose::at(anchor, $upright);
                    $(
                        let sweep = Sweep::new(from, $step);
                        if wanted.contains(sweep.to) && let Some(layout) = self.make(layout, sweep) {
                            out.push(Contact { layout, from, to: sweep.to });
                        }
                    )+
                }
            };
        }

        let standing = Poses::on(self.board.open_floor(layout, poses.cover()));
        let touching = Poses::touching(layout.movable());
        // The 2×2 squares that have no wall and hold a movable piece.
        let squares = standing.flat & standing.flat.up() & (touching.flat | touching.flat.up());
        let squares = squares & wanted.squares_around();
        let ends = standing & touching & wanted;
        let Poses { flat, upright } = poses;
        try_moves!(upright & ends.upright.down(), upright: true, Up);
        try_moves!(flat & squares.down(), upright: false, Up, UpLeft, UpRight);
        try_moves!(upright & ends.upright.up(), upright: true, Down);
        try_moves!(flat & squares, upright: false, Down, DownLeft, DownRight);
        try_moves!(flat & ends.flat.right(), upright: false, Left);
        try_moves!(upright & squares.right(), upright: true, Left, UpLeft, DownLeft);
        try_moves!(flat & ends.flat.left(), upright: false, Right);
        try_moves!(upright & squares, upright: true, Right, UpRight, DownRight);
    }
}
