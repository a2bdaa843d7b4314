//! Matches the brackets of source code, to find rows in brackets or quotes. The rows usually stand side
//! by side in one more pair of brackets, as in `[[0, 0], [0, 1]]`.

use super::{
    items::{Item, List, rows_among},
    tokens::{OPENING, TokenKind, tokens},
};
use crate::level::{
    bare::{Candidate, Grouping, cells},
    error::SpanError,
    glyphs::cut_short,
    limits::board_too_large,
    source::{Source, static_regex},
};

const MAX_DEPTH: usize = 64;
/// Four times the cells of the largest board.
const MAX_TOKENS: usize = 1 << 22;
/// Far more items in one pair of brackets, or candidates, than any board has round it.
const MAX_ITEMS: usize = 1 << 16;

/// An open bracket, and the items directly inside it.
struct Group<'a> {
    opener: &'a str,
    items: Vec<Item<'a>>,
}

impl<'a> Group<'a> {
    /// The candidate for its rows. A function's body or a loop's head has statements, and no rows.
    fn candidate(&self, source: Source<'a>, text: &'a str) -> Option<Candidate<'a>> {
        if self.opener != "[" && self.items.iter().any(|item| item.text == ";") {
            return None;
        }
        let rows = rows_among(source, &self.items)?;
        Some(Candidate { text, grouping: Grouping::OuterBrackets, ..rows })
    }
}

struct Scanner<'a> {
    source: Source<'a>,
    open_groups: Vec<Group<'a>>,
    /// The brackets that have no others round them.
    loose_items: Vec<Item<'a>>,
    candidates: Vec<Candidate<'a>>,
}

