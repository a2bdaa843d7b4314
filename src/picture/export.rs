//! Whole pictures of a level: SVG, PNG, and an animated GIF.

use std::{cmp::Reverse, collections::HashMap, io};

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use tiny_skia::{IntRect, Pixmap};

use super::{
    Clip, ClipFrame, RoundedRect, Scenery, Shape, THEME, board, centre_of,
    ghost::PathPicture,
    pieces, raster,
    robot::{self, Face, RobotEnds},
    svg,
};
use crate::{
    Level,
    puzzle::{SessionChange, Transition},
};

/// An animation of a long solution skips poses to stay under this.
const MOST_FRAMES: usize = 900;
const FRAMES_A_MOVE: usize = 6;

/// A level, with or without a way through it.
pub(crate) struct Picture<'a> {
    level: &'a Level,
    way: &'a [Transition],
    view: Rect,
    scale: f32,
    colours: &'a Scenery,
}

impl<'a> Picture<'a> {
    /// `way` is the ghost path to show, from the start on. It may be empty.
    pub fn new(level: &'a Level, way: &'a [Transition]) -> Self {
        let scale = (1280 / level.width().max(level.height())).clamp(2, 64) as f32;
        // A whole number of pixels, so that the edges of cells stay sharp.
        let margin = (0.4 * scale).ceil().max(8.0) / scale;
        let view = board::bounds(&level.puzzle.board).expand(margin);
        Self { level, way, view, scale, colours: Scenery::plain() }
    }

    /// Its shapes with no background, for a page that gives it `scale` pixels a cell.
    pub(super) fn inset(
        self,
        colours: &'a Scenery,
        scale: f32,
    ) -> impl Iterator<Item = Shape> + use<> {
        Self { colours, scale, ..self }.still().into_iter().skip(1)
    }

    /// All but the robot, before move `index` is over, and that move's leg of the ghost path.
    fn backdrop(&self, moment: ClipFrame, index: usize) -> (Vec<Shape>, PathPicture<'_>) {
        let (board, trail) =
            (&self.level.puzzle.board, PathPicture::leg(self.way, index, self.view, self.scale));
        let mut shapes =
            vec![RoundedRect::rect(self.view.expand(1.0), 0.0, THEME.dark.background).into()];
        board::draw(board, self.colours, self.view, self.scale, &mut shapes);
        pieces::draw(board, moment, &mut shapes);
        trail.draw_line(&mut shapes);
        (shapes, trail)
    }

    fn face(&self, ends: RobotEnds) -> Face {
        let goal = self.level.puzzle.board.goals().iter().next().unwrap_or_default();
        Face::towards(ends, centre_of(goal))
    }

    fn still(&self) -> Vec<Shape> {
        let moment = ClipFrame { clip: &Clip::Rest(self.level.first_position()), t: 0.0 };
        let (mut shapes, trail) = self.backdrop(moment, 0);
        robot::draw(moment.ends(), self.face(moment.ends()), self.scale, &mut shapes);
        trail.draw_marks(&mut shapes);
        shapes
    }

    fn paint(&self, shapes: &[Shape]) -> io::Result<Pixmap> {
        raster::paint(self.view, self.scale, THEME.dark.background, shapes)
            .ok_or_else(|| io::Error::other("the picture has no size"))
    }

    pub fn svg(&self) -> String {
        svg::document(self.level.title(), self.view, self.scale, &self.still())
    }

    pub fn png(&self) -> io::Result<Vec<u8>> {
        self.paint(&self.still())?.encode_png().map_err(io::Error::other)
    }

    /// The robot playing `solution`, over and over.
    pub fn gif(&self, solution: &[Transition]) -> io::Result<Vec<u8>> {
        let Self { view, scale, .. } = *self;
        let film = self.film(solution);
        let backdrop = |shot: &Shot| {
            let (mut shapes, trail) = self.backdrop(shot.moment(), shot.index);
            trail.draw_marks(&mut shapes);
            self.paint(&shapes)
        };
        let mut scenery = backdrop(&film[0])?;
        let mut palette = Quantiser::for_pictures(&[
            self.paint(&self.still())?,
            backdrop(&film[film.len() - 1])?,
        ]);
        let (width, height) = (scenery.width() as u16, scenery.height() as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, palette.colours.as_flattened())
                .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

        // Each frame holds only where the robot was and is, and what the pieces have changed.
        let mut stale = view;
        for shot in &film {
            let (ends, delay) = (shot.moment().ends(), shot.delay);
            let face = shot.moment().face().unwrap_or(if shot.index == 0 {
                self.face(ends)
            } else {
                Face::Happy
            });
            if self.level.puzzle.board.has_pieces() {
                let before = std::mem::replace(&mut scenery, backdrop(shot)?);
                stale = stale
                    .union((difference(&before, &scenery) / scale).translate(view.min.to_vec2()));
            }
            let covered = Rect::from_points(&ends).expand((0.55_f32).max(9.0 / scale));
            let changed =
                stale.union(covered).intersect(view).translate(-view.min.to_vec2()) * scale;
            stale = covered;
            let (corner, far) = (changed.min.floor(), changed.max.ceil());
            let area =
                IntRect::from_ltrb(corner.x as i32, corner.y as i32, far.x as i32, far.y as i32);
            let Some(mut patch) = area.and_then(|area| scenery.clone_rect(area)) else { continue };
            let mut shapes = Vec::new();
            robot::draw(ends, face, scale, &mut shapes);
            raster::paint_over(
                &mut patch,
                view.min + Vec2::new(corner.x, corner.y) / scale,
                scale,
                &shapes,
            );
            let frame = gif::Frame {
                left: corner.x as u16,
                top: corner.y as u16,
                delay,
                ..palette.frame(&patch)
            };
            encoder.write_frame(&frame).map_err(io::Error::other)?;
        }
        encoder.into_inner().map_err(io::Error::other)
    }

