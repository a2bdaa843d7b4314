//! Every screen fits windows of every size, and its buttons are large enough for a finger.

use bevy_egui::egui::{LayerId, Pos2, Rect, Sense, Shape, Vec2, epaint::RectShape, pos2, vec2};

use super::harness::{EXAMPLE, EXAMPLE_SOLUTION, FakeWindow, Game};
use crate::game::{
    editor::EDITOR,
    packs::PACKS,
    play::{COMPARE, GHOST, PLAY, SEARCH},
    schedule::Screen,
    screens::{ENDLESS, HELP, KEYS, LEVELS, PAUSE, REBINDING, SETTINGS},
    ui::{Egui, PROMPT},
};

const SMALL_DESKTOP_SIZE: Vec2 = vec2(800.0, 600.0);
const PHONE_SIZES: [Vec2; 3] = [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0)];
/// Nothing fits these, but the game must not crash.
const ABSURD_SIZES: [Vec2; 5] =
    [vec2(90.0, 60.0), vec2(1.0, 1.0), vec2(1.0, 900.0), vec2(3000.0, 2.0), vec2(0.0, 0.0)];

/// A touch here does nothing but switch the game to its layout for fingers.
const EMPTY_CORNER: Pos2 = pos2(30.0, 30.0);
/// The smallest side of a button for a finger is 44 points. This allows for rounding.
const MIN_TOUCH_SIZE: f32 = 43.9;
/// Two texts may overlap by this many points.
const MAX_OVERLAP: f32 = 1.5;

/// How to get from a solved level to a screen.
#[derive(Debug)]
struct Route {
    /// The keys to press first.
    keys: &'static str,
    /// The menu entries to choose after that.
    entries: &'static [&'static str],
    screen: Screen,
}

const ROUTES: [Route; 20] = [
    // A level with a clue, a refused move, a notice, and the card for a win.
    Route { keys: "r i i i", entries: &[], screen: PLAY },
    Route { keys: "u h q", entries: &[], screen: PLAY },
    Route { keys: "Ctrl+v", entries: &[], screen: PLAY },
    Route { keys: "h", entries: &[], screen: PLAY },
    Route { keys: "p", entries: &[], screen: GHOST },
    Route { keys: "b", entries: &[], screen: SEARCH },
    Route { keys: "v", entries: &[], screen: COMPARE },
    Route { keys: "F1", entries: &[], screen: HELP },
    Route { keys: "F2", entries: &[], screen: EDITOR },
    Route { keys: "F2 F1", entries: &[], screen: HELP },
    Route { keys: "F2 Ctrl+Shift+s", entries: &[], screen: PROMPT },
    Route { keys: "Escape", entries: &[], screen: PAUSE },
    Route { keys: "Escape", entries: &["Levels"], screen: LEVELS },
    Route { keys: "Escape", entries: &["Settings"], screen: SETTINGS },
    Route { keys: "Escape", entries: &["Settings", "Keys"], screen: KEYS },
    Route { keys: "Escape", entries: &["Settings", "Keys", "Slide up"], screen: REBINDING },
    Route { keys: "Escape", entries: &["Title screen"], screen: Screen::TITLE },
    Route { keys: "Escape", entries: &["Title screen", "Endless"], screen: ENDLESS },
    Route { keys: "Escape", entries: &["Title screen", "Packs"], screen: PACKS },
    Route { keys: "Escape", entries: &["Title screen", "Packs", "New pack"], screen: PROMPT },
];

impl Route {
    fn follow(&self, game: &mut Game) {
        game.send_keys(self.keys).choose_entries(self.entries);
        assert_eq!(game.screen(), self.screen, "{self:?}");
    }
}

