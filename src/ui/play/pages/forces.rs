//! Both force pools: what each kind costs, where it is built, and what arrives when.

use egui::{RichText, Ui};

use crate::campaign::{Arm, Brigades, Kind, State};
use crate::side::Side;
use crate::text::tr;
use crate::ui::play::FrameContext;
use crate::ui::{kit, theme};

impl FrameContext<'_> {
    pub(super) fn forces(&mut self, ui: &mut Ui) {
        self.by_side(ui, |frame, ui, side| {
            let (sc, language) = (frame.sc, frame.language);
            ui.spacing_mut().item_spacing.y = 3.0;
            kit::figure(ui, tr!(language, "forces-strength"), frame.state.strength(sc, side));
            let invasion =
                if frame.state.has_invaded(side) { "forces-invasion-used" } else { "forces-invasion-left" };
            kit::figure(ui, tr!(language, "play-invasion"), tr!(language, invasion));
            frame.brigade_meter(ui, side);
            for kind in sc.roster.kinds().filter(|&kind| sc.roster[kind].side == side) {
                ui.separator();
                frame.kind_row(ui, kind);
            }
        });
    }

    fn kind_row(&self, ui: &mut Ui, kind: Kind) {
        let (sc, state, language) = (self.sc, self.state, self.language);
        let all = sc.roster.of_kind(kind);
        let (on_map, pool, gone) = (all & state.board().on_map(), all & state.pool(), all & state.gone());
        let coming = all - sc.roster.arrived_by(state.turn()) - gone;
        let arrivals: Vec<String> = (sc.calendar.turns())
            .map(|turn| (turn, coming.filter(|unit| sc.roster[unit].arrives == Some(turn)).len()))
            .filter(|&(_, count)| count > 0)
            .map(|(turn, count)| format!("{} (+{count})", language.turn(turn)))
            .collect();
        ui.horizontal_top(|ui| {
            self.kind_counter(ui, kind, 36.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.horizontal(|ui| {
                    ui.label(RichText::new(self.words.kind(kind)).font(theme::bold(15.0)));
                    let counts = tr!(
                        language,
                        "forces-counts",
                        map = on_map.len(),
                        pool = pool.len(),
                        gone = gone.len()
                    );
                    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        ui.label(super::cell(counts))
                    });
                });
                kit::note(ui, self.provenance(kind));
                if !arrivals.is_empty() {
                    ui.label(super::cell(tr!(language, "forces-arrives", turns = arrivals.join(", "))));
                }
            });
        });
    }

    /// How a counter of a kind comes on to the map.
    fn provenance(&self, kind: Kind) -> String {
        let (sc, language, row) = (self.sc, self.language, &self.sc.roster[kind]);
        let lower =
            sc.roster.kinds().find(|&other| sc.roster[other].promotion.is_some_and(|step| step.to == kind));
        match (row.building, lower) {
            _ if row.arm == Arm::Replacement => tr!(language, "forces-free"),
            (Some(building), _) => {
                let (brps, places) =
                    (language.brps(State::price(sc, kind)), self.words.any_hex(building.places));
                tr!(language, "forces-built", brps = brps, places = places)
            }
            (None, Some(lower)) => {
                tr!(
                    language,
                    "forces-promoted",
                    brps = language.brps(sc.figures.logistics.promotion),
                    kind = self.words.kind(lower)
                )
            }
            (None, None) => tr!(language, "forces-never"),
        }
    }

    /// The count of rule 10.2 against its limit, for the side that it binds.
    pub(in crate::ui::play) fn brigade_meter(&self, ui: &mut Ui, side: Side) {
        let Some((count, limit)) = self.state.brigade_count(self.sc).filter(|_| side == Side::Republican)
        else {
            return;
        };
        let value = match self.state.brigades() {
            None => format!("{count} / {limit}"),
            Some(Brigades::Withdrawn) => tr!(self.language, "forces-brigades-withdrawn"),
            Some(Brigades::Kept) => tr!(self.language, "forces-brigades-kept"),
        };
        let tip = tr!(self.language, "forces-brigades-tip", limit = limit.0);
        kit::figure(ui, tr!(self.language, "forces-brigades"), value).on_hover_text(&tip);
        if self.state.brigades().is_none() && count >= limit {
            ui.label(RichText::new(tip).size(theme::SMALL).color(theme::DANGER));
        }
    }
}
