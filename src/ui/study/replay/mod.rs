//! Any game replayed, by turn or by order, beside the real war.

mod panel;
mod views;

use std::sync::Arc;

use egui::{Align, Context, Layout, Ui};

use super::export::{self, Exported};
use crate::campaign::{Game, Hexes, Turn};
use crate::store::audit;
use crate::study::{self, Fall, History};
use crate::text::{chronicle, tr};
use crate::ui::board::{Board, Situation};
use crate::ui::dialogs::Topic;
use crate::ui::kit::{self, Button};
use crate::ui::probe;
use crate::ui::screen::Screen;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::timeline::{self, Cell, Move, Timeline};
use panel::TakeOver;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Map,
    Beside,
    Charts,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    PlayerTurn,
    Order,
}

pub struct Replay {
    record: study::Replay,
    history: Option<Arc<History>>,
    /// Whose war it is, if it came from a study.
    caption: Option<String>,
    /// Orders played, and the game after them.
    at: usize,
    game: Game,
    board: Board,
    real_board: Board,
    timeline: Timeline,
    page: Page,
    stride: Stride,
    overlay: bool,
    taking_over: Option<TakeOver>,
    exported: Option<Exported>,
}

impl Replay {
    pub fn new(record: study::Replay, history: Option<Arc<History>>) -> Self {
        let (scenario, game) = (record.scenario(), record.start().clone());
        let [board, real_board] =
            [Situation::of(scenario, game.state()), Situation::default()].map(|situation| {
                let mut board = Board::new(Arc::clone(scenario), situation);
                board.camera.arrow_keys = false;
                board
            });
        Self {
            record,
            history,
            caption: None,
            at: 0,
            game,
            board,
            real_board,
            timeline: Timeline::default(),
            page: Page::Map,
            stride: Stride::PlayerTurn,
            overlay: true,
            taking_over: None,
            exported: None,
        }
    }

    /// The replay of a game, which stops early, and says why, if the log does not hold.
    pub fn of(shell: &mut Shell, game: &Game) -> Self {
        if let Err(discrepancy) = audit(game) {
            shell.warn(shell.language().discrepancy(game.scenario(), &discrepancy), None);
        }
        Self::new(study::Replay::new(game), shell.history(game.scenario()))
    }

    pub fn captioned(self, caption: Option<String>) -> Self {
        Self { caption, ..self }
    }

    /// The season of the order just played.
    fn turn(&self) -> Turn {
        self.at.checked_sub(1).map_or(self.game.state().turn(), |last| self.record.lines[last].turn)
    }

    /// The real front as that season closed, or before the first order as it opened.
    fn real_front(&self) -> Option<(crate::date::Date, Hexes)> {
        let history = self.history.as_ref()?;
        let day = if self.at == 0 { study::eve(self.turn()) } else { study::last_day(self.turn()) };
        let day = day.max(history.annals.opens);
        Some((day, history.nationalist_on(day)))
    }

    /// The orders before a season, and those up to its end.
    fn span(&self, turn: Turn) -> (usize, usize) {
        let lines = &self.record.lines;
        (lines.partition_point(|line| line.turn < turn), lines.partition_point(|line| line.turn <= turn))
    }

    /// The moments at which the stride stops.
    fn stops(&self) -> Vec<usize> {
        match self.stride {
            Stride::PlayerTurn => self.record.standings.iter().map(|standing| standing.at).collect(),
            Stride::Order => (0..=self.record.len()).collect(),
        }
    }

    fn previous_stop(&self) -> usize {
        self.stops().into_iter().rfind(|&stop| stop < self.at).unwrap_or(0)
    }

    fn go_to(&mut self, at: usize, animated: bool) {
        if at == self.at {
            return;
        }
        let passed = self.record.lines.get(self.at..at).filter(|_| animated).unwrap_or_default();
        let events: Vec<_> = passed.iter().flat_map(|line| line.events.iter().copied()).collect();
        (self.at, self.game) = (at, self.record.game_at(at));
        let situation = Situation::of(self.game.scenario(), self.game.state());
        self.board.skip();
        if events.is_empty() { self.board.set(situation) } else { self.board.play(&events, situation) }
    }

