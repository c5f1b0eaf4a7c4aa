//! What happens without a click: the computer's play, dice, empty phases, hand-overs and autosaves.

use egui::Context;

use super::model::play_model::Due;
use super::model::{accounts, plan, tutorial};
use super::{Play, Sheet, Shown};
use crate::ai::{Computer, Level, ai_seed};
use crate::campaign::{Order, Refusal};
use crate::side::Side;
use crate::text::tr;
use crate::ui::board::Tableau;
use crate::ui::settings::Pace;
use crate::ui::shell::Shell;

impl Play {
    /// Plays on until something must be watched, waited for or asked.
    pub(super) fn go_on(&mut self, egui: &Context, shell: &mut Shell) {
        self.presentation.progress = None;
        self.take_advice(egui);
        let is_held = |play: &Self, shell: &Shell| play.presentation.sheet.is_some() || shell.is_covered();
        while !self.board.is_playing() && !is_held(self, shell) {
            let revision = self.model.revision;
            self.presentation.withheld = None;
            if let Err(refusal) = self.step(egui, shell) {
                // Only a computer's order could be refused here; asking it again at once would never end.
                self.agenda.clear();
                self.presentation.paused = true;
                self.refuse(&refusal, shell);
            }
            if self.model.revision == revision {
                break;
            }
            let at_once = self.presentation.skipping || shell.settings.pace == Pace::Instant;
            self.show_changes();
            if at_once {
                self.board.skip();
            }
            egui.request_repaint();
            if self.agenda.is_empty() {
                // Where thinking is done in slices, each plan waits for a frame of its own.
                break;
            }
        }
        if !self.board.is_playing() {
            self.presentation.withheld = None;
        }
        if self.presentation.withheld.is_none() {
            tutorial::catch_up(&mut self.model);
        }
        let state = self.model.state();
        if self.autosaved.0 != (state.turn(), state.side(), state.phase()) {
            // The guide opens an overlay, which a newcomer would leave over all its later steps.
            self.presentation.overlay.take_if(|_| self.model.terms.tutorial.is_some());
            self.autosave(shell);
        }
    }

    fn step(&mut self, egui: &Context, shell: &mut Shell) -> Result<(), Refusal> {
        match self.model.due(&shell.settings) {
            Due::Player(side) | Due::Throw(side) => {
                self.presentation.skipping &= side != self.model.state().side()
            }
            Due::Computer(..) if self.presentation.paused => {}
            Due::Computer(side, level) => return self.let_computer_play(egui, side, level),
            Due::Suggestion => return self.model.give(self.model.suggestion.clone().as_slice()),
            Due::Dice => self.model.roll(&[]),
            Due::EmptyPhase => {
                let language = shell.language();
                shell.notify(tr!(
                    language,
                    "play-phase-empty",
                    phase = language.phase(self.model.state().phase())
                ));
                return self.model.pass_over();
            }
            Due::Briefing(side) => {
                self.model.brief(side);
                self.presentation.sheet = (self.model.humans() == 2).then_some(Sheet::HandOver(side));
                egui.request_repaint();
            }
            Due::Over if self.presentation.ended => {}
            Due::Over => (self.presentation.ended, self.presentation.sheet) = (true, Some(Sheet::Ending)),
        }
        Ok(())
    }

    fn let_computer_play(&mut self, egui: &Context, side: Side, level: Level) -> Result<(), Refusal> {
        if self.agenda.is_empty() {
            let game = self.model.journal.game();
            let task = self.thinking.get_or_insert_with(|| {
                plan::think(
                    self.computers[side]
                        .take()
                        .unwrap_or_else(|| Computer::new(level, ai_seed(game.dice().seed(), side))),
                    game,
                )
            });
            let Some(thought) = task.poll(egui) else {
                self.presentation.progress = Some(task.progress().copied().unwrap_or(0.0));
                return Ok(());
            };
            self.thinking = None;
            if let Some((computer, plan)) = thought {
                (self.computers[side], self.agenda) = (Some(computer), plan.orders.into());
            }
        }
        self.agenda.pop_front().map_or(Ok(()), |order| self.model.give(&[order]))
    }

    fn take_advice(&mut self, egui: &Context) {
        let Some(task) = &mut self.advising else { return };
        let Some(thought) = task.poll(egui) else {
            return self.presentation.progress = Some(task.progress().copied().unwrap_or(0.0));
        };
        self.advising = None;
        self.presentation.hint = thought.map(|(_, mut plan)| {
            // Ending the phase is the player's own step, with its warnings.
            plan.orders.retain(|&order| order != Order::End);
            plan
        });
    }

    /// Hands the board whatever has happened since it was last told.
    pub(super) fn show_changes(&mut self) {
        let (model, events) = (&self.model, self.model.journal.events());
        if self.shown.revision == model.revision {
            return;
        }
        let news = events.get(self.shown.events..).unwrap_or_default();
        let rolled = news.iter().any(|event| accounts::roller(event).is_some());
        if self.presentation.withheld.is_none() && (rolled || !model.is_human(self.shown.side)) {
            self.presentation.withheld = Some(self.shown.events);
        }
        self.board.play(news, Tableau::of(model.scenario(), model.state()));
        // Skipping ends with the player turn, so that a watched war can be skipped a turn at a time.
        self.presentation.skipping &= self.shown.side == model.state().side();
        self.shown = Shown::of(model);
        (self.presentation.hint, self.advising, self.presentation.dragging) = (None, None, false);
    }

    /// A war between two computers is not saved, lest it crowd out the player's own.
    pub(super) fn autosave(&mut self, shell: &mut Shell) {
        let state = self.model.state();
        let changed = self.autosaved.1 != self.model.revision;
        self.autosaved = ((state.turn(), state.side(), state.phase()), self.model.revision);
        if changed && self.model.humans() > 0 && !self.model.journal.game().log().is_empty() {
            shell.autosave(&self.model.save());
        }
    }
}
