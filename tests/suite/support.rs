//! Helpers that the tests share: they make levels, seed property tests, and run the program.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pivotbot::Level;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Makes a level from the rows of its board.
pub fn level(rows: &[impl AsRef<str>]) -> Level {
    Level::parse(&ron(rows)).unwrap()
}

/// Returns the text of a level file whose board has these rows.
pub fn ron(rows: &[impl AsRef<str>]) -> String {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    format!("Level(map: {rows:?})")
}

/// Returns the rows of the level's board, without its metadata.
pub fn rows(level: &Level) -> Vec<String> {
    let text = level.to_ron();
    // In a level file, each row is a line such as `"RR.G",`.
    let rows = text.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","));
    rows.map(String::from).collect()
}

/// Returns the full path of a file in the project's folder.
pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes files in `folder`. Each is given as its path and its text.
pub fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// Returns a configuration with which a property test tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(60063), ..Config::default() }
}

/// Returns a command that runs `pivotbot` in the project's folder, with no display.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pivotbot"));
    command.current_dir(in_project("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Returns a command that runs `program` subject to file permissions, even if the tests run as root.
#[cfg(target_os = "linux")]
pub fn without_privileges(program: &str) -> Command {
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    if !is_root {
        return Command::new(program);
    }
    let mut command = Command::new("setpriv");
    command.args(["--bounding-set=-all", "--inh-caps=-all", program]);
    command
}

/// How one run of the program ended, and what it printed.
pub struct Outcome {
    /// The exit status.
    pub status: i32,
    /// The standard output.
    pub out: String,
    /// The standard error.
    pub err: String,
}

impl Outcome {
    /// Parses each line of the standard output as JSON.
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs `pivotbot` with `input` on its standard input, and waits until it ends.
pub fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut command = program();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // This may fail, since a command that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}
