//! Choosing a level on the map, by keys, gamepad, mouse and touch.

use bevy::prelude::GamepadButton;
use bevy_egui::egui::{Event, Modifiers, MouseWheelUnit, Pos2, TouchPhase, Vec2, pos2, vec2};

use super::harness::{BUILT_IN_LEVELS, FakeGamepad, FakeWindow, Game, TempHome};
use crate::game::{
    Launch,
    play::PLAY,
    screens::{MAP, NewBridge},
    settings::{AnimationSpeed, Settings},
};

const NARROWEST_PHONE: Vec2 = vec2(320.0, 568.0);

fn on_map(size: Vec2) -> Game {
    let mut game = Game::on_title_screen();
    game.resize(size).choose_entry("Levels");
    game
}

/// The centre of the stop of the level called `name`, if that is wholly in view.
fn stop_in_view(game: &Game, name: &str) -> Option<Pos2> {
    let stop = game.controls().into_iter().find(|control| control.label == name)?;
    (stop.visible_rect == stop.rect).then(|| stop.rect.center())
}

/// Wins the first chapter of the campaign, and stays on its last level.
fn finish_first_chapter(game: &mut Game) {
    for _ in 0..5 {
        game.press("Enter").win();
    }
}

#[test]
fn keys_along_the_route_go_by_levels_and_those_across_it_by_side_paths_and_chapters() {
    for (size, [forwards, back, to_side, from_side]) in [
        (FakeWindow::DEFAULT_SIZE, ["Right", "Left", "Up", "Down"]),
        (NARROWEST_PHONE, ["Down", "Up", "Right", "Left"]),
    ] {
        let mut game = on_map(size);
        assert_eq!(game.press(back).focused_label(), "Wake Up");
        assert_eq!(game.press(&[forwards; 4].join(" ")).focused_label(), "Neighbours");
        assert_eq!(game.press(to_side).focused_label(), "Errand");
        assert_eq!(game.press(from_side).focused_label(), "Neighbours");
    }

    let mut game = on_map(FakeWindow::DEFAULT_SIZE);
    assert_eq!(game.press("Down").focused_label(), "Backhand");
    assert_eq!(game.press("Right Up").focused_label(), "Backhand");
    assert_eq!(game.press("Up").focused_label(), "Wake Up");
}

#[test]
fn every_built_in_level_comes_into_view_with_its_card_whole_on_a_phone_with_the_largest_text() {
    assert_every_level_is_shown_whole(NARROWEST_PHONE, "Down");
    assert_every_level_is_shown_whole(vec2(844.0, 390.0), "Right");
}

fn assert_every_level_is_shown_whole(size: Vec2, next_key: &str) {
    let mut game = on_map(size);
    game.resource_mut::<Settings>().text_size = 150;
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    game.run_frames(4);
    let mut names = Vec::new();
    for _ in 0..BUILT_IN_LEVELS {
        let name = game.focused_label();
        assert!(stop_in_view(&game, &name).is_some(), "{name}");
        game.assert_shows_in_full(&name);
        game.assert_shows_in_full("par ");
        game.assert_shows_in_full(" solved");
        names.push(name);
        game.press(next_key);
    }
    names.dedup();
    assert_eq!(names.len(), BUILT_IN_LEVELS);
}

#[test]
fn a_gamepads_shoulder_buttons_and_the_cards_buttons_jump_between_packs() {
    let mut game = on_map(FakeWindow::DEFAULT_SIZE);
    let pad = FakeGamepad::connect(&mut game);
    pad.press(&mut game, &[GamepadButton::RightTrigger2]);
    game.assert_shows_exactly("0 of 39 solved");
    game.click("Jump ahead").assert_shows_exactly("0 of 37 solved");
    assert_eq!(game.click("Jump ahead").focused_label(), "Wake Up");
}

