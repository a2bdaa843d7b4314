//! `pivotbot render`

use std::{io, path::PathBuf};

use super::{Status, complain, input, refuse};
use crate::{
    Level, LevelError, TooBig,
    files::{cause, write_atomically},
    level::{
        pack::{Contents, Pack},
        text::{par_in_words, printable},
    },
    picture::{contact_sheet::ContactSheet, export::Picture},
    puzzle::Transition,
};

/// Draw a level or a pack as PNG or SVG, or a level's solution as an animated GIF
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  pivotbot render level.ron -o level.png --solution\n  pivotbot render level.ron -o level.gif\n  pivotbot render my-pack -o sheet.png"
)]
pub(super) struct Render {
    /// A level file, a pack's file or folder, a share code, or - for standard input
    file: PathBuf,
    /// The picture to write: .png, .svg or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw the numbered ghost path; among crates, up to the next push
    #[arg(long)]
    solution: bool,
}

/// An optimal way, or `None` with no way through.
fn way_through(level: &Level) -> Result<Option<Vec<Transition>>, TooBig> {
    let walk =
        |moves: &[_]| level.puzzle.board.walk(level.first_position(), moves.to_vec()).collect();
    Ok(level.solve_within_budget()?.map(|solution| walk(solution.moves())))
}

impl Render {
    pub fn run(self) -> Status {
        let kind = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !matches!(kind.as_str(), "png" | "svg" | "gif") {
            let output = input::shown(&self.output);
            return refuse(format_args!("{output}: a picture's name ends in .png, .svg or .gif"));
        }
        match input::read_whole(&self.file) {
            None => Status::BadInput,
            Some((Contents::Level(reading), _)) => self.level(&reading.level, &kind),
            Some((Contents::Pack(_), _)) if kind == "gif" => {
                refuse("a pack is drawn as .png or .svg; a .gif shows one level")
            }
            Some((Contents::Pack(pack), status))
                if pack.members().all(|it| it.level().is_none()) =>
            {
                status.max(refuse("there is no level to draw"))
            }
            Some((Contents::Pack(pack), status)) => status.max(self.pack(&pack, &kind)),
        }
    }

    fn level(&self, level: &Level, kind: &str) -> Status {
        let way = match (self.solution || kind == "gif").then(|| way_through(level)) {
            None => Some(Vec::new()),
            Some(Ok(way)) => way,
            Some(Err(cause)) => {
                input::report(&self.file, &LevelError::too_big(cause));
                return Status::BadInput;
            }
        };
        let moves = way.as_deref().unwrap_or_default();
        let picture = Picture::new(level, if self.solution { moves } else { &[] });
        let status = self.write(match kind {
            "png" => picture.png(),
            "gif" => picture.gif(moves),
            _ => Ok(picture.svg().into_bytes()),
        });
        if way.is_none() && status == Status::Fine {
            let file = input::shown(&self.file);
            complain(format_args!("{file}: no way through, so the picture has no solution"));
            return Status::NotFound;
        }
        status
    }

    fn pack(&self, pack: &Pack, kind: &str) -> Status {
        let mut search_status = Status::Fine;
        let sheet = ContactSheet::new(pack, |level| match way_through(level) {
            Ok(way) => {
                search_status = search_status.max(Status::of_search(way.is_some()));
                let par = par_in_words(way.as_ref().map(|way| way.len() as u32));
                (par, way.filter(|_| self.solution).unwrap_or_default())
            }
            Err(_) => {
                search_status = Status::BadInput;
                ("too big to search".into(), Vec::new())
            }
        });
        let status =
            self.write(if kind == "png" { sheet.png() } else { Ok(sheet.svg().into_bytes()) });
        if !self.solution || search_status == Status::Fine {
            return status;
        }
        let file = input::shown(&self.file);
        complain(format_args!("{file}: not every level has a solution; the picture says which"));
        status.max(search_status)
    }

    fn write(&self, bytes: io::Result<Vec<u8>>) -> Status {
        match bytes.and_then(|bytes| write_atomically(&self.output, &bytes)) {
            Ok(()) => Status::Fine,
            Err(error) => refuse(format_args!(
                "cannot write {}: {}",
                input::shown(&self.output),
                printable(&cause(&error), 400)
            )),
        }
    }
}
