//! Levels that are too big for the exact search.

use super::harness::{Game, key_of, mouse};
use crate::{
    game::{Launch, catalog::NoAnswer, editor::Analysis, platform::ExternalInput, play::Hint},
    solver::{Answer, TooBig},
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

/// The plates are walled in, which only looking at every layout of the crates could prove.
fn vast() -> String {
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("RR{}", ".$".repeat(15));
    rows[1] = "..$.".repeat(8);
    rows[30] = "#".repeat(31) + "=";
    rows[31] = "*#".repeat(15) + "#G";
    rows.join("\n")
}

/// Runs frames until the hint has a solution, and returns its length.
fn hinted_moves(game: &mut Game) -> u32 {
    let moves = |game: &mut Game| game.one::<Hint>().answer.and_then(Answer::moves);
    moves(game.until(|game| moves(game).is_some())).unwrap()
}

#[test]
fn the_hint_of_a_pasted_room_falls_with_each_move_and_wins() {
    let mut game = Game::menu();
    game.app.world_mut().write_message(ExternalInput::Paste(ROOM.into()));
    let mut to_go = hinted_moves(game.frames(3).tap("h"));
    assert!(game.frames(1).title().ends_with(&format!("par ? | at most {to_go} to go")));
    assert!(game.shows(&format!("At most {to_go} to go")) && game.shows("best known"));
    while to_go > 0 {
        let step = game.one::<Hint>().moves().next().unwrap();
        let answer = game.tap(key_of(step)).one::<Hint>().answer.unwrap();
        assert!(answer.moves().unwrap() < to_go);
        to_go = answer.moves().unwrap();
    }
    assert!(game.title().ends_with("par ? | 0 to go | solved"));
}

#[test]
fn a_step_off_the_path_has_a_hint_at_once() {
    let mut game = Game::playing(ROOM);
    let to_go = hinted_moves(game.tap("h"));
    let hinted = key_of(game.one::<Hint>().moves().next().unwrap());
    let other = if hinted == "s" { "d" } else { "s" };
    let answer = game.tap(other).one::<Hint>().answer.unwrap();
    assert!(matches!(answer, Answer::AtMost(moves) if moves <= to_go + 1), "{answer:?}");
}

#[test]
fn a_spoilt_crate_is_not_called_a_dead_end_and_the_way_back_is_offered_soon() {
    let mut game = Game::playing(ROOM);
    game.until(|game| game.shows("best known"));
    // The last move puts a crate against the edge, where no plate is.
    game.tap("s s s s s s s d s s s h").until(|game| game.shows("No solution found yet"));
    assert!(game.title().ends_with("moves 11 | par ?") && game.frames(2).shows("Assisted"));
    game.tap("g").until(|game| game.title().ends_with("to go"));
    assert!(game.title().contains("moves 10 | par ? | at most"));
}

#[test]
fn the_players_own_shorter_win_is_the_best_known() {
    // The solver's first solution has 156 moves, and this one has 109.
    const WIN: &str = "sscsssdssdewwweeaaeeedddqdddaaaaaasaascseqsszsssaczcccd\
        ddeaaaeecwwwwwwqeewecasaaeeecszsssssscddassddcewsdddsd";
    let rooms: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/cases/rooms.json")).unwrap();
    let mut game = Game::playing(&format!("Level(map: {})", rooms[20]["map"]));
    game.tap(&WIN.chars().map(String::from).collect::<Vec<_>>().join(" "));
    assert!(game.title().ends_with("moves 109 | par ? | solved"));
    assert!(hinted_moves(game.tap("r h")) <= 109);

    let launch = Launch::Play(game.home.path("level.ron"));
    assert!(hinted_moves(game.frames(1).reopen(launch).tap("h")) <= 109);
}

#[test]
fn keys_are_answered_while_a_search_runs_and_it_can_be_cancelled() {
    let mut game = Game::playing(&vast());
    assert_eq!(game.tap("h d").frames(2).title(), "level | moves 1 | par ?");
    assert!(game.shows("Searching…"));
    let cancel = game.find("Cancel");
    for event in mouse(&[cancel]) {
        game.point([event]);
    }
    assert!(!game.frames(2).shows("Searching…") && !game.one::<Hint>().is_on);

    // What the whole search would find, in too many seconds for a test.
    game.level().cache_par(Err(TooBig));
    assert!(game.frames(2).shows("too big to prove its par"));
}

#[test]
fn the_editor_drops_its_verdict_with_the_edit_and_shows_the_best_known_solution() {
    // The wall beside the robot shuts it in.
    let mut rows: Vec<String> = ROOM.lines().map(String::from).collect();
    rows[0].replace_range(2..3, "#");
    rows[1].replace_range(0..2, "##");
    let mut game = Game::editing(rows.join("\n"));
    assert!(game.settle().shows("No way through"));
    game.tap("1 d d Space");
    assert!(game.drawn().starts_with("RR."), "{}", game.drawn());
    assert!(!game.shows("No way through") && game.shows("Searching for par"));
    assert_eq!(game.get::<Analysis>().par(), Err(NoAnswer::Searching));
    game.until(|game| game.shows("best known"));
    assert!(game.get::<Analysis>().current_measures().unwrap().path.len() >= 40);
}
