//! The real war, season by season.

use std::sync::Arc;

use egui::{Align, Context, Layout, Pos2, Rect, RichText, ScrollArea, Ui, Vec2, pos2, vec2};

use super::class::{Class, source};
use crate::campaign::{Hex, Map, Scenario, Turn};
use crate::date::Date;
use crate::study::{Episode, History, last_day, turn_of};
use crate::text::{Language, Naming, Words, tr};
use crate::ui::board::{Board, Canvas, Look, Situation};
use crate::ui::dialogs::Topic;
use crate::ui::kit::{self, Button, PIN, pin};
use crate::ui::navigation::Destination;
use crate::ui::probe::{self, Named};
use crate::ui::scenarios::Scenarios;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::timeline::{self, Cell, Timeline};

/// Seconds for which a season stays while the war plays: enough to read its summary.
const SEASON: f32 = 5.0;

pub struct RealWar {
    scenario: Arc<Scenario>,
    history: Arc<History>,
    board: Board,
    timeline: Timeline,
    /// 0 is the opening day, and each later stop the close of a season.
    stop: usize,
    /// The season's event that is open, and whose last day the map shows.
    chosen: Option<usize>,
    /// The list has yet to scroll to it.
    seeking: bool,
    sources_open: bool,
    class: Class,
    /// The other maps that it could be laid on, unless it was opened from a game.
    scenarios: Option<Scenarios>,
}

impl RealWar {
    pub fn new(scenario: Arc<Scenario>, history: Arc<History>) -> Self {
        let mut board = Board::new(Arc::clone(&scenario), Situation::default());
        board.camera.arrow_keys = false;
        let timeline = Timeline::default();
        Self {
            scenario,
            history,
            board,
            timeline,
            stop: 0,
            chosen: None,
            seeking: false,
            sources_open: false,
            class: Class::default(),
            scenarios: None,
        }
    }

    /// The history of a scenario's map, at a season; or else says why there is none.
    pub fn open(shell: &mut Shell, scenario: Arc<Scenario>, at: Option<Turn>) -> Option<Self> {
        match shell.library.history(&scenario) {
            Ok(Some(history)) => {
                let stop = at.map_or(0, |turn| 1 + usize::from(turn.since(scenario.calendar.first)));
                let scenarios = Arc::ptr_eq(&scenario, &shell.scenario).then(|| Scenarios::new(shell));
                return Some(Self { stop, scenarios, ..Self::new(scenario, Arc::new(history)) });
            }
            Ok(None) => shell.warn(tr!(shell.language(), "history-none"), None),
            Err(error) => shell.report(&error),
        }
        None
    }

    fn turn_at(&self, stop: usize) -> Option<Turn> {
        self.scenario.calendar.turns().nth(stop.checked_sub(1)?)
    }

    fn day_at(&self, stop: usize) -> Date {
        self.turn_at(stop).map_or(self.history.annals.opens, last_day)
    }

