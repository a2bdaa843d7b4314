//! Tests that a link still opens after chat, mail and web pages have changed it, and that a repair
//! never gives another level.

use pivotbot::Level;
use proptest::prelude::*;

use crate::{
    refusals::assert_refused,
    support::{run, seeded},
};

const PAGE: &str = "https://games.example/pivotbot/";

/// A level whose code depends on `seed`, and is some lines long.
fn level_for(seed: u64) -> Level {
    let note: Vec<String> =
        (0..seed % 7 + 3).map(|step| format!("{:x}", seed.rotate_left(9 * step as u32))).collect();
    Level::parse(&format!("Level(note: {:?}, map: [\"RR.G\"])", note.join(" "))).unwrap()
}

/// The first level whose code has `feature`.
fn level_whose_code(feature: impl Fn(&str) -> bool) -> Level {
    let seeds = (1..100_000_u64).map(|seed| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    seeds.map(level_for).find(|level| feature(&level.to_share_code())).unwrap()
}

fn wrap(text: &str, width: usize, line_break: &str) -> String {
    let lines: Vec<&str> =
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(line_break)
}

/// `code` as it arrives in many ways. Those that wrap it do so at `width`.
fn arrivals(code: &str, width: usize) -> Vec<String> {
    let link = format!("{PAGE}#{code}");
    let escaped = link.replace('_', "\\_").replace('-', "\\-");
    let shortened = link.trim_end_matches(['_', '-']);
    vec![
        link.replace('#', "%23"),
        format!("https://safe.example/?url={}&data=05%7C01", link.replace('#', "%2523")),
        link.replace('_', "%5F").replace('-', "%2D"),
        escaped.replace('\\', "%5C"),
        link.replace("--", "–"),
        link.replace("--", "—"),
        link.replace("---", "—").replace("--", "–"),
        link.replace("--", "%E2%80%94"),
        link.replace('-', "\u{2011}"),
        format!("{link}{link}"),
        format!("{link}<{link}>"),
        format!("{code} {code}"),
        format!("[{}…]({link})", &link[..PAGE.len() + 20]),
        format!("<a href=\"{link}\">{link}</a>"),
        format!("{}\n\nCheers\nPivotbot", wrap(&link, width, "\n")),
        format!("On Monday you wrote:\r\n> {}\r\n> -- \r\n> Me", wrap(&link, width, "\r\n> ")),
        format!("{PAGE}#{}", wrap(code, width, "=\n")),
        format!("{PAGE}#{}", wrap(code, width, "%20")),
        format!("{PAGE}#{}", wrap(code, width, "\u{200b}")),
        format!("{}\nThanks", wrap(shortened, width, "\n")),
        format!("**{link}**, then tell me."),
        shortened.to_owned(),
        escaped,
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_opens_however_it_arrives(seed in any::<u64>(), width in 30..80_usize) {
        let level = level_for(seed);
        for text in arrivals(&level.to_share_code(), width) {
            prop_assert_eq!(Level::parse(&text), Ok(level.clone()), "{}", text);
        }
    }

    #[test]
    fn a_link_that_lost_a_character_in_its_middle_is_refused(seed in any::<u64>(), index in 20..40_usize) {
        let mut code = level_for(seed).to_share_code();
        code.remove(index);
        for text in arrivals(&code, 72) {
            let error = Level::parse(&text).unwrap_err();
            prop_assert!(error.message().contains("cut short or damaged"), "{}: {}", text, error);
        }
    }
}

#[test]
fn codes_with_double_hyphens_or_a_sign_at_the_end_arrive_too() {
    let features: [fn(&str) -> bool; 4] = [
        |code| code.contains("--"),
        |code| code.contains("---"),
        |code| code.ends_with('_'),
        |code| code.ends_with('-'),
    ];
    for level in features.map(level_whose_code) {
        for text in arrivals(&level.to_share_code(), 72) {
            assert_eq!(Level::parse(&text), Ok(level.clone()), "{text}");
        }
    }
}

#[test]
fn two_different_codes_are_refused_even_if_one_is_cut() {
    let [one, other] = [1 << 60, 77 << 50].map(|seed| level_for(seed).to_share_code());
    let cut = &other[..other.len() - 6];
    assert_refused(&[
        (&format!("{one}\n{other}"), "two share codes"),
        (&format!("{one} {cut}"), "two share codes"),
        (&format!("{cut} {one}"), "two share codes"),
    ]);
}

#[test]
fn each_found_link_is_the_pack_of_three_levels() {
    for name in ["percent-23", "backslash", "twice", "wrapped-signature"] {
        let file = format!("tests/cases/found/link-{name}.txt");
        let text = std::fs::read_to_string(&file).unwrap();
        for argument in [&file, &text] {
            let objects = run(&["check", "--json", argument], "").objects();
            let pars: Vec<u64> = objects.iter().filter_map(|level| level["par"].as_u64()).collect();
            assert_eq!(pars, [2, 4, 8], "{argument}");
        }
    }
}

#[test]
fn a_code_that_is_too_long_for_a_chat_gets_a_warning_and_its_cut_is_explained() {
    let outcome = run(&["convert", "levels", "--to", "code"], "");
    assert_eq!(outcome.status, 0);
    assert!(outcome.err.contains("Discord cuts a message at 2000"), "{}", outcome.err);
    assert_eq!(run(&["convert", "-", "--to", "code"], "RR.G").err, "");

    let message = &format!("{PAGE}#{}", outcome.out)[..2000];
    let refusal = run(&["check", "-"], message).err;
    assert!(refusal.contains("cut it at 2,000 characters, so ask for the file"), "{refusal}");
}
