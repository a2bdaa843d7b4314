//! What the tests share: making levels, seeded properties, and running the program.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use pivotbot::Level;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn level(rows: &[impl AsRef<str>]) -> Level {
    Level::parse(&ron(rows)).unwrap()
}

pub fn ron(rows: &[impl AsRef<str>]) -> String {
    format!("Level(map: {:?})", rows.iter().map(AsRef::as_ref).collect::<Vec<_>>())
}

/// The level's board, without its words.
pub fn rows(level: &Level) -> Vec<String> {
    let text = level.to_ron();
    let rows = text.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","));
    rows.map(String::from).collect()
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes each text to its path in `folder`.
pub fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(60063), ..Config::default() }
}

/// The program, in the project's folder and with no display.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pivotbot"));
    command.current_dir(in_project("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// `program`, bound by file permissions even when the tests run as root.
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

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run(arguments: &[&str], input: &str) -> Outcome {
    let mut command = program();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}
