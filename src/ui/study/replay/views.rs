//! The replay's three pages: the map, the map beside the real one, and the charts.

use egui::{Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::Replay;
use crate::side::BySide;
use crate::study::Standing;
use crate::text::{Language, tr};
use crate::ui::board::{Look, Situation};
use crate::ui::shell::Shell;
use crate::ui::study::chart::{self, Axis};
use crate::ui::study::past;
use crate::ui::{kit, theme};

impl Replay {
    pub(super) fn map(&mut self, ui: &mut Ui, shell: &Shell, overlay: bool) {
        let real = self.real_front().filter(|_| overlay);
        let mut canvas = self.board.show(ui, shell, Look::default());
        real.into_iter().for_each(|(_, front)| canvas.other_front(front, theme::INK));
    }

    pub(super) fn beside(&mut self, ui: &mut Ui, shell: &Shell) {
        let (language, Some((day, nationalist))) = (shell.language(), self.real_front()) else { return };
        let (left, right) = ui.max_rect().split_left_right_at_fraction(0.5);
        let still = Look { still: true, ..Look::default() };
        self.real_board.set(Situation { nationalist, ..Situation::default() });
        drop(self.board.show(&mut ui.new_child(UiBuilder::new().max_rect(left)), shell, still));
        drop(self.real_board.show(&mut ui.new_child(UiBuilder::new().max_rect(right)), shell, still));
        ui.painter().vline(right.left(), right.y_range(), Stroke::new(3.0, theme::RAIL));
        let real = format!("{}: {}", tr!(language, "history-in"), language.date(day));
        for (half, title) in [(left, tr!(language, "replay-this-war")), (right, real)] {
            let text = ui.painter().layout_no_wrap(title, theme::serif(18.0), theme::INK);
            let label =
                Rect::from_center_size(half.center_top() + vec2(0.0, 28.0), text.size() + vec2(20.0, 10.0));
            ui.painter().rect(label, 3, theme::PAPER, Stroke::new(1.0, theme::INK), StrokeKind::Inside);
            ui.painter().galley(label.center() - text.size() / 2.0, text, theme::INK);
        }
    }

    pub(super) fn charts(&mut self, ui: &mut Ui, language: Language) {
        type Figure = fn(&Standing) -> BySide<u32>;
        let figures: [(&str, String, Figure); 4] = [
            ("chart.hexes", tr!(language, "replay-hexes"), |at| at.hexes),
            ("chart.factors", tr!(language, "replay-factors"), |at| at.factors),
            ("chart.brps", tr!(language, "replay-brps"), |at| at.spent),
            ("chart.losses", tr!(language, "replay-losses"), |at| at.lost),
        ];
        let (record, scenario) = (&self.record, self.record.scenario());
        let mut charts =
            figures.map(|(name, title, figure)| (name, title, past::traces(language, record, figure)));
        charts[0]
            .2
            .extend(self.history.as_ref().map(|history| past::real_trace(language, scenario, history)));
        past::legend(ui, &charts[0].2);
        let now = record.standings.iter().find(|standing| standing.at >= self.at).map(past::place_of);
        let (height, mut clicked) = (ui.available_height() / 2.0 - 48.0, None);
        for row in charts.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, (name, title, traces)) in columns.iter_mut().zip(row) {
                    kit::subheading(ui, title);
                    let axis = Axis::of_seasons(scenario.calendar, false, ui.available_width(), language);
                    clicked = chart::course(ui, name, (&axis, height), traces, now).or(clicked);
                }
            });
        }
        let away = |standing: &&Standing, x: f64| (past::place_of(standing) - x).abs();
        let nearest =
            clicked.and_then(|x| record.standings.iter().min_by(|a, b| away(a, x).total_cmp(&away(b, x))));
        if let Some(at) = nearest.map(|standing| standing.at) {
            self.go_to(at, false);
        }
    }
}
