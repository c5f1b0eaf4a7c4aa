//! The battlefield on screen: what is lit on it, and what a click on it does.

use egui::{Align2, Color32, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};

use super::BattleScreen;
use super::art::{Counter, Easel, command_colour, paint_face};
use super::selection::{self, Aim, Selection};
use crate::battle::{
    Cell, Cells, Decision, Element, ElementId, Elements, Event, Face, Mark, Order, RULES, Refusal, Source,
    State,
};
use crate::text::{BattleWords, Language};
use crate::ui::kit::Icon;
use crate::ui::shell::Shell;
use crate::ui::{probe, theme};

/// What is under the pointer.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    pub counter: Option<ElementId>,
}

impl BattleScreen {
    pub(super) fn map(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, state) = (shell.language(), self.state().clone());
        let area = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
        self.board.rect = area.rect;
        if self.sheet.is_none() && !shell.is_covered() {
            if self.board.is_playing() {
                ui.ctx().request_repaint();
            }
            self.board.advance(ui.input(|input| input.stable_dt).min(0.1), shell.settings.pace);
        }
        let easel = Easel { painter: ui.painter_at(area.rect), lens: self.board.camera.drive(&area, true) };
        let counters = self.lay_out(&easel);
        let spot = area.hover_pos().or(area.interact_pointer_pos()).and_then(|pointer| {
            let counter =
                counters.iter().rev().find(|(.., rect)| rect.contains(pointer)).map(|(piece, ..)| piece);
            let cell = counter.map(|piece| piece.cell).or(Cell::at(easel.lens.hex_at(pointer)));
            Some(Spot {
                cell: cell.filter(|&cell| state.field().has(cell))?,
                counter: counter.map(|piece| piece.id),
            })
        });
        let intent = spot.and_then(|spot| self.intent(spot));

        self.board.landscape.paint(&easel, state.setup(), state.is_night());
        self.light_ground(&easel, &state, spot);
        easel.objectives(state.setup());
        easel.names(
            state.setup(),
            language,
            state.setup().elements().iter().map(|element| element.cell).collect(),
        );
        self.paint_counters(&easel, &state, &counters);
        easel.holders(state.setup(), |cell| state.holder(cell));
        if self.is_free() {
            self.light_targets(&easel, &state);
        }
        if let Some(spot) = spot.filter(|_| !area.dragged()) {
            self.preview(ui, &easel, language, spot, intent.as_ref());
        }
        self.paint_action(&easel, language);

