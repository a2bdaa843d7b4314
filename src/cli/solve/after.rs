//! Plays the moves of `solve --after`, and explains a move that cannot be played.

use crate::{
    Level, LevelError, Move, Position,
    puzzle::{Board, Obstacle, Refusal},
};

/// Returns the position after `moves`, a list such as `right,down-left`. The list may be empty.
pub(super) fn position_after(level: &Level, moves: &str) -> Result<Position, LevelError> {
    let mut position = level.first_position();
    let names = moves.split([',', ' ', '\n']).filter(|name| !name.is_empty());
    for (index, name) in names.enumerate() {
        position = play_named_move(&level.puzzle.board, &position, name)
            .map_err(|cause| LevelError::new(format!("step {} of --after: {cause}", index + 1)))?;
    }
    Ok(position)
}

/// Returns the position after the move called `name`, or the reason why it cannot be played.
fn play_named_move(board: &Board, from: &Position, name: &str) -> Result<Position, String> {
    let step = name.parse::<Move>().map_err(|error| error.to_string())?;
    let covered_goal = from.pose.cells().into_iter().find(|&cell| board.goals().contains(cell));
    if let Some(goal) = covered_goal {
        return Err(format!("`{step}` comes after the level is solved at {goal}"));
    }
    match board.step(from, step) {
        Ok(transition) => Ok(transition.to),
        Err(refusal) => Err(format!("`{step}` {}", explain_refusal(refusal))),
    }
}

/// Returns the rest of a sentence that starts with the name of the refused move.
fn explain_refusal(Refusal { by, obstacle, pushed, .. }: Refusal) -> String {
    let blocker = match obstacle {
        Obstacle::NoGround => return format!("would leave both ends over pits, at {by}"),
        Obstacle::HangingPivot => {
            return format!("turns about the end that hangs over the pit at {by}");
        }
        Obstacle::Wall => "the wall",
        Obstacle::Edge => "the edge of the board",
        Obstacle::ShutDoor => "the shut door",
        Obstacle::Crate => "the crate",
        Obstacle::Plank | Obstacle::PlankInTurn => "the plank",
    };
    match pushed {
        Some(pushed) => format!("would push the crate at {pushed} into {blocker} at {by}"),
        None => format!("is blocked by {blocker} at {by}"),
    }
}
