//! Reading a `games.csv` that a spreadsheet or an editor has saved again.

use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::campaign::Victory;
use crate::dice::Seed;
use crate::names::fold;
use crate::store::decode::decode;
use crate::store::games::{header, record, row, setting};
use crate::study::{Design, Record, Trial};

/// The columns that a war is read from. Builds are read if they are there; the other columns follow from these,
/// and are checked if they are there.
const NEEDED: [&str; 8] = [
    "seed",
    "setting",
    "surrendered",
    "last_turn",
    "orders",
    "nationalist_factors",
    "republican_factors",
    "fronts",
];

/// A line of a table, counted from 1, and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRow(pub usize, pub RowError);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowError {
    NoHeader,
    MissingColumn(&'static str),
    RepeatedColumn(String),
    /// Not a whole number, or one that may have been rounded.
    BadNumber {
        column: String,
        found: String,
    },
    BadCell {
        column: String,
        found: String,
    },
    /// The study, or the rest of the row, says otherwise.
    Contradiction {
        column: String,
        found: String,
        expected: String,
    },
    RepeatedSeed {
        seed: Seed,
        earlier_line: usize,
    },
    /// The two cases have one name, so only the order of the rows told them apart.
    SameSetting(String),
}

/// A table's trials in order of seed, whatever its separator and the order of its rows and columns.
/// A seed that lacks one of its wars is left out.
pub fn read_games(design: &Design, bytes: &[u8]) -> impl Iterator<Item = Result<Trial, BadRow>> + use<> {
    let (wars, error) = match read_wars(design, &decode(bytes)) {
        Ok(wars) => (wars, None),
        Err(error) => (Wars::new(), Some(Err(error))),
    };
    let trial = |(seed, wars): (_, Vec<Option<_>>)| {
        Some(Ok(Trial {
            seed,
            wars: wars.into_iter().map(|war| war.map(|(_, war)| war)).collect::<Option<_>>()?,
        }))
    };
    error.into_iter().chain(wars.into_iter().filter_map(trial))
}

/// By seed and case, each war and its line.
type Wars = BTreeMap<Seed, Vec<Option<(usize, Record)>>>;

fn read_wars(design: &Design, text: &str) -> Result<Wars, BadRow> {
    let (header_line, separator, names) = find_header(text).ok_or(BadRow(1, RowError::NoHeader))?;
    let columns = Columns::new(design, &names).map_err(|error| BadRow(header_line, error))?;
    let mut wars = Wars::new();
    for (line, cells) in rows(text, separator) {
        // Sorting may have put the header anywhere, so only what is shorter than a row is taken for a title.
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        if filled == 0 || cells == names || line < header_line && filled < NEEDED.len() {
            continue;
        }
        columns.read(line, &cells, &mut wars).map_err(|error| BadRow(line, error))?;
    }
    Ok(wars)
}

/// Each row and the line on which it begins.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut format = ReaderBuilder::new();
    format.has_headers(false).flexible(true).trim(Trim::All).delimiter(separator);
    format.from_reader(text.as_bytes()).into_records().flatten().filter_map(|cells| {
        // A row's position is that of any blank lines before it.
        let at = cells.position()?;
        let blank = text.as_bytes().get(at.byte() as usize..)?.iter().take_while(|&&it| it == b'\n').count();
        Some((at.line() as usize + blank, cells))
    })
}

/// The line, separator and cells of the first row that names some of the columns.
fn find_header(text: &str) -> Option<(usize, u8, StringRecord)> {
    let is_known = |cell: &&str| NEEDED.iter().any(|name| fold(name) == fold(cell));
    let lines = text.lines().zip(1..).filter(|(line, _)| line.to_lowercase().contains("factors"));
    lines.flat_map(|line| b",;\t|".map(|separator| (line, separator))).find_map(
        |((text, line), separator)| {
            let (_, cells) = rows(text, separator).next()?;
            (cells.iter().filter(is_known).count() > 2).then_some((line, separator, cells))
        },
    )
}

struct Columns<'a> {
    design: &'a Design,
    /// The columns that a study writes, and where this table has each.
    places: Vec<(String, Option<usize>)>,
}

impl<'a> Columns<'a> {
    fn new(design: &'a Design, names: &StringRecord) -> Result<Self, RowError> {
        let place = |column: &str| {
            let mut places = (0..names.len()).filter(|&at| is_same(&names[at], column));
            match (places.next(), places.next(), NEEDED.into_iter().find(|&name| name == column)) {
                (_, Some(_), _) => Err(RowError::RepeatedColumn(column.to_owned())),
                (None, _, Some(needed)) => Err(RowError::MissingColumn(needed)),
                (place, ..) => Ok((column.to_owned(), place)),
            }
        };
        Ok(Self { design, places: header(design).iter().map(place).collect::<Result<_, _>>()? })
    }

