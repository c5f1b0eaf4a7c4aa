//! The campaign's play screen.
//!
//! [`model`] holds the game and the player's half-made orders, and draws nothing. Each frame the rest reads it
//! through a [`FrameContext`], and asks for changes as [`PlayCommand`]s, which [`Play`] then carries out.

mod model;

mod context;

mod bar;
mod map;
mod overlay;
mod pages;
mod panel;
mod prompt;

mod command;
mod flow;
mod keys;
mod new_game;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use egui::Context;

use command::PlayCommand;
use context::FrameContext;
use model::plan::Plan;
use model::play_model::PlayModel;
pub use new_game::NewGame;
use overlay::Overlay;
use pages::Sheet;

use super::board::{Board, Tableau};
use super::screen::Screen;
use super::shell::Shell;
use super::task::Task;
use super::{kit, probe};
use crate::ai::{Computer, Level};
use crate::campaign::{Game, Order, Phase, Scenario, Turn};
use crate::side::{BySide, Side};
use crate::store::{Player, Save, Terms};

type Thinking = Task<Option<(Computer, Plan)>>;

pub struct Play {
    model: PlayModel,
    board: Board,
    presentation: Presentation,
    shown: Shown,
    /// A computer is away from here while it thinks.
    computers: BySide<Option<Computer>>,
    thinking: Option<Thinking>,
    /// The computer's orders that are still to be shown.
    agenda: VecDeque<Order>,
    advising: Option<Thinking>,
    /// The phase that was last saved, and the table's revision then.
    autosaved: ((Turn, Side, Phase), u64),
}

/// The moment of the game that the board has last been given.
#[derive(Clone, Copy)]
struct Shown {
    revision: u64,
    events: usize,
    side: Side,
}

impl Shown {
    fn of(model: &PlayModel) -> Self {
        Self { revision: model.revision, events: model.journal.events().len(), side: model.state().side() }
    }
}

/// What is on show, beside the game itself.
#[derive(Default)]
struct Presentation {
    sheet: Option<Sheet>,
    overlay: Option<Overlay>,
    hint: Option<Plan>,
    /// How far the computer has thought, for itself or for a hint.
    progress: Option<f32>,
    dragging: bool,
    /// While dice or the computer's moves are being shown, the first event that the panel must not yet tell.
    withheld: Option<usize>,
    /// The rest of the computer's turn is not animated.
    skipping: bool,
    paused: bool,
    /// The end of the war has been announced.
    ended: bool,
    /// The whole war played again, for the end screen.
    replay: std::cell::OnceCell<crate::study::Replay>,
}

impl Play {
    /// Takes up a war, new or saved.
    pub fn new(save: Save) -> Self {
        let model = PlayModel::new(save);
        let (scenario, state) = (model.journal.scenario(), model.state());
        Self {
            board: Board::new(scenario.clone(), Tableau::of(scenario, state)),
            presentation: Presentation::default(),
            shown: Shown::of(&model),
            computers: BySide::default(),
            thinking: None,
            agenda: VecDeque::new(),
            advising: None,
            autosaved: ((state.turn(), state.side(), state.phase()), model.revision),
            model,
        }
    }

    /// Takes a war up again with the die that a tactical battle has given it.
    pub fn after_battle(save: Save, roll: crate::campaign::Roll) -> Self {
        let mut play = Self::new(save);
        play.model.roll_from_battle(roll);
        play.show_changes();
        play
    }

    /// The guided first turn, whose steps are written for the built-in scenario.
    pub fn tutorial(shell: &mut Shell) -> Self {
        let players = BySide { nationalist: Player::Human, republican: Player::Computer(Level::Recruit) };
        let terms = Terms { players, tutorial: Some(0), ..Terms::default() };
        Self::new(Save { terms, ..Save::new(Game::new(Scenario::standard(), shell.fresh_seed())) })
    }

    fn state_facts(&self, egui: &Context) {
        let (state, model) = (self.model.state(), &self.model);
        probe::fact(egui, "turn", state.turn());
        probe::fact(egui, "side", state.side().name());
        probe::fact(egui, "phase", state.phase().name());
        probe::fact(egui, "decision", state.pending().map_or("", |pending| pending.decision.name()));
        probe::fact(egui, "brp", state.brps(state.side()));
        probe::fact(egui, "orders", model.journal.game().log().len());
        probe::fact(egui, "lesson", model.terms.tutorial.map_or(String::new(), |step| step.to_string()));
        probe::fact(egui, "result", state.outcome().map_or("", |outcome| outcome.victory.name()));
    }
}

impl Screen for Play {
    fn show(&mut self, egui: &Context, shell: &mut Shell) {
        self.go_on(egui, shell);
        self.state_facts(egui);
        let mut frame = FrameContext::new(egui, &self.model, &self.presentation, shell);
        frame.take_keys();
        kit::top_bar(egui, |ui| frame.top_bar(ui));
        kit::side_panel(egui, |ui| frame.side_panel(ui));
        frame.prompt_strip(self.board.showing());
        kit::map_panel(egui, |ui| frame.map(ui, &mut self.board));
        frame.sheet();
        let revision = self.model.revision;
        for command in frame.commands {
            // A command was meant for the game as it was drawn.
            if self.model.revision == revision {
                self.obey(command, shell);
            }
            egui.request_repaint();
        }
        self.show_changes();
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.autosave(shell);
    }
}
