//! Names the tricks of a move that the rules have allowed.

use super::{PieceStep, SmallBoard};
use crate::puzzle::{Cell, Layout, Push, Sweep, Trick, Tricks};

impl<const N: usize> SmallBoard<N> {
    /// The tricks of the move `sweep`, which [`Self::step`] has made from `layout`.
    pub fn tricks<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        sweep: Sweep,
        moved: &PieceStep<N, P>,
    ) -> Tricks {
        let mut tricks = Tricks::NONE;
        if sweep.to.cells().into_iter().any(|cell| layout.pits.contains(cell)) {
            tricks.insert(Trick::Overhang);
        }
        let mut crates_moved = moved.pushes.iter().flatten().count();
        if crates_moved > 0 {
            tricks.insert(if sweep.pivot.is_some() { Trick::Swat } else { Trick::Push });
        }
        self.add_tricks_of_path(layout, sweep, moved.pushes, &mut tricks);

        for plank in moved.planks.iter().flatten() {
            tricks.insert(if plank.sweep.pivot.is_some() { Trick::Spin } else { Trick::Shove });
            if plank.sinks {
                tricks.insert(Trick::Raft);
            }
            for _ in plank.pushes.iter().flatten() {
                tricks.insert(Trick::Relay);
                crates_moved += 1;
            }
            self.add_tricks_of_path(layout, plank.sweep, plank.pushes, &mut tricks);
        }
        if crates_moved >= 2 {
            tricks.insert(Trick::Double);
        }
        tricks
    }

    /// Adds the tricks that the robot and a plank do alike: filling a pit with a crate, and entering
    /// a door or pushing a crate into one.
    #[inline]
    fn add_tricks_of_path<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        sweep: Sweep,
        pushes: [Option<Push>; 2],
        tricks: &mut Tricks,
    ) {
        for push in pushes.into_iter().flatten() {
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
    }

    /// The trick that has opened `cell`, if it is a door. With no plate the doors are always open,
    /// and using one is no trick.
    fn door_trick<const P: usize>(&self, layout: &Layout<N, P>, cell: Cell) -> Option<Trick> {
        if !self.doors.contains(cell) || self.plates.is_empty() {
            None
        } else if (self.plates & !layout.movable()).is_empty() {
            Some(Trick::Weight)
        } else if layout.movable().contains(cell) {
            Some(Trick::Prop)
        } else {
            Some(Trick::Hold)
        }
    }
}
