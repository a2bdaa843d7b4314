//! Every control has a role and a label, and the keyboard alone reaches it and presses it.

use bevy_egui::egui::accesskit::Role;

use super::{
    harness::{EXAMPLE, EXAMPLE_SOLUTION, Game, assert_ends_with},
    routes::{ROUTES, Route},
};
use crate::game::{
    play::{GHOST, PLAY},
    schedule::Screen,
    screens::{MAP, SETTINGS},
};

const ROLES: [Role; 5] =
    [Role::Button, Role::CheckBox, Role::ComboBox, Role::Slider, Role::TextInput];

#[test]
fn tab_reaches_every_control_of_every_screen_and_each_has_a_role_and_a_label() {
    for route in ROUTES {
        for key in ["Tab", "Shift+Tab"] {
            let mut game = Route::starting_point();
            route.follow(&mut game);

            let mut unreached = game.controls();
            assert!(!unreached.is_empty(), "{route:?}");
            for control in &unreached {
                assert!(ROLES.contains(&control.role), "{control:?} after {route:?}");
                assert!(!control.label.is_empty(), "{control:?} after {route:?}");
            }

            // The arrows lead to the other levels of the map. `map.rs` tests that.
            if game.screen() == MAP {
                unreached.retain(|control| control.takes_focus);
                assert_eq!(unreached.len(), 5);
            }

            for _ in 0..=unreached.len() {
                if let Some(focused) = game.focused_control() {
                    assert!(focused.visible_rect.is_positive(), "{focused:?} after {route:?}");
                    unreached.retain(|control| control.id != focused.id);
                }
                if !unreached.is_empty() {
                    // egui asks for the frames in which it scrolls, which `press` does not wait for.
                    game.press(key).run_frames(2);
                }
            }
            assert!(unreached.is_empty(), "{key} misses {unreached:#?} after {route:?}");
        }
    }
}

#[test]
fn enter_or_space_presses_the_button_that_has_the_focus() {
    let mut game = Game::playing(EXAMPLE);
    game.press("d c").tab_to("Undo");
    assert_eq!(game.press_slowly("Enter").moves(), "→");
    assert_eq!(game.press_slowly("Space").moves(), "");

    assert_ends_with(game.tab_to("Hint").press("Enter").title(), "| 7 to go");
    assert_eq!(game.tab_to("Watch the ghost").press("Enter").screen(), GHOST);
    assert_eq!(game.tab_to("Close").press("Enter").screen(), PLAY);
}

#[test]
fn keys_that_come_in_one_frame_act_in_their_order() {
    let mut game = Game::playing(EXAMPLE);
    // Undo is the first button, and the last key gives Enter back to the level.
    assert_eq!(game.press("d c Tab Enter Enter d Enter").moves(), "→");

    game.press("Escape Tab Tab Down Tab Enter");
    assert_eq!(game.screen(), SETTINGS);
}

#[test]
fn a_move_takes_the_focus_from_a_button_so_that_enter_goes_on_after_a_win() {
    let mut game = Game::playing(EXAMPLE);
    game.tab_to("Restart").press(EXAMPLE_SOLUTION);
    assert_eq!(game.focused_control(), None);
    assert_ne!(game.press("Enter").screen(), PLAY);
}

#[test]
fn tab_keeps_its_meaning_if_the_player_has_bound_it_to_a_command() {
    let mut game = Game::playing(EXAMPLE);
    game.press("Escape").choose_entries(&["Settings", "Keys", "Undo"]).press("Tab");
    assert_eq!(game.press("Escape Escape Escape d c Tab").moves(), "→");
}

#[test]
fn on_the_map_enter_is_for_the_back_button_only_while_that_has_the_focus() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Levels").press("Shift+Tab");
    assert_eq!(game.focused_label(), "Back");
    game.press("Right Enter");
    assert_eq!(game.title(), "Stand Up | moves 0 | par 7");

    game.press("Escape").choose_entries(&["Title screen", "Levels"]);
    assert_eq!(game.tab_to("Back").press("Enter").screen(), Screen::TITLE);
}

#[test]
fn in_a_prompt_enter_cancels_only_while_cancel_has_the_focus() {
    let mut game = Game::on_title_screen();
    game.choose_entries(&["Packs", "New pack"]).tab_to("Cancel").press("Enter");
    assert!(game.packs().is_empty());

    game.choose_entry("New pack").tab_to("Cancel").tab_to("Title").press("x Enter");
    game.assert_has_pack("x: ");
}
