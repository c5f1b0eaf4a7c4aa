//! The pages that show what a study has found so far.

use std::sync::Arc;

use egui::{Grid, RichText, ScrollArea, Ui, vec2};

use super::open_study::OpenStudy;
use crate::campaign::{Hex, Scenario, Turn, Victory};
use crate::study::{Estimate, History, Record, Tally, Trial, turn_of};
use crate::text::{Language, tr};
use crate::ui::board::{Board, Look, Situation, heat};
use crate::ui::shell::Shell;
use crate::ui::study::chart::{self, Axis, CASES, Shares};
use crate::ui::study::timeline::{Cell, Timeline};
use crate::ui::{kit, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Surrenders,
    Survival,
    Results,
    Cities,
    Map,
}

impl Page {
    pub const ALL: [Self; 5] = [Self::Surrenders, Self::Survival, Self::Results, Self::Cities, Self::Map];

    /// Its name in tests and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Surrenders => "surrenders",
            Self::Survival => "survival",
            Self::Results => "results",
            Self::Cities => "cities",
            Self::Map => "map",
        }
    }
}

pub struct Results {
    pub scenario: Arc<Scenario>,
    pub page: Page,
    board: Board,
    timeline: Timeline,
    /// What the map shows.
    season: usize,
    case: usize,
    /// Bars clicked so far, so that the same bar gives another war each time.
    clicks: usize,
}

/// The page before there is anything to show.
pub fn introduction(ui: &mut Ui, language: Language) {
    let column = ui.max_rect().shrink2(vec2((ui.available_width() - 640.0).max(0.0) / 2.0, 90.0));
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
    ui.label(RichText::new(tr!(language, "report-title")).font(theme::serif(36.0)));
    for text in [tr!(language, "wars-about-1"), tr!(language, "wars-about-2"), tr!(language, "wars-about-3")]
    {
        ui.add_space(8.0);
        ui.label(RichText::new(text).size(18.0));
    }
}

/// A study, and what every page needs to show it.
struct PageContext<'a> {
    language: Language,
    study: &'a OpenStudy,
    base: &'a Tally,
    history: Option<&'a History>,
    real_surrender: Option<Turn>,
}

/// A case, and the wars of it that a clicked bar counts.
type Pick<'a> = (usize, Box<dyn Fn(&Record) -> bool + 'a>);

impl Results {
    pub fn new(scenario: &Arc<Scenario>, page: Page) -> Self {
        let mut board = Board::new(Arc::clone(scenario), Situation::default());
        board.camera.arrow_keys = false;
        Self {
            scenario: Arc::clone(scenario),
            page,
            board,
            timeline: Timeline::default(),
            season: 0,
            case: 0,
            clicks: 0,
        }
    }

