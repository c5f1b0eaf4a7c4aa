//! A study as lines for a terminal.

use super::{Report, Table};
use crate::campaign::Turn;
use crate::study::{Comparison, Tally};
use crate::text::{Language, tr};

impl Report<'_> {
    /// The answer first, and then what bears it out.
    pub fn lines(&self) -> Vec<String> {
        let (words, cases) = (self.words, self.words.main_cases());
        let (language, real) = (words.language, self.real_surrender());
        let mut head = vec![words.answer(), words.conditions()];
        head.extend(cases.iter().filter_map(|&case| words.settings(case)));
        let mut parts = vec![head];
        if words.design.is_ranking() {
            parts.extend(self.ranking_lines());
        } else {
            let why = |it| [vec![tr!(language, "why-title")], indented(self.why_and_shift(it))].concat();
            parts.extend(words.findings.comparisons.iter().map(why));
            for &case in &cases {
                let mut lines =
                    vec![format!("{} · {}", tr!(language, "study-surrenders-title"), words.case(case))];
                lines.extend(histogram(language, words.tally(case), real));
                let rows = words.headlines(&[case], real).rows;
                lines.extend(rows.iter().map(|(name, cells)| format!("{name}: {}", cells.concat())));
                parts.push(lines);
            }
        }
        if let Some((table, fitted)) = words.against_history(&cases) {
            parts.push([columns(&tr!(language, "study-history-title"), &table), vec![fitted]].concat());
        }
        parts.push(vec![format!("{} {}", tr!(language, "study-intervals"), tr!(language, "study-caveat"))]);
        parts.join(&String::new())
    }

    /// The table, and then a part for each what-if.
    fn ranking_lines(&self) -> Vec<Vec<String>> {
        let (words, ranking) = (self.words, self.words.findings.ranking());
        let title = tr!(words.language, "study-all-title");
        let table = [columns(&title, &words.ranking()), vec![tr!(words.language, "study-all-how")]].concat();
        let why = |it: &Comparison| {
            let title = words.settings(it.pair.other).into_iter().collect();
            [title, indented(words.why(it))].concat()
        };
        std::iter::once(table).chain(ranking.into_iter().map(why)).collect()
    }
}

fn indented(lines: Vec<String>) -> Vec<String> {
    lines.into_iter().map(|line| format!("  {line}")).collect()
}

/// A table with its title in the corner, and its columns in line.
fn columns(title: &str, table: &Table) -> Vec<String> {
    let rows = table.rows.iter().map(|(name, cells)| (name.as_str(), cells));
    let rows: Vec<Vec<&str>> = (std::iter::once((title, &table.heads)).chain(rows))
        .map(|(name, cells)| std::iter::once(name).chain(cells.iter().map(String::as_str)).collect())
        .collect();
    let width =
        |at: usize| rows.iter().filter_map(|row| Some(row.get(at)?.chars().count())).max().unwrap_or(0);
    let line = |row: &Vec<&str>| {
        let padded =
            |(at, cell): (usize, &&str)| cell.to_string() + &" ".repeat(width(at) + 2 - cell.chars().count());
        row.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// A bar of text for each season, with the real surrender marked.
fn histogram(language: Language, tally: &Tally, real: Option<Turn>) -> Vec<String> {
    const WIDTH: u64 = 30;
    let bins = || 0..=tally.never();
    let names: Vec<_> = bins().map(|bin| language.turn_or_never(tally.turn(bin))).collect();
    let widest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let most = bins().map(|bin| tally.surrenders.count(bin)).max().unwrap_or(0).max(1);
    let line = |(bin, name)| {
        let count = tally.surrenders.count(bin);
        let bar = "#".repeat((count * WIDTH).div_ceil(most) as usize);
        let (digits, share) = (most.to_string().len(), language.share(tally.surrenders.share(bin)));
        let is_real = real.is_some() && tally.turn(bin) == real;
        let mark = if is_real { format!("<- {}", tr!(language, "history-in")) } else { String::new() };
        let width = WIDTH as usize;
        format!("{name:>widest$} |{bar:<width$} {count:>digits$}  {share:<16} {mark}").trim_end().to_owned()
    };
    bins().zip(names).map(line).collect()
}
