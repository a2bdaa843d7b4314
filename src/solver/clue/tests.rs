//! Checks clues against a plain search of all positions, which shares no code with their proof.

use std::{collections::HashSet, fs};

use walkdir::WalkDir;

use super::{Action, Actor, Clue, ClueSubject, Description, Landmark};
use crate::{
    Cell, Level, Move, Position,
    job::{WorkCounter, finish},
    puzzle::{Board, Tile, Transition},
    rng::SeededRng,
};

/// The level whose rows are separated by `/`.
fn level(rows: &str) -> Level {
    Level::parse(&rows.replace('/', "\n")).unwrap()
}

fn built_in_levels() -> Vec<Level> {
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).min_depth(2);
    let texts = files.into_iter().filter_map(|file| fs::read_to_string(file.unwrap().path()).ok());
    texts.map(|text| Level::parse(&text).unwrap()).collect()
}

fn solution_from(level: &Level, from: &Position) -> Option<Vec<Transition>> {
    let solution = level.solver().solve(from).unwrap()?;
    Some(level.puzzle.board.play_moves(from.clone(), solution.moves().to_vec()).collect())
}

fn clue_at(level: &Level, from: &Position) -> Option<Clue> {
    let solution = solution_from(level, from)?;
    finish(Clue::find(&level.puzzle.board, &solution, &mut WorkCounter::default()))
}

fn first_clue(level: &Level) -> Clue {
    clue_at(level, &level.first_position()).unwrap()
}

/// The cells of an actor. There are none once it has sunk.
type Cells = Vec<Cell>;

/// What one move does to the actor that is followed.
struct Shift {
    before: Cells,
    after: Cells,
    sinks: bool,
    is_by_plank: bool,
}

/// What `transition` does to the actor on `cells`, if it moves it.
fn shift_of(cells: &[Cell], transition: &Transition) -> Option<Shift> {
    let shift = |after: &[Cell], sinks: bool, is_by_plank: bool| {
        Some(Shift { before: cells.to_vec(), after: after.to_vec(), sinks, is_by_plank })
    };
    if cells == transition.from.pose.cells() {
        return shift(&transition.to.pose.cells(), false, false);
    }
    if let Some(plank) = transition.plank_moves().find(|plank| cells == plank.sweep.from.cells()) {
        return shift(&plank.sweep.to.cells(), plank.sinks, false);
    }
    let push = transition.pushes().find(|push| cells == [push.from])?;
    shift(&[push.to], push.fills, !transition.effects.pushes.contains(&Some(push)))
}

fn cells_of(actor: Actor) -> Cells {
    let mut cells = actor.cells().to_vec();
    cells.dedup();
    cells
}

fn is_landmark(landmark: Landmark, board: &Board, start: &Position, cell: Cell) -> bool {
    match landmark {
        Landmark::Goal => board.tile(cell) == Tile::Goal,
        Landmark::Plate => matches!(board.tile(cell), Tile::Plate | Tile::CrateOnPlate),
        Landmark::Door => board.tile(cell) == Tile::Door,
        Landmark::Water => start.has_pit(cell),
    }
}

fn distance(cells: &[Cell], landmark: Landmark, board: &Board, start: &Position) -> u32 {
    let targets = board.cells().filter(|&cell| is_landmark(landmark, board, start, cell));
    targets.flat_map(|target| cells.iter().map(move |cell| cell.steps_to(target))).min().unwrap()
}

/// How far the middle of `cells` lies in the direction of `way`.
fn middle_along(way: Move, cells: &[Cell]) -> f32 {
    let (rows, columns) = way.direction();
    let sum: i32 = cells.iter().map(|cell| rows * cell.row + columns * cell.column).sum();
    sum as f32 / cells.len() as f32
}

/// A condition on one move of the actor.
type Condition<'a> = Box<dyn Fn(&Shift) -> bool + 'a>;

/// What the sentence for `action` says: moves of `actor` that come in this order.
fn meaning<'a>(
    actor: Actor,
    action: Action,
    board: &'a Board,
    start: &'a Position,
) -> Vec<Condition<'a>> {
    let goes = |way: Move| -> Condition {
        Box::new(move |shift| middle_along(way, &shift.after) > middle_along(way, &shift.before))
    };
    let reaches = |landmark: Landmark| -> Condition {
        Box::new(move |shift| match landmark {
            Landmark::Water => shift.sinks,
            _ => shift.after.iter().any(|&cell| is_landmark(landmark, board, start, cell)),
        })
    };
    let turns = || -> Condition {
        let is_flat = |cells: &[Cell]| cells.iter().all(|cell| cell.row == cells[0].row);
        Box::new(move |shift| is_flat(&shift.before) != is_flat(&shift.after))
    };
    match action {
        Action::MovesAwayFirst(landmark) => {
            let at_first = distance(&cells_of(actor), landmark, board, start);
            let is_further =
                move |shift: &Shift| distance(&shift.after, landmark, board, start) > at_first;
            vec![Box::new(is_further), reaches(landmark)]
        }
        Action::Reaches(landmark) => vec![reaches(landmark)],
        Action::LeavesPlate => vec![Box::new(|shift| {
            let mut left = shift.before.iter().filter(|cell| !shift.after.contains(cell));
            left.any(|&cell| is_landmark(Landmark::Plate, board, start, cell))
        })],
        Action::Returns => {
            vec![Box::new(|_| true), Box::new(move |shift| shift.after == cells_of(actor))]
        }
        Action::Reverses(way) => vec![goes(way), goes(way.opposite())],
        Action::Goes(way) => vec![goes(way)],
        Action::IsPushedByPlank => vec![Box::new(|shift| shift.is_by_plank)],
        Action::Turns(count) => (0..count).map(|_| turns()).collect(),
    }
}

