//! The strip of seasons or days along the foot of a screen, with the buttons and keys that step through it.

use egui::{
    Align2, Context, Frame, Key, Margin, Modifiers, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use crate::text::{Language, tr};
use crate::ui::kit::{self, Button, Icon};
use crate::ui::{probe, theme};

/// One stretch of the strip.
pub struct Cell {
    pub label: [String; 2],
    /// The victory cities that fell in it.
    pub falls: Vec<String>,
}

/// What the user asks of the timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    First,
    Back,
    Forward,
    Last,
    /// To a place on the strip, in cells from its left end.
    To(f32),
}

/// Steps forward by itself while it is playing.
#[derive(Default)]
pub struct Timeline {
    pub playing: bool,
    /// Seconds since the last step.
    waited: f32,
}

/// The paper on which a screen's timeline lies.
pub fn foot<R>(egui: &Context, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(12, 8));
    egui::TopBottomPanel::bottom("timeline").exact_height(60.0).frame(frame).show(egui, contents).inner
}

impl Timeline {
    /// Shows the buttons and the strip, whose cells are named `timeline.0` and so on. `at` is the present in
    /// cells, and `ends` says whether that is the first moment, and whether the last.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        cells: &[Cell],
        at: f32,
        ends: [bool; 2],
    ) -> Option<Move> {
        let [is_first, is_last] = ends;
        let mut asked = None;
        let toggled = ui.horizontal_centered(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let press = |ui: &mut Ui, name, icon, tip, (modifiers, key), enabled| {
                Button::icon(name, icon, tip).enabled(enabled, tr!(language, "why-limit")).show(ui).clicked()
                    | (kit::shortcut(ui.ctx(), modifiers, key) && enabled)
            };
            let (icon, tip) = match self.playing {
                true => (Icon::Pause, tr!(language, "timeline-pause")),
                false => (Icon::Play, tr!(language, "timeline-play")),
            };
            let first = press(
                ui,
                "timeline.first",
                Icon::First,
                tr!(language, "timeline-first"),
                (Modifiers::SHIFT, Key::ArrowLeft),
                !is_first,
            );
            let back = press(
                ui,
                "timeline.back",
                Icon::Previous,
                tr!(language, "timeline-back"),
                (Modifiers::NONE, Key::ArrowLeft),
                !is_first,
            );
            let toggled =
                press(ui, "timeline.play", icon, tip, (Modifiers::NONE, Key::Space), !(is_first && is_last));
            let forward = press(
                ui,
                "timeline.forward",
                Icon::Next,
                tr!(language, "timeline-forward"),
                (Modifiers::NONE, Key::ArrowRight),
                !is_last,
            );
            let last = press(
                ui,
                "timeline.last",
                Icon::Last,
                tr!(language, "timeline-last"),
                (Modifiers::SHIFT, Key::ArrowRight),
                !is_last,
            );
            ui.add_space(10.0);
            let moves =
                [(first, Move::First), (back, Move::Back), (forward, Move::Forward), (last, Move::Last)];
            let dragged = strip(ui, language, cells, at).map(Move::To);
            asked = moves.into_iter().find_map(|(pressed, step)| pressed.then_some(step)).or(dragged);
            toggled
        });
        if toggled.inner {
            (self.playing, self.waited) = (!self.playing, if is_last { 0.0 } else { f32::INFINITY });
            return (self.playing && is_last).then_some(Move::First);
        }
        self.playing &= asked.is_none() && !is_last;
        asked
    }

    /// While playing, a step forward every so many seconds.
    pub fn tick(&mut self, egui: &Context, seconds: f32) -> Option<Move> {
        if !self.playing {
            return None;
        }
        self.waited += egui.input(|input| input.unstable_dt).min(seconds.max(0.1));
        let due = self.waited >= seconds;
        if due {
            self.waited = 0.0;
        }
        egui.request_repaint_after_secs((seconds - self.waited).min(0.25));
        due.then_some(Move::Forward)
    }
}

/// Draws the cells, and tells where they are being clicked or dragged.
fn strip(ui: &mut Ui, language: Language, cells: &[Cell], at: f32) -> Option<f32> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 6.0, 42.0), Sense::CLICK | Sense::DRAG);
    let (painter, width) = (ui.painter(), rect.width() / cells.len().max(1) as f32);
    let place = |x: f32| ((x - rect.left()) / width).clamp(0.0, cells.len() as f32);
    let now = rect.left() + at * width;
    painter.rect_filled(rect, 2, theme::CARD);
    painter.rect_filled(rect.with_max_x(now), 2, theme::SHADE);
    for (index, cell) in cells.iter().enumerate() {
        let area =
            Rect::from_min_size(rect.min + vec2(index as f32 * width, 0.0), vec2(width, rect.height()));
        if at.ceil().max(1.0) as usize == index + 1 {
            painter.rect_filled(area, 0, theme::GOLD.gamma_multiply(0.6));
        }
        painter.vline(area.left(), area.y_range(), Stroke::new(1.0, theme::LINE));
        // A long calendar has room for only some of its labels.
        if index % (34.0 / width).ceil() as usize == 0 {
            for (line, drop) in cell.label.iter().zip([-8.0, 9.0]) {
                painter.text(
                    area.center() + vec2(0.0, drop),
                    Align2::CENTER_CENTER,
                    line,
                    theme::sans(theme::SMALL),
                    theme::INK,
                );
            }
        }
        for star in 0..cell.falls.len().min(3) {
            let centre = area.right_top() + vec2(-9.0, 8.0 + 13.0 * star as f32);
            Icon::Star.paint(painter, Rect::from_center_size(centre, Vec2::splat(12.0)), theme::DANGER);
        }
        probe::place(ui.ctx(), format_args!("timeline.{index}"), area);
    }
    painter.rect_stroke(rect, 2, Stroke::new(1.0, theme::FADED), StrokeKind::Inside);
    for (edge, inward) in [(rect.top() - 3.0, 9.0), (rect.bottom() + 3.0, -9.0)] {
        let corners = vec![pos2(now - 6.0, edge), pos2(now + 6.0, edge), pos2(now, edge + inward)];
        painter.add(egui::Shape::convex_polygon(corners, theme::INK, Stroke::NONE));
    }
    let hovered = response.hover_pos().and_then(|pointer| cells.get(place(pointer.x) as usize));
    if let Some(cell) = hovered.filter(|cell| !cell.falls.is_empty()) {
        let cities = language.all_of(cell.falls.iter().cloned());
        kit::tip(&response, |ui| ui.label(tr!(language, "timeline-falls", cities = cities)));
    }
    response.interact_pointer_pos().map(|pointer| place(pointer.x))
}

impl Move {
    /// Where this leads among the stops from 0 to `last`, one to a cell.
    pub fn among(self, from: usize, last: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Back => from.saturating_sub(1),
            Self::Forward => from + 1,
            Self::Last => last,
            Self::To(place) => place as usize,
        }
        .min(last)
    }
}
