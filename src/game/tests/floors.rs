//! Imports go one way. This reads the source, as the compiler allows any cycle within a crate.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// From the ground up, as docs/architecture.md draws them. A module that is not named here may
/// stand anywhere that makes no cycle.
const GAME_FLOORS: &str = "platform schedule clock notices store controls settings input ui catalog sharing world play editor packs transfer screens window_title launch window";

type Uses = BTreeMap<String, BTreeSet<String>>;

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files_in(&entry.path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each path in `source` that begins with `crate` or `super`, with the lists of a `use` spread out.
fn paths_in(source: &str) -> Vec<Vec<String>> {
    let code: String = source
        .lines()
        .map(|line| line.split("//").next().unwrap_or_default().to_owned() + "\n")
        .collect();
    let spaced = ["::", "{", "}", ",", ";", "(", ")", "<", ">", "&", "."]
        .iter()
        .fold(code, |code, sign| code.replace(sign, &format!(" {sign} ")));
    let (mut paths, mut path, mut lists) =
        (Vec::new(), Vec::<String>::new(), Vec::<Vec<String>>::new());
    let mut before = "";
    for word in spaced.split_whitespace() {
        match word {
            "::" => {}
            "{" if before == "::" && !path.is_empty() => lists.push(path.clone()),
            "," | "}" if !lists.is_empty() => {
                paths.push(path);
                lists.truncate(lists.len() - usize::from(word == "}"));
                path = lists.last().cloned().unwrap_or_default();
            }
            _ if !path.is_empty() && (before == "::" || !lists.is_empty()) => {
                path.push(word.into())
            }
            "crate" | "super" => paths.push(std::mem::replace(&mut path, vec![word.into()])),
            _ => paths.push(std::mem::take(&mut path)),
        }
        before = word;
    }
    paths.into_iter().filter(|path| path.len() > 1).collect()
}

/// Which of the game's modules each one names.
fn uses() -> Uses {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut uses = Uses::new();
    for file in files_in(&source.join("game")) {
        let parts = file.strip_prefix(&source).unwrap().with_extension("");
        let home: Vec<String> = parts
            .iter()
            .map(|part| part.to_string_lossy().into())
            .filter(|part| part != "mod")
            .collect();
        let Some(module) = home.get(1).filter(|module| *module != "tests") else { continue };
        let text = fs::read_to_string(&file).unwrap();
        let used = uses.entry(module.clone()).or_default();
        for path in paths_in(text.split("#[cfg(test)]\nmod tests").next().unwrap()) {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let start = if ups > 0 { &home[..home.len() - ups] } else { &[] };
            let whole: Vec<&String> = start.iter().chain(&path[ups.max(1)..]).collect();
            used.extend(
                whole
                    .get(1)
                    .filter(|&&other| whole[0] == "game" && other != module)
                    .map(|other| other.to_string()),
            );
        }
    }
    uses
}

/// The modules that are on a cycle, or use one that is.
fn tangled(mut uses: Uses) -> Vec<String> {
    while let Some(free) =
        uses.iter().find(|(_, used)| used.iter().all(|other| !uses.contains_key(other)))
    {
        uses.remove(&free.0.clone());
    }
    uses.into_keys().collect()
}

#[test]
fn the_games_modules_form_no_cycle() {
    let mut uses = uses();
    assert_eq!(tangled(uses.clone()), [""; 0]);
    // What makes this a test: one import upwards is found.
    uses.get_mut("ui").unwrap().insert("editor".into());
    assert!(tangled(uses).contains(&"play".into()));
}

#[test]
fn no_module_names_a_higher_floor() {
    let floor = |module: &str| GAME_FLOORS.split(' ').position(|name| name == module);
    for (module, used) in uses() {
        for other in used {
            assert!(
                floor(&module).is_none() || floor(&other) < floor(&module),
                "{module} uses {other}"
            );
        }
    }
}

#[test]
fn paths_are_found_in_lists_and_in_code() {
    let source = "use crate::{a, game::{b::C, d}}; // super::no\npub(super) fn f() { super::super::e::g(x, y) }";
    let paths: BTreeSet<String> = paths_in(source).iter().map(|path| path.join(" ")).collect();
    assert!(
        paths.iter().eq(["crate a", "crate game b C", "crate game d", "super super e g"]),
        "{paths:?}"
    );
}
