//! Builds a level from rows of written cells, and checks that it is valid. Level files and bare
//! boards both go through it.
//!
//! A board need not mark its start or its goal. The robot then starts on the two top-left cells,
//! and the goal is the bottom-right cell.

use std::ops::Range;

use super::{
    Level, Metadata,
    error::SpanError,
    glyphs::{Glyph, WrittenCell, is_allowed_in_bare_board, not_a_tile, piece_for},
    limits::board_too_large,
    phrases::{counted, join_list},
};
use crate::puzzle::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile, TileRole};

/// A level that has passed the checks.
pub(super) struct ValidatedLevel {
    pub level: Level,
    /// Something that is allowed, but that the author may not have meant.
    pub warning: Option<&'static str>,
}

/// Which pieces a board may have.
#[derive(Clone, Copy, Default)]
pub(super) enum AllowedPieces {
    #[default]
    All,
    /// Only those of the version that the level file declares.
    UpToVersion(u32),
    /// Those of a bare board, which has none unless it marks the robot.
    InBareBoard { has_robot: bool },
}

impl AllowedPieces {
    /// What the author must do before the board may have `piece`. `None` if it is allowed already.
    fn missing_step(self, piece: Tile) -> Option<String> {
        let needed = piece.info().format_version;
        match self {
            Self::UpToVersion(declared) if declared < needed => {
                Some(format!("write `version: {needed}` in place of `version: {declared}`"))
            }
            Self::InBareBoard { .. } if !is_allowed_in_bare_board(piece) => {
                Some(r#"write the rows in a level, as in `Level(map: ["RR<>.", "....G"])`"#.into())
            }
            Self::InBareBoard { has_robot: false } => Some("mark the robot with `RR` too".into()),
            Self::All | Self::UpToVersion(_) | Self::InBareBoard { has_robot: true } => None,
        }
    }
}

/// A cell, and where it is written.
struct MarkedCell {
    cell: Cell,
    span: Range<usize>,
}

/// Collects a board row by row. It stores the spans of the few cells that an error can point at.
#[derive(Default)]
pub(super) struct BoardBuilder {
    allowed_pieces: AllowedPieces,
    /// Every cell so far, in reading order.
    glyphs: Vec<Glyph>,
    width: usize,
    height: usize,
    /// The first three cells that are marked `R`. Three are enough to report that there are too many.
    robot_marks: Vec<MarkedCell>,
    /// The halves of planks, as far as they are within the size that a board with pieces may have.
    plank_halves: Vec<MarkedCell>,
    first_piece_span: Option<Range<usize>>,
    /// The spans of the first two cells, which are the default start.
    first_cell_spans: Vec<Range<usize>>,
    /// The span of the last cell, which is the default goal.
    last_cell_span: Range<usize>,
}

impl BoardBuilder {
    /// Starts a board that has no rows.
    pub fn new(allowed_pieces: AllowedPieces) -> Self {
        Self { allowed_pieces, ..Self::default() }
    }

    /// The number of cells in the first row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows so far.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Adds the row that is written at `row_span`.
    pub fn push_row<'a>(
        &mut self,
        row_span: Range<usize>,
        cells: impl IntoIterator<Item = WrittenCell<'a>>,
    ) -> Result<(), SpanError> {
        if self.height == MAX_SIDE as usize {
            return Err(board_too_large(row_span));
        }
        let mut row_length = 0;
        for written in cells {
            if row_length == MAX_SIDE as usize {
                return Err(board_too_large(written.span));
            }
            self.push_cell(Cell::new(self.height as i32, row_length as i32), written)?;
            row_length += 1;
        }
        self.height += 1;
        if self.height == 1 {
            self.width = row_length;
        }
        if row_length != self.width {
            let cells = counted(row_length, "cell");
            let message = format!("row {} has {cells}, the first has {}", self.height, self.width);
            let help = "every row needs the same number of cells";
            return Err(SpanError::at(row_span, message).help(help));
        }
        Ok(())
    }

