//! Runs the whole game with no window, GPU or sound, so that a test can act as a player.
//!
//! A test starts a [`Game`], gives it input, and checks what it shows or stores. The methods of
//! `Game` are spread over these files by subject.

mod assertions;
mod fake_window;
mod game;
mod gamepad;
mod home;
mod keyboard;
mod levels;
mod menus;
mod pointer;
mod screen;
mod state;
mod widgets;

#[cfg(unix)]
pub use self::assertions::assert_one_test_passed;
pub use self::{
    assertions::{assert_contains, assert_ends_with, assert_starts_with, in_own_process},
    fake_window::FakeWindow,
    game::Game,
    gamepad::FakeGamepad,
    home::TempHome,
    keyboard::{TestKey, key_for_move, repeat_key},
    levels::{
        BUILT_IN_LEVELS, CAMPAIGN_LEVELS, EXAMPLE, EXAMPLE_SOLUTION, SMALL, pack_boards,
        pack_share_code, parse_pack, utf16,
    },
    pointer::{finger_events, mouse_events},
    widgets::Widget,
};
