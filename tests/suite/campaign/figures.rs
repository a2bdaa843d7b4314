//! The campaign's shape, and how its par and bite rise.

use super::{ALL, Shipped, campaign, chapters, main_path};
use crate::{piece_reference::TRICKS, support::rows};

/// A level that teaches has at most this par.
const MAX_LESSON_PAR: u64 = 12;
/// Below this bite, trying keys wins a level.
const PUZZLE_BITE: u64 = 100;
/// The first levels teach the controls, and may all be below [`PUZZLE_BITE`].
const OPENING_LEVELS: usize = 4;
const PLANK_GLYPHS: [char; 2] = ['<', '^'];

fn is_puzzle(shipped: &Shipped) -> bool {
    shipped.figure("bite") >= PUZZLE_BITE
}

#[test]
fn the_main_path_has_48_to_60_levels_in_chapters_of_4_or_5() {
    let levels = main_path();
    assert!((48..=60).contains(&levels.len()));
    for chapter in chapters(&levels) {
        assert!((4..=5).contains(&chapter.len()), "{:?}", chapter[0].folder());
    }
}

#[test]
fn each_chapter_opens_with_a_short_lesson_that_has_a_note() {
    for chapter in chapters(&main_path()) {
        let lesson = chapter[0];
        assert!(lesson.figure("par") <= MAX_LESSON_PAR, "{}", lesson.name());
        assert!(lesson.level.note().is_some(), "{}", lesson.name());
    }
}

#[test]
fn each_trick_is_first_needed_alone_by_a_lesson_of_the_main_path() {
    let mut taught: Vec<&str> = Vec::new();
    for shipped in campaign() {
        let mut new = shipped.needs();
        new.retain(|trick| !taught.contains(trick));
        if new.is_empty() {
            continue;
        }
        assert_eq!(new.len(), 1, "{}", shipped.name());
        assert!(shipped.figure("par") <= MAX_LESSON_PAR, "{}", shipped.name());
        assert!(shipped.level.note().is_some(), "{}", shipped.name());
        assert!(!shipped.level.is_challenge(), "{}", shipped.name());
        taught.extend(new);
    }
    assert_eq!(taught.len(), TRICKS.len());
}

#[test]
fn each_chapter_brings_a_trick_or_a_tile_that_is_new_or_is_the_one_of_mazes() {
    let mut known: Vec<&str> = Vec::new();
    for chapter in chapters(&main_path()) {
        let known_before = known.len();
        for shipped in &chapter {
            let mut ideas = shipped.needs();
            if shipped.has_glyph(&['%']) {
                ideas.push("a crate that starts on a plate");
            }
            ideas.retain(|idea| !known.contains(idea));
            known.extend(ideas);
        }
        let is_mazes = chapter.iter().all(|shipped| shipped.is_maze());
        assert!(known.len() > known_before || is_mazes, "{:?}", chapter[0].folder());
    }
}

#[test]
fn a_puzzle_comes_by_level_8_and_after_the_opening_never_three_easy_levels_in_a_row() {
    let levels = main_path();
    assert!(levels[..8].iter().any(|shipped| is_puzzle(shipped)));
    for three in levels[OPENING_LEVELS..].windows(3) {
        assert!(three.iter().any(|shipped| is_puzzle(shipped)), "from {}", three[0].name());
    }
}

#[test]
fn each_chapter_after_the_first_ends_with_a_bite_of_300() {
    for chapter in &chapters(&main_path())[1..] {
        let last = chapter.last().unwrap();
        assert!(last.figure("bite") >= 300, "{}", last.name());
    }
}

#[test]
fn nine_in_ten_levels_of_the_main_path_have_a_par_of_25_or_less() {
    let levels = main_path();
    let short = levels.iter().filter(|shipped| shipped.figure("par") <= 25).count();
    assert!(10 * short >= 9 * levels.len());
}

#[test]
fn mazes_come_only_in_the_opening_and_in_one_chapter_of_their_own() {
    let mut later = chapters(&campaign()[OPENING_LEVELS..]);
    later.retain(|chapter| chapter.iter().any(|shipped| shipped.is_maze()));
    assert_eq!(later.len(), 1);
    assert!(later[0].iter().all(|shipped| shipped.is_maze()));
}

#[test]
fn each_chapter_with_pieces_ends_in_challenges_with_a_bite_of_500() {
    let mut count = 0;
    for chapter in chapters(&campaign()) {
        let required = chapter.iter().take_while(|shipped| !shipped.level.is_challenge()).count();
        let challenges = &chapter[required..];
        assert_eq!(challenges.is_empty(), chapter[required - 1].is_maze());
        for shipped in challenges {
            assert!(shipped.level.is_challenge(), "{}", shipped.name());
            assert!(shipped.figure("bite") >= 500, "{}", shipped.name());
        }
        count += challenges.len();
    }
    assert!(count >= 12);
}

#[test]
fn planks_come_within_20_levels_and_at_least_24_levels_need_them() {
    let needs_planks = |shipped: &&Shipped| {
        let needs = shipped.needs();
        shipped.has_glyph(&PLANK_GLYPHS) && (needs.contains(&"shove") || needs.contains(&"spin"))
    };
    assert!(main_path()[..20].iter().any(needs_planks));
    assert!(campaign().into_iter().filter(needs_planks).count() >= 24);
}

#[test]
fn at_least_8_levels_with_pieces_have_48_cells_or_more() {
    let is_place = |shipped: &&Shipped| {
        !shipped.is_maze() && shipped.figure("width") * shipped.figure("height") >= 48
    };
    assert!(main_path().into_iter().filter(is_place).count() >= 8);
}

#[test]
fn each_level_with_pieces_needs_a_trick_and_has_at_most_three_crates() {
    for shipped in ALL.iter().filter(|shipped| !shipped.is_maze()) {
        let crates = rows(&shipped.level).concat().matches(['$', '%']).count();
        assert!(!shipped.needs().is_empty() && crates <= 3, "{}", shipped.name());
    }
}

#[test]
fn no_board_has_an_edge_that_is_all_wall() {
    for shipped in campaign() {
        let rows = rows(&shipped.level);
        let left: String = rows.iter().map(|row| &row[..1]).collect();
        let right: String = rows.iter().map(|row| &row[row.len() - 1..]).collect();
        for edge in [&rows[0], &rows[rows.len() - 1], &left, &right] {
            assert!(edge.chars().any(|glyph| glyph != '#'), "{}", shipped.name());
        }
    }
}

#[test]
fn each_chapter_of_extras_rises_in_load_or_astray() {
    let extras: Vec<&Shipped> = ALL.iter().filter(|shipped| !shipped.is_in_campaign()).collect();
    for chapter in chapters(&extras) {
        let measure = if chapter[0].is_maze() { "astray" } else { "load" };
        let is_rising = chapter.is_sorted_by_key(|shipped| shipped.figure(measure));
        assert!(is_rising, "{:?}", chapter[0].folder());
    }
}
