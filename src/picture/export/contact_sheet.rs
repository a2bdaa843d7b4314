//! Lays out a whole pack on one page: a small picture of each level, over its name and a caption.
//!
//! The page is measured in columns: the place of one level is 1 wide.

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, pos2, vec2};

use super::{
    level_picture::{LevelPicture, fit_scale, least_margin},
    page::{MAX_PIXELS, MAX_SIDE, Page, PictureOptions},
    text::Fonts,
};
use crate::{
    Level,
    level::pack::{Pack, PackLevel},
    picture::{RoundedRect, Scenery, Shape, THEME, board, island::Island},
    puzzle::Transition,
};

/// A page that would have too many pixels at this scale is drawn smaller.
const DEFAULT_PIXELS_PER_COLUMN: f32 = 300.0;
/// The room at the left and at the right of the page.
const PAGE_MARGIN: f32 = 0.1;
/// Each board fits in a square with this side, together with its margin.
const BOARD_SIDE: f32 = 0.96;
/// The cells of a small board grow no larger than this.
const MAX_CELL_SIDE: f32 = 0.16;
/// The width of a name or a caption. It leaves room for an SVG that is shown in a wider font.
const TEXT_WIDTH: f32 = 0.86;

// The heights of the parts of the page.
const TITLE_HEIGHT: f32 = 0.36;
const AUTHOR_HEIGHT: f32 = 0.14;
const CHAPTER_HEIGHT: f32 = 0.22;
/// A row of levels, with their names and captions.
const ROW_HEIGHT: f32 = 1.22;

// The sizes of the fonts.
const TITLE_SIZE: f32 = 0.16;
const AUTHOR_SIZE: f32 = 0.08;
const CHAPTER_SIZE: f32 = 0.1;
const NAME_SIZE: f32 = 0.072;
const CAPTION_SIZE: f32 = 0.062;
/// A text that is too wide shrinks to this fraction of its size, and only then is cut.
const MIN_TEXT_FRACTION: f32 = 0.75;

/// What the page shows of a level, apart from its board and its name.
#[derive(Default)]
pub(crate) struct LevelAnnotation {
    /// The line under its name, such as its par. It may be empty.
    pub caption: String,
    /// The ghost path to draw on its board. It may be empty.
    pub ghost_path: Vec<Transition>,
}

/// Draws every level of `pack`. It calls `annotate` once for each valid level, in order.
pub(crate) fn contact_sheet(
    pack: &Pack,
    options: PictureOptions,
    mut annotate: impl FnMut(&Level) -> LevelAnnotation,
) -> Page {
    let columns = column_count(pack, options);
    let mut sheet = SheetBuilder {
        options,
        fonts: Fonts::for_texts(texts_of(pack)),
        scale: choose_scale(pack, columns, options),
        width: columns as f32,
        top: 0.0,
        shapes: Vec::new(),
    };
    sheet.add_heading(pack);
    let chapters = pack.chapters.iter().filter(|chapter| !chapter.levels.is_empty());
    for (index, chapter) in chapters.enumerate() {
        let scenery = options.scenery(index);
        sheet.begin_chapter(&chapter.title, chapter.levels.len().div_ceil(columns), scenery);
        for row in chapter.levels.chunks(columns) {
            sheet.add_row(row, scenery, &mut annotate);
        }
    }

    let left = sheet.round_to_pixels(pos2(-PAGE_MARGIN, 0.0));
    Page {
        title: pack.title().into(),
        view: Rect::from_min_size(left, vec2(sheet.width + 2.0 * PAGE_MARGIN, sheet.top)),
        scale: sheet.scale,
        background: options.scenery(0).water.deep,
        shapes: sheet.shapes,
        fonts: sheet.fonts,
    }
}

/// Returns all that the pack's author has written and the page shows.
fn texts_of(pack: &Pack) -> Vec<&str> {
    let mut texts = vec![pack.title(), &pack.author];
    for chapter in &pack.chapters {
        texts.push(&chapter.title);
        texts.extend(chapter.levels.iter().map(name_of));
    }
    texts
}

fn name_of(entry: &PackLevel) -> &str {
    entry.level().map_or(&entry.name, Level::title)
}

/// Returns enough columns for the longest chapter, unless that makes the page too wide.
fn column_count(pack: &Pack, options: PictureOptions) -> usize {
    const MIN_COLUMNS: usize = 2;
    // A page may have this many columns, or more if it is about square with them.
    let usual_columns = if options.is_for_print { 4 } else { 6 };
    let longest_chapter = pack.chapters.iter().map(|chapter| chapter.levels.len()).max();
    let max_columns = pack.levels().count().isqrt().max(usual_columns);
    longest_chapter.unwrap_or(0).clamp(MIN_COLUMNS, max_columns)
}

/// Returns the pixels per column.
fn choose_scale(pack: &Pack, columns: usize, options: PictureOptions) -> f32 {
    let width = columns as f32 + 2.0 * PAGE_MARGIN;
    if let Some(pixels) = options.width {
        return pixels as f32 / width;
    }
    let mut height = TITLE_HEIGHT + AUTHOR_HEIGHT;
    for chapter in &pack.chapters {
        height += CHAPTER_HEIGHT + ROW_HEIGHT * chapter.levels.len().div_ceil(columns) as f32;
    }
    let largest = (MAX_PIXELS / (width * height)).sqrt().min(MAX_SIDE / height);
    DEFAULT_PIXELS_PER_COLUMN.min(0.99 * largest)
}

