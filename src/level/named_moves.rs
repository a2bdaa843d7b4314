//! Plays a list of moves that is written as text, such as `right, down-left`, and explains a move
//! that cannot be played. A level's `solution` and `solve --after` are such lists.

use crate::puzzle::{Board, Move, Obstacle, Position, Puzzle, Refusal};

/// The most moves that a level's `solution` may have. The solver stores a position for each.
const MAX_SOLUTION_MOVES: usize = 20_000;

/// Moves that were all played.
pub(crate) struct PlayedMoves {
    pub moves: Vec<Move>,
    /// The position after the last one.
    pub end: Position,
}

/// The first word of a list that could not be played.
#[derive(Debug)]
pub(crate) struct BadStep {
    /// Counted from 1.
    pub number: usize,
    pub cause: String,
}

/// Why a level's `solution` does not count. It is a warning: the level is valid without it.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SolutionError {
    #[error("the solution fails at step {}: {}", .0.number, .0.cause)]
    BadStep(BadStep),
    #[error("the solution does not win: it ends after step {0}, and the robot is not on a goal")]
    EndsEarly(usize),
    #[error("the solution is longer than the limit of {MAX_SOLUTION_MOVES} moves")]
    TooLong,
}

/// The words of `list`, which commas or white space set apart.
pub(crate) fn move_names(list: &str) -> impl Iterator<Item = &str> {
    list.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|name| !name.is_empty())
}

/// Writes `moves` as a list.
pub(crate) fn join_move_names(moves: &[Move]) -> String {
    let names: Vec<&str> = moves.iter().map(|step| step.name()).collect();
    names.join(" ")
}

/// Plays the moves of `list`, which may be empty, from the start of `puzzle`.
pub(crate) fn play_named_moves(puzzle: &Puzzle, list: &str) -> Result<PlayedMoves, BadStep> {
    let mut played = PlayedMoves { moves: Vec::new(), end: puzzle.first_position() };
    for (index, name) in move_names(list).enumerate() {
        let bad_step = |cause| BadStep { number: index + 1, cause };
        let step = name.parse::<Move>().map_err(|error| bad_step(error.to_string()))?;
        played.end = play_move(&puzzle.board, &played.end, step).map_err(bad_step)?;
        played.moves.push(step);
    }
    Ok(played)
}

/// Returns the moves of `list`, if the last of them wins `puzzle`.
pub(super) fn check_solution(puzzle: &Puzzle, list: &str) -> Result<Vec<Move>, SolutionError> {
    if move_names(list).nth(MAX_SOLUTION_MOVES).is_some() {
        return Err(SolutionError::TooLong);
    }
    let played = play_named_moves(puzzle, list).map_err(SolutionError::BadStep)?;
    if !puzzle.board.is_won(played.end.pose) {
        return Err(SolutionError::EndsEarly(played.moves.len()));
    }
    Ok(played.moves)
}

/// Returns the position after `step`, or the reason why it cannot be played.
fn play_move(board: &Board, from: &Position, step: Move) -> Result<Position, String> {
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
fn explain_refusal(Refusal { by, obstacle, pushed, plank, .. }: Refusal) -> String {
    let struck = plank.map(|sweep| {
        let verb = if sweep.pivot.is_some() { "turn" } else { "slide" };
        format!("would {verb} the plank at {}", sweep.from.anchor())
    });
    let blocker = match obstacle {
        Obstacle::NoGround => return format!("would leave both ends over water, at {by}"),
        Obstacle::HangingPivot => {
            let turns = struck.as_deref().unwrap_or("turns");
            return format!("{turns} about the end that hangs over the water at {by}");
        }
        Obstacle::PlankInTurn => {
            return format!("is a turn that would strike both ends of the plank at {by}");
        }
        Obstacle::Wall => "the wall",
        Obstacle::Edge => "the edge of the board",
        Obstacle::ShutDoor => "the shut door",
        Obstacle::Crate => "the crate",
        Obstacle::Plank => "the plank",
    };
    match (struck, pushed) {
        (Some(struck), Some(pushed)) => {
            format!("{struck}, which would push the crate at {pushed} into {blocker} at {by}")
        }
        (Some(struck), None) => format!("{struck} into {blocker} at {by}"),
        (None, Some(pushed)) => format!("would push the crate at {pushed} into {blocker} at {by}"),
        (None, None) => format!("is blocked by {blocker} at {by}"),
    }
}
