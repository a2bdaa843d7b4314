//! Runs the commands, and checks what scripts rely on: JSON fields, exit statuses and formats.

use std::{
    io::{self, PipeWriter},
    process::Stdio,
};

use pivotbot::Level;
use serde_json::json;

use crate::support::{program, rows, run, write_files};

/// A classic board with par 7.
const EXAMPLE: &str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
const UNSOLVABLE: &str = "RR#G";

/// Returns a pipe whose reader has gone away.
fn closed_pipe() -> PipeWriter {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    writer
}

#[test]
fn solve_prints_one_object_per_level() {
    let outcome =
        run(&["solve", "-", "--json"], "Level(name: \"A \\\"b\\\"\", map: [\"RR.\", \"#.G\"])");
    let expected = json!({
        "file": "-", "name": "A \"b\"", "width": 3, "height": 2, "par": 2, "moves": ["right", "down"],
        "poses": [[[0, 0], [0, 1]], [[0, 1], [0, 2]], [[1, 1], [1, 2]]],
    });
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.objects(), [expected]);
}

#[test]
fn solve_draws_the_solution_and_replaces_control_characters_in_the_name() {
    let outcome = run(&["solve", "-"], "Level(name: \"\\u{1b}[2J\", map: [\"RR..\", \"##.G\"])");
    assert_eq!(
        outcome.out,
        "\u{fffd}[2J (4×2): par 3\n\n R  R  1  2 \n██████ 3  G \n\nright right down\n"
    );
}

#[test]
fn an_unsolvable_level_has_null_par_and_status_1() {
    let outcome = run(&["solve", "-", "--json"], UNSOLVABLE);
    let object = &outcome.objects()[0];
    assert_eq!(outcome.status, 1);
    assert_eq!(object["par"], json!(null));
    assert_eq!(object["moves"], json!([]));
}

#[test]
fn the_highest_status_wins_and_a_bad_file_stops_no_other() {
    let outcome =
        run(&["solve", "--json", "tests/cases/refused/a-two.txt", "missing.ron", "-"], UNSOLVABLE);
    let objects = outcome.objects();
    assert_eq!(outcome.status, 2);
    assert_eq!(objects.len(), 3);
    let bad = json!({
        "file": "tests/cases/refused/a-two.txt",
        "error": "a cell is 0 or 1, this one is 2",
        "line": 1,
        "column": 17,
    });
    assert_eq!(objects[0], bad);
    assert_eq!(objects[1]["error"], "there is no such file");
}

#[test]
fn after_solves_from_where_the_moves_lead() {
    let midway = run(&["solve", "-", "--json", "--after", "right,down-right"], EXAMPLE);
    let object = &midway.objects()[0];
    assert_eq!(object["par"], 5);
    assert_eq!(object["poses"][0], json!([[0, 2], [1, 2]]));

    let at_goal = run(&["solve", "-", "--json", "--after", "right"], "RRG");
    assert_eq!(at_goal.objects()[0]["par"], 0);
}