    fn film(&self, solution: &[Transition]) -> Vec<Shot> {
        let mut film = vec![Shot {
            act: Clip::Rest(self.level.first_position()),
            t: 0.0,
            index: 0,
            delay: 90,
        }];
        let Some(last) = solution.last() else { return film };
        let poses = solution.len() + 1;
        let frames_a_move = (MOST_FRAMES / poses).clamp(1, FRAMES_A_MOVE);
        for (index, made) in solution.iter().enumerate().step_by(poses.div_ceil(MOST_FRAMES)) {
            for frame in 1..=frames_a_move {
                let t = emath::easing::quadratic_in_out(frame as f32 / frames_a_move as f32);
                let delay = if frame == FRAMES_A_MOVE { 14 } else { 3 };
                film.push(Shot {
                    act: Clip::Change(SessionChange::Made(made.clone())),
                    t,
                    index,
                    delay,
                });
            }
        }
        film.push(Shot {
            act: Clip::Rest(last.to.clone()),
            t: 0.0,
            index: solution.len(),
            delay: 180,
        });
        film
    }
}

/// One frame of an animation.
struct Shot {
    act: Clip,
    t: f32,
    /// Which move it is of.
    index: usize,
    /// For how many hundredths of a second it shows.
    delay: u16,
}

impl Shot {
    fn moment(&self) -> ClipFrame<'_> {
        ClipFrame { clip: &self.act, t: self.t }
    }
}

/// The pixels in which two pictures of one size differ.
fn difference(one: &Pixmap, other: &Pixmap) -> Rect {
    let (mut area, width) = (Rect::NOTHING, one.width() as usize);
    for (row, (one, other)) in
        one.pixels().chunks(width).zip(other.pixels().chunks(width)).enumerate()
    {
        let differs = |&column: &usize| one[column] != other[column];
        if let Some((first, last)) = (0..width).find(differs).zip((0..width).rfind(differs)) {
            area = area.union(Rect::from_x_y_ranges(
                first as f32..=last as f32 + 1.0,
                row as f32..=row as f32 + 1.0,
            ));
        }
    }
    area
}

/// One palette for all frames, so that nothing flickers: the picture's commonest colours.
struct Quantiser {
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

impl Quantiser {
    fn for_pictures(pictures: &[Pixmap]) -> Self {
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        for (colour, length) in pictures.iter().flat_map(stretches) {
            *counts.entry(colour).or_default() += length;
        }
        let mut colours: Vec<[u8; 3]> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
        colours.truncate(256);
        Self { colours, nearest: HashMap::new() }
    }

    fn frame(&mut self, picture: &Pixmap) -> gif::Frame<'static> {
        let mut indices = Vec::new();
        for (colour, length) in stretches(picture) {
            let index = *self.nearest.entry(colour).or_insert_with(|| {
                let distance = |other: [u8; 3]| {
                    (0..3)
                        .map(|part| u32::from(colour[part].abs_diff(other[part])).pow(2))
                        .sum::<u32>()
                };
                (0..self.colours.len())
                    .min_by_key(|&index| distance(self.colours[index]))
                    .unwrap_or(0) as u8
            });
            indices.resize(indices.len() + length, index);
        }
        gif::Frame::from_indexed_pixels(
            picture.width() as u16,
            picture.height() as u16,
            indices,
            None,
        )
    }
}

/// The picture's pixels as stretches of one colour.
fn stretches(picture: &Pixmap) -> impl Iterator<Item = ([u8; 3], usize)> + '_ {
    let same = picture.pixels().chunk_by(|one, other| one == other);
    same.map(|stretch| ([stretch[0].red(), stretch[0].green(), stretch[0].blue()], stretch.len()))
}

/// The program's icon, `side` pixels square, as rows of unpremultiplied RGBA.
pub(crate) fn icon(side: u32) -> Option<Vec<u8>> {
    let view = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0));
    let mut shapes = vec![RoundedRect::rect(view, 0.42, Scenery::plain().frame).into()];
    let (ends, scale) = ([Pos2::new(-0.4, 0.3), Pos2::new(0.4, -0.3)], side as f32 / 2.0);
    robot::draw(ends, Face::Looking(Vec2::new(0.6, 0.3)), scale, &mut shapes);
    let picture = raster::paint(view, scale, Color32::TRANSPARENT, &shapes)?;
    let colours = picture.pixels().iter().map(|pixel| pixel.demultiply());
    Some(
        colours
            .flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()])
            .collect(),
    )
}
