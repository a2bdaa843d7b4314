//! The command line: one file a command.

mod check;
mod convert;
mod diagram;
mod generate;
mod input;
mod output;
mod progress;
mod render;
mod searching;
mod solve;
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::level::text::{is_invisible, printable_char};

const EXAMPLES: &str = "\
Examples:
  pivotbot                                   open the game
  pivotbot play my-level.ron                 play a file, and follow it as you save
  echo '[[0,0,0],[0,0,0]]' | pivotbot solve -
  pivotbot check my-pack --json
  pivotbot generate --size 8x8 > new.ron

Exit status: 0 fine; 1 a level has no way through, or a generated one is not as ordered;
2 bad input or usage, or too big to search.";

/// Slide and swing a two-cell robot to the goal. With no command, opens the game.
#[derive(Parser)]
#[command(name = "pivotbot", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level or a pack, and follow the files as they change
    #[command(after_help = "Examples:\n  pivotbot play my-level.ron\n  pivotbot play my-pack")]
    Play {
        /// A level file, a pack's file or folder, a share code, or - for standard input
        path: PathBuf,
    },
    /// Open the level editor
    #[command(after_help = "Example:\n  pivotbot edit my-level.ron")]
    Edit {
        /// The level or the pack's file to edit; a level need not exist yet
        file: Option<PathBuf>,
    },
    Solve(solve::Solve),
    Check(check::Check),
    Convert(convert::Convert),
    Render(render::Render),
    Generate(generate::Generate),
    /// Print a script that completes pivotbot's arguments in a shell
    #[command(after_help = "Example:\n  source <(pivotbot completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// How a command ended. Of several, the highest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    /// The search found no solution, or no level that meets the order.
    NotFound = 1,
    BadInput = 2,
}

impl Status {
    fn of_search(found: bool) -> Self {
        if found { Self::Fine } else { Self::NotFound }
    }
}

pub(crate) fn run() -> ExitCode {
    // Not locked: a lock held while the window is open would stop other threads from logging.
    let out = &mut io::BufWriter::new(output::IgnoreClosedPipe(io::stdout()));
    let result = match Arguments::parse().command {
        None => return window::menu(),
        Some(Command::Play { path }) => return window::play(&path),
        Some(Command::Edit { file }) => return window::edit(file.as_deref()),
        Some(Command::Solve(command)) => command.run(out),
        Some(Command::Check(command)) => command.run(out),
        Some(Command::Convert(command)) => command.run(out),
        Some(Command::Render(command)) => Ok(command.run()),
        Some(Command::Generate(command)) => command.run(out),
        Some(Command::Completions { shell }) => {
            // The generator panics if it cannot write, so it does not get the pipe itself.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "pivotbot", &mut script);
            out.write_all(&script).map(|()| Status::Fine)
        }
    };
    match result.and_then(|status| out.flush().map(|()| status)) {
        Ok(status) => status.into(),
        Err(error) => refuse(format_args!("cannot write the result: {error}")).into(),
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn refuse(cause: impl Display) -> Status {
    complain(format_args!("error: {cause}"));
    Status::BadInput
}

fn write_json(out: &mut impl Write, object: &impl serde::Serialize) -> io::Result<()> {
    // These can stand only in strings, where an escape means the same.
    for letter in serde_json::to_string(object)?.chars() {
        match printable_char(letter) == letter && !is_invisible(letter) {
            true => out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())?,
            false => write!(out, "\\u{:04x}", u32::from(letter))?,
        }
    }
    writeln!(out)
}
