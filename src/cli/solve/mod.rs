//! `pivotbot solve` prints the par and one solution of each level, as text or as JSON.

mod diagram;
mod report;

use std::{
    io::{self, Write},
    path::PathBuf,
};

use self::report::SolveReport;
use super::{
    argument::level_label,
    errors::{LevelNames, report_bad_file, report_too_big},
    input,
    search::PackSearch,
    status::CommandStatus,
};
use crate::{
    Level, LevelError, Position,
    level::{pack::ListedLevel, play_named_moves},
    puzzle::{Trick, Tricks},
};

const EXAMPLES: &str = "\
Examples:
  pivotbot solve level.ron
  pivotbot solve level.ron --after right,down-left --json
  pivotbot solve level.ron --without swat
  pivotbot solve big-room.ron --any";

/// Print par and one optimal solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveCommand {
    /// Level files, packs, share codes, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a level
    #[arg(long)]
    json: bool,
    /// Solve from the position after these moves, such as right,down-left
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// If the level is too big for an optimal solution, print the best one that is found
    #[arg(long)]
    any: bool,
    /// Print a shortest solution that uses none of these tricks, or say that there is none
    #[arg(
        long,
        value_name = "TRICKS",
        value_delimiter = ',',
        ignore_case = true,
        conflicts_with = "any"
    )]
    without: Vec<Trick>,
}

impl SolveCommand {
    /// Solves every level of every argument. A bad level does not stop the others.
    pub fn run(self, out: &mut impl Write) -> io::Result<CommandStatus> {
        let mut status = CommandStatus::Success;
        for path in &self.files {
            let levels = input::list_levels(path).levels;
            let count = levels.len();
            let mut search =
                if self.any { PackSearch::any(count) } else { PackSearch::optimal(count) };
            for listed in &levels {
                status = status.max(self.solve_level(out, listed, &mut search)?);
                out.flush()?;
            }
        }
        Ok(status)
    }

    /// Solves one level, and prints its solution or its error.
    fn solve_level(
        &self,
        out: &mut impl Write,
        listed: &ListedLevel,
        search: &mut PackSearch,
    ) -> io::Result<CommandStatus> {
        let file = &listed.file;
        let parsed = match &listed.entry.parsed {
            Ok(parsed) => parsed,
            Err(error) => return report_bad_file(out, self.json, file, error),
        };
        let level = &parsed.level;
        let from = match position_after(level, self.after.as_deref().unwrap_or_default()) {
            Ok(position) => position,
            Err(error) => return report_bad_file(out, self.json, file, &error),
        };
        let avoided = Tricks::of(&self.without);
        let result = if avoided == Tricks::NONE {
            search.solve(level, &from)
        } else {
            search.solve_without(level, &from, avoided)
        };
        let solution = match result {
            Ok(solution) => solution,
            Err(error) => {
                let label = level_label(listed);
                let names = LevelNames { file, label: &label, json_name: parsed.json_name() };
                return report_too_big(out, self.json, names, &error);
            }
        };

        let report = SolveReport::new(parsed, &from, solution.as_ref(), avoided);
        if self.json {
            report.write_json(out, file, self.any)?;
        } else {
            report.write_text(out, self.after.is_some())?;
        }
        Ok(CommandStatus::from_found(solution.is_some()))
    }
}

/// Returns the position after `moves`, a list such as `right,down-left`. The list may be empty.
fn position_after(level: &Level, moves: &str) -> Result<Position, LevelError> {
    match play_named_moves(&level.puzzle, moves) {
        Ok(played) => Ok(played.end),
        Err(step) => {
            Err(LevelError::new(format!("step {} of --after: {}", step.number, step.cause)))
        }
    }
}
