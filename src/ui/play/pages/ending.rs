//! The end of the war: the result, what it means, and how it came about.

use egui::{Key, Modifiers, RichText, Ui};

use super::two_columns;
use crate::campaign::{Event, Outcome};
use crate::side::Side;
use crate::store::FirstLeg;
use crate::study::Replay;
use crate::text::tr;
use crate::ui::kit::{self, Button};
use crate::ui::play::{FrameContext, PlayCommand};
use crate::ui::rematch;
use crate::ui::{study, theme};

impl FrameContext<'_> {
    pub(super) fn ending(&mut self) -> bool {
        let (egui, language) = (self.egui, self.language);
        let Some(outcome) = self.state.outcome() else { return true };
        let closed = kit::modal(
            egui,
            "ending",
            &tr!(language, "ending-title", turn = language.turn(outcome.turn)),
            1000.0,
            |ui| {
                let colour = outcome.victory.winner().map_or(theme::INK, theme::side);
                ui.label(
                    RichText::new(language.victory(outcome.victory)).font(theme::serif(34.0)).color(colour),
                );
                let meaning = match outcome.surrendered {
                    Some(Side::Nationalist) => tr!(language, "ending-meaning-given-up"),
                    _ => tr!(language, &format!("ending-meaning-{}", outcome.victory.name())),
                };
                ui.label(RichText::new(meaning).font(theme::italic(19.0)));
                two_columns(ui, |ui, at| {
                    if at == 0 {
                        self.course_of_the_war(ui);
                    } else {
                        kit::subheading(ui, tr!(language, "victory-page-table"));
                        self.victory_table(ui);
                        self.losses(ui);
                    }
                });
                self.match_result(ui, outcome);
                ui.add_space(10.0);
                ui.horizontal(|ui| self.ways_on(ui));
            },
        );
        closed || kit::struck(egui, Modifiers::NONE, Key::Enter)
    }

    fn course_of_the_war(&mut self, ui: &mut Ui) {
        let replay = self.presentation.replay.get_or_init(|| Replay::new(self.model.game()));
        study::beside(ui, self.shell, replay);
    }

    fn losses(&self, ui: &mut Ui) {
        let (sc, language) = (self.sc, self.language);
        kit::subheading(ui, tr!(language, "ending-losses"));
        for side in Side::BOTH {
            let lost = self.told().iter().filter_map(|event| match *event {
                Event::Lost { unit, .. } if sc.roster[unit].side == side => Some(sc.roster[unit].factors),
                _ => None,
            });
            kit::figure(ui, language.side(side), language.factors(lost.sum()));
        }
    }

    pub(super) fn first_leg(&self, first: FirstLeg) -> String {
        match first.surrender {
            Some(turn) => tr!(self.language, "ending-first-leg", turn = self.language.turn(turn)),
            None => tr!(self.language, "ending-first-leg-held"),
        }
    }

    fn match_result(&self, ui: &mut Ui, outcome: Outcome) {
        let Some(first) = self.model.save.terms.first_leg else { return };
        kit::subheading(ui, tr!(self.language, "ending-return-match"));
        ui.label(self.first_leg(first));
        let verdict = match rematch::match_winner(first, outcome) {
            Some(side) => tr!(self.language, "ending-match-won", side = side.name()),
            None => tr!(self.language, "ending-match-drawn"),
        };
        ui.label(RichText::new(verdict).font(theme::bold(18.0)));
    }

    fn ways_on(&mut self, ui: &mut Ui) {
        let language = self.language;
        self.offer(ui, Button::new("ending.map", tr!(language, "ending-map")).primary(), PlayCommand::Close);
        if self.model.save.terms.first_leg.is_none() && self.model.humans() > 0 {
            let button = Button::new("ending.return", tr!(language, "ending-return-match"));
            self.offer(ui, button.tip(tr!(language, "ending-return-tip")), PlayCommand::ReturnMatch);
        }
        study::ways_to_study(ui, self.shell, self.model.game());
        self.offer(ui, Button::new("ending.save", tr!(language, "play-save")), PlayCommand::Save);
        self.offer(ui, Button::new("ending.leave", tr!(language, "play-leave")), PlayCommand::Leave);
    }
}
