//! Recovers the moves of a solution from a search that has reached a goal.
//!
//! The search stores no moves. So this walks back from the win, and at each step looks in the layer
//! before for a position that leads to the current one.

use super::bfs::{LayerEntry, PositionBfs};
use crate::puzzle::{Move, Pose, Poses};

/// A move, and the entry that it starts from.
struct Predecessor<'a, const N: usize> {
    entry: &'a LayerEntry<N>,
    step: Move,
}

impl<const N: usize, const P: usize> PositionBfs<N, P> {
    /// The moves from the first layer to the win in the last, or `None` if there is no win.
    pub fn trace(&self) -> Option<Vec<Move>> {
        let mut entry = &self.entries[self.winning_entry?];
        let mut pose = (entry.poses & self.winning).iter().next()?;
        let mut moves = vec![Move::Up; self.depth()];
        for depth in (0..self.depth()).rev() {
            let predecessor = self
                .find_predecessor(entry, pose, depth)
                .expect("it was reached from the layer before");
            moves[depth] = predecessor.step;
            entry = predecessor.entry;
            pose = pose.after(predecessor.step.opposite());
        }
        Some(moves)
    }

    /// Finds a move from layer `depth` that leads to `pose` in the layout of `entry`.
    ///
    /// It prefers a move that leaves the layout as it is, so that a solution does not end with a
    /// needless push.
    fn find_predecessor(
        &self,
        entry: &LayerEntry<N>,
        pose: Pose,
        depth: usize,
    ) -> Option<Predecessor<'_, N>> {
        let layout_after = self.layout_of(entry);
        let one_move_away = Poses::single(pose).spread(self.successors.board.floor);
        let candidates = &self.entries[entry.parent as usize..self.layer(depth).end];
        let same_layout = candidates.iter().find(|earlier| earlier.node == entry.node);
        // Another layout can lead here only if a crate has left a cell near the robot.
        let other_layouts = candidates.iter().filter(|earlier| {
            let vacated = self.layout_of(earlier).movable() & !layout_after.movable();
            earlier.poses.overlaps(one_move_away) && !(vacated & one_move_away.cover()).is_empty()
        });
        for earlier in same_layout.into_iter().chain(other_layouts) {
            let layout = self.layout_of(earlier);
            for from in (earlier.poses & one_move_away).iter() {
                if let Some(step) = from.move_to(pose)
                    && self.successors.leads_to(layout, from, step, layout_after)
                {
                    return Some(Predecessor { entry: earlier, step });
                }
            }
        }
        None
    }
}
