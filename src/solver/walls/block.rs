//! A set of poses on a block of 8×8 cells, and the bit operations that move all of them at once.
//!
//! A `u64` holds one bit for each cell, at `8 * row + column`. So a shift moves every cell:
//!
//! | shift  | each cell goes | so a bit then describes the cell |
//! |--------|----------------|----------------------------------|
//! | `>> 1` | left           | to its right                     |
//! | `<< 1` | right          | to its left                      |
//! | `>> 8` | up             | below it                         |
//! | `<< 8` | down           | above it                         |
//!
//! A pose is stored as the bit of its *anchor*, which is the robot's top or left cell.
//!
//! On a larger board, neighbouring blocks overlap by one row or column, called a *seam*: row 7 of a
//! block is row 0 of the block below. So every pose and every 2×2 square lies whole in some block.

use std::ops::{BitAnd, BitOr, Not};

use crate::puzzle::{Cell, Move, Pose, cells_in_block};

/// The shift that moves a cell by one row.
pub(super) const ROW: u32 = 8;

const TOP_ROW: u64 = 0xff;
pub(super) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
/// Rows 0 and 7. A flat pose there also lies in the block above or below.
pub(super) const ROW_SEAMS: u64 = TOP_ROW | (TOP_ROW << (7 * ROW));
/// Columns 0 and 7. An upright pose there also lies in the block to the left or right.
pub(super) const COLUMN_SEAMS: u64 = LEFT_COLUMN | RIGHT_COLUMN;
/// Rows 0 and 6. An upright pose with its anchor there can slide out of the block.
pub(super) const ROW_EXITS: u64 = TOP_ROW | (TOP_ROW << (6 * ROW));
/// Columns 0 and 6. A flat pose with its anchor there can slide out of the block.
pub(super) const COLUMN_EXITS: u64 = LEFT_COLUMN | (LEFT_COLUMN << 6);

/// One of the four neighbours of a block.
#[derive(Clone, Copy)]
pub(super) enum BlockSide {
    Above,
    Left,
    Right,
    Below,
}

impl BlockSide {
    /// The slide towards this side.
    #[inline(always)]
    pub fn slide(self) -> Move {
        match self {
            Self::Above => Move::Up,
            Self::Left => Move::Left,
            Self::Right => Move::Right,
            Self::Below => Move::Down,
        }
    }
}

/// A set of poses in one block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BlockPoses {
    /// The left cells of the poses that lie along a row.
    pub flat: u64,
    /// The top cells of the poses that lie along a column.
    pub upright: u64,
}

/// A move, and the pose that it ends in as a set of one.
#[derive(Clone, Copy)]
pub(super) struct BlockMove {
    pub step: Move,
    pub to: BlockPoses,
}

impl BlockPoses {
    /// The set of the one pose whose anchor is at `bit`.
    #[inline(always)]
    pub fn single(bit: u32, is_upright: bool) -> Self {
        // Shifting a 0 or a 1 needs no branch.
        Self { flat: u64::from(!is_upright) << bit, upright: u64::from(is_upright) << bit }
    }

    /// The poses with both cells on `floor`.
    #[inline(always)]
    pub fn standing_on(floor: u64) -> Self {
        // In the right column, the shift has brought in the first cell of the next row.
        let floor_to_the_right = (floor >> 1) & !RIGHT_COLUMN;
        let floor_below = floor >> ROW;
        Self { flat: floor & floor_to_the_right, upright: floor & floor_below }
    }

    /// The poses of this set that cover one of `cells`.
    #[inline(always)]
    pub fn touching(self, cells: u64) -> Self {
        self & Self { flat: cells | (cells >> 1), upright: cells | (cells >> ROW) }
    }

    /// The top-left cells of the 2×2 squares whose top and bottom halves are both in this set. For
    /// the set of all legal poses, these are the squares with no wall.
    #[inline(always)]
    pub fn squares(self) -> u64 {
        self.flat & (self.flat >> ROW)
    }

    /// Every pose that is one move from this set. The result also has some poses of the set itself,
    /// and some on walls, so the caller must mask it.
    ///
    /// A slide along the robot's length is a shift. Every other move, a sideways slide or a turn,
    /// stays inside one 2×2 square and needs all of it free. A square holds four poses, and each is
    /// one move from the other three:
    ///
    /// ```text
    /// RR   ..   R.   .R
    /// ..   RR   R.   .R
    /// ```
    ///
    /// So this finds the `free_squares` that hold a pose, and adds all four poses of each.
    #[inline(always)]
    pub fn step(self, free_squares: u64) -> Self {
        let Self { flat, upright } = self;
        // A pose is the top, the bottom, the left or the right half of a square.
        let occupied = (flat | (flat >> ROW) | upright | (upright >> 1)) & free_squares;
        Self {
            flat: (flat << 1) | (flat >> 1) | occupied | (occupied << ROW),
            upright: (upright << ROW) | (upright >> ROW) | occupied | (occupied << 1),
        }
    }

