//! A study's cases by name, and its answer in sentences.

use crate::date::Date;
use crate::store::Origin;
use crate::study::{Comparison, Design, Estimate, Findings, Pair, Tally, WhatIf, turn_of};
use crate::text::{Language, printable, tr};

/// The day on which the Second World War began.
const WORLD_WAR: Date = Date { year: 1939, month: 9, day: Some(1) };

/// Puts one study into words. A case is given by its place in the design.
#[derive(Clone, Copy)]
pub struct StudyWords<'a> {
    pub language: Language,
    pub design: &'a Design,
    pub findings: &'a Findings,
    pub origin: &'a Origin,
}

impl<'a> StudyWords<'a> {
    /// A case's name. Where two have the same, their figures tell them apart.
    pub fn case(self, case: usize) -> String {
        let (language, cases) = (self.language, self.design.cases());
        let name = |case: usize| match &cases[case].what_if {
            Some(what_if) if self.adds_to_changes(what_if) => {
                format!("{} + {}", language.rules_name(self.origin), printable(language.label(&what_if.name)))
            }
            Some(what_if) => printable(language.label(&what_if.name)),
            None => language.rules_name(self.origin),
        };
        let own = name(case);
        match &cases[case].what_if {
            Some(what_if) if (0..cases.len()).any(|other| other != case && name(other) == own) => {
                format!("{own} ({})", printable(&WhatIf::figures(&what_if.set)))
            }
            _ => own,
        }
    }

    /// Whether a what-if's name alone would hide changes that stay in force under it. A ranking names them once, above.
    fn adds_to_changes(self, what_if: &WhatIf) -> bool {
        let Origin { settings, differences, .. } = self.origin;
        !self.design.is_ranking()
            && (settings.iter().any(|(name, _)| !what_if.sets(name))
                || differences.iter().any(|it| !it.is_empty()))
    }

    pub fn tally(self, case: usize) -> &'a Tally {
        &self.findings.tallies[case]
    }

    /// The cases that stand side by side unless others are chosen: a study's one or two, or a ranking's baseline.
    pub fn main_cases(self) -> Vec<usize> {
        (0..if self.design.is_ranking() { 1 } else { self.design.cases().len() }).collect()
    }

    /// What survival means: `alive when the world war begins`.
    fn alive(self) -> String {
        match self.design.origin.scenario.calendar.last {
            last if Some(last) == turn_of(WORLD_WAR) => tr!(self.language, "study-alive-world-war"),
            last => tr!(self.language, "study-alive-after", turn = self.language.turn(last)),
        }
    }

    /// The study's headline.
    pub fn answer(self) -> String {
        let (language, alive) = (self.language, self.alive());
        let (case, share) = (self.case(0), language.share(self.tally(0).survival()));
        match &self.findings.comparisons[..] {
            _ if self.design.is_ranking() => {
                tr!(language, "study-answer-all", case = case, alive = alive, share = share)
            }
            [comparison] => self.answer_of(comparison),
            _ => tr!(language, "study-answer", case = case, alive = alive, share = share),
        }
    }

    /// What a what-if does to the Republic's survival.
    pub fn answer_of(self, comparison: &Comparison) -> String {
        let (language, change) = (self.language, comparison.survival.change_of_share());
        let [before, after] = comparison.pair.both().map(|case| language.share(self.tally(case).survival()));
        let answer = tr!(
            language,
            "study-answer-pair",
            pair = self.pair(comparison.pair),
            alive = self.alive(),
            before = before,
            after = after,
            change = language.percentage_points(change)
        );
        if change.is_clear() { answer } else { format!("{answer} {}", tr!(language, "study-could-be-luck")) }
    }

    /// `No German aid, compared with Standard rules`.
    pub fn pair(self, Pair { base, other }: Pair) -> String {
        tr!(self.language, "study-compared", case = self.case(other), base = self.case(base))
    }

    /// A what-if in a ranking, with its baseline if that is not the ranking's.
    pub(super) fn ranked(self, pair: Pair) -> String {
        if pair.base == 0 { self.case(pair.other) } else { self.pair(pair) }
    }

    /// `42% → 71%`.
    pub(super) fn survivals(self, pair: Pair) -> String {
        pair.both().map(|case| self.language.percent(self.tally(case).survival().value)).join(" → ")
    }

    /// How many wars, by whom, from where and under what settings.
    pub fn conditions(self) -> String {
        let what_ifs = self.design.cases().iter().filter_map(|case| case.what_if.as_ref());
        let origin = self.language.origin(self.origin, what_ifs);
        format!("{} {origin}", self.language.method(self.design, self.findings))
    }

    /// What a case's what-if sets.
    pub fn settings(self, case: usize) -> Option<String> {
        let (language, of) = (self.language, &self.design.cases()[case]);
        let (what_if, all) = (of.what_if.as_ref()?, of.scenario.definition.settings());
        let made = all.iter().filter(|setting| what_if.sets(&setting.name));
        let settings = language.settings(&of.scenario, made.map(|setting| (&*setting.name, &setting.value)));
        Some(printable(&tr!(language, "study-what-if-sets", case = self.case(case), settings = settings)))
    }

    /// How far the surrender moves, how the pairs went, and how a war with no surrender was counted.
    pub fn shift(self, comparison: &Comparison) -> String {
        let (language, shift) = (self.language, &comparison.shift);
        let Some(mean) = shift.mean() else { return tr!(language, "study-too-few") };
        if shift.zero == shift.pairs() {
            return tr!(language, "study-shift-none");
        }
        let (seasons, Estimate { value, low, high }) = language.seasons(mean);
        let moved = if mean.low > 0.0 {
            tr!(language, "study-shift-later", seasons = seasons, low = low, high = high)
        } else if mean.high < 0.0 {
            tr!(language, "study-shift-sooner", seasons = seasons, low = low, high = high)
        } else {
            tr!(language, "study-shift-unclear", seasons = value, low = low, high = high)
        };
        let (later, same, sooner) = (shift.positive, shift.zero, shift.negative);
        let counts = tr!(language, "study-pair-counts", later = later, same = same, sooner = sooner);
        let survived = comparison.pair.both().into_iter().any(|case| self.tally(case).survival().value > 0.0);
        let never = language.turn(self.findings.base().calendar.never());
        let censored = survived.then(|| tr!(language, "study-censored", turn = never));
        [moved, counts].into_iter().chain(censored).collect::<Vec<_>>().join(" ")
    }
}
