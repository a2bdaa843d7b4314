//! Menus, and every screen at every size.

use bevy_egui::egui::{LayerId, Pos2, Rect, Sense, Shape, vec2};

use super::harness::{EXAMPLE, Game, Glass, WINNING_KEYS};
use crate::game::{
    editor::EDITOR,
    packs::PACKS,
    play::{COMPARE, GHOST, PLAY, SEARCH},
    schedule::Screen,
    screens::{ENDING, ENDLESS, HELP, KEYS, LEVELS, PAUSE, REBINDING, SETTINGS},
    ui::{Egui, PROMPT},
};

/// Each screen, and the keys that lead to it from a solved level.
const WAYS: [(Screen, &str); 20] = [
    (PACKS, "Escape Up Enter Up Up Up Up Enter"),
    (PROMPT, "Escape Up Enter Up Up Up Up Enter Enter"),
    (PLAY, "r i i i"),
    (PLAY, "u h q"),
    (PLAY, "Ctrl+v"),
    (HELP, "F2 F1"),
    (PROMPT, "F2 Ctrl+Shift+s"),
    (PLAY, "h"),
    (GHOST, "p"),
    (SEARCH, "b"),
    (COMPARE, "v"),
    (EDITOR, "F2"),
    (HELP, "F1"),
    (PAUSE, "Escape"),
    (LEVELS, "Escape Down Enter"),
    (SETTINGS, "Escape Up Up Up Enter"),
    (KEYS, "Escape Up Up Up Enter Up Up Up Up Up Enter"),
    (REBINDING, "Escape Up Up Up Enter Up Up Up Up Up Enter Enter"),
    (Screen::TITLE, "Escape Up Enter"),
    (ENDLESS, "Escape Up Enter Down Down Down Enter"),
];

/// What is wrong with the texts on the screen: one that leaves the window, or two that overprint.
fn misprints(game: &Game) -> Vec<String> {
    let Glass { size, shapes, .. } = game.get::<Glass>();
    let window = Rect::from_min_size(Pos2::ZERO, *size);
    let (mut faults, mut seen) = (Vec::new(), Vec::<(&str, Rect)>::new());
    for drawn in shapes {
        match &drawn.shape {
            // What a card covers is not printed over.
            Shape::Rect(card) if card.fill.a() > 200 && card.rect.width() > 60.0 => {
                seen.retain(|(_, rect)| {
                    !card.rect.intersect(drawn.clip_rect).shrink(1.0).intersects(*rect)
                });
            }
            Shape::Text(text) if !text.galley.text().is_empty() => {
                let (words, rect) = (text.galley.text(), text.visual_bounding_rect());
                let may_scroll = window.shrink(1.0).contains_rect(drawn.clip_rect)
                    && drawn.clip_rect.height() > 24.0;
                let shown = rect.intersect(drawn.clip_rect);
                if !window.contains_rect(if may_scroll { shown } else { rect })
                    && (shown.is_positive() || !may_scroll)
                {
                    faults.push(format!("{words:?} leaves the window"));
                }
                if shown.is_positive() {
                    let under = seen
                        .iter()
                        .filter(|(_, other)| other.intersect(shown).size().min_elem() > 1.5);
                    faults
                        .extend(under.map(|(other, _)| format!("{words:?} overprints {other:?}")));
                    seen.push((words, shown));
                }
            }
            _ => {}
        }
    }
    faults
}

#[test]
fn every_screen_opens_by_keyboard_fits_any_size_and_comes_to_rest() {
    let usual = [vec2(800.0, 600.0), vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0)];
    let absurd =
        [vec2(90.0, 60.0), vec2(1.0, 1.0), vec2(1.0, 900.0), vec2(3000.0, 2.0), vec2(0.0, 0.0)];
    let mut faults = Vec::new();
    for ((screen, keys), is_touched) in WAYS.into_iter().flat_map(|way| [(way, false), (way, true)])
    {
        let mut game = Game::playing(EXAMPLE);
        if is_touched {
            game.touch(&[Pos2::new(30.0, 30.0)], 1);
        }
        assert_eq!(game.tap(WINNING_KEYS).tap(keys).screen(), screen);
        for size in usual.into_iter().chain(absurd).chain([vec2(1280.0, 720.0)]) {
            game.app.world_mut().resource_mut::<Glass>().size = size;
            game.frames(4);
            let found = misprints(&game).into_iter().filter(|_| usual.contains(&size));
            faults.extend(found.map(|fault| format!("{fault} after {keys} at {size}")));
        }
        game.settle();
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn by_touch_everything_to_press_is_as_large_as_a_finger() {
    for (screen, keys) in WAYS {
        let mut game = Game::playing(EXAMPLE);
        let logo = Pos2::new(30.0, 30.0);
        assert_eq!(game.touch(&[logo], 1).press(WINNING_KEYS).tap(keys).screen(), screen);
        for size in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
            game.app.world_mut().resource_mut::<Glass>().size = size;
            let targets = game.frames(3).get::<Egui>().0.viewport(|viewport| {
                let widgets = viewport.prev_pass.widgets.get_layer(LayerId::background());
                widgets
                    .filter(|widget| widget.sense == Sense::CLICK)
                    .map(|widget| widget.rect)
                    .collect::<Vec<_>>()
            });
            assert!(!targets.is_empty(), "{screen:?}");
            assert!(
                targets.iter().all(|rect| rect.size().min_elem() >= 43.9),
                "{screen:?} at {size}: {targets:?}"
            );
        }
    }
}

#[test]
fn help_speaks_of_swipes_to_a_player_who_has_no_keys() {
    let mut game = Game::playing(EXAMPLE);
    let help = game.settle().find("Help");
    assert!(game.touch(&[help], 5).shows("A swipe sends it") && !game.shows("Ctrl"));
}

#[test]
fn escape_goes_back_the_way_the_player_came() {
    let mut game = Game::playing(EXAMPLE);
    game.tap("Escape Up Up Up Enter Up Up Up Up Up Enter Enter");
    let way_back = [(); 5].map(|()| game.tap("Escape").screen());
    assert_eq!(way_back, [KEYS, SETTINGS, PAUSE, PLAY, PAUSE]);
}

#[test]
fn nothing_is_locked_and_the_last_level_leads_to_the_ending() {
    let mut game = Game::menu();
    game.press("Down Enter").press(&["Down"; 11].join(" ")).press(&["Right"; 5].join(" "));
    assert_eq!(game.press("Enter").win().press("Enter").screen(), ENDING);
    assert!(game.shows("1 of 72 levels solved"));
}

#[test]
fn endless_play_makes_one_puzzle_after_another_of_the_chosen_size() {
    let mut game = Game::menu();
    game.press("Down Down Down Enter Down Left Down Left Up Up Enter");
    assert!(game.title().starts_with("Easy 5×5 crates no. "), "{}", game.title());
    let first = game.level().puzzle.clone();
    assert_ne!(game.press("]").level().puzzle, first);
    assert_eq!(game.press("[").level().puzzle, first);
    assert!(game.press("Escape Up Enter Down Down Enter").title().starts_with("Daily 2"));
}
