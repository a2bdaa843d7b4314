//! Times the anytime search on rooms that are too big for the exact search, and compares its
//! solutions with the shortest that were known before.

use std::time::{Duration, Instant};

use pivotbot::Level;
use serde::Deserialize;

/// A solution that is found later than this does not count.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// One entry of `tests/cases/rooms.json`.
#[derive(Deserialize)]
struct Room {
    map: Vec<String>,
    shortest_known: usize,
}

/// A solution's length, and when it was found.
#[derive(Clone, Copy)]
struct TimedSolution {
    moves: usize,
    after: Duration,
}

/// The best solution after each round that ends in time. Each is replayed to check that it wins.
fn solve_in_rounds(level: &Level) -> Vec<TimedSolution> {
    let start = Instant::now();
    let from = level.first_position();
    let mut solver = level.solver();
    let mut found = Vec::new();
    while solver.improve(&from) && start.elapsed() <= TIME_LIMIT {
        if let Ok(Some(solution)) = solver.best_known(&from) {
            found.push(TimedSolution { moves: solution.moves().len(), after: start.elapsed() });
            let mut moves = solution.moves().iter();
            let end = moves.try_fold(from.clone(), |here, &step| level.step(&here, step));
            assert!(end.is_ok_and(|end| level.is_solved_at(end.pose())));
        }
    }
    found
}

/// Prints a row for each room, and then a summary.
pub fn run() {
    let rooms: Vec<Room> = serde_json::from_str(include_str!("../../tests/cases/rooms.json"))
        .expect("the rooms are valid JSON");
    println!("| room | shortest known | first | after | best | last round ends |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut first_times = Vec::new();
    let mut sum_of_log_ratios = 0.0;
    for room in &rooms {
        let level = Level::parse(&room.map.join("\n")).expect("the rooms are valid");
        let crates = level.first_position().crates().count();
        let name = format!("{}×{}, {crates} crates", level.width(), level.height());
        let found = solve_in_rounds(&level);
        let (Some(first), Some(best)) = (found.first(), found.last()) else {
            println!("| {name} | {} | none | | | |", room.shortest_known);
            continue;
        };
        println!(
            "| {name} | {} | {} | {:.2?} | {} | {:.1?} |",
            room.shortest_known, first.moves, first.after, best.moves, best.after
        );
        first_times.push(first.after);
        sum_of_log_ratios += (best.moves as f64 / room.shortest_known as f64).ln();
    }
    print_summary(rooms.len(), first_times, sum_of_log_ratios);
}

/// `first_times` has the time to the first solution of each room that was solved.
fn print_summary(room_count: usize, mut first_times: Vec<Duration>, sum_of_log_ratios: f64) {
    first_times.sort_unstable();
    let solved = first_times.len();
    println!(
        "\n{solved} of {} solved, at ×{:.3} the shortest known; the first solution after {:.2?} (median), {:.2?} at most",
        room_count,
        (sum_of_log_ratios / solved as f64).exp(),
        first_times[solved / 2],
        first_times[solved - 1],
    );
}
