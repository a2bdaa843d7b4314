//! Tests version 3 of the level format, and a pack's note and ending: in files, in share codes and
//! on the command line.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use pivotbot::Level;
use serde_json::{Value, json};

use crate::{
    refusals::assert_refused,
    support::{level, ron, rows, run},
};

const FILE: &str = include_str!("../cases/stored/level-3.ron");
const CODE: &str = include_str!("../cases/stored/share-code-3.txt");
const PACK_FILE: &str = include_str!("../cases/stored/pack-2-note.ron");
const PACK_CODE: &str = include_str!("../cases/stored/pack-code-2-note.txt");

/// A level that is too big to search, with a solution of 109 moves. The solver's first has 156.
const BIG_ROOM: &str = include_str!("../cases/solved-room.ron");

fn convert(text: &str, format: &str) -> String {
    run(&["convert", "-", "--to", format], text).out
}

fn check_json(text: &str) -> Value {
    run(&["check", "-", "--json"], text).objects().remove(0)
}

#[test]
fn version_3_of_the_level_file_and_the_share_code_still_load() {
    for sample in [FILE, CODE] {
        let level = Level::parse(sample).unwrap();
        assert_eq!(rows(&level), ["RR<>...", ".....^.", "%=.G.v."]);
        assert_eq!(level.clue(), Some("Shove it."));
        assert!(level.is_challenge());
        assert_eq!(level.to_ron(), FILE);
    }
    assert_eq!(Level::parse(&FILE.replace(".v.", ".V.")), Level::parse(FILE));
}

#[test]
fn a_pack_keeps_its_note_and_ending_in_every_form() {
    assert_eq!(convert(PACK_CODE, "ron"), PACK_FILE);
    assert_eq!(convert(&convert(PACK_FILE, "code"), "ron"), PACK_FILE);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    assert_eq!(run(&["convert", "-", "--to", "folder", "-o", path], PACK_FILE).status, 0);
    assert_eq!(run(&["convert", path, "--to", "ron"], "").out, PACK_FILE);

    let too_old = run(&["check", "-"], &PACK_FILE.replace("version: 2", "version: 1")).err;
    assert!(too_old.contains("version 1 has no `note`"), "{too_old}");
    assert!(too_old.contains(":4:5"), "{too_old}");
}

