//! Reads the three tables from their printed form.

use super::error::DefinitionErrors;
use super::scenario::{TableDef, TablesDef};
use super::{DefinitionError, limits};
use crate::campaign::{AirResult, AttritionResult, Column, CombatResult, Factors, Ratio, Table, Tables};
use crate::diagnostics::{Form, Noun, ValueError, excerpt};

/// Something that stands in a table.
trait Entry: Copy {
    const FORM: Form;

    fn read(text: &str) -> Option<Self>;
}

trait Heading: Entry {
    fn is_below(self, other: Self) -> bool;
}

/// A number of one or two digits.
fn small(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&number| number < 100)
}

impl Entry for Ratio {
    const FORM: Form = Form::Odds;

    fn read(text: &str) -> Option<Self> {
        let (attack, defence) = text.trim_end_matches('+').split_once(':')?;
        Some(Self { attack: small(attack)?, defence: small(defence)? })
            .filter(|odds| odds.attack > 0 && odds.defence > 0)
    }
}

impl Heading for Ratio {
    fn is_below(self, other: Self) -> bool {
        !other.is_met(Factors(self.attack.into()), Factors(self.defence.into()))
    }
}

impl Entry for Factors {
    const FORM: Form = Form::Factors;

    fn read(text: &str) -> Option<Self> {
        text.trim_end_matches('+').parse().ok().filter(|&factors| factors > 0).map(Self)
    }
}

impl Heading for Factors {
    fn is_below(self, other: Self) -> bool {
        self < other
    }
}

impl Entry for CombatResult {
    const FORM: Form = Form::CombatResult;

    fn read(text: &str) -> Option<Self> {
        match text {
            "A" => Some(Self::AttackerLoses),
            "a" => Some(Self::AttackerLosesHalf),
            "d" => Some(Self::DefenderLosesHalf),
            "D" => Some(Self::DefenderLost),
            _ => match text.to_ascii_lowercase().strip_prefix("ex")? {
                "" => Some(Self::Exchange),
                lower => {
                    small(lower.strip_prefix('-')?).filter(|by| (1..=9).contains(by)).map(Self::CheapExchange)
                }
            },
        }
    }
}

impl Entry for AirResult {
    const FORM: Form = Form::AirResult;

    fn read(text: &str) -> Option<Self> {
        let factors = |text| small(text).map(|number| Factors(number.into()));
        let (eliminated, aborted) = text.split_once('/')?;
        Some(Self { eliminated: factors(eliminated)?, aborted: factors(aborted)? })
    }
}

impl Entry for AttritionResult {
    const FORM: Form = Form::AttritionResult;

    fn read(text: &str) -> Option<Self> {
        if text == "-" {
            return Some(Self::default());
        }
        let text = text.to_ascii_uppercase();
        let (counters, hexes) = text.split_once('C')?;
        let hexes = if hexes.is_empty() { 0 } else { small(hexes.strip_suffix('H')?)? };
        Some(Self { counters: small(counters)?, hexes })
    }
}

/// A line's entries, if all can be read.
fn entries<T: Entry>(errors: &mut DefinitionErrors, at: &str, line: &str) -> Option<Vec<T>> {
    let count = line.split_whitespace().count();
    if !(errors.require(count > 0, at, || ValueError::Empty)
        && errors.count(at, Noun::Column, count, limits::TABLE))
    {
        return None;
    }
    let read: Vec<_> =
        line.split_whitespace().map(|text| errors.read(at, T::FORM, text, T::read(text))).collect();
    read.into_iter().collect()
}

impl TableDef {
    fn build<H: Heading, T: Entry>(&self, errors: &mut DefinitionErrors, at: &str) -> Option<Table<H, T>> {
        let (at_columns, at_rows) = (format!("{at}.columns"), format!("{at}.rows"));
        let headings = entries::<H>(errors, &at_columns, &self.columns);
        let neighbours = headings.as_deref().unwrap_or_default().windows(2);
        for (pair, text) in neighbours.zip(self.columns.split_whitespace().skip(1)) {
            errors
                .require(pair[0].is_below(pair[1]), &at_columns, || ValueError::NotAscending(excerpt(text)));
        }
        errors.require(!self.rows.is_empty(), &at_rows, || ValueError::Empty);
        errors.count(&at_rows, Noun::Row, self.rows.len(), limits::TABLE).then_some(())?;
        let columns = self.columns.split_whitespace().count();
        let row = |(index, line): (usize, &String)| {
            let at = format!("{at_rows}.{index}");
            let row = entries::<T>(errors, &at, line)?;
            errors
                .require(row.len() == columns, &at, || DefinitionError::RowLength {
                    cells: row.len(),
                    columns,
                })
                .then_some(row)
        };
        let rows: Vec<_> = self.rows.iter().enumerate().map(row).collect();
        let rows: Vec<_> = rows.into_iter().collect::<Option<_>>()?;
        let column = |(index, heading)| {
            Some((
                heading,
                Column::new(self.lowest_roll.into(), rows.iter().map(|row| row[index]).collect())?,
            ))
        };
        Table::new(headings?.into_iter().enumerate().map(column).collect::<Option<_>>()?)
    }
}

impl TablesDef {
    pub(super) fn build(&self, errors: &mut DefinitionErrors) -> Option<Tables> {
        let combat = self.combat.build(errors, "tables.combat");
        let air = self.air.build(errors, "tables.air");
        let attrition = self.attrition.build(errors, "tables.attrition");
        Some(Tables { combat: combat?, air: air?, attrition: attrition? })
    }
}
