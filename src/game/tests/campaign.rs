//! Playing through the campaign, asking for clues, and the game's animation and sound.

use bevy_egui::egui::vec2;

use super::harness::{CAMPAIGN_LEVELS, EXAMPLE, Game, assert_contains, assert_ends_with};
use crate::{
    game::{
        play::Hint,
        screens::ENDING,
        settings::{AnimationSpeed, Settings},
        world::{LevelAnimation, Mood},
    },
    puzzle::Medal,
};

/// The crate has to fill a pit, which the moves `s c d` do. Par is 8.
const NARROWS: &str = "\
RR..#G
....~~
.$.~~.";

fn is_animating(game: &mut Game) -> bool {
    game.active_level_component::<LevelAnimation>().is_animating()
}

#[test]
fn every_campaign_level_is_won_in_par_by_keys_and_the_end_of_each_chapter_is_announced() {
    let mut game = Game::on_title_screen();
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;

    let mut finished_chapters = 0;
    for _ in 0..CAMPAIGN_LEVELS {
        assert_contains(game.send_keys("Enter").title(), "| moves 0 |");
        assert_eq!(game.win().medal(), Some(Medal::Unaided), "{}", game.title());
        if game.shows("Chapter finished") {
            finished_chapters += 1;
        }
    }
    assert_eq!(finished_chapters, 12);
    assert_eq!(game.press("Enter").screen(), ENDING);
    game.assert_shows(&format!("{CAMPAIGN_LEVELS} of {CAMPAIGN_LEVELS} levels solved"));
}

#[test]
fn on_a_phone_the_list_shows_the_chapters_and_a_touch_opens_one() {
    let mut game = Game::on_title_screen();
    game.resize(vec2(390.0, 844.0)).choose_entry("Levels");
    // A level of the first chapter, and the title of a later chapter.
    game.assert_shows("Wake Up");
    game.assert_shows("Doorstops");

    game.touch("Causeways");
    game.assert_shows("Landfill");
    game.assert_does_not_show("Wake Up");
}

#[test]
fn clues_show_the_trick_then_the_piece_then_the_place_and_then_the_solution() {
    let mut game = Game::playing(NARROWS);
    game.press_slowly("i").assert_shows("Look for a fill");
    game.assert_shows("Assisted");

    game.press_slowly("i").assert_shows("The framed crate is the one to move");

    game.press_slowly("s").click("Clue").assert_shows("to the cross");
    game.press_slowly("c").assert_shows("to the cross");
    assert!(game.single::<Hint>().path.is_empty());

    // The fourth clue turns the hint on, and the fifth turns it off.
    assert_ends_with(game.press_slowly("i").title(), "| 6 to go");
    game.assert_does_not_show("Look for");
    assert_ends_with(game.press_slowly("i").title(), "| par 8");
}

#[test]
fn a_clue_ends_when_it_is_followed_and_the_next_is_for_the_new_position() {
    let mut game = Game::playing(NARROWS);
    game.press("i i i s c d").assert_does_not_show("Look for");
    game.press("i").assert_shows("Look for an overhang");

    game.press("r").assert_does_not_show("Look for");
    game.assert_does_not_show("Assisted");

    game.press("s d d d w a a").press("r s d z i").assert_shows("Dead end");
}

#[test]
fn the_first_clue_in_a_maze_counts_the_turns() {
    let mut game = Game::playing(EXAMPLE);
    game.press("i").assert_shows("The best way has 2 turns");
}

#[test]
fn a_splash_outlasts_its_move_delays_no_key_and_obeys_the_animation_setting() {
    let mut game = Game::playing(NARROWS);
    game.press("s c").send_keys("d").run_frames(20);
    assert!(is_animating(&mut game));
    assert_contains(game.send_keys("d").title(), "| moves 4 |");
    game.settle();
    assert!(!is_animating(&mut game));

    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    game.send_keys("r s c d");
    assert!(!is_animating(&mut game));
    game.paste(EXAMPLE);
    assert!(!is_animating(&mut game));
}

#[test]
fn the_robot_looks_glum_only_once_the_player_is_told_of_the_dead_end() {
    let mut game = Game::playing("RR$.G");
    game.press("d");
    assert!(*game.active_level_component::<Mood>() == Mood::Keen);
    game.press("h");
    assert!(*game.active_level_component::<Mood>() == Mood::Glum);
}

#[test]
fn the_mute_key_does_not_change_the_volume() {
    let mut game = Game::playing(EXAMPLE);
    game.press("m").assert_shows("Sound is off");
    assert!(game.resource::<Settings>().is_muted);

    game.press("m");
    assert!(!game.resource::<Settings>().is_muted);
    assert_eq!(game.resource::<Settings>().volume, 60);
}