#[test]
fn after_names_the_step_that_cannot_be_played() {
    for (board, moves, cause) in [
        (
            EXAMPLE,
            "right,right",
            "step 2 of --after: `right` is blocked by the wall at row 1, column 4",
        ),
        (
            "RRG",
            "right,left",
            "step 2 of --after: `left` comes after the level is solved at row 1, column 3",
        ),
        (EXAMPLE, "north", "step 1 of --after: \"north\" is not a move"),
    ] {
        let outcome = run(&["solve", "-", "--after", moves], board);
        assert_eq!(outcome.status, 2, "{}", outcome.err);
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn check_takes_a_pack_in_order_and_warns() {
    let pack = tempfile::tempdir().unwrap();
    let files = [
        ("10.ron", "G\n.\nR\nR"),
        ("2.txt", "RR.G"),
        ("1 Chapter/a.ron", "RR..."),
        (".hidden.ron", "?"),
        ("notes.md", "?"),
    ];
    write_files(pack.path(), &files);
    let outcome = run(&["check", "--json", pack.path().to_str().unwrap()], "");
    let objects = outcome.objects();
    let names: Vec<_> = objects.iter().map(|object| &object["name"]).collect();
    assert_eq!(names, ["2", "10", "a"]);
    assert_eq!(outcome.status, 0);
    assert_eq!(objects[0]["warnings"], json!([]));
    assert!(objects[1]["warnings"][0].as_str().unwrap().contains("a duplicate of"));
    assert!(outcome.err.contains("a.ron: `R` is marked but no `G`"));
}

#[test]
fn convert_round_trips_through_code_ron_and_matrix() {
    let code = run(&["convert", "-", "--to", "code"], EXAMPLE).out;
    let ron = run(&["convert", code.trim(), "--to", "ron"], "").out;
    assert_eq!(rows(&Level::parse(&ron).unwrap()), ["RR.##", "...#.", ".#.##", "##..#", "....G"]);
    assert_eq!(run(&["convert", "-", "--to", "matrix"], &ron).out.trim(), EXAMPLE);
    let refused = run(&["convert", "-", "--to", "matrix"], "G.RR");
    assert_eq!(refused.status, 2);
    assert!(refused.err.contains("not classic"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [&["completions", "bash"][..], &["solve", "--json", "tests/cases/spellings"]] {
        let output = program()
            .args(arguments)
            .stdout(closed_pipe())
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert!(output.stderr.is_empty());
    }
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_status() {
    for (arguments, expected) in [
        ("check tests/cases/packs/closed-pipe.ron", 2),
        ("check --json tests/cases/packs/closed-pipe.ron", 2),
        ("solve tests/cases/spellings missing.ron", 2),
        ("generate --size 2x2 --needs double --effort 400", 1),
    ] {
        let output = program().args(arguments.split(' ')).stdout(closed_pipe()).output().unwrap();
        assert_eq!(output.status.code(), Some(expected), "{arguments}");
    }
}

#[test]
fn completions_know_the_commands() {
    assert!(run(&["completions", "zsh"], "").out.contains("--solution"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_commands_that_work() {
    let outcome = run(&[], "");
    assert_eq!(outcome.status, 2, "{}", outcome.err);
    assert!(outcome.err.contains("pivotbot --help"), "{}", outcome.err);
    assert_eq!(outcome.err.lines().count(), 1);
}

#[test]
fn render_names_a_missing_folder() {
    let outcome = run(&["render", "-", "-o", "no/such/a.png"], EXAMPLE);
    assert_eq!(outcome.status, 2, "{}", outcome.err);
    assert!(outcome.err.contains("there is no folder no/such"), "{}", outcome.err);
}

#[cfg(unix)]
#[test]
fn render_writes_through_a_pipe_and_a_link_that_leads_nowhere_yet() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link.svg");
    let pipe = folder.path().join("pipe.svg");
    std::os::unix::fs::symlink("target.svg", &link).unwrap();
    std::os::unix::fs::symlink("/dev/stdout", &pipe).unwrap();
    let render =
        |path: &std::path::Path| run(&["render", "-", "-o", path.to_str().unwrap()], EXAMPLE).out;
    assert_eq!(render(&link), "");
    assert_eq!(render(&pipe), std::fs::read_to_string(folder.path().join("target.svg")).unwrap());
    assert!(link.is_symlink());
    assert!(pipe.is_symlink());
}

#[test]
fn a_missing_file_with_an_extension_is_not_taken_for_a_share_code() {
    assert!(run(&["solve", "pb1-missing.ron"], "").err.contains("there is no such file"));
    assert!(run(&["solve", "pb1-missing"], "").err.contains("cut short or damaged"));
}

#[test]
fn json_escapes_every_character_that_could_control_a_terminal() {
    let name = "길\u{7f}\u{9b}\u{202e}\u{2066}\u{2028}";
    let outcome =
        run(&["solve", "--json", "-"], &format!("Level(name: {name:?}, map: [\"RR.G\"])"));
    assert!(outcome.out.contains("길\\u007f\\u009b\\u202e\\u2066\\u2028"), "{}", outcome.out);
    assert_eq!(outcome.objects()[0]["name"], name);
}