/// Whether `actor` does `action` in every solution from `start`. It searches for a win without it.
fn every_solution_has(board: &Board, start: &Position, actor: Actor, action: Action) -> bool {
    let conditions = meaning(actor, action, board, start);
    // Each is a position, the actor's cells, and the number of conditions that have been met.
    let mut open = vec![(start.clone(), cells_of(actor), 0)];
    let mut seen = HashSet::new();
    while let Some((position, cells, met)) = open.pop() {
        if board.is_won(position.pose) {
            return false;
        }
        for transition in board.legal_moves(&position) {
            let mut next = (transition.to.clone(), cells.clone(), met);
            if let Some(shift) = shift_of(&cells, &transition) {
                let met = met + usize::from(conditions[met](&shift));
                if met == conditions.len() {
                    continue;
                }
                let cells = if shift.sinks { Vec::new() } else { shift.after };
                next = (transition.to, cells, met);
            }
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    true
}

/// The pieces of the kind of `actor` that a player could take `description` to mean.
fn described(
    description: Description,
    actor: Actor,
    board: &Board,
    start: &Position,
) -> Vec<Actor> {
    let same_kind: Vec<Actor> = match actor {
        Actor::Robot(_) => vec![actor],
        Actor::Crate(_) => start.crates().map(Actor::Crate).collect(),
        Actor::Plank(_) => start.planks().map(Actor::Plank).collect(),
    };
    let fits = |candidate: &Actor| {
        let cells = cells_of(*candidate);
        match description {
            Description::Only => true,
            Description::OnPlate => distance(&cells, Landmark::Plate, board, start) == 0,
            Description::Beside(landmark) => distance(&cells, landmark, board, start) <= 1,
            Description::Furthest(way) => same_kind
                .iter()
                .all(|&other| middle_along(way, &cells_of(other)) <= middle_along(way, &cells)),
            Description::At(cell) => cells.contains(&cell),
        }
    };
    same_kind.iter().copied().filter(fits).collect()
}

/// Checks all that `clue` says.
#[track_caller]
fn assert_true(clue: &Clue, level: &Level) {
    let board = &level.puzzle.board;
    let start = clue.start();
    let name = level.name();
    if let Some(fact) = &clue.fact {
        assert!(every_solution_has(board, start, fact.actor, fact.action), "{name:?}: {fact:?}");
        let description = Description::of(fact.actor, board, start);
        assert_eq!(described(description, fact.actor, board, start), [fact.actor], "{name:?}");
    }
    if let ClueSubject::Piece(piece) = clue.subject {
        assert!(Actor::pieces(start).any(|other| other == piece), "{name:?}");
    }
    let moves_from_start = solution_from(level, start).unwrap().len();
    let from_waypoint = solution_from(level, clue.waypoint());
    assert!(from_waypoint.is_some_and(|moves| moves.len() < moves_from_start), "{name:?}");
}

#[test]
fn every_built_in_level_has_a_true_fact_and_a_waypoint_that_is_no_dead_end() {
    let levels = built_in_levels();
    assert!(levels.len() > 150);
    for level in levels {
        let clue = first_clue(&level);
        assert_true(&clue, &level);
        let is_won_by_slides = matches!(clue.subject, ClueSubject::Destination(_));
        assert!(clue.fact.is_some() || is_won_by_slides, "{:?}", level.name());
    }
}

#[test]
fn a_player_who_follows_clue_after_clue_gets_true_ones_and_wins_every_built_in_level() {
    for level in built_in_levels() {
        let mut position = first_clue(&level).waypoint().clone();
        while let Some(clue) = clue_at(&level, &position) {
            assert_true(&clue, &level);
            position = clue.waypoint().clone();
        }
        assert!(level.is_solved_at(position.pose), "{:?}", level.name());
    }
}

#[test]
fn clues_are_true_after_moves_at_random() {
    let mut rng = SeededRng::new(7, 0);
    let mut checked = 0;
    for level in built_in_levels().iter().filter(|level| level.puzzle.board.area() <= 24) {
        let mut position = level.first_position();
        for _ in 0..12 {
            let step = rng.choose(&Move::ALL);
            position = level.step(&position, step).unwrap_or(position);
        }
        if let Some(clue) = clue_at(level, &position) {
            assert_true(&clue, level);
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn the_plain_search_refuses_what_only_some_solutions_have() {
    let level = level("RR$.G/...../.....");
    let has = |action: Action| {
        let only_crate = Actor::Crate(Cell::new(0, 2));
        every_solution_has(&level.puzzle.board, &level.first_position(), only_crate, action)
    };
    assert!(!has(Action::Goes(Move::Right)));
    assert!(!has(Action::Returns));
}

#[test]
fn a_level_that_is_too_big_to_search_gets_a_piece_and_a_waypoint_but_no_fact() {
    let level =
        level("RR$........G/............/.$.$.$.$.$../............/.$.$.$.$.$../............");
    let clue = first_clue(&level);
    assert_eq!(clue.fact, None);
    assert!(solution_from(&level, clue.waypoint()).is_some());
}