        for cell in state.field().cells() {
            let clear = easel.centre(cell) + vec2(0.0, 0.45) * easel.lens.scale;
            probe::place(
                ui.ctx(),
                format_args!("hex.{cell}"),
                Rect::from_center_size(clear, Vec2::splat(2.0)).intersect(area.rect),
            );
        }
        self.board.camera.buttons(ui, area.rect, language);
        self.guide(ui, area.rect, language);
        if let Some(spot) = spot {
            self.take_click(&area, spot, intent);
        }
    }

    /// Each piece with its solidity and its place on screen, in the order painted.
    fn lay_out(&self, easel: &Easel) -> Vec<(Element, f32, Rect)> {
        let pieces = self.board.pieces.iter().filter(|piece| piece.fate.is_none());
        let guarded: Cells = pieces.clone().filter(|piece| !piece.is_hq()).map(|piece| piece.cell).collect();
        let place = |piece: &Element| {
            let (at, solidity) = self.board.pose(piece);
            (
                *piece,
                solidity,
                Counter::place(
                    piece,
                    easel.lens.to_screen(at),
                    easel.lens.scale,
                    !guarded.contains(piece.cell),
                ),
            )
        };
        let mut counters: Vec<_> = pieces.map(place).collect();
        counters.sort_by_key(|(piece, ..)| piece.is_hq() || !piece.stands());
        counters
    }

    /// The order that a click would give, unless it would only pick something up.
    fn intent(&self, spot: Spot) -> Option<Result<Order, Refusal>> {
        let state = self.state();
        match state.pending() {
            _ if !self.is_asked() => None,
            Some(Decision::Advance { to, .. }) => (spot.cell == to).then_some(Ok(Order::Advance)),
            Some(Decision::Sabotage) => spot
                .counter
                .map(|id| Order::Sabotage(state[id].hq))
                .map(|order| state.check(&order).map(|_| order)),
            Some(Decision::Retire { .. }) => None,
            None => {
                let own = spot.counter.filter(|&id| state[id].side == state.side());
                // A selected HQ joins the element that is clicked.
                let joins = self.selection.selected.only().is_some_and(|id| state[id].is_hq())
                    && self.selection.reach(state).contains(spot.cell);
                if own.is_some() && !joins { None } else { self.selection.intent(state, spot.cell) }
            }
        }
    }

    fn take_click(&mut self, area: &Response, spot: Spot, intent: Option<Result<Order, Refusal>>) {
        let state = self.state().clone();
        let own = spot
            .counter
            .filter(|&id| state[id].side == state.side() && state[id].fate.is_none() && self.is_free());
        if !(area.clicked() || area.secondary_clicked()) {
            return;
        }
        self.refused = None;
        let hostile = state.occupant(spot.cell).is_some_and(|occupant| occupant.side != state.side());
        let intent = match (area.clicked(), own) {
            (true, Some(id)) if area.ctx.input(|input| input.modifiers.shift) => {
                return self.selection.selected.set(id, !self.selection.selected.contains(id));
            }
            (true, Some(id)) if intent.is_none() => return self.selection.pick(&state, id),
            (true, _) => intent,
            (false, Some(id)) => return self.selection = Selection::of(state.group_of(id)),
            (false, None) if hostile && self.is_free() => {
                Selection { aim: Aim::Assault, ..self.selection }.intent(&state, spot.cell)
            }
            (false, None) => return self.selection = Selection::default(),
        };
        match intent {
            Some(Ok(order)) => self.give(order),
            Some(Err(refusal)) => self.refused = Some(refusal),
            None => {}
        }
    }

    /// Radii, reach, range and sight.
    fn light_ground(&self, easel: &Easel, state: &State, spot: Option<Spot>) {
        let field = state.field();
        if let Some(from) = spot.map(|spot| spot.cell).filter(|_| self.sight) {
            easel.wash(
                field.cells().filter(|cell| !state.sees(from, cell)),
                Color32::from_black_alpha(105),
                1.0,
            );
        }
        let in_mind =
            self.selection.selected.first().or(spot.and_then(|spot| spot.counter)).map(|id| state[id].hq);
        let hqs = self
            .board
            .pieces
            .iter()
            .filter(|piece| piece.is_hq() && piece.fate.is_none() && !state.command(piece.id).brigade);
        for (place, hq) in hqs.filter(|hq| hq.side == state.side() || in_mind == Some(hq.id)).enumerate() {
            let within = field.cells().filter(|cell| cell.distance(hq.cell) <= RULES.radius);
            let (width, strength) = if in_mind == Some(hq.id) { (3.0, 1.0) } else { (2.0, 0.7) };
            let inside = 0.04 + 0.05 * (place % 4) as f32;
            easel.outline(
                within,
                inside,
                Stroke::new(width + 1.6, theme::INK.gamma_multiply(strength * 0.6)),
            );
            easel.outline(
                within,
                inside,
                Stroke::new(width, command_colour(state, hq.id).gamma_multiply(0.6 + 0.4 * strength)),
            );
        }
        if let Some(Decision::Advance { to, .. }) = state.pending().filter(|_| self.is_asked()) {
            easel.wash(Cells::of(to), theme::GOLD.gamma_multiply(0.8), 0.9);
        }
        if !self.is_free() {
            return;
        }
        let solvent = self.selection.is_solvent(state);
        let reach = self.selection.reach(state);
        easel.wash(reach, Color32::WHITE.gamma_multiply(if solvent { 0.5 } else { 0.15 }), 0.92);
        easel.outline(
            reach,
            0.02,
            Stroke::new(1.2, theme::INK.gamma_multiply(if solvent { 0.8 } else { 0.3 })),
        );
        if let Some(element) =
            self.selection.selected.only().map(|id| &state[id]).filter(|it| !it.has(Mark::Fought))
        {
            let kind = element.kind.rules();
            let lobbed = kind.indirect.and_then(|indirect| indirect.range).unwrap_or(0);
            let covers = |cell: Cell| {
                let distance = cell.distance(element.cell);
                distance <= lobbed
                    || (usize::from(distance) <= kind.reach.len() && state.sees(element.cell, cell))
            };
            easel.dashed_outline(field.cells().filter(covers), Stroke::new(2.0, theme::DANGER));
        }
    }

    fn paint_counters(&self, easel: &Easel, state: &State, counters: &[(Element, f32, Rect)]) {
        let deciding = match state.pending() {
            Some(Decision::Advance { element: id, .. } | Decision::Retire { cavalry: id, .. }) => {
                Elements::of(id)
            }
            _ => Elements::EMPTY,
        };
        for (piece, solidity, rect) in counters {
            let (counter, mut painter) = (Counter::new(state, piece), easel.painter.clone());
            painter.set_opacity(*solidity);
            if (self.selection.selected | deciding).contains(piece.id) {
                counter.ring(&painter, *rect, theme::GOLD);
            }
            counter.paint(&painter, *rect);
            probe::place(
                painter.ctx(),
                format_args!("element.{}", piece.id),
                rect.intersect(easel.lens.rect),
            );
        }
        for (hq, _, rect) in counters.iter().filter(|(piece, ..)| piece.is_hq() && piece.side == state.side())
        {
            if self.sheet != Some(super::Sheet::Offer) && state.verdict().is_none() {
                easel.tag(
                    rect.right_top() + vec2(3.0, -1.0),
                    state.command(hq.id).points.to_string(),
                    command_colour(state, hq.id),
                    theme::INK,
                );
            }
        }
    }

    /// A ring round each enemy that can be attacked, with the chance that it loses a block.
    fn light_targets(&self, easel: &Easel, state: &State) {
        let mut targets = selection::targets(state, self.selection);
        targets.retain(|(_, order)| state.check(order).is_ok());
        for &(cell, _) in &targets {
            easel.painter.circle_stroke(
                easel.centre(cell),
                easel.lens.scale * 0.52,
                Stroke::new(2.5, theme::DANGER),
            );
        }
        for (cell, odds) in targets.iter().filter_map(|(cell, order)| Some((*cell, state.odds(order).ok()?)))
        {
            let at = easel.centre(cell) + vec2(0.0, 0.52 * easel.lens.scale);
            easel.tag(at, format!("{}%", odds.hurt().percent()), theme::CARD, theme::DANGER);
        }
    }

    /// The attack that the stage is showing: its line of fire, then its dice.
    fn paint_action(&self, easel: &Easel, language: Language) {
        let ([Event::Attacked { source, target, at, faces, hits, flags }], share) = self.board.now() else {
            return;
        };
        let piece = |id: ElementId| self.board.pieces.iter().find(|piece| piece.id == id);
        let (to, flight) = (easel.centre(*at), (share * 4.0).min(1.0));
        for from in source.elements().iter().filter_map(piece).map(|piece| easel.centre(piece.cell)) {
            let rise = if matches!(source, Source::Shells(_)) { from.distance(to) * 0.8 } else { 0.0 };
            let point = |run: f32| from.lerp(to, run) - vec2(0.0, rise * run * (1.0 - run));
            easel.trace(
                (0..=16_u8).map(|step| point(flight * f32::from(step) / 16.0)).collect(),
                theme::DANGER,
            );
        }
        if matches!(source, Source::Air(_)) {
            let over = to + vec2(0.0, 3.0 - 9.0 * share) * easel.lens.scale;
            Icon::Aircraft.paint(
                &easel.painter,
                Rect::from_center_size(over, Vec2::splat(easel.lens.scale * 1.1)),
                theme::INK,
            );
        }
        if flight < 1.0 {
            return;
        }
        easel.painter.circle_stroke(
            to,
            easel.lens.scale * (0.35 + 0.3 * share),
            Stroke::new(3.0, theme::DANGER.gamma_multiply((1.25 - share).min(1.0))),
        );
        let melee = matches!(source, Source::Assault(_) | Source::StrikeBack(_));
        let sabres = melee
            && source
                .elements()
                .iter()
                .filter_map(piece)
                .any(|by| piece(*target).is_some_and(|it| by.wields_sabres(it)));
        let tells = |face| {
            face == Face::Flag
                || piece(*target).is_some_and(|it| it.symbol() == face)
                || (sabres && face == Face::Sabre)
        };
        let size = vec2(faces.len() as f32 * 28.0, 26.0);
        let tray = Align2::CENTER_BOTTOM.anchor_size(to - vec2(0.0, easel.lens.scale * 0.6 + 20.0), size);
        let corner: Pos2 = tray.min.clamp(
            easel.lens.rect.min + Vec2::splat(4.0),
            (easel.lens.rect.max - size).max(easel.lens.rect.min + Vec2::splat(4.0)),
        );
        for (index, &face) in faces.iter().enumerate() {
            paint_face(
                &easel.painter,
                Rect::from_min_size(corner + vec2(index as f32 * 28.0, 0.0), Vec2::splat(26.0)),
                face,
                tells(face),
            );
        }
        let effect = BattleWords::new(language, self.state().setup()).effect(*hits, *flags);
        easel.tag(corner + vec2(size.x / 2.0, 38.0), effect, theme::RAIL, theme::CARD);
    }
}
