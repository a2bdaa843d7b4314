//! `pivotbot render`

use std::{io, path::PathBuf};

use super::{Status, complain, input, refuse, searching::PackSearch};
use crate::{
    Level, LevelError,
    files::{cause, write_atomically},
    level::{
        pack::{LevelOrPack, Pack},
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
fn way_through(
    search: &mut PackSearch,
    level: &Level,
) -> Result<Option<Vec<Transition>>, LevelError> {
    let from = level.first_position();
    let Some(solution) = search.solve(level, &from)? else { return Ok(None) };
    Ok(Some(level.puzzle.board.play_moves(from, solution.moves().iter().copied()).collect()))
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
            Some((LevelOrPack::Level(reading), _)) => self.level(&reading.level, &kind),
            Some((LevelOrPack::Pack(_), _)) if kind == "gif" => {
                refuse("a pack is drawn as .png or .svg; a .gif shows one level")
            }
            Some((LevelOrPack::Pack(pack), status))
                if pack.levels().all(|it| it.level().is_none()) =>
            {
                status.max(refuse("there is no level to draw"))
            }
            Some((LevelOrPack::Pack(pack), status)) => status.max(self.pack(&pack, &kind)),
        }
    }

    fn level(&self, level: &Level, kind: &str) -> Status {
        let needs_way = self.solution || kind == "gif";
        let way = match needs_way.then(|| way_through(&mut PackSearch::optimal(1), level)) {
            None => Some(Vec::new()),
            Some(Ok(way)) => way,
            Some(Err(error)) => {
                input::report(&self.file, &error);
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
        let mut search = PackSearch::optimal(pack.levels().count());
        let sheet = ContactSheet::new(pack, |level| match way_through(&mut search, level) {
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
