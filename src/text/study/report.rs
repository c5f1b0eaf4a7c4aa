//! A study as one page of HTML that needs no other file, no network and no script.

use super::StudyWords;
use super::html::{self, note, tag};
use super::svg::{self, Chart, Escaped};
use crate::campaign::{Turn, Victory};
use crate::study::{Comparison, Estimate, History, Tally, WhatIf, turn_of};
use crate::text::tr;

pub struct Report<'a> {
    pub words: StudyWords<'a>,
    pub history: Option<&'a History>,
}

impl Report<'_> {
    pub fn html(&self) -> String {
        let StudyWords { language, design, .. } = self.words;
        if design.is_ranking() {
            let sections =
                [self.summary() + &self.ranking(), self.reasons(), self.against_history(), self.method()];
            return html::page(language, &tr!(language, "study-all-title"), &sections);
        }
        let title = match design.pairs().next() {
            Some(pair) => tr!(language, "report-title-what-if", name = self.words.case(pair.other)),
            None => tr!(language, "report-title"),
        };
        let sections = [
            self.summary() + &self.headlines(),
            self.reasons(),
            self.survival(),
            self.surrenders(),
            self.results(),
            self.cities(),
            self.maps(),
            self.against_history(),
            self.method(),
        ];
        html::page(language, &title, &sections)
    }

    pub fn real_surrender(&self) -> Option<Turn> {
        self.history?.outcome(&self.words.design.origin.scenario)?.surrender()
    }

    pub(super) fn why_and_shift(&self, comparison: &Comparison) -> Vec<String> {
        [self.words.why(comparison), vec![self.words.shift(comparison)]].concat()
    }

    /// A heading, and under it who played and how to read what follows.
    fn heading(&self, title: &str, how: &str) -> String {
        tag("h2", title) + &note(format!("{how} {}.", self.words.language.players(self.words.design)))
    }

    fn legend(&self) -> String {
        let entry =
            |case| format!("<span><i class=\"case{case}\"></i>{}</span>", Escaped(self.words.case(case)));
        match self.words.design.pairs().next() {
            Some(pair) => format!("<p class=\"legend\">{}</p>\n", pair.both().map(entry).concat()),
            None => String::new(),
        }
    }

    /// A column for each case, and any more that `extra` heads.
    fn table(&self, extra: Option<String>, rows: impl IntoIterator<Item = (String, Vec<String>)>) -> String {
        let mut table = self.words.table(&self.words.main_cases(), rows.into_iter().collect());
        table.heads.extend(extra);
        html::table(&table)
    }

    fn cells(&self, cell: impl Fn(&Tally) -> String) -> Vec<String> {
        self.words.cells(&self.words.main_cases(), cell)
    }

    fn chart(
        &self,
        title: &str,
        bins: usize,
        real: Option<Turn>,
        share: impl Fn(&Tally, usize) -> Estimate<f64>,
    ) -> Chart<'_> {
        let tally = self.words.findings.base();
        let series = |tally| (0..bins).map(|bin| share(tally, bin)).collect();
        Chart {
            language: self.words.language,
            title: title.to_owned(),
            tally,
            series: self.words.findings.tallies.iter().map(series).collect(),
            real: real.and_then(|turn| tally.place_of(turn)),
            height: 300.0,
        }
    }

    fn summary(&self) -> String {
        let words = self.words;
        let what_ifs: String = words.main_cases().into_iter().map(|case| self.what_if(case)).collect();
        format!("<p class=\"answer\">{}</p>\n{}{what_ifs}", Escaped(words.answer()), note(words.conditions()))
    }

    /// What a case's what-if is about, and what it sets.
    fn what_if(&self, case: usize) -> String {
        let Some(what_if) = &self.words.design.cases()[case].what_if else { return String::new() };
        let (about, settings) = (self.words.language.label(&what_if.about), self.words.settings(case));
        let figures = tag("code", WhatIf::figures(&what_if.set));
        format!("<p>{} {} {figures}</p>\n", Escaped(about), Escaped(settings.unwrap_or_default()))
    }

    fn caveats(&self) -> String {
        let language = self.words.language;
        note(format!("{} {}", tr!(language, "study-intervals"), tr!(language, "study-caveat")))
    }

    fn headlines(&self) -> String {
        html::table(&self.words.headlines(&self.words.main_cases(), self.real_surrender())) + &self.caveats()
    }

    fn ranking(&self) -> String {
        let (StudyWords { language, findings, .. }, mut table) = (self.words, self.words.ranking());
        let row = |((name, cells), it): ((String, Vec<String>), &Comparison)| {
            let chart = svg::interval(it.survival.change_of_share(), findings.widest_change());
            (
                name,
                cells.iter().map(|cell| tag("td", cell)).collect::<String>() + &format!("<td>{chart}</td>"),
            )
        };
        table.heads.push(String::new());
        html::table_of(&table.heads, table.rows.into_iter().zip(findings.ranking()).map(row))
            + &note(tr!(language, "study-all-how"))
            + &self.caveats()
    }

    fn reasons(&self) -> String {
        let StudyWords { language, design, findings, .. } = self.words;
        let part = |it: &Comparison| {
            let title = || tag("h3", self.words.case(it.pair.other)) + &tag("p", self.words.answer_of(it));
            let about = design.is_ranking().then(|| title() + &self.what_if(it.pair.other));
            about.unwrap_or_default() + &html::list(&self.why_and_shift(it))
        };
        match findings.ranking().into_iter().map(part).collect::<String>() {
            parts if parts.is_empty() => parts,
            parts => self.heading(&tr!(language, "why-title"), &tr!(language, "why-how")) + &parts,
        }
    }

    fn against_history(&self) -> String {
        let language = self.words.language;
        let Some((table, fitted)) = self.words.against_history(&self.words.main_cases()) else {
            return String::new();
        };
        self.heading(&tr!(language, "study-history-title"), &tr!(language, "study-history-how"))
            + &html::table(&table)
            + &tag("p", fitted)
    }

    fn surrenders(&self) -> String {
        let (language, base) = (self.words.language, self.words.findings.base());
        let title = tr!(language, "study-surrenders-title");
        let chart = self
            .chart(&title, base.never() + 1, self.real_surrender(), |tally, bin| tally.surrenders.share(bin));
        let row = |bin| {
            let cell = |tally: &Tally| {
                format!("{} · {}", tally.surrenders.count(bin), language.share(tally.surrenders.share(bin)))
            };
            (language.turn_or_never(base.turn(bin)), self.cells(cell))
        };
        let (more, table) =
            (tag("summary", tr!(language, "report-figures")), self.table(None, (0..=base.never()).map(row)));
        self.heading(&title, &tr!(language, "study-surrenders-how"))
            + &self.legend()
            + &chart.bars()
            + &format!("<details>{more}{table}</details>\n")
    }

    fn survival(&self) -> String {
        let (title, turns) =
            (tr!(self.words.language, "study-survival-title"), self.words.findings.base().never());
        let chart =
            self.chart(&title, turns, self.real_surrender(), |tally, bin| tally.surrenders.beyond(bin));
        self.heading(&title, &tr!(self.words.language, "study-survival-how"))
            + &self.legend()
            + &chart.curves()
    }

    fn results(&self) -> String {
        let language = self.words.language;
        let row = |victory: Victory| {
            (
                language.victory(victory),
                self.cells(|tally| language.share(tally.results.share(victory as usize))),
            )
        };
        self.heading(&tr!(language, "study-results-title"), &tr!(language, "study-results-how"))
            + &self.table(None, Victory::ALL.map(row))
    }

    fn cities(&self) -> String {
        let (language, base, map) =
            (self.words.language, self.words.findings.base(), &self.words.design.origin.scenario.map);
        let (mut rows, mut charts) = (Vec::new(), String::new());
        for (index, &(city, _)) in base.falls.iter().enumerate() {
            let (name, real) = (&map[city].name, self.history.and_then(|history| history.fall_of(city)));
            let mut cells = self.cells(|tally| language.median(tally.median(&tally.falls[index].1)));
            cells.extend(
                self.history
                    .map(|_| real.map_or_else(|| tr!(language, "study-never"), |date| language.date(date))),
            );
            rows.push((name.clone(), cells));
            let chart = self.chart(name, base.never() + 1, real.and_then(turn_of), |tally, bin| {
                tally.falls[index].1.share(bin)
            });
            charts += &(tag("h3", name) + &Chart { height: 170.0, ..chart }.bars());
        }
        self.heading(&tr!(language, "study-cities-title"), &tr!(language, "study-cities-how"))
            + &self.table(self.history.map(|_| tr!(language, "history-in")), rows)
            + &self.legend()
            + &charts
    }

    fn maps(&self) -> String {
        let language = self.words.language;
        let mut html = self.heading(&tr!(language, "study-map-title"), &tr!(language, "study-map-how"));
        let swatch = |share| {
            format!(
                "<span><i style=\"background:{}\"></i>{}</span>",
                svg::heat(share),
                language.percent(share)
            )
        };
        let front = self.history.map(|_| {
            format!("<span><i class=\"front\"></i>{}</span>", Escaped(tr!(language, "history-real-front")))
        });
        html += &format!(
            "<p class=\"legend\">{}{}</p>\n",
            [0.0, 0.25, 0.5, 0.75, 1.0].map(swatch).concat(),
            front.unwrap_or_default()
        );
        for (case, tally) in self.words.findings.tallies.iter().enumerate() {
            let figure = |(bin, turn)| {
                let real = self.history.map(|history| history.nationalist_after(turn));
                let map = svg::map(language, &self.words.design.origin.scenario, tally, bin, real);
                format!("<figure>{map}{}</figure>\n", tag("figcaption", language.turn(turn)))
            };
            let figures: String = tally.calendar.turns().enumerate().map(figure).collect();
            html += &format!("{}<div class=\"maps\">\n{figures}</div>\n", tag("h3", self.words.case(case)));
        }
        html
    }

    fn method(&self) -> String {
        let language = self.words.language;
        let mut html = tag("h2", tr!(language, "report-method-title"));
        html += &tag("p", tr!(language, "report-method", version = env!("CARGO_PKG_VERSION")));
        html += &tag("p", tr!(language, "report-statistics"));
        html + &self.history.map(|_| tag("p", tr!(language, "history-approximate"))).unwrap_or_default()
    }
}
