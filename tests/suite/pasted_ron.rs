//! Tests with RON as people type and paste it, and with the levels of another game.

use pivotbot::Level;

use crate::{refusals::assert_refused, support::run};

const LEVEL: &str =
    "Level(\n    // Mine.\n    note: \"Type ``` or ~~~\",\n    map: [\"RR~G\"],\n)\n";
const PACK: &str = "Pack(\n    version: 2,\n    author: \"Me\",\n    title: \"Quay\",\n    levels: [\n        // First.\n        Level(map: [\"RR.G\"]),\n    ],\n)\n";

/// What `convert --to ron` prints for `text`.
fn converted(text: &str) -> String {
    let outcome = run(&["convert", "-", "--to", "ron"], text);
    assert_eq!(outcome.status, 0, "{text}\n{}", outcome.err);
    outcome.out
}

#[test]
fn a_level_or_a_pack_in_a_fence_reads_as_it_does_without_one() {
    for ron in [LEVEL, PACK] {
        let expected = converted(ron);
        for text in [
            format!("```ron\n{ron}```"),
            format!("```\r\n{}```\r\n", ron.replace('\n', "\r\n")),
            format!("note: try this\n\n```rust\n{ron}```\n\nIt's \"fun\" (I hope)."),
            format!("```sh\npivotbot play -\n```\n\n~~~ron\n{ron}~~~\n"),
            format!("````\n{ron}````"),
            format!("```{ron}```"),
            format!("`{ron}`"),
            format!("```ron\n{ron}"),
        ] {
            assert_eq!(converted(&text), expected, "{text}");
        }
    }
}

#[test]
fn an_error_in_a_fence_has_its_place_in_the_whole_text() {
    let error = Level::parse("Look:\n\nhère ```Level(map: [\"RRXG\"])```").unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(3), Some(24)));
    let pack = format!("Look:\n```\n{}```", PACK.replace("RR.G", "RRXG"));
    let report = run(&["check", "-"], &pack).err;
    assert!(report.contains("<stdin>:9:24"), "{report}");
}

#[test]
fn a_fence_in_a_note_is_only_text() {
    let level = Level::parse("Level(note: \"\n```\nLevel(map: [])\n```\", map: [\"RR.G\"])");
    assert_eq!(level.unwrap().note(), Some("\n```\nLevel(map: [])\n```"));
}

#[test]
fn spaces_of_any_kind_may_stand_between_tokens_and_stay_in_texts() {
    let code = |text: &str| run(&["convert", "-", "--to", "code"], text).out;
    for space in ["\u{a0}", "\u{2003}", "\u{202f}", "\u{3000}"] {
        for ron in [LEVEL, PACK] {
            let pasted =
                ron.replace("  ", &format!("{space} ")).replace(": ", &format!(":{space}"));
            assert_eq!(code(&converted(&pasted)), code(ron));
        }
        let level = Level::parse(&format!("Level({space}name: \"a{space}b\", map: [\"RR.G\"])"));
        assert_eq!(level.unwrap().name(), Some(&*format!("a{space}b")));
    }
}

#[test]
fn a_pack_needs_no_word_before_its_bracket_whichever_field_comes_first() {
    for fields in
        ["", "version: 2,", "author: \"Me\", note: \"Hi\",", "revision: 3,", "title: \"A\","]
    {
        let nameless = format!("({fields} levels: [(map: [\"RR.G\"])])");
        assert_eq!(converted(&nameless), converted(&format!("Pack{nameless}")));
    }
    assert_refused(&[("(name: \"A\", title: \"B\", map: [\"RR.G\"])", "`title` is not a field")]);
}

#[test]
fn an_unclosed_comment_or_quote_is_reported_where_it_begins() {
    const QUOTE: &str = "this text has no closing quote";
    const COMMENT: &str = "comment has no closing `*/`";
    for (text, place, cause) in [
        ("Level(map: [\"RR.G\"]) /* a */ // b\n /* c /* d */", "2:2", COMMENT),
        ("/* Mine\nLevel(map: [\"RR.G\"])", "1:1", COMMENT),
        ("Pack(\n  /* title: \"A\",\n  levels: [Level(map: [\"RR.G\"])],\n)", "2:3", COMMENT),
        ("Pack(levels: [\n  Level(/* map: [\"RR.G\"]),\n])", "2:9", COMMENT),
        ("Pack(levels: [\n  /* Level(map: [\"RR.G\"]),\n])", "2:3", COMMENT),
        ("Level(map: [\"RR.., \"#..G\"])", "1:13", QUOTE),
        ("Level(map: [\"RR..\", \"#..G])", "1:21", QUOTE),
        ("Level(name: \"A, note: \"\", map: [\"RR.G\"])", "1:13", QUOTE),
        ("Pack(title: \"A, levels: [Level(map: [\"RR.G\"])])", "1:13", QUOTE),
        ("Pack(levels: [Level(name: \"A, map: [\"RR.G\"])])", "1:27", QUOTE),
        ("Level(name: \"Hello,\" map: [\"RR.G\"])", "1:21", "a comma is missing"),
    ] {
        let report = run(&["check", "-"], text).err;
        assert!(report.contains(&format!("<stdin>:{place}\n")), "{text}\n{report}");
        assert!(report.contains(cause), "{text}\n{report}");
    }
}

#[test]
fn several_levels_are_told_to_go_in_a_pack() {
    let level = "Level(map: [\"RR.G\"])";
    let help = "several levels go in a `Pack";
    assert_refused(&[
        (&format!("{level},\n{level}"), help),
        (&format!("[{level}, {level}]"), help),
        (&format!("```\n{level}\n```\nand\n```\n{level}\n```"), help),
    ]);
}

#[test]
fn a_sokoban_level_is_refused_as_one_in_each_of_its_forms() {
    let texts = [
        "#####\n#@$.#\n#####",
        "; Set 1\n\n  ####\n###  #\n# +$ #\n#  * #\n######\nTitle: One #1\n\n#####\n#@$.#\n#####",
        "--####\n###--#\n#-@$.#\n######",
        "7#|#5-#|#@$2-.#|7#",
        "level = ['#####', '#@$.#', '#####']",
        "Level(map: [\"#####\", \"#@$.#\", \"#####\"])",
        "<Level Id=\"1\">\n<L>#####</L>\n<L>#@$.#</L>\n<L>#####</L>\n</Level>",
    ];
    assert_refused(&texts.map(|text| (text, "this is a Sokoban level")));
    assert_refused(&[("######\n#RR$G#\n#.@..#\n######", "`@` is not a tile")]);
}
