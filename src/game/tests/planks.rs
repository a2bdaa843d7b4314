//! Playing and editing levels with planks (`<>`, or `^` above `v`) and crates on plates (`%`).

use super::harness::{Game, assert_ends_with, assert_starts_with, key_for_move};
use crate::{
    Cell, Pose,
    game::{
        Launch,
        play::{Hint, SEARCH},
        world::LevelAnimation,
    },
    puzzle::Medal,
};

/// Six slides to the right win it. The first two sink the plank, which bridges the pits.
const RAFT: &str = "RR<>~~.G";

/// Returns the level file of a board that has a slash between its rows.
fn level_file(board: &str) -> String {
    let rows: Vec<&str> = board.split('/').collect();
    format!("Level(version: 3, map: {rows:?})")
}

fn playing(board: &str) -> Game {
    Game::playing(&level_file(board))
}

/// Returns the planks that the active level shows.
fn shown_planks(game: &mut Game) -> Vec<Pose> {
    game.active_level_component::<LevelAnimation>().destination().planks().collect()
}

/// Turns the hint on, and makes `count` of its moves.
fn follow_hint(game: &mut Game, count: usize) {
    game.press("h");
    for _ in 0..count {
        let step = game.single::<Hint>().moves().next().unwrap();
        game.press(key_for_move(step));
    }
}

#[test]
fn a_level_that_needs_every_plank_trick_but_a_relay_is_won_with_the_hint() {
    let mut game = playing(".R.../.R<>#/..~../..~../.#G#.");
    follow_hint(&mut game, 18);
    assert_ends_with(game.title(), "moves 18 | par 18 | 0 to go | solved");
    game.assert_pause_menu_shows("Needs: overhang, shove, spin, raft");
    assert_eq!(game.medal(), Some(Medal::InPar));
    assert_eq!(shown_planks(&mut game), []);
}

#[test]
fn the_hint_draws_the_path_until_a_plank_moves() {
    let mut game = playing("RR.<>~~.G");
    assert_ends_with(game.press("h").title(), "| 7 to go");
    game.assert_shows_exactly("2");
    assert_eq!(game.count_labels("3"), 0);
}

#[test]
fn a_clue_follows_a_plank_until_it_sinks() {
    let mut game = playing(RAFT);
    game.press("i").assert_shows("The plank has to go into the water.");
    game.press("i").assert_shows("The framed plank has to go into the water.");
    game.press("i d").assert_shows("Bring the robot and the pieces to their ghosts.");
    game.press("d").assert_does_not_show("of 4");
}

#[test]
fn a_plank_that_can_no_longer_reach_the_pits_is_a_dead_end() {
    let mut game = playing("#R.####/.R.####/..<>~~G/##..###");
    assert_ends_with(game.press("h").title(), "to go");

    // The plank spins down into the gap, where nothing can get behind it.
    assert_ends_with(game.press("d s").title(), "dead end");
    game.assert_shows("Dead end");
    assert_eq!(game.press("g").moves(), "→");
}

#[test]
fn watching_the_search_counts_the_layouts_of_a_plank() {
    let mut game = playing(RAFT);
    assert_eq!(game.press("b").screen(), SEARCH);
    game.assert_shows("goal is in layer 6,");
    // The plank lies at its start, hangs over the first pit, or has sunk.
    game.assert_shows("one of 3 layouts");
}

#[test]
fn each_refusal_that_involves_a_plank_gives_its_own_reason() {
    const STUCK: &str = "The plank's crate is stuck";
    for (board, keys, heading, reason) in [
        ("RR<>#G", "d", "The plank hits a wall", "room to slide"),
        ("RR^#/G.v.", "d", "The plank hits a wall", "2×2 square"),
        ("GRR<>", "d", "The plank hits the edge", "room to slide"),
        ("RR^/G.v", "d", "The plank hits the edge", "2×2 square"),
        ("*RR<>=G", "d", "The plank hits a shut door", "ringed plates"),
        ("RR<><>.G", "d", "One plank blocks another", "Only the robot"),
        ("..../R<>~/R.../...G", "d s d w", "The plank's far end hangs", "over water"),
        ("RR<>$#G", "d", STUCK, "A wall is behind"),
        ("GRR<>$", "d", STUCK, "at the edge"),
        ("*RR<>$=G", "d", STUCK, "A shut door is behind"),
        ("RR<>$$.G", "d", STUCK, "Another crate is behind"),
        ("RR<>$<>.G", "d", STUCK, "Another plank is behind"),
        ("RR$<>.G", "d", "The crate hits a plank", "Only the robot"),
        ("RR./<>./..G", "z", "The plank jams the turn", "both ends"),
    ] {
        let mut game = playing(board);
        game.press(keys).assert_shows(heading);
        game.assert_shows(reason);
    }
}

#[test]
fn the_plank_tool_lays_turns_removes_and_drags_a_plank() {
    let mut game = Game::editing("RR...\n.....\n....G");
    assert_eq!(game.press("9 d d Space").editor_board(), "RR<>./...../....G");
    assert_eq!(game.press("Space").editor_board(), "RR^../..v../....G");
    assert_eq!(game.press("Space").editor_board(), "RR.../...../....G");

    assert_eq!(game.press("Shift+Down").editor_board(), "RR^../..v../....G");
    assert_eq!(game.press("Shift+Right").editor_board(), "RR.../..<>./....G");

    // A wall on one end removes the whole plank, and undo brings it back.
    assert_eq!(game.press("1 Space").editor_board(), "RR.../...#./....G");
    assert_eq!(game.press("u").editor_board(), "RR.../..<>./....G");
}

#[test]
fn a_crate_that_is_painted_on_a_plate_shares_its_cell_and_holds_the_door_open() {
    let mut game = Game::editing("RR=G\n....");
    assert_eq!(game.press("7 s Space 6 Space").editor_board(), "RR=G/%...");
    assert_eq!(game.press("Space").editor_board(), "RR=G/*...");
    assert_ends_with(game.press("Space F2 d d").title(), "moves 2 | par 2 | solved");
}

#[test]
fn an_attempt_with_a_moved_plank_goes_on_in_the_next_run() {
    let mut game = playing("RR^../..v../....G");
    game.press("d");

    let mut game = game.reopen(Launch::Play(game.home.path("level.ron")));
    assert_eq!(game.settle().moves(), "→");
    assert_eq!(shown_planks(&mut game), [Pose::at(Cell::new(1, 2), false)]);
    assert_eq!(shown_planks(game.press("u")), [Pose::at(Cell::new(0, 2), true)]);
}

#[test]
fn a_drawn_level_is_shared_as_a_code_and_won_by_another_player() {
    let mut author = Game::editing("RR..~~.G\n...#####");
    author.press("9 d d Space a a s 7 Space 6 Space");
    assert_eq!(author.editor_board(), "RR<>~~.G/%..#####");
    let code = author.press("F2").level().share_code().to_owned();
    assert_starts_with(&code, "pb3-");

    let mut player = Game::on_title_screen();
    player.paste(&format!("https://example.org/#{code}"));
    follow_hint(&mut player, 6);
    assert_ends_with(player.title(), "moves 6 | par 6 | 0 to go | solved");
    assert_eq!(player.press("F2").editor_board(), "RR<>~~.G/%..#####");
}