    fn push_cell(&mut self, cell: Cell, written: WrittenCell) -> Result<(), SpanError> {
        let glyph = match Glyph::from_cell_text(written.text) {
            Some(glyph) => glyph,
            None => Glyph::Tile(self.read_piece(&written)?),
        };
        if glyph == Glyph::Robot && self.robot_marks.len() < 3 {
            self.robot_marks.push(MarkedCell { cell, span: written.span.clone() });
        }
        if let Glyph::Tile(tile) = glyph
            && tile.info().role == TileRole::PlankHalf
            && cell.row.max(cell.column) < MAX_SIDE_WITH_PIECES
        {
            self.plank_halves.push(MarkedCell { cell, span: written.span.clone() });
        }
        if self.first_cell_spans.len() < 2 {
            self.first_cell_spans.push(written.span.clone());
        }
        self.glyphs.push(glyph);
        self.last_cell_span = written.span;
        Ok(())
    }

    fn read_piece(&mut self, written: &WrittenCell) -> Result<Tile, SpanError> {
        let span = written.span.clone();
        let Some(piece) = written.text.parse::<char>().ok().and_then(piece_for) else {
            return Err(not_a_tile(written.text, span));
        };
        if let Some(step) = self.allowed_pieces.missing_step(piece) {
            let error = SpanError::at(span, format!("`{}` is not a tile here", written.text));
            return Err(error.help(format!("for {}, {step}", piece.indefinite_name())));
        }
        self.first_piece_span.get_or_insert(span);
        Ok(piece)
    }

    /// Checks the board, which is written at `board_span`, and makes a level of it.
    pub fn finish(
        self,
        board_span: Range<usize>,
        metadata: Metadata,
    ) -> Result<ValidatedLevel, SpanError> {
        if self.glyphs.is_empty() {
            return Err(SpanError::at(board_span, "the board has no cells"));
        }
        self.check_size_with_pieces()?;
        self.check_planks_are_whole()?;
        let mut board =
            Board::from_fn(self.width as i32, self.height as i32, |cell| self.tile_at(cell));
        let start = self.start_pose(&board)?;
        let is_goal_marked = self.glyphs.contains(&Glyph::Tile(Tile::Goal));
        if !is_goal_marked {
            self.add_default_goal(&mut board)?;
        }
        if board.is_won(start) {
            return Err(self.starts_on_goal_error(is_goal_marked));
        }
        let is_robot_marked = !self.robot_marks.is_empty();
        let warning = if is_robot_marked && !is_goal_marked {
            Some("`R` is marked but no `G`, so the goal is the bottom-right cell")
        } else if is_goal_marked && !is_robot_marked {
            Some("`G` is marked but no `R`, so the robot starts at the top left")
        } else {
            None
        };
        Ok(ValidatedLevel { level: Level { puzzle: Puzzle { board, start }, metadata }, warning })
    }

    fn tile_at(&self, cell: Cell) -> Tile {
        match self.glyphs[cell.row as usize * self.width + cell.column as usize] {
            Glyph::Tile(tile) => tile,
            Glyph::Robot => Tile::Floor,
        }
    }

    /// Checks the lower limit on size that a board with pieces has.
    fn check_size_with_pieces(&self) -> Result<(), SpanError> {
        let Some(piece_span) = &self.first_piece_span else {
            return Ok(());
        };
        if self.width.max(self.height) <= MAX_SIDE_WITH_PIECES as usize {
            return Ok(());
        }
        let kinds = Tile::pieces().filter(|piece| piece.info().role != TileRole::Stack);
        let mut plurals: Vec<String> = kinds.map(Tile::plural_name).collect();
        // The halves of a plank all have its name.
        plurals.dedup();
        let pieces = join_list(&plurals, "or");
        let limit =
            format!("a board with {pieces} has at most {MAX_SIDE_WITH_PIECES} cells a side");
        let message = format!("{limit}, and this one is {}×{}", self.width, self.height);
        Err(SpanError::at(piece_span.clone(), message))
    }

