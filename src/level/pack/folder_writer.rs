//! Turns a pack into the files of a folder: a subfolder for each chapter, a file for each level,
//! and the titles in `pack.ron`.

use std::{
    mem,
    path::{Path, PathBuf},
};

use super::{
    Pack, PackLevel, file,
    names::{HEADER_FILE_NAME, file_stem_for, folder_name_for, without_number},
};

impl Pack {
    /// The path and the text of each file of its folder. The paths are relative to that folder.
    pub fn into_files(mut self) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        if self.starts_with_loose_levels() {
            files.extend(level_files("", &self.chapters.remove(0).levels));
        }
        for (index, chapter) in self.chapters.iter_mut().enumerate() {
            let folder = format!("{} {}", index + 1, folder_name_for(&chapter.title));
            let levels = mem::take(&mut chapter.levels);
            files.extend(level_files(folder.trim_end(), &levels));
        }
        // The pack has no levels left, so what remains is the folder header.
        files.push((HEADER_FILE_NAME.into(), file::write(&self)));
        files
    }
}

/// A file in `folder` for each level. The names are numbered, to keep the order.
fn level_files(folder: &str, levels: &[PackLevel]) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for (index, level) in levels.iter().enumerate() {
        let stem = file_stem_for(without_number(&level.name));
        let name = format!("{:02}-{stem}.ron", index + 1);
        files.push((Path::new(folder).join(name), level.to_ron()));
    }
    files
}
