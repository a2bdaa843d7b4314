//! Lays out a whole pack on one page: a small picture of each level, over its name and a caption.
//!
//! The page is measured in columns: the place of one level is 1 wide.

use std::io;

use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};

use super::{RoundedRect, Scenery, Shape, THEME, board, export::LevelPicture, raster, svg};
use crate::{
    Level,
    level::{
        pack::{Pack, PackLevel},
        text::printable,
    },
    puzzle::Transition,
};

const PIXELS_PER_COLUMN: f32 = 220.0;
/// A PNG page that would have more pixels than this is drawn smaller.
const MAX_PIXELS: f32 = 40e6;
/// Each board fits in a square with this side.
const BOARD_SIDE: f32 = 0.86;
/// The cells of a small board grow no larger than this.
const MAX_CELL_SIDE: f32 = 0.2;
/// The height of a row of levels, with their names and captions.
const ROW_HEIGHT: f32 = 1.16;

// The sizes of the fonts.
const TITLE_SIZE: f32 = 0.16;
const AUTHOR_SIZE: f32 = 0.08;
const CHAPTER_SIZE: f32 = 0.1;
const NAME_SIZE: f32 = 0.072;
const CAPTION_SIZE: f32 = 0.062;
const ERROR_SIZE: f32 = 0.1;

/// What the page shows of a level, apart from its board and its name.
pub(crate) struct LevelAnnotation {
    /// The line under its name, such as its par.
    pub caption: String,
    /// The ghost path to draw on its board. It may be empty.
    pub ghost_path: Vec<Transition>,
}

/// One page that shows every level of a pack.
pub(crate) struct ContactSheet<'a> {
    title: &'a str,
    /// The whole page.
    view: Rect,
    shapes: Vec<Shape>,
}

impl<'a> ContactSheet<'a> {
    /// Lays out `pack`. It calls `annotate` once for each valid level, in the order of the pack.
    pub fn new(pack: &'a Pack, mut annotate: impl FnMut(&Level) -> LevelAnnotation) -> Self {
        let columns = column_count(pack);
        let mut page = PageBuilder { width: columns as f32, top: 0.0, shapes: Vec::new() };
        page.add_heading(pack);
        let chapters = pack.chapters.iter().filter(|chapter| !chapter.levels.is_empty());
        for (index, chapter) in chapters.enumerate() {
            if !chapter.title.is_empty() {
                page.add_chapter_title(&chapter.title);
            }
            for row in chapter.levels.chunks(columns) {
                page.add_row(row, Scenery::of_chapter(index), &mut annotate);
            }
        }

        let view = Rect::from_min_max(pos2(-0.1, 0.0), pos2(page.width + 0.1, page.top + 0.05));
        let background = RoundedRect::rect(view.expand(1.0), 0.0, THEME.dark.background);
        page.shapes.insert(0, background.into());
        Self { title: pack.title(), view, shapes: page.shapes }
    }

    /// Returns the page as an SVG document.
    pub fn to_svg(&self) -> String {
        svg::document(self.title, self.view, PIXELS_PER_COLUMN, &self.shapes)
    }

    /// Returns the page as the bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let max_scale = (MAX_PIXELS / self.view.area()).sqrt();
        raster::encode_png(self.view, PIXELS_PER_COLUMN.min(max_scale), &self.shapes)
    }
}

/// Returns enough columns for the longest chapter, unless that makes the page too wide.
fn column_count(pack: &Pack) -> usize {
    const MIN_COLUMNS: usize = 2;
    /// A page may have this many columns, or more if it is about square with them.
    const USUAL_COLUMNS: usize = 6;
    let longest_chapter = pack.chapters.iter().map(|chapter| chapter.levels.len()).max();
    let max_columns = pack.levels().count().isqrt().max(USUAL_COLUMNS);
    longest_chapter.unwrap_or(0).clamp(MIN_COLUMNS, max_columns)
}

/// Fills a page from the top down.
struct PageBuilder {
    width: f32,
    /// Where the unused part of the page starts.
    top: f32,
    shapes: Vec<Shape>,
}

