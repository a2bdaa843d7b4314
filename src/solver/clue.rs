//! Derives a clue from a solution: the next trick to look for, the piece that it uses, and where
//! that piece or the robot has to go. The game reveals these three parts one at a time.

use crate::puzzle::{
    Board, Cell, PlankMove, Pose, Push, Tile, Transition, Trick, Tricks, tricks_used,
};

/// The next thing that a solution does with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub idea: ClueIdea,
    pub subject: ClueSubject,
    pub target: ClueTarget,
}

/// The first part of a clue: what kind of move to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueIdea {
    /// The solution uses this trick next.
    Trick(Trick),
    /// The rest of the solution uses no piece, and has this many turns.
    Turns(usize),
}

/// The second part of a clue: the thing on the board that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueSubject {
    /// A crate, a door, a pit or a goal, and its cell.
    Tile(Tile, Cell),
    /// A plank, where it lies.
    Plank(Pose),
    /// The top-left and bottom-right cells of a square to turn in.
    Square([Cell; 2]),
}

/// The third part of a clue: where something has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueTarget {
    /// The crate has to reach this cell.
    Crate(Cell),
    /// The plank has to reach this pose.
    Plank(Pose),
    /// The robot has to reach this pose.
    Robot(Pose),
}

impl Clue {
    /// The clue for the first trick in `solution`, or `None` if `solution` is empty.
    ///
    /// An overhang is skipped unless it is among the level's `needs`, because a solution often
    /// overhangs by chance.
    pub fn from_solution(board: &Board, solution: &[Transition], needs: Tricks) -> Option<Self> {
        let is_notable = |trick: Trick| trick != Trick::Overhang || needs.contains(trick);
        let has_trick = |transition: &Transition| transition.effects.tricks.iter().any(is_notable);
        let Some(index) = solution.iter().position(has_trick) else {
            return Self::about_turns(board, solution);
        };
        let rest = &solution[index..];
        let trick_move = &solution[index];
        if let Some(plank) = trick_move.plank_moves().next() {
            return Self::about_plank(rest, plank);
        }
        // If two crates move at once, the clue is about the one with the longer trip.
        let trips = trick_move.pushes().map(|push| CrateTrip::follow(rest, push));
        match trips.max_by_key(|trip| trip.moves) {
            Some(trip) => Self::about_crate(rest, trip),
            None => Self::about_pit_or_door(board, trick_move),
        }
    }

    /// The clue for a crate's `trip`, which begins with the first move of `path`.
    fn about_crate(path: &[Transition], trip: CrateTrip) -> Option<Self> {
        let trick = most_revealing(tricks_used(&path[..trip.moves]))?;
        Some(Self {
            idea: ClueIdea::Trick(trick),
            subject: ClueSubject::Tile(Tile::Crate, trip.from),
            target: ClueTarget::Crate(trip.to),
        })
    }

    /// The clue for the plank that the first move of `path` strikes. It follows that plank until it
    /// sinks, moves a crate or would return to an earlier pose, or until another piece moves.
    fn about_plank(path: &[Transition], first_move: PlankMove) -> Option<Self> {
        let mut last_move = first_move;
        let mut visited = vec![first_move.sweep.from];
        let mut trip_length = 1;
        for (index, transition) in path.iter().enumerate().skip(1) {
            if last_move.sinks || last_move.pushes.iter().any(Option::is_some) {
                break;
            }
            let here = last_move.sweep.to;
            let own_move = transition.plank_moves().find(|plank| plank.sweep.from == here);
            if let Some(own_move) = own_move
                && !visited.contains(&own_move.sweep.to)
            {
                visited.push(here);
                last_move = own_move;
                trip_length = index + 1;
            } else if transition.moves_a_piece() {
                break;
            }
        }
        Some(Self {
            idea: ClueIdea::Trick(most_revealing(tricks_used(&path[..trip_length]))?),
            subject: ClueSubject::Plank(first_move.sweep.from),
            target: ClueTarget::Plank(last_move.sweep.to),
        })
    }

    /// The clue for a trick that moves no piece: the robot overhangs a pit or enters a door.
    fn about_pit_or_door(board: &Board, transition: &Transition) -> Option<Self> {
        let trick = most_revealing(transition.effects.tricks)?;
        let subject = if trick == Trick::Overhang {
            ClueSubject::Tile(Tile::Pit, transition.to.overhung_pit()?)
        } else {
            let entered = transition.sweep.end_steps().map(|[_, cell]| cell);
            let door = entered.into_iter().rfind(|&cell| board.tile(cell) == Tile::Door)?;
            ClueSubject::Tile(Tile::Door, door)
        };
        Some(Self {
            idea: ClueIdea::Trick(trick),
            subject,
            target: ClueTarget::Robot(transition.to.pose),
        })
    }

