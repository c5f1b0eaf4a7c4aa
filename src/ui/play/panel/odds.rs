//! The odds of an attack or an attrition, and what each face of the die would do.

use egui::{Align2, Color32, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::campaign::{AttackOdds, AttritionOdds, AttritionResult, CombatResult, Factors, Preview, Step};
use crate::dice::Die;
use crate::text::{Term, signed, tr};
use crate::ui::play::FrameContext;
use crate::ui::{kit, probe, theme};

impl FrameContext<'_> {
    pub(super) fn preview(&self, ui: &mut Ui, preview: Preview) {
        match preview {
            Preview::Attack(odds) => self.attack_odds(ui, &odds),
            Preview::Attrition(odds) => self.attrition_odds(ui, &odds),
            Preview::Overrun { attack, defence, loss } => {
                kit::total(ui, tr!(self.language, "play-attack-strength"), attack);
                kit::total(ui, tr!(self.language, "play-defence-strength"), defence);
                self.overrun_risk(ui, loss);
            }
            Preview::Certain => {}
        }
    }

    pub(super) fn overrun_risk(&self, ui: &mut Ui, loss: Factors) {
        let (die, factors) = (self.sc.figures.movement.overrun_mishap, self.language.factors(loss));
        ui.label(tr!(self.language, "play-overrun-result", die = die, factors = factors));
    }

    fn attack_odds(&self, ui: &mut Ui, odds: &AttackOdds) {
        let language = self.language;
        probe::fact(self.egui, "odds", odds.ratio);
        ui.spacing_mut().item_spacing.y = 2.0;
        kit::total(ui, tr!(language, "play-attack-strength"), odds.attack());
        terms(ui, language.attack_terms(odds), false);
        kit::total(ui, tr!(language, "play-defence-strength"), odds.defence());
        terms(ui, self.defence_in_brief(odds), false);
        self.words.attack_notes(self.state, odds).into_iter().for_each(|note| aside(ui, note));
        self.chances(ui, odds);
    }

    /// One term for all the defenders that share their modifiers, so that a full hex leaves room for the odds.
    fn defence_in_brief(&self, odds: &AttackOdds) -> Vec<Term> {
        let (sc, state) = (self.sc, self.state);
        let reasons = |unit| self.words.multiplier(state, odds, unit);
        let (mut left, mut terms) = (odds.defenders & sc.roster.ground, Vec::new());
        while let Some(first) = left.first() {
            let alike = left.filter(|unit| reasons(unit) == reasons(first));
            let (factors, dm) = (sc.roster.factors(alike), state.multiplier(sc, odds.approach, first));
            let name =
                tr!(self.language, "play-defenders", count = factors.0, dm = dm, reasons = reasons(first));
            terms.push(Term { name, value: (factors * dm).0.into() });
            left -= alike;
        }
        let air = Term { name: tr!(self.language, "odds-air-defence"), value: odds.air_defence.0.into() };
        terms.extend((air.value > 0).then_some(air));
        terms
    }

    /// An attack's column of the table, which can be read after the roll too.
    pub(super) fn chances(&self, ui: &mut Ui, odds: &AttackOdds) {
        let (language, hex) = (self.language, self.words.hex(odds.approach.hex));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            ui.label(
                RichText::new(format!("{} : {}", odds.ratio.attack, odds.ratio.defence))
                    .font(theme::serif(34.0)),
            );
            let rolls = odds.outcomes.iter().filter(|&&outcome| odds.clears(outcome)).count();
            ui.add(egui::Label::new(tr!(language, "play-clears", hex = hex, rolls = rolls)).wrap());
        });
        self.air_threat(ui, odds);
        terms(ui, language.die_terms(odds), true);
        attack_strip(ui, odds, None);
        let meaning = |die| {
            let outcome = odds.outcome(die);
            (outcome.result.to_string(), language.losses(odds, outcome))
        };
        meanings(ui, meaning);
    }

    pub(super) fn attrition_odds(&self, ui: &mut Ui, odds: &AttritionOdds) {
        let language = self.language;
        ui.spacing_mut().item_spacing.y = 2.0;
        kit::total(ui, tr!(language, "play-attrition-factors"), odds.factors);
        terms(ui, vec![Term { name: self.words.kinds(odds.units), value: odds.factors.0.into() }], false);
        kit::total(ui, tr!(language, "play-die-modifier"), signed(odds.die_modifier()));
        terms(ui, language.attrition_terms(odds), true);
        ui.add_space(4.0);
        attrition_strip(ui, odds, None);
        meanings(ui, |die| (attrition_code(odds.result(die)), language.attrition_result(odds.result(die))));
        let takes_hexes = odds.results.iter().any(|result| result.hexes > 0);
        self.words
            .no_hex_left(self.state, odds.zone & self.state.front_line(self.sc))
            .filter(|_| takes_hexes)
            .into_iter()
            .for_each(|note| aside(ui, note));
    }

    /// What the enemy's aircraft could still do to an attack that has not been declared.
    fn air_threat(&self, ui: &mut Ui, odds: &AttackOdds) {
        let (cover, worst) = self.state.odds_against_air(self.sc, odds);
        if cover > Factors::ZERO && self.is_asked() && !matches!(self.state.step(), Step::Fight(_)) {
            if worst == odds.ratio {
                return drop(kit::note(ui, tr!(self.language, "play-air-threat-none")));
            }
            let text = tr!(self.language, "play-air-threat", factors = cover.0, ratio = worst.to_string());
            aside(ui, text);
        }
    }
}