    fn episodes<'a>(&self, history: &'a History) -> Vec<&'a Episode> {
        match self.turn_at(self.stop) {
            Some(turn) => history.episodes(turn).collect(),
            None => {
                history.annals.episodes.iter().filter(|episode| episode.on <= history.annals.opens).collect()
            }
        }
    }

    /// The day that the map shows.
    fn day(&self, episodes: &[&Episode]) -> Date {
        let chosen = self.chosen.and_then(|chosen| episodes.get(chosen));
        let day =
            chosen.map_or(self.day_at(self.stop), |episode| episode.last_day().min(self.day_at(self.stop)));
        day.max(self.history.annals.opens)
    }

    fn choose(&mut self, episode: usize) {
        (self.chosen, self.timeline.playing) = ((self.chosen != Some(episode)).then_some(episode), false);
        self.seeking = true;
    }

    fn timeline(&mut self, ui: &mut Ui, shell: &Shell) {
        let (language, scenario, opens) = (shell.language(), &self.scenario, self.history.annals.opens);
        let season = |turn| {
            let fell = scenario
                .victory
                .cities
                .filter(|city| self.history.fall_of(city).and_then(turn_of) == Some(turn));
            Cell {
                label: language.tick(Some(turn)),
                falls: fell.iter().map(|city| scenario.map[city].name.clone()).collect(),
            }
        };
        let opening = Cell {
            label: [tr!(language, "history-month", month = opens.month), opens.year.to_string()],
            falls: Vec::new(),
        };
        let cells: Vec<_> = std::iter::once(opening).chain(scenario.calendar.turns().map(season)).collect();
        let last = cells.len() - 1;
        let asked = self.timeline.show(
            ui,
            language,
            &cells,
            self.stop as f32 + 1.0,
            [self.stop == 0, self.stop == last],
        );
        let held = shell.is_covered() || self.sources_open || self.class.topic.is_some();
        if let Some(step) = asked.or_else(|| self.timeline.tick(ui.ctx(), SEASON).filter(|_| !held)) {
            (self.stop, self.chosen) = (step.among(self.stop, last), None);
        }
    }

    fn story(&mut self, ui: &mut Ui, shell: &mut Shell, episodes: &[&Episode]) {
        let language = shell.language();
        let (history, turn) = (Arc::clone(&self.history), self.turn_at(self.stop));
        kit::heading(
            ui,
            turn.map_or_else(|| language.date(history.annals.opens), |turn| language.turn(turn)),
        );
        turn.into_iter().for_each(|turn| drop(kit::note(ui, language.months(turn))));
        if let Some(summary) = turn.and_then(|turn| history.summary(turn)) {
            ui.label(RichText::new(language.label(summary)).font(theme::italic(theme::BODY + 1.0)));
        }
        if let Some(outcome) = history.outcome(&self.scenario).filter(|outcome| Some(outcome.turn) == turn) {
            kit::card(ui, |ui| {
                ui.label(tr!(language, "history-by-the-rules", outcome = language.outcome(outcome)))
            });
        }
        if !episodes.is_empty() {
            kit::subheading(ui, tr!(language, "history-events"));
        }
        for (index, episode) in episodes.iter().enumerate() {
            let entry = entry(ui, language, index, episode, self.chosen == Some(index));
            if self.chosen == Some(index) && std::mem::take(&mut self.seeking) {
                entry.scroll_to_me(None);
            }
            if entry.clicked() {
                self.choose(index);
            }
            shell.operation_links(ui, |first_day| first_day == episode.on);
        }
        if turn.is_none() {
            let departures =
                Words::new(language, &self.scenario, Naming::Names).hexes(history.departures(&self.scenario));
            kit::subheading(ui, tr!(language, "history-set-up"));
            ui.label(language.label(&history.annals.set_up));
            kit::note(ui, tr!(language, "history-departures", hexes = departures));
        }
    }

    /// The victory cities on the day shown, and the key to the map.
    fn foot(&self, ui: &mut Ui, language: Language, day: Date) {
        kit::subheading(ui, tr!(language, "history-cities"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for city in self.scenario.victory.cities {
            let (name, fall) =
                (&self.scenario.map[city].name, self.history.fall_of(city).filter(|&fall| fall <= day));
            match fall {
                Some(date) => kit::total(ui, name, tr!(language, "history-fell", date = language.date(date))),
                None => kit::figure(ui, name, language.side(self.history.town_of(city).holder(day))),
            };
        }
        ui.add_space(6.0);
        kit::note(
            ui,
            if self.stop == 0 { tr!(language, "history-hatched") } else { tr!(language, "history-changed") },
        );
        kit::note(ui, tr!(language, "history-approximate"));
    }

    fn map(&mut self, ui: &mut Ui, shell: &Shell, episodes: &[&Episode], day: Date) {
        let (language, nationalist) = (shell.language(), self.history.nationalist_on(day));
        self.board.set(Situation { nationalist, ..Situation::default() });
        let canvas = self.board.show(ui, shell, Look { silent: true, ..Look::default() });
        match self.stop.checked_sub(1).map(|stop| self.history.nationalist_on(self.day_at(stop))) {
            None => canvas.hatch(self.history.departures(&self.scenario), theme::INK.gamma_multiply(0.45)),
            Some(before) if before != nationalist => {
                let changed = (before - nationalist) | (nationalist - before);
                canvas.hatch(changed, theme::INK.gamma_multiply(0.45));
            }
            Some(_) => {}
        }
        let pins = pins(&canvas, &self.scenario.map, episodes);
        for (index, &at) in pins.iter().enumerate() {
            pin(&canvas.painter, at, index, self.chosen == Some(index));
            probe::place(ui.ctx(), format_args!("pin.{index}"), Rect::from_center_size(at, Vec2::splat(PIN)));
        }
        let pointer = canvas.response.hover_pos().or(canvas.response.interact_pointer_pos());
        let under = pointer.and_then(|pointer| pins.iter().position(|at| at.distance(pointer) <= PIN));
        if let Some(index) = under {
            kit::tip(&canvas.response, |ui| ui.label(language.label(&episodes[index].title)));
            if canvas.response.clicked() {
                self.choose(index);
            }
        } else if let Some(hit) = canvas.hovered().filter(|_| !canvas.response.dragged()) {
            kit::tip(&canvas.response, |ui| self.explain(ui, language, hit.hex));
        }
    }

    fn explain(&self, ui: &mut Ui, language: Language, hex: Hex) {
        let town = self.history.town_of(hex);
        ui.label(RichText::new(&self.scenario.map[hex].name).font(theme::serif(18.0)));
        kit::note(ui, tr!(language, "history-goes-with", town = &town.name));
        for &(date, side) in std::iter::once(&(self.history.annals.opens, town.held)).chain(&town.changes) {
            ui.colored_label(theme::side(side), format!("{}: {}", language.date(date), language.side(side)));
        }
    }

    fn sources(&mut self, egui: &Context, language: Language) {
        let list = |ui: &mut Ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            egui::Grid::new("towns").striped(true).spacing([18.0, 4.0]).show(ui, |ui| {
                for town in &self.history.annals.towns {
                    ui.label(RichText::new(&town.name).font(theme::bold(theme::BODY)));
                    let changes = town
                        .changes
                        .iter()
                        .map(|&(date, side)| format!("\n{}: {}", language.date(date), language.side(side)));
                    ui.label(language.side(town.held) + &changes.collect::<String>());
                    ui.vertical(|ui| town.sources.iter().for_each(|text| source(ui, text)));
                    ui.end_row();
                }
            })
        };
        self.sources_open &= !kit::modal(egui, "sources", &tr!(language, "history-sources"), 780.0, |ui| {
            ui.label(tr!(language, "history-sources-note", date = language.date(self.history.annals.opens)));
            ScrollArea::vertical()
                .min_scrolled_height(480.0)
                .max_height(480.0)
                .auto_shrink(false)
                .show(ui, list);
        });
    }
}