#[test]
fn every_screen_opens_by_keyboard_fits_any_size_and_settles() {
    let mut problems = Vec::new();
    for route in ROUTES {
        for uses_touch in [false, true] {
            let mut game = Game::playing(EXAMPLE);
            if uses_touch {
                game.touch_at(EMPTY_CORNER);
            }
            game.send_keys(EXAMPLE_SOLUTION);
            route.follow(&mut game);

            for size in [SMALL_DESKTOP_SIZE].into_iter().chain(PHONE_SIZES) {
                game.resize(size).run_frames(4);
                for problem in find_text_problems(game.resource()) {
                    problems.push(format!("{problem} at {size} after {route:?}"));
                }
            }
            for size in ABSURD_SIZES {
                game.resize(size).run_frames(4);
            }
            game.resize(FakeWindow::DEFAULT_SIZE).run_frames(4).settle();
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn on_a_touch_screen_every_button_is_as_large_as_a_finger() {
    for route in ROUTES {
        let mut game = Game::playing(EXAMPLE);
        game.touch_at(EMPTY_CORNER).press(EXAMPLE_SOLUTION);
        route.follow(&mut game);

        for size in PHONE_SIZES {
            game.resize(size).run_frames(3);
            let buttons = button_rects(&game);
            assert!(!buttons.is_empty(), "{route:?}");
            for button in buttons {
                let shorter_side = button.size().min_elem();
                assert!(shorter_side >= MIN_TOUCH_SIZE, "{button} at {size} after {route:?}");
            }
        }
    }
}

/// Returns the area of everything that could be clicked in the last frame.
fn button_rects(game: &Game) -> Vec<Rect> {
    game.resource::<Egui>().0.viewport(|viewport| {
        let widgets = viewport.prev_pass.widgets.get_layer(LayerId::background());
        widgets.filter(|widget| widget.sense == Sense::CLICK).map(|widget| widget.rect).collect()
    })
}

/// A text that is drawn and not covered.
struct UncoveredText<'a> {
    text: &'a str,
    /// The part of it that is not clipped.
    rect: Rect,
}

/// Describes each text of the last frame that leaves the window or overlaps another text.
fn find_text_problems(window: &FakeWindow) -> Vec<String> {
    let mut problems = Vec::new();
    let mut uncovered: Vec<UncoveredText> = Vec::new();
    for clipped in &window.shapes {
        if let Shape::Rect(shape) = &clipped.shape
            && is_opaque_card(shape)
        {
            let covered = shape.rect.intersect(clipped.clip_rect).shrink(1.0);
            uncovered.retain(|earlier| !covered.intersects(earlier.rect));
        }

        let Shape::Text(shape) = &clipped.shape else { continue };
        let text = shape.galley.text();
        if text.is_empty() {
            continue;
        }
        let whole_rect = shape.visual_bounding_rect();
        if leaves_window(whole_rect, clipped.clip_rect, window.rect()) {
            problems.push(format!("{text:?} leaves the window"));
        }

        let rect = whole_rect.intersect(clipped.clip_rect);
        if !rect.is_positive() {
            continue;
        }
        for earlier in &uncovered {
            if earlier.rect.intersect(rect).size().min_elem() > MAX_OVERLAP {
                problems.push(format!("{text:?} overlaps {:?}", earlier.text));
            }
        }
        uncovered.push(UncoveredText { text, rect });
    }
    problems
}

/// Returns whether `shape` hides the texts under it.
fn is_opaque_card(shape: &RectShape) -> bool {
    let is_opaque = shape.fill.a() > 200;
    let is_wider_than_a_key_cap = shape.rect.width() > 60.0;
    is_opaque && is_wider_than_a_key_cap
}

/// Returns whether a part of `text` is outside the window, and cannot be scrolled into view.
fn leaves_window(text: Rect, clip: Rect, window: Rect) -> bool {
    const LINE_HEIGHT: f32 = 24.0;
    let is_in_scroll_area = window.shrink(1.0).contains_rect(clip) && clip.height() > LINE_HEIGHT;
    !is_in_scroll_area && !window.contains_rect(text)
}
