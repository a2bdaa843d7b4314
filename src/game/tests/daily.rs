//! The daily puzzle and endless play. The date is 2026-12-21 unless a test sets it.

use super::harness::{Game, assert_contains, assert_starts_with, key_for_move};
use crate::game::{
    Launch,
    catalog::{Daily, Progress},
    play::{LevelToOpen, OpenLevel},
    schedule::Screen,
};

fn streak(game: &Game) -> usize {
    let today = Daily::today(game.resource());
    game.resource::<Progress>().streak(today)
}

fn open_first_campaign_level(game: &mut Game) {
    let level = LevelToOpen::first_of_campaign(game.resource());
    game.request(OpenLevel(level));
}

fn make_first_move_of_solution(game: &mut Game) {
    let first_move = game.level().solve().unwrap().moves()[0];
    game.press(key_for_move(first_move));
}

#[test]
fn wins_on_consecutive_days_make_a_streak_that_is_saved() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Daily puzzle").win().assert_shows("Streak 1: copy the result");

    game.home.set_date("2026-12-22");
    let mut game = game.reopen(Launch::Menu);
    game.settle().assert_shows_exactly("streak 1");
    game.choose_entry("Daily puzzle").win().assert_shows("Streak 2: copy the result");
}

#[test]
fn winning_the_puzzle_of_a_past_day_adds_nothing_to_the_streak() {
    let mut game = Game::on_title_screen();
    game.home.set_date("2026-12-23");
    game.choose_entry("Daily puzzle");
    for day in ["2026-12-22", "2026-12-21"] {
        assert_starts_with(game.press("[").title(), &format!("Daily {day}"));
        game.win().assert_shows("A past day");
    }

    game.press("]").press("]").win();
    assert_eq!(streak(&game), 1);
    assert!(!game.press("]").title().contains("Daily"), "tomorrow's puzzle must not open today");
}

#[test]
fn a_win_after_midnight_does_not_count() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Daily puzzle");
    game.home.set_date("2026-12-22");
    game.win().assert_shows("A past day");
    assert!(game.resource::<Progress>().days.is_empty());
}

#[test]
fn a_second_enter_does_not_cancel_the_puzzle_that_is_being_made_and_escape_does() {
    let mut game = Game::on_title_screen();
    assert_eq!(game.focus_entry("Daily puzzle").press("Enter Escape").screen(), Screen::TITLE);
    assert_starts_with(game.press("Enter Enter Enter").title(), "Daily 2026-12-21");
}

#[test]
fn the_result_can_be_copied_when_a_won_puzzle_is_opened_again() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Daily puzzle").assert_does_not_show("copy the result");
    assert_eq!(game.win().count_labels("Streak 1: copy the result"), 1);
    open_first_campaign_level(&mut game);

    let mut game = game.reopen(Launch::Menu);
    assert_contains(game.choose_entry("Daily puzzle").title(), "| moves 0 |");
    game.press("Escape").choose_entry("More").assert_shows("Streak 1: copy the result");
}

#[test]
fn endless_play_generates_one_puzzle_after_another_of_the_chosen_size() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Endless");
    game.focus_entry("Size").press("Left");
    game.focus_entry("Difficulty").press("Left");
    game.choose_entry("Play");
    assert_starts_with(game.title(), "Easy 5×5 crates no. ");

    let first_puzzle = game.level().puzzle.clone();
    assert_ne!(game.press("]").level().puzzle, first_puzzle);
    assert_eq!(game.press("[").level().puzzle, first_puzzle);

    game.press("Escape").choose_entries(&["Title screen", "Daily puzzle"]);
    assert_starts_with(game.title(), "Daily 2026-12-21");
}

#[test]
fn endless_play_says_when_its_puzzle_misses_the_requirements() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Endless");
    game.focus_entry("Size").press("Left");
    game.focus_entry("Difficulty").press("Left Left");
    game.focus_entry("Tiles").press("Left");
    game.choose_entry("Play");

    assert_starts_with(game.title(), "Fiendish 5×5 no. ");
    game.assert_shows("It is easier than Fiendish.");
}

#[test]
fn an_unfinished_endless_level_stays_in_the_list() {
    let mut game = Game::on_title_screen();
    game.choose_entries(&["Endless", "Play"]);
    make_first_move_of_solution(&mut game);
    let level = game.level();
    let title = game.title();
    open_first_campaign_level(&mut game);

    let mut game = game.reopen(Launch::Menu);
    game.choose_entry("Levels").choose_level(level.name().unwrap());
    assert_eq!(game.title(), title);
}

#[test]
fn a_generated_level_keeps_its_stored_board_even_if_its_recipe_would_make_another() {
    let mut game = Game::on_title_screen();
    game.choose_entry("Daily puzzle");
    make_first_move_of_solution(&mut game);
    let title = game.title();
    open_first_campaign_level(&mut game);
    game.flush_saves();

    game.home.replace_in_file("data/attempts.ron", "seed: 20261221", "seed: 5");
    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.choose_entry("Daily puzzle").title(), title);

    // The active level has the stored recipe, which shows that it was not generated again.
    game.flush_saves();
    assert_contains(game.home.read("data/in-hand.ron"), "seed: 5,");
}
