//! The construction phase: the pool with its costs and places, promotions, and what is coming.

use egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::campaign::{Arm, Brps, Kind, Order, Refusal, State, Units};
use crate::text::tr;
use crate::ui::board::{Face, Marks, explain_counter};
use crate::ui::kit::{self, Button};
use crate::ui::play::model::selection::Selection;
use crate::ui::play::pages::Page;
use crate::ui::play::{FrameContext, PlayCommand, Sheet};
use crate::ui::probe::Named;
use crate::ui::theme;

/// A row of the pool: a kind that BRPs could buy.
struct Offer {
    name: String,
    kind: Kind,
    title: String,
    detail: String,
    price: Brps,
    possible: bool,
    chosen: bool,
}

impl FrameContext<'_> {
    pub(super) fn construction(&mut self, ui: &mut Ui) {
        let (sc, state, language, side) = (self.sc, self.state, self.language, self.state.side());
        kit::total(ui, tr!(language, "play-to-spend"), language.brps(state.brps(side)));
        kit::note(ui, tr!(language, "play-carry-over", most = sc.sides[side].carry_over.0));
        self.brigade_meter(ui, side);
        self.promotions(ui);
        kit::subheading(ui, tr!(language, "play-pool"));
        let for_sale = |&kind: &Kind| {
            let row = &sc.roster[kind];
            row.side == side
                && row.building.is_some()
                && row.arm != Arm::Replacement
                && state.pool().meets(sc.roster.of_kind(kind))
        };
        let kinds: Vec<Kind> = sc.roster.kinds().filter(for_sale).collect();
        if kinds.is_empty() {
            kit::small(ui, tr!(language, "play-pool-empty"));
        }
        kinds.into_iter().for_each(|kind| self.for_sale(ui, kind));
        let coming = sc.roster.of_side[side] - sc.roster.arrived_by(state.turn()) - state.gone();
        if let Some(turn) = coming.iter().filter_map(|unit| sc.roster[unit].arrives).min() {
            kit::subheading(ui, tr!(language, "play-arriving", turn = language.turn(turn)));
            kit::small(ui, self.words.kinds(coming & sc.roster.arrived_by(turn)));
        }
        if kit::link(ui, "pool", tr!(language, "play-whole-pool")) {
            self.commands.push(PlayCommand::Open(Sheet::Page(Page::Forces)));
        }
    }

    fn for_sale(&mut self, ui: &mut Ui, kind: Kind) {
        let (sc, state, language) = (self.sc, self.state, self.language);
        let (sites, chosen) = (state.building_sites(sc, kind), self.selection.kind == Some(kind));
        let refusal = sites.is_empty().then(|| self.obstacle(kind)).flatten();
        let count = (state.pool() & sc.roster.of_kind(kind)).len();
        let offer = Offer {
            name: format!("build.{}", sc.roster[kind].id),
            kind,
            title: format!("{} ×{count}", self.words.kind(kind)),
            detail: refusal
                .as_ref()
                .map_or_else(|| self.words.any_hex(sites), |refusal| self.words.reason(refusal)),
            price: State::price(sc, kind),
            possible: !sites.is_empty(),
            chosen,
        };
        if self.offer_row(ui, &offer).clicked() {
            match refusal {
                Some(refusal) => self.shell.warn(self.words.reason(&refusal), Some(refusal.rule())),
                None => self.commands.push(PlayCommand::Hold(if chosen {
                    Selection::default()
                } else {
                    Selection::building(kind)
                })),
            }
        }
        if chosen {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(4.0);
                ui.label(tr!(language, "play-build-at"));
                for hex in sites {
                    let name = format!("site.{}", sc.map[hex].coord);
                    let button = Button::new(&name, self.words.hex(hex)).height(24.0);
                    self.offer(ui, button, PlayCommand::Give(vec![Order::Build(kind, hex)]));
                }
            });
        }
    }

    /// Why a kind can be built nowhere: the refusal at the likeliest of its places.
    fn obstacle(&self, kind: Kind) -> Option<Refusal> {
        let (places, held) =
            (self.sc.roster[kind].building?.places, self.state.board().held(self.state.side()));
        let hex = [places & held & self.state.marks().held, places & held, places]
            .iter()
            .find_map(|hexes| hexes.first())?;
        self.state.check(self.sc, Order::Build(kind, hex)).err()
    }

    fn promotions(&mut self, ui: &mut Ui) {
        let (sc, state, language) = (self.sc, self.state, self.language);
        let promotable = state.promotable(sc);
        if !promotable.is_empty() {
            kit::subheading(ui, tr!(language, "play-promotions"));
        }
        for kind in sc.roster.kinds() {
            let units = promotable & sc.roster.of_kind(kind);
            let Some(promotion) = sc.roster[kind].promotion.filter(|_| !units.is_empty()) else { continue };
            ui.horizontal_top(|ui| {
                self.kind_counter(ui, promotion.to, 36.0);
                ui.vertical(|ui| {
                    kit::total(
                        ui,
                        self.words.kind(promotion.to),
                        language.brps(sc.figures.logistics.promotion),
                    );
                    ui.horizontal_wrapped(|ui| self.promotion_buttons(ui, units));
                });
            });
        }
        // A unit that has been clicked on the map, and is not in the list.
        let refusal = (self.selection.units - promotable)
            .first()
            .and_then(|unit| state.check(sc, Order::Promote(unit)).err());
        refusal.iter().for_each(|refusal| self.refusal(ui, refusal));
    }

    fn promotion_buttons(&mut self, ui: &mut Ui, units: Units) {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for (unit, hex) in self.state.board().locate(units) {
            let (name, place) = (format!("promote.{}", self.sc.roster.id(unit)), self.words.hex(hex));
            let tip = tr!(
                self.language,
                "play-promote",
                kind = self.words.kind(self.sc.roster[unit].kind),
                hex = place.as_str()
            );
            let button =
                Button::new(&name, place).tip(tip).height(24.0).selected(self.selection.units.contains(unit));
            self.offer(ui, button, PlayCommand::Give(vec![Order::Promote(unit)]));
        }
    }

    fn offer_row(&self, ui: &mut Ui, offer: &Offer) -> Response {
        let (width, ink) = (ui.available_width(), if offer.possible { theme::INK } else { theme::FADED });
        let title = ui.painter().layout(offer.title.clone(), theme::bold(15.0), ink, width - 112.0);
        let detail = ui.painter().layout(
            offer.detail.clone(),
            theme::sans(theme::SMALL - 1.0),
            theme::FADED,
            width - 54.0,
        );
        let height = (title.size().y + detail.size().y + 10.0).max(44.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::CLICK);
        let (fill, edge) = match (offer.chosen, offer.possible) {
            (true, _) => (theme::CARD.lerp_to_gamma(theme::GOLD, 0.6), theme::INK),
            (_, true) if response.hovered() => (theme::CARD.lerp_to_gamma(theme::GOLD, 0.3), theme::INK),
            (_, true) => (theme::CARD, theme::FADED),
            (_, false) => (theme::PAPER, theme::SHADE),
        };
        ui.painter().rect(rect, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(if offer.possible { 1.0 } else { 0.5 });
        let counter = Rect::from_min_size(rect.min + Vec2::splat(4.0), Vec2::splat(36.0));
        Face::new(&self.sc.roster, offer.kind, Marks::NONE, self.language).paint(&painter, counter);
        ui.painter().galley(rect.min + vec2(48.0, 6.0 + title.size().y), detail, ink);
        ui.painter().galley(rect.min + vec2(48.0, 5.0), title, ink);
        let price = self.language.brps(offer.price);
        ui.painter().text(
            rect.right_top() + vec2(-6.0, 5.0),
            Align2::RIGHT_TOP,
            price,
            theme::bold(15.0),
            ink,
        );
        self.beckon(ui, &offer.name, rect.shrink(4.0));
        let response = response.named(&offer.name).on_hover_cursor(egui::CursorIcon::PointingHand);
        if !ui.rect_contains_pointer(counter) {
            return response;
        }
        response.on_hover_ui(|ui| explain_counter(ui, self.sc, offer.kind, Marks::NONE, self.language))
    }
}
