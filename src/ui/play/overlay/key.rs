//! What each overlay means, in words.

use egui::{Align2, Area, Frame, Id, Rect, RichText, Stroke, vec2};

use super::Overlay;
use crate::campaign::{Season, Turn};
use crate::text::tr;
use crate::ui::kit;
use crate::ui::play::FrameContext;
use crate::ui::theme;

impl FrameContext<'_> {
    /// What the overlay means, in the top right corner of the map.
    pub(in crate::ui::play) fn overlay_key(&mut self, map: Rect) {
        let Some(overlay) = self.presentation.overlay else { return };
        let area = Area::new(Id::new("overlay-key"))
            .pivot(Align2::RIGHT_TOP)
            .fixed_pos(map.right_top() + vec2(-8.0, 8.0));
        let frame = Frame::new()
            .fill(theme::PAPER)
            .stroke(Stroke::new(1.0, theme::INK))
            .inner_margin(8)
            .corner_radius(3);
        area.fade_in(false).show(self.egui, |ui| {
            frame.show(ui, |ui| {
                ui.set_width(290.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.horizontal(|ui| {
                    let title = tr!(self.language, &format!("overlay-{}", overlay.name()));
                    ui.label(RichText::new(title).font(theme::bold(theme::BODY)));
                    self.shell.rule_link(ui, overlay.rule());
                });
                self.explanation(overlay).into_iter().for_each(|line| drop(kit::small(ui, line)));
            })
        });
    }

    fn explanation(&self, overlay: Overlay) -> Vec<String> {
        let language = self.language;
        match overlay {
            Overlay::Supply => vec![tr!(language, "overlay-supply-key")],
            Overlay::Reach => vec![tr!(language, "overlay-reach-key")],
            Overlay::Air => vec![tr!(language, "overlay-air-key")],
            Overlay::Limits => self.limits_in_words(),
            Overlay::Weather => self.weather_in_words(),
        }
    }

    fn limits_in_words(&self) -> Vec<String> {
        let (language, words, mut lines) = (self.language, self.words, Vec::new());
        for unit in self.bloc_members() {
            let Some(rules) = self.sc.roster[unit].bloc.map(|bloc| self.sc.bloc(bloc)) else { continue };
            let (bloc, bound) =
                (language.label(&rules.name), self.state.tether(self.sc, unit).home().is_some());
            lines.extend(rules.tether.as_ref().map(|tether| match bound {
                true => tr!(
                    language,
                    "overlay-limits-tether",
                    bloc = bloc,
                    radius = tether.radius,
                    homes = words.any_hex(tether.homes)
                ),
                false => tr!(language, "overlay-limits-free", bloc = bloc),
            }));
            let ban = rules.ban.filter(|ban| self.state.holder(ban.city) == rules.side);
            lines.extend(
                ban.map(|ban| tr!(language, "overlay-limits-ban", bloc = bloc, city = words.hex(ban.city))),
            );
        }
        let split = self.sc.blocs_split.filter(|_| !lines.is_empty());
        lines.extend(split.map(|turn| tr!(language, "overlay-limits-split", turn = language.turn(turn))));
        if lines.is_empty() { vec![tr!(language, "overlay-limits-none")] } else { lines }
    }

    fn weather_in_words(&self) -> Vec<String> {
        let (language, winter, level) =
            (self.language, &self.sc.figures.winter, self.sc.weather.winter_level);
        let is_winter = |turn: &Turn| *turn >= self.state.turn() && turn.season() == Season::Winter;
        let when = match self.sc.calendar.turns().find(is_winter) {
            Some(turn) if turn == self.state.turn() => tr!(language, "overlay-weather-now"),
            Some(turn) => tr!(language, "overlay-weather-next", turn = language.turn(turn)),
            None => return vec![tr!(language, "overlay-weather-none")],
        };
        let drag = winter.drag(level).0;
        let effects = [
            (true, tr!(language, "overlay-weather-level", level = level)),
            (drag > 0 && level < winter.stops_armor, tr!(language, "overlay-weather-drag", points = drag)),
            (level >= winter.stops_armor, tr!(language, "overlay-weather-armor")),
            (
                (winter.caps_offensives..winter.stops_offensives).contains(&level),
                tr!(language, "overlay-weather-cap", factors = winter.offensive_cap.0),
            ),
            (level >= winter.stops_offensives, tr!(language, "overlay-weather-stop")),
            (level >= winter.weakens_infantry, tr!(language, "overlay-weather-infantry")),
        ];
        std::iter::once(when)
            .chain(effects.into_iter().filter_map(|(holds, line)| holds.then_some(line)))
            .collect()
    }
}
