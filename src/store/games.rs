//! `games.csv`: a row for each war of a study, which holds all that the report is made from.

use std::collections::BTreeMap;

use csv::{StringRecord, Writer};

use crate::campaign::{Hex, Hexes, Kind, Outcome, Turn, Victory};
use crate::dice::Seed;
use crate::hex::Member;
use crate::side::{BySide, Side};
use crate::study::{Case, Design, Fronts, Record, Trial};

/// The setting of a war under no what-if.
pub const BASE: &str = "base";
const NONE: &str = "none";

/// The columns before those of the cities.
const COLUMNS: [&str; 12] = [
    "seed",
    "setting",
    "nationalist",
    "republican",
    "result",
    "surrender",
    "surrendered",
    "last_turn",
    "turns",
    "orders",
    "nationalist_factors",
    "republican_factors",
];

/// The table's first line.
pub fn games_header(design: &Design) -> String {
    to_csv([header(design)])
}

/// A line for each war of a trial.
pub fn games_rows(design: &Design, trial: &Trial) -> String {
    to_csv(design.cases().iter().zip(&trial.wars).map(|(case, war)| row(design, case, trial.seed, war)))
}

fn to_csv(rows: impl IntoIterator<Item = StringRecord>) -> String {
    let mut csv = Writer::from_writer(Vec::new());
    // Rows of one length cannot fail to be written to memory.
    rows.into_iter().for_each(|row| drop(csv.write_record(&row)));
    String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned()
}

pub(super) fn header(design: &Design) -> StringRecord {
    let map = &design.origin.scenario.map;
    let cities = design.origin.cities().iter().map(|city| inert(&format!("fall_of_{}", map[city].name)));
    let built = design.origin.kinds_built().map(|kind| built_column(&design.origin, kind));
    let columns = COLUMNS.map(String::from).into_iter().chain(cities);
    // The last column follows from the others, so that a row cut short never passes for a whole one.
    columns.chain(["fronts".to_owned()]).chain(built).chain(["split".to_owned()]).collect()
}

fn built_column(case: &Case, kind: Kind) -> String {
    format!("built_{}", case.scenario.roster[kind].id)
}

pub(super) fn setting(case: &Case) -> String {
    case.what_if.as_ref().map_or(BASE.to_owned(), |what_if| inert(&what_if.id))
}

pub(super) fn row(design: &Design, case: &Case, seed: Seed, war: &Record) -> StringRecord {
    let date = |turn: Option<Turn>| turn.map_or(NONE.to_owned(), |turn| turn.to_string());
    let cells: [String; COLUMNS.len()] = [
        seed.0.to_string(),
        setting(case),
        design.levels.nationalist.to_string(),
        design.levels.republican.to_string(),
        war.outcome.victory.name().to_owned(),
        date(war.outcome.surrender()),
        war.outcome.surrendered.map_or(NONE, Side::name).to_owned(),
        war.outcome.turn.to_string(),
        war.fronts.closes().len().to_string(),
        war.orders.to_string(),
        war.strength.nationalist.to_string(),
        war.strength.republican.to_string(),
    ];
    let falls = design.origin.cities().iter().map(|city| date(war.fronts.fall_of(city).turn()));
    let fronts: Vec<_> =
        war.fronts.closes().iter().map(|&front| mask(front, case.scenario.map.all)).collect();
    let built = case.kinds_built().map(|kind| war.built.get(&kind).map(u32::to_string).unwrap_or_default());
    cells.into_iter().chain(falls).chain([fronts.join(" ")]).chain(built).chain([date(war.split)]).collect()
}

/// A name from someone's file, in a form that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let mut inert = String::new();
    // Where the list separator is a semicolon, a spreadsheet begins a new cell after each.
    for cell in text.split_inclusive(';') {
        if cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            inert.push('\'');
        }
        inert += cell;
    }
    inert
}