    /// Shows the page, and tells which war, of which case, the user wants to watch.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        study: &'a OpenStudy,
        history: Option<&History>,
    ) -> Option<(&'a Trial, usize)> {
        let (language, findings) = (shell.language(), &study.findings);
        let real_surrender =
            history.and_then(|history| history.outcome(&study.design().origin.scenario)?.surrender());
        let context = PageContext { language, study, base: findings.base(), history, real_surrender };
        ui.label(RichText::new(language.answer(study.design(), findings)).font(theme::serif(21.0)));
        kit::note(
            ui,
            format!("{} {}", language.method(study.design(), findings), tr!(language, "study-caveat")),
        );
        if self.page == Page::Surrenders {
            context.headlines(ui);
        }
        kit::subheading(ui, tr!(language, &format!("study-{}-title", self.page.name())));
        kit::note(ui, tr!(language, &format!("study-{}-how", self.page.name())));
        if self.page != Page::Map && study.design().cases().len() > 1 {
            chart::legend(
                ui,
                CASES
                    .into_iter()
                    .zip(study.design().cases())
                    .map(|(colour, case)| (colour, false, language.case(case))),
            );
        }
        let (case, counted) = match self.page {
            Page::Surrenders => context.surrenders(ui),
            Page::Survival => context.survival(ui),
            Page::Results => context.results(ui),
            Page::Cities => context.cities(ui),
            Page::Map => self.map(ui, shell, &context),
        }?;
        let wars: Vec<_> = study.trials.iter().filter(|trial| counted(&trial.wars[case])).collect();
        self.clicks += 1;
        Some((*wars.get((self.clicks - 1).checked_rem(wars.len())?)?, case))
    }

    fn map(&mut self, ui: &mut Ui, shell: &Shell, context: &PageContext<'_>) -> Option<Pick<'static>> {
        let (language, cases, calendar) =
            (context.language, context.study.design().cases(), context.base.calendar);
        let last = context.base.never() - 1;
        (self.season, self.case) = (self.season.min(last), self.case.min(cases.len() - 1));
        ui.horizontal(|ui| {
            let swatch = |share: f32| (heat(1.0 - share), false, language.percent(share.into()));
            let front = context.history.map(|_| (theme::INK, true, tr!(language, "history-real-front")));
            if cases.len() > 1 {
                kit::choice(
                    ui,
                    "wars.case",
                    &mut self.case,
                    cases.iter().map(|case| language.case(case)).enumerate(),
                );
            }
            chart::legend(ui, [0.0, 0.5, 1.0].map(swatch).into_iter().chain(front));
        });
        let (tally, season) = (&context.study.findings.tallies[self.case], self.season);
        ui.allocate_ui(ui.available_size() - vec2(0.0, 50.0), |ui| {
            let tint = |hex| heat(1.0 - tally.holds(season, hex).value as f32);
            let mut canvas =
                self.board.show(ui, shell, Look { tint: Some(&tint), silent: true, ..Look::default() });
            if let Some((history, turn)) = context.history.zip(tally.turn(season)) {
                canvas.other_front(history.nationalist_after(turn), theme::INK);
            }
            let (map, scale) = (&cases[self.case].scenario.map, canvas.lens.scale);
            // Figures only where the zoom leaves room for them.
            for hex in map.all.iter().filter(|_| scale >= 64.0) {
                let figure = language.percent(tally.holds(season, hex).value);
                let text = canvas.painter.layout_no_wrap(figure, theme::bold(14.0), theme::INK);
                let at = canvas.centre(hex) - vec2(0.0, 0.3 * scale) - text.size() / 2.0;
                kit::halo_text(&canvas.painter, at, text, theme::INK, theme::CARD);
            }
            if let Some(hex) = canvas.hovered().map(|hit| hit.hex) {
                let share = language.share(tally.holds(season, hex));
                chart::tip(&canvas.response, |ui| ui.label(format!("{}: {share}", map[hex].name)));
            }
        });
        let cells: Vec<_> = calendar
            .turns()
            .map(|turn| Cell { label: language.tick(Some(turn)), falls: Vec::new() })
            .collect();
        let asked =
            self.timeline.show(ui, language, &cells, season as f32 + 1.0, [season == 0, season == last]);
        if let Some(step) = asked.or_else(|| self.timeline.tick(ui.ctx(), 0.9)) {
            self.season = step.among(season, last);
        }
        None
    }
}

impl<'a> PageContext<'a> {
    fn headlines(&self, ui: &mut Ui) {
        let (language, cases, findings) = (self.language, self.study.design().cases(), &self.study.findings);
        kit::card(ui, |ui| {
            Grid::new("headlines").spacing([22.0, 2.0]).show(ui, |ui| {
                kit::note(ui, tr!(language, "study-intervals"));
                cases.iter().for_each(|case| {
                    drop(ui.label(RichText::new(language.case(case)).font(theme::bold(15.0))))
                });
                ui.end_row();
                for (name, cells) in language.headlines(findings, self.real_surrender) {
                    std::iter::once(name)
                        .chain(cells)
                        .for_each(|cell| drop(ui.label(RichText::new(cell).size(15.0))));
                    ui.end_row();
                }
            });
            if cases.len() > 1 {
                kit::note(ui, language.pairs(findings));
            }
        });
    }

