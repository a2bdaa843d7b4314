//! Playing and drawing levels with pits, crates, plates and doors.

use super::harness::{Game, key_of};
use crate::{
    game::{
        Launch,
        catalog::{Catalog, Collection},
        editor::Analysis,
        play::{GHOST, Hint, SEARCH},
        settings::Settings,
    },
    puzzle::Medal,
};

const FORD: &str = "RR.$~~*=G\n....~~###";
/// The last of these knocks the crate to where it can no longer be brought to the pit.
const ASTRAY: &str = "s d d d q a a";

#[test]
fn a_level_is_drawn_shared_lost_and_won_by_the_hint() {
    let mut game = Game::editing("RR......G\n......###");
    game.press("6 d d d Space 5 d Space s Space d Space w Space 7 d Space");
    assert!(game.shows("plates and no door"));
    assert_eq!(game.press("8 d Space").drawn(), FORD.replace('\n', "/"));
    assert_eq!(game.title(), "level | editing | par 7");
    assert!(game.shows("Needs: overhang, fill, hold.") && game.shows("idle"));

    let code = game.press("F2").level().share_code().to_owned();
    assert!(code.starts_with("pb2-"));
    let mut game = Game::menu();
    game.paste(&format!("https://example.org/#{code}")).ponder(ASTRAY);
    assert!(game.title().ends_with("moves 7 | par 7") && !game.shows("Dead end"));
    assert!(game.ponder("h").title().ends_with("par 7 | dead end") && game.shows("Dead end"));
    assert!(game.ponder("g").title().ends_with("to go"));
    assert!(game.shows("This level needs: overhang, fill, hold"));
    game.ponder("l");
    for _ in 0..7 {
        let step = game.one::<Hint>().moves().next().unwrap();
        game.ponder(key_of(step));
    }
    assert!(game.title().ends_with("moves 7 | par 7 | 0 to go | solved"));
    assert_eq!(game.medal(), Some(Medal::InPar));
}

#[test]
fn backing_out_goes_to_the_last_position_with_a_way_through_and_is_assistance() {
    let mut game = Game::playing(FORD);
    assert_eq!(game.press("g").notices(), "This is no dead end.");
    assert!(!game.press(ASTRAY).press("d a").shows("Assisted"));
    assert_eq!(game.press("g").moves(), "↓→→→↖←");
    assert!(game.shows("Assisted") && game.press("h").title().ends_with("to go"));
    assert!(game.press("Shift+u").title().ends_with("dead end"));
}

#[test]
fn with_the_hint_off_a_dead_end_is_told_of_after_eight_moves_unless_it_is_to_be_quiet() {
    let mut game = Game::playing(FORD);
    assert!(!game.press(ASTRAY).press("d a d a d a d").shows("No way on"));
    assert!(game.press("a").shows("No way on from here") && !game.shows("Assisted"));
    assert!(game.reopen(Launch::Play(game.home.path("level.ron"))).settle().shows("No way on"));
    game.app.world_mut().resource_mut::<Settings>().tells_dead_ends = false;
    assert!(!game.press("d").shows("No way on"));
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
        assert!(Game::playing(level).press(keys).shows(reason), "{reason}");
    }
}

#[test]
fn the_path_is_one_leg_and_the_count_is_the_whole_way() {
    let mut game = Game::playing(FORD);
    assert!(game.press("h").title().ends_with("7 to go"));
    assert!(game.shows("up to the next push") && game.texts().iter().all(|(text, _)| text != "3"));
    assert_eq!(game.tap("p").frames(1).screen(), GHOST);
    assert_eq!(game.settle().moves(), "");
}

#[test]
fn a_show_that_needs_a_search_opens_when_that_is_done() {
    let mut game = Game::playing("RR..#.....\n..$.#.~~..\n.$..=.~~.G\n*..$#.~~..\n....#.~~..");
    assert_eq!(game.press("b").screen(), SEARCH);
    assert!(game.shows("positions") && game.shows("layouts") && game.shows("a goal in layer 12"));
}

#[test]
fn a_position_with_no_legal_move_is_a_dead_end_at_once() {
    let mut game = Game::playing("G##.\n.*$.\n.=RR");
    assert!(!game.ponder("q a q").shows("No way on"));
    assert_eq!(game.ponder("z").press("w a s d q e z c").moves(), "↖←↖↙");
    assert!(game.shows("No way on from here") && !game.shows("Assisted"));
    assert!(game.press("h").title().ends_with("dead end"));
}

#[test]
fn pieces_are_rotated_made_harder_saved_and_reloaded() {
    let mut game = Game::editing("Level(map: [\"RR.$.\", \"..~..\", \"*...=\", \"....G\"])");
    let (drawn, par) = (game.settle().drawn(), game.get::<Analysis>().par().unwrap());
    assert_ne!(game.press("t").drawn(), drawn);
    assert_eq!(game.press("t t t").drawn(), drawn);
    game.press("g").press("Ctrl+s F2");
    let saved = crate::Level::parse(&game.home.read("level.ron")).unwrap();
    assert!(par.is_some() && saved.par() > par, "{par:?} became {:?}", saved.par());
    assert_eq!(game.level().par(), Ok(saved.par()));
    assert_eq!(saved.first_position().crates().count(), 1);

    let mut game = Game::playing(FORD);
    game.press("d d d h").home.write("level.ron", FORD.replacen("$~", "$#", 1));
    assert_eq!(game.come_back().settle().title(), "level | moves 1 | no way through | dead end");
}

#[test]
fn every_shipped_par_is_known_at_a_glance() {
    let game = Game::menu();
    let mut levels = game.get::<Catalog>().playable(Collection::Campaign);
    assert!(levels.all(|(_, level)| matches!(level.par(), Ok(Some(_)))));
}
