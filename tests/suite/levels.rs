//! Tests that the example levels in the docs are solvable, and that stored samples of version 1 still
//! load.

use std::fs;

use pivotbot::Level;

use crate::support::{in_project, rows, run};

/// The code blocks of a Markdown page that are in a language in which the docs write levels.
fn level_examples(page: &str) -> Vec<&str> {
    let mut examples = Vec::new();
    let code_blocks = page.split("```").skip(1).step_by(2);
    for block in code_blocks {
        if let Some((language, code)) = block.split_once('\n')
            && matches!(language.trim(), "ron" | "python" | "csv")
        {
            examples.push(code);
        }
    }
    examples
}

#[test]
fn every_level_in_the_docs_is_solvable() {
    for (page, count) in [("README.md", 1), ("docs/levels.md", 6)] {
        let text = fs::read_to_string(in_project(page)).unwrap();
        let examples = level_examples(&text);
        assert_eq!(examples.len(), count, "{page}");
        for example in examples {
            assert_eq!(run(&["solve", "-"], example).status, 0, "{example}");
        }
    }
}

#[test]
fn version_1_of_the_level_file_and_the_share_code_still_load() {
    for sample in [
        include_str!("../cases/stored/level-1.ron"),
        include_str!("../cases/stored/share-code-1.txt"),
    ] {
        let level = Level::parse(sample).unwrap();
        assert_eq!(level.name(), Some("좁은 길"));
        assert_eq!(level.author(), Some("Pivotbot"));
        assert_eq!(level.note(), Some("Turn while there is \"room\"."));
        assert_eq!(rows(&level), ["G..#.....", "##.#.R#..", ".....R#.G"]);
    }
}
