//! The tactical battles: the list of them, and the screen on which one is fought.
//!
//! Tests find a hex as `hex.H12` (a point that no counter covers) and a counter as `element.7`.

mod art;
mod bar;
mod battlefield;
mod briefing;
mod guide;
mod list;
mod map;
mod panel;
mod preview;
mod selection;
mod sheets;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::Context;

use self::battlefield::Battlefield;
use self::guide::Lesson;
pub use self::list::{BattleList, summary};
use self::selection::Selection;
use self::sheets::Sheet;
use super::screen::Screen;
use super::settings::Pace;
use super::shell::Shell;
use super::task::{Step, Task};
use super::{kit, probe};
use crate::ai::battle::{Captain, ParFinder, Style, best_shot};
use crate::battle::{Battle, Engagement, Order, Par, Refusal, State};
use crate::side::{BySide, Side};
use crate::store::{BattleSave, FileKind, Save};

/// The name under which a battle on its own is saved at every turn.
const AUTOSAVE: &str = "autosave";

/// The campaign that a battle is fought for.
struct War {
    /// Without the battle.
    save: Save,
    chooser: Side,
    par: Option<Par>,
    finding: Option<Task<Par>>,
}

pub struct BattleScreen {
    battle: Battle,
    computer: BySide<bool>,
    war: Option<War>,
    captain: Captain,
    board: Battlefield,
    selection: Selection,
    /// Why the last click did nothing.
    refused: Option<Refusal>,
    sheet: Option<Sheet>,
    lesson: Option<Lesson>,
    /// What the pointer's hex cannot see is shaded.
    sight: bool,
    /// The computer's orders are not animated until a person is next asked for one.
    skipping: bool,
    /// Every element that has a shot is taking it.
    firing: bool,
    /// The computer plays both sides to the end.
    handed_over: bool,
    reported: bool,
    autosaved: (u8, Side),
}

impl BattleScreen {
    pub fn alone(BattleSave { battle, computer }: BattleSave) -> Self {
        let state = battle.state();
        Self {
            computer,
            war: None,
            captain: Captain::new(Style::Computer, battle.seed()),
            board: Battlefield::new(state),
            selection: Selection::default(),
            refused: None,
            sheet: None,
            lesson: None,
            sight: false,
            skipping: false,
            firing: false,
            handed_over: false,
            reported: false,
            autosaved: (state.turn(), state.side()),
            battle,
        }
    }

    pub fn guided(self, guided: bool) -> Self {
        Self { lesson: guided.then_some(Lesson::Aim), ..self }
    }

    /// Offers the battle for the die that a war awaits. Until it is begun, the player may still go back and roll.
    pub fn offer(save: Save, chooser: Side) -> Option<Self> {
        let (setup, seed) = Engagement::prepare(&save.game)?;
        let mut finder = ParFinder::new(Arc::clone(&setup), seed);
        let job = move || {
            finder
                .step()
                .map_or_else(|| Step::Working(finder.played() as f32 / Par::BATTLES as f32), Step::Done)
        };
        let screen =
            Self::alone(BattleSave { battle: Battle::new(setup, seed), computer: save.terms.computer() });
        let war = War { save, chooser, par: None, finding: Some(Task::spawn(job)) };
        Some(Self { war: Some(war), sheet: Some(Sheet::Offer), ..screen })
    }

    /// Goes on with a battle that was saved within a war.
    pub fn resume(save: Save, Engagement { chooser, battle, par }: Engagement) -> Self {
        let screen = Self::alone(BattleSave { battle, computer: save.terms.computer() });
        Self { war: Some(War { save, chooser, par: Some(par), finding: None }), ..screen }
    }

    fn state(&self) -> &State {
        self.battle.state()
    }

    fn par(&self) -> Option<Par> {
        self.war.as_ref()?.par
    }

    /// The war as it would be saved now.
    fn war_save(&self) -> Option<Save> {
        let war = self.war.as_ref()?;
        let battle = war.par.map(|par| Engagement { chooser: war.chooser, battle: self.battle.clone(), par });
        Some(Save { battle, ..war.save.clone() })
    }

    fn own_save(&self) -> String {
        BattleSave { battle: self.battle.clone(), computer: self.computer }.to_text()
    }

    fn open_save(&self, shell: &mut Shell) {
        match self.war_save() {
            Some(save) => shell.open_save(&save),
            None => shell.save_as(
                FileKind::BattleSave,
                shell.language().label(&self.state().setup().file.name).to_owned(),
                self.own_save(),
            ),
        }
    }

