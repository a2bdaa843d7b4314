//! Levels that are too big for the exact search. The game then works with the best known solution.

use super::harness::{
    Game, assert_contains, assert_ends_with, assert_starts_with, key_for_move, mouse_events,
};
use crate::{
    game::{Launch, analysis::Analysis, catalog::NoAnswer, platform::ExternalInput, play::Hint},
    solver::Answer,
};

/// Six crates for six plates. The best known solution has 48 moves.
const ROOM: &str = "\
RR.....#....
...#...#....
....*..#....
...*.....$..
.~$.$.*.....
.~...#...~.#
....*..#....
...#........
..$....#.#..
..*..$$.*..#
...........#
..........=G";

/// Returns a 32×32 level with 23 crates, whose plates are walled in. To prove it unsolvable, a
/// search would have to visit every layout of the crates.
fn huge_unsolvable_level() -> String {
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("RR{}", ".$".repeat(15));
    rows[1] = "..$.".repeat(8);
    rows[30] = "#".repeat(31) + "=";
    rows[31] = "*#".repeat(15) + "#G";
    rows.join("\n")
}

/// Returns the length of the hint's solution, if it has one.
fn hint_length(game: &mut Game) -> Option<u32> {
    game.single::<Hint>().answer.and_then(Answer::moves)
}

/// Runs frames until the hint has a solution, and returns its length.
fn wait_for_hint(game: &mut Game) -> u32 {
    game.wait_until(|game| hint_length(game).is_some());
    hint_length(game).unwrap()
}

/// Returns the key for the hint's next move.
fn hinted_key(game: &mut Game) -> &'static str {
    key_for_move(game.single::<Hint>().moves().next().unwrap())
}

#[test]
fn the_hint_for_a_pasted_room_gets_shorter_with_each_move_and_wins() {
    let mut game = Game::on_title_screen();
    // `Game::paste` would wait until every search has ended.
    game.app.world_mut().write_message(ExternalInput::Paste(ROOM.into()));
    game.run_frames(3).send_keys("h");

    let mut moves_left = wait_for_hint(&mut game);
    game.run_frames(1);
    assert_ends_with(game.title(), &format!("par ? | at most {moves_left} to go"));
    game.assert_shows(&format!("At most {moves_left} to go"));
    game.assert_shows("best known ");

    while moves_left > 0 {
        let key = hinted_key(&mut game);
        game.send_keys(key);
        let moves_left_after = hint_length(&mut game).unwrap();
        assert!(moves_left_after < moves_left);
        moves_left = moves_left_after;
    }
    assert_ends_with(game.title(), "par ? | 0 to go | solved");
}

#[test]
fn a_move_off_the_hinted_path_gets_a_hint_at_once() {
    let mut game = Game::playing(ROOM);
    game.send_keys("h");
    let moves_left = wait_for_hint(&mut game);

    let other_key = if hinted_key(&mut game) == "s" { "d" } else { "s" };
    game.send_keys(other_key);
    let answer = game.single::<Hint>().answer.unwrap();
    assert!(matches!(answer, Answer::AtMost(moves) if moves <= moves_left + 1), "{answer:?}");
}

#[test]
fn a_stuck_crate_is_not_called_a_dead_end_but_the_game_soon_offers_to_go_back() {
    let mut game = Game::playing(ROOM);
    game.wait_until(|game| game.shows("best known"));

    // The last move puts a crate against the edge, where there is no plate.
    game.send_keys("s s s s s s s d s s s h");
    game.wait_until(|game| game.shows("No solution found yet"));
    assert_ends_with(game.title(), "moves 11 | par ?");
    game.run_frames(2).assert_shows("Assisted");

    game.send_keys("g");
    game.wait_until(|game| game.title().ends_with("to go"));
    assert_contains(game.title(), "moves 10 | par ? | at most");
}

#[test]
fn the_players_own_shorter_win_becomes_the_best_known_solution() {
    // The solver's first solution has 156 moves, and this one has 109.
    const SOLUTION: &str = "sscsssdssdewwweeaaeeedddqdddaaaaaasaascseqsszsssaczcccd\
        ddeaaaeecwwwwwwqeewecasaaeeecszsssssscddassddcewsdddsd";
    let rooms: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/cases/rooms.json")).unwrap();
    let mut game = Game::playing(&format!("Level(map: {})", rooms[20]["map"]));

    let keys: Vec<String> = SOLUTION.chars().map(String::from).collect();
    game.send_keys(&keys.join(" "));
    assert_ends_with(game.title(), "moves 109 | par ? | solved");

    game.send_keys("r h");
    assert!(wait_for_hint(&mut game) <= 109);

    game.run_frames(1);
    let mut game = game.reopen(Launch::Play(game.home.path("level.ron")));
    game.send_keys("h");
    assert!(wait_for_hint(&mut game) <= 109);
}

#[test]
fn keys_work_while_a_search_runs_and_the_search_can_be_cancelled() {
    let mut game = Game::playing(&huge_unsolvable_level());
    game.send_keys("h d").run_frames(2);
    assert_eq!(game.title(), "level | moves 1 | par ?");
    game.assert_shows("Searching…");

    // `Game::click` would wait until the search has ended.
    for event in mouse_events(&[game.position_of("Cancel")]) {
        game.send_pointer_events([event]);
    }
    game.run_frames(2).assert_does_not_show("Searching…");
    assert!(!game.single::<Hint>().is_on);
}

#[test]
fn the_game_says_so_when_the_search_for_par_has_used_up_its_budget() {
    let mut game = Game::playing(&huge_unsolvable_level());
    assert_eq!(game.level().par(), Err(NoAnswer::Searching));
    game.send_keys("Escape").run_frames(2).assert_does_not_show("Too big to prove its par");

    game.wait_until(|game| game.level().par() == Err(NoAnswer::TooBig));
    game.run_frames(2).assert_shows("Too big to prove its par");
}

#[test]
fn an_edit_clears_the_editors_old_result_and_the_best_known_solution_follows() {
    // Shut the robot in with walls.
    let mut rows: Vec<String> = ROOM.lines().map(String::from).collect();
    rows[0].replace_range(2..3, "#");
    rows[1].replace_range(0..2, "##");
    let mut game = Game::editing(rows.join("\n"));
    game.settle().assert_shows("No way through");

    // Remove the wall on the robot's right.
    game.send_keys("1 d d Space");
    assert_starts_with(game.editor_board(), "RR.");
    game.assert_does_not_show("No way through");
    game.assert_shows("Searching for par");
    assert_eq!(game.resource::<Analysis>().par(), Err(NoAnswer::Searching));

    game.wait_until(|game| game.shows("moves are enough"));
    let measures = game.resource::<Analysis>().current_measures().unwrap();
    assert!(measures.path.len() >= 40);
}
