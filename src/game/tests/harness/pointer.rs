//! Clicks, drags and touches.

use bevy::prelude::With;
use bevy_egui::egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchPhase, pos2};

use super::{fake_window::FakeWindow, game::Game};
use crate::game::{analysis::AnalysedLevel, world::Placement};

/// A person rests a finger for about a tenth of a second, which is this many frames.
const FRAMES_PER_TOUCH: usize = 5;

impl Game {
    /// Runs one frame in which all of `events` happen.
    pub fn send_pointer_events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.resource_mut::<FakeWindow>().pointer_events.extend(events);
        self.run_frames(1)
    }

    /// Lets the game sleep, drags the mouse through `points` with one event a frame, and settles.
    /// With one point, this is a click.
    pub fn drag(&mut self, points: &[Pos2]) -> &mut Self {
        self.let_sleep();
        for event in mouse_events(points) {
            self.send_pointer_events([event]);
        }
        self.settle()
    }

    /// Returns where a point of the editor's board is in the window. The point is in cells, from
    /// the middle of the first one.
    pub fn board_point(&mut self, row: f32, column: f32) -> Pos2 {
        let world = self.settle().app.world_mut();
        let mut placements = world.query_filtered::<&Placement, With<AnalysedLevel>>();
        let viewport = placements.single(world).unwrap().viewport.unwrap();
        viewport.to_window(pos2(column + 0.5, row + 0.5))
    }

    /// Returns the middle of each of these cells of the editor's board, as row and column.
    pub fn cell_points(&mut self, cells: &[(u8, u8)]) -> Vec<Pos2> {
        cells.iter().map(|&(row, column)| self.board_point(row.into(), column.into())).collect()
    }

    /// Drags the mouse through these cells of the editor's board.
    pub fn drag_cells(&mut self, cells: &[(u8, u8)]) -> &mut Self {
        let points = self.cell_points(cells);
        self.drag(&points)
    }

    /// Clicks on the text `label`.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let position = self.position_of(label);
        self.drag(&[position])
    }

    /// Lets the game sleep, and rests a finger on the first point for `rest_frames`. Then moves it
    /// through the other points, lifts it, and settles.
    pub fn swipe(&mut self, points: &[Pos2], rest_frames: usize) -> &mut Self {
        self.let_sleep();
        self.send_pointer_events(finger_events(0, TouchPhase::Start, points[0]));
        self.run_frames(rest_frames);
        for &point in &points[1..] {
            self.send_pointer_events(finger_events(0, TouchPhase::Move, point));
        }
        let last = points[points.len() - 1];
        self.send_pointer_events(finger_events(0, TouchPhase::End, last)).settle()
    }

    /// Touches `position` for a moment.
    pub fn touch_at(&mut self, position: Pos2) -> &mut Self {
        self.swipe(&[position], FRAMES_PER_TOUCH)
    }

    /// Touches the text `label`.
    #[track_caller]
    pub fn touch(&mut self, label: &str) -> &mut Self {
        let position = self.settle().position_of(label);
        self.touch_at(position)
    }

    /// Touches each of `labels` in turn.
    #[track_caller]
    pub fn touch_each(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.touch(label);
        }
        self
    }

    /// Touches the field of the open prompt, which holds `old_text`. Types `keys` in place of that
    /// text, and presses Enter.
    #[track_caller]
    pub fn answer_prompt(&mut self, old_text: &str, keys: &str) -> &mut Self {
        self.touch(old_text).press("Ctrl+a").press(keys).press("Enter")
    }
}

/// Returns the events of a drag: the left button goes down at the first point, moves through the
/// others, and is released.
pub fn mouse_events(points: &[Pos2]) -> Vec<Event> {
    let mut events = vec![Event::PointerMoved(points[0]), left_button_event(points[0], true)];
    events.extend(points[1..].iter().copied().map(Event::PointerMoved));
    events.push(left_button_event(points[points.len() - 1], false));
    events
}

/// Returns the events that bevy_egui sends for a finger. Finger 0 is the first one down, and also
/// acts as the mouse.
pub fn finger_events(finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let touch =
        Event::Touch { device_id: TouchDeviceId(0), id: finger.into(), phase, pos, force: None };
    if finger != 0 {
        return vec![touch];
    }
    match phase {
        TouchPhase::Start => vec![touch, Event::PointerMoved(pos), left_button_event(pos, true)],
        TouchPhase::Move => vec![touch, Event::PointerMoved(pos)],
        TouchPhase::End | TouchPhase::Cancel => {
            vec![touch, left_button_event(pos, false), Event::PointerGone]
        }
    }
}

fn left_button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
