//! What pits, crates, plates and doors do. These rules are written here and nowhere else.
//!
//! [`Board::step`](super::Board::step) applies them to a stored position. The solver calls the same
//! functions on smaller sets of cells, so that a step allocates nothing.

use super::{Cell, Layout, Obstacle, Pose, Push, Refusal, SmallCellSet, Sweep, Trick, Tricks};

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
pub(crate) struct PieceStep<const N: usize> {
    /// The layout after the move.
    pub layout: Layout<N>,
    /// The crate that each of the move's [`Sweep::end_steps`] has pushed, if any.
    pub pushes: [Option<Push>; 2],
}

impl<const N: usize> SmallBoard<N> {
    /// Makes the move `sweep` in `layout`, or says why it is refused.
    ///
    /// Every check looks at the position before the move.
    #[inline(always)]
    pub fn step(&self, layout: &Layout<N>, sweep: Sweep) -> Result<PieceStep<N>, Refusal> {
        let refuse = |by: Cell, obstacle: Obstacle, pushed: Option<Cell>| {
            Err(Refusal { sweep, by, obstacle, pushed })
        };
        // The robot needs a free path, firm ground to turn on, and ground under one end.
        let end_steps = sweep.end_steps();
        let open = self.open_floor(layout, sweep.from.cells().into_iter().collect());
        for [_, cell] in end_steps {
            if !open.contains(cell) {
                return refuse(cell, self.barrier_at(cell), None);
            }
        }
        if let Some(pivot) = sweep.pivot
            && layout.pits.contains(pivot)
        {
            return refuse(pivot, Obstacle::HangingPivot, None);
        }
        let [one, other] = sweep.to.cells();
        if layout.pits.contains(one) && layout.pits.contains(other) {
            let entered = if sweep.from.covers(other) { one } else { other };
            return refuse(entered, Obstacle::NoGround, None);
        }

        // A crate that an end runs into goes one cell further in the same direction.
        let mut moved = PieceStep { layout: *layout, pushes: [None; 2] };
        for (index, [before, cell]) in end_steps.into_iter().enumerate() {
            if !layout.crates.contains(cell) {
                continue;
            }
            let behind = cell.offset(cell.row - before.row, cell.column - before.column);
            if !open.contains(behind) {
                return refuse(behind, self.barrier_at(behind), Some(cell));
            }
            if layout.crates.contains(behind) {
                return refuse(behind, Obstacle::Crate, Some(cell));
            }
            let fills = layout.pits.contains(behind);
            moved.layout.crates.set(cell, false);
            moved.layout.crates.set(behind, !fills);
            moved.layout.pits.set(behind, false);
            moved.pushes[index] = Some(Push { from: cell, to: behind, fills });
        }
        Ok(moved)
    }

    /// The cells on which no piece can affect a move.
    ///
    /// A move that sweeps only these is allowed, is not a trick, and changes only the pose. So the
    /// solver makes such moves without [`Self::step`].
    #[inline(always)]
    pub fn plain_floor(&self, layout: &Layout<N>) -> SmallCellSet<N> {
        self.floor & !(self.doors | layout.pits | layout.movable())
    }

    /// The cells that are neither wall nor shut door, while the robot covers the cells of `robot`.
    ///
    /// The solver relies on two facts: no move enters any other cell, and adding cells to `robot`
    /// never shuts a door.
    #[inline(always)]
    pub fn open_floor(&self, layout: &Layout<N>, robot: SmallCellSet<N>) -> SmallCellSet<N> {
        let uncovered = !(layout.crates | robot);
        let all_plates_covered = (self.plates & uncovered).is_empty();
        if all_plates_covered {
            return self.floor;
        }
        // A door never shuts on the robot or a crate.
        let shut_doors = self.doors & uncovered;
        self.floor & !shut_doors
    }

    /// The plates that have neither a crate nor the robot on them. Any one keeps the doors shut.
    pub fn uncovered_plates(&self, layout: &Layout<N>, robot: Pose) -> SmallCellSet<N> {
        self.plates & !(layout.crates | robot.cells().into_iter().collect())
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

    /// The tricks of a move that [`Self::step`] has allowed from `layout`.
    pub fn tricks(&self, layout: &Layout<N>, sweep: Sweep, moved: &PieceStep<N>) -> Tricks {
        let mut tricks = Tricks::NONE;
        if sweep.to.cells().into_iter().any(|cell| layout.pits.contains(cell)) {
            tricks.insert(Trick::Overhang);
        }
        if moved.pushes.iter().all(Option::is_some) {
            tricks.insert(Trick::Double);
        }
        for push in moved.pushes.into_iter().flatten() {
            tricks.insert(if sweep.pivot.is_some() { Trick::Swat } else { Trick::Push });
            if push.fills {
                tricks.insert(Trick::Fill);
            }
            if let Some(trick) = self.door_trick(layout, push.to) {
                tricks.insert(trick);
            }
        }
        for [_, cell] in sweep.end_steps() {
            if let Some(trick) = self.door_trick(layout, cell)
                && !sweep.from.covers(cell)
            {
                tricks.insert(trick);
            }
        }
        tricks
    }

    /// The trick that has opened `cell`, if it is a door. With no plate the doors are always open,
    /// and using one is no trick.
    fn door_trick(&self, layout: &Layout<N>, cell: Cell) -> Option<Trick> {
        if !self.doors.contains(cell) || self.plates.is_empty() {
            None
        } else if (self.plates & !layout.crates).is_empty() {
            Some(Trick::Weight)
        } else if layout.crates.contains(cell) {
            Some(Trick::Prop)
        } else {
            Some(Trick::Hold)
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
