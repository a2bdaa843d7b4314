//! The preview of a turn, and the key caps round the robot.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Pos2, TouchPhase, pos2};

use super::harness::{Game, finger_events};
use crate::{
    Cell,
    game::world::{Drawing, Placement},
    picture::{Shape, area_of},
};

/// The robot can turn down, and a wall stops it from turning up.
const ROOM: &str = "\
..#...
..RR..
......
.....G";

const SQUARE_ABOVE: [Cell; 2] = [Cell::new(0, 2), Cell::new(1, 3)];
const SQUARE_BELOW: [Cell; 2] = [Cell::new(1, 2), Cell::new(2, 3)];
// These are points of the board, in cells.
const ON_ROBOT: Pos2 = pos2(3.0, 1.5);
const BELOW_LEFT_END: Pos2 = pos2(2.5, 2.5);
const ABOVE_RIGHT_END: Pos2 = pos2(3.5, 0.5);

fn in_window(game: &mut Game, point: Pos2) -> Pos2 {
    game.settle().active_level_component::<Placement>().viewport.unwrap().to_window(point)
}

fn hover(game: &mut Game, point: Pos2) {
    let position = in_window(game, point);
    game.send_pointer_events([Event::PointerMoved(position + bevy_egui::egui::Vec2::X)]);
    game.send_pointer_events([Event::PointerMoved(position)]).settle();
}

/// Whether the preview has a tint over the cells of `square`.
fn previews(game: &mut Game, square: [Cell; 2]) -> bool {
    let world = game.app.world_mut();
    let mut drawings = world.query::<(&Name, &Drawing)>();
    let (_, preview) =
        drawings.iter(world).find(|(name, _)| name.as_str() == "Move preview").unwrap();
    let area = area_of(square);
    preview.shapes().iter().any(|shape| {
        matches!(shape, Shape::Rect(rect) if rect.centre.distance(area.center()) < 0.1 && rect.size.min_elem() > 1.8)
    })
}

#[test]
fn the_mouse_previews_a_turn_and_its_square_until_a_key_moves_the_robot() {
    let mut game = Game::playing(ROOM);
    assert!(!previews(game.settle(), SQUARE_BELOW));

    hover(&mut game, BELOW_LEFT_END);
    assert!(previews(&mut game, SQUARE_BELOW));
    assert_eq!(game.moves(), "");

    // The mouse is now under the robot's right end.
    game.press("a");
    assert!(!previews(&mut game, [Cell::new(1, 1), Cell::new(2, 2)]));
}

#[test]
fn a_turn_that_is_blocked_shows_its_square_too() {
    let mut game = Game::playing(ROOM);
    hover(&mut game, ABOVE_RIGHT_END);
    assert!(previews(&mut game, SQUARE_ABOVE));
}

#[test]
fn a_held_finger_previews_the_move_that_lifting_it_makes() {
    let mut game = Game::playing(ROOM);
    let position = in_window(&mut game, BELOW_LEFT_END);
    game.send_pointer_events(finger_events(0, TouchPhase::Start, position)).run_frames(20);
    assert!(previews(&mut game, SQUARE_BELOW));
    assert_eq!(game.moves(), "");

    game.send_pointer_events(finger_events(0, TouchPhase::End, position)).settle();
    assert_eq!(game.moves(), "↙");
    assert!(!previews(&mut game, SQUARE_BELOW));
}

#[test]
fn a_finger_on_the_robot_previews_its_legal_turns_and_makes_no_move() {
    let mut game = Game::playing(ROOM);
    let position = in_window(&mut game, ON_ROBOT);
    game.send_pointer_events(finger_events(0, TouchPhase::Start, position)).run_frames(20);
    assert!(previews(&mut game, SQUARE_BELOW));
    assert!(!previews(&mut game, SQUARE_ABOVE));

    game.send_pointer_events(finger_events(0, TouchPhase::End, position)).settle();
    assert_eq!(game.moves(), "");
    game.assert_does_not_show("Assisted");
}

#[test]
fn the_first_levels_show_their_turns_unasked_unless_key_caps_are_off() {
    let mut game = Game::on_title_screen();
    let square = [Cell::new(0, 3), Cell::new(1, 4)];
    assert!(previews(game.press("Enter ] d d d"), square));
    assert!(!previews(game.press("k"), square));
}

#[test]
fn a_click_on_a_key_cap_that_has_made_way_for_a_crate_makes_its_move() {
    let mut game = Game::playing("RR$..\n....G");
    let cap = game.settle().position_of("D");
    assert!(cap.x < in_window(&mut game, pos2(2.0, 0.5)).x);
    assert_eq!(game.click("D").moves(), "→");
}
