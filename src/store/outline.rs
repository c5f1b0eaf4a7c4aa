//! The brackets and words of a RON text, by which an error finds its line. The values are `ron`'s to read.

mod punctuation;

use std::ops::Range;

pub use self::punctuation::slip;
use crate::names::fold;

/// Brackets within brackets. The deepest built-in file needs a quarter of it.
pub const DEEPEST: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sort {
    Open,
    Close,
    Comma,
    Colon,
    Word,
    Quoted,
}

#[derive(Clone, Copy, Debug)]
struct Token {
    sort: Sort,
    start: u32,
    /// For an opening bracket, the index of the token that closes it; otherwise where the token ends.
    end: u32,
}

/// The nesting passes [`DEEPEST`] at this offset.
#[derive(Debug)]
pub struct TooDeep(pub usize);

pub struct Outline<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// Whether the text ends within a bracket.
    pub unclosed: bool,
}

/// Whether two words are the same but for case, accents and joining marks.
pub fn same_word(one: &str, other: &str) -> bool {
    one == other || fold(one).replace('-', "") == fold(other).replace('-', "")
}

impl<'a> Outline<'a> {
    /// Outlines a text of less than 4 GB.
    pub fn of(text: &'a str) -> Result<Self, TooDeep> {
        let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
        let mut at = 0;
        while at < text.len() {
            let (sort, length) = next_token(&text[at..]);
            let (index, end) = (tokens.len(), (at + length) as u32);
            match sort {
                Some(Sort::Open) if open.len() == DEEPEST => return Err(TooDeep(at)),
                Some(Sort::Open) => open.push(index),
                Some(Sort::Close) => {
                    open.pop().into_iter().for_each(|opener| tokens[opener].end = index as u32)
                }
                _ => {}
            }
            tokens.extend(sort.map(|sort| Token { sort, start: at as u32, end }));
            at += length;
        }
        for &opener in &open {
            tokens[opener].end = tokens.len() as u32;
        }
        Ok(Self { text, tokens, unclosed: !open.is_empty() })
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Whether the text opens as every file of the game's does, with a round bracket.
    pub fn is_record(&self) -> bool {
        self.bracket(0).is_some_and(|bracket| self.spelling(bracket) == "(")
    }

    /// The offset of a bracket of another shape that ends the record, as happens when an opening one is lost.
    pub fn stray_bracket(&self) -> Option<usize> {
        let closer = self.tokens[self.bracket(0)?].end as usize;
        ["]", "}"].contains(&self.spelling(closer)).then(|| self.span(closer).start)
    }

    /// Whether at most one token begins after an offset.
    pub fn is_last(&self, offset: usize) -> bool {
        self.tokens.iter().rev().nth(1).is_none_or(|token| token.start as usize <= offset)
    }

    /// The names of the outermost fields.
    pub fn fields(&self) -> impl Iterator<Item = &'a str> {
        self.entries(0).filter(|&entry| self.is_field(entry)).map(|entry| self.spelling(entry))
    }

