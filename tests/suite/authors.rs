//! What `solve` and `check` tell an author about unintended solutions and unsolvable drafts.

use serde_json::json;

use crate::support::{ron, run};

/// The shortest way pushes the crate, and a longer one goes round it.
const DETOUR: [&str; 2] = ["RR$.G.", "......"];

#[test]
fn solve_prints_a_solution_that_avoids_a_trick() {
    let level = ron(&DETOUR);
    assert_eq!(run(&["solve", "-", "--json"], &level).objects()[0]["par"], 3);

    let outcome = run(&["solve", "-", "--json", "--without", "Push,swat"], &level);
    let object = &outcome.objects()[0];
    assert_eq!(outcome.status, 0);
    assert_eq!(object["without"], json!(["push", "swat"]));
    assert_eq!(object["par"], 5);
    assert_eq!(object["crates"], json!(vec![[[0, 2]]; 6]));

    let text = run(&["solve", "-", "--without", "push", "--without", "swat"], &level).out;
    assert!(text.starts_with("Untitled (6×2): 5 moves without push or swat\n"), "{text}");
}

#[test]
fn solve_says_when_no_solution_avoids_a_trick() {
    let outcome = run(&["solve", "-", "--without", "push"], &ron(&DETOUR[..1]));
    assert_eq!(outcome.status, 1);
    assert!(outcome.out.starts_with("Untitled (6×1): no way through without push\n"));

    let misspelt = run(&["solve", "-", "--without", "pusj"], &ron(&DETOUR));
    assert_eq!(misspelt.status, 2);
    assert!(misspelt.err.contains("push"), "{}", misspelt.err);
}

#[test]
fn check_says_how_near_the_robot_gets_and_which_cells_would_open_a_way() {
    let level = ron(&["RR.#.G", "...###"]);
    let object = &run(&["check", "-", "--json"], &level).objects()[0];
    let nearest = json!({"pose": [[0, 1], [0, 2]], "distance": 3, "moves": ["right"]});
    assert_eq!(object["nearest"], nearest);
    assert_eq!(object["openings"], json!([{"cell": [0, 3], "tile": "wall", "par": 4}]));
    assert_eq!(object["all_openings"], true);

    let text = run(&["check", "-"], &level).out;
    assert!(text.contains("the robot gets within 3 cells of a goal, on row 1, column 2"), "{text}");
    assert!(text.contains("without the wall at row 1, column 4, par would be 4"), "{text}");
    let text = run(&["check", "-"], &ron(&["RR$##G"])).out;
    assert!(text.contains("clearing one cell is not enough"), "{text}");
}

#[test]
fn the_table_has_pushes_and_load_for_pieces_and_detour_and_astray_for_mazes() {
    let levels = [ron(&DETOUR[..1]), ron(&DETOUR[..1]), ron(&["RR.G"])].join(",");
    let text = run(&["check", "-"], &format!("Pack(levels: [{levels}])")).out;
    let columns: Vec<Vec<&str>> = text
        .lines()
        .take(5)
        .map(|line| line.split_whitespace().skip(1).take(3).collect())
        .collect();
    let expected = [
        ["par", "pushes", "load"],
        ["3", "3", "6"],
        ["3", "3", "6"],
        ["par", "detour", "astray"],
        ["2", "0", "0"],
    ];
    assert_eq!(columns, expected);
}
