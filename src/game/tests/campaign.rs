//! Playing through the campaign, asking for clues, and the game's animation and sound.

use bevy_egui::egui::vec2;

use super::harness::{BUILT_IN_LEVELS, CAMPAIGN_LEVELS, EXAMPLE, Game, TempHome, assert_contains};
use crate::{
    game::{
        Launch,
        catalog::{Catalog, Collection},
        play::ChooseLevel,
        screens::{ENDING, MAP},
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

/// Starts the game with no animation, which makes a long run of levels quick.
fn game_without_animation() -> Game {
    let mut game = Game::on_title_screen();
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    game
}

/// Wins the active level from its start, in par.
#[track_caller]
fn win_unaided(game: &mut Game) {
    assert_contains(game.title(), "| moves 0 |");
    assert_eq!(game.win().medal(), Some(Medal::Unaided), "{}", game.title());
}

#[test]
fn the_main_path_is_won_by_keys_past_all_challenges_and_leads_to_the_ending() {
    let mut game = game_without_animation();
    let mut levels = 0;
    let mut finished_chapters = 0;
    while game.press("Enter").screen() != ENDING {
        assert!(!game.level().is_challenge(), "{}", game.title());
        win_unaided(&mut game);
        levels += 1;
        if game.shows("Chapter finished") {
            finished_chapters += 1;
            if levels < 60 {
                assert_eq!(game.press("Enter").screen(), MAP);
            }
        }
    }
    assert_eq!((levels, finished_chapters), (60, 13));
    game.assert_shows("You made it!");
    game.assert_shows("Home at last");
    game.assert_shows(&format!("60 of {CAMPAIGN_LEVELS} levels solved"));
    game.assert_shows("15 challenges left");
}

#[test]
fn every_challenge_and_every_extra_level_is_won_by_keys() {
    let mut game = game_without_animation();
    let mut entries = game.resource::<Catalog>().entries.clone();
    entries.retain(|entry| entry.is_challenge() || entry.collection != Collection::Campaign);
    assert_eq!(entries.len(), BUILT_IN_LEVELS - 60);
    for entry in entries {
        game.request(ChooseLevel(entry.source));
        win_unaided(&mut game);
    }
}

#[test]
fn the_last_level_of_a_chapter_offers_its_challenge_which_leads_back_to_the_main_path() {
    let mut game = game_without_animation();
    game.choose_entry("Levels")
        .choose_level("Neighbours")
        .assert_pause_menu_shows("First steps · 5 of 5");
    game.win().assert_shows_exactly("On to A good swing");

    game.click("Challenge: Errand").assert_shows_exactly("Challenge");
    game.assert_pause_menu_shows("First steps");
    game.win().assert_does_not_show("Challenge: ");
    assert_eq!(game.press("Enter").title(), "Backhand | moves 0 | par 8");
}

#[test]
fn on_the_narrowest_phone_a_finished_chapter_leaves_room_to_offer_its_challenge() {
    let mut game = game_without_animation();
    game.resize(vec2(320.0, 568.0)).touch("Play");
    for _ in 0..4 {
        game.win().press("Enter");
    }
    game.win().assert_shows("Chapter finished");
    assert_contains(game.touch("Challenge: Errand").title(), "Errand");
}

#[test]
fn each_folder_of_extras_is_a_collection_of_its_own() {
    let game = Game::on_title_screen();
    let catalog = game.resource::<Catalog>();
    let mut titles: Vec<String> =
        catalog.entries.iter().map(|entry| catalog.collection_title(entry.collection)).collect();
    titles.dedup();
    assert_eq!(titles, ["The campaign", "Extra puzzles", "More mazes"]);
}

#[test]
fn in_a_checkout_only_the_levels_that_differ_from_the_built_in_ones_are_listed_again() {
    let home = TempHome::new();
    let first_level = include_str!("../../../levels/1 First steps/1-wake-up.ron");
    home.write("levels/pack.ron", include_str!("../../../levels/pack.ron"));
    home.write("levels/1 First steps/1-wake-up.ron", first_level);
    home.write("levels/1 First steps/2-changed.ron", first_level.replace("Wake Up", "Changed"));

    let game = Game::start(&home, Launch::Menu);
    let [added] = &game.resource::<Catalog>().entries[BUILT_IN_LEVELS..] else {
        panic!("one level should be added");
    };
    assert_eq!((added.title(), added.collection), ("Changed", Collection::Nearby));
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

#[test]
fn the_music_has_a_volume_of_its_own_and_the_mute_key_silences_it_too() {
    let percentages = |game: &Game| {
        let settings = game.resource::<Settings>();
        (settings.volume, settings.music_percent())
    };
    let mut game = Game::on_title_screen();
    game.choose_entry("Settings").focus_entry("Effects").press("Left");
    assert_eq!(percentages(&game), (40, 60));
    game.focus_entry("Music").press("Right Right");
    assert_eq!(percentages(&game.reopen(Launch::Menu)), (40, 100));

    assert_eq!(game.resource::<Settings>().gain(100), 1.0);
    assert_eq!(game.press("m").resource::<Settings>().gain(100), 0.0);
}

#[test]
fn settings_that_were_saved_with_no_sound_have_no_music() {
    let settings: Settings = ron::from_str("(volume: 0)").unwrap();
    assert_eq!(settings.music_percent(), 0);
}
