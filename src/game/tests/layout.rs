//! Every screen fits windows of every size with nothing cut off or covered, at every text size, and
//! its buttons are large enough for a finger.

use bevy_egui::egui::{Pos2, Rect, Shape, Vec2, accesskit::Role, epaint::RectShape, pos2, vec2};

use super::{
    harness::{FakeWindow, Game, Widget, in_own_process},
    routes::{ROUTES, Route},
};
use crate::game::{
    catalog::{Catalog, Collection, Source},
    editor::EDITOR,
    input::InputDevice,
    packs::PACK,
    play::ChooseLevel,
    schedule::{InputMode, ScreenKind},
    screens::MAP,
    settings::Settings,
};

const NARROWEST_PHONE: Vec2 = vec2(320.0, 568.0);
const SIZES: [Vec2; 5] = [
    vec2(1280.0, 720.0),
    vec2(800.0, 600.0),
    NARROWEST_PHONE,
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
];
/// Nothing fits these, but the game must not crash.
const ABSURD_SIZES: [Vec2; 5] =
    [vec2(90.0, 60.0), vec2(1.0, 1.0), vec2(1.0, 900.0), vec2(3000.0, 2.0), vec2(0.0, 0.0)];
/// In percent.
const LARGEST_TEXT: u32 = 150;

/// A touch here does nothing but switch the game to its layout for fingers.
const EMPTY_CORNER: Pos2 = pos2(2.0, 2.0);
/// The smallest side of a button for a finger is 44 pixels. This allows for rounding.
const MIN_TOUCH_SIZE: f32 = 43.5;
/// Two things may overlap by this many points.
const MAX_OVERLAP: f32 = 1.5;

fn set_window(game: &mut Game, size: Vec2, text_size: u32) {
    game.resource_mut::<Settings>().text_size = text_size;
    game.resize(size).run_frames(4).settle();
}

