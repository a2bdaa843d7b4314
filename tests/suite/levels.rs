//! The levels that come with the project: the campaign, the docs' examples and stored samples.

use std::fs;

use pivotbot::Level;

use crate::support::{in_project, rows, run};

#[test]
fn the_campaign_is_sound_varied_and_in_order_of_difficulty() {
    let outcome = run(&["check", "--json", "levels"], "");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let levels = outcome.objects();
    assert!(levels.len() >= 36);
    assert!(levels.iter().filter(|level| level["detour"].as_u64() >= Some(4)).count() >= 24);
    let chapter = |level: &serde_json::Value| {
        std::path::Path::new(level["file"].as_str().unwrap()).parent().unwrap().to_owned()
    };
    for pair in levels.windows(2).filter(|pair| chapter(&pair[0]) == chapter(&pair[1])) {
        assert!(pair[0]["astray"].as_u64() <= pair[1]["astray"].as_u64(), "{}", pair[1]);
    }
}

#[test]
fn each_trick_has_a_level_that_needs_it() {
    let levels = run(&["check", "--json", "levels/8 Things to push"], "").objects();
    let tricks = ["overhang", "push", "swat", "double", "fill", "hold", "weight", "prop"];
    assert_eq!(levels.len(), tricks.len());
    for (level, trick) in levels.iter().zip(tricks) {
        assert!(level["needs"].as_array().unwrap().contains(&trick.into()), "{level}");
    }
}

/// The same result on any machine and any number of cores is what lets this hold everywhere.
#[test]
fn generated_levels_are_what_the_commands_in_them_make() {
    for file in [
        "2 Room to turn/2-four-posts.ron",
        "6 Several goals/6-mirage.ron",
        "7 The records/3-next-door.ron",
    ] {
        let text = fs::read_to_string(in_project("levels").join(file)).unwrap();
        let command: Vec<&str> = text.lines().next().unwrap().split(' ').skip(2).collect();
        assert_eq!(
            rows(&Level::parse(&run(&command, "").out).unwrap()),
            rows(&Level::parse(&text).unwrap())
        );
    }
}

#[test]
fn every_level_in_the_docs_has_a_way_through() {
    for (page, count) in [("README.md", 1), ("docs/levels.md", 5)] {
        let text = fs::read_to_string(in_project(page)).unwrap();
        let blocks =
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        let examples: Vec<&str> = blocks
            .filter(|(kind, _)| matches!(kind.trim(), "ron" | "python" | "csv"))
            .map(|(_, code)| code)
            .collect();
        assert_eq!(examples.len(), count, "{page}");
        for example in examples {
            assert!(Level::parse(example).unwrap().par().is_some(), "{example}");
        }
    }
}

#[test]
fn version_1_of_the_level_file_and_the_share_code_open_whole() {
    for sample in [
        include_str!("../cases/stored/level-1.ron"),
        include_str!("../cases/stored/share-code-1.txt"),
    ] {
        let level = Level::parse(sample).unwrap();
        assert_eq!(
            (level.name(), level.author(), level.note()),
            (Some("좁은 길"), Some("Pivotbot"), Some("Turn while there is \"room\"."))
        );
        assert_eq!(rows(&level), ["G..#.....", "##.#.R#..", ".....R#.G"]);
    }
}
