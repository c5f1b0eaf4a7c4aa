//! A study's measures beside the real war's, as a table.

use super::{StudyWords, Table};
use crate::campaign::{Calendar, Hex, Hexes};
use crate::study::{Condition, HexCount, Measure, Measured, Reading};
use crate::text::{printable, tr};

impl StudyWords<'_> {
    /// The table for some cases, and a sentence on what the rules were fitted to; `None` with no history.
    pub fn against_history(self, cases: &[usize]) -> Option<(Table, String)> {
        let language = self.language;
        let measures = |&case| Some(self.tally(case).against_history.as_ref()?.measures().collect());
        let columns: Vec<Vec<Measured>> = cases.iter().map(measures).collect::<Option<_>>()?;
        let fitted = columns.iter().find(|column| column.iter().any(|it| it.is_fitted));
        let row = |(at, first): (usize, &Measured)| {
            let wars = columns.iter().filter_map(|column| Some(self.in_the_wars(column.get(at)?.reading)));
            let is_fitted = fitted.and_then(|column| column.get(at)).map(|it| self.yes_or_no(it.is_fitted));
            let cells = wars.chain([self.in_history(first.reading)]).chain(is_fitted);
            (printable(&self.measure(&first.measure)), cells.collect())
        };
        let heads = cases.iter().map(|&case| self.case(case)).chain([tr!(language, "history-in")]);
        let table = Table {
            heads: heads.chain(fitted.map(|_| tr!(language, "measure-fitted"))).collect(),
            rows: columns.first()?.iter().enumerate().map(row).collect(),
        };
        Some((table, tr!(language, if fitted.is_some() { "measures-fitted" } else { "measures-unmarked" })))
    }

    fn measure(self, measure: &Measure) -> String {
        let (language, map) = (self.language, &self.design.origin.scenario.map);
        let name = |city: Hex| map[city].name.clone();
        let names = |cities: Hexes| language.all_of(cities.iter().map(name));
        let over = |id, turns: Calendar| {
            tr!(language, id, first = language.turn(turns.first), last = language.turn(turns.last))
        };
        match *measure {
            Measure::Share(Condition::SurrenderIn(turns)) => over("measure-surrender-in", turns),
            Measure::Share(Condition::SurrenderBy(turn)) => {
                tr!(language, "measure-surrender-by", turn = language.turn(turn))
            }
            Measure::Share(Condition::NoSurrender) => tr!(language, "measure-no-surrender"),
            Measure::Share(Condition::FallsFirst { first, .. }) => {
                tr!(language, "measure-falls-first", cities = names(first), count = first.len())
            }
            Measure::Share(Condition::LostBy(city, turn)) => {
                tr!(language, "measure-lost-by", city = name(city), turn = language.turn(turn))
            }
            Measure::Share(Condition::FallInOrder(ref groups)) => {
                let order: Vec<_> = groups.iter().map(|&cities| names(cities)).collect();
                tr!(language, "measure-real-order", order = order.join(" → "))
            }
            Measure::Mean(HexCount::OffFront(turns)) => over("measure-off-front", turns),
            Measure::Mean(HexCount::ChangingHands(turns)) => over("measure-changing-hands", turns),
            Measure::MedianFall(city) => tr!(language, "measure-median-fall", city = name(city)),
        }
    }

    fn in_the_wars(self, reading: Reading) -> String {
        match reading {
            Reading::Share { wars, .. } => self.language.share(wars),
            Reading::Mean { wars: None, .. } => "–".to_owned(),
            Reading::Mean { wars: Some(mean), .. } => {
                let mean = mean.map(|hexes| self.tenths(hexes));
                format!("{} ({}–{})", mean.value, mean.low, mean.high)
            }
            Reading::Median { wars, .. } => self.language.median(wars),
        }
    }

    fn in_history(self, reading: Reading) -> String {
        match reading {
            Reading::Share { real, .. } => self.yes_or_no(real),
            Reading::Mean { real, .. } => self.tenths(real),
            Reading::Median { real, .. } => self.language.turn_or_never(real),
        }
    }

    fn tenths(self, number: f64) -> String {
        self.language.decimal(&format!("{number:.1}"))
    }

    fn yes_or_no(self, is_so: bool) -> String {
        tr!(self.language, if is_so { "measure-yes" } else { "measure-no" })
    }
}
