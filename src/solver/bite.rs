//! Measures bite: how many moves a level holds out against a player who does not think.
//!
//! That player is a *fiddler*. It takes a winning move if there is one, and otherwise goes to a
//! position that it has visited least. Bite is the median number of moves that the better of two
//! fiddlers needs to win.

use std::ops::Range;

use hashbrown::HashMap;

use super::{DistanceTable, WalkDistances, pieces::TablePosition};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position, Puzzle},
    rng::SeededRng,
};

/// A fiddler gives up after this many moves, so no bite is higher.
pub(crate) const MAX_BITE: u32 = 2000;

/// A fiddler restarts after it has made this many moves in a dead end.
const MOVES_IN_DEAD_END: u32 = 8;
/// The work of finding the moves from a position, which is done on the first visit.
const WORK_PER_POSITION: usize = 8;
/// The index of the start in [`PositionGraph::vertices`].
const START: usize = 0;

/// How exactly bite should be measured.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BiteQuery {
    /// How many times each fiddler plays. It is odd, so that one run is the median.
    pub runs: usize,
    /// Any bite below this will do as the answer, once it is certain that the real one is below too.
    pub min: u32,
    /// A higher bite is reported as this.
    pub max: u32,
}

impl BiteQuery {
    /// The figure that `check` and the editor show.
    pub const FULL: Self = Self { runs: 101, min: 0, max: MAX_BITE };
    /// A rough figure, for scoring many boards.
    pub const ESTIMATE: Self = Self { runs: 7, ..Self::FULL };
}

/// How a fiddler chooses among the positions that it has visited least.
#[derive(Clone, Copy)]
enum Fiddler {
    /// By chance.
    Aimless,
    /// The one nearest to a goal, and among those by chance.
    GoalSeeking,
}

/// The bite of `puzzle`, which must be solvable. `table` is its table if it has pieces, and `None`
/// if it is a maze.
pub(super) async fn bite(
    puzzle: &Puzzle,
    table: Option<&DistanceTable>,
    query: BiteQuery,
    counter: &mut WorkCounter,
) -> u32 {
    let walk = WalkDistances::to_goals(&puzzle.board, counter).await;
    let mut graph = PositionGraph::new(puzzle, table, &walk);
    let mut bite = query.max;
    for fiddler in [Fiddler::GoalSeeking, Fiddler::Aimless] {
        if bite >= query.min {
            let query = BiteQuery { max: bite, ..query };
            bite = median_moves(&mut graph, fiddler, query, counter).await;
        }
    }
    bite
}

/// The median number of moves that `fiddler` needs to win. Runs that cannot change it are cut short.
async fn median_moves(
    graph: &mut PositionGraph<'_>,
    fiddler: Fiddler,
    query: BiteQuery,
    counter: &mut WorkCounter,
) -> u32 {
    let middle = query.runs / 2;
    // The moves of the runs that were won, fewest first.
    let mut wins: Vec<u32> = Vec::new();
    let mut losses = 0;
    // The median can only fall as more runs are won.
    let mut median = query.max;
    for run in 0..query.runs {
        let mut rng = SeededRng::new(run as u64, fiddler as u64);
        let known_positions = graph.vertices.len();
        let moves_to_win = graph.play(fiddler, median, &mut rng);
        let new_positions = graph.vertices.len() - known_positions;
        let moves_made = moves_to_win.unwrap_or(median) as usize;
        counter.spend(moves_made + WORK_PER_POSITION * new_positions).await;

        match moves_to_win {
            Some(moves) => wins.insert(wins.partition_point(|&other| other <= moves), moves),
            None => losses += 1,
        }
        median = wins.get(middle).copied().unwrap_or(query.max);
        let most_runs_are_lost = losses > middle;
        if median < query.min || most_runs_are_lost {
            break;
        }
    }
    median
}

/// A position that a fiddler has been in or next to.
struct Vertex {
    position: TablePosition,
    /// The steps to a goal for a one-cell piece. It is 0 if the robot is on a goal.
    steps_to_goal: u32,
    is_dead_end: bool,
    /// Its part of [`PositionGraph::edges`], once a fiddler has been here.
    edges: Option<Range<usize>>,
    /// How often the fiddler has been here in the current run.
    visits: u32,
}

