//! Choosing where a war starts and under what what-if, for a study and for a new game alike.

use std::sync::Arc;

use egui::Ui;

use super::figures::Figures;
use crate::ai::Level;
use crate::campaign::Scenario;
use crate::store::{LaterStart, Offer};
use crate::study::{Case, WhatIf};
use crate::text::{Language, tr};
use crate::ui::kit;
use crate::ui::shell::Shell;

pub fn level(ui: &mut Ui, name: &str, language: Language, level: &mut Level) {
    kit::menu(ui, name, level, Level::ALL.map(|level| (level, language.level(level))).into());
}

fn sound<T>(shell: &mut Shell, offer: Offer<T>) -> Vec<T> {
    offer.faulty.iter().take(1).for_each(|error| shell.report(error));
    offer.sound
}

/// A board that the screen was handed, the scenario's opening, and its later starts.
pub struct Starts {
    given: Option<Case>,
    opening: Case,
    later: Vec<LaterStart>,
    chosen: usize,
}

impl Starts {
    pub fn new(shell: &mut Shell, scenario: &Arc<Scenario>, given: Option<Case>) -> Self {
        let later = shell.library.later_starts(scenario);
        Self { given, opening: Case::opening(Arc::clone(scenario)), later: sound(shell, later), chosen: 0 }
    }

    fn cases(&self) -> impl Iterator<Item = &Case> {
        self.given.iter().chain([&self.opening]).chain(self.later.iter().map(|start| &start.case))
    }

    pub fn case(&self) -> &Case {
        self.cases().nth(self.chosen).unwrap_or(&self.opening)
    }

    /// Chooses this start, and says whether it is on the list.
    pub fn choose(&mut self, case: &Case) -> bool {
        let place = self.cases().position(|it| it.is_same_start(case));
        place.inspect(|&place| self.chosen = place).is_some()
    }

    /// What the chosen start's file says of it.
    pub fn about(&self, language: Language) -> Option<&str> {
        let start = self.later.get(self.chosen.checked_sub(1 + self.given.iter().len())?)?;
        Some(language.label(&start.about))
    }

    pub fn show(&mut self, ui: &mut Ui, name: &str, language: Language) -> bool {
        let turn = |case: &Case| language.turn(case.start.turn());
        let given = self.given.iter().map(|case| tr!(language, "pick-this-game", turn = turn(case)));
        let opening = tr!(language, "pick-opening", turn = turn(&self.opening));
        let later = self.later.iter().map(|start| language.label(&start.name).to_owned());
        let entries: Vec<_> = given.chain([opening]).chain(later).enumerate().collect();
        kit::menu(ui, name, &mut self.chosen, entries)
    }
}

/// No change, the ready-made what-ifs, and last the user's own figures.
pub struct WhatIfs {
    scenario: Arc<Scenario>,
    ready: Vec<WhatIf>,
    figures: Figures,
    chosen: usize,
}

impl WhatIfs {
    pub fn new(shell: &mut Shell, scenario: &Arc<Scenario>) -> Self {
        let ready = shell.library.what_ifs(scenario);
        Self {
            scenario: Arc::clone(scenario),
            ready: sound(shell, ready),
            figures: Figures::default(),
            chosen: 0,
        }
    }

    /// Chooses the what-if that gave a case.
    pub fn choose(&mut self, case: &Case) {
        let Some(what_if) = &case.what_if else { return };
        self.chosen = 1 + self.ready.iter().position(|it| it == what_if).unwrap_or_else(|| {
            self.figures = Figures::of(what_if, &case.scenario);
            self.ready.len()
        });
    }

    /// Chooses a ready-made what-if, or none.
    pub fn choose_by_id(&mut self, id: Option<&str>) {
        self.chosen = self.ready.iter().position(|it| Some(&*it.id) == id).map_or(0, |place| 1 + place);
    }

    pub fn ready(&self) -> &[WhatIf] {
        &self.ready
    }

    fn is_own(&self) -> bool {
        self.chosen > self.ready.len()
    }

    pub fn chosen(&self, language: Language) -> Option<WhatIf> {
        match self.is_own() {
            true => self.figures.what_if(language, &self.scenario),
            false => self.ready.get(self.chosen.checked_sub(1)?).cloned(),
        }
    }

    /// The list, and under it what the choice means. True when that changes.
    pub fn show(&mut self, ui: &mut Ui, name: &str, language: Language) -> bool {
        self.show_with(ui, name, language, tr!(language, "study-unchanged"))
    }

    /// As [`Self::show`], with another name for the first entry.
    pub fn show_with(&mut self, ui: &mut Ui, name: &str, language: Language, none: String) -> bool {
        let ready = self.ready.iter().map(|what_if| language.label(&what_if.name).to_owned());
        let none = std::iter::once(none);
        let entries: Vec<_> =
            none.chain(ready).chain([tr!(language, "pick-own") + "…"]).enumerate().collect();
        let picked = kit::menu(ui, name, &mut self.chosen, entries);
        if let Some(what_if) = self.chosen(language) {
            kit::note(ui, language.label(&what_if.about));
        }
        if self.is_own() && (kit::link(ui, &format!("{name}.edit"), tr!(language, "pick-edit")) || picked) {
            self.figures.open = true;
        }
        self.figures.show(ui.ctx(), language, &self.scenario) || picked
    }
}
