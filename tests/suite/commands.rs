//! The command line's contract: fields, exit statuses and forms.

use std::{fs, process::Stdio};

use pivotbot::Level;
use serde_json::json;

use crate::support::{program, rows, run};

const EXAMPLE: &str = "[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]";
const SHUT: &str = "RR#G";

#[test]
fn solve_prints_one_object_a_level() {
    let outcome =
        run(&["solve", "-", "--json"], "Level(name: \"A \\\"b\\\"\", map: [\"RR.\", \"#.G\"])");
    let expected = json!({
        "file": "-", "name": "A \"b\"", "width": 3, "height": 2, "par": 2, "moves": ["right", "down"],
        "poses": [[[0, 0], [0, 1]], [[0, 1], [0, 2]], [[1, 1], [1, 2]]],
    });
    assert_eq!((outcome.status, outcome.objects()), (0, vec![expected]));
}

#[test]
fn solve_draws_the_way_and_lets_no_name_steer_the_terminal() {
    let outcome = run(&["solve", "-"], "Level(name: \"\\u{1b}[2J\", map: [\"RR..\", \"##.G\"])");
    assert_eq!(
        outcome.out,
        "\u{fffd}[2J (4×2): par 3\n\n R  R  1  2 \n██████ 3  G \n\nright right down\n"
    );
}

#[test]
fn no_way_through_is_null_and_status_1() {
    let outcome = run(&["solve", "-", "--json"], SHUT);
    let object = &outcome.objects()[0];
    assert_eq!((outcome.status, &object["par"], &object["moves"]), (1, &json!(null), &json!([])));
}

#[test]
fn the_highest_status_wins_and_a_bad_file_stops_no_other() {
    let outcome =
        run(&["solve", "--json", "tests/cases/refused/a-two.txt", "missing.ron", "-"], SHUT);
    let objects = outcome.objects();
    assert_eq!((outcome.status, objects.len()), (2, 3));
    let bad = json!({"file": "tests/cases/refused/a-two.txt", "error": "a cell is 0 or 1, this one is 2", "line": 1, "column": 17});
    assert_eq!(objects[0], bad);
    assert_eq!(objects[1]["error"], "there is no such file");
}

#[test]
fn after_solves_from_where_the_moves_lead() {
    let object =
        &run(&["solve", "-", "--json", "--after", "right,down-right"], EXAMPLE).objects()[0];
    assert_eq!((&object["par"], &object["poses"][0]), (&json!(5), &json!([[0, 2], [1, 2]])));
    assert_eq!(run(&["solve", "-", "--json", "--after", "right"], "RRG").objects()[0]["par"], 0);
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
        (EXAMPLE, "north", "step 1 of --after: \"north\" is no move"),
    ] {
        let outcome = run(&["solve", "-", "--after", moves], board);
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn check_takes_a_pack_in_order_and_warns() {
    let pack = tempfile::tempdir().unwrap();
    fs::create_dir(pack.path().join("1 Chapter")).unwrap();
    let files = [
        ("10.ron", "G\n.\nR\nR"),
        ("2.txt", "RR.G"),
        ("1 Chapter/a.ron", "RR..."),
        (".hidden.ron", "?"),
        ("notes.md", "?"),
    ];
    for (name, text) in files {
        fs::write(pack.path().join(name), text).unwrap();
    }
    let outcome = run(&["check", "--json", pack.path().to_str().unwrap()], "");
    let objects = outcome.objects();
    assert_eq!(objects.iter().map(|object| &object["name"]).collect::<Vec<_>>(), ["2", "10", "a"]);
    assert_eq!((outcome.status, &objects[0]["warnings"]), (0, &json!([])));
    assert!(objects[1]["warnings"][0].as_str().unwrap().contains("a duplicate of"));
    assert!(outcome.err.contains("a.ron: `R` is marked but no `G`"));
}

#[test]
fn convert_goes_round_all_three_forms() {
    let code = run(&["convert", "-", "--to", "code"], EXAMPLE).out;
    let ron = run(&["convert", code.trim(), "--to", "ron"], "").out;
    assert_eq!(rows(&Level::parse(&ron).unwrap()), ["RR.##", "...#.", ".#.##", "##..#", "....G"]);
    assert_eq!(run(&["convert", "-", "--to", "matrix"], &ron).out.trim(), EXAMPLE);
    let refused = run(&["convert", "-", "--to", "matrix"], "G.RR");
    assert!(refused.status == 2 && refused.err.contains("not classic"));
}

#[test]
fn render_makes_each_kind_of_picture() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, board: &str| {
        let path = folder.path().join(name);
        let status =
            run(&["render", "-", "--solution", "-o", path.to_str().unwrap()], board).status;
        (status, fs::read(path).unwrap_or_default())
    };
    let png = tiny_skia::Pixmap::decode_png(&render("a.png", EXAMPLE).1).unwrap();
    let goal = png.pixel(26 + 4 * 64 + 32, 26 + 4 * 64 + 32).unwrap();
    assert!(png.width() == 372 && goal.green() > 2 * goal.red());

    let svg =
        String::from_utf8(render("a.svg", "Level(name: \"<b>&\", map: [\"RR.G\"])").1).unwrap();
    assert!(svg.contains("<title>&lt;b&gt;&amp;</title>") && svg.matches("<text").count() == 2);

    let gif = render("a.gif", EXAMPLE).1;
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap).count();
    assert_eq!(frames, 7 * 6 + 2);

    assert_eq!(render("shut.gif", SHUT).0, 1);
    assert_eq!(render("a.jpg", EXAMPLE), (2, Vec::new()));
}