/// `x`, and then a hexadecimal digit for each four hexes in hex order, the first hex being the lowest bit.
fn mask(hexes: Hexes, all: Hexes) -> String {
    let mut digits = vec![0; all.len().div_ceil(4)];
    hexes.iter().for_each(|hex| digits[hex.index() / 4] |= 1 << (hex.index() % 4));
    std::iter::once('x').chain(digits.into_iter().filter_map(|digit| char::from_digit(digit, 16))).collect()
}

fn unmask(text: &str, all: Hexes) -> Option<Hexes> {
    let digits: Vec<_> =
        text.strip_prefix(['x', 'X'])?.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
    let is_set =
        |hex: Hex| digits.get(hex.index() / 4).is_some_and(|digit| digit >> (hex.index() % 4) & 1 == 1);
    Some(all.filter(is_set))
}

/// The trial for which [`games_rows`] gives just these lines.
pub(super) fn read_trial(design: &Design, lines: &str) -> Option<Trial> {
    let seed = Seed(lines.split(',').next()?.parse().ok()?);
    let header = header(design);
    let war = |(case, line): (_, &str)| {
        // Only the setting can hold a comma, so the cells after it are counted from the end.
        let cells: Vec<_> = line.rsplit(',').collect();
        let place = |name: &str| header.iter().rev().position(|column| column == name);
        let cell = |name: &str| place(name).and_then(|at| cells.get(at).copied()).unwrap_or_default();
        record(case, cell, |name| cell(name).parse().ok()).ok()
    };
    let wars: Vec<_> = design.cases().iter().zip(lines.lines()).map(war).collect::<Option<_>>()?;
    Some(Trial { seed, wars })
        .filter(|trial| trial.wars.len() == design.cases().len() && games_rows(design, trial) == lines)
}

/// A war from its cells by column, or the column that cannot be right. Writing its row again checks the others.
pub(super) fn record<'a>(
    case: &Case,
    cell: impl Fn(&str) -> &'a str,
    number: impl Fn(&str) -> Option<u64>,
) -> Result<Record, String> {
    let (sc, first) = (&case.scenario, case.start.turn());
    let turn = cell("last_turn").parse().ok().filter(|turn| (first..=sc.calendar.last).contains(turn));
    let turn: Turn = turn.ok_or("last_turn")?;
    let surrendered =
        Side::BOTH.into_iter().find(|side| cell("surrendered").eq_ignore_ascii_case(side.name()));
    let fell = surrendered == Some(Side::Republican);
    let victory = if fell { sc.victory.result(turn) } else { Victory::RepublicanDecisive };
    let closes: Option<Vec<_>> = cell("fronts").split_whitespace().map(|it| unmask(it, sc.map.all)).collect();
    let closes =
        closes.filter(|closes| closes.len() == usize::from(turn.since(first)) + 1).ok_or("fronts")?;
    let factors = |column| number(column).and_then(|factors| factors.try_into().ok()).ok_or(column);
    let mut built = BTreeMap::new();
    for (kind, column) in case.kinds_built().map(|kind| (kind, built_column(case, kind))) {
        if !cell(&column).is_empty() {
            built.insert(kind, number(&column).and_then(|factors| factors.try_into().ok()).ok_or(column)?);
        }
    }
    let fronts = Fronts::restored(&case.start, closes);
    Ok(Record {
        outcome: Outcome { victory, turn, surrendered },
        split: case.split(&fronts),
        fronts,
        built,
        strength: BySide {
            nationalist: factors("nationalist_factors")?,
            republican: factors("republican_factors")?,
        },
        orders: number("orders").ok_or("orders")?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_begins_a_formula() {
        assert_eq!(inert("no-german-aid"), "no-german-aid");
        assert_eq!(inert("=1+1"), "'=1+1");
        assert_eq!(inert("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(inert("a;-2"), "a;'-2");
    }

    #[test]
    fn a_front_is_a_digit_for_each_four_hexes() {
        let all: Hexes = (0..9).map(Hex::from_index).collect();
        let front = [0, 1, 3, 8].map(Hex::from_index).into_iter().collect();
        assert_eq!(mask(front, all), "xb01");
        assert_eq!(unmask("xb01", all), Some(front));
        assert_eq!(unmask("xb0g", all), None);
    }
}
