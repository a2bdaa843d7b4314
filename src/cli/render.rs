//! `pivotbot render` writes a picture of a level or a pack.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;

use super::{
    argument::display_path,
    errors::{fail, print_file_error},
    input::{self, LoadedInput},
    output::{IgnoreClosedPipe, print_to_stderr},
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
    picture::export::{
        LevelAnnotation, LevelPicture, MAX_GIF_MOVES, Page, PictureOptions, contact_sheet,
        encode_gif,
    },
    puzzle::Transition,
};

const EXAMPLES: &str = "\
Examples:
  pivotbot render level.ron -o level.png --solution
  pivotbot render level.ron -o level.gif
  pivotbot render my-pack -o sheet.png --theme print --size 2400 --coordinates --no-par
  pivotbot render level.ron -o - --format svg";

/// Draw a level or a pack as PNG or SVG, or a level's solution as an animated GIF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RenderCommand {
    /// A level file, a pack's file or folder, a share code, or - for standard input
    file: PathBuf,
    /// The picture to write: .png, .svg or .gif, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The kind of picture [default: by the name of OUT, or png for standard output]
    #[arg(long, ignore_case = true)]
    format: Option<PictureFormat>,
    /// Draw the numbered ghost path; among crates, up to the next push
    #[arg(long)]
    solution: bool,
    /// What lies round the board
    #[arg(long, default_value = "sea", ignore_case = true)]
    theme: PictureTheme,
    /// The picture's width, from 100 to 16000
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(100..=16_000))]
    size: Option<u32>,
    /// Number the rows and the columns, from 1
    #[arg(long)]
    coordinates: bool,
    /// Leave par out of a pack's sheet
    #[arg(long)]
    no_par: bool,
}

/// The kinds of file that `render` writes.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PictureFormat {
    Png,
    Svg,
    Gif,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PictureTheme {
    /// An island in the sea, as in the game
    Sea,
    /// Only the board, on white
    Print,
}

impl RenderCommand {
    /// Writes the picture. A pack is drawn even if some of its levels are not valid.
    pub fn run(self) -> CommandStatus {
        let Some(format) = self.choose_format() else {
            let output = display_path(&self.output);
            return fail(format_args!("{output}: a picture's name ends in .png, .svg or .gif"));
        };
        let is_binary = format != PictureFormat::Svg;
        if is_binary && self.is_to_stdout() && io::stdout().is_terminal() {
            return fail("a terminal cannot show a PNG or a GIF; send it to a file or a pipe");
        }
        let Some(LoadedInput { contents, status }) = input::load_and_report(&self.file) else {
            return CommandStatus::BadInput;
        };
        match contents {
            LevelOrPack::Level(parsed) => self.render_level(&parsed.level, format),
            LevelOrPack::Pack(pack) => status.max(self.render_pack(&pack, format)),
        }
    }

    fn choose_format(&self) -> Option<PictureFormat> {
        if self.format.is_some() {
            return self.format;
        }
        if self.is_to_stdout() {
            return Some(PictureFormat::Png);
        }
        let ignores_case = true;
        PictureFormat::from_str(self.output.extension()?.to_str()?, ignores_case).ok()
    }

    fn is_to_stdout(&self) -> bool {
        self.output == Path::new("-")
    }

    fn options(&self) -> PictureOptions {
        PictureOptions {
            is_for_print: self.theme == PictureTheme::Print,
            width: self.size,
            has_coordinates: self.coordinates,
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
                self.warn("no way through, so the picture has no solution");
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
        let picture = LevelPicture::new(level, ghost_path, self.options());
        if format != PictureFormat::Gif {
            return self.write_page(&picture.to_page(), format);
        }
        let par = solution.len();
        if par > MAX_GIF_MOVES {
            self.warn(&format!("the GIF shows the first {MAX_GIF_MOVES} of {par} moves"));
        }
        self.write(encode_gif(&picture, solution))
    }

    /// Writes a contact sheet: one page with every level of `pack`.
    fn render_pack(&self, pack: &Pack, format: PictureFormat) -> CommandStatus {
        if format == PictureFormat::Gif {
            return fail("a pack is drawn as .png or .svg; a .gif shows one level");
        }
        if !input::has_valid_level(pack) {
            return fail("there is no level to draw");
        }
        let mut search = PackSearch::optimal(pack.levels().count());
        let mut search_status = CommandStatus::Success;
        let sheet = contact_sheet(pack, self.options(), |level| {
            if self.no_par && !self.solution {
                return LevelAnnotation::default();
            }
            let Ok(solution) = find_solution(&mut search, level) else {
                search_status = CommandStatus::BadInput;
                return LevelAnnotation { caption: "too big to search".into(), ghost_path: vec![] };
            };
            search_status = search_status.max(CommandStatus::from_found(solution.is_some()));
            self.annotate(solution)
        });
        let write_status = self.write_page(&sheet, format);

        let lacks_solution = self.solution && search_status != CommandStatus::Success;
        if !lacks_solution {
            return write_status;
        }
        self.warn("not every level has a solution; the picture says which");
        write_status.max(search_status)
    }

    /// Returns what a sheet shows of a level that has `solution`, or none.
    fn annotate(&self, solution: Option<Vec<Transition>>) -> LevelAnnotation {
        let par = solution.as_ref().map(|moves| moves.len() as u32);
        let caption = if self.no_par && par.is_some() { String::new() } else { describe_par(par) };
        let ghost_path = if self.solution { solution.unwrap_or_default() } else { vec![] };
        LevelAnnotation { caption, ghost_path }
    }

    /// Writes `page` as a PNG or an SVG. Whatever shows an SVG chooses the fonts for it.
    fn write_page(&self, page: &Page, format: PictureFormat) -> CommandStatus {
        const MAX_CHARACTERS_LISTED: usize = 40;
        if format == PictureFormat::Svg {
            return self.write(Ok(page.to_svg().into_bytes()));
        }
        let missing: String = page.missing_characters().into_iter().collect();
        if !missing.is_empty() {
            let missing = printable(&missing, MAX_CHARACTERS_LISTED);
            self.warn(&format!(
                "no installed font has these characters, so they show as boxes: {missing}"
            ));
        }
        self.write(page.to_png())
    }

    /// Writes an encoded picture to the output. It reports an error from either step.
    fn write(&self, encoded: io::Result<Vec<u8>>) -> CommandStatus {
        const MAX_CAUSE_LENGTH: usize = 400;
        let written = encoded.and_then(|bytes| {
            if !self.is_to_stdout() {
                return write_atomically(&self.output, &bytes);
            }
            let mut out = IgnoreClosedPipe(io::stdout());
            out.write_all(&bytes)?;
            out.flush()
        });
        match written {
            Ok(()) => CommandStatus::Success,
            Err(error) => {
                let cause = printable(&describe_error(&error), MAX_CAUSE_LENGTH);
                fail(format_args!("cannot write {}: {cause}", display_path(&self.output)))
            }
        }
    }

    fn warn(&self, message: &str) {
        print_to_stderr(format!("{}: {message}", display_path(&self.file)));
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
