//! Reading a solution off a search that has won.

use super::{
    bfs::{Bfs, Entry},
    poses::Poses,
};
use crate::puzzle::{Move, Pose};

impl<const N: usize> Bfs<N> {
    /// The moves from the first layer to the win in the last. `None` if there is no win.
    pub fn trace(&self) -> Option<Vec<Move>> {
        let mut entry = &self.entries[self.win?];
        let mut pose = (entry.poses & self.winning).iter().next()?;
        let mut moves = vec![Move::Up; self.depth()];
        for depth in (0..self.depth()).rev() {
            let (earlier, step) =
                self.origin(entry, pose, depth).expect("it was reached from the layer before");
            moves[depth] = step;
            entry = earlier;
            pose = pose.after(step.opposite());
        }
        Some(moves)
    }

    /// An entry of layer `depth`, and a move that leads from it to `pose` in `entry`. A move that
    /// leaves the layout as it is comes first, so that a solution has no needless push at its end.
    fn origin(&self, entry: &Entry<N>, pose: Pose, depth: usize) -> Option<(&Entry<N>, Move)> {
        let after = &self.nodes.list[entry.node as usize].layout;
        let around = Poses::single(pose).spread(self.successors.board.floor);
        let candidates = &self.entries[entry.parent as usize..self.layer(depth).end];
        let same_layout = candidates.iter().find(|earlier| earlier.node == entry.node);
        let other_layouts = candidates.iter().filter(|earlier| {
            let layout = &self.nodes.list[earlier.node as usize].layout;
            let vacated = layout.movable() & !after.movable();
            earlier.poses.overlaps(around) && !(vacated & around.cover()).is_empty()
        });
        for earlier in same_layout.into_iter().chain(other_layouts) {
            let layout = &self.nodes.list[earlier.node as usize].layout;
            for from in (earlier.poses & around).iter() {
                if let Some(step) = from.move_to(pose)
                    && self.successors.leads_to(layout, from, step, after)
                {
                    return Some((earlier, step));
                }
            }
        }
        None
    }
}
