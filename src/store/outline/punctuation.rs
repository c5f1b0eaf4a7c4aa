//! Finds the quotation mark or bracket that has made a text unreadable. `ron` notices only where the text stops
//! making sense, which may be many lines later.

use std::ops::Range;

use super::{Sort, next_token};
use crate::store::{ReadError, Syntax};

const CURLY: [char; 6] = ['“', '”', '„', '‟', '«', '»'];
const SINGLE: [char; 5] = ['\'', '‘', '’', '`', '´'];

/// The offset and cause of a slip of punctuation, if one can be placed.
pub fn slip(text: &str) -> Option<(usize, ReadError)> {
    bad_quote(text).map(|(at, syntax)| (at, ReadError::Expected(syntax))).or_else(|| lost_bracket(text))
}

fn tokens(text: &str) -> impl Iterator<Item = (Sort, Range<usize>)> {
    let mut end = 0;
    let next = move || {
        let (sort, length) = (end < text.len()).then(|| next_token(&text[end..]))?;
        end += length;
        Some(sort.map(|sort| (sort, end - length..end)))
    };
    std::iter::from_fn(next).flatten()
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

fn bad_quote(text: &str) -> Option<(usize, Syntax)> {
    tokens(text).find_map(|(sort, span)| {
        let (token, after) = (&text[span.clone()], &text[span.end..]);
        // A text that has lost a mark ends at the next one's opening mark, so its "end" runs into other words.
        let ends_entry = |rest: &str| rest.is_empty() || rest.starts_with([',', ':', ')', ']', '}', '/']);
        let unpaired = || match token.trim_end().contains('\n') {
            true => after.is_empty() || !ends_entry(first_line(after).trim_start()),
            false => !ends_entry(after) && !after.starts_with(char::is_whitespace),
        };
        let syntax = match sort {
            Sort::Word | Sort::Quoted if token.starts_with(SINGLE) => Syntax::DoubleQuotes,
            Sort::Word if token.contains(CURLY) => Syntax::StraightQuotes,
            Sort::Quoted if !unpaired() => return None,
            Sort::Quoted if first_line(token).contains(CURLY) => Syntax::StraightQuotes,
            Sort::Quoted => Syntax::PairedQuotes,
            _ => return None,
        };
        Some((span.start, syntax))
    })
}

/// A bracket should have closed before a closing one of another shape, or a line that is indented no deeper than
/// its own. The guess counts only if it makes all the other brackets pair up.
fn lost_bracket(text: &str) -> Option<(usize, ReadError)> {
    let (mut open, mut lost) = (Vec::new(), None);
    let (mut line, mut indent, mut last) = (1, 0, 0..0);
    for (sort, span) in tokens(text) {
        let (token, gap) = (&text[span.clone()], text[last.end..span.start].rsplit_once('\n'));
        line += text[last.start..span.start].matches('\n').count();
        indent = gap.map_or(indent, |(_, margin)| margin.len());
        // The outermost bracket's fields need not be indented.
        if let (None, [_, .., (closer, opened, margin)]) = (&lost, &open[..]) {
            let closes = sort == Sort::Close;
            if closes && token != *closer || gap.is_some() && indent + usize::from(closes) <= *margin {
                lost = Some((last.end, ReadError::LostBracket { opened: *opened }));
                open.pop();
            }
        }
        match token {
            "(" => open.push((")", line, indent)),
            "[" => open.push(("]", line, indent)),
            "{" => open.push(("}", line, indent)),
            _ if sort == Sort::Close && open.pop()?.0 != token => return None,
            _ => {}
        }
        last = span;
    }
    lost.filter(|_| open.is_empty())
}