/// One event in the list, named `event.0` and so on. The open one has its text and sources.
fn entry(ui: &mut Ui, language: Language, index: usize, episode: &Episode, open: bool) -> egui::Response {
    let entry = kit::pinned(ui, index, open, |ui| {
        ui.label(RichText::new(language.label(&episode.title)).font(theme::bold(theme::BODY)));
        kit::note(ui, language.episode_dates(episode));
        ui.label(language.label(&episode.text));
        episode.sources.iter().filter(|_| open).for_each(|text| source(ui, text));
    });
    entry.named(format_args!("event.{index}"))
}

/// Each event's place on screen, nudged aside from those before it and from the cities' names.
fn pins(canvas: &Canvas, map: &Map, episodes: &[&Episode]) -> Vec<Pos2> {
    let scale = canvas.lens.scale;
    let name = |city| {
        Rect::from_center_size(canvas.centre(city) + vec2(0.0, 0.3) * scale, vec2(0.9, 0.2) * scale)
            .expand(PIN)
    };
    let hides_a_name = |at: Pos2| map.cities.iter().any(|city| name(city).contains(at));
    let mut pins: Vec<Pos2> = Vec::new();
    for episode in episodes {
        let place = canvas.lens.to_screen(pos2(episode.at.x, episode.at.y));
        let nudged = (0..24_u8).map(|step| {
            let reach = f32::from(step.div_ceil(6)) * 2.1 * PIN;
            place + Vec2::angled(-f32::from(step) * std::f32::consts::FRAC_PI_3) * reach
        });
        let free = nudged
            .into_iter()
            .find(|at| !hides_a_name(*at) && pins.iter().all(|other| other.distance(*at) > 2.0 * PIN));
        pins.push(free.unwrap_or(place));
    }
    pins
}

impl Screen for RealWar {
    fn show(&mut self, egui: &Context, shell: &mut Shell) {
        let (language, history) = (shell.language(), Arc::clone(&self.history));
        timeline::foot(egui, |ui| self.timeline(ui, shell));
        let episodes = self.episodes(&history);
        let day = self.day(&episodes);
        probe::fact(egui, "day", day);
        kit::top_bar(egui, |ui| {
            shell.back_button(ui);
            kit::heading(ui, tr!(language, "history-title"));
            ui.add_space(8.0);
            ui.colored_label(theme::GOLD, tr!(language, "history-map-on", date = language.date(day)));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                shell.bar_buttons(ui, Topic::Keys);
                if self.scenarios.as_ref().is_some_and(|menu| menu.show(ui, "history.scenario", 210.0, shell))
                {
                    shell.replace(Destination::RealWar {
                        scenario: shell.scenario.clone(),
                        at: self.turn_at(self.stop),
                    });
                }
                self.sources_open |=
                    Button::new("history.sources", tr!(language, "history-sources")).show(ui).clicked();
                if !history.annals.topics.is_empty()
                    && kit::primary(ui, "history.class", tr!(language, "class-title"))
                {
                    self.class.topic = Some(0);
                }
            });
        });
        kit::side_panel(egui, |ui| {
            let foot = egui::TopBottomPanel::bottom("history-foot")
                .frame(egui::Frame::NONE)
                .show_separator_line(false);
            foot.show_inside(ui, |ui| self.foot(ui, language, day));
            ScrollArea::vertical()
                .id_salt(self.stop)
                .auto_shrink(false)
                .show(ui, |ui| self.story(ui, shell, &episodes));
        });
        kit::map_panel(egui, |ui| self.map(ui, shell, &episodes, day));
        if self.sources_open {
            self.sources(egui, language);
        }
        self.class.show(egui, shell, &history.annals);
    }
}
