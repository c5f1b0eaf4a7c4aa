//! Both surrenders as they now stand, and the victory table.

use egui::{RichText, Ui};

use super::{cell, ruled_table, two_columns};
use crate::campaign::{Hexes, Victory};
use crate::side::Side;
use crate::text::tr;
use crate::ui::play::FrameContext;
use crate::ui::{kit, theme};

impl FrameContext<'_> {
    pub(super) fn victory(&mut self, ui: &mut Ui) {
        let language = self.language;
        two_columns(ui, |ui, at| {
            if at == 0 {
                return self.surrenders(ui);
            }
            kit::subheading(ui, tr!(language, "victory-page-table"));
            self.victory_table(ui);
            self.shell.rule_link(ui, "2.5");
            if let Some(first) = self.model.save.terms.first_leg {
                kit::subheading(ui, tr!(language, "ending-return-match"));
                ui.label(self.first_leg(first));
            }
        });
    }

    fn surrenders(&mut self, ui: &mut Ui) {
        let (sc, state, language, rules) = (self.sc, self.state, self.language, &self.sc.victory);
        kit::subheading(ui, tr!(language, "victory-page-republic"));
        ui.label(tr!(language, "victory-page-republic-rule"));
        self.holders(ui, rules.cities);
        self.shell.rule_link(ui, "2.3");
        if rules.give_up_cities.is_empty() {
            return;
        }
        kit::subheading(ui, tr!(language, "victory-page-nationalists"));
        ui.label(tr!(language, "victory-page-nationalists-rule", ratio = rules.give_up_ratio));
        self.holders(ui, rules.give_up_cities);
        let [nationalist, republican] = Side::BOTH.map(|side| state.strength(sc, side).0);
        kit::figure(
            ui,
            tr!(language, "forces-strength"),
            tr!(language, "victory-page-strengths", nationalist = nationalist, republican = republican),
        );
        self.shell.rule_link(ui, "2.4");
    }

    fn holders(&self, ui: &mut Ui, cities: Hexes) {
        for city in cities {
            ui.horizontal(|ui| {
                let holder = self.state.holder(city);
                ui.add_space(12.0);
                ui.label(RichText::new(self.words.hex(city)).font(theme::bold(theme::BODY)));
                ui.colored_label(
                    theme::side(holder),
                    tr!(self.language, "victory-page-held", side = holder.name()),
                );
            });
        }
    }

    /// The row that stands, or would if the Republic surrendered now, is marked.
    pub(super) fn victory_table(&self, ui: &mut Ui) {
        let (language, rules, outcome) = (self.language, &self.sc.victory, self.state.outcome());
        let standing = outcome.map_or(rules.result(self.state.turn()), |outcome| outcome.victory);
        let dated = rules.by_turn.iter().enumerate().map(|(at, &(turn, victory))| {
            let follows = at > 0 && rules.by_turn[at - 1].0.plus(1) == turn;
            let turn = language.turn(turn);
            (if follows { turn } else { tr!(language, "victory-page-by", turn = turn) }, victory)
        });
        let mark = if outcome.is_some() {
            tr!(language, "victory-page-this-war")
        } else {
            tr!(language, "victory-page-now")
        };
        let rows = dated.chain([(tr!(language, "victory-page-never"), Victory::RepublicanDecisive)]).map(
            |(when, victory)| {
                let texts = [
                    when,
                    language.victory(victory),
                    if victory == standing { mark.clone() } else { String::new() },
                ];
                let font = if victory == standing { theme::bold(15.0) } else { theme::sans(15.0) };
                texts.map(|text| cell(text).font(font.clone())).to_vec()
            },
        );
        ruled_table(
            ui,
            &[tr!(language, "victory-page-surrender"), tr!(language, "play-result"), String::new()],
            rows,
        );
    }
}
