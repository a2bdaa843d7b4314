//! The facts that a clue can state, and how a solution is checked against one.
//!
//! A fact says that one actor has to do something. That takes one or more *stages* in order, such
//! as "go up" and then "go down". Each of the actor's moves passes one stage at most.

use super::actor::{Actor, ActorMove};
use crate::puzzle::{Board, Cell, Move, Position, Tile, Transition};

/// A board with more cells of a landmark than this has no clear way towards it.
const MAX_LANDMARK_CELLS: usize = 64;

/// A kind of cell that a fact can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    Goal,
    Plate,
    Door,
    /// An open pit.
    Water,
}

impl Landmark {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Plate => "plate",
            Self::Door => "door",
            Self::Water => "water",
        }
    }

    /// Its cells in `position`.
    pub fn cells(self, board: &Board, position: &Position) -> Vec<Cell> {
        match self {
            Self::Goal => board.goals().iter().collect(),
            Self::Plate => board.plates().collect(),
            Self::Door => board.cells_of(Tile::Door).collect(),
            Self::Water => position.open_pits().collect(),
        }
    }
}

/// Something that an actor does. The centre of a robot or a plank says which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// It gets further from the landmark than it is at first, and reaches it later.
    MovesAwayFirst(Landmark),
    /// It moves onto the landmark. To reach water, it has to sink.
    Reaches(Landmark),
    /// It uncovers a plate.
    LeavesPlate,
    /// It moves, and is later back where it was.
    Returns,
    /// It goes this way, and later the opposite way.
    Reverses(Move),
    /// It goes this way.
    Goes(Move),
    IsPushedByPlank,
    /// It turns at least this many times.
    Turns(usize),
}

/// An action of one actor, which a solution may or may not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fact {
    pub actor: Actor,
    pub action: Action,
    /// The cells of the landmark that the action is about, if it is about one.
    pub landmark_cells: Vec<Cell>,
}

impl Fact {
    /// The fact that `actor` does `action`, starting from `position`.
    pub(super) fn new(actor: Actor, action: Action, board: &Board, position: &Position) -> Self {
        let landmark_cells = match action {
            Action::MovesAwayFirst(landmark) | Action::Reaches(landmark) => {
                landmark.cells(board, position)
            }
            Action::LeavesPlate => Landmark::Plate.cells(board, position),
            _ => Vec::new(),
        };
        Self { actor, action, landmark_cells }
    }

    /// Whether the actor starts on the landmark.
    pub fn is_actor_on_landmark(&self) -> bool {
        self.actor.distance_to(&self.landmark_cells) == 0
    }

    /// Whether a proved fact is still proved after `moves`. It is if they have done no part of it,
    /// and have left each piece where its description finds it.
    pub fn holds_after(&self, moves: &[Transition]) -> bool {
        let own_moves = self.actor.moves_in(moves);
        let has_begun = own_moves.iter().any(|&(_, own_move)| self.passes_stage(0, own_move));
        !has_begun && !moves.iter().any(Transition::moves_a_piece)
    }

    /// Whether it would tell the player anything. An actor cannot go to where it is already.
    pub(super) fn is_worth_stating(&self) -> bool {
        let is_about_getting_there =
            matches!(self.action, Action::MovesAwayFirst(_) | Action::Reaches(_));
        self.landmark_cells.len() <= MAX_LANDMARK_CELLS
            && !(self.is_actor_on_landmark() && is_about_getting_there)
    }

    /// How many stages the action has.
    pub(super) fn stage_count(&self) -> usize {
        match self.action {
            Action::MovesAwayFirst(_) | Action::Returns | Action::Reverses(_) => 2,
            Action::Turns(turns) => turns,
            Action::Reaches(_)
            | Action::LeavesPlate
            | Action::Goes(_)
            | Action::IsPushedByPlank => 1,
        }
    }

    /// Whether `own_move`, a move of the actor, passes the stage with the index `stage`.
    pub(super) fn passes_stage(&self, stage: usize, own_move: ActorMove) -> bool {
        let ActorMove { from, to, .. } = own_move;
        let is_first_stage = stage == 0;
        let goes =
            |way: Move| to.offset_along(way.direction()) > from.offset_along(way.direction());
        match self.action {
            Action::MovesAwayFirst(_) if is_first_stage => {
                to.distance_to(&self.landmark_cells) > self.actor.distance_to(&self.landmark_cells)
            }
            Action::MovesAwayFirst(Landmark::Water) | Action::Reaches(Landmark::Water) => {
                own_move.sinks
            }
            Action::MovesAwayFirst(_) | Action::Reaches(_) => {
                to.distance_to(&self.landmark_cells) == 0
            }
            Action::LeavesPlate => from
                .cells()
                .iter()
                .any(|cell| self.landmark_cells.contains(cell) && !to.cells().contains(cell)),
            Action::Returns => is_first_stage || to == self.actor,
            Action::Reverses(way) if is_first_stage => goes(way),
            Action::Reverses(way) => goes(way.opposite()),
            Action::Goes(way) => goes(way),
            Action::IsPushedByPlank => own_move.is_by_plank,
            Action::Turns(_) => own_move.is_turn(),
        }
    }

    /// The index of the move of `solution` that passes the last stage, if one does.
    pub(super) fn completing_move(&self, solution: &[Transition]) -> Option<usize> {
        let mut stages_passed = 0;
        for (index, own_move) in self.actor.moves_in(solution) {
            if self.passes_stage(stages_passed, own_move) {
                stages_passed += 1;
            }
            if stages_passed == self.stage_count() {
                return Some(index);
            }
        }
        None
    }

    /// The first move of `path` that takes the actor furthest from the landmark.
    pub(super) fn furthest_move(&self, path: &[Transition]) -> Option<Detour> {
        let at_first = self.actor.distance_to(&self.landmark_cells);
        let mut furthest: Option<Detour> = None;
        for (index, own_move) in self.actor.moves_in(path) {
            let extra_distance =
                own_move.to.distance_to(&self.landmark_cells).saturating_sub(at_first);
            if furthest.is_none_or(|furthest| extra_distance > furthest.extra_distance) {
                furthest = Some(Detour { index, extra_distance });
            }
        }
        furthest
    }
}

/// A move that takes an actor away from a landmark.
#[derive(Clone, Copy)]
pub(super) struct Detour {
    /// The index of the move in its path.
    pub index: usize,
    /// How many steps further from the landmark the actor is than at first.
    pub extra_distance: u32,
}
