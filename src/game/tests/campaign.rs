//! The way through the campaign, clues, and what is seen to move.

use bevy_egui::egui::vec2;

use super::harness::{EXAMPLE, Game, Glass};
use crate::{
    game::{
        catalog::{Catalog, Collection},
        play::Hint,
        screens::ENDING,
        settings::{AnimationSpeed, Settings},
        world::{LevelAnimation, Mood},
    },
    puzzle::Medal,
};

const NARROWS: &str = "RR..#G\n....~~\n.$.~~.";

fn is_lively(game: &mut Game) -> bool {
    game.held::<LevelAnimation>().is_animating()
}

#[test]
fn every_level_of_the_campaign_is_won_in_par_by_keys_and_each_chapter_is_an_event() {
    let mut game = Game::menu();
    let count = game.get::<Catalog>().playable(Collection::Campaign).count();
    let mut chapters = 0;
    game.app.world_mut().resource_mut::<Settings>().animation = AnimationSpeed::Off;
    for _ in 0..count {
        assert!(game.tap("Enter").title().contains("moves 0"), "{}", game.title());
        assert_eq!(game.win().medal(), Some(Medal::Unaided), "{}", game.title());
        chapters += usize::from(game.shows("Chapter finished"));
    }
    assert_eq!((chapters, game.press("Enter").screen()), (12, ENDING));
    assert!(game.shows(&format!("{count} of {count} levels solved")));
}

#[test]
fn on_a_phone_the_list_shows_the_chapters_and_a_tap_opens_one() {
    let mut game = Game::menu();
    game.app.world_mut().resource_mut::<Glass>().size = vec2(390.0, 844.0);
    assert!(game.press("Down Enter").shows("Wake Up") && game.shows("Doorstops"));
    let line = game.find("Causeways");
    assert!(game.touch(&[line], 5).shows("Landfill") && !game.shows("Wake Up"));
}

#[test]
fn a_clue_tells_the_trick_then_the_piece_then_the_place_and_then_the_way() {
    let mut game = Game::playing(NARROWS);
    assert!(game.ponder("i").shows("Look for a fill") && game.shows("Assisted"));
    assert!(game.ponder("i").shows("The framed crate is the one to move"));
    assert!(game.ponder("s").click("Clue").shows("to the cross"));
    assert!(game.ponder("c").shows("to the cross") && game.one::<Hint>().way.is_empty());
    assert!(game.ponder("i").title().ends_with("6 to go") && !game.shows("Look for"));
    assert!(game.ponder("i").title().ends_with("par 8"));
}

#[test]
fn a_clue_ends_when_it_is_followed_and_the_next_is_for_the_new_position() {
    let mut game = Game::playing(NARROWS);
    assert!(!game.press("i i i s c d").shows("Look for"));
    assert!(game.press("i").shows("Look for an overhang"));
    assert!(!game.press("r").shows("Look for") && !game.shows("Assisted"));
    assert!(game.press("s d d d w a a").press("r s d z i").shows("Dead end"));
    assert!(Game::playing(EXAMPLE).press("i").shows("The best way has 2 turns"));
}

#[test]
fn endless_play_says_when_it_has_not_found_what_was_asked() {
    let mut game = Game::menu();
    let keys = "Down Down Down Enter Down Left Down Left Left Down Left Up Up Up Enter";
    assert!(game.press(keys).title().starts_with("Fiendish 5×5 no. "), "{}", game.title());
    assert!(game.shows("it is easier than fiendish"));
}

#[test]
fn a_splash_outlasts_its_move_holds_up_no_key_and_obeys_the_setting() {
    let mut game = Game::playing(NARROWS);
    game.press("s c").tap("d").frames(20);
    assert!(is_lively(&mut game) && game.tap("d").title().contains("moves 4"));
    assert!(!is_lively(game.settle()));
    game.app.world_mut().resource_mut::<Settings>().animation = AnimationSpeed::Off;
    assert!(!is_lively(game.tap("r s c d")) && !is_lively(game.paste(EXAMPLE)));
}

#[test]
fn the_robot_is_glum_only_once_the_player_is_told_of_the_dead_end() {
    let mut game = Game::playing("RR$.G");
    assert!(*game.press("d").held::<Mood>() == Mood::Keen);
    assert!(*game.press("h").held::<Mood>() == Mood::Glum);
}

#[test]
fn the_mute_key_leaves_the_volume_as_it_was() {
    let mut game = Game::playing(EXAMPLE);
    assert!(game.press("m").shows("Sound is off") && game.get::<Settings>().is_muted);
    let settings = game.press("m").get::<Settings>();
    assert_eq!((settings.is_muted, settings.volume), (false, 60));
}
