//! The methods that turn a pack into the text of a file or into a share code, with the checks that
//! the result can be read again.

use super::{LevelOrPack, Pack, PackIndex, PackLevel, code, file, size::PackSize};
use crate::level::{Level, LevelError, error::SpanError, level_file};

impl Pack {
    /// The text of its file. Broken levels are written as they were read.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        self.check_size()?;
        let text = file::write(self);
        // A broken level with an open bracket or quote may swallow its new neighbours.
        match LevelOrPack::from_text(&text)? {
            LevelOrPack::Pack(parsed) if parsed.has_same_levels(self) => Ok(text),
            _ => Err(LevelError::new(
                "a broken level would damage the others; fix it in the file first",
            )),
        }
    }

    /// Its share code: one URL-safe word that holds everything but the comments.
    pub fn to_share_code(&self) -> Result<String, LevelError> {
        self.check_size()?;
        code::write(self)
    }

    /// The text that it was parsed from, or else a new one, with [`title`](Self::title) written in it.
    pub fn to_titled_ron(&self) -> Result<String, LevelError> {
        let Some(text) = &self.original_text else {
            return Self { title: self.title().into(), ..self.clone() }.to_ron();
        };
        if file::read(text).is_ok_and(|written| written.title == self.title()) {
            return Ok(text.clone());
        }
        file::with_title(text, self.title())
            .ok_or_else(|| LevelError::new("its title cannot be written"))
    }

    /// The text that it was parsed from, with `level` at `index` and with the pack's current id and
    /// revision. Everything else stays as it was written.
    pub fn rewrite(&self, index: PackIndex, level: &Level) -> Option<String> {
        let old = self.level_at(index);
        let mut text = self.original_text.clone()?;
        let replacement = level_file::rewrite(&old.text, level)
            .unwrap_or_else(|| file::reindent(level.to_ron().trim_end(), &text[..old.span.start]));
        text.replace_range(old.span.clone(), &replacement);
        file::with_revision(&text, self)
    }

    fn check_size(&self) -> Result<(), LevelError> {
        PackSize::measure(self).check().map_err(SpanError::without_location)
    }

    /// Whether both have the same levels in the same order. Any two broken levels count as the same.
    fn has_same_levels(&self, other: &Self) -> bool {
        self.levels().map(PackLevel::level).eq(other.levels().map(PackLevel::level))
    }
}

impl PackLevel {
    /// The text of a file that holds only this level, with its comments.
    pub fn to_ron(&self) -> String {
        file::write_single_level(self)
    }
}
