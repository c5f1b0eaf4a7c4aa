//! The top bar: the date, whose turn and which phase, the calendar, and the victory cities.

use egui::{Align, Color32, Layout, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::pages::Page;
use super::{FrameContext, PlayCommand, Sheet};
use crate::campaign::{Phase, Season, Victory};
use crate::side::Side;
use crate::text::tr;
use crate::ui::dialogs::Topic;
use crate::ui::kit::{Button, Icon};
use crate::ui::theme;

const PHASES: [Phase; 4] = [Phase::Movement, Phase::Combat, Phase::Construction, Phase::Redeployment];

impl FrameContext<'_> {
    pub(super) fn top_bar(&mut self, ui: &mut Ui) {
        let (language, state, side) = (self.language, self.state, self.state.side());
        let menu = Button::icon("menu", Icon::Menu, tr!(language, "play-menu-tip")).quiet();
        self.offer(ui, menu, PlayCommand::Open(Sheet::Menu));
        let date = |turn| {
            self.egui
                .fonts(|fonts| fonts.layout_no_wrap(language.turn(turn), theme::serif(21.0), theme::PAPER))
        };
        let widest = self.sc.calendar.turns().take(4).map(|turn| date(turn).size().x).fold(0.0, f32::max);
        let phases_at = ui.cursor().left() + widest + 168.0;
        ui.label(date(state.turn()));
        let purse =
            format!("{} · {}", language.side(side), tr!(language, "count-brps", count = state.brps(side).0));
        let purse = ui.label(RichText::new(purse).font(theme::bold(15.0)).color(theme::side_on_rail(side)));
        purse.on_hover_ui(|ui| drop(ui.colored_label(theme::INK, tr!(language, "play-brp-tip"))));
        // The phases keep their place whatever the date and the side are called.
        ui.add_space((phases_at - ui.cursor().left()).max(0.0));
        PHASES.into_iter().for_each(|phase| self.phase_label(ui, phase));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.shell.bar_buttons(ui, Topic::Contents);
            self.victory_cities(ui);
            ui.add_space(4.0);
            self.calendar(ui);
        });
    }

    fn phase_label(&self, ui: &mut Ui, phase: Phase) {
        let now = phase == self.state.phase();
        let text = RichText::new(self.language.phase(phase));
        let text = if now {
            text.font(theme::bold(15.0)).color(theme::GOLD)
        } else {
            text.size(15.0).color(theme::RAIL_FADED)
        };
        let rect = ui.label(text).rect;
        if now {
            ui.painter().hline(rect.x_range(), rect.bottom() + 4.0, Stroke::new(2.0, theme::GOLD));
        }
        ui.add_space(4.0);
    }

    /// A box for each turn; the one in which a surrender is a draw is framed.
    fn calendar(&mut self, ui: &mut Ui) {
        let (turns, now) = (self.sc.calendar.turns(), self.state.turn());
        let step = (ui.available_width().min(224.0) / turns.len() as f32).min(16.0);
        let (rect, response) = ui.allocate_exact_size(vec2(step * turns.len() as f32, 24.0), Sense::CLICK);
        for (at, turn) in turns.clone().enumerate() {
            let size = vec2(step * 0.8, if turn == now { 20.0 } else { 12.0 });
            let cell = Rect::from_center_size(rect.left_center() + vec2(step * (at as f32 + 0.5), 0.0), size);
            let fill = match turn.cmp(&now) {
                std::cmp::Ordering::Less => theme::RAIL_FADED,
                std::cmp::Ordering::Equal => theme::GOLD,
                std::cmp::Ordering::Greater => Color32::from_rgb(84, 77, 65),
            };
            let frame = if self.sc.victory.result(turn) == Victory::Draw { 1.5 } else { 0.0 };
            ui.painter().rect(cell, 1, fill, Stroke::new(frame, theme::PAPER), StrokeKind::Outside);
            if turn.season() == Season::Winter {
                let ink = if turn > now { theme::PAPER } else { theme::INK };
                Icon::Snow.paint(
                    ui.painter(),
                    Rect::from_center_size(cell.center(), Vec2::splat(cell.width().min(10.0))),
                    ink,
                );
            }
        }
        let at = now.since(self.sc.calendar.first) + 1;
        let tip = tr!(self.language, "play-calendar-tip", turn = at, turns = turns.len());
        if response.on_hover_ui(|ui| drop(ui.colored_label(theme::INK, tip))).clicked() {
            self.commands.push(PlayCommand::Open(Sheet::Page(Page::Victory)));
        }
    }

    /// Those that the Republic has lost are struck through.
    fn victory_cities(&mut self, ui: &mut Ui) {
        const NAMED_UP_TO: usize = 4;
        let (all, held) = (self.sc.victory.cities, self.state.victory_cities(self.sc));
        let tip = tr!(self.language, "play-cities-tip", held = held.len(), all = all.len());
        let mut text = egui::text::LayoutJob::default();
        let mut write = |words: &str, held: bool| {
            let color = if held { theme::side_on_rail(Side::Republican) } else { theme::RAIL_FADED };
            let strikethrough = Stroke::new(if held { 0.0 } else { 1.5 }, theme::PAPER);
            let format = egui::TextFormat {
                font_id: theme::sans(theme::SMALL),
                color,
                strikethrough,
                ..Default::default()
            };
            text.append(words, 7.0, format);
        };
        let names: Vec<_> = all.iter().map(|city| (self.words.hex(city), held.contains(city))).collect();
        if names.len() <= NAMED_UP_TO && names.iter().map(|(name, _)| name.len()).sum::<usize>() <= 32 {
            names.iter().for_each(|(name, held)| write(name, *held));
        } else {
            write(&format!("{} / {}", held.len(), all.len()), true);
        }
        let response = ui.add(egui::Label::new(text).extend().sense(Sense::CLICK));
        ui.add_space(-4.0);
        Icon::Star.show(ui, 13.0, theme::GOLD);
        if response.on_hover_ui(|ui| drop(ui.colored_label(theme::INK, tip))).clicked() {
            self.commands.push(PlayCommand::Open(Sheet::Page(Page::Victory)));
        }
    }
}