    /// The first word of an outermost field's value.
    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.step(0, name).map(|value| self.spelling(value))
    }

    /// The offset of the value at a path such as `kinds.3.cost`, or of the nearest one around it.
    pub fn offset_of(&self, path: &str) -> usize {
        let reached = path.split('.').try_fold(0, |value, step| self.step(value, step).ok_or(value));
        let (Ok(token) | Err(token)) = reached;
        self.tokens.get(token).map_or(0, |token| token.start as usize)
    }

    /// The word or quoted text, and its index, that the reader had got to at an offset.
    pub fn word_at(&self, offset: usize) -> Option<(usize, &'a str)> {
        let after = self.tokens.partition_point(|token| token.start as usize <= offset);
        let near = after.saturating_sub(2)..(after + 1).min(self.tokens.len());
        let words = near.filter(|&token| matches!(self.tokens[token].sort, Sort::Word | Sort::Quoted));
        let token = words.min_by_key(|&token| self.span(token).start.abs_diff(offset))?;
        Some((token, self.spelling(token)))
    }

    /// The text with a word respelt wherever it plays the same part, as a field's name or as a value.
    pub fn respell_all(&self, token: usize, new: &str) -> String {
        let alike = |&other: &usize| {
            self.spelling(other) == self.spelling(token) && self.is_field(other) == self.is_field(token)
        };
        self.rewrite((0..self.tokens.len()).filter(alike).map(|token| self.span(token)), new)
    }

    pub fn respell(&self, token: usize, new: &str) -> String {
        self.rewrite([self.span(token)].into_iter(), new)
    }

    /// The text without the field that a word names, and with every other line where it was.
    pub fn without_field(&self, token: usize) -> String {
        let start = self.span(token).start;
        let end = match self.tokens.get(self.end_of_entry(token)) {
            Some(comma) if comma.sort == Sort::Comma => comma.end as usize,
            Some(bracket) => bracket.start as usize,
            None => self.text.len(),
        };
        self.rewrite(std::iter::once(start..end), &"\n".repeat(self.text[start..end].matches('\n').count()))
    }

    fn rewrite(&self, spans: impl Iterator<Item = Range<usize>>, new: &str) -> String {
        let (mut text, mut copied) = (String::with_capacity(self.text.len()), 0);
        for span in spans {
            text.extend([&self.text[copied..span.start], new]);
            copied = span.end;
        }
        text + &self.text[copied..]
    }

    fn sort(&self, token: usize) -> Option<Sort> {
        self.tokens.get(token).map(|token| token.sort)
    }

    fn span(&self, token: usize) -> Range<usize> {
        match self.tokens.get(token) {
            Some(&Token { sort: Sort::Open, start, .. }) => start as usize..start as usize + 1,
            Some(&Token { start, end, .. }) => start as usize..end as usize,
            None => 0..0,
        }
    }

    fn spelling(&self, token: usize) -> &'a str {
        &self.text[self.span(token)]
    }

    fn is_field(&self, token: usize) -> bool {
        self.sort(token + 1) == Some(Sort::Colon)
    }

    /// The bracket that opens a value, past its type's name and any `Some(`.
    fn bracket(&self, mut value: usize) -> Option<usize> {
        while self.spelling(value) == "Some" {
            value += 2;
        }
        let bracket = value + usize::from(self.sort(value) == Some(Sort::Word));
        (self.sort(bracket) == Some(Sort::Open)).then_some(bracket)
    }

    /// The comma or bracket after an entry.
    fn end_of_entry(&self, mut token: usize) -> usize {
        loop {
            token = match self.sort(token) {
                None | Some(Sort::Comma | Sort::Close) => return token,
                Some(Sort::Open) => self.tokens[token].end as usize + 1,
                Some(_) => token + 1,
            };
        }
    }

    /// The first token of each field or item of a value.
    fn entries(&self, value: usize) -> impl Iterator<Item = usize> {
        let next = |&entry: &usize| {
            let end = self.end_of_entry(entry);
            (self.sort(end) == Some(Sort::Comma)).then_some(end + 1)
        };
        std::iter::successors(self.bracket(value).map(|bracket| bracket + 1), next)
            .take_while(|&entry| !matches!(self.sort(entry), None | Some(Sort::Close)))
    }

    fn step(&self, value: usize, step: &str) -> Option<usize> {
        // No record has more fields, and a crafted one must not make each error a long search.
        const FIELDS: usize = 200;
        let mut entries = self.entries(value);
        if let Ok(index) = step.parse() {
            return entries.nth(index);
        }
        let named =
            |&entry: &usize| self.is_field(entry) && same_word(self.spelling(entry).trim_matches('"'), step);
        entries.take(FIELDS).find(named).map(|name| name + 2)
    }
}

/// The sort and length of what a text begins with; spaces, comments and attributes have no sort.
fn next_token(text: &str) -> (Option<Sort>, usize) {
    let through =
        |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    let is_word = |c: char| !c.is_whitespace() && !"()[]{},:\"/".contains(c);
    match text.as_bytes() {
        [b'(' | b'[' | b'{', ..] => (Some(Sort::Open), 1),
        [b')' | b']' | b'}', ..] => (Some(Sort::Close), 1),
        [b',', ..] => (Some(Sort::Comma), 1),
        [b':', ..] => (Some(Sort::Colon), 1),
        [b'/', b'/', ..] => (None, through(0, "\n")),
        [b'/', b'*', ..] => (None, comment_length(text.as_bytes())),
        [b'/', ..] => (Some(Sort::Word), 1),
        [b'#', b'!', ..] => (None, through(0, "]")),
        [quote @ (b'"' | b'\''), ..] => (Some(Sort::Quoted), quoted_length(text.as_bytes(), *quote)),
        [b'r', rest @ ..] if rest.iter().find(|&&byte| byte != b'#') == Some(&b'"') => {
            let hashes = rest.iter().take_while(|&&byte| byte == b'#').count();
            (Some(Sort::Quoted), through(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
        }
        _ if text.starts_with(char::is_whitespace) => (None, text.len() - text.trim_start().len()),
        _ => (Some(Sort::Word), text.find(|c| !is_word(c)).unwrap_or(text.len())),
    }
}

fn quoted_length(bytes: &[u8], quote: u8) -> usize {
    let mut at = 1;
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == quote {
            return at;
        }
    }
    bytes.len()
}

/// Block comments nest.
fn comment_length(bytes: &[u8]) -> usize {
    let (mut at, mut depth) = (2, 1_usize);
    while depth > 0 && at < bytes.len() {
        (at, depth) = match bytes[at..] {
            [b'/', b'*', ..] => (at + 2, depth + 1),
            [b'*', b'/', ..] => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    at
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = r##"// a (comment
        Named(version: 1, /* b: [ /* */ */ Kinds: [(id: "a,)\""), Some((id: r#"b")"#, at: ["x", "y"]))], z: 3)"##;

    #[test]
    fn a_path_leads_past_comments_and_quotes_to_its_value() {
        let outline = Outline::of(TEXT).unwrap();
        let at = |path| &TEXT[outline.offset_of(path)..];
        assert!(at("kinds.1.at.1").starts_with("\"y\""));
        assert!(at("z").starts_with('3'));
        assert!(at("kinds.0.absent").starts_with("(id: \"a"));
        assert_eq!(outline.fields().collect::<Vec<_>>(), ["version", "Kinds", "z"]);
        assert!(!outline.unclosed);
    }
}
