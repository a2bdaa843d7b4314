//! Parses the command line and runs the command. Each command has a module of its own.
//!
//! In these files, the doc comments on the fields and variants that clap parses are the text of
//! `--help`.

// The commands.
mod check;
mod convert;
mod generate;
mod render;
mod solve;
mod variations;
mod window;

// What the commands are built from.
mod argument;
mod errors;
mod input;
mod output;
mod progress;
mod search;
mod status;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::{output::IgnoreClosedPipe, status::CommandStatus};

const AFTER_HELP: &str = "\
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
#[command(name = "pivotbot", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

/// The commands. A variant that wraps a struct takes its help from that struct.
#[derive(Subcommand)]
enum CliCommand {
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
    Solve(solve::SolveCommand),
    Check(check::CheckCommand),
    Convert(convert::ConvertCommand),
    Render(render::RenderCommand),
    Generate(generate::GenerateCommand),
    /// Print a script that completes pivotbot's arguments in a shell
    #[command(after_help = "Example:\n  source <(pivotbot completions bash)")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

/// Runs the command that the program's arguments name.
pub(crate) fn run() -> ExitCode {
    // Standard output is not locked: a lock that is held while the window is open would stop other
    // threads from logging.
    let out = &mut BufWriter::new(IgnoreClosedPipe(io::stdout()));
    let result = match Arguments::parse().command {
        None => return window::open_menu(),
        Some(CliCommand::Play { path }) => return window::play(&path),
        Some(CliCommand::Edit { file }) => return window::edit(file.as_deref()),
        Some(CliCommand::Solve(command)) => command.run(out),
        Some(CliCommand::Check(command)) => command.run(out),
        Some(CliCommand::Convert(command)) => command.run(out),
        Some(CliCommand::Render(command)) => Ok(command.run()),
        Some(CliCommand::Generate(command)) => command.run(out),
        Some(CliCommand::Completions { shell }) => write_completions(out, shell),
    };
    let flushed = result.and_then(|status| {
        out.flush()?;
        Ok(status)
    });
    match flushed {
        Ok(status) => status.into(),
        Err(error) => errors::fail(format_args!("cannot write the result: {error}")).into(),
    }
}

fn write_completions(out: &mut impl Write, shell: Shell) -> io::Result<CommandStatus> {
    // `clap_complete` panics if it cannot write, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "pivotbot", &mut script);
    out.write_all(&script)?;
    Ok(CommandStatus::Success)
}
