//! Makes new levels, and edits the files of packs as another program would.

use std::{fs, path::Path};

use proptest::sample::Index;

use super::{
    actions::{OutsideEdit, pick},
    stored_levels::read_pack,
};
use crate::{
    Level,
    level::pack::{PackIndex, PackLevel},
};

/// The names that levels get. There are few, so that levels often share one.
pub const LEVEL_NAMES: [&str; 3] = ["", "Same", "Level 3"];

/// Makes boards and file names that differ from all earlier ones.
#[derive(Default)]
pub struct TextEditor {
    /// The number of boards and file names made so far.
    counter: usize,
}

impl TextEditor {
    /// Returns a level with a new board: its second row is the counter in binary.
    pub fn new_level(&mut self) -> Level {
        self.counter += 1;
        let name = LEVEL_NAMES[self.counter / 2 % LEVEL_NAMES.len()];
        let walls = format!("{:08b}", self.counter);
        Level::parse(&format!(r#"Level(name: "{name}", map: ["RR.....G", "{walls}"])"#)).unwrap()
    }

    /// Applies `edit` to one level of the pack in `file`. Does nothing if the pack is empty.
    pub fn edit_pack(&mut self, file: &Path, edit: OutsideEdit, which_level: Index) {
        let mut pack = read_pack(file);
        let indices: Vec<PackIndex> = pack.indexed_levels().map(|(index, _)| index).collect();
        let Some(index) = pick(&indices, which_level) else { return };
        let mut level = pack.level_at(index).level().unwrap().clone();
        let front = PackIndex::default();

        match edit {
            OutsideEdit::MoveToFront => {
                let removed = pack.remove(index);
                pack.insert(front, removed);
            }
            OutsideEdit::Insert => {
                pack.insert(index, PackLevel::new(self.new_level()));
            }
            OutsideEdit::Copy => {
                pack.insert(front, PackLevel::new(level));
            }
            OutsideEdit::Remove => {
                pack.remove(index);
            }
            OutsideEdit::Redraw => {
                level.puzzle = self.new_level().puzzle;
                pack.level_at_mut(index).set_level(level);
            }
            OutsideEdit::RenameFile => {
                self.counter += 1;
                let new_name = format!("moved-{}.ron", self.counter);
                fs::rename(file, file.with_file_name(new_name)).unwrap();
                return;
            }
        }
        fs::write(file, pack.to_ron().unwrap()).unwrap();
    }
}
