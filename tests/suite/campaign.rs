//! What the campaign promises of its levels and their order.

use std::{collections::HashSet, fs, path::Path, sync::LazyLock};

use pivotbot::Level;
use serde_json::Value;

use crate::{
    reference::Plain,
    support::{in_project, rows, run},
};

struct Shipped {
    text: String,
    board: Plain,
    /// What `check` says of it.
    row: Value,
}

impl Shipped {
    fn figure(&self, name: &str) -> u64 {
        self.row[name].as_u64().unwrap()
    }

    fn folder(&self) -> &Path {
        Path::new(self.row["file"].as_str().unwrap()).parent().unwrap()
    }

    fn needs(&self) -> Vec<&str> {
        self.row["needs"].as_array().into_iter().flatten().flat_map(Value::as_str).collect()
    }

    fn has_pieces(&self) -> bool {
        self.row.get("needs").is_some()
    }
}

static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let outcome = run(&["check", "--json", "levels"], "");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let read = |row: Value| {
        let text = fs::read_to_string(in_project(row["file"].as_str().unwrap())).unwrap();
        Shipped { board: Plain { rows: rows(&Level::parse(&text).unwrap()) }, text, row }
    };
    outcome.objects().into_iter().map(read).collect()
});

fn with_pieces() -> Vec<&'static Shipped> {
    ALL.iter().filter(|level| level.has_pieces()).collect()
}

#[test]
fn the_levels_with_pieces_are_many_small_and_varied() {
    let levels = with_pieces();
    let is_small = |level: &&&Shipped| {
        ["width", "height"].iter().all(|side| (4..=6).contains(&level.figure(side)))
    };
    let mut pars: Vec<u64> = levels.iter().map(|level| level.figure("par")).collect();
    assert!(pars.len() >= 48 && pars[pars.len() - 1] >= 60);
    pars.sort_unstable();
    assert!(pars[pars.len() / 2] <= 30);
    assert!(2 * levels.iter().filter(is_small).count() > levels.len());
    assert!(levels.iter().map(|level| level.needs()).collect::<HashSet<_>>().len() >= 24);
    assert!(ALL[..6].iter().any(|level| level.board.rows.concat().contains('$')));
}

#[test]
fn each_needs_a_trick_and_has_at_most_three_crates_of_which_none_could_be_floor_or_wall() {
    for Shipped { board, .. } in with_pieces() {
        assert!(!board.needs().is_empty() && board.rows.concat().matches('$').count() <= 3);
        assert_eq!(board.spare("$", ".#"), [], "{board:?}");
    }
}

#[test]
fn each_trick_is_taught_by_a_short_level_and_then_a_chapter_rises_in_load() {
    let (mut taught, mut last): (Vec<&str>, Option<&Shipped>) = (Vec::new(), None);
    for level in with_pieces() {
        let new: Vec<&str> = level.needs().into_iter().filter(|it| !taught.contains(it)).collect();
        assert!(new.is_empty() || new.len() == 1 && level.figure("par") <= 12, "{}", level.row);
        if let Some(last) = last.filter(|last| last.folder() == level.folder()) {
            assert!(last.figure("load") <= level.figure("load"), "{}", level.row);
        }
        last = new.is_empty().then_some(level);
        taught.extend(new);
    }
    assert_eq!(taught.len(), 8);
}

#[test]
fn each_has_an_idea_and_a_name_of_its_own() {
    let idea = |level: &'static Shipped| {
        level.text.lines().find_map(|line| line.strip_prefix("// To realise: ")).unwrap()
    };
    assert_eq!(
        with_pieces().into_iter().map(idea).collect::<HashSet<_>>().len(),
        with_pieces().len()
    );
    assert_eq!(ALL.iter().map(|level| &level.row["name"]).collect::<HashSet<_>>().len(), ALL.len());
}

#[test]
fn the_mazes_on_the_side_shelf_rise_in_astray() {
    let aside: Vec<&Shipped> =
        ALL.iter().filter(|level| level.folder().starts_with("levels/More mazes")).collect();
    assert_eq!((aside.len(), ALL.len() - with_pieces().len()), (30, 42));
    for pair in aside.windows(2).filter(|pair| pair[0].folder() == pair[1].folder()) {
        assert!(pair[0].figure("astray") <= pair[1].figure("astray"), "{}", pair[1].row);
    }
}
