//! What the built-in levels promise: the campaign's figures and words, and the claims in its files.

mod claims;
mod figures;
mod words;

use std::{fs, path::Path, sync::LazyLock};

use pivotbot::Level;
use serde_json::Value;

use crate::support::{in_project, rows, run};

/// One level of the `levels` folder.
struct Shipped {
    text: String,
    level: Level,
    /// What `check` says of it.
    row: Value,
}

impl Shipped {
    fn name(&self) -> &str {
        self.row["name"].as_str().unwrap()
    }

    fn figure(&self, name: &str) -> u64 {
        self.row[name].as_u64().unwrap()
    }

    /// Its folder, below `levels`.
    fn folder(&self) -> &Path {
        let file = Path::new(self.row["file"].as_str().unwrap());
        file.parent().unwrap().strip_prefix("levels").unwrap()
    }

    fn is_in_campaign(&self) -> bool {
        self.folder().to_str().unwrap().starts_with(|first: char| first.is_ascii_digit())
    }

    fn needs(&self) -> Vec<&str> {
        self.row["needs"].as_array().into_iter().flatten().flat_map(Value::as_str).collect()
    }

    fn is_maze(&self) -> bool {
        self.row.get("needs").is_none()
    }

    fn has_glyph(&self, glyphs: &[char]) -> bool {
        rows(&self.level).concat().contains(glyphs)
    }

    /// The text of its comment that begins with `label` and a colon.
    fn comment(&self, label: &str) -> Option<&str> {
        let prefix = format!("// {label}: ");
        self.text.lines().find_map(|line| line.strip_prefix(&prefix))
    }
}

/// Every built-in level, in the order of play. `check` must not warn of any, so no piece is idle and
/// no board comes twice.
static ALL: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let outcome = run(&["check", "--json", "levels"], "");
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    let read = |row: Value| {
        let text = fs::read_to_string(in_project(row["file"].as_str().unwrap())).unwrap();
        Shipped { level: Level::parse(&text).unwrap(), text, row }
    };
    outcome.objects().into_iter().map(read).collect()
});

/// The main path and its challenges.
fn campaign() -> Vec<&'static Shipped> {
    ALL.iter().filter(|shipped| shipped.is_in_campaign()).collect()
}

fn main_path() -> Vec<&'static Shipped> {
    campaign().into_iter().filter(|shipped| !shipped.level.is_challenge()).collect()
}

/// Groups `levels` by their folder.
fn chapters(levels: &[&'static Shipped]) -> Vec<Vec<&'static Shipped>> {
    levels.chunk_by(|one, next| one.folder() == next.folder()).map(<[_]>::to_vec).collect()
}
