//! A whole pack on one page, each level over its name and its par.

use std::io;

use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};

use super::{RoundedRect, Scenery, Shape, THEME, board, export::Picture, raster, svg};
use crate::{
    Level,
    level::{
        pack::{Pack, PackLevel},
        text::printable,
    },
    puzzle::Transition,
};

/// The page is measured in the widths of a level's place, which has so many pixels.
const SCALE: f32 = 220.0;
/// A page that would have more pixels is drawn smaller.
const MOST_PIXELS: f32 = 40e6;
const BOARD: f32 = 0.86;
const ROW: f32 = 1.16;

pub(crate) struct ContactSheet<'a> {
    title: &'a str,
    view: Rect,
    shapes: Vec<Shape>,
}

impl<'a> ContactSheet<'a> {
    /// `judge` gives a level's caption, and the way to draw on it.
    pub fn new(pack: &'a Pack, mut judge: impl FnMut(&Level) -> (String, Vec<Transition>)) -> Self {
        let longest = pack.chapters.iter().map(|chapter| chapter.levels.len()).max().unwrap_or(0);
        let columns = longest.min(pack.levels().count().isqrt().max(6)).max(2);
        let mut sheet = Self { title: pack.title(), view: Rect::NOTHING, shapes: Vec::new() };
        let (width, colours, mut top) = (columns as f32, &THEME.dark, 0.42);
        sheet.label(pos2(width / 2.0, 0.2), pack.title(), (0.16, width), colours.text);
        if !pack.author.is_empty() {
            sheet.label(
                pos2(width / 2.0, top),
                &format!("by {}", pack.author),
                (0.08, width),
                colours.muted,
            );
            top += 0.14;
        }
        for (index, chapter) in pack.chapters.iter().filter(|it| !it.levels.is_empty()).enumerate()
        {
            if !chapter.title.is_empty() {
                sheet.label(
                    pos2(width / 2.0, top + 0.1),
                    &chapter.title,
                    (0.1, width),
                    colours.gold,
                );
                top += 0.22;
            }
            for row in chapter.levels.chunks(columns) {
                let left = (width - row.len() as f32) / 2.0;
                for (column, member) in row.iter().enumerate() {
                    let centre = pos2(left + column as f32 + 0.5, top + BOARD / 2.0);
                    sheet.add(member, centre, Scenery::of_chapter(index), &mut judge);
                }
                top += ROW;
            }
        }
        sheet.view = Rect::from_min_max(pos2(-0.1, 0.0), pos2(width + 0.1, top + 0.05));
        sheet
            .shapes
            .insert(0, RoundedRect::rect(sheet.view.expand(1.0), 0.0, colours.background).into());
        sheet
    }

    fn add(
        &mut self,
        member: &PackLevel,
        centre: Pos2,
        scenery: &Scenery,
        judge: impl FnOnce(&Level) -> (String, Vec<Transition>),
    ) {
        let (colours, under) = (&THEME.dark, centre + vec2(0.0, BOARD / 2.0 + 0.08));
        let Some(level) = member.level() else {
            self.shapes.push(RoundedRect::square(centre, 0.8 * BOARD, 0.04, colours.panel).into());
            self.label(centre, "error", (0.1, 1.0), colours.bad);
            return self.label(under, &member.name, (0.072, 1.0), colours.text);
        };
        let ((caption, way), bounds) =
            (judge(level), board::bounds(&level.puzzle.board).expand(board::FRAME_WIDTH));
        let pixels = SCALE * (BOARD / bounds.size().max_elem()).min(0.2);
        // Cells of whole pixels have no seams between them.
        let cell = if pixels > 4.0 { pixels.floor() } else { pixels } / SCALE;
        let corner = ((centre - cell * bounds.center().to_vec2()) * SCALE).round() / SCALE;
        // Scaling about this point brings the board's corner there.
        let origin = corner / (1.0 - cell);
        for mut shape in Picture::new(level, &way).inset(scenery, cell * SCALE) {
            shape.scale(origin, cell);
            self.shapes.push(shape);
        }
        self.label(under, level.title(), (0.072, 1.0), colours.text);
        self.label(under + vec2(0.0, 0.095), &caption, (0.062, 1.0), colours.muted);
    }

    /// Anyone's `text`, cut to about what fits in `width` at `size`.
    fn label(&mut self, centre: Pos2, text: &str, (size, width): (f32, f32), colour: Color32) {
        self.shapes.push(Shape::label(
            centre,
            printable(text, (width / (0.6 * size)) as usize),
            size,
            colour,
        ));
    }

    pub fn svg(&self) -> String {
        svg::document(self.title, self.view, SCALE, &self.shapes)
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        let scale = SCALE.min((MOST_PIXELS / self.view.area()).sqrt());
        let page = raster::paint(self.view, scale, THEME.dark.background, &self.shapes);
        page.ok_or_else(|| io::Error::other("the picture has no size"))?
            .encode_png()
            .map_err(io::Error::other)
    }
}
