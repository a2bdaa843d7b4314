//! Playing and editing levels with pits (`~`), crates (`$`), plates (`*`) and doors (`=`).

use super::harness::{CAMPAIGN_LEVELS, Game, assert_ends_with, assert_starts_with, key_for_move};
use crate::{
    Cell, Level,
    game::{
        Launch,
        analysis::Analysis,
        catalog::{Catalog, Collection},
        play::{GHOST, Hint, SEARCH},
        settings::Settings,
    },
    puzzle::{Medal, Tile},
};

/// Has every kind of piece. Seven slides to the right win it.
const FORD: &str = "\
RR.$~~*=G
....~~###";

/// The last of these moves knocks the crate of [`FORD`] to where it can never reach the pit.
const INTO_DEAD_END: &str = "s d d d q a a";

/// Paints [`FORD`] in the editor, and returns its share code.
fn draw_ford() -> String {
    let mut game = Game::editing("RR......G\n......###");
    // The tools are 5 for a pit, 6 for a crate, 7 for a plate and 8 for a door.
    game.press("6 d d d Space 5 d Space s Space d Space w Space 7 d Space");
    game.assert_shows("plates and no door");

    game.press("8 d Space");
    assert_eq!(game.editor_board(), FORD.replace('\n', "/"));
    assert_eq!(game.title(), "level | editing | par 7");
    game.assert_shows("Needs: hang over water, sink a crate, stand on a plate.");

    game.press("F2").level().share_code().to_owned()
}

#[test]
fn a_level_is_drawn_shared_played_into_a_dead_end_and_won_with_the_hint() {
    let code = draw_ford();
    assert_starts_with(&code, "pb2-");

    let mut game = Game::on_title_screen();
    game.paste(&format!("https://example.org/#{code}")).press_slowly(INTO_DEAD_END);
    assert_ends_with(game.title(), "moves 7 | par 7");
    game.assert_does_not_show("Dead end");

    assert_ends_with(game.press_slowly("h").title(), "par 7 | dead end");
    game.assert_shows("Dead end");

    assert_ends_with(game.press_slowly("g").title(), "to go");
    game.assert_pause_menu_shows("Needs: overhang, fill, hold");

    // Go back to where par was lost, and follow the hint from there.
    game.press_slowly("l");
    for _ in 0..7 {
        let step = game.single::<Hint>().moves().next().unwrap();
        game.press_slowly(key_for_move(step));
    }
    assert_ends_with(game.title(), "moves 7 | par 7 | 0 to go | solved");
    assert_eq!(game.medal(), Some(Medal::InPar));
}

#[test]
fn the_editor_tags_a_piece_as_idle_only_if_the_level_is_as_hard_without_it() {
    let mut game = Game::editing(FORD);
    game.settle();
    game.assert_shows("Every piece matters.");
    assert_eq!(game.count_labels("idle"), 0);

    // Add a crate under the robot's left end, where the solution never goes.
    game.press("6 s Space");
    assert_eq!(game.editor_board(), "RR.$~~*=G/$...~~###");
    game.assert_shows("The tagged crate does nothing.");
    assert_eq!(game.count_labels("idle"), 1);

    let measures = game.resource::<Analysis>().current_measures().unwrap();
    let idle_piece = &measures.idle.as_ref().unwrap()[0];
    assert_eq!(idle_piece.tile, Tile::Crate);
    assert_eq!(idle_piece.cells, [Cell::new(1, 0)]);
}

#[test]
fn leaving_a_dead_end_goes_to_the_last_solvable_position_and_counts_as_assistance() {
    let mut game = Game::playing(FORD);
    assert_eq!(game.press("g").notices(), "This is not a dead end.");
    game.press(INTO_DEAD_END).press("d a").assert_does_not_show("Assisted");

    assert_eq!(game.press("g").moves(), "↓→→→↖←");
    game.assert_shows("Assisted");

    // This position is solvable, and the next one is not.
    assert_ends_with(game.press("h").title(), "to go");
    assert_ends_with(game.press("Shift+u").title(), "dead end");
}