#[test]
fn each_addition_alone_needs_version_3_and_reads_back() {
    let wide_maze = format!(r#"clue: "Go on.", map: ["RR{}G"]"#, ".".repeat(100));
    for fields in [
        r#"map: ["RR%.G"]"#,
        r#"map: ["RR<>G"]"#,
        r#"map: ["RR^^G", "<>vv."]"#,
        r#"clue: "Go on.", map: ["RR$.G"]"#,
        r#"solution: "RIGHT, nowhere", map: ["RR.G"]"#,
        r#"challenge: true, map: ["RR.G"]"#,
        &wide_maze,
    ] {
        let level = Level::parse(&format!("Level({fields})")).unwrap();
        assert!(level.to_ron().contains("version: 3,"), "{fields}");
        assert!(level.to_share_code().starts_with("pb3-"), "{fields}");
        assert_eq!(Level::parse(&level.to_ron()).unwrap(), level);
        assert_eq!(Level::parse(&level.to_share_code()).unwrap(), level);

        let pack_code = convert(&format!("Pack(levels: [Level({fields})])"), "code");
        assert!(pack_code.starts_with("pbp2-"), "{fields}");
        assert!(convert(&pack_code, "ron").contains("version: 3,"), "{fields}");

        let error = Level::parse(&format!("Level(version: 2, {fields})")).unwrap_err();
        assert!(error.message().contains("write `version: 3` in place of `version: 2`"), "{error}");
        assert!(error.column() >= Some(19), "{error}");
    }

    let unset = Level::parse(r#"Level(version: 3, clue: "", challenge: false, map: ["RR.G"])"#);
    assert_eq!(unset, Ok(level(&["RR.G"])));
    assert!(unset.unwrap().to_share_code().starts_with("pb1-"));
}

#[test]
fn half_a_plank_is_refused_at_its_cell() {
    for (board, place) in [
        (["RR<.", "...G"], "line 2, column 4: this `<`"),
        (["RR.<", ">..G"], "line 2, column 5: this `<`"),
        (["RR..", ">..G"], "line 3, column 2: this `>`"),
        (["RR<<", "...G"], "line 2, column 4: this `<`"),
        (["RRv.", "..^G"], "line 2, column 4: this `v`"),
        (["RR..", "..^G"], "line 3, column 4: this `^`"),
        (["RR^.", ".<>G"], "line 2, column 4: this `^`"),
    ] {
        let text = format!("Level(map: [\n{:?},\n{:?}])", board[0], board[1]);
        let error = Level::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{place} is half a plank")), "{error}");
    }
}

#[test]
fn a_share_code_with_half_a_plank_is_damaged() {
    // Each argument has a bit for each cell of a board of 6×1, whose goal is its last cell.
    let code = |left_halves: u8, right_halves: u8, top_halves: u8| {
        let before_planks = [3, 6, 1, 0, 1, 5, 0, 0, 0, 0, 0, 0];
        let planks = [left_halves, right_halves, top_halves, 0];
        let stream = [&before_planks[..], &planks, &[0; 6]].concat();
        let mut body = miniz_oxide::deflate::compress_to_vec(&stream, 1);
        body.extend(crc32fast::hash(&body).to_le_bytes());
        format!("pb3-{}", URL_SAFE_NO_PAD.encode(body))
    };
    assert_eq!(Level::parse(&code(0b100, 0b1000, 0)), Ok(level(&["RR<>.G"])));
    for damaged in [
        code(0b100, 0, 0),
        code(0, 0b1000, 0),
        code(0b100, 0b1_1000, 0),
        code(0b100, 0b1000, 0b1_0000),
        // Under the robot, and on the goal.
        code(0b10, 0b100, 0),
        code(0b1_0000, 0b10_0000, 0),
    ] {
        assert_refused(&[(&damaged, "cut short or damaged")]);
    }
}

#[test]
fn a_bare_board_never_has_the_new_glyphs() {
    assert_refused(&[
        ("RR<>.\n.....\n....G", "for a plank, write the rows in a level"),
        ("RR%$.\n.....\n....G", "`%` is not a tile here"),
    ]);
    let in_code = "rows = ['RR$.', '...G']\nflags = ['<>^%', '%%^^']\nv = 1 << 3 % 2";
    assert_eq!(rows(&Level::parse(in_code).unwrap()), ["RR$.", "...G"]);
}

#[test]
fn other_mistakes_are_explained() {
    let wide = ron(&[format!("RR<>{}G", ".".repeat(29))]);
    assert_refused(&[
        (&wide, "a board with water, crates, plates, doors or planks has at most 32 cells"),
        (r#"Level(challenge: "yes", map: ["RR.G"])"#, "`true` or `false` belongs here"),
    ]);
    for (board, cause) in
        [("RR<>.", "has a plank at row 1, column 3"), ("RR%..", "a crate on a plate")]
    {
        let outcome = run(&["convert", "-", "--to", "matrix"], &ron(&[board]));
        assert_eq!(outcome.status, 2);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_solution_that_does_not_win_is_only_a_warning() {
    let with_solution = |moves: &str| format!(r#"Level(solution: "{moves}", map: ["RR.G"])"#);
    assert_eq!(check_json(&with_solution("Right,\\n RIGHT"))["warnings"], json!([]));

    let too_long = "right left ".repeat(10_001);
    for (moves, warning) in [
        ("right down", "fails at step 2: `down` is blocked by the edge"),
        ("right east", "fails at step 2: \"east\" is not a move"),
        ("right right left", "fails at step 3: `left` comes after the level is solved"),
        ("right", "does not win: it ends after step 1"),
        (&too_long, "longer than the limit of 20000 moves"),
    ] {
        let outcome = run(&["check", "-"], &with_solution(moves));
        assert_eq!(outcome.status, 0, "{}", outcome.err);
        assert!(outcome.err.contains(warning), "{}", outcome.err);
    }
}

#[test]
fn a_solution_proves_a_level_that_is_too_big_to_search() {
    let outcome = run(&["check", "-", "--json"], BIG_ROOM);
    let object = &outcome.objects()[0];
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    assert_eq!(object["at_most"], 109);
    assert_eq!(object.get("par"), None);

    let solved = &run(&["solve", "-", "--any", "--json"], BIG_ROOM).objects()[0];
    assert!(solved["moves"].as_array().unwrap().len() <= 109);

    let level = Level::parse(BIG_ROOM).unwrap();
    let known = level.solver().best_known(&level.first_position()).unwrap().unwrap();
    assert!(known.moves().len() <= 109);
}

#[test]
fn a_long_solution_does_not_spoil_the_hint_of_a_small_level() {
    let level =
        Level::parse(r#"Level(solution: "down right right up", map: ["RR~G", "...."])"#).unwrap();
    assert_eq!(level.solver().hint(&level.first_position()), Ok(Some(pivotbot::Move::Right)));
}

#[test]
fn solve_gives_the_planks_and_says_how_they_move() {
    let raft = ron(&["RR<>~~G"]);
    let object = &run(&["solve", "-", "--json"], &raft).objects()[0];
    assert_eq!(object["planks"], json!([[[[0, 2], [0, 3]]], [[[0, 3], [0, 4]]], [], [], [], []]));
    assert_eq!(run(&["solve", "-", "--json"], &ron(&["RR%G."])).objects()[0].get("planks"), None);

    let text = run(&["solve", "-"], &raft).out;
    assert!(text.contains(" R  R  <  >  ~  ~  G "), "{text}");
    assert!(text.contains("the plank at row 1, column 4 slides right, and sinks\n"), "{text}");
    let text = run(&["solve", "-"], &ron(&["RR^G", "##v."])).out;
    assert!(text.contains("column 3 turns down-right about row 2, column 3\n"), "{text}");
}

#[test]
fn after_explains_a_refusal_that_involves_a_plank() {
    for (board, step, cause) in [
        (
            ["RR<>#", "....G"],
            "right",
            "would slide the plank at row 1, column 3 into the wall at row 1, column 5",
        ),
        (["RR^#.", "..v.G"], "right", "would turn the plank at row 1, column 3 into the wall"),
        (
            ["RR<>$", "....G"],
            "right",
            "column 3, which would push the crate at row 1, column 5 into the edge",
        ),
        (["RR$<>", "....G"], "right", "would push the crate at row 1, column 3 into the plank"),
        (["RR...", "<>..G"], "down-left", "is a turn that would strike both ends of the plank"),
    ] {
        let outcome = run(&["solve", "-", "--after", step], &ron(&board));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn check_reports_challenges_and_idle_pieces() {
    assert_eq!(check_json(FILE)["challenge"], true);
    let object = check_json(&ron(&["RR.G", "<>.%"]));
    assert_eq!(object["challenge"], false);
    let warnings = object["warnings"].to_string();
    assert_eq!(warnings.matches("the plank at row 2, column 1 is idle").count(), 1, "{warnings}");
    assert!(warnings.contains("the crate and the plate at row 2, column 4 are idle"), "{warnings}");
}

#[test]
fn check_shows_bite_in_its_json_its_table_and_its_curve() {
    assert_eq!(check_json("RRG")["bite"], 1);
    assert_eq!(check_json(&ron(&["RRG", "$.."]))["bite"], 1);
    assert_eq!(check_json("RR#G").get("bite"), Some(&json!(null)));

    let pack = format!("Pack(levels: [{}, {}])", ron(&["RRG"]), ron(&["RR#G"]));
    let text = run(&["check", "-"], &pack).out;
    let fifth_column: Vec<&str> =
        text.lines().take(3).filter_map(|line| line.split_whitespace().nth(4)).collect();
    assert_eq!(fifth_column, ["bite", "1", "-"]);
    assert!(text.contains("up to 2000\n  ▁×       1 to 1\n"), "{text}");
}
