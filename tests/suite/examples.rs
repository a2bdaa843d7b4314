//! The examples of the README and `docs/`, run as they are written there. A program that follows
//! them must keep working. The example on the library's front page runs as a doc test.

use std::{env, fs, path::Path, process::Command};

use pivotbot::Level;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{in_project, run, write_files};

/// What the placeholders in the table of commands stand for.
const PLACEHOLDERS: [(&str, &str); 12] = [
    ("FILE…", "first.ron"),
    ("PATH…", "my-pack"),
    ("FILE", "first.ron"),
    ("PATH", "my-pack"),
    ("PACK", "pack.ron"),
    ("FOLDER", "new-folder"),
    ("OUT", "picture.png"),
    ("MOVES", "right"),
    ("TRICKS", "push"),
    ("SHELL", "bash"),
    ("WxH", "5x5"),
    ("N", "4000"),
];

/// A fenced code block.
struct Block {
    language: String,
    code: String,
}

fn pages() -> Vec<String> {
    let mut paths = vec![in_project("README.md")];
    paths.extend(fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn blocks_in(languages: &[&str]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for page in pages() {
        for fenced in page.split("```").skip(1).step_by(2) {
            let (language, code) = fenced.split_once('\n').unwrap();
            if languages.contains(&language) {
                blocks.push(Block { language: language.into(), code: code.into() });
            }
        }
    }
    blocks
}

/// The texts between single backticks.
fn inline_code() -> Vec<String> {
    let mut spans = Vec::new();
    for page in pages() {
        for prose in page.split("```").step_by(2) {
            spans.extend(prose.split('`').skip(1).step_by(2).map(|span| span.replace('\n', " ")));
        }
    }
    spans
}

/// A folder with the files that the examples name.
fn workspace() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let level = "Level(map: [\"RR..\", \"##..\", \"###G\"])";
    let pack = format!("Pack(levels: [{level}])");
    let files = [
        ("first.ron", level),
        ("my.ron", level),
        ("my-pack/1-first.ron", level),
        ("pack.ron", &pack),
    ];
    write_files(folder.path(), &files);
    folder
}

/// Runs a line in a shell, and expects success. With no display, a command that opens a window
/// succeeds if it gets as far as that.
fn assert_runs(line: &str) {
    let program = Path::new(env!("CARGO_BIN_EXE_pivotbot"));
    let path = format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap());
    let folder = workspace();
    // The default effort takes minutes in a build that is not optimised.
    let searches_long = line.contains("generate") && !line.contains("--difficulty");
    let effort = if searches_long && !line.contains("--effort") { " --effort 8000" } else { "" };
    let seed = if line.contains("generate") && !line.contains("--seed") { " --seed 1" } else { "" };
    let output = Command::new("sh")
        .args(["-c", &format!("{line}{effort}{seed}")])
        .current_dir(folder.path())
        .env("PATH", path)
        .env("PIVOTBOT_HOME", folder.path().join("home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let wants_window = errors.contains("no display") || errors.contains("has no window");
    // The table of commands gives no size, and not every difficulty fits the one that stands in.
    let is_too_small = line.contains("--size 5x5 --difficulty") && output.status.code() == Some(1);
    assert!(output.status.success() || wants_window || is_too_small, "{line}\n{errors}");
}

/// The commands that a usage line such as `solve FILE [--json] --to a\|b` stands for: each
/// alternative, without the options in brackets and with each one of them.
fn commands_of(usage: &str) -> Vec<String> {
    let usage = usage.replace("generate …", "generate --size WxH");
    let mut parts = usage.split(['[', ']']).map(str::trim).filter(|part| !part.is_empty());
    let required = parts.next().unwrap();
    let mut forms = vec![required.to_owned()];
    forms.extend(parts.map(|option| format!("{required} {option}")));

    let mut commands = Vec::new();
    for form in forms {
        let mut beginnings = vec![String::new()];
        for word in form.split(' ') {
            let placeholder = PLACEHOLDERS.iter().find(|(name, _)| *name == word);
            let choices = placeholder.map_or(word, |(_, value)| value).split("\\|");
            beginnings = choices
                .flat_map(|choice| beginnings.iter().map(move |start| format!("{start} {choice}")))
                .collect();
        }
        commands.extend(beginnings);
    }
    commands
}

#[test]
fn every_level_pack_and_board_is_read_and_has_a_solution() {
    let blocks = blocks_in(&["ron", "python", "csv"]);
    assert!(blocks.len() >= 6);
    for Block { language, code } in blocks {
        let outcome = run(&["check", "-"], &code);
        assert_eq!(outcome.status, 0, "{language}\n{code}\n{}", outcome.err);
    }
}

#[test]
fn every_command_runs() {
    let mut commands: Vec<String> = Vec::new();
    for block in blocks_in(&["sh"]) {
        let lines = block.code.lines().filter(|line| line.contains("pivotbot "));
        commands.extend(lines.map(String::from));
    }
    // Two words only name a command.
    let is_example = |span: &&String| span.starts_with("pivotbot ") && span.split(' ').count() > 2;
    for span in inline_code().iter().filter(is_example) {
        commands.extend(commands_of(span));
    }
    commands.sort();
    commands.dedup();
    assert!(commands.len() >= 40, "{commands:#?}");
    for command in commands {
        assert_runs(&command);
    }
}

#[test]
fn the_json_is_what_solve_prints() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("a.ron", "RR.\n#.G")]);
    let mut command = crate::support::program();
    let output = command.current_dir(&folder).args(["solve", "a.ron", "--json"]).output().unwrap();
    let printed: Value = serde_json::from_slice(&output.stdout).unwrap();
    let documented: Value = serde_json::from_str(&blocks_in(&["json"])[0].code).unwrap();
    assert_eq!(printed, documented);
}

#[test]
fn every_field_in_the_table_of_json_is_printed_by_its_commands() {
    let page = fs::read_to_string(in_project("docs/commands.md")).unwrap();
    let (_, table) = page.split_once("| field | in | meaning |\n|---|---|---|\n").unwrap();
    for row in table.lines().take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').collect();
        for command in ["solve", "check"] {
            if !cells[2].contains(command) && !cells[2].contains("both") {
                continue;
            }
            let mut arguments = vec![command, "--json", "-"];
            arguments.extend(cells[2].contains("--any").then_some("--any"));
            let object = &run(&arguments, "RR$~G").objects()[0];
            for field in cells[1].split('`').skip(1).step_by(2) {
                assert!(object.get(field).is_some(), "{command} lacks {field}");
            }
        }
    }
}

#[test]
fn the_library_call_in_the_readme_gives_par() -> Result<(), pivotbot::LevelError> {
    assert!(inline_code().contains(&"Level::parse(text)?.par()".to_owned()));
    let text = "RR..G";
    assert_eq!(Level::parse(text)?.par(), Some(3));
    assert!(inline_code().contains(&"Level::parse(text)?.solver()".to_owned()));
    let start = Level::parse(text)?.first_position();
    assert_eq!(Level::parse(text)?.solver().moves_to_go(&start), Ok(Some(3)));
    Ok(())
}
