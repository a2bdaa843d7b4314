//! Lists the facts that a clue might state, from the least obvious to the most.
//!
//! A player expects to bring pieces straight to where they are needed, and to keep the goal clear.
//! So a fact is less obvious the more it goes against that.

use super::{
    actor::Actor,
    fact::{Action, Fact, Landmark},
};
use crate::puzzle::{Board, Move, Position, Transition};

const WAYS: [Move; 4] = [Move::Up, Move::Left, Move::Right, Move::Down];

/// The facts that are true of `solution`, which starts at `from`. The least obvious comes first.
pub(super) fn candidate_facts(
    board: &Board,
    from: &Position,
    solution: &[Transition],
) -> Vec<Fact> {
    use Landmark::{Door, Goal, Plate, Water};

    let pieces: Vec<Actor> = Actor::pieces(from).collect();
    let robot = [Actor::Robot(from.pose)];
    // That a piece goes onto a plate is news only if another piece could be meant for it.
    let one_of_several: &[Actor] = if pieces.len() > 1 { &pieces } else { &[] };
    let robot_on_detour: &[Actor] =
        if has_long_detour(board, from, solution) { &robot } else { &[] };
    let ranks: [(&[Actor], &[Action]); 15] = [
        (&pieces, &[Action::Reaches(Goal)]),
        (&pieces, &[Action::MovesAwayFirst(Plate), Action::MovesAwayFirst(Water)]),
        (&pieces, &[Action::LeavesPlate]),
        (&pieces, &[Action::Returns]),
        (&pieces, &WAYS.map(Action::Reverses)),
        (&pieces, &[Action::IsPushedByPlank]),
        (&pieces, &[Action::Reaches(Door)]),
        (&pieces, &[Action::Reaches(Water)]),
        (one_of_several, &[Action::Reaches(Plate)]),
        (robot_on_detour, &[Action::MovesAwayFirst(Goal)]),
        (&pieces, &WAYS.map(Action::Goes)),
        (&pieces, &[Action::Turns(1), Action::Reaches(Plate)]),
        (&robot, &[Action::Reaches(Plate)]),
        (&robot, &WAYS.map(Action::Reverses)),
        (&robot, &[Action::MovesAwayFirst(Goal)]),
    ];

    let mut candidates = Vec::new();
    for (actors, actions) in ranks {
        let mut found: Vec<(usize, Fact)> = Vec::new();
        for &actor in actors {
            for &action in actions {
                let fact = Fact::new(actor, action, board, from);
                if fact.is_worth_stating()
                    && let Some(index) = fact.completing_move(solution)
                {
                    found.push((index, fact));
                }
            }
        }
        // What comes late in a solution is harder to foresee.
        found.sort_by_key(|&(index, _)| index);
        candidates.extend(found.into_iter().rev().map(|(_, fact)| fact));
    }
    candidates
}

/// Whether `solution` takes the robot well away from the goal. Any turn may do so by one step.
fn has_long_detour(board: &Board, from: &Position, solution: &[Transition]) -> bool {
    let fact =
        Fact::new(Actor::Robot(from.pose), Action::MovesAwayFirst(Landmark::Goal), board, from);
    fact.is_worth_stating()
        && fact.furthest_move(solution).is_some_and(|detour| detour.extra_distance > 1)
}
