//! A level's note names each control for the device that the player is using.

use bevy::prelude::GamepadButton;
use bevy_egui::egui::vec2;

use super::harness::{FakeGamepad, Game, SMALL};
use crate::game::{
    catalog::{Catalog, Collection, Source},
    input::InputDevice,
    play::ChooseLevel,
};

fn playing_with_note(note: &str) -> Game {
    Game::playing(&SMALL.replace("map:", &format!("note: {note:?}, map:")))
}

#[test]
fn a_note_and_the_moves_of_the_hint_follow_the_latest_press() {
    let mut game = playing_with_note("To turn, {turn}. To undo, {undo}.");
    game.assert_shows_exactly("To turn, press Q, E, Z or C. To undo, press the U key.");
    game.press("h").assert_shows_exactly("D");

    game.touch("Undo").assert_shows_exactly("To turn, swipe diagonally. To undo, tap Undo.");
    game.assert_shows_exactly("→");

    let pad = FakeGamepad::connect(&mut game);
    pad.press(&mut game, &[GamepadButton::West]);
    game.settle().assert_shows("To undo, press the right face button.");
    game.assert_shows_exactly("→");

    game.press("r").assert_shows("To undo, press the U key.");
    game.touch("Undo").assert_shows("To undo, tap Undo.");
    game.click("Undo").assert_shows("To undo, press the U key.");
}

#[test]
fn a_note_names_the_keys_that_the_player_has_chosen() {
    let mut game = playing_with_note("To slide, {slide}.");
    game.press("Escape").choose_entries(&["Settings", "Keys", "Slide up"]);
    game.press("t").press("Escape Escape Escape");
    game.assert_shows_exactly("To slide, press T, A, S or D.");
}

#[test]
fn other_braces_in_a_note_stay_as_they_are() {
    let note = "{} {jump} {undo {Undo}";
    playing_with_note(note).assert_shows_exactly(note);
}

#[test]
fn every_campaign_note_is_filled_in_and_fits_the_narrowest_phone_for_every_device() {
    let mut game = Game::on_title_screen();
    game.resize(vec2(320.0, 568.0));
    let levels = game.resource::<Catalog>().valid_levels(Collection::Campaign);
    let notes: Vec<(Source, String)> = levels
        .filter_map(|(source, level)| Some((source.clone(), level.note()?.to_owned())))
        .collect();

    for (source, note) in notes {
        game.request(ChooseLevel(source));
        let start = note.split('{').next().unwrap();
        for device in [InputDevice::Keyboard, InputDevice::Gamepad, InputDevice::Touch] {
            *game.resource_mut::<InputDevice>() = device;
            game.run_frames(2).assert_shows_in_full(start);
            game.assert_does_not_show("{");
        }
    }
}
