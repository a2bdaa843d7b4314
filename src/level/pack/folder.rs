//! A pack as a folder: a file a level, a subfolder a chapter, and its titles in `pack.ron`.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use super::{Chapter, Contents, Member, Pack, files::*};
use crate::level::{LevelError, ron_file, text};

/// One level of a folder, or a file of it that cannot be read.
pub(crate) struct Listed {
    pub file: PathBuf,
    /// Empty if it is in none.
    pub chapter: String,
    pub member: Member,
    /// Whether its file holds other levels too.
    pub is_packed: bool,
}

impl Listed {
    /// All that is in one file, whose own chapter is `chapter`.
    pub fn all(file: &Path, chapter: &str, contents: Result<Contents, LevelError>) -> Vec<Self> {
        let listed = |chapter: &str, member: Member, is_packed: bool| Self {
            file: file.into(),
            chapter: chapter.into(),
            member,
            is_packed,
        };
        let reading = match contents {
            Ok(Contents::Pack(pack)) if pack.members().next().is_some() => {
                let members =
                    pack.chapters.into_iter().flat_map(|Chapter { title, members, .. }| {
                        let title = if title.is_empty() { chapter.to_owned() } else { title };
                        members.into_iter().map(move |member| listed(&title, member, true))
                    });
                return members.collect();
            }
            Ok(Contents::Pack(_)) => Err(LevelError::new("this pack has no levels")),
            Ok(Contents::Level(reading)) => Ok(reading),
            Err(error) => Err(error),
        };
        vec![listed(chapter, Member::of(reading), false)]
    }
}

/// The levels under `root` in order, each read only when its turn comes.
pub(crate) fn list(root: &Path) -> impl Iterator<Item = Listed> + use<> {
    let (cover, root) = (cover(root).unwrap_or_default(), root.to_owned());
    level_files(&root).into_iter().flat_map(move |file| {
        let folder = file.parent().filter(|folder| *folder != root);
        let chapter = folder.map_or(String::new(), |folder| match cover.chapter_in(folder) {
            Some(index) => cover.chapters[index].title.clone(),
            None => chapter_title(folder),
        });
        let bytes = read_bytes(File::open(&file));
        let contents =
            bytes.clone().and_then(|bytes| Ok(Contents::of_bytes(&bytes)?.named_after(&file)));
        let mut all = Listed::all(&file, &chapter, contents);
        if let ([Listed { member, is_packed: false, .. }], Ok(bytes)) = (&mut all[..], bytes) {
            let source = text::decode(&bytes).map(|(source, _)| source).unwrap_or_default();
            (member.remarks, member.text) = ron_file::pack::take_apart(&text::normalise(&source));
        }
        all
    })
}

/// The pack with no levels that gives a folder its titles.
pub(super) fn cover(folder: &Path) -> Option<Pack> {
    let path = Some(folder.join(COVER)).filter(|path| path.is_file())?;
    match Contents::of_bytes(&read_bytes(File::open(path)).ok()?).ok()? {
        Contents::Pack(pack) if pack.members().next().is_none() => Some(pack),
        _ => None,
    }
}

impl Pack {
    /// The levels of `listed`, under the titles that the folder `root` has.
    pub fn of_folder(root: &Path, listed: impl IntoIterator<Item = Listed>) -> Self {
        let mut pack = cover(root).unwrap_or_default();
        if pack.title.is_empty() {
            pack.title = file_name(&root.canonicalize().unwrap_or(root.into()));
        }
        // The cover's chapters that have no folder, as an empty one may not, keep their places.
        let (cover, mut taken) =
            (Self { chapters: std::mem::take(&mut pack.chapters), ..Self::default() }, 0);
        let mut last: Option<(PathBuf, String)> = None;
        for Listed { file, chapter, member, .. } in listed {
            let folder = file.parent().unwrap_or(root).to_owned();
            if last.as_ref().is_none_or(|last| (&last.0, &last.1) != (&folder, &chapter)) {
                match cover.chapter_in(&folder).filter(|&index| index >= taken && folder != root) {
                    Some(index) => {
                        pack.chapters.extend_from_slice(&cover.chapters[taken..=index]);
                        taken = index + 1;
                    }
                    None => pack.add_chapter(&chapter),
                }
                last = Some((folder, chapter));
            }
            pack.chapters.last_mut().into_iter().for_each(|it| it.members.push(member.clone()));
        }
        pack.chapters.extend_from_slice(&cover.chapters[taken..]);
        pack
    }

    fn folder_of(&self, chapter: usize) -> String {
        format!("{} {}", chapter + 1, folder_name_for(&self.chapters[chapter].title))
            .trim_end()
            .into()
    }

    /// The chapter that would be written to `folder`. One that has been renamed since is none.
    fn chapter_in(&self, folder: &Path) -> Option<usize> {
        let name = file_name(folder);
        let index = name.split(' ').next()?.parse::<usize>().ok()?.checked_sub(1)?;
        (index < self.chapters.len() && self.folder_of(index) == name).then_some(index)
    }

    /// Each file of its folder by its path from there, with its text.
    pub fn into_files(mut self) -> Vec<(PathBuf, String)> {
        let mut files = Vec::new();
        let write = |files: &mut Vec<(PathBuf, String)>, folder: &str, members: Vec<Member>| {
            for (member, number) in members.into_iter().zip(1_u32..) {
                let name =
                    format!("{number:02}-{}.ron", file_stem_for(without_number(&member.name)));
                files.push((Path::new(folder).join(name), ron_file::pack::alone(&member)));
            }
        };
        if self.chapters.first().is_some_and(ron_file::pack::is_loose) {
            write(&mut files, "", self.chapters.remove(0).members);
        }
        for index in 0..self.chapters.len() {
            let members = std::mem::take(&mut self.chapters[index].members);
            write(&mut files, &self.folder_of(index), members);
        }
        files.push((COVER.into(), ron_file::pack::write(&self)));
        files
    }
}