#[test]
fn the_mouse_shows_the_level_that_it_is_over_without_moving_the_map_and_a_click_plays() {
    let mut game = on_map(FakeWindow::DEFAULT_SIZE);
    let stop = stop_in_view(&game, "The Depot").unwrap();
    for place in [stop - vec2(3.0, 0.0), stop] {
        game.send_pointer_events([Event::PointerMoved(place)]);
    }
    game.settle().assert_shows_exactly("The Depot");
    assert_eq!(stop_in_view(&game, "The Depot"), Some(stop));
    assert_eq!(game.drag(&[stop]).title(), "The Depot | moves 0 | par 17");
}

#[test]
fn the_wheel_scrolls_along_the_route() {
    let mut game = on_map(FakeWindow::DEFAULT_SIZE);
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -900.0),
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    };
    game.send_pointer_events([Event::PointerMoved(pos2(30.0, 300.0)), wheel]).run_frames(30);
    assert_eq!(stop_in_view(&game, "Wake Up"), None);
    assert!(stop_in_view(&game, "Turnstile").is_some());
}

#[test]
fn a_finger_drags_the_map_even_from_a_stop_and_its_first_tap_only_shows_the_level() {
    let mut game = on_map(NARROWEST_PHONE);
    let start = stop_in_view(&game, "Stand Up").unwrap();
    // The finger stops before it lifts, so that the map does not coast.
    let distances = [[0.0, 40.0, 80.0].as_slice(), &[120.0; 8]].concat();
    let points: Vec<Pos2> = distances.iter().map(|&up| start - vec2(0.0, up)).collect();
    game.swipe(&points, 2).run_frames(30);
    assert_eq!(game.screen(), MAP);
    assert!(stop_in_view(&game, "Stand Up").unwrap().y < start.y - 60.0);

    game.touch_at(stop_in_view(&game, "Squatter").unwrap());
    assert_eq!(game.screen(), MAP);
    game.assert_shows_exactly("Squatter");
    game.touch_at(stop_in_view(&game, "Squatter").unwrap());
    assert_eq!(game.screen(), PLAY);
}

#[test]
fn a_finished_chapter_leads_to_the_map_where_its_bridge_grows_once_and_delays_no_key() {
    let built = |game: &Game| game.app.world().get_resource::<NewBridge>().map(|it| it.built);
    let mut game = Game::on_title_screen();
    finish_first_chapter(&mut game);
    assert_eq!(built(&game), Some(0.0));

    game.send_keys("Enter").run_frames(20);
    assert_eq!(game.focused_label(), "Backhand");
    assert!(built(&game).is_some_and(|built| 0.0 < built && built < 1.0));
    assert_eq!(game.send_keys("Enter").title(), "Backhand | moves 0 | par 8");

    game.press("Escape").choose_entry("Levels");
    assert_eq!(built(&game), None);
}

#[test]
fn with_animation_off_the_bridge_is_there_at_once() {
    let mut game = Game::on_title_screen();
    game.resource_mut::<Settings>().animation = AnimationSpeed::Off;
    finish_first_chapter(&mut game);
    assert_eq!(game.send_keys("Enter").screen(), MAP);
    assert!(!game.app.world().contains_resource::<NewBridge>());
}

#[test]
fn a_pack_of_two_thousand_levels_is_crossed_in_a_few_keys_and_draws_only_what_is_in_view() {
    let levels: Vec<String> =
        (1..=2000).map(|number| format!(r#"Level(name: "No. {number}", map: ["RR.G"])"#)).collect();
    let home = TempHome::new();
    let file = home.write("many.ron", format!("Pack(levels: [{}])", levels.join(",")));
    let mut game = Game::start(&home, Launch::Play(file));
    game.press("Escape").choose_entry("Levels");

    game.press(&["c"; 19].join(" ")).press(&["Down"; 9].join(" ")).press(&["Right"; 8].join(" "));
    assert_eq!(game.focused_label(), "No. 1999");
    assert!(stop_in_view(&game, "No. 1999").is_some());
    assert!(game.controls().len() < 30);
    let shape_count = game.resource::<FakeWindow>().shapes.len();
    assert!(shape_count < 2000, "{shape_count} shapes");
    assert_eq!(game.press("Enter").title(), "No. 1999 | moves 0 | par 2");
}
