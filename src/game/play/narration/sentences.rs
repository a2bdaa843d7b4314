//! Puts a move, the robot's surroundings or a whole board into words.

use super::cells::{content, place_of, place_of_cell};
use crate::{
    Move,
    game::{
        controls::Command,
        play::{
            clue::{ClueStep, SolverClue},
            status::{RefusalText, explain_refusal},
        },
    },
    puzzle::{Board, Cell, Position, Refusal, SessionChange, Tile, Transition},
    solver::clue::{Actor, ClueSubject},
};

/// Only this many places of one kind are listed.
const MAX_PLACES: usize = 8;

fn robot(position: &Position) -> String {
    tr!("say-robot", place = place_of(position.pose.cells()))
}

/// A move with all that it did, an undo or a restart.
pub(super) fn change(change: &SessionChange) -> String {
    match change {
        SessionChange::Moved(transition) => effects(transition).join(" "),
        SessionChange::Undone(transition) => {
            format!("{} {}", tr!("say-undone"), robot(&transition.from))
        }
        SessionChange::Jumped { to, .. } => robot(to),
    }
}

fn effects(transition: &Transition) -> Vec<String> {
    let name = Command::Move(transition.sweep.step).label();
    let mut sentences = vec![tr!("say-sentence", text = name), robot(&transition.to)];
    if transition.to.overhung_pit().is_some() {
        sentences.push(tr!("say-over-water"));
    }
    for plank in transition.plank_moves() {
        let place = place_of(plank.sweep.to.cells());
        sentences.push(if plank.sinks {
            tr!("say-plank-sinks", place = place)
        } else {
            tr!("say-plank-moves", place = place)
        });
    }
    for push in transition.pushes() {
        let place = place_of_cell(push.to);
        sentences.push(if push.fills {
            tr!("say-crate-sinks", place = place)
        } else {
            tr!("say-crate-moves", place = place)
        });
    }
    if transition.effects.presses_plate {
        sentences.push(tr!("say-plate"));
    }
    match transition.effects.doors_opened {
        Some(true) => sentences.push(tr!("say-doors-open")),
        Some(false) => sentences.push(tr!("say-doors-shut")),
        None => {}
    }
    sentences
}

/// Which move was refused, and why.
pub(super) fn refusal(refusal: Refusal) -> String {
    let RefusalText { heading, rule } = explain_refusal(refusal);
    let refused = tr!("say-refused", command = Command::Move(refusal.sweep.step).label());
    format!("{refused} {} {rule}", tr!("say-sentence", text = heading))
}

/// Where the robot is, what is on each side of it, and which moves it can make.
pub(super) fn surroundings(board: &Board, position: &Position) -> String {
    let side = |rows: i32, columns: i32| {
        let neighbours = position.pose.cells().map(|cell| cell.offset(rows, columns));
        let outside = neighbours.into_iter().filter(|&cell| !position.pose.covers(cell));
        outside.map(|cell| content(board, position, cell)).collect::<Vec<String>>().join(", ")
    };
    let sides = tr!(
        "say-sides",
        above = side(-1, 0),
        below = side(1, 0),
        left = side(0, -1),
        right = side(0, 1)
    );
    let legal = Move::ALL.into_iter().filter(|&step| board.step(position, step).is_ok());
    let names: Vec<String> = legal.map(|step| Command::Move(step).label()).collect();
    let moves = if names.is_empty() {
        tr!("say-no-moves")
    } else {
        tr!("say-moves", moves = names.join(", "))
    };
    format!("{} {sides} {moves}", robot(position))
}

/// The size of the board, and the places of all that is on it but the walls.
pub(super) fn whole_board(board: &Board, position: &Position) -> String {
    let size = tr!("say-size", rows = board.height(), columns = board.width());
    let single = |cell: Cell| [cell, cell];
    let lists = [
        list_places("goal", board.goals().iter().map(single)),
        list_places("crate", position.crates().map(single)),
        list_places("plank", position.planks().map(|plank| plank.cells())),
        list_places("plate", board.plates().map(single)),
        list_places("door", board.cells_of(Tile::Door).map(single)),
        list_places("water", position.open_pits().map(single)),
    ];
    let mut sentences = vec![size, robot(position)];
    sentences.extend(lists.into_iter().flatten());
    sentences.join(" ")
}

/// Lists the first few `places` of `content`. `None` if there are none.
fn list_places(content: &str, mut places: impl Iterator<Item = [Cell; 2]>) -> Option<String> {
    let mut names: Vec<String> = places.by_ref().take(MAX_PLACES).map(place_of).collect();
    match places.count() {
        0 if names.is_empty() => return None,
        0 => {}
        others => names.push(tr!("say-more-places", count = others)),
    }
    Some(tr!("say-places", content = content, places = names.join("; ")))
}

/// Where the frame or the ghosts of a clue are. `None` if its step has neither.
pub(super) fn clue_marks(shown: &SolverClue, position: &Position) -> Option<String> {
    match shown.step {
        ClueStep::Fact => None,
        ClueStep::Subject => Some(match shown.clue.subject_in(position)? {
            ClueSubject::Piece(piece) => tr!("say-frame", place = place_of(piece.cells())),
            ClueSubject::Plate(cell) | ClueSubject::Destination(cell) => {
                tr!("say-frame", place = place_of_cell(cell))
            }
            ClueSubject::Square([first, last]) => {
                tr!("say-frame-square", first = place_of_cell(first), last = place_of_cell(last))
            }
        }),
        ClueStep::Waypoint => {
            let mut ghosts = vec![Actor::Robot(shown.clue.waypoint().pose)];
            ghosts.extend(shown.clue.trips_from(position)?.iter().map(|trip| trip.to));
            let describe = |ghost: &Actor| {
                tr!("say-ghost", kind = ghost.kind_name(), place = place_of(ghost.cells()))
            };
            Some(ghosts.iter().map(describe).collect::<Vec<String>>().join(" "))
        }
    }
}
