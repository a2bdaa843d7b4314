//! Writes a pack file in the standard layout. Each level keeps its own comments and layout.

use crate::level::{
    level_file,
    pack::{Chapter, Pack, PackLevel},
    ron_syntax::{INDENT, Tokens, quoted},
};

/// The text of the file of `pack`.
pub(in crate::level::pack) fn write(pack: &Pack) -> String {
    let version = pack.format_version();
    let mut file = format!("{}Pack(\n{INDENT}version: {version},\n", pack.comments);
    let texts = [
        ("title", &pack.title),
        ("author", &pack.author),
        ("note", &pack.note),
        ("ending", &pack.ending),
        ("id", &pack.id),
    ];
    for (key, value) in texts {
        if !value.is_empty() {
            file += &format!("{INDENT}{key}: {},\n", quoted(value));
        }
    }
    if pack.has_revision() {
        file += &format!("{INDENT}revision: {},\n", pack.revision);
    }
    let mut chapters = &pack.chapters[..];
    if pack.starts_with_loose_levels() {
        write_levels(&mut file, &chapters[0].levels, 1);
        chapters = &chapters[1..];
    }
    if !chapters.is_empty() {
        write_lines(&mut file, "chapters: [", 1);
        for chapter in chapters {
            write_chapter(&mut file, chapter, 2);
        }
        write_lines(&mut file, "],", 1);
    }
    file + ")\n"
}

/// The text of a level file that holds only `level`, with its comments above it.
pub(in crate::level::pack) fn write_single_level(level: &PackLevel) -> String {
    format!("{}{}\n", level.comments, reindent(&level_text(level), ""))
}

/// Indents a level's `text` for its place after the text `before`. Its first line stays as it is. The
/// others move together, until the leftmost has the indentation of the last line of `before`.
pub(in crate::level::pack) fn reindent(text: &str, before: &str) -> String {
    // Moving the lines of a string would change the string.
    if Tokens::new(text).any(|token| token.is_multiline_string(text)) {
        return text.into();
    }
    let new_indent = indentation(before.rsplit('\n').next().unwrap_or_default());
    let later_lines = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let old_width = later_lines.map(|line| indentation(line).len()).min().unwrap_or(0);

    let mut lines = text.lines();
    let mut result = lines.next().unwrap_or_default().to_owned();
    for line in lines {
        result.push('\n');
        if !line.trim().is_empty() {
            result += new_indent;
            result += &line[old_width..];
        }
    }
    result
}

/// The spaces and tabs that `line` begins with.
fn indentation(line: &str) -> &str {
    let content = line.trim_start_matches([' ', '\t']);
    &line[..line.len() - content.len()]
}

fn write_chapter(file: &mut String, chapter: &Chapter, depth: usize) {
    write_lines(file, &chapter.comments, depth);
    write_lines(file, "Chapter(", depth);
    write_lines(file, &format!("title: {},", quoted(&chapter.title)), depth + 1);
    write_levels(file, &chapter.levels, depth + 1);
    write_lines(file, "),", depth);
}

/// Writes the field `levels`, unless there are none.
fn write_levels(file: &mut String, levels: &[PackLevel], depth: usize) {
    if levels.is_empty() {
        return;
    }
    write_lines(file, "levels: [", depth);
    let indent = INDENT.repeat(depth + 1);
    for level in levels {
        write_lines(file, &level.comments, depth + 1);
        let text = reindent(&level_text(level), &indent);
        *file += &format!("{indent}{text},\n");
    }
    write_lines(file, "],", depth);
}

/// Writes each line of `text`, indented `depth` times.
fn write_lines(file: &mut String, text: &str, depth: usize) {
    for line in text.lines() {
        *file += &format!("{}{line}\n", INDENT.repeat(depth));
    }
}

/// The `Level(…)` of a level: its own text with any changes edited in, or else a new text. A broken
/// level is written as it was read.
fn level_text(pack_level: &PackLevel) -> String {
    let Some(level) = pack_level.level() else {
        return pack_level.text.clone();
    };
    level_file::rewrite(&pack_level.text, level).unwrap_or_else(|| level.to_ron().trim_end().into())
}
