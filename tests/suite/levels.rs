//! The docs' examples and the stored samples.

use std::fs;

use pivotbot::Level;

use crate::support::{in_project, rows, run};

#[test]
fn every_level_in_the_docs_has_a_way_through() {
    for (page, count) in [("README.md", 1), ("docs/levels.md", 6)] {
        let text = fs::read_to_string(in_project(page)).unwrap();
        let blocks =
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        let examples: Vec<&str> = blocks
            .filter(|(kind, _)| matches!(kind.trim(), "ron" | "python" | "csv"))
            .map(|(_, code)| code)
            .collect();
        assert_eq!(examples.len(), count, "{page}");
        for example in examples {
            assert_eq!(run(&["solve", "-"], example).status, 0, "{example}");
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
