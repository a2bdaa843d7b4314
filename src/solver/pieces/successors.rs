//! Generates the moves from a set of poses in one layout of crates and pits.
//!
//! Moves over plain floor are made for all poses at once, with bit operations. Each move that touches
//! a piece is passed to the game's rules, so nothing here knows what a piece does.

use crate::puzzle::{Layout, Move, Pose, Poses, SmallBoard, Sweep, Tricks};

/// The move generator: a board, and the tricks that the search may not use on it.
#[derive(Clone, Copy, Default)]
pub(super) struct Successors<const N: usize, const P: usize> {
    pub board: SmallBoard<N>,
    pub forbidden: Tricks,
}

/// A move that changes the layout.
#[derive(Clone, Copy)]
pub(super) struct LayoutChange<const N: usize, const P: usize> {
    /// The layout after the move.
    pub layout: Layout<N, P>,
    pub from: Pose,
    pub to: Pose,
}

/// The poses that a caller wants moves to end in.
#[derive(Clone, Copy)]
pub(super) struct WantedPoses<const N: usize> {
    /// For a move that leaves the layout as it is.
    pub in_same_layout: Poses<N>,
    /// For a move that changes the layout.
    pub in_other_layouts: Poses<N>,
}

impl<const N: usize, const P: usize> Successors<N, P> {
    /// The layout after `sweep`, or `None` if the rules refuse it or it is a forbidden trick.
    #[inline(always)]
    pub fn try_move(&self, layout: &Layout<N, P>, sweep: Sweep) -> Option<Layout<N, P>> {
        let moved = self.board.step(layout, sweep).ok()?;
        if self.forbidden != Tricks::NONE && self.is_forbidden(layout, sweep.from, sweep.step) {
            return None;
        }
        Some(moved.layout)
    }

    /// Whether the move uses a forbidden trick. It makes the move a second time, so that the usual
    /// search, which forbids nothing, need not keep the details of each move.
    #[inline(never)]
    fn is_forbidden(&self, layout: &Layout<N, P>, from: Pose, step: Move) -> bool {
        let sweep = Sweep::new(from, step);
        let moved = self.board.step(layout, sweep);
        moved.is_ok_and(|moved| self.board.tricks(layout, sweep, &moved).overlaps(self.forbidden))
    }

    /// Makes the moves from `poses` that end in a `wanted` pose. Returns the end poses of the moves
    /// that leave the layout as it is, and fills `changes` with the other moves.
    #[inline(never)]
    pub fn expand(
        &self,
        layout: &Layout<N, P>,
        poses: Poses<N>,
        wanted: WantedPoses<N>,
        changes: &mut Vec<LayoutChange<N, P>>,
    ) -> Poses<N> {
        changes.clear();
        let mut reached = poses.spread(self.board.plain_floor(layout));
        let still_wanted =
            WantedPoses { in_same_layout: wanted.in_same_layout & !reached, ..wanted };
        self.try_moves_by_rules(layout, poses, still_wanted, |from, to, after| {
            if after == *layout {
                reached |= Poses::single(to);
            } else if wanted.in_other_layouts.contains(to) {
                changes.push(LayoutChange { layout: after, from, to });
            }
        });
        reached & wanted.in_same_layout
    }

    /// The poses of `wanted` from which one move leads into `poses` and leaves the layout as it is.
    /// This is a step backwards.
    pub fn walks_into(&self, layout: &Layout<N, P>, poses: Poses<N>, wanted: Poses<N>) -> Poses<N> {
        let mut found = poses.spread(self.board.plain_floor(layout)) & wanted;
        // These moves pass a pit or a door, so the rules have to decide.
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
    pub fn leads_to(
        &self,
        layout: &Layout<N, P>,
        from: Pose,
        step: Move,
        after: &Layout<N, P>,
    ) -> bool {
        self.try_move(layout, Sweep::new(from, step)).as_ref() == Some(after)
    }

    /// Passes each move from `poses` that may end in a `wanted` pose to the rules. For each that
    /// they allow, calls `visit` with the pose before, the pose after, and the layout after.
    #[inline(always)]
    fn try_moves_by_rules(
        &self,
        layout: &Layout<N, P>,
        poses: Poses<N>,
        wanted: WantedPoses<N>,
        mut visit: impl FnMut(Pose, Pose, Layout<N, P>),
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
                        if let Some(after) = self.try_move(layout, sweep) {
                            visit(from, sweep.to, after);
                        }
                    )+
                }
            };
        }

        let standing = Poses::on(self.board.open_floor(layout, poses.cover()));
        let on_crate = Poses::touching(layout.movable());
        let walk_ends = wanted.in_same_layout & standing & !on_crate;
        let push_ends = wanted.in_other_layouts & standing & on_crate;
        // Where a slide along the robot's length may end.
        let ends = walk_ends | push_ends;

        // Every other move stays inside a 2×2 square. A square is named by its top-left cell.
        let open_squares = standing.flat & standing.flat.up();
        let squares_with_crate = on_crate.flat | on_crate.flat.up();
        let push_squares = squares_with_crate & wanted.in_other_layouts.squares_around();
        let squares = open_squares & (push_squares | walk_ends.squares_around());

        // Each line shifts the ends or the squares back against the move, to find where it starts.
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
