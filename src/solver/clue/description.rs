//! Finds the words that tell one piece from the others of its kind, such as "by the door".

use std::mem;

use super::{actor::Actor, fact::Landmark};
use crate::puzzle::{Board, Cell, Move, Position};

/// What is true of one actor, and of no other of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Description {
    /// There is no other.
    Only,
    OnPlate,
    /// It shares a side with a cell of the landmark.
    Beside(Landmark),
    /// Its centre lies furthest this way.
    Furthest(Move),
    /// It covers this cell.
    At(Cell),
}

impl Description {
    /// The simplest description that fits `actor` alone.
    pub fn of(actor: Actor, board: &Board, position: &Position) -> Self {
        let is_same_kind = |other: &Actor| mem::discriminant(other) == mem::discriminant(&actor);
        let others: Vec<Actor> =
            Actor::pieces(position).filter(is_same_kind).filter(|&other| other != actor).collect();
        if others.is_empty() {
            return Self::Only;
        }

        for landmark in [Landmark::Door, Landmark::Goal, Landmark::Plate, Landmark::Water] {
            let cells = landmark.cells(board, position);
            let distance = actor.distance_to(&cells);
            let is_nearest = others.iter().all(|other| other.distance_to(&cells) > distance);
            if is_nearest && distance == 0 && landmark == Landmark::Plate {
                return Self::OnPlate;
            }
            // A piece that touches the landmark by a corner would seem to be beside it too.
            let is_alone = others.iter().all(|other| other.distance_to(&cells) > 2);
            if is_alone && distance == 1 {
                return Self::Beside(landmark);
            }
        }

        // The way in which it leads the others by most is the easiest to see.
        let lead = |way: Move| {
            let furthest_other =
                others.iter().map(|other| other.offset_along(way.direction())).max();
            actor.offset_along(way.direction()) - furthest_other.unwrap_or_default()
        };
        let best_way = [Move::Up, Move::Down, Move::Left, Move::Right]
            .into_iter()
            .max_by_key(|&way| lead(way));
        match best_way {
            Some(way) if lead(way) > 1 => Self::Furthest(way),
            _ => Self::At(actor.cells()[0]),
        }
    }
}