    /// The clue for a solution without tricks. It points to the first turn, or else to the goal.
    fn about_turns(board: &Board, solution: &[Transition]) -> Option<Self> {
        let is_turn = |transition: &&Transition| transition.sweep.pivot.is_some();
        let idea = ClueIdea::Turns(solution.iter().filter(is_turn).count());
        if let Some(turn) = solution.iter().find(is_turn) {
            let subject = ClueSubject::Square(turn.sweep.area());
            return Some(Self { idea, subject, target: ClueTarget::Robot(turn.to.pose) });
        }
        let end = solution.last()?.to.pose;
        let goal = end.cells().into_iter().find(|&cell| board.tile(cell) == Tile::Goal);
        let subject = ClueSubject::Tile(Tile::Goal, goal.unwrap_or(end.anchor()));
        Some(Self { idea, subject, target: ClueTarget::Robot(end) })
    }
}

/// The one of `tricks` that says most about the plan behind a solution.
fn most_revealing(tricks: Tricks) -> Option<Trick> {
    tricks.iter().max_by_key(|trick| match trick {
        Trick::Overhang => 0,
        Trick::Push => 1,
        Trick::Shove => 2,
        Trick::Swat => 3,
        Trick::Spin => 4,
        Trick::Double => 5,
        Trick::Hold => 6,
        Trick::Weight => 7,
        Trick::Prop => 8,
        Trick::Relay => 9,
        Trick::Fill => 10,
        Trick::Raft => 11,
    })
}

/// The part of a solution that moves one crate for one purpose.
#[derive(Clone, Copy)]
struct CrateTrip {
    from: Cell,
    to: Cell,
    /// How many moves of the solution it takes.
    moves: usize,
}

impl CrateTrip {
    /// Follows the crate of `first_push`, which the first move of `path` makes.
    ///
    /// The trip ends when the crate fills a pit, has held a door open, or would return to an earlier
    /// cell, or when the robot pushes another crate in its place.
    fn follow(path: &[Transition], first_push: Push) -> Self {
        let starts_with_weight = path[0].effects.tricks.contains(Trick::Weight);
        let mut trip = Self { from: first_push.from, to: first_push.to, moves: 1 };
        let mut visited = vec![first_push.from];
        let mut has_filled_pit = first_push.fills;
        for (index, transition) in path.iter().enumerate().skip(1) {
            if has_filled_pit {
                break;
            }
            let tricks = transition.effects.tricks;
            let own_push = transition.pushes().find(|push| push.from == trip.to);
            let has_propped_door = tricks.contains(Trick::Prop) && own_push.is_some();
            let has_weighted_plate = tricks.contains(Trick::Weight) && !starts_with_weight;
            if has_propped_door || has_weighted_plate {
                trip.moves = index + 1;
                break;
            }
            if let Some(push) = own_push
                && !visited.contains(&push.to)
            {
                visited.push(push.from);
                has_filled_pit = push.fills;
                trip.to = push.to;
                trip.moves = index + 1;
            } else if transition.moves_a_piece() {
                break;
            }
        }
        trip
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    /// The first clue of a level whose rows are separated by `/`.
    fn first_clue(rows: &str, needs: &[Trick]) -> Clue {
        let level = Level::parse(&rows.replace('/', "\n")).unwrap();
        let moves = level.solve().unwrap().moves().to_vec();
        let solution: Vec<Transition> =
            level.puzzle.board.play_moves(level.first_position(), moves).collect();
        Clue::from_solution(&level.puzzle.board, &solution, Tricks::of(needs)).unwrap()
    }

    #[test]
    fn a_crate_is_followed_until_it_has_served_or_turns_back() {
        for (rows, trick, from, to) in [
            ("RR..#G/....~~/.$.~~.", Trick::Fill, Cell::new(2, 1), Cell::new(2, 3)),
            ("R..=G/R.#../.$..*", Trick::Weight, Cell::new(2, 1), Cell::new(2, 4)),
            ("..*.#.../R..$=.../R...#..G", Trick::Prop, Cell::new(1, 3), Cell::new(1, 4)),
            ("R$.G/R.../.##.", Trick::Swat, Cell::new(0, 1), Cell::new(0, 2)),
        ] {
            let expected = Clue {
                idea: ClueIdea::Trick(trick),
                subject: ClueSubject::Tile(Tile::Crate, from),
                target: ClueTarget::Crate(to),
            };
            assert_eq!(first_clue(rows, &[]), expected, "{rows}");
        }
    }

    #[test]
    fn with_no_crate_it_is_a_door_a_pit_a_square_or_the_goal() {
        let tile =
            |tile: Tile, row: i32, column: i32| ClueSubject::Tile(tile, Cell::new(row, column));
        assert_eq!(first_clue("...*/RR.=/###./###G", &[]).subject, tile(Tile::Door, 1, 3));
        assert_eq!(first_clue("RR.~.G", &[Trick::Overhang]).subject, tile(Tile::Pit, 0, 3));
        assert_eq!(first_clue("RR.~.G", &[]).subject, tile(Tile::Goal, 0, 5));

        let clue = first_clue("RR../##../###G", &[]);
        assert_eq!(clue.idea, ClueIdea::Turns(1));
        assert_eq!(clue.subject, ClueSubject::Square([Cell::new(0, 2), Cell::new(1, 3)]));
    }
}