    fn timeline(&mut self, ui: &mut Ui, shell: &Shell) {
        let (language, scenario, record) = (shell.language(), self.record.scenario(), &self.record);
        let (first, last) = (record.start().state().turn(), record.len());
        let turns: Vec<_> =
            (0..record.fronts.closes().len() as u16).map(|seasons| first.plus(seasons)).collect();
        let cell = |&turn: &Turn| {
            let fell = scenario.victory.cities.filter(|city| record.fronts.fall_of(city) == Fall::In(turn));
            Cell {
                label: language.tick(Some(turn)),
                falls: fell.iter().map(|city| scenario.map[city].name.clone()).collect(),
            }
        };
        let (cells, (from, to)): (Vec<_>, _) = (turns.iter().map(cell).collect(), self.span(self.turn()));
        let place = f32::from(self.turn().since(first)) + (self.at - from) as f32 / (to - from).max(1) as f32;
        let mut asked = self.timeline.show(ui, language, &cells, place, [self.at == 0, self.at == last]);
        let is_held = shell.is_covered() || self.taking_over.is_some() || self.exported.is_some();
        if asked.is_none() && !is_held && !self.board.is_playing() {
            asked = self.timeline.tick(ui.ctx(), if self.stride == Stride::Order { 0.15 } else { 1.2 });
        }
        let Some(step) = asked else { return };
        let at = match step {
            Move::First => 0,
            Move::Back => self.previous_stop(),
            Move::Forward => self.stops().into_iter().find(|&stop| stop > self.at).unwrap_or(last),
            Move::Last => last,
            Move::To(place) => {
                let season = (place as usize).min(turns.len() - 1);
                let (from, to) = self.span(turns[season]);
                let near = from + ((place - season as f32) * (to - from) as f32).round() as usize;
                self.stops().into_iter().min_by_key(|stop| stop.abs_diff(near)).unwrap_or(0)
            }
        };
        self.go_to(at, step == Move::Forward && self.stride == Stride::Order && self.page != Page::Charts);
    }

    fn top_bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language();
        shell.back_button(ui);
        kit::heading(ui, tr!(language, "replay-title"));
        ui.add_space(12.0);
        let pages = [
            (Page::Map, "replay.map", tr!(language, "replay-map")),
            (Page::Beside, "replay.beside", tr!(language, "replay-beside")),
            (Page::Charts, "replay.charts", tr!(language, "replay-charts")),
        ];
        for (page, name, text) in
            pages.into_iter().filter(|(page, ..)| *page != Page::Beside || self.history.is_some())
        {
            if Button::new(name, text).selected(self.page == page).show(ui).clicked() {
                self.page = page;
                self.board.skip();
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            shell.bar_buttons(ui, Topic::Keys);
            if kit::button(ui, "replay.chronicle", tr!(language, "replay-chronicle")) {
                let origin = shell.library.origin(&self.record.case(), &study::Given::default());
                let text = chronicle(language, &self.record, &origin, self.history.as_deref());
                self.exported = export::export(shell, "chronicle", &[("chronicle.md", text.into())]);
            }
            if let Some(caption) = &self.caption {
                ui.add(egui::Label::new(egui::RichText::new(caption).color(theme::RAIL_FADED)).truncate());
            }
        });
    }
}

impl Screen for Replay {
    fn show(&mut self, egui: &Context, shell: &mut Shell) {
        kit::top_bar(egui, |ui| self.top_bar(ui, shell));
        timeline::foot(egui, |ui| self.timeline(ui, shell));
        probe::fact(egui, "orders", self.at);
        probe::fact(egui, "turn", self.turn());
        kit::side_panel(egui, |ui| self.panel(ui, shell));
        match self.page {
            Page::Map => kit::map_panel(egui, |ui| self.map(ui, shell, self.overlay)),
            Page::Beside => kit::map_panel(egui, |ui| self.beside(ui, shell)),
            Page::Charts => kit::page(egui, |ui| self.charts(ui, shell.language())),
        }
        self.take_over(egui, shell);
        export::show(egui, shell, &mut self.exported);
    }
}