fn check_every_screen(uses_touch: bool) {
    let mut problems = Vec::new();
    for route in ROUTES {
        let mut game = Route::starting_point();
        if uses_touch {
            game.touch_at(EMPTY_CORNER);
        }
        route.follow(&mut game);
        if uses_touch {
            *game.resource_mut::<InputDevice>() = InputDevice::Touch;
        }

        for size in SIZES {
            for text_size in [LARGEST_TEXT, 100] {
                set_window(&mut game, size, text_size);
                let mut found = find_problems(&game);
                if uses_touch {
                    found.extend(find_small_buttons(&game, text_size));
                }
                let describe =
                    |problem| format!("{problem} at {size}, {text_size}%, after {route:?}");
                problems.extend(found.into_iter().map(describe));
            }
        }
        for size in ABSURD_SIZES {
            game.resize(size).run_frames(4);
        }
        game.resize(FakeWindow::DEFAULT_SIZE).run_frames(4).settle();
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn every_screen_fits_every_size_with_a_keyboard() {
    check_every_screen(false);
}

#[test]
fn every_screen_fits_every_size_with_buttons_as_large_as_a_finger() {
    check_every_screen(true);
}

#[test]
fn every_screen_fits_a_phone_in_korean() {
    in_own_process(|| {
        let mut problems = Vec::new();
        for route in ROUTES {
            let mut game = Route::starting_point();
            game.touch_at(EMPTY_CORNER);
            route.follow_in("ko", &mut game);
            for device in [InputDevice::Keyboard, InputDevice::Touch] {
                *game.resource_mut::<InputDevice>() = device;
                for (size, text_size) in
                    [(NARROWEST_PHONE, 100), (NARROWEST_PHONE, LARGEST_TEXT), (SIZES[4], 100)]
                {
                    set_window(&mut game, size, text_size);
                    let describe =
                        |problem| format!("{problem} at {size}, {text_size}%, after {route:?}");
                    problems.extend(find_problems(&game).into_iter().map(describe));
                }
            }
        }
        assert!(problems.is_empty(), "{problems:#?}");
    });
}

#[test]
fn every_campaign_level_shows_its_note_clues_and_hint_whole_on_a_phone_with_the_largest_text() {
    check_campaign_texts(
        Game::on_title_screen(),
        ["Restart", "Clue 1 of 4", "Clue 2 of 4", "Clue 3 of 4", "to go"],
    );
}

#[test]
fn every_campaign_level_shows_its_texts_whole_in_korean() {
    in_own_process(|| {
        let mut game = Game::on_title_screen();
        game.set_language("ko");
        check_campaign_texts(game, ["처음부터", "단서 1/4", "단서 2/4", "단서 3/4", "수 남음"]);
    });
}

/// `steps` are the texts to expect at the start of a level, and after each press for a clue.
fn check_campaign_texts(mut game: Game, steps: [&str; 5]) {
    set_window(&mut game, NARROWEST_PHONE, LARGEST_TEXT);
    let levels = game.resource::<Catalog>().valid_levels(Collection::Campaign);
    let sources: Vec<Source> = levels.map(|(source, _)| source.clone()).collect();

    let mut problems = Vec::new();
    for source in sources {
        game.request(ChooseLevel(source));
        for step in steps {
            game.assert_shows(step);
            let title = game.title();
            problems
                .extend(find_problems(&game).iter().map(|problem| format!("{problem} in {title}")));
            game.send_keys("i").assert_does_not_show("Searching");
            game.settle();
        }
    }
    assert!(problems.is_empty(), "{problems:#?}");
}

#[test]
fn a_very_long_note_scrolls_and_leaves_most_of_the_room_to_the_board() {
    let mut game =
        Game::playing(&format!(r#"Level(note: "{}", map: ["RR.G"])"#, "word ".repeat(400)));
    game.resize(NARROWEST_PHONE).settle();
    let widgets = game.widgets();
    let board = widgets.iter().find(|widget| widget.label == "Board").unwrap();
    assert!(board.rect.height() > 240.0, "{board:?}");
    assert_eq!(find_covered_controls(&widgets), [""; 0]);
}

#[test]
fn a_menu_that_scrolls_shows_its_title_whenever_the_cursor_is_on_the_first_item() {
    let mut game = Game::on_title_screen();
    set_window(&mut game, NARROWEST_PHONE, LARGEST_TEXT);
    game.choose_entries(&["Settings", "Keys"]);
    for keys in ["Shift", "Up", "Down"] {
        let widgets = game.press(keys).run_frames(2).widgets();
        let title = widgets.iter().find(|widget| widget.label == "Keys").unwrap();
        let is_on_first_item = game.focused_label() == "Slide up";
        assert_eq!(title.visible_rect == title.rect, is_on_first_item, "after {keys}: {title:?}");
    }
}

#[test]
fn a_notice_moves_no_item_of_a_menu_that_fills_the_window() {
    let mut game = Game::on_title_screen();
    game.resize(NARROWEST_PHONE).choose_entries(&["Settings", "Keys"]);
    let before = game.position_of("Slide left");
    game.press("m").assert_shows("Sound is off.");
    assert_eq!(game.position_of("Slide left"), before);
}

/// Describes all that is cut off or covered in the last frame.
fn find_problems(game: &Game) -> Vec<String> {
    let screen = game.screen();
    let mut problems = find_overlapping_texts(game.resource());
    problems.extend(find_covered_controls(&game.widgets()));
    // The editor and a pack shorten the names that have no room, and the map reaches past the window.
    if ![EDITOR, PACK, MAP].contains(&screen) {
        let may_scroll = screen.kind != ScreenKind::View && screen.input_mode != InputMode::Robot;
        problems.extend(find_cut_texts(game, may_scroll));
    }
    problems
}

fn find_small_buttons(game: &Game, text_size: u32) -> Vec<String> {
    let pixels_per_point = text_size as f32 / 100.0;
    let is_small =
        |control: &Widget| pixels_per_point * control.rect.size().min_elem() < MIN_TOUCH_SIZE;
    let small = game.controls().into_iter().filter(is_small);
    small.map(|control| format!("{:?} is only {}", control.label, control.rect.size())).collect()
}

/// Describes each control, or board, that overlaps another one or a text.
fn find_covered_controls(widgets: &[Widget]) -> Vec<String> {
    let takes_input = |widget: &Widget| widget.is_control || widget.label == "Board";
    let mut problems = Vec::new();
    for control in widgets.iter().filter(|widget| takes_input(widget)) {
        for other in widgets.iter().filter(|other| other.id != control.id) {
            let overlap = control.visible_rect.intersect(other.visible_rect).size().min_elem();
            if overlap > MAX_OVERLAP && (takes_input(other) || other.role == Role::Label) {
                problems.push(format!("{:?} is covered by {:?}", control.label, other.label));
            }
        }
    }
    problems
}

/// Describes each text of the top screen that ends in `…` or is clipped.
fn find_cut_texts(game: &Game, may_scroll: bool) -> Vec<String> {
    let window = game.resource::<FakeWindow>();
    let mut fields = game.controls();
    fields.retain(|control| control.role == Role::TextInput);
    let backdrop = window.shapes.iter().rposition(
        |clipped| matches!(&clipped.shape, Shape::Rect(shape) if is_backdrop(shape, window)),
    );

    let mut problems = Vec::new();
    for clipped in &window.shapes[backdrop.unwrap_or(0)..] {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let mut visible = clipped.clip_rect.intersect(window.rect()).expand(MAX_OVERLAP);
        if may_scroll {
            visible = Rect::from_x_y_ranges(visible.x_range(), ..);
        }
        let rect = shape.visual_bounding_rect();
        // A text field scrolls sideways.
        let is_in_field = fields.iter().any(|field| field.rect.intersects(rect));
        let is_clipped = rect.is_positive() && !is_in_field && !visible.contains_rect(rect);
        if shape.galley.elided || is_clipped {
            problems.push(format!("{:?} is cut off", shape.galley.text()));
        }
    }
    problems
}

/// A text that is drawn and not covered.
struct UncoveredText<'a> {
    text: &'a str,
    /// The part of it that is not clipped.
    rect: Rect,
}

/// Describes each text of the last frame that leaves the window or overlaps another text.
fn find_overlapping_texts(window: &FakeWindow) -> Vec<String> {
    let mut problems = Vec::new();
    let mut uncovered: Vec<UncoveredText> = Vec::new();
    for clipped in &window.shapes {
        if let Shape::Rect(shape) = &clipped.shape
            && (is_opaque_card(shape) || is_backdrop(shape, window))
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

/// Returns whether `shape` is the veil behind a card.
fn is_backdrop(shape: &RectShape, window: &FakeWindow) -> bool {
    shape.rect.contains_rect(window.rect().shrink(1.0))
}

/// Returns whether `shape` hides the texts under it.
fn is_opaque_card(shape: &RectShape) -> bool {
    let is_opaque = shape.fill.a() > 200;
    let is_wider_than_a_key_cap = shape.rect.width() > 60.0;
    is_opaque && is_wider_than_a_key_cap
}

/// Returns whether a part of `text` is outside the window, and cannot be scrolled into view.
fn leaves_window(text: Rect, clip: Rect, window: Rect) -> bool {
    let is_in_scroll_area = window.shrink(1.0).contains_rect(clip);
    !is_in_scroll_area && !window.contains_rect(text)
}