#[test]
fn a_picture_of_a_board_full_of_goals_has_a_shape_a_row_and_not_a_goal() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("goals.svg");
    let board = format!("RR{}\n{}", "G".repeat(298), format!("{}\n", "G".repeat(300)).repeat(299));
    assert_eq!(run(&["render", "-", "-o", picture.to_str().unwrap()], &board).status, 0);
    assert!(
        (300..320).contains(&std::fs::read_to_string(picture).unwrap().matches("<rect").count())
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [&["completions", "bash"][..], &["solve", "--json", "tests/cases/spellings"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            program().args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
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
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program().args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(expected), "{arguments}");
    }
}

#[test]
fn a_contact_sheet_that_lacks_a_solution_has_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("sheet.svg");
    let pack = r#"Pack(levels: [Level(map: ["RR.G"]), Level(map: ["RR#G"])])"#;
    assert_eq!(run(&["render", "-", "-o", sheet.to_str().unwrap()], pack).status, 0);
    assert_eq!(run(&["render", "-", "--solution", "-o", sheet.to_str().unwrap()], pack).status, 1);
}

#[test]
fn completions_know_the_commands() {
    assert!(run(&["completions", "zsh"], "").out.contains("--solution"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_commands_that_work() {
    let outcome = run(&[], "");
    assert!(outcome.status == 2 && outcome.err.contains("pivotbot --help"), "{}", outcome.err);
    assert_eq!(outcome.err.lines().count(), 1);
}

#[test]
fn render_names_a_missing_folder() {
    let outcome = run(&["render", "-", "-o", "no/such/a.png"], EXAMPLE);
    assert!(
        outcome.status == 2 && outcome.err.contains("there is no folder no/such"),
        "{}",
        outcome.err
    );
}

#[cfg(unix)]
#[test]
fn render_writes_through_a_pipe_and_a_link_that_leads_nowhere_yet() {
    let folder = tempfile::tempdir().unwrap();
    let [link, pipe] = ["link.svg", "pipe.svg"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("target.svg", &link).unwrap();
    std::os::unix::fs::symlink("/dev/stdout", &pipe).unwrap();
    let render =
        |path: &std::path::Path| run(&["render", "-", "-o", path.to_str().unwrap()], EXAMPLE).out;
    assert_eq!(render(&link), "");
    assert_eq!(render(&pipe), fs::read_to_string(folder.path().join("target.svg")).unwrap());
    assert!(link.is_symlink() && pipe.is_symlink());
}

#[test]
fn a_missing_file_is_no_share_code_whatever_its_name() {
    assert!(run(&["solve", "pb1-missing.ron"], "").err.contains("there is no such file"));
    assert!(run(&["solve", "pb1-missing"], "").err.contains("cut short or damaged"));
}

#[test]
fn json_escapes_all_that_could_steer_a_terminal() {
    let name = "길\u{7f}\u{9b}\u{202e}\u{2066}\u{2028}";
    let outcome =
        run(&["solve", "--json", "-"], &format!("Level(name: {name:?}, map: [\"RR.G\"])"));
    assert!(outcome.out.contains("길\\u007f\\u009b\\u202e\\u2066\\u2028"), "{}", outcome.out);
    assert_eq!(outcome.objects()[0]["name"], name);
}
