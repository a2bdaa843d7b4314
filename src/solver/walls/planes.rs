//! Sets of poses on an 8×8 tile, and the step that takes all of them one move on.

use std::ops::{BitAnd, BitOr, Not};

use crate::puzzle::{Cell, Move, Pose, cells_in_block};

const TOP_ROW: u64 = 0xff;
pub(super) const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;
/// Where flat and upright poses lie in a neighbouring tile too.
pub(super) const ROW_SEAMS: u64 = TOP_ROW | TOP_ROW << 56;
pub(super) const COLUMN_SEAMS: u64 = LEFT_COLUMN | RIGHT_COLUMN;
/// From where upright and flat poses can slide out of the tile.
pub(super) const ROW_EXITS: u64 = TOP_ROW | TOP_ROW << 48;
pub(super) const COLUMN_EXITS: u64 = LEFT_COLUMN | LEFT_COLUMN << 6;

/// A set of poses: for each way of lying, a bit at the pose's top or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BlockPoses {
    pub flat: u64,
    pub upright: u64,
}

impl BlockPoses {
    /// The one pose whose top or left cell is at `bit`.
    #[inline(always)]
    pub fn single(bit: u32, upright: bool) -> Self {
        Self { flat: u64::from(!upright) << bit, upright: u64::from(upright) << bit }
    }

    /// The poses with both cells on `floor`.
    #[inline(always)]
    pub fn standing_on(floor: u64) -> Self {
        Self { flat: floor & floor >> 1 & !RIGHT_COLUMN, upright: floor & floor >> 8 }
    }

    /// Those of these poses that have a cell among `cells`.
    #[inline(always)]
    pub fn touching(self, cells: u64) -> Self {
        self & Self { flat: cells | cells >> 1, upright: cells | cells >> 8 }
    }

    /// The 2×2 squares whose top and bottom halves are both in the set, by their top-left cell.
    #[inline(always)]
    pub fn squares(self) -> u64 {
        self.flat & self.flat >> 8
    }

    /// Every pose within one move of these, and some on walls that the caller must mask away.
    ///
    /// A slide along the robot's length is a shift. Each other move, a sideways slide or a turn,
    /// stays inside one 2×2 square and needs all of it free; and the four poses in a free square
    /// are all one move apart. So: find the free squares that hold a pose, and fill them.
    #[inline(always)]
    pub fn step(self, free_squares: u64) -> Self {
        let Self { flat, upright } = self;
        let held = (flat | flat >> 8 | upright | upright >> 1) & free_squares;
        Self {
            flat: flat << 1 | flat >> 1 | held | held << 8,
            upright: upright << 8 | upright >> 8 | held | held << 1,
        }
    }

    /// The first of [`Move::ALL`] that leads from this one pose into `options`, and its end.
    ///
    /// That order is slides before turns, each in reading order, which is the order of the bits.
    #[inline(always)]
    pub fn first_move(self, options: Self) -> (Move, Self) {
        /// Moves by kind (slide, turn from flat, turn from upright) and by how far the bit goes, plus 8.
        const BY_OFFSET: [[Move; 17]; 3] = {
            use Move::*;
            let mut table = [[Up; 17]; 3];
            (table[0][0], table[0][7], table[0][9], table[0][16]) = (Up, Left, Right, Down);
            (table[1][0], table[1][1], table[1][8], table[1][9]) =
                (UpLeft, UpRight, DownLeft, DownRight);
            (table[2][7], table[2][8], table[2][15], table[2][16]) =
                (UpLeft, UpRight, DownLeft, DownRight);
            table
        };
        let upright = self.flat == 0;
        let (slides, turns) =
            if upright { (options.upright, options.flat) } else { (options.flat, options.upright) };
        let is_turn = slides == 0;
        let bit = if is_turn { turns } else { slides }.trailing_zeros();
        let offset = bit + 8 - self.anchors().trailing_zeros();
        let kind = usize::from(is_turn) << usize::from(upright);
        (BY_OFFSET[kind][offset as usize], Self::single(bit, upright != is_turn))
    }

    /// These poses as the tiles above, left, right and below see them: those on the shared seam.
    #[inline(always)]
    pub fn on_seams(self) -> [Self; 4] {
        let Self { flat, upright } = self;
        [
            Self { flat: flat << 56, upright: 0 },
            Self { flat: 0, upright: (upright & LEFT_COLUMN) << 7 },
            Self { flat: 0, upright: upright >> 7 & LEFT_COLUMN },
            Self { flat: flat >> 56, upright: 0 },
        ]
    }

    /// Where slides along the robot's length lead in the tiles above, left, right and below. These
    /// are the only moves that no one tile holds whole.
    #[inline(always)]
    pub fn slides_out(self) -> [Self; 4] {
        let Self { flat, upright } = self;
        [
            Self { flat: 0, upright: (upright & TOP_ROW) << 48 },
            Self { flat: (flat & LEFT_COLUMN) << 6, upright: 0 },
            Self { flat: flat >> 6 & LEFT_COLUMN, upright: 0 },
            Self { flat: 0, upright: upright >> 48 },
        ]
    }

    /// The cells at which there is a pose of either kind.
    #[inline(always)]
    pub fn anchors(self) -> u64 {
        self.flat | self.upright
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.anchors() == 0
    }

    /// The poses, for a tile whose top-left cell is `origin`.
    #[inline]
    pub fn poses(self, origin: Cell) -> impl Iterator<Item = Pose> {
        let plane = move |plane: u64, upright: bool| {
            cells_in_block(plane)
                .map(move |cell| Pose::at(origin.offset(cell.row, cell.column), upright))
        };
        plane(self.flat, false).chain(plane(self.upright, true))
    }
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
