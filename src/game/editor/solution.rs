//! Fills the draft's `solution` with the best one that is known.

use bevy::prelude::*;

use super::{Editor, draft::UndoStep};
use crate::{
    Level, Move,
    game::{
        analysis::Analysis,
        catalog::{PlayableLevel, Progress},
        notices::Notices,
    },
    level::join_move_names,
};

/// Makes the shortest known solution the draft's `solution`.
#[derive(Event, Clone)]
pub(super) struct TakeBestSolution;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_best_solution);
}

/// The author's own win counts too. On a level that is too big to search, it may be the only one.
fn take_best_solution(
    _: On<TakeBestSolution>,
    analysis: Res<Analysis>,
    progress: Res<Progress>,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
) {
    let level = &editor.draft.level;
    let mut candidates: Vec<Vec<Move>> = level.winning_solution().into_iter().collect();
    if let Some(measures) = analysis.current_measures() {
        candidates.push(measures.path.iter().map(|transition| transition.sweep.step).collect());
    }
    if let Some(record) = progress.best(&PlayableLevel::new(level.clone())) {
        candidates.push(record.moves().collect());
    }

    // The ghost's path may stop short of a goal.
    candidates.retain(|moves| wins(level, moves));
    let Some(best) = candidates.iter().min_by_key(|moves| moves.len()) else {
        notices.info(tr!("editor-no-solution"));
        return;
    };
    editor.draft.change(UndoStep::New, |level| level.metadata.solution = join_move_names(best));
    notices.info(tr!("editor-solution-taken", count = best.len()));
}

fn wins(level: &Level, moves: &[Move]) -> bool {
    let path = level.puzzle.board.play_moves(level.first_position(), moves.iter().copied());
    path.last().is_some_and(|last| level.is_solved_at(last.to.pose))
}
