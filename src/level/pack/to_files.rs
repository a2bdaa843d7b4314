//! A pack as the files of a folder.

use std::path::{Path, PathBuf};

use super::{
    Pack, PackLevel,
    names::{COVER, file_stem_for, folder_name_for, without_number},
};
use crate::level::ron_file;

impl Pack {
    /// Each file of its folder by its path from there, with its text.
    pub fn into_files(mut self) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        if self.chapters.first().is_some_and(ron_file::pack::is_loose) {
            files.extend(level_files("", self.chapters.remove(0).levels));
        }
        for (index, chapter) in self.chapters.iter_mut().enumerate() {
            let folder = format!("{} {}", index + 1, folder_name_for(&chapter.title));
            files.extend(level_files(folder.trim_end(), std::mem::take(&mut chapter.levels)));
        }
        files.push((COVER.into(), ron_file::pack::write(&self)));
        files
    }
}

fn level_files(folder: &str, members: Vec<PackLevel>) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for (member, number) in members.iter().zip(1_u32..) {
        let name = format!("{number:02}-{}.ron", file_stem_for(without_number(&member.name)));
        files.push((Path::new(folder).join(name), member.to_ron()));
    }
    files
}
