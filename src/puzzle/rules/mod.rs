//! What pits, crates, plates, doors and planks do. These rules are written here and nowhere else.
//!
//! [`Board::step`](super::Board::step) applies them to a stored position. The solver calls the same
//! functions on smaller sets of cells, so that a step allocates nothing.

mod planks;
mod tricks;

use super::{Cell, Layout, Obstacle, PlankMove, Pose, Poses, Push, Refusal, SmallCellSet, Sweep};

/// The parts of a board with pieces that no move changes. The rest is a [`Layout`].
///
/// `N` is the size of its [`SmallCellSet`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SmallBoard<const N: usize = 16> {
    /// The cell at the bottom right.
    pub last_cell: Cell,
    /// Every cell that is not a wall.
    pub floor: SmallCellSet<N>,
    pub goals: SmallCellSet<N>,
    pub plates: SmallCellSet<N>,
    pub doors: SmallCellSet<N>,
}

/// What a move has done to the pieces.
#[derive(Clone, Copy)]
pub(crate) struct PieceStep<const N: usize, const P: usize> {
    /// The layout after the move.
    pub layout: Layout<N, P>,
    /// The crate that each of the move's [`Sweep::end_steps`] has pushed, if any.
    pub pushes: [Option<Push>; 2],
    /// The plank that each of those steps has struck, if any.
    pub planks: [Option<PlankMove>; 2],
}

/// What stops the robot, a plank or a crate.
struct Collision {
    by: Cell,
    obstacle: Obstacle,
    /// The crate that is stopped, if it is a crate.
    pushed: Option<Cell>,
}

impl Collision {
    #[inline(always)]
    fn new(by: Cell, obstacle: Obstacle) -> Self {
        Self { by, obstacle, pushed: None }
    }

    /// The refusal of the robot's move `sweep`. `plank` is the plank's move, if that has collided.
    #[inline(always)]
    fn refuse(self, sweep: Sweep, plank: Option<Sweep>) -> Refusal {
        Refusal { sweep, by: self.by, obstacle: self.obstacle, pushed: self.pushed, plank }
    }
}

impl<const N: usize> SmallBoard<N> {
    /// Makes the move `sweep` in `layout`, or says why it is refused.
    ///
    /// Every check looks at the position before the move.
    #[inline(always)]
    pub fn step<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        sweep: Sweep,
    ) -> Result<PieceStep<N, P>, Refusal> {
        let refuse = |collision: Collision| collision.refuse(sweep, None);
        let open = self.open_floor(layout, sweep.from.cells().into_iter().collect());
        self.check_path(layout, open, sweep).map_err(refuse)?;

        // The robot needs ground under one end.
        let [one, other] = sweep.to.cells();
        if layout.pits.contains(one) && layout.pits.contains(other) {
            let entered = if sweep.from.covers(other) { one } else { other };
            return Err(refuse(Collision::new(entered, Obstacle::NoGround)));
        }

        let mut after = *layout;
        let pushes = self.push_crates(layout, open, sweep, &mut after).map_err(refuse)?;
        let planks = self.strike_planks(layout, open, sweep, &mut after)?;
        Ok(PieceStep { layout: after, pushes, planks })
    }

    /// Checks that the robot or a plank has a free path on `open` floor, and firm ground to turn on.
    #[inline(always)]
    fn check_path<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        open: SmallCellSet<N>,
        sweep: Sweep,
    ) -> Result<(), Collision> {
        for [_, cell] in sweep.end_steps() {
            if !open.contains(cell) {
                return Err(Collision::new(cell, self.barrier_at(cell)));
            }
        }
        if let Some(pivot) = sweep.pivot
            && layout.pits.contains(pivot)
        {
            return Err(Collision::new(pivot, Obstacle::HangingPivot));
        }
        Ok(())
    }

    /// Pushes each crate that the robot or a plank runs into one cell further in the same direction.
    /// It reads `layout`, and writes the result to `after`.
    #[inline(always)]
    fn push_crates<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        open: SmallCellSet<N>,
        sweep: Sweep,
        after: &mut Layout<N, P>,
    ) -> Result<[Option<Push>; 2], Collision> {
        let mut pushes = [None; 2];
        for (index, [before, cell]) in sweep.end_steps().into_iter().enumerate() {
            if !layout.crates.contains(cell) {
                continue;
            }
            let behind = cell.offset(cell.row - before.row, cell.column - before.column);
            let stop = |obstacle| Err(Collision { by: behind, obstacle, pushed: Some(cell) });
            if !open.contains(behind) {
                return stop(self.barrier_at(behind));
            }
            if layout.crates.contains(behind) {
                return stop(Obstacle::Crate);
            }
            if layout.planks().cover().contains(behind) {
                return stop(Obstacle::Plank);
            }
            let fills = layout.pits.contains(behind);
            after.crates.set(cell, false);
            after.crates.set(behind, !fills);
            after.pits.set(behind, false);
            pushes[index] = Some(Push { from: cell, to: behind, fills });
        }
        Ok(pushes)
    }

    /// The cells on which no piece can affect a move.
    ///
    /// A move that sweeps only these is allowed, is not a trick, and changes only the pose. So the
    /// solver makes such moves without [`Self::step`].
    #[inline(always)]
    pub fn plain_floor<const P: usize>(&self, layout: &Layout<N, P>) -> SmallCellSet<N> {
        self.floor & !(self.doors | layout.pits | layout.movable())
    }

    /// The cells that are neither wall nor shut door, while the robot covers the cells of `robot`.
    ///
    /// The solver relies on two facts: no move enters any other cell, and adding cells to `robot`
    /// never shuts a door.
    #[inline(always)]
    pub fn open_floor<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        robot: SmallCellSet<N>,
    ) -> SmallCellSet<N> {
        let uncovered = !(layout.movable() | robot);
        let all_plates_covered = (self.plates & uncovered).is_empty();
        if all_plates_covered {
            return self.floor;
        }
        // A door never shuts on the robot, a crate or a plank.
        let shut_doors = self.doors & uncovered;
        self.floor & !shut_doors
    }

    /// The plates that have nothing on them. Any one keeps the doors shut.
    pub fn uncovered_plates<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        robot: Pose,
    ) -> SmallCellSet<N> {
        self.plates & !(layout.movable() | robot.cells().into_iter().collect())
    }

    /// The poses that have an end on a goal.
    #[inline]
    pub fn winning_poses(&self) -> Poses<N> {
        Poses::touching(self.goals) & Poses::on(self.floor)
    }

    /// What blocks `cell`, which is not [open floor](Self::open_floor).
    #[inline]
    fn barrier_at(&self, cell: Cell) -> Obstacle {
        let is_on_board = (0..=self.last_cell.row).contains(&cell.row)
            && (0..=self.last_cell.column).contains(&cell.column);
        if self.doors.contains(cell) {
            Obstacle::ShutDoor
        } else if is_on_board {
            Obstacle::Wall
        } else {
            Obstacle::Edge
        }
    }
}

impl SmallBoard {
    /// The same board in smaller sets, which it must fit.
    #[inline]
    pub fn cropped<const M: usize>(&self) -> SmallBoard<M> {
        SmallBoard {
            last_cell: self.last_cell,
            floor: self.floor.cropped(),
            goals: self.goals.cropped(),
            plates: self.plates.cropped(),
            doors: self.doors.cropped(),
        }
    }
}