    fn read(&self, line: usize, cells: &StringRecord, wars: &mut Wars) -> Result<(), RowError> {
        let cell = |name: &str| {
            let place = self.places.iter().find(|(column, _)| column == name).and_then(|&(_, place)| place);
            place.and_then(|place| cells.get(place)).unwrap_or_default()
        };
        let bad_cell =
            |column: &str| RowError::BadCell { column: column.to_owned(), found: cell(column).to_owned() };
        let number = |column: &str| {
            // A rounded seed meets another or leaves the study's range. Nothing would betray any other figure.
            let number = whole_number(cell(column)).filter(|&(_, is_exact)| is_exact || column == "seed");
            let bad = || RowError::BadNumber { column: column.to_owned(), found: cell(column).to_owned() };
            number.map(|(number, _)| number).ok_or_else(bad)
        };
        let (seed, cases) = (Seed(number("seed")?), self.design.cases());
        let named: Vec<_> =
            (0..cases.len()).filter(|&at| is_same(cell("setting"), &setting(&cases[at]))).collect();
        let &first = named.first().ok_or_else(|| bad_cell("setting"))?;
        let slots = wars.entry(seed).or_insert_with(|| vec![None; cases.len()]);
        let case = named.iter().copied().find(|&case| slots[case].is_none()).unwrap_or(first);
        let war = record(&cases[case], cell, |column| number(column).ok()).map_err(|column| {
            let is_number = column == "orders" || column.ends_with("factors") || column.starts_with("built_");
            number(&column).err().filter(|_| is_number).unwrap_or_else(|| bad_cell(&column))
        })?;
        for ((column, place), expected) in self.places.iter().zip(&row(self.design, &cases[case], seed, &war))
        {
            let Some(found) = place.map(|place| cells.get(place).unwrap_or_default()) else { continue };
            // Version 1.0 gave this result to a surrender after the table's last date.
            let is_old_result = column == "result"
                && is_same(found, Victory::RepublicanDecisive.name())
                && war.outcome.surrender().is_some();
            if !(is_same(found, expected) || is_old_result)
                && whole_number(found).is_none_or(|(it, _)| it.to_string() != expected)
            {
                let [column, found, expected] = [column, found, expected].map(str::to_owned);
                return Err(RowError::Contradiction { column, found, expected });
            }
        }
        match &slots[first] {
            &Some((earlier_line, _)) if case == first => {
                return Err(RowError::RepeatedSeed { seed, earlier_line });
            }
            Some((_, other)) if *other != war => return Err(RowError::SameSetting(setting(&cases[case]))),
            _ => slots[case] = Some((line, war)),
        }
        Ok(())
    }
}

/// A spreadsheet may drop the `'` that kept a name from being a formula.
fn is_same(one: &str, other: &str) -> bool {
    one == other || fold(&one.replace('\'', "")) == fold(&other.replace('\'', ""))
}

/// `120`, `120.0`, `1.20E+02` or `1,2E+02`, and whether it is written down to its units.
/// Neither `1.200` nor `1,200`, which are 1200 in some countries.
fn whole_number(text: &str) -> Option<(u64, bool)> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (units, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if mantissa == text && decimals.len() == 3 {
        return None;
    }
    let digits: u128 = format!("{units}{decimals}").parse().ok()?;
    let power = i64::from(exponent.parse::<i16>().ok()?) - decimals.len() as i64;
    let storable = 10_u128.checked_pow(power.unsigned_abs().try_into().ok()?)?;
    let number = match power {
        1.. => digits.checked_mul(storable)?,
        _ => digits.is_multiple_of(storable).then_some(digits / storable)?,
    };
    Some((number.try_into().ok()?, power <= 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_is_read_in_any_notation_that_leaves_no_doubt() {
        for text in ["120", "120.0", "120,00", "1.20E+02", "1,200000e2"] {
            assert_eq!(whole_number(text), Some((120, true)), "{text}");
        }
        assert_eq!(whole_number("1.23457E+11"), Some((123_457_000_000, false)));
        assert_eq!(whole_number("18446744073709551615"), Some((u64::MAX, true)));
        for text in ["", "1.5", "1.000", "1,200", "-1", "1e20", "1e999", "NaN", "#REF!"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }
}
