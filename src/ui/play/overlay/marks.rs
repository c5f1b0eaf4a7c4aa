//! What each overlay draws on the map.

use egui::{Color32, Stroke};

use super::Overlay;
use crate::campaign::{Hex, Hexes, Source, Supply, SupplyMap, Unit};
use crate::side::Side;
use crate::text::tr;
use crate::ui::board::Canvas;
use crate::ui::play::FrameContext;
use crate::ui::play::model::warnings;
use crate::ui::theme;

impl FrameContext<'_> {
    pub(in crate::ui::play) fn paint_overlay(&self, canvas: &Canvas) {
        let (sc, state, own) = (self.sc, self.state, self.viewer());
        match self.presentation.overlay {
            None => {}
            Some(Overlay::Supply) => Side::BOTH.into_iter().for_each(|side| self.paint_supply(canvas, side)),
            Some(Overlay::Reach) => {
                let reach = warnings::reach(sc, state, !own);
                canvas.hatch(reach & state.board().held(own), theme::side(!own));
                let stands =
                    reach | state.board().hexes_of(state.ground_forces(sc, !own) - sc.roster.replacements);
                for hex in sc.map.around(stands) & state.board().garrisoned(own) {
                    canvas.tag(hex, "!", theme::side(!own));
                }
                for hex in (sc.landings & state.board().held(own)).filter(|_| !state.has_invaded(!own)) {
                    canvas.tag(hex, tr!(self.language, "play-tag-landing"), theme::side(!own));
                }
            }
            Some(Overlay::Air) => {
                let (enemy, friendly) = (self.air_cover(!own), self.air_cover(own));
                let hexes = |cover: &[(Hex, u16)]| cover.iter().map(|&(hex, _)| hex).collect();
                canvas.hatch(hexes(&enemy), theme::side(!own).gamma_multiply(0.7));
                canvas.outline(hexes(&friendly), Stroke::new(4.0, theme::side(own)));
                let factors = |cover: &[(Hex, u16)], hex| {
                    cover.iter().find(|(other, _)| *other == hex).map_or(0, |found| found.1)
                };
                for hex in state.board().garrisoned(own) | state.board().garrisoned(!own) {
                    canvas.tag(
                        hex,
                        format!("{}/{}", factors(&friendly, hex), factors(&enemy, hex)),
                        theme::INK,
                    );
                }
            }
            Some(Overlay::Limits) => self.paint_limits(canvas),
            Some(Overlay::Weather) => {
                canvas.tint(sc.weather.wintry, Color32::WHITE.gamma_multiply(0.45), 1.0);
                canvas.outline(sc.weather.wintry, Stroke::new(3.0, theme::LINK));
            }
        }
    }

    /// The air factors that a side has within range of each hex, where it has any.
    fn air_cover(&self, side: Side) -> Vec<(Hex, u16)> {
        let factors = |hex| self.sc.roster.factors(self.state.ready_aircraft(self.sc, side, hex)).0;
        self.sc.map.all.iter().map(|hex| (hex, factors(hex))).filter(|&(_, factors)| factors > 0).collect()
    }

    fn paint_supply(&self, canvas: &Canvas, side: Side) {
        let (sc, state, language) = (self.sc, self.state, self.language);
        let (held, common) = (state.board().held(side), state.supply_map(sc, side, None));
        let (rules, mut supplied) = (&sc.sides[side], common.supplied);
        let mut borders = Hexes::EMPTY;
        let map_of = |unit: Unit| state.supply_map(sc, side, sc.roster[unit].bloc);
        for (unit, hex) in state.board().locate(state.ground_forces(sc, side) - sc.roster.partisans) {
            let map = if sc.roster[unit].bloc.is_some() { map_of(unit) } else { common };
            supplied |= map.supplied;
            let line = self.supply_line(side, unit, hex, &map);
            canvas.dotted_path(&line, theme::side(side));
            borders |= rules.open_border.filter(|border| line.last() == Some(&border));
        }
        canvas.tint(supplied - common.full, theme::GOLD.gamma_multiply(0.45), 1.0);
        canvas.hatch(held - supplied, theme::INK);
        let best = |hex| {
            rules
                .sources
                .iter()
                .filter(|source| source.hex == hex)
                .max_by_key(|source| (source.bloc.is_none(), source.supply))
        };
        for source in held.iter().filter_map(best) {
            let (text, fill) = if source.supply == Supply::Full {
                ("play-tag-full", theme::GOOD)
            } else {
                ("play-tag-limited", theme::GOLD)
            };
            canvas.tag(
                source.hex,
                format!("{}{}", tr!(language, text), if source.local { "*" } else { "" }),
                fill,
            );
        }
        for hex in held.filter(|hex| best(hex).is_none()) {
            let (text, fill) = match common.at(hex) {
                _ if borders.contains(hex) => ("play-tag-border", theme::GOOD),
                _ if common.airlifts.contains(hex) => ("play-tag-airlift", theme::GOLD),
                Supply::Limited => ("play-tag-half", theme::GOLD),
                Supply::Unsupplied if supplied.contains(hex) => ("play-tag-bloc", theme::GOLD),
                _ => continue,
            };
            canvas.tag(hex, tr!(language, text), fill);
        }
    }

    /// A shortest line from a unit to a source of the supply that it can trace; empty if it has none, or needs none.
    fn supply_line(&self, side: Side, unit: Unit, from: Hex, map: &SupplyMap) -> Vec<Hex> {
        let (rules, supply) = (&self.sc.sides[side], map.at(from));
        let serves = |source: &&Source| {
            !source.local
                && source.supply == supply
                && source.bloc.is_none_or(|bloc| Some(bloc) == self.sc.roster[unit].bloc)
        };
        let others = if supply == Supply::Full { rules.open_border & map.open } else { map.airlifts };
        let sources =
            rules.sources.iter().filter(serves).map(|source| source.hex).collect::<Hexes>() | others;
        let ends = sources & self.state.board().held(side);
        let steps = |&hex: &Hex| self.sc.map.neighbours(hex) & (map.open | ends);
        pathfinding::prelude::bfs(&from, steps, |&hex| ends.contains(hex)).unwrap_or_default()
    }

    fn paint_limits(&self, canvas: &Canvas) {
        for (at, unit) in self.bloc_members().iter().enumerate() {
            let (kind, tether) = (self.sc.roster.kind_of(unit), self.state.tether(self.sc, unit));
            let Some(bloc) = kind.bloc.map(|bloc| self.sc.bloc(bloc)) else { continue };
            let colour = Color32::from_rgb(kind.colour[0], kind.colour[1], kind.colour[2]);
            if let Some(home) = tether.home() {
                canvas.tint(home, colour.gamma_multiply(0.22), 1.0);
                canvas.outline(home, Stroke::new(4.5 - at.min(2) as f32, colour));
            }
            for home in bloc.tether.as_ref().map_or(Hexes::EMPTY, |tether| tether.homes) {
                canvas.tag(home, self.language.label(&bloc.name), colour);
            }
            if let Some(ban) = bloc.ban.filter(|ban| self.state.holder(ban.city) == bloc.side) {
                canvas.hatch(Hexes::of(ban.city), colour);
            }
        }
    }
}