    /// Refuses the first half of a plank that lacks its other half.
    fn check_planks_are_whole(&self) -> Result<(), SpanError> {
        for MarkedCell { cell, span } in &self.plank_halves {
            let half = self.tile_at(*cell);
            let Some(plank) = half.whole_plank(*cell) else { continue };
            let has_its_half = |end: Cell| {
                self.contains(end) && self.tile_at(end) == Tile::half_of_plank(plank, end)
            };
            if !plank.cells().into_iter().all(has_its_half) {
                let message = format!("this `{}` is half a plank", half.glyph());
                let help = if plank.is_upright() {
                    "an upright plank is `^` with `v` under it"
                } else {
                    "a flat plank is `<>`"
                };
                return Err(SpanError::at(span.clone(), message).help(help));
            }
        }
        Ok(())
    }

    fn contains(&self, cell: Cell) -> bool {
        (0..self.height as i32).contains(&cell.row) && (0..self.width as i32).contains(&cell.column)
    }

    fn start_pose(&self, board: &Board) -> Result<Pose, SpanError> {
        match &self.robot_marks[..] {
            [] => self.default_start(board),
            [only] => {
                let message = "the robot is two `R` side by side, here is one";
                let help = "put a second `R` beside, above or below it";
                Err(SpanError::at(only.span.clone(), message).help(help))
            }
            [first, second] => Pose::new(first.cell, second.cell).ok_or_else(|| {
                let help = "put them side by side, or one above the other";
                SpanError::at(second.span.clone(), "the two `R` do not touch").help(help)
            }),
            [.., third] => {
                Err(SpanError::at(third.span.clone(), "the robot is two `R`, and this is a third"))
            }
        }
    }

    /// The pose on the two top-left cells, if the robot can stand there.
    fn default_start(&self, board: &Board) -> Result<Pose, SpanError> {
        const RULE: &str = "the robot starts on the two top-left cells";
        let is_blocked = |&cell: &Cell| {
            let tile = board.tile(cell);
            tile == Tile::Wall || tile.is_piece()
        };
        let Some(blocked) = Pose::CLASSIC.cells().into_iter().find(is_blocked) else {
            return Ok(Pose::CLASSIC);
        };
        if self.width < 2 {
            let message = format!("{RULE}, and the board is one cell wide");
            return Err(SpanError::at(self.first_cell_spans[0].clone(), message));
        }
        let span = self.first_cell_spans[blocked.column as usize].clone();
        let message = format!("{RULE}, and one is {}", board.tile(blocked).indefinite_name());
        Err(SpanError::at(span, message).help("clear it, or mark another start with `RR`"))
    }

    /// Makes the bottom-right cell a goal, if it is floor.
    fn add_default_goal(&self, board: &mut Board) -> Result<(), SpanError> {
        let corner = board.bottom_right();
        let tile = board.tile(corner);
        if tile != Tile::Floor {
            let message =
                format!("the goal is the bottom-right cell, and it is {}", tile.indefinite_name());
            let help = "clear it, or mark a goal with `G`";
            return Err(SpanError::at(self.last_cell_span.clone(), message).help(help));
        }
        board.set(corner, Tile::Goal);
        Ok(())
    }

    /// A cell cannot be marked both `R` and `G`, so the cause is the default start or the default goal.
    fn starts_on_goal_error(&self, is_goal_marked: bool) -> SpanError {
        const MESSAGE: &str = "the robot starts on a goal";
        if is_goal_marked {
            SpanError::at(self.first_cell_spans[0].clone(), MESSAGE)
                .help("without `RR` it starts on the two top-left cells")
        } else {
            SpanError::at(self.last_cell_span.clone(), MESSAGE)
                .help("without `G` the goal is the bottom-right cell")
        }
    }
}
