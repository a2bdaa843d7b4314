//! `pivotbot render` writes a picture of a level or a pack. The name of the output file decides
//! its format.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{
    argument::display_path,
    errors::{fail, print_file_error},
    input::{self, LoadedInput},
    output::print_to_stderr,
    search::PackSearch,
    status::CommandStatus,
};
use crate::{
    Level, LevelError,
    files::{describe_error, write_atomically},
    level::{
        pack::{LevelOrPack, Pack},
        text::{describe_par, printable},
    },
    picture::{
        contact_sheet::{ContactSheet, LevelAnnotation},
        export::{LevelPicture, encode_gif},
    },
    puzzle::Transition,
};

const EXAMPLES: &str = "\
Examples:
  pivotbot render level.ron -o level.png --solution
  pivotbot render level.ron -o level.gif
  pivotbot render my-pack -o sheet.png";

/// Draw a level or a pack as PNG or SVG, or a level's solution as an animated GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RenderCommand {
    /// A level file, a pack's file or folder, a share code, or - for standard input
    file: PathBuf,
    /// The picture to write: .png, .svg or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw the numbered ghost path; among crates, up to the next push
    #[arg(long)]
    solution: bool,
}

/// The kinds of file that `render` writes.
#[derive(Clone, Copy, PartialEq)]
enum PictureFormat {
    Png,
    Svg,
    Gif,
}

impl PictureFormat {
    fn from_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }
}

impl RenderCommand {
    /// Writes the picture. A pack is drawn even if some of its levels are not valid.
    pub fn run(self) -> CommandStatus {
        let Some(format) = PictureFormat::from_extension(&self.output) else {
            let output = display_path(&self.output);
            return fail(format_args!("{output}: a picture's name ends in .png, .svg or .gif"));
        };
        let Some(LoadedInput { contents, status }) = input::load_and_report(&self.file) else {
            return CommandStatus::BadInput;
        };
        match contents {
            LevelOrPack::Level(parsed) => self.render_level(&parsed.level, format),
            LevelOrPack::Pack(pack) => status.max(self.render_pack(&pack, format)),
        }
    }

    fn render_level(&self, level: &Level, format: PictureFormat) -> CommandStatus {
        let needs_solution = self.solution || format == PictureFormat::Gif;
        if !needs_solution {
            return self.write_level(level, format, &[]);
        }
        match find_solution(&mut PackSearch::optimal(1), level) {
            Ok(Some(solution)) => self.write_level(level, format, &solution),
            Ok(None) => {
                let status = self.write_level(level, format, &[]);
                if status != CommandStatus::Success {
                    return status;
                }
                let file = display_path(&self.file);
                print_to_stderr(format!("{file}: no way through, so the picture has no solution"));
                CommandStatus::NotFound
            }
            Err(error) => {
                print_file_error(&self.file, &error);
                CommandStatus::BadInput
            }
        }
    }

    fn write_level(
        &self,
        level: &Level,
        format: PictureFormat,
        solution: &[Transition],
    ) -> CommandStatus {
        let ghost_path = if self.solution { solution } else { &[] };
        let picture = LevelPicture::new(level, ghost_path);
        self.write_file(match format {
            PictureFormat::Png => picture.to_png(),
            PictureFormat::Svg => Ok(picture.to_svg().into_bytes()),
            PictureFormat::Gif => encode_gif(&picture, solution),
        })
    }

    /// Writes a contact sheet: one page with every level of `pack` and its par.
    fn render_pack(&self, pack: &Pack, format: PictureFormat) -> CommandStatus {
        if format == PictureFormat::Gif {
            return fail("a pack is drawn as .png or .svg; a .gif shows one level");
        }
        if !input::has_valid_level(pack) {
            return fail("there is no level to draw");
        }
        let mut search = PackSearch::optimal(pack.levels().count());
        let mut search_status = CommandStatus::Success;
        let sheet = ContactSheet::new(pack, |level| {
            let Ok(solution) = find_solution(&mut search, level) else {
                search_status = CommandStatus::BadInput;
                return LevelAnnotation { caption: "too big to search".into(), ghost_path: vec![] };
            };
            search_status = search_status.max(CommandStatus::from_found(solution.is_some()));
            let par = solution.as_ref().map(|moves| moves.len() as u32);
            let ghost_path = if self.solution { solution.unwrap_or_default() } else { vec![] };
            LevelAnnotation { caption: describe_par(par), ghost_path }
        });
        let is_png = format == PictureFormat::Png;
        let bytes = if is_png { sheet.to_png() } else { Ok(sheet.to_svg().into_bytes()) };
        let write_status = self.write_file(bytes);

        let lacks_solution = self.solution && search_status != CommandStatus::Success;
        if !lacks_solution {
            return write_status;
        }
        let file = display_path(&self.file);
        print_to_stderr(format!("{file}: not every level has a solution; the picture says which"));
        write_status.max(search_status)
    }

    /// Writes an encoded picture to the output file. It reports an error from either step.
    fn write_file(&self, encoded: io::Result<Vec<u8>>) -> CommandStatus {
        const MAX_CAUSE_LENGTH: usize = 400;
        match encoded.and_then(|bytes| write_atomically(&self.output, &bytes)) {
            Ok(()) => CommandStatus::Success,
            Err(error) => {
                let cause = printable(&describe_error(&error), MAX_CAUSE_LENGTH);
                fail(format_args!("cannot write {}: {cause}", display_path(&self.output)))
            }
        }
    }
}

/// Returns the moves of an optimal solution, or `None` if the level is unsolvable.
fn find_solution(
    search: &mut PackSearch,
    level: &Level,
) -> Result<Option<Vec<Transition>>, LevelError> {
    let start = level.first_position();
    let Some(solution) = search.solve(level, &start)? else { return Ok(None) };
    let moves = solution.moves().iter().copied();
    Ok(Some(level.puzzle.board.play_moves(start, moves).collect()))
}
