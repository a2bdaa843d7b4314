//! The signatures that were released. This stops compiling if one of them changes.

use std::{error::Error, fmt::Display, hash::Hash, str::FromStr};

use pivotbot::{Blocked, Cell, Distances, Level, LevelError, Move, Pose, Solution, UnknownMove};
use serde::{Serialize, de::DeserializeOwned};

const _: () = {
    let _: fn(&str) -> Result<Level, LevelError> = Level::parse;
    let _: fn(&[u8]) -> Result<Level, LevelError> = Level::from_bytes;
    let _: [fn(&Level) -> Option<&str>; 3] = [Level::name, Level::author, Level::note];
    let _: [fn(&Level) -> usize; 2] = [Level::width, Level::height];
    let _: fn(&Level) -> Pose = Level::start;
    let _: fn(&Level, Pose, Move) -> Result<Pose, Blocked> = Level::apply;
    let _: fn(&Level, Pose) -> bool = Level::is_solved_at;
    let _: fn(&Level) -> Option<u32> = Level::par;
    let _: fn(&Level) -> Option<Solution> = Level::solve;
    let _: fn(&Level) -> Distances = Level::distances;
    let _: [fn(&Level) -> String; 2] = [Level::to_ron, Level::to_share_code];
    let _: fn(&LevelError) -> String = LevelError::message;
    let _: [fn(&LevelError) -> Option<usize>; 2] = [LevelError::line, LevelError::column];
    let _: fn(&LevelError, &str) -> String = LevelError::report;
    let _: fn(i32, i32) -> Cell = Cell::new;
    let _: fn(Cell) -> [i32; 2] = |Cell { row, column }| [row, column];
    let _: fn(Blocked) -> Cell = |blocked| blocked.by;
    let _: [Move; 8] = Move::ALL;
    let _: fn(Move) -> bool = Move::is_turn;
    let _: fn(Move) -> Move = Move::opposite;
    let _: fn(&str) -> Result<Move, UnknownMove> = Move::from_str;
    let _: fn(Cell, Cell) -> Option<Pose> = Pose::new;
    let _: fn(Pose) -> [Cell; 2] = Pose::cells;
    let _: fn(Pose) -> bool = Pose::is_upright;
    let _: fn(&Distances, Pose) -> Option<u32> = Distances::moves_to_go;
    let _: fn(&Distances, Pose) -> Option<Move> = Distances::hint;
    let _: fn(&Solution) -> &[Move] = Solution::moves;
    let _: fn(&Solution) -> Vec<Pose> = |solution| solution.poses().collect();

    const fn is_key<T: Copy + Ord + Hash + Send + Sync>() {}
    const fn is_error<T: Error + Clone + Eq + Send + Sync>() {}
    const fn is_word<T: Display + Serialize + DeserializeOwned>() {}
    let _ = (is_key::<Cell>, is_key::<Move>, is_key::<Pose>, is_word::<Move>);
    let _ = (is_error::<Blocked>, is_error::<LevelError>, is_error::<UnknownMove>);
};