impl PageBuilder {
    /// Adds the pack's title and author.
    fn add_heading(&mut self, pack: &Pack) {
        self.add_wide_text(0.2, pack.title(), TITLE_SIZE, THEME.dark.text);
        self.top = 0.42;
        if !pack.author.is_empty() {
            let byline = format!("by {}", pack.author);
            self.add_wide_text(self.top, &byline, AUTHOR_SIZE, THEME.dark.muted);
            self.top += 0.14;
        }
    }

    fn add_chapter_title(&mut self, title: &str) {
        self.add_wide_text(self.top + 0.1, title, CHAPTER_SIZE, THEME.dark.gold);
        self.top += 0.22;
    }

    /// Adds one row of levels, centred on the page.
    fn add_row(
        &mut self,
        row: &[PackLevel],
        scenery: &Scenery,
        annotate: &mut impl FnMut(&Level) -> LevelAnnotation,
    ) {
        let colours = &THEME.dark;
        let left = (self.width - row.len() as f32) / 2.0;
        for (column, entry) in row.iter().enumerate() {
            let centre = pos2(left + column as f32 + 0.5, self.top + BOARD_SIDE / 2.0);
            let name_centre = centre + vec2(0.0, BOARD_SIDE / 2.0 + 0.08);
            let Some(level) = entry.level() else {
                self.add_error_box(centre);
                self.add_column_text(name_centre, &entry.name, NAME_SIZE, colours.text);
                continue;
            };
            let LevelAnnotation { caption, ghost_path } = annotate(level);
            let caption_centre = name_centre + vec2(0.0, 0.095);
            self.add_board(centre, level, &ghost_path, scenery);
            self.add_column_text(name_centre, level.title(), NAME_SIZE, colours.text);
            self.add_column_text(caption_centre, &caption, CAPTION_SIZE, colours.muted);
        }
        self.top += ROW_HEIGHT;
    }

    /// Adds the box that stands in for a level that cannot be read.
    fn add_error_box(&mut self, centre: Pos2) {
        let panel = RoundedRect::square(centre, 0.8 * BOARD_SIDE, 0.04, THEME.dark.panel);
        self.shapes.push(panel.into());
        self.add_column_text(centre, "error", ERROR_SIZE, THEME.dark.bad);
    }

    /// Adds a small picture of `level` round `centre`.
    fn add_board(&mut self, centre: Pos2, level: &Level, path: &[Transition], scenery: &Scenery) {
        let bounds = board::bounds(&level.puzzle.board).expand(board::FRAME_WIDTH);
        let fitting_cell_side = (BOARD_SIDE / bounds.size().max_elem()).min(MAX_CELL_SIDE);
        let mut pixels_per_cell = PIXELS_PER_COLUMN * fitting_cell_side;
        // Cells of whole pixels have no seams between them. Tiny cells would shrink too much.
        if pixels_per_cell > 4.0 {
            pixels_per_cell = pixels_per_cell.floor();
        }
        let cell_side = pixels_per_cell / PIXELS_PER_COLUMN;

        // The board's top-left corner goes on a whole pixel. Scaling about `origin` takes it there.
        let exact_corner = centre - cell_side * bounds.center().to_vec2();
        let corner = (exact_corner * PIXELS_PER_COLUMN).round() / PIXELS_PER_COLUMN;
        let origin = corner / (1.0 - cell_side);

        let picture = LevelPicture::new(level, path);
        for mut shape in picture.into_thumbnail(scenery, cell_side * PIXELS_PER_COLUMN) {
            shape.scale(origin, cell_side);
            self.shapes.push(shape);
        }
    }

    /// Adds text that may be as wide as the page, centred at height `y`.
    fn add_wide_text(&mut self, y: f32, text: &str, size: f32, colour: Color32) {
        let text = cut_to_fit(text, size, self.width);
        self.shapes.push(Shape::label(pos2(self.width / 2.0, y), text, size, colour));
    }

    /// Adds text that may be as wide as one column.
    fn add_column_text(&mut self, centre: Pos2, text: &str, size: f32, colour: Color32) {
        self.shapes.push(Shape::label(centre, cut_to_fit(text, size, 1.0), size, colour));
    }
}

/// Makes any `text` printable, and cuts it to about what fits in `width` in a font of `size`.
fn cut_to_fit(text: &str, size: f32, width: f32) -> String {
    let character_width = 0.6 * size;
    printable(text, (width / character_width) as usize)
}
