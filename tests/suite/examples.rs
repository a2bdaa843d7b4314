//! Runs the examples in the README and in `docs/` as they are written there, so that a program that
//! follows them keeps working. The example on the library's front page runs as a doc test.

use std::{env, fs, path::Path, process::Command};

use pivotbot::Level;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{in_project, program, run, write_files};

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

/// What `WxH` stands for next to `--difficulty`. Every difficulty fits a board of this size, but a
/// search with pieces would take too long on it.
const SIZE_FOR_ANY_DIFFICULTY: &str = "9x9";

/// A fenced code block.
struct CodeBlock {
    language: String,
    code: String,
}

/// Returns the text of the README and of each page in `docs/`.
fn pages() -> Vec<String> {
    let mut paths = vec![in_project("README.md")];
    paths.extend(fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// Returns the fenced code blocks that are in one of `languages`.
fn blocks_in(languages: &[&str]) -> Vec<CodeBlock> {
    let mut blocks = Vec::new();
    for page in pages() {
        for fenced in page.split("```").skip(1).step_by(2) {
            let (language, code) = fenced.split_once('\n').unwrap();
            if languages.contains(&language) {
                blocks.push(CodeBlock { language: language.into(), code: code.into() });
            }
        }
    }
    blocks
}

/// Returns the texts between single backticks.
fn inline_code() -> Vec<String> {
    let mut spans = Vec::new();
    for page in pages() {
        for prose in page.split("```").step_by(2) {
            spans.extend(prose.split('`').skip(1).step_by(2).map(|span| span.replace('\n', " ")));
        }
    }
    spans
}

/// Makes a folder with the files that the examples name.
fn workspace() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let level = "Level(map: [\"RR..\", \"##..\", \"###G\"])";
    let pack = format!("Pack(levels: [{level}])");
    let files = [
        ("first.ron", level),
        ("my.ron", level),
        ("my-pack/1-first.ron", level),
        ("pack.ron", &pack),
        ("room.ron", "RR...\n.....\n.....\n....G"),
    ];
    write_files(folder.path(), &files);
    folder
}

/// Gives a `generate` command a small effort and a fixed seed, unless it has its own. The default
/// effort takes minutes in a build that is not optimised.
fn with_quick_generation(line: &str) -> String {
    let mut command = line.to_owned();
    if !line.contains("generate") {
        return command;
    }
    if !["--difficulty", "--effort", "--from"].iter().any(|option| line.contains(option)) {
        command += " --effort 8000";
    }
    if !line.contains("--seed") {
        command += " --seed 1";
    }
    command
}

/// Runs a line in a shell, and expects success. There is no display, so a command that opens a
/// window passes if it gets as far as that.
fn assert_runs(line: &str) {
    let program = Path::new(env!("CARGO_BIN_EXE_pivotbot"));
    let path = format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap());
    let folder = workspace();
    let output = Command::new("sh")
        .args(["-c", &with_quick_generation(line)])
        .current_dir(folder.path())
        .env("PATH", path)
        .env("PIVOTBOT_HOME", folder.path().join("home"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    let wants_window = errors.contains("no display") || errors.contains("has no window");
    assert!(output.status.success() || wants_window, "{line}\n{errors}");
}

/// Returns the commands that a usage line such as `solve FILE [--json] --to a\|b` stands for: the
/// line with none of the options in brackets, and the line with each one of them.
fn commands_of(usage: &str) -> Vec<String> {
    let usage = usage
        .replace("--from FILE", "--from room.ron")
        .replace("--min-bite N", "--min-bite 5")
        .replace("generate …", "generate --size WxH")
        .replace("WxH --difficulty", &format!("{SIZE_FOR_ANY_DIFFICULTY} --difficulty"));
    let mut parts = usage.split(['[', ']']).map(str::trim).filter(|part| !part.is_empty());
    let required = parts.next().unwrap();
    let mut commands = expand_alternatives(required);
    for option in parts {
        commands.extend(expand_alternatives(&format!("{required} {option}")));
    }
    commands
}

/// Fills in the placeholders in `usage`, and returns a command for each choice among its `a\|b`.
fn expand_alternatives(usage: &str) -> Vec<String> {
    let mut commands = vec![String::new()];
    for word in usage.split(' ') {
        let mut longer_commands = Vec::new();
        for choice in fill_placeholder(word).split("\\|") {
            for start in &commands {
                longer_commands.push(format!("{start} {choice}"));
            }
        }
        commands = longer_commands;
    }
    commands
}

fn fill_placeholder(word: &str) -> &str {
    match PLACEHOLDERS.iter().find(|(placeholder, _)| *placeholder == word) {
        Some((_, value)) => value,
        None => word,
    }
}

#[test]
fn every_level_pack_and_board_is_read_and_has_a_solution() {
    let blocks = blocks_in(&["ron", "python", "csv"]);
    assert!(blocks.len() >= 6);
    for CodeBlock { language, code } in blocks {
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
    // A span of two words only names a command, and is no example.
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
    let mut command = program();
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
        let fields = cells[1];
        let printed_by = cells[2];
        for command in ["solve", "check"] {
            if !printed_by.contains(command) && !printed_by.contains("both") {
                continue;
            }
            let mut arguments = vec![command, "--json", "-"];
            if printed_by.contains("--any") {
                arguments.push("--any");
            }
            if printed_by.contains("--without") {
                arguments.extend(["--without", "swat"]);
            }
            let is_unsolvable = printed_by.contains("no way through");
            let level = if is_unsolvable { "RR#G" } else { r#"Level(map: ["RR$~G", "<>..."])"# };
            let object = &run(&arguments, level).objects()[0];
            for field in fields.split('`').skip(1).step_by(2) {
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