/// Finds the candidates whose rows are in brackets or quotes.
pub(super) fn find(source: Source<'_>) -> Result<Vec<Candidate<'_>>, SpanError> {
    if !source.0.contains(OPENING) {
        return Ok(Vec::new());
    }
    let mut scanner =
        Scanner { source, open_groups: vec![], loose_items: vec![], candidates: vec![] };
    for (count, (kind, text)) in tokens(source).enumerate() {
        scanner.add_token(kind, text);
        let items = scanner.open_groups.last().map_or(&scanner.loose_items, |group| &group.items);
        if scanner.open_groups.len() > MAX_DEPTH {
            return Err(source.error(text, "the brackets are nested too deep for a board"));
        }
        if count > MAX_TOKENS || items.len().max(scanner.candidates.len()) > MAX_ITEMS {
            return Err(board_too_large(source.span(text)));
        }
    }
    scanner.add_unclosed_groups();
    scanner.add_loose_rows();
    Ok(scanner.candidates)
}

impl<'a> Scanner<'a> {
    fn add_token(&mut self, kind: TokenKind, text: &'a str) {
        if kind == TokenKind::Open {
            self.open_groups.push(Group { opener: text, items: Vec::new() });
            return;
        }
        let item = match kind {
            TokenKind::Close if let Some(group) = self.open_groups.pop() => self.close(group, text),
            TokenKind::List => self.list_item(text, &text[1..text.len() - 1]),
            TokenKind::Quoted => Item { kind, text, list: Some(List::quoted(text)) },
            _ => Item { kind, text, list: None },
        };
        if let Some(group) = self.open_groups.last_mut() {
            group.items.push(item);
        } else if item.kind == TokenKind::Close {
            // A `)` or a `}` is left over from a board only after another bracket. It may be part of `:)`.
            let is_after_bracket = self
                .source
                .before(text)
                .trim_end_matches(cells::is_padding)
                .ends_with([']', '}', ')']);
            if text == "]" || is_after_bracket {
                self.loose_items.push(item);
            }
        } else if matches!(kind, TokenKind::List | TokenKind::Close) {
            self.loose_items.push(item);
        }
    }

    /// Closes `group`, and returns it as an item of the group round it.
    fn close(&mut self, group: Group<'a>, closer: &'a str) -> Item<'a> {
        let text = self.source.join(group.opener, closer);
        let nested = Item { kind: TokenKind::List, text, list: None };
        // A row alone in round brackets is an argument, as in `list("..#")`.
        let is_value = |item: &&Item| item.kind != TokenKind::Name && item.text != ",";
        let values: Vec<&Item> = group.items.iter().filter(is_value).collect();
        if let [Item { list: Some(list), .. }] = values[..]
            && [group.opener, closer] == ["(", ")"]
        {
            return Item { list: Some(*list), ..nested };
        }
        if let Some(mut candidate) = group.candidate(self.source, text) {
            let operator = static_regex!(r"^ *[*+]\s*[[:alnum:]\[]").find(self.source.after(text));
            if !has_matching_ends(text) {
                candidate.error = Some(cut_short(self.source.span(closer)));
            } else if let Some(operator) = operator {
                let error =
                    self.source.error(operator.as_str().trim(), "the board is computed here");
                candidate.error = Some(error.help("write out every row"));
            } else if let Some(row) = row_outside(self.source, &candidate) {
                let error = self.source.error(row, "this row is outside the brackets of the board");
                candidate.error = Some(error.help("a bracket is one too many, or is misplaced"));
            }
            self.candidates.push(candidate);
            return nested;
        }
        let has_brackets = group.items.iter().any(|item| item.kind == TokenKind::List);
        match &group.items[..] {
            [first, .., last] if !has_brackets => {
                self.list_item(text, self.source.join(first.text, last.text))
            }
            _ => nested,
        }
    }

    /// The item for the brackets `text`, which hold `cells` and no other brackets.
    fn list_item(&mut self, text: &'a str, cells: &'a str) -> Item<'a> {
        if text.starts_with('[') && cells.contains(';') {
            self.add_matlab_matrix(text, cells);
        }
        if !has_matching_ends(text) {
            return Item { kind: TokenKind::Expression, text, list: None };
        }
        Item { kind: TokenKind::List, text, list: Some(List::bracketed(text, cells)) }
    }

    /// Adds a board whose rows end in semicolons: `[0 0 1; 0 0 0]`.
    fn add_matlab_matrix(&mut self, text: &'a str, cells: &'a str) {
        let rows: Vec<&str> =
            cells.split(';').filter(|row| !row.trim().is_empty()).take(MAX_ITEMS).collect();
        if rows.len() < 2 || rows.iter().all(|row| cells::fields(row).len() < 2) {
            return;
        }
        // A stray bracket in a row would end the board early, or begin it late.
        let ends_early = static_regex!(r"^[^\[\n]*\]").is_match(self.source.after(text));
        let is_in_list = self.open_groups.last().is_some_and(|group| group.opener == "[");
        let is_torn = ends_early || is_in_list || !has_matching_ends(text);
        let error = is_torn.then(|| cut_short(self.source.span(text)));
        let grouping = Grouping::OuterBrackets;
        self.candidates.push(Candidate { text, rows, error, grouping, ..Candidate::default() });
    }

    fn add_unclosed_groups(&mut self) {
        let source = self.source;
        let end = &source.after(source.0.trim_end())[..0];
        let error = cut_short(source.span(end)).help("a bracket is missing, or is one too many");
        for group in &self.open_groups {
            let own = group.candidate(source, source.join(group.opener, end));
            // A list that is still open round a board belongs to that board, and a row is torn.
            let begins_with_list =
                group.items.first().is_some_and(|item| item.kind == TokenKind::List);
            let is_round_board = group.opener == "[" && (own.is_some() || begins_with_list);
            for other in &mut self.candidates {
                if is_round_board && source.span(other.text).start > source.span(group.opener).start
                {
                    other.error = Some(error.clone());
                }
            }
            self.candidates.extend(own.map(|own| Candidate { error: Some(error.clone()), ..own }));
        }
        // It may be a torn row under loose ones.
        if let Some(Group { opener: text @ "[", .. }) = self.open_groups.first() {
            self.loose_items.push(Item { kind: TokenKind::Expression, text, list: None });
        }
    }

    /// Nothing holds loose rows together, so each must be on the line of the last, or on the next.
    fn add_loose_rows(&mut self) {
        let source = self.source;
        let is_next = |one: &Item, next: &Item| {
            let between = &source.0[source.span(one.text).end..source.span(next.text).start];
            between.matches('\n').nth(1).is_none()
        };
        for mut candidate in
            self.loose_items.chunk_by(is_next).filter_map(|items| rows_among(source, items))
        {
            if let [only] = candidate.rows[..] {
                if cells::fields(only).len() < 3 {
                    continue;
                }
                let error = source.error(
                    candidate.text,
                    "this is one flat list, so where its rows end is not known",
                );
                candidate.error.get_or_insert(error.help("put each row in brackets of its own"));
            }
            self.candidates.push(candidate);
        }
    }
}

/// A list right before or right after `board` that is like its rows.
fn row_outside<'a>(source: Source<'a>, board: &Candidate) -> Option<&'a str> {
    let before =
        static_regex!(r"[\[{]([^\[\]{}]*)[\]}][\s,]*$").captures(source.before(board.text));
    let after = static_regex!(r"^[\s,]*[\[{]([^\[\]{}]*)[\]}]").captures(source.after(board.text));
    let mut lists =
        before.into_iter().chain(after).filter_map(|found| Some(found.get(1)?.as_str()));
    let width = cells::split(board.rows[0]).len();
    lists.find(|list| {
        let cells = cells::split(list);
        cells.len() == width && cells.iter().all(|cell| cells::is_tile_or_piece(cell))
    })
}

fn has_matching_ends(brackets: &str) -> bool {
    matches!(brackets.as_bytes(), [b'[', .., b']'] | [b'{', .., b'}'] | [b'(', .., b')'])
}