    /// A chart that fills the page, with a bin for each season and perhaps one for never.
    fn by_season<'n>(
        &self,
        ui: &Ui,
        name: &'n str,
        never: bool,
        share: impl Fn(&Tally, usize) -> Estimate<f64>,
    ) -> Shares<'n> {
        let (language, bins) = (self.language, 0..self.base.never() + usize::from(never));
        let cases = self.study.design().cases().iter().zip(&self.study.findings.tallies);
        Shares {
            name,
            language,
            axis: Axis::of_seasons(self.base.calendar, never, ui.available_width(), language),
            height: ui.available_height(),
            bins: bins.clone().map(|bin| language.turn_or_never(self.base.turn(bin))).collect(),
            cases: cases
                .map(|(case, tally)| {
                    (language.case(case), bins.clone().map(|bin| share(tally, bin)).collect())
                })
                .collect(),
            real: self.real_surrender.and_then(|turn| self.base.place_of(turn)),
        }
    }

    fn surrenders(&self, ui: &mut Ui) -> Option<Pick<'a>> {
        let (case, bin) =
            self.by_season(ui, "bar", true, |tally, bin| tally.surrenders.share(bin)).bars(ui)?;
        let turn = self.base.turn(bin);
        Some((case, Box::new(move |war| war.outcome.surrender() == turn)))
    }

    fn survival(&self, ui: &mut Ui) -> Option<Pick<'a>> {
        self.by_season(ui, "curve", false, |tally, bin| tally.surrenders.beyond(bin)).curves(ui);
        None
    }

    fn results(&self, ui: &mut Ui) -> Option<Pick<'a>> {
        let (language, names) = (self.language, Victory::ALL.map(|victory| self.language.victory(victory)));
        let shares = |tally: &Tally| (0..names.len()).map(|bin| tally.results.share(bin)).collect();
        let cases = self.study.design().cases().iter().zip(&self.study.findings.tallies);
        let chart = Shares {
            name: "result",
            language,
            axis: Axis::of_bins(names.iter().map(|name| name.replace(' ', "\n"))),
            height: ui.available_height(),
            bins: names.to_vec(),
            cases: cases.map(|(case, tally)| (language.case(case), shares(tally))).collect(),
            real: self
                .real_surrender
                .map(|turn| self.study.design().origin.scenario.victory.result(turn) as usize),
        };
        let (case, bin) = chart.bars(ui)?;
        Some((case, Box::new(move |war| war.outcome.victory == Victory::ALL[bin])))
    }

    fn cities(&self, ui: &mut Ui) -> Option<Pick<'a>> {
        let cities: Vec<_> = self.base.falls.iter().map(|&(city, _)| city).enumerate().collect();
        let (height, mut picked) = (ui.available_height() / 2.0 - 6.0, None);
        ScrollArea::vertical().show(ui, |ui| {
            for row in cities.chunks(2) {
                ui.columns(2, |columns| {
                    for (ui, &(index, city)) in columns.iter_mut().zip(row) {
                        picked = self.city(ui, index, city, height).or(picked.take());
                    }
                });
            }
        });
        picked
    }

    fn city(&self, ui: &mut Ui, index: usize, city: Hex, height: f32) -> Option<Pick<'a>> {
        let (language, top, name) = (self.language, ui.cursor().top(), format!("city.{index}"));
        let real = self.history.and_then(|history| history.fall_of(city));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(&self.study.design().origin.scenario.map[city].name).font(theme::serif(18.0)),
            );
            real.into_iter().for_each(|date| {
                drop(kit::note(ui, format!("{}: {}", tr!(language, "history-in"), language.date(date))))
            });
        });
        for (colour, tally) in CASES.into_iter().zip(&self.study.findings.tallies) {
            chart::legend(ui, [(colour, false, language.median(tally.median(&tally.falls[index].1)))]);
        }
        let chart = Shares {
            height: height - (ui.cursor().top() - top),
            real: real.and_then(turn_of).and_then(|turn| self.base.place_of(turn)),
            ..self.by_season(ui, &name, true, |tally, bin| tally.falls[index].1.share(bin))
        };
        let (case, bin) = chart.bars(ui)?;
        let turn = self.base.turn(bin);
        Some((case, Box::new(move |war| war.fronts.fall_of(city).turn() == turn)))
    }
}