    /// The first of [`Move::ALL`] that leads from this one pose into `options`. There must be an
    /// option, and each must be one move away.
    ///
    /// `Move::ALL` lists slides before turns, each in reading order. Bits are in reading order too,
    /// so the first slide or turn is the one to the lowest bit.
    #[inline(always)]
    pub fn first_move(self, options: Self) -> BlockMove {
        let is_upright = self.flat == 0;
        let slide_ends = if is_upright { options.upright } else { options.flat };
        let turn_ends = if is_upright { options.flat } else { options.upright };
        let is_turn = slide_ends == 0;
        let ends = if is_turn { turn_ends } else { slide_ends };
        let bit = ends.trailing_zeros();
        let offset = bit + ROW - self.anchors().trailing_zeros();
        // This is 0 for a slide, 1 for a turn from flat and 2 for a turn from upright. A branch
        // here would be hard for the processor to predict.
        let kind = usize::from(is_turn) << usize::from(is_upright);
        BlockMove {
            step: MOVES_BY_OFFSET[kind][offset as usize],
            to: Self::single(bit, is_upright != is_turn),
        }
    }

    /// The poses of this set that lie on the seam at `side`, as bits of the block on that side.
    #[inline(always)]
    pub fn on_seam(self, side: BlockSide) -> Self {
        let Self { flat, upright } = self;
        // Row or column 0 of one block is row or column 7 of the other.
        match side {
            BlockSide::Above => Self { flat: flat << (7 * ROW), upright: 0 },
            BlockSide::Left => Self { flat: 0, upright: (upright & LEFT_COLUMN) << 7 },
            BlockSide::Right => Self { flat: 0, upright: (upright >> 7) & LEFT_COLUMN },
            BlockSide::Below => Self { flat: flat >> (7 * ROW), upright: 0 },
        }
    }

    /// Where the slides along the robot's length that leave the block at `side` end, as bits of the
    /// block on that side. These are the only moves that do not fit in one block.
    #[inline(always)]
    pub fn slides_out(self, side: BlockSide) -> Self {
        let Self { flat, upright } = self;
        // One cell before row or column 0 of one block is row or column 6 of the other.
        match side {
            BlockSide::Above => Self { flat: 0, upright: (upright & TOP_ROW) << (6 * ROW) },
            BlockSide::Left => Self { flat: (flat & LEFT_COLUMN) << 6, upright: 0 },
            BlockSide::Right => Self { flat: (flat >> 6) & LEFT_COLUMN, upright: 0 },
            BlockSide::Below => Self { flat: 0, upright: upright >> (6 * ROW) },
        }
    }

    /// The anchors of all poses, flat or upright.
    #[inline(always)]
    pub fn anchors(self) -> u64 {
        self.flat | self.upright
    }

    /// Whether the set has no pose.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.anchors() == 0
    }

    /// Whether the two sets share a pose.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The poses in board coordinates, for a block whose top-left cell is `origin`.
    #[inline]
    pub fn poses(self, origin: Cell) -> impl Iterator<Item = Pose> {
        let poses_at = move |anchors: u64, is_upright: bool| {
            cells_in_block(anchors)
                .map(move |cell| Pose::at(origin.offset(cell.row, cell.column), is_upright))
        };
        poses_at(self.flat, false).chain(poses_at(self.upright, true))
    }
}

/// An anchor moves by at most one row up or down, so there are this many offsets of its bit.
const OFFSETS: usize = 2 * ROW as usize + 1;

/// The move that shifts the anchor's bit by each offset: for slides, for turns from a flat pose, and
/// for turns from an upright pose. Entries that no move matches are never read.
const MOVES_BY_OFFSET: [[Move; OFFSETS]; 3] = {
    let mut slides = [Move::Up; OFFSETS];
    slides[offset_index(-1, 0)] = Move::Up;
    slides[offset_index(0, -1)] = Move::Left;
    slides[offset_index(0, 1)] = Move::Right;
    slides[offset_index(1, 0)] = Move::Down;

    let mut turns_from_flat = [Move::Up; OFFSETS];
    turns_from_flat[offset_index(-1, 0)] = Move::UpLeft;
    turns_from_flat[offset_index(-1, 1)] = Move::UpRight;
    turns_from_flat[offset_index(0, 0)] = Move::DownLeft;
    turns_from_flat[offset_index(0, 1)] = Move::DownRight;

    let mut turns_from_upright = [Move::Up; OFFSETS];
    turns_from_upright[offset_index(0, -1)] = Move::UpLeft;
    turns_from_upright[offset_index(0, 0)] = Move::UpRight;
    turns_from_upright[offset_index(1, -1)] = Move::DownLeft;
    turns_from_upright[offset_index(1, 0)] = Move::DownRight;

    [slides, turns_from_flat, turns_from_upright]
};

/// The index in [`MOVES_BY_OFFSET`] for an anchor that moves by `rows` and `columns`. One row is
/// added, so that it is never negative.
const fn offset_index(rows: i32, columns: i32) -> usize {
    ((rows + 1) * ROW as i32 + columns) as usize
}

impl BitAnd for BlockPoses {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self { flat: self.flat & other.flat, upright: self.upright & other.upright }
    }
}

impl BitOr for BlockPoses {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self { flat: self.flat | other.flat, upright: self.upright | other.upright }
    }
}

impl Not for BlockPoses {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { flat: !self.flat, upright: !self.upright }
    }
}
