//! The elements that a report is made of. Every text is escaped.

use super::Table;
use super::svg::Escaped;
use crate::text::Language;

/// An element around some text.
pub fn tag(name: &str, text: impl AsRef<str>) -> String {
    format!("<{name}>{}</{name}>\n", Escaped(text))
}

pub fn note(text: impl AsRef<str>) -> String {
    format!("<p class=\"note\">{}</p>\n", Escaped(text))
}

pub fn list(items: &[String]) -> String {
    format!("<ul>\n{}</ul>\n", items.iter().map(|item| tag("li", item)).collect::<String>())
}

pub fn table(table: &Table) -> String {
    let cells = |cells: &[String]| cells.iter().map(|cell| tag("td", cell)).collect();
    table_of(&table.heads, table.rows.iter().map(|(name, row)| (name.clone(), cells(row))))
}

/// A table whose rows have a name, and cells that are HTML already.
pub fn table_of(heads: &[String], rows: impl Iterator<Item = (String, String)>) -> String {
    let head: String = heads.iter().map(|name| tag("th", name)).collect();
    let body: String = rows.map(|(name, cells)| format!("<tr>{}{cells}</tr>\n", tag("th", name))).collect();
    format!("<table>\n<thead><tr><td></td>{head}</tr></thead>\n{body}</table>\n")
}

/// A page that needs no other file, no network and no script. An empty section is left out.
pub fn page(language: Language, title: &str, sections: &[String]) -> String {
    let sections = sections.iter().filter(|section| !section.is_empty());
    format!(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{}</style>\n</head>\n<body>\n{}{}</body>\n</html>\n",
        language.code(),
        tag("title", title),
        include_str!("../../../assets/report.css"),
        tag("h1", title),
        sections.map(|section| format!("<section>\n{section}</section>\n")).collect::<String>(),
    )
}