/// What the odds alone do not show.
fn aside(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(theme::bold(theme::SMALL)).color(theme::CAUTION));
}

/// The named parts of a figure, set in under it.
fn terms(ui: &mut Ui, terms: Vec<Term>, modifiers: bool) {
    for Term { name, value } in terms {
        let (font, width) = (theme::sans(theme::SMALL), ui.available_width());
        let name = ui.painter().layout(name.replace(" -", " −"), font.clone(), theme::INK, width - 40.0);
        let (rect, _) = ui.allocate_exact_size(vec2(width, name.size().y), Sense::hover());
        ui.painter().galley(rect.min + vec2(10.0, 0.0), name, theme::INK);
        let value = if modifiers { signed(value) } else { value.to_string() };
        ui.painter().text(rect.right_top(), Align2::RIGHT_TOP, value, font, theme::INK);
    }
}

/// The six results in the colour of the side that each favours; `rolled` is marked.
pub fn attack_strip(ui: &mut Ui, odds: &AttackOdds, rolled: Option<Die>) {
    strip(ui, rolled, |die| {
        let result = odds.outcome(die).result;
        let fill = match result {
            CombatResult::AttackerLoses | CombatResult::AttackerLosesHalf => theme::side(!odds.side),
            CombatResult::Exchange | CombatResult::CheapExchange(_) => theme::CAUTION,
            CombatResult::DefenderLosesHalf | CombatResult::DefenderLost => theme::side(odds.side),
        };
        (result.to_string(), fill)
    });
}

pub fn attrition_strip(ui: &mut Ui, odds: &AttritionOdds, rolled: Option<Die>) {
    strip(ui, rolled, |die| {
        let result = odds.result(die);
        (
            attrition_code(result),
            if result == AttritionResult::default() { theme::FADED } else { theme::side(odds.side) },
        )
    });
}

/// As the table prints it: `2C 1H`.
pub fn attrition_code(result: AttritionResult) -> String {
    match (result.counters, result.hexes) {
        (0, 0) => "–".to_owned(),
        (counters, 0) => format!("{counters}C"),
        (counters, hexes) => format!("{counters}C {hexes}H"),
    }
}

fn strip(ui: &mut Ui, rolled: Option<Die>, cell: impl Fn(Die) -> (String, Color32)) {
    let (all, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
    let step = all.width() / 6.0;
    for die in Die::FACES {
        let ((code, fill), mut painter) = (cell(die), ui.painter().clone());
        let rect =
            Rect::from_min_size(all.min + vec2(step * die.index() as f32 + 2.0, 3.0), vec2(step - 4.0, 30.0));
        if rolled == Some(die) {
            painter.rect_stroke(rect, 3, Stroke::new(2.5, theme::INK), StrokeKind::Outside);
        }
        let passed = rolled.is_some_and(|rolled| rolled != die);
        painter.rect_filled(rect, 3, fill.gamma_multiply(if passed { 0.2 } else { 1.0 }));
        let ink = if passed { theme::FADED } else { Color32::WHITE };
        let size = if code.len() > 4 { theme::SMALL } else { theme::BODY };
        painter.text(rect.center(), Align2::CENTER_CENTER, code, theme::bold(size), ink);
        painter.multiply_opacity(if passed { 0.4 } else { 1.0 });
        kit::paint_die(
            &painter,
            Rect::from_center_size(rect.center_bottom() + vec2(0.0, 12.0), Vec2::splat(17.0)),
            die,
        );
    }
}

/// What each result means, a clause to a line; results that come to the same thing share their words.
fn meanings(ui: &mut Ui, meaning: impl Fn(Die) -> (String, String)) {
    let mut meanings = Die::FACES.map(meaning).to_vec();
    meanings.dedup();
    for alike in meanings.chunk_by(|a, b| a.1 == b.1) {
        let codes = alike.iter().map(|(code, _)| code.as_str()).collect::<Vec<_>>().join(", ");
        let codes = ui.painter().layout(codes, theme::bold(theme::SMALL), theme::INK, 44.0);
        ui.add_space(2.0);
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(46.0, codes.size().y), Sense::hover());
            ui.painter().galley(rect.min, codes, theme::INK);
            ui.vertical(|ui| kit::small(ui, alike[0].1.replace("; ", ";\n")));
        });
    }
    ui.add_space(4.0);
}
