//! The anytime search on rooms that are too big for the exact one.

use std::time::{Duration, Instant};

use pivotbot::Level;
use serde::Deserialize;

/// A solution that is found later than this does not count.
const TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct Room {
    map: Vec<String>,
    shortest_known: usize,
}

/// A solution's length, and when it was found.
#[derive(Clone, Copy)]
struct Found {
    moves: usize,
    after: Duration,
}

/// The best solution after each round that ends in time, each checked by the rules.
fn solutions(level: &Level) -> Vec<Found> {
    let start = Instant::now();
    let from = level.first_position();
    let mut solver = level.solver();
    let mut found = Vec::new();
    while solver.improve(&from) && start.elapsed() <= TIME {
        if let Ok(Some(solution)) = solver.best_known(&from) {
            found.push(Found { moves: solution.moves().len(), after: start.elapsed() });
            let mut moves = solution.moves().iter();
            let end = moves.try_fold(from.clone(), |here, &step| level.step(&here, step));
            assert!(end.is_ok_and(|end| level.is_solved_at(end.pose())));
        }
    }
    found
}

pub fn race_all() {
    let rooms: Vec<Room> = serde_json::from_str(include_str!("../../tests/cases/rooms.json"))
        .expect("the rooms are valid JSON");
    println!("| room | shortest known | first | after | best | last round ends |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut first_times = Vec::new();
    let mut log_ratios = 0.0;
    for room in &rooms {
        let level = Level::parse(&room.map.join("\n")).expect("the rooms are valid");
        let crates = level.first_position().crates().count();
        let name = format!("{}×{}, {crates} crates", level.width(), level.height());
        let found = solutions(&level);
        let (Some(first), Some(best)) = (found.first(), found.last()) else {
            println!("| {name} | {} | none | | | |", room.shortest_known);
            continue;
        };
        println!(
            "| {name} | {} | {} | {:.2?} | {} | {:.1?} |",
            room.shortest_known, first.moves, first.after, best.moves, best.after
        );
        first_times.push(first.after);
        log_ratios += (best.moves as f64 / room.shortest_known as f64).ln();
    }
    first_times.sort_unstable();
    let solved = first_times.len();
    println!(
        "\n{solved} of {} solved, at ×{:.3} the shortest known; the first solution after {:.2?} (median), {:.2?} at most",
        rooms.len(),
        (log_ratios / solved as f64).exp(),
        first_times[solved / 2],
        first_times[solved - 1],
    );
}
