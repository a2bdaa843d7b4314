//! Where one move leads from a set of poses.
//!
//! Nothing here knows what a piece does. Moves over plain floor are made for all poses at once.
//! Each move that touches a piece is put to the rules.

use super::poses::Poses;
use crate::puzzle::{Layout, Move, Pose, SmallBoard, Sweep, Tricks};

/// A board, and the tricks that a search may not use on it.
#[derive(Clone, Copy, Default)]
pub(super) struct Successors<const N: usize> {
    pub board: SmallBoard<N>,
    pub forbidden: Tricks,
}

/// A move that changes the layout.
#[derive(Clone, Copy)]
pub(super) struct LayoutChange<const N: usize> {
    pub layout: Layout<N>,
    pub from: Pose,
    pub to: Pose,
}

/// The poses that a caller wants moves to end in.
#[derive(Clone, Copy)]
pub(super) struct Wanted<const N: usize> {
    /// For a move that leaves the layout as it is.
    pub in_same_layout: Poses<N>,
    pub in_other_layouts: Poses<N>,
}

impl<const N: usize> Successors<N> {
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

    /// Makes the moves from `poses` that end where they are `wanted`. Returns the ends of those that
    /// leave the layout as it is, and fills `changes` with the others.
    #[inline(never)]
    pub fn expand(
        &self,
        layout: &Layout<N>,
        poses: Poses<N>,
        wanted: Wanted<N>,
        changes: &mut Vec<LayoutChange<N>>,
    ) -> Poses<N> {
        changes.clear();
        let mut reached = poses.spread(self.board.plain_floor(layout));
        let rest = Wanted { in_same_layout: wanted.in_same_layout & !reached, ..wanted };
        self.ask_rules(layout, poses, rest, |from, to, after| {
            if after == *layout {
                reached |= Poses::single(to);
            } else if wanted.in_other_layouts.contains(to) {
                changes.push(LayoutChange { layout: after, from, to });
            }
        });
        reached & wanted.in_same_layout
    }

    /// Those of `wanted` from which a move leads into `poses` and leaves the layout as it is.
    pub fn walks_into(&self, layout: &Layout<N>, poses: Poses<N>, wanted: Poses<N>) -> Poses<N> {
        let mut found = poses.spread(self.board.plain_floor(layout)) & wanted;
        let doubtful = poses.spread(self.board.floor & !layout.movable()) & wanted & !found;
        for from in doubtful.iter() {
            let leads_in = |step: Move| {
                poses.contains(from.after(step)) && self.leads_to(layout, from, step, layout)
            };
            if Move::ALL.into_iter().any(leads_in) {
                found |= Poses::single(from);
            }
        }
        found
    }

    /// Whether `step` leads from `from` in `layout` to the layout `after`.
    #[inline(never)]
    pub fn leads_to(&self, layout: &Layout<N>, from: Pose, step: Move, after: &Layout<N>) -> bool {
        self.make(layout, Sweep::new(from, step)).as_ref() == Some(after)
    }

    /// Puts to the rules each move from `poses` that may end where it is `wanted`, and shows `visit`
    /// those that they allow: the pose before, the pose after, and the layout after.
    #[inline(always)]
    fn ask_rules(
        &self,
        layout: &Layout<N>,
        poses: Poses<N>,
        wanted: Wanted<N>,
        mut visit: impl FnMut(Pose, Pose, Layout<N>),
    ) {
        use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

        /// Tries each of the moves from each of the anchors. As a macro it gives every move its own
        /// compiled copy of the rules, in which the geometry is constant.
        macro_rules! try_moves {
            ($anchors:expr, upright: $upright:literal, $($step:ident),+) => {
                for anchor in $anchors.iter() {
                    let from = Pose::at(anchor, $upright);
                    $(
                        let sweep = Sweep::new(from, $step);
                        if let Some(after) = self.make(layout, sweep) {
                            visit(from, sweep.to, after);
                        }
                    )+
                }
            };
        }

        let standing = Poses::on(self.board.open_floor(layout, poses.cover()));
        let touching = Poses::touching(layout.movable());
        let walk_ends = wanted.in_same_layout & standing & !touching;
        // Where a slide along the robot's length may end.
        let ends = walk_ends | wanted.in_other_layouts & standing & touching;
        // The 2×2 squares in which any other move may be made.
        let with_movable =
            (touching.flat | touching.flat.up()) & wanted.in_other_layouts.squares_around();
        let squares =
            standing.flat & standing.flat.up() & (with_movable | walk_ends.squares_around());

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
