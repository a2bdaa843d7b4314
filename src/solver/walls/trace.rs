//! A solution on a board of many tiles: the search from the goals, and the walk back along it.

use super::{TiledBfs, planes::BlockPoses};
use crate::puzzle::{Board, Move, Pose};

pub(super) fn solve(board: &Board, from: Pose) -> Option<Vec<Move>> {
    let mut wave = TiledBfs::from_goals(board);
    // A move changes the depth by one at most, so depth mod 3 tells nearer from as near and farther.
    let mut classes = vec![[BlockPoses::default(); 3]; wave.tile_count()];
    let par = wave.run_to(board, from, |class, tile, layer| {
        let class = &mut classes[tile][class];
        *class = *class | layer;
    })?;
    let (mut tile, mut here) = wave.locate(board, from);
    let mut moves = Vec::with_capacity(par as usize);
    for class in (0..par as usize).rev().map(|depth| depth % 3) {
        let within = |tile: usize, here: BlockPoses| {
            let options = here.step(wave.free_squares(tile)) & classes[tile][class];
            (!options.is_empty()).then(|| (here.first_move(options), tile))
        };
        let mut best = within(tile, here);
        let mut consider = |other: Option<((Move, BlockPoses), usize)>| {
            if other.is_some_and(|((step, _), _)| best.is_none_or(|((best, _), _)| step < best)) {
                best = other;
            }
        };
        let (seams, slides, places) = (here.on_seams(), here.slides_out(), wave.around(tile));
        for side in 0..4 {
            if !seams[side].is_empty() {
                consider(within(places[side], seams[side]));
            }
            if !slides[side].is_empty() && !(slides[side] & classes[places[side]][class]).is_empty()
            {
                consider(Some(((Move::ALL[side], slides[side]), places[side])));
            }
        }
        let ((step, next), next_tile) = best?;
        moves.push(step);
        (tile, here) = (next_tile, next);
    }
    Some(moves)
}
