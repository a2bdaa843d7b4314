//! The daily puzzle and endless play, on dates that the tests set.

use super::harness::{Game, key_of};
use crate::game::{
    Launch,
    catalog::{Daily, Progress},
    play::{LevelToOpen, OpenLevel},
    store::Store,
};

const TO_DAILY: &str = "Down Down Enter";
const TO_ENDLESS: &str = "Down Down Down Enter Enter";

fn streak(game: &Game) -> usize {
    game.get::<Progress>().streak(Daily::today(game.get()))
}

fn go_to_campaign(game: &mut Game) {
    game.request(OpenLevel(LevelToOpen::first(game.get())));
}

fn make_first_move(game: &mut Game) -> String {
    let first = game.level().solve().unwrap().moves()[0];
    game.press(key_of(first)).title()
}

#[test]
fn days_that_are_won_in_a_row_make_a_streak_that_is_kept() {
    let mut game = Game::menu();
    assert!(game.press(TO_DAILY).win().shows("Streak 1: copy the result"));
    game.home.set_date("2026-12-22");
    let mut game = game.reopen(Launch::Menu);
    assert!(game.settle().shows("streak 1"));
    assert!(game.press(TO_DAILY).win().shows("Streak 2: copy the result"));
}

#[test]
fn only_a_win_on_its_own_day_counts() {
    let mut game = Game::menu();
    game.home.set_date("2026-12-23");
    game.press(TO_DAILY);
    for day in ["2026-12-22", "2026-12-21"] {
        assert!(game.press("[").title().starts_with(&format!("Daily {day}")));
        assert!(game.win().shows("A past day"));
    }
    assert_eq!(streak(game.press("]").press("]").win()), 1);
    assert!(!game.press("]").title().contains("Daily"), "tomorrow's puzzle waits for its day");

    let mut game = Game::menu();
    game.press(TO_DAILY).home.set_date("2026-12-22");
    assert!(game.win().get::<Progress>().days.is_empty());
}

#[test]
fn an_unfinished_endless_level_waits_in_the_list() {
    let mut game = Game::menu();
    let title = make_first_move(game.press(TO_ENDLESS));
    go_to_campaign(&mut game);
    assert_eq!(game.reopen(Launch::Menu).press("Down Enter Up Enter").title(), title);
}

#[test]
fn a_generated_level_is_stored_by_its_board_whatever_its_recipe_now_makes() {
    let mut game = Game::menu();
    let title = make_first_move(game.press(TO_DAILY));
    go_to_campaign(&mut game);
    game.get::<Store>().flush();
    let stored = game.home.read("data/attempts.ron");
    assert!(stored.contains("seed: 20261221"));
    game.home.write("data/attempts.ron", stored.replace("seed: 20261221", "seed: 5"));
    let mut game = game.reopen(Launch::Menu);
    assert_eq!(game.press(TO_DAILY).title(), title);
    // The level in hand has the stored recipe, so it was not made again.
    game.get::<Store>().flush();
    assert!(game.home.read("data/in-hand.ron").contains("seed: 5,"));
}
