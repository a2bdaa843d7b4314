//! Writing a pack, with each level's own comments and layout.

use super::{VERSION, split::remarks_in};
use crate::level::{
    pack::{Chapter, Pack, PackLevel},
    ron_file::{
        dress::undressed,
        rewrite,
        tokens::{Kind, Tokens},
        write::{INDENT, quoted},
    },
};

pub(in crate::level) fn write(pack: &Pack) -> String {
    let version = if pack.needs_version_2() { VERSION } else { 1 };
    let mut file = format!("{}Pack(\n{INDENT}version: {version},\n", pack.remarks);
    for (key, value) in [("title", &pack.title), ("author", &pack.author), ("id", &pack.id)] {
        if !value.is_empty() {
            file += &format!("{INDENT}{key}: {},\n", quoted(value));
        }
    }
    if pack.needs_version_2() {
        file += &format!("{INDENT}revision: {},\n", pack.revision);
    }
    let mut chapters = &pack.chapters[..];
    if let Some(loose) = chapters.first().filter(|first| is_loose(first)) {
        write_levels(&mut file, &loose.levels, 1);
        chapters = &chapters[1..];
    }
    if !chapters.is_empty() {
        file += &format!("{INDENT}chapters: [\n");
        for chapter in chapters {
            write_lines(
                &mut file,
                &format!("{}Chapter(\n{INDENT}title: {},", chapter.remarks, quoted(&chapter.title)),
                2,
            );
            write_levels(&mut file, &chapter.levels, 3);
            write_lines(&mut file, "),", 2);
        }
        write_lines(&mut file, "],", 1);
    }
    file + ")\n"
}

/// Whether, as the first, it is written as levels that are in no chapter.
pub(in crate::level) fn is_loose(chapter: &Chapter) -> bool {
    chapter.title.is_empty() && chapter.remarks.is_empty() && !chapter.levels.is_empty()
}

fn write_lines(file: &mut String, lines: &str, depth: usize) {
    lines.lines().for_each(|line| file.extend([&INDENT.repeat(depth), line, "\n"]));
}

fn write_levels(file: &mut String, members: &[PackLevel], depth: usize) {
    if members.is_empty() {
        return;
    }
    write_lines(file, "levels: [", depth);
    for member in members {
        write_lines(file, &member.remarks, depth + 1);
        *file += &INDENT.repeat(depth + 1);
        let text = indented(&text_of(member), file);
        file.extend([&text, ",\n"]);
    }
    write_lines(file, "],", depth);
}

fn text_of(member: &PackLevel) -> String {
    match member.level() {
        Some(level) => {
            rewrite(&member.text, level).unwrap_or_else(|| level.to_ron().trim_end().into())
        }
        None => member.text.clone(),
    }
}

/// The text of a file that holds only `member`.
pub(in crate::level) fn alone(member: &PackLevel) -> String {
    format!("{}{}\n", member.remarks, indented(&text_of(member), ""))
}

/// A level's `text` with its later lines moved to stand under the line that `before` ends in.
pub(in crate::level) fn indented(text: &str, before: &str) -> String {
    // The spaces in a text of several lines are a part of it.
    if Tokens::new(text).any(|token| token.kind == Kind::Text && text[token.span].contains('\n')) {
        return text.into();
    }
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let line = before.rsplit('\n').next().unwrap_or_default();
    let later = text.lines().skip(1).filter(|line| !line.trim().is_empty());
    let (old, new) = (later.map(margin).min().unwrap_or(0), &line[..margin(line)]);
    let moved = |(index, line): (usize, &str)| match index {
        0 => line.to_owned(),
        _ if line.trim().is_empty() => String::new(),
        _ => format!("{new}{}", &line[old..]),
    };
    text.lines().enumerate().map(moved).collect::<Vec<_>>().join("\n")
}

/// A level file's comments outside `Level(…)`, and that itself.
pub(in crate::level) fn take_apart(source: &str) -> (String, String) {
    // Attributes may stand only at the top of a file, so they cannot go along.
    let source = undressed(source);
    let mut tokens = Tokens::new(&source).map(|token| token.span);
    let Some((first, last)) = tokens.next().zip(tokens.last()) else { return Default::default() };
    let remarks = remarks_in(&source[..first.start]) + &remarks_in(&source[last.end..]);
    (remarks, source[first.start..last.end].into())
}