/// The positions of a puzzle and the moves between them. It grows as the fiddlers explore, since
/// they see little of a large level.
struct PositionGraph<'a> {
    board: &'a Board,
    table: Option<&'a DistanceTable>,
    walk: &'a WalkDistances,
    vertices: Vec<Vertex>,
    vertex_indices: HashMap<TablePosition, usize>,
    /// The vertices that each move leads to, grouped by the vertex that it starts at.
    edges: Vec<usize>,
    /// The vertices that the current run has visited.
    trail: Vec<usize>,
}

impl<'a> PositionGraph<'a> {
    fn new(puzzle: &'a Puzzle, table: Option<&'a DistanceTable>, walk: &'a WalkDistances) -> Self {
        let mut graph = Self {
            board: &puzzle.board,
            table,
            walk,
            vertices: Vec::new(),
            vertex_indices: HashMap::new(),
            edges: Vec::new(),
            trail: Vec::new(),
        };
        graph.find_or_add(TablePosition::in_first_layout(puzzle.start));
        graph
    }

    /// Lets `fiddler` play one run. Returns its moves, if it wins in fewer than `limit`.
    fn play(&mut self, fiddler: Fiddler, limit: u32, rng: &mut SeededRng) -> Option<u32> {
        for index in self.trail.drain(..) {
            self.vertices[index].visits = 0;
        }
        let mut current = START;
        let mut moves_in_dead_end = 0;
        for moves in 0..limit {
            let vertex = &mut self.vertices[current];
            if vertex.steps_to_goal == 0 {
                return Some(moves);
            }
            vertex.visits += 1;
            self.trail.push(current);

            moves_in_dead_end = if vertex.is_dead_end { moves_in_dead_end + 1 } else { 0 };
            current = if moves_in_dead_end > MOVES_IN_DEAD_END {
                START
            } else {
                self.choose_move(current, fiddler, rng).unwrap_or(START)
            };
        }
        None
    }

    /// The vertex that `fiddler` goes to from `current`, or `None` if there is no move.
    fn choose_move(
        &mut self,
        current: usize,
        fiddler: Fiddler,
        rng: &mut SeededRng,
    ) -> Option<usize> {
        let edges = self.edges_from(current);
        let mut best = None;
        let mut best_key = (u32::MAX, u32::MAX);
        let mut ties = 0;
        for &index in &self.edges[edges] {
            let next = &self.vertices[index];
            if next.steps_to_goal == 0 {
                return Some(index);
            }
            let key = match fiddler {
                Fiddler::Aimless => (next.visits, 0),
                Fiddler::GoalSeeking => (next.visits, next.steps_to_goal),
            };
            if key < best_key {
                best = Some(index);
                best_key = key;
                ties = 1;
            } else if key == best_key {
                // Replacing the choice with this chance makes each of the ties equally likely.
                ties += 1;
                if rng.below(ties) == 0 {
                    best = Some(index);
                }
            }
        }
        best
    }

    /// The part of [`Self::edges`] that holds the moves from the vertex `index`.
    fn edges_from(&mut self, index: usize) -> Range<usize> {
        if let Some(edges) = &self.vertices[index].edges {
            return edges.clone();
        }
        let first_edge = self.edges.len();
        for next in self.positions_after(self.vertices[index].position) {
            let next_index = self.find_or_add(next);
            self.edges.push(next_index);
        }
        let edges = first_edge..self.edges.len();
        self.vertices[index].edges = Some(edges.clone());
        edges
    }

    /// The positions that the legal moves from `from` lead to.
    fn positions_after(&self, from: TablePosition) -> Vec<TablePosition> {
        if let Some(table) = self.table {
            return table.positions_after(from);
        }
        let moves = self.board.legal_moves(&Position::without_pieces(from.pose));
        moves.map(|transition| TablePosition::in_first_layout(transition.to.pose)).collect()
    }

    /// The index of the vertex for `position`, which is added if it is new.
    fn find_or_add(&mut self, position: TablePosition) -> usize {
        *self.vertex_indices.entry(position).or_insert_with(|| {
            let steps_to_goal = self.walk.steps_for_robot(self.board, position.pose);
            self.vertices.push(Vertex {
                position,
                steps_to_goal: steps_to_goal.unwrap_or(u32::MAX),
                // Every move in a maze can be taken back, so a solvable one has no dead end.
                is_dead_end: self.table.is_some_and(|table| table.is_dead_end(position)),
                edges: None,
                visits: 0,
            });
            self.vertices.len() - 1
        })
    }
}
