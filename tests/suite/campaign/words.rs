//! The names, clues and sentences of the levels.

use std::collections::HashSet;

use super::{ALL, Shipped, campaign};

/// Fails unless each of `levels` has a text, and no two have the same.
#[track_caller]
fn assert_each_has_its_own<'a>(
    levels: &[&'a Shipped],
    text_of: fn(&'a Shipped) -> Option<&'a str>,
) {
    let mut seen = HashSet::new();
    for shipped in levels {
        let text = text_of(shipped).unwrap_or_else(|| panic!("{} has none", shipped.name()));
        assert!(seen.insert(text), "{} repeats {text:?}", shipped.name());
    }
}

#[test]
fn each_built_in_level_has_its_own_name() {
    let levels: Vec<&Shipped> = ALL.iter().collect();
    assert_each_has_its_own(&levels, |shipped| shipped.level.name());
}

#[test]
fn each_campaign_level_has_its_own_clue_first_try_and_thing_to_realise() {
    assert_each_has_its_own(&campaign(), |shipped| shipped.level.clue());
    assert_each_has_its_own(&campaign(), |shipped| shipped.comment("First try"));
    assert_each_has_its_own(&campaign(), |shipped| shipped.comment("To realise"));
}

#[test]
fn no_note_names_a_control_of_only_one_device() {
    const DEVICE_WORDS: [&str; 8] =
        ["key", "keys", "arrows", "press", "click", "tap", "swipe", "button"];
    for shipped in ALL.iter() {
        let note = shipped.level.note().unwrap_or_default().to_lowercase();
        for word in note.split(|character: char| !character.is_alphabetic()) {
            assert!(!DEVICE_WORDS.contains(&word), "{}: {note}", shipped.name());
        }
    }
}
