//! What a plank does. It moves as the robot does, but only when the robot strikes it.
//!
//! Struck end on, or on both cells by a slide, it slides. Struck from the side on one cell, it turns
//! about its other end. Everything that moves goes away from the robot and from the other things
//! that move, so no two of them can enter the same cell.

use super::{Collision, SmallBoard};
use crate::puzzle::{Cell, Layout, Move, Obstacle, PlankMove, Pose, Refusal, SmallCellSet, Sweep};

impl<const N: usize> SmallBoard<N> {
    /// Moves each plank that the robot's `sweep` runs into. It reads `layout`, and writes the result
    /// to `after`.
    #[inline(always)]
    pub(super) fn strike_planks<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        open: SmallCellSet<N>,
        sweep: Sweep,
        after: &mut Layout<N, P>,
    ) -> Result<[Option<PlankMove>; 2], Refusal> {
        let plank_cells = layout.planks().cover();
        let end_steps = sweep.end_steps();
        let [first_entered, second_entered] = end_steps.map(|[_, cell]| cell);
        let mut moves = [None; 2];
        for (index, [before, cell]) in end_steps.into_iter().enumerate() {
            if !plank_cells.contains(cell) {
                continue;
            }
            let Some(plank) = layout.planks().covering(cell) else { continue };
            let is_struck_twice = plank.covers(first_entered) && plank.covers(second_entered);
            if is_struck_twice && sweep.pivot.is_some() {
                return Err(Collision::new(cell, Obstacle::PlankInTurn).refuse(sweep, None));
            }
            let plank_sweep = if is_struck_twice {
                Sweep::new(plank, sweep.step)
            } else {
                sweep_after_strike(plank, before, cell)
            };
            let moved = self.move_plank(layout, open, plank_sweep, after);
            moves[index] = Some(moved.map_err(|hit| hit.refuse(sweep, Some(plank_sweep)))?);
            if is_struck_twice {
                break;
            }
        }
        Ok(moves)
    }

    /// Makes the plank's own move `sweep`. It is not inlined, as most moves strike no plank.
    #[inline(never)]
    fn move_plank<const P: usize>(
        &self,
        layout: &Layout<N, P>,
        open: SmallCellSet<N>,
        sweep: Sweep,
        after: &mut Layout<N, P>,
    ) -> Result<PlankMove, Collision> {
        self.check_path(layout, open, sweep)?;
        let plank_cells = layout.planks().cover();
        for [_, cell] in sweep.end_steps() {
            if plank_cells.contains(cell) && !sweep.from.covers(cell) {
                return Err(Collision::new(cell, Obstacle::Plank));
            }
        }
        let pushes = self.push_crates(layout, open, sweep, after)?;

        let sinks = sweep.to.cells().into_iter().all(|cell| layout.pits.contains(cell));
        after.set_plank(sweep.from, false);
        if sinks {
            for cell in sweep.to.cells() {
                after.pits.set(cell, false);
            }
        } else {
            after.set_plank(sweep.to, true);
        }
        Ok(PlankMove { sweep, pushes, sinks })
    }
}

/// The move of `plank` when an end of the robot steps from `before` onto its cell `struck`.
#[inline(always)]
fn sweep_after_strike(plank: Pose, before: Cell, struck: Cell) -> Sweep {
    let [first, second] = plank.cells();
    let other_end = if struck == first { second } else { first };
    // From `before` to the other end is a straight line if the plank is struck end on, and else a
    // diagonal towards the end that it turns about. Either is the direction of its move.
    let rows = (other_end.row - before.row).signum();
    let columns = (other_end.column - before.column).signum();
    Sweep::new(plank, Move::from_direction(rows, columns))
}
