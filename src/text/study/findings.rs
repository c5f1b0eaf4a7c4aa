//! What a study found, in sentences and as a table.

use std::ops::RangeInclusive;

use crate::campaign::Turn;
use crate::side::Side;
use crate::store::ReadError;
use crate::study::{Case, Design, Differences, Findings, Seeds, Tally, WhatIfError};
use crate::text::{Language, printable, tr};

impl Language {
    pub fn case(self, case: &Case) -> String {
        match &case.what_if {
            Some(what_if) => printable(self.label(&what_if.name)),
            None => tr!(self, "study-unchanged"),
        }
    }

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
            1 => tr!(self, "study-wars", count = seeds.count(), turn = turn),
            _ => tr!(self, "study-pairs", count = seeds.count(), turn = turn),
        };
        let [first, last] = [seeds.first(), seeds.last()].map(|seed| seed.unwrap_or_default().0.to_string());
        let range = tr!(self, "study-seeds", first = first, last = last);
        let gaps = Some(seeds.gaps()).filter(|gaps| !gaps.is_empty());
        let gaps = gaps.map(|gaps| self.missing_seeds(&gaps) + " ").unwrap_or_default();
        format!("{wars} ({range}). {gaps}{}.", self.players(design))
    }

    /// The answer in one sentence: the median surrender, or how far the what-if moves it.
    pub fn answer(self, design: &Design, findings: &Findings) -> String {
        let base = findings.base();
        match (design.cases(), base.median(&base.surrenders).map(|median| median.value)) {
            ([_, what_if], _) => format!("{}: {}", self.case(what_if), self.shift(&findings.shift)),
            (_, Some(Some(turn))) => tr!(self, "study-answer-median", turn = self.turn(turn)),
            (_, Some(None)) => tr!(self, "study-answer-survives"),
            (_, None) => tr!(self, "study-too-few"),
        }
    }

    fn shift(self, shift: &Differences) -> String {
        let Some(mean) = shift.mean() else { return tr!(self, "study-too-few") };
        if shift.zero == shift.pairs() {
            return tr!(self, "study-shift-none");
        }
        // Enough digits to see on which side of nought the interval lies.
        let digits = if mean.low.abs().min(mean.high.abs()) < 0.05 { 2 } else { 1 };
        let signed = mean.map(|seasons| self.decimal(&format!("{seasons:+.digits$}")));
        let seasons = self.decimal(&format!("{:.digits$}", mean.value.abs()));
        let (low, high) = (signed.low, signed.high);
        if mean.low > 0.0 {
            tr!(self, "study-shift-later", seasons = seasons, low = low, high = high)
        } else if mean.high < 0.0 {
            tr!(self, "study-shift-sooner", seasons = seasons, low = low, high = high)
        } else {
            tr!(self, "study-shift-unclear", seasons = signed.value, low = low, high = high)
        }
    }

    /// How the pairs went, and how a war with no surrender was counted.
    pub fn pairs(self, findings: &Findings) -> String {
        let (shift, never) = (&findings.shift, findings.base().calendar.never());
        let (later, same, sooner) = (shift.positive, shift.zero, shift.negative);
        let counts = tr!(self, "study-pair-counts", later = later, same = same, sooner = sooner);
        let survived = findings.tallies.iter().any(|tally| tally.surrenders.count(tally.never()) > 0);
        let censored = survived.then(|| tr!(self, "study-censored", turn = self.turn(never)));
        [counts].into_iter().chain(censored).collect::<Vec<_>>().join(" ")
    }

    /// The headline figures: each row has its name and a cell for each case.
    pub fn headlines(self, findings: &Findings, real: Option<Turn>) -> Vec<(String, Vec<String>)> {
        let row = |name, cell: &dyn Fn(&Tally) -> String| (name, findings.tallies.iter().map(cell).collect());
        let mut rows =
            vec![row(tr!(self, "study-median"), &|tally| self.median(tally.median(&tally.surrenders)))];
        if let Some((turn, bin)) = real.and_then(|turn| Some((turn, findings.base().place_of(turn)?))) {
            let name = tr!(self, "study-outlasts", turn = self.turn(turn));
            rows.push(row(name, &|tally| self.share(tally.surrenders.beyond(bin))));
        }
        rows.push(row(tr!(self, "study-survives"), &|tally| {
            self.share(tally.surrenders.share(tally.never()))
        }));
        rows.push(row(tr!(self, "study-nationalists-win"), &|tally| {
            self.share(tally.wins(Side::Nationalist))
        }));
        if findings.tallies.iter().any(|tally| tally.given_up > 0) {
            rows.push(row(tr!(self, "study-nationalists-give-up"), &|tally| self.share(tally.given_up())));
        }
        rows
    }

    /// A bar of text for each season, with the real surrender marked.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn histogram(self, tally: &Tally, real: Option<Turn>) -> Vec<String> {
        const WIDTH: u64 = 30;
        let bins = || 0..=tally.never();
        let names: Vec<_> = bins().map(|bin| self.turn_or_never(tally.turn(bin))).collect();
        let widest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let most = bins().map(|bin| tally.surrenders.count(bin)).max().unwrap_or(0).max(1);
        let line = |(bin, name)| {
            let count = tally.surrenders.count(bin);
            let bar = "#".repeat((count * WIDTH).div_ceil(most) as usize);
            let (digits, share) = (most.to_string().len(), self.share(tally.surrenders.share(bin)));
            let is_real = real.is_some() && tally.turn(bin) == real;
            let mark = if is_real { format!("<- {}", tr!(self, "history-in")) } else { String::new() };
            let width = WIDTH as usize;
            format!("{name:>widest$} |{bar:<width$} {count:>digits$}  {share:<16} {mark}")
                .trim_end()
                .to_owned()
        };
        bins().zip(names).map(line).collect()
    }
}
