//! What a study found, as tables, and how it was played.

use std::ops::RangeInclusive;

use super::{StudyWords, Table};
use crate::campaign::Turn;
use crate::side::Side;
use crate::store::ReadError;
use crate::study::{Comparison, Design, Findings, Seeds, Tally, WhatIf, WhatIfError};
use crate::text::{Language, printable, tr};

impl Language {
    pub fn what_if_error(self, error: &WhatIfError) -> String {
        match error {
            WhatIfError::Setting(error) => self.setting_error(error),
            WhatIfError::Position(fault) => {
                tr!(
                    self,
                    "study-position-unfit",
                    cause = self.read_error(&ReadError::Snapshot(fault.clone()))
                )
            }
        }
    }

    /// The what-ifs that a ranking has to do without, if there are any.
    pub fn left_out(self, what_ifs: &[WhatIf]) -> Option<String> {
        let names = self.all_of(what_ifs.iter().map(|what_if| printable(self.label(&what_if.name))));
        (!what_ifs.is_empty()).then(|| tr!(self, "study-left-out", names = names))
    }

    /// Who played. This stands beside every result.
    pub fn players(self, design: &Design) -> String {
        let [nationalist, republican] = Side::BOTH.map(|side| self.level(design.levels[side]));
        tr!(self, "study-players", nationalist = nationalist, republican = republican)
    }

    /// `3 to 5, 9`.
    pub fn seeds(self, seeds: &Seeds) -> String {
        const MOST: usize = 100;
        let range = |range: &RangeInclusive<u64>| match [range.start(), range.end()].map(u64::to_string) {
            [first, last] if first == last => first,
            [first, last] => tr!(self, "study-seed-range", first = first, last = last),
        };
        let listed = seeds.ranges().iter().take(MOST).map(range);
        listed.chain((seeds.ranges().len() > MOST).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
    }

    pub fn missing_seeds(self, seeds: &Seeds) -> String {
        tr!(self, "study-seeds-missing", count = seeds.count(), seeds = self.seeds(seeds))
    }

    /// How many wars, from where, and by whom.
    pub fn method(self, design: &Design, findings: &Findings) -> String {
        let (seeds, turn) = (&findings.seeds, self.turn(design.origin.start.turn()));
        let wars = match design.cases().len() {
            cases if design.is_ranking() => {
                tr!(self, "study-sets", count = seeds.count(), cases = cases, turn = turn)
            }
            1 => tr!(self, "study-wars", count = seeds.count(), turn = turn),
            _ => tr!(self, "study-pairs", count = seeds.count(), turn = turn),
        };
        let [first, last] = [seeds.first(), seeds.last()].map(|seed| seed.unwrap_or_default().0.to_string());
        let range = tr!(self, "study-seeds", first = first, last = last);
        let gaps = Some(seeds.gaps()).filter(|gaps| !gaps.is_empty());
        let gaps = gaps.map(|gaps| self.missing_seeds(&gaps) + " ").unwrap_or_default();
        format!("{wars} ({range}). {gaps}{}.", self.players(design))
    }
}

impl StudyWords<'_> {
    /// A table with a column for each of some cases.
    pub(super) fn table(self, cases: &[usize], rows: Vec<(String, Vec<String>)>) -> Table {
        Table { heads: cases.iter().map(|&case| self.case(case)).collect(), rows }
    }

    pub(super) fn cells(self, cases: &[usize], cell: impl Fn(&Tally) -> String) -> Vec<String> {
        cases.iter().map(|&case| cell(self.tally(case))).collect()
    }

    /// The headline figures of some cases.
    pub fn headlines(self, cases: &[usize], real: Option<Turn>) -> Table {
        let language = self.language;
        let row = |id, cell: &dyn Fn(&Tally) -> String| (tr!(language, id), self.cells(cases, cell));
        let mut rows = vec![
            row("study-survives", &|tally| language.share(tally.survival())),
            row("study-median", &|tally| language.median(tally.median(&tally.surrenders))),
        ];
        if let Some((turn, bin)) = real.and_then(|turn| Some((turn, self.findings.base().place_of(turn)?))) {
            let name = tr!(language, "study-outlasts", turn = language.turn(turn));
            rows.push((name, self.cells(cases, |tally| language.share(tally.surrenders.beyond(bin)))));
        }
        rows.push(row("study-nationalists-win", &|tally| language.share(tally.wins(Side::Nationalist))));
        if cases.iter().any(|&case| self.tally(case).given_up > 0) {
            rows.push(row("study-nationalists-give-up", &|tally| language.share(tally.given_up())));
        }
        self.table(cases, rows)
    }

    /// The what-ifs in the order of [`Findings::ranking`], with what each does to survival.
    pub fn ranking(self) -> Table {
        let language = self.language;
        let row = |it: &Comparison| {
            let cells =
                vec![self.survivals(it.pair), language.percentage_points(it.survival.change_of_share())];
            (self.ranked(it.pair), cells)
        };
        Table {
            heads: vec![tr!(language, "study-all-survival"), tr!(language, "study-all-change")],
            rows: self.findings.ranking().into_iter().map(row).collect(),
        }
    }
}
