//! The pictures on buttons. Each is a few lines on a grid of 24 by 24, with y going down.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2};

const GRID_SIDE: f32 = 24.0;
const LINE_WIDTH: f32 = 2.0;
const SEGMENTS_PER_ARC: u8 = 16;

/// A picture on a button.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Undo,
    Restart,
    /// A light bulb.
    Clue,
    /// A ghost.
    Hint,
    /// A pencil.
    Edit,
    Menu,
    Close,
    Play,
    Pause,
    StepBack,
    StepForward,
    Redo,
    /// A floppy disk.
    Save,
    /// Three dots.
    More,
    /// A magnifying glass.
    Inspect,
    Add,
    Share,
    /// The corners of a rectangle.
    Select,
    /// A paint bucket.
    Fill,
    Lock,
    Copy,
    Mirror,
    Flip,
    /// An eraser.
    Clear,
    AddRow,
    RemoveRow,
    AddColumn,
    RemoveColumn,
    /// An empty check box.
    Unchecked,
    Checked,
}

impl Icon {
    /// Paints it in the square `rect`.
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.width() / GRID_SIDE;
        let stroke = Stroke::new(LINE_WIDTH * scale, colour);
        for line in self.lines() {
            let points: Vec<Pos2> =
                line.iter().map(|point| rect.min + scale * point.to_vec2()).collect();
            // egui's lines have square ends and sharp joints, so each segment gets round ones.
            for pair in points.windows(2) {
                painter.line_segment([pair[0], pair[1]], stroke);
            }
            for point in points {
                painter.circle_filled(point, stroke.width / 2.0, colour);
            }
        }
    }

    fn lines(self) -> Vec<Vec<Pos2>> {
        match self {
            Self::Undo => vec![
                line(&[(9, 4), (4, 9), (9, 14)]),
                [line(&[(4, 9)]), arc((14.5, 14.5), 5.5, -90.0, 90.0), line(&[(9, 20)])].concat(),
            ],
            Self::Restart => vec![
                [arc((12.0, 12.5), 8.0, 25.0, 315.0), line(&[(20, 9)])].concat(),
                line(&[(20, 4), (20, 9), (15, 9)]),
            ],
            Self::Clue => vec![
                [line(&[(9, 17)]), arc((12.0, 9.0), 6.5, 125.0, 415.0), line(&[(15, 17), (9, 17)])]
                    .concat(),
                line(&[(10, 21), (14, 21)]),
            ],
            Self::Hint => vec![
                arc((12.0, 11.0), 8.0, 180.0, 360.0),
                line(&[(20, 11), (20, 21), (16, 18), (12, 21), (8, 18), (4, 21), (4, 11)]),
                line(&[(9, 10), (9, 12)]),
                line(&[(15, 10), (15, 12)]),
            ],
            Self::Edit => vec![
                line(&[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)]),
                line(&[(13, 7), (17, 11)]),
            ],
            Self::Menu => [6, 12, 18].map(|y| line(&[(4, y), (20, y)])).into(),
            Self::Close => vec![line(&[(6, 6), (18, 18)]), line(&[(18, 6), (6, 18)])],
            Self::Play => vec![line(&[(8, 5), (20, 12), (8, 19), (8, 5)])],
            Self::Pause => vec![line(&[(8, 5), (8, 19)]), line(&[(16, 5), (16, 19)])],
            Self::StepBack => vec![line(&[(15, 5), (8, 12), (15, 19)])],
            Self::StepForward => vec![line(&[(9, 5), (16, 12), (9, 19)])],
            Self::Redo => Self::Undo.mapped(|point| pos2(GRID_SIDE - point.x, point.y)),
            Self::Save => vec![
                line(&[(4, 4), (16, 4), (20, 8), (20, 20), (4, 20), (4, 4)]),
                line(&[(8, 4), (8, 8), (14, 8)]),
                line(&[(8, 20), (8, 13), (16, 13), (16, 20)]),
            ],
            Self::More => [5.0, 12.0, 19.0].map(|x| arc((x, 12.0), 0.8, 0.0, 360.0)).into(),
            Self::Inspect => vec![arc((10.0, 10.0), 7.0, 0.0, 360.0), line(&[(15, 15), (21, 21)])],
            Self::Add => vec![line(&[(12, 5), (12, 19)]), line(&[(5, 12), (19, 12)])],
            Self::Share => vec![
                line(&[(5, 13), (5, 20), (19, 20), (19, 13)]),
                line(&[(12, 15), (12, 3)]),
                line(&[(8, 7), (12, 3), (16, 7)]),
            ],
            Self::Select => vec![
                line(&[(3, 9), (3, 3), (9, 3)]),
                line(&[(15, 3), (21, 3), (21, 9)]),
                line(&[(21, 15), (21, 21), (15, 21)]),
                line(&[(9, 21), (3, 21), (3, 15)]),
            ],
            Self::Fill => vec![
                line(&[(7, 2), (18, 13), (10, 21), (2, 13), (10, 5)]),
                line(&[(2, 13), (18, 13)]),
                [line(&[(21, 16)]), arc((21.0, 20.0), 1.5, -20.0, 200.0), line(&[(21, 16)])]
                    .concat(),
            ],
            Self::Lock => vec![
                rectangle((5, 11), (19, 21)),
                [line(&[(8, 11)]), arc((12.0, 7.0), 4.0, 180.0, 360.0), line(&[(16, 11)])].concat(),
            ],
            Self::Copy => vec![
                rectangle((9, 9), (21, 21)),
                line(&[(5, 15), (3, 15), (3, 3), (15, 3), (15, 5)]),
            ],
            Self::Mirror => vec![
                line(&[(12, 3), (12, 21)]),
                line(&[(7, 7), (2, 12), (7, 17), (7, 7)]),
                line(&[(17, 7), (22, 12), (17, 17), (17, 7)]),
            ],
            Self::Flip => Self::Mirror.transposed(),
            Self::Clear => vec![
                line(&[(21, 20), (8, 20), (3, 15), (14, 4), (21, 11), (12, 20)]),
                line(&[(8, 10), (15, 17)]),
            ],
            Self::RemoveRow => vec![rectangle((3, 15), (21, 21)), line(&[(8, 6), (16, 6)])],
            Self::AddRow => [Self::RemoveRow.lines(), vec![line(&[(12, 2), (12, 10)])]].concat(),
            Self::RemoveColumn => vec![rectangle((15, 3), (21, 21)), line(&[(2, 12), (10, 12)])],
            Self::AddColumn => Self::AddRow.transposed(),
            Self::Unchecked => vec![rectangle((3, 3), (21, 21))],
            Self::Checked => {
                [Self::Unchecked.lines(), vec![line(&[(7, 12), (11, 16), (17, 8)])]].concat()
            }
        }
    }

    /// Its lines, with rows and columns swapped.
    fn transposed(self) -> Vec<Vec<Pos2>> {
        self.mapped(|point| pos2(point.y, point.x))
    }

    /// Its lines, with `map` applied to every point.
    fn mapped(self, map: fn(Pos2) -> Pos2) -> Vec<Vec<Pos2>> {
        self.lines().into_iter().map(|line| line.into_iter().map(map).collect()).collect()
    }
}

fn rectangle((left, top): (u8, u8), (right, bottom): (u8, u8)) -> Vec<Pos2> {
    line(&[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
}

fn line(points: &[(u8, u8)]) -> Vec<Pos2> {
    points.iter().map(|&(x, y)| pos2(x.into(), y.into())).collect()
}

/// Points on a circle, clockwise between two angles in degrees. 0 is to the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Vec<Pos2> {
    let point = |segment: u8| {
        let degrees = from + (to - from) * f32::from(segment) / f32::from(SEGMENTS_PER_ARC);
        Pos2::from(centre) + radius * Vec2::angled(degrees.to_radians())
    };
    (0..=SEGMENTS_PER_ARC).map(point).collect()
}