#[test]
fn without_the_hint_a_dead_end_is_reported_after_eight_moves_unless_that_is_turned_off() {
    let mut game = Game::playing(FORD);
    game.press(INTO_DEAD_END).press("d a d a d a d").assert_does_not_show("No solution from here");
    game.press("a").assert_shows("No solution from here");
    game.assert_does_not_show("Assisted");

    let mut reopened = game.reopen(Launch::Play(game.home.path("level.ron")));
    reopened.settle().assert_shows("No solution from here");

    game.resource_mut::<Settings>().tells_dead_ends = false;
    game.press("d").assert_does_not_show("No solution from here");
}

#[test]
fn a_position_with_no_legal_move_is_reported_as_a_dead_end_at_once() {
    let mut game = Game::playing("G##.\n.*$.\n.=RR");
    game.press_slowly("q a q").assert_does_not_show("No solution from here");

    // After one more turn, all eight moves are refused.
    game.press_slowly("z").press("w a s d q e z c");
    assert_eq!(game.moves(), "↖←↖↙");
    game.assert_shows("No solution from here");
    game.assert_does_not_show("Assisted");
    assert_ends_with(game.press("h").title(), "dead end");
}

#[test]
fn each_refusal_gives_its_own_reason() {
    for (level, keys, reason) in [
        ("RR$#G", "d", "The crate hits a wall"),
        ("G.RR$", "d", "The crate is at the edge"),
        ("RR$$.G", "d", "One crate blocks another"),
        ("RR~~G", "d d", "Nothing to stand on"),
        ("RR~.\n...G", "d c", "That end is hanging"),
        ("*.RR=G", "d", "The door is shut"),
    ] {
        Game::playing(level).press(keys).assert_shows(reason);
    }
}

#[test]
fn the_hint_draws_the_path_up_to_the_next_push_but_counts_the_whole_solution() {
    let mut game = Game::playing(FORD);
    assert_ends_with(game.press("h").title(), "| 7 to go");

    // The steps of the path are numbered, and the second one pushes the crate.
    game.assert_shows_exactly("2");
    assert_eq!(game.count_labels("3"), 0);

    assert_eq!(game.send_keys("p").run_frames(1).screen(), GHOST);
    assert_eq!(game.settle().moves(), "");
}

#[test]
fn a_playback_that_needs_a_search_opens_when_the_search_ends() {
    let mut game = Game::playing(
        "RR..#.....\n\
         ..$.#.~~..\n\
         .$..=.~~.G\n\
         *..$#.~~..\n\
         ....#.~~..",
    );
    assert_eq!(game.press("b").screen(), SEARCH);
    game.assert_shows("goal is in layer 12,");
    assert_eq!(game.figure("layer"), "12");
    game.assert_shows("Seen: 10494. The board shows one of 654 layouts.");
}

#[test]
fn a_level_with_pieces_is_rotated_made_harder_and_saved() {
    let mut game = Game::editing(r#"Level(map: ["RR.$.", "..~..", "*...=", "....G"])"#);
    let original_board = game.settle().editor_board();
    let bite = |game: &Game| game.resource::<Analysis>().current_measures().unwrap().bite.unwrap();
    let original_bite = bite(&game);

    assert_ne!(game.press("t").editor_board(), original_board);
    assert_eq!(game.press("t t t").editor_board(), original_board);

    game.press("g").click("Take this idea");
    assert!(bite(&game) > original_bite, "{}", game.editor_board());

    game.press("Ctrl+s F2");
    let saved = Level::parse(&game.home.read("level.ron")).unwrap();
    assert_eq!(game.level().par(), Ok(Some(saved.par().unwrap())));
    assert_eq!(game.level().puzzle, saved.puzzle);
}

#[test]
fn a_reload_replays_the_moves_until_a_crate_is_blocked() {
    let mut game = Game::playing(FORD);
    game.press("d d d h");
    game.home.replace_in_file("level.ron", "$~", "$#");
    game.regain_focus().settle();
    assert_eq!(game.title(), "level | moves 1 | no way through | dead end");
}

#[test]
fn the_par_of_every_campaign_level_is_known_from_the_start() {
    let game = Game::on_title_screen();
    let catalog = game.resource::<Catalog>();
    assert_eq!(catalog.valid_levels(Collection::Campaign).count(), CAMPAIGN_LEVELS);
    for (_, level) in catalog.valid_levels(Collection::Campaign) {
        assert!(matches!(level.par(), Ok(Some(_))), "{:?}", level.name());
    }
}
