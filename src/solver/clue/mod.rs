//! Works out a clue for one position. It has three parts, which the game reveals one at a time: a
//! fact that is proved of every solution, the piece that matters, and a position on the way.

mod actor;
mod candidates;
mod description;
mod fact;
mod graph;
#[cfg(test)]
mod tests;

use std::iter;

pub(crate) use self::{
    actor::Actor,
    description::Description,
    fact::{Action, Fact, Landmark},
};
use self::{actor::ActorMove, candidates::candidate_facts, graph::SolutionGraph};
use super::{Budget, Solver, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Cell, Position, Tile, Transition},
};

/// The work that the table of dead ends may take. The player waits for it, so it is a tenth of
/// what another search gets.
const MAX_TABLE_WORK: u64 = 10_000_000;

/// A clue for one position.
#[derive(Clone, Debug)]
pub(crate) struct Clue {
    /// `None` if nothing could be proved, as on a level that is too big to search.
    pub fact: Option<Fact>,
    pub subject: ClueSubject,
    /// The first moves of a solution, up to the waypoint. There is at least one.
    route: Vec<Transition>,
}

/// The thing on the board that matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueSubject {
    /// A crate or a plank that has to move.
    Piece(Actor),
    /// A plate that the robot has to stand on.
    Plate(Cell),
    /// The top-left and bottom-right cells of a square to turn in.
    Square([Cell; 2]),
    /// The cell to head for, when slides alone will do.
    Destination(Cell),
}

/// A piece, and where it is in the waypoint. It may have sunk there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceTrip {
    pub from: Actor,
    pub to: Actor,
}

impl Clue {
    /// The clue for the position in which `solution` starts. `None` if `solution` is empty.
    pub async fn find(
        board: &Board,
        solution: &[Transition],
        counter: &mut WorkCounter,
    ) -> Option<Self> {
        let from = &solution.first()?.from;
        let fact = prove_fact(board, from, solution, counter).await.unwrap_or(None);
        let subject = choose_subject(board, fact.as_ref(), solution);
        // The waypoint is neither where the player is, nor the win itself if that can be helped.
        let length = moves_to_waypoint(fact.as_ref(), solution).min(solution.len() - 1).max(1);
        Some(Self { fact, subject, route: solution[..length].to_vec() })
    }

    /// The position that the clue is for.
    pub fn start(&self) -> &Position {
        &self.route[0].from
    }

    /// A position on the way. It is on a solution, so it is never a dead end.
    pub fn waypoint(&self) -> &Position {
        &self.route[self.route.len() - 1].to
    }

    /// The subject, where it is in `position`. `None` if it has sunk, or if the player has moved
    /// the pieces in another way than the route does.
    pub fn subject_in(&self, position: &Position) -> Option<ClueSubject> {
        let done = &self.route[..self.moves_to_layout_of(position)?];
        let ClueSubject::Piece(piece) = self.subject else { return Some(self.subject) };
        match piece.moves_in(done).last() {
            Some((_, last_move)) => last_move.destination().map(ClueSubject::Piece),
            None => Some(self.subject),
        }
    }

    /// Where the pieces of `position` have yet to go for the waypoint. `None` if the player has moved
    /// them in another way than the route does.
    pub fn trips_from(&self, position: &Position) -> Option<Vec<PieceTrip>> {
        let to_do = &self.route[self.moves_to_layout_of(position)?..];
        let mut trips = Vec::new();
        for piece in Actor::pieces(position) {
            if let Some((_, last_move)) = piece.moves_in(to_do).last()
                && last_move.to != piece
            {
                trips.push(PieceTrip { from: piece, to: last_move.to });
            }
        }
        Some(trips)
    }

    /// How many moves of the route first put the pieces as they are in `position`.
    fn moves_to_layout_of(&self, position: &Position) -> Option<usize> {
        let later_positions = self.route.iter().map(|transition| &transition.to);
        iter::once(self.start()).chain(later_positions).position(|it| it.layout == position.layout)
    }
}

/// The least obvious fact that is true of every solution from `from`.
async fn prove_fact(
    board: &Board,
    from: &Position,
    solution: &[Transition],
    counter: &mut WorkCounter,
) -> Result<Option<Fact>, TooBig> {
    let mut table = None;
    if board.has_pieces() {
        let mut solver = Solver::new(board, Budget::with_work(MAX_TABLE_WORK));
        table = Some(solver.build_table(from, counter).await?);
    }
    let graph = SolutionGraph::build(board, from, table.as_ref(), counter).await?;
    drop(table);

    for fact in candidate_facts(board, from, solution) {
        if graph.fewest_stages(&fact, counter).await == fact.stage_count() {
            return Ok(Some(fact));
        }
    }
    let turning = |turns| Fact::new(Actor::Robot(from.pose), Action::Turns(turns), board, from);
    match graph.fewest_stages(&turning(usize::MAX), counter).await {
        0 => Ok(None),
        turns => Ok(Some(turning(turns))),
    }
}

/// The piece that `fact` is about. Without one, it is the first thing that `solution` deals with.
fn choose_subject(board: &Board, fact: Option<&Fact>, solution: &[Transition]) -> ClueSubject {
    if let Some(fact) = fact {
        if !fact.actor.is_robot() {
            return ClueSubject::Piece(fact.actor);
        }
        let mut robot_cells = solution.iter().flat_map(|transition| transition.to.pose.cells());
        if fact.action == Action::Reaches(Landmark::Plate)
            && let Some(plate) = robot_cells.find(|cell| fact.landmark_cells.contains(cell))
        {
            return ClueSubject::Plate(plate);
        }
    }
    let mut moves = solution.iter().flat_map(ActorMove::all_in);
    if let Some(first_push) = moves.find(|it| !it.from.is_robot()) {
        return ClueSubject::Piece(first_push.from);
    }
    if let Some(first_turn) = solution.iter().find(|transition| transition.sweep.step.is_turn()) {
        return ClueSubject::Square(first_turn.sweep.area());
    }
    let [first, second] = solution[solution.len() - 1].to.pose.cells();
    ClueSubject::Destination(if board.tile(second) == Tile::Goal { second } else { first })
}

/// How many moves of `solution` lead to the position that shows `fact` best.
fn moves_to_waypoint(fact: Option<&Fact>, solution: &[Transition]) -> usize {
    let Some(fact) = fact else { return moves_to_first_event(solution) };
    let Some(completing_move) = fact.completing_move(solution) else {
        return moves_to_first_event(solution);
    };
    match fact.action {
        Action::MovesAwayFirst(_) => {
            fact.furthest_move(&solution[..completing_move]).map_or(0, |detour| detour.index + 1)
        }
        // Just before the move, the robot is on the side from which it has to push.
        Action::Returns | Action::Reverses(_) => completing_move,
        // This shows the piece on the plate.
        Action::LeavesPlate if !fact.is_actor_on_landmark() => completing_move,
        Action::Reaches(_) | Action::LeavesPlate | Action::Goes(_) | Action::IsPushedByPlank => {
            completing_move + 1
        }
        Action::Turns(_) if fact.actor.is_robot() => moves_to_first_event(solution),
        Action::Turns(_) => completing_move + 1,
    }
}

/// The moves up to and including the first push, or else the first turn, or else half of them.
fn moves_to_first_event(solution: &[Transition]) -> usize {
    let first_push = solution.iter().position(Transition::moves_a_piece);
    let first_turn = solution.iter().position(|transition| transition.sweep.step.is_turn());
    first_push.or(first_turn).map_or(solution.len() / 2, |index| index + 1)
}
