//! The pages that show what a study has found so far.

use std::sync::Arc;

use egui::{RichText, ScrollArea, Ui, vec2};

use super::open_study::OpenStudy;
use super::pages::{PageContext, Pick};
use super::ranking;
use crate::campaign::Scenario;
use crate::study::Trial;
use crate::text::{Language, tr};
use crate::ui::board::{Board, Look, Situation, heat};
use crate::ui::shell::Shell;
use crate::ui::study::chart;
use crate::ui::timeline::{Cell, Timeline};
use crate::ui::{kit, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Survival,
    Surrenders,
    Results,
    Cities,
    Map,
    AgainstHistory,
    AllWhatIfs,
}

impl Page {
    pub const ALL: [Self; 7] = [
        Self::Survival,
        Self::Surrenders,
        Self::Results,
        Self::Cities,
        Self::Map,
        Self::AgainstHistory,
        Self::AllWhatIfs,
    ];

    /// Its name in tests and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Survival => "survival",
            Self::Surrenders => "surrenders",
            Self::Results => "results",
            Self::Cities => "cities",
            Self::Map => "map",
            Self::AgainstHistory => "history",
            Self::AllWhatIfs => "all",
        }
    }
}

pub struct Results {
    pub scenario: Arc<Scenario>,
    pub page: Page,
    /// Which of the comparisons of a ranking the pages show.
    comparison: usize,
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
    prose(
        ui,
        tr!(language, "report-title"),
        &["wars-about-1", "wars-about-2", "wars-about-3"],
        language,
        |_| (),
    );
}

/// A page of some messages under a title, and whatever follows them.
pub fn prose<R>(
    ui: &mut Ui,
    title: String,
    ids: &[&str],
    language: Language,
    foot: impl FnOnce(&mut Ui) -> R,
) -> R {
    let column = ui.max_rect().shrink2(vec2((ui.available_width() - 640.0).max(0.0) / 2.0, 90.0));
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
    ui.label(RichText::new(title).font(theme::serif(36.0)));
    for id in ids {
        ui.add_space(8.0);
        ui.label(RichText::new(tr!(language, id)).size(18.0));
    }
    ui.add_space(16.0);
    foot(ui)
}

impl Results {
    pub fn new(scenario: &Arc<Scenario>, page: Page) -> Self {
        let mut board = Board::new(Arc::clone(scenario), Situation::default());
        board.camera.arrow_keys = false;
        Self {
            scenario: Arc::clone(scenario),
            page,
            comparison: 0,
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
    ) -> Option<(&'a Trial, usize)> {
        let (language, findings, history) = (shell.language(), &study.findings, study.history.as_deref());
        if self.comparison >= findings.comparisons.len() {
            self.comparison = 0;
        }
        let comparison = findings.comparisons.get(self.comparison).filter(|_| self.page != Page::AllWhatIfs);
        let context = PageContext {
            language,
            words: study.words(language),
            cases: comparison.map_or(vec![0], |comparison| comparison.pair.both().into()),
            comparison,
            base: findings.base(),
            history,
            real_surrender: study.report(language).real_surrender(),
        };
        headline(ui, &context);
        match self.page {
            Page::Survival => context.why(ui),
            Page::Surrenders => context.headlines(ui),
            _ => {}
        }
        kit::subheading(ui, tr!(language, &format!("study-{}-title", self.page.name())));
        kit::note(ui, tr!(language, &format!("study-{}-how", self.page.name())));
        if matches!(self.page, Page::Survival | Page::Surrenders | Page::Results | Page::Cities) {
            context.legend(ui);
        }
        let (shown, counted) = match self.page {
            Page::Survival => context.survival(ui),
            Page::Surrenders => context.surrenders(ui),
            Page::Results => context.results(ui),
            Page::Cities => context.cities(ui),
            Page::Map => self.map(ui, shell, &context),
            Page::AgainstHistory => context.against_history(ui),
            Page::AllWhatIfs => {
                ranking::show(ui, context.words, &mut self.comparison);
                None
            }
        }?;
        let case = context.cases[shown];
        let wars: Vec<_> = study.trials.iter().filter(|trial| counted(&trial.wars[case])).collect();
        self.clicks += 1;
        Some((*wars.get((self.clicks - 1).checked_rem(wars.len())?)?, case))
    }

    fn map(&mut self, ui: &mut Ui, shell: &Shell, context: &PageContext<'_>) -> Option<Pick<'static>> {
        let (language, cases, calendar) = (context.language, &context.cases, context.base.calendar);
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
                    cases.iter().map(|&case| context.words.case(case)).enumerate(),
                );
            }
            chart::legend(ui, [0.0, 0.5, 1.0].map(swatch).into_iter().chain(front));
        });
        let (tally, season) = (context.words.tally(cases[self.case]), self.season);
        ui.allocate_ui(ui.available_size() - vec2(0.0, 50.0), |ui| {
            let tint = |hex| heat(1.0 - tally.holds(season, hex).value as f32);
            let mut canvas =
                self.board.show(ui, shell, Look { tint: Some(&tint), silent: true, ..Look::default() });
            if let Some((history, turn)) = context.history.zip(tally.turn(season)) {
                canvas.other_front(history.nationalist_after(turn), theme::INK);
            }
            let (map, scale) = (&context.words.design.origin.scenario.map, canvas.lens.scale);
            // Figures only where the zoom leaves room for them.
            for hex in map.all.iter().filter(|_| scale >= 64.0) {
                let figure = language.percent(tally.holds(season, hex).value);
                let text = canvas.painter.layout_no_wrap(figure, theme::bold(14.0), theme::INK);
                let at = canvas.centre(hex) - vec2(0.0, 0.3 * scale) - text.size() / 2.0;
                kit::halo_text(&canvas.painter, at, text, theme::INK, theme::CARD);
            }
            if let Some(hex) = canvas.hovered().map(|hit| hit.hex) {
                let share = language.share(tally.holds(season, hex));
                kit::tip(&canvas.response, |ui| ui.label(format!("{}: {share}", map[hex].name)));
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

/// The answer, and under it all that it rests on.
fn headline(ui: &mut Ui, context: &PageContext<'_>) {
    let (language, words) = (context.language, context.words);
    let answer = context.comparison.map_or_else(|| words.answer(), |comparison| words.answer_of(comparison));
    let settings = context.cases.iter().filter_map(|&case| words.settings(case));
    let caveats = [tr!(language, "study-intervals"), tr!(language, "study-caveat")];
    let conditions: Vec<_> = std::iter::once(words.conditions()).chain(settings).chain(caveats).collect();
    // Many settings must not crowd out the page.
    ScrollArea::vertical().id_salt("headline").max_height(170.0).auto_shrink([false, true]).show(ui, |ui| {
        ui.label(RichText::new(answer).font(theme::serif(21.0)));
        kit::note(ui, conditions.join(" "));
    });
}
