//! Works out which tricks the player has met, so that the help gives no other away.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        catalog::{Catalog, Progress},
        play::ActiveLevel,
    },
    puzzle::{Board, Tile, Trick, Tricks},
};

/// A system parameter that knows what the player has played.
#[derive(SystemParam)]
pub(super) struct MetTricks<'w, 's> {
    active: ActiveLevel<'w, 's>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
}

impl MetTricks<'_, '_> {
    /// The tricks that the player has used in a record or in the current attempt, and the plain use
    /// of each kind of piece on the active level.
    pub fn find(&self) -> Tricks {
        let mut met = basic_tricks(&self.active.info().level.puzzle.board);
        met.extend(self.active.session().attempt().flat_map(|it| it.effects.tricks.iter()));

        for level in self.catalog.entries.iter().filter_map(|entry| entry.level.as_ref().ok()) {
            let board = &level.puzzle.board;
            if board.has_pieces()
                && let Some(record) = self.progress.best(level)
            {
                let transitions = board.play_moves(level.first_position(), record.moves());
                met.extend(transitions.flat_map(|it| it.effects.tricks.iter()));
            }
        }
        met
    }
}

/// For each kind of piece on `board`, the trick whose example shows the rule for that piece.
fn basic_tricks(board: &Board) -> Tricks {
    let has = |tile: Tile| board.cells_of(tile).next().is_some();
    let kinds = [
        (Trick::Overhang, has(Tile::Pit)),
        (Trick::Push, has(Tile::Crate) || has(Tile::CrateOnPlate)),
        (Trick::Hold, has(Tile::Door)),
        (Trick::Shove, board.planks().next().is_some()),
    ];
    kinds.into_iter().filter(|&(_, is_there)| is_there).map(|(trick, _)| trick).collect()
}