/// Fills a page from the top down.
struct SheetBuilder {
    options: PictureOptions,
    fonts: Fonts,
    /// Pixels per column.
    scale: f32,
    width: f32,
    /// Where the unused part of the page starts.
    top: f32,
    shapes: Vec<Shape>,
}

impl SheetBuilder {
    /// Adds the pack's title and author.
    fn add_heading(&mut self, pack: &Pack) {
        self.add_wide_text(0.2, pack.title(), TITLE_SIZE, self.text_colour());
        self.top = TITLE_HEIGHT;
        if !pack.author.is_empty() {
            let byline = format!("by {}", pack.author);
            self.add_wide_text(self.top + 0.03, &byline, AUTHOR_SIZE, self.text_colour());
            self.top += AUTHOR_HEIGHT;
        }
    }

    /// Adds a chapter's title, and the sea for all of its rows.
    fn begin_chapter(&mut self, title: &str, row_count: usize, scenery: &Scenery) {
        let title_height = if title.is_empty() { 0.0 } else { CHAPTER_HEIGHT };
        let height = title_height + row_count as f32 * ROW_HEIGHT;
        // The sea reaches past the page's edges, and under the next chapter, so that no seam shows.
        let sea = Rect::from_min_size(pos2(-1.0, self.top), vec2(self.width + 2.0, height + 0.1));
        self.shapes.push(RoundedRect::rect(sea, 0.0, scenery.water.deep).into());
        let colour = if self.options.is_for_print { THEME.board.ink } else { THEME.on_sea.gold };
        self.add_wide_text(self.top + 0.13, title, CHAPTER_SIZE, colour);
        self.top += title_height;
    }

    /// Adds one row of levels, centred on the page.
    fn add_row(
        &mut self,
        row: &[PackLevel],
        scenery: &'static Scenery,
        annotate: &mut impl FnMut(&Level) -> LevelAnnotation,
    ) {
        let left = (self.width - row.len() as f32) / 2.0;
        for (column, entry) in row.iter().enumerate() {
            let centre = pos2(left + column as f32 + 0.5, self.top + BOARD_SIDE / 2.0);
            let name_centre = centre + vec2(0.0, BOARD_SIDE / 2.0 + 0.05);
            if let Some(level) = entry.level() {
                let LevelAnnotation { caption, ghost_path } = annotate(level);
                self.add_board(centre, level, &ghost_path, scenery);
                self.add_column_text(name_centre + vec2(0.0, 0.095), &caption, CAPTION_SIZE);
            } else {
                self.add_error_box(centre);
            }
            self.add_column_text(name_centre, name_of(entry), NAME_SIZE);
        }
        self.top += ROW_HEIGHT;
    }

    /// Adds the box that stands in for a level that cannot be read.
    fn add_error_box(&mut self, centre: Pos2) {
        let colours = &THEME.light;
        let panel = RoundedRect::square(centre, 0.7 * BOARD_SIDE, 0.04, colours.panel);
        self.shapes.push(panel.outlined(0.01, colours.bad).into());
        self.add_text(centre, "error", CHAPTER_SIZE, TEXT_WIDTH, colours.bad);
    }

    /// Adds a small picture of `level` round `centre`.
    fn add_board(
        &mut self,
        centre: Pos2,
        level: &Level,
        ghost_path: &[Transition],
        scenery: &'static Scenery,
    ) {
        let options = self.options;
        let board = &level.puzzle.board;
        let cells = board::bounds(board);
        let scale = fit_scale(|scale| {
            let side = cells.size().max_elem() + 2.0 * least_margin(board, options, scale);
            self.scale * (BOARD_SIDE / side).min(MAX_CELL_SIDE)
        });
        let view = cells.expand(least_margin(board, options, scale));

        let mut shapes = Vec::new();
        if !options.is_for_print {
            Island::bare(board, scenery, view).draw_land(scale, &mut shapes);
        }
        let picture = LevelPicture { level, ghost_path, options, scenery, view, scale };
        picture.draw_board(&mut shapes);
        picture.draw_start(&mut shapes);

        let cell_side = scale / self.scale;
        let corner = self.round_to_pixels(centre - cell_side * cells.center().to_vec2());
        for mut shape in shapes {
            shape.transform(TSTransform::new(corner.to_vec2(), cell_side));
            self.shapes.push(shape);
        }
    }

    /// Adds text that may be as wide as the page, centred at height `y`.
    fn add_wide_text(&mut self, y: f32, text: &str, size: f32, colour: Color32) {
        self.add_text(pos2(self.width / 2.0, y), text, size, self.width, colour);
    }

    /// Adds text that may be as wide as one column.
    fn add_column_text(&mut self, centre: Pos2, text: &str, size: f32) {
        self.add_text(centre, text, size, TEXT_WIDTH, self.text_colour());
    }

    fn add_text(&mut self, centre: Pos2, text: &str, size: f32, max_width: f32, colour: Color32) {
        if text.is_empty() {
            return;
        }
        let text = self.fonts.cut_to_fit(text, max_width / (MIN_TEXT_FRACTION * size));
        let size = size.min(max_width / self.fonts.width(&text));
        self.shapes.push(Shape::label(centre, text, size, colour));
    }

    fn text_colour(&self) -> Color32 {
        if self.options.is_for_print { THEME.board.ink } else { THEME.on_sea.text }
    }

    fn round_to_pixels(&self, point: Pos2) -> Pos2 {
        (point * self.scale).round() / self.scale
    }
}