    fn autosave(&mut self, shell: &mut Shell) {
        self.autosaved = (self.state().turn(), self.state().side());
        if let Some(save) = self.war_save() {
            shell.autosave(&save);
        } else if let Err(error) =
            shell.library.write(&shell.library.path(FileKind::BattleSave, AUTOSAVE), self.own_save())
        {
            shell.report(&error);
        }
    }

    fn is_computer_s_turn(&self) -> bool {
        self.state().verdict().is_none() && (self.handed_over || self.computer[self.state().decider()])
    }

    /// Whether a person must give the next order.
    fn is_asked(&self) -> bool {
        self.state().verdict().is_none()
            && !self.is_computer_s_turn()
            && !self.firing
            && self.sheet != Some(Sheet::Offer)
    }

    /// Whether that may be any order of the turn.
    fn is_free(&self) -> bool {
        self.is_asked() && self.state().pending().is_none()
    }

    fn give(&mut self, order: Order) {
        // Whatever is still being shown gives way to the new order.
        self.board.skip();
        let (side, told) = (self.state().side(), self.battle.events().len());
        self.refused = self.battle.play(order).err();
        if self.refused.is_none() {
            self.show_events(told);
            let state = self.state();
            let kept = self.selection.selected.filter(|id| state[id].fate.is_none() && state.side() == side);
            self.selection = Selection::of(kept);
        }
    }

    /// Hands the board the events from this one on.
    fn show_events(&mut self, first: usize) {
        self.board.play(&self.battle.events()[first..], self.battle.state());
    }

    fn take_back(&mut self, step: fn(&mut Battle) -> bool) {
        if self.is_asked() && step(&mut self.battle) {
            self.board.set(self.battle.state());
            (self.selection, self.refused) = (Selection::default(), None);
        }
    }

    /// Ends the turn, but asks first if shots would be wasted.
    fn end_turn(&mut self) {
        if selection::unfired(self.state()).is_empty() {
            self.give(Order::End)
        } else {
            self.sheet = Some(Sheet::Unfired)
        }
    }

    /// What happens without a click.
    fn go_on(&mut self, egui: &Context, shell: &mut Shell) {
        if let Some(war) = &mut self.war
            && let Some(par) = war.finding.as_mut().and_then(|task| task.poll(egui))
        {
            (war.par, war.finding) = (Some(par), None);
        }
        if self.sheet.is_some() || shell.is_covered() {
            return;
        }
        let at_once = self.skipping || self.handed_over || shell.settings.pace == Pace::Instant;
        let turn = (self.state().turn(), self.state().side());
        if at_once {
            self.board.skip();
        }
        // At most a side's turn is played in a frame.
        while !self.board.is_playing() && turn == (self.state().turn(), self.state().side()) {
            if self.is_computer_s_turn() {
                let told = self.battle.events().len();
                self.captain.act(&mut self.battle);
                self.show_events(told);
            } else if let Some(order) = self.firing.then(|| best_shot(self.state())).flatten() {
                self.give(order);
            } else {
                (self.firing, self.skipping) = (false, false);
                break;
            }
            if at_once {
                self.board.skip();
            }
            egui.request_repaint();
        }
        if self.board.is_playing() {
            egui.request_repaint();
        } else if self.state().verdict().is_some() && !self.reported {
            (self.reported, self.sheet) = (true, Some(Sheet::Report));
            self.autosave(shell);
        } else if self.is_asked() && self.autosaved != turn {
            self.autosave(shell);
        }
    }

    fn state_facts(&self, egui: &Context) {
        let state = self.state();
        probe::fact(egui, "battle.turn", state.turn());
        probe::fact(egui, "battle.side", state.decider().name());
        probe::fact(egui, "battle.orders", self.battle.orders_given());
        probe::fact(egui, "battle.selected", format_args!("{:?}", self.selection.selected));
        probe::fact(egui, "battle.winner", state.verdict().map_or("", |verdict| verdict.winner.name()));
        probe::fact(egui, "battle.die", self.par().map_or(0, |par| par.judge(state).0.pips()));
    }
}

impl Screen for BattleScreen {
    fn leave(&mut self, shell: &mut Shell) {
        if self.battle.orders_given() > 0 && self.state().verdict().is_none() {
            self.autosave(shell);
        }
    }

    fn show(&mut self, egui: &Context, shell: &mut Shell) {
        self.go_on(egui, shell);
        self.take_keys(egui, shell);
        kit::top_bar(egui, |ui| self.top_bar(ui, shell));
        kit::side_panel(egui, |ui| self.side_panel(ui, shell));
        self.prompt_strip(egui, shell);
        kit::map_panel(egui, |ui| self.map(ui, shell));
        self.show_sheet(egui, shell);
        self.state_facts(egui);
    }
}
