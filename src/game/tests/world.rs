//! The sea, the scenery and the robot's expression.

use bevy::prelude::*;

use super::harness::{EXAMPLE, Game};
use crate::{
    game::{
        settings::{AnimationSpeed, Settings},
        world::{Breeze, LevelAnimation, breeze_plugin},
    },
    picture::robot::Face,
};

/// Starts a game in which the wind blows, as it does in a real window.
fn game_with_wind() -> Game {
    let mut game = Game::playing(EXAMPLE);
    breeze_plugin(&mut game.app);
    game
}

#[test]
fn the_waves_roll_when_a_level_opens_and_then_rest_also_during_moves() {
    let mut game = game_with_wind();
    let resting_time = game.settle().resource::<Breeze>().time;
    assert!(resting_time > 1.0);
    assert_eq!(game.press("d c").resource::<Breeze>().time, resting_time);
    assert!(game.win().resource::<Breeze>().time > resting_time);
}

#[test]
fn with_animation_off_the_waves_stand_still() {
    let mut game = game_with_wind();
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    assert_eq!(game.settle().win().resource::<Breeze>().time, 0.0);
}

#[test]
fn the_sea_has_the_colour_of_the_levels_chapter_also_in_a_playback() {
    let sea = |game: &Game| game.resource::<ClearColor>().0;
    let mut game = Game::on_title_screen();
    let first_sea = sea(game.press("Enter"));
    let second_sea = sea(game.press("] ] ] ] ] ]"));
    assert_ne!(second_sea, first_sea);
    assert_eq!(sea(game.press("p")), second_sea);
}

#[test]
fn the_robot_looks_where_it_slides_and_strains_against_a_crate_even_if_that_does_not_move() {
    let mut game = Game::playing("RR.$.#\n.....G");
    let mut face_during = |key: &str| {
        game.settle().send_keys(key);
        game.active_level_component::<LevelAnimation>().frame().face()
    };
    let right = emath::Vec2::RIGHT;
    assert_eq!(face_during("d"), Some(Face::Looking(right)));
    assert_eq!(face_during("d"), Some(Face::Straining(right)));
    assert_eq!(face_during("d"), Some(Face::Straining(right)));
    assert_eq!(face_during("w"), Some(Face::Wincing));
}

#[test]
fn each_endless_level_has_another_scenery_than_the_last() {
    let mut game = Game::on_title_screen();
    game.choose_entries(&["Endless", "Play"]);
    let first_sea = game.resource::<ClearColor>().0;
    assert_ne!(game.press("]").resource::<ClearColor>().0, first_sea);
}
