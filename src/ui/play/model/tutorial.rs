//! The guided first turn. It only watches: the rules, the dice and the enemy are those of any game.

use std::sync::LazyLock;

use serde::Deserialize;

use super::play_model::PlayModel;
use super::warnings;
use crate::campaign::{Event, Expense, Hexes, Phase, Scenario, Supply, Units, Way};
use crate::names::Label;
use crate::ui::screen::guide::{self, Guide};

pub static GUIDE: LazyLock<Guide<Lesson>> =
    LazyLock::new(|| Guide::built_in(include_str!("../../../../assets/tutorial.ron")));

/// One step.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: Label,
    pub text: Label,
    /// It is left out once this phase of the first player turn is over; with none it follows that turn.
    #[serde(default)]
    during: Option<Phase>,
    #[serde(default)]
    units: Vec<String>,
    #[serde(default)]
    hexes: Vec<String>,
    /// The name of a button to point at.
    #[serde(default)]
    pub button: Option<String>,
    pub until: Goal,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    /// The player has clicked Next.
    Read,
    Holds(String),
    /// A supply line reaches this hex.
    Supplies(String),
    ReplacementsPlaced,
    /// An attack is being put together, or has been made.
    Aimed,
    /// An attack has been rolled, and all that follows it answered.
    Fought,
    Built,
    Redeployed,
    PhaseOver,
    /// The enemy has had its turn.
    NextTurn,
}

impl guide::Lesson for Lesson {
    fn words(&self) -> (&Label, &Label) {
        (&self.title, &self.text)
    }

    fn is_reading(&self) -> bool {
        self.until == Goal::Read
    }
}

/// The lesson that a game has reached, if the tutorial is running.
pub fn lesson(model: &PlayModel) -> Option<&'static Lesson> {
    GUIDE.lesson(model.save.terms.tutorial)
}

/// Goes past every step that has been done, or can no longer be.
pub fn catch_up(model: &mut PlayModel) {
    model.save.terms.tutorial = GUIDE.first_undone(model.save.terms.tutorial, |lesson| lesson.is_done(model));
}

/// After an undo, goes back to the first step that is no longer done.
pub fn fall_back(model: &mut PlayModel) {
    let Some(step) = model.save.terms.tutorial else { return };
    let undone = |lesson: &Lesson| lesson.until != Goal::Read && !lesson.is_done(model);
    model.save.terms.tutorial =
        (0..step).zip(&GUIDE.0).find(|(_, lesson)| undone(lesson)).map(|(at, _)| at).or(Some(step));
}

impl Lesson {
    pub fn units(&self, sc: &Scenario) -> Units {
        self.units.iter().filter_map(|id| sc.roster.find(id)).collect()
    }

    pub fn hexes(&self, sc: &Scenario) -> Hexes {
        self.hexes.iter().filter_map(|name| sc.map.find(name)).collect()
    }

    fn is_done(&self, model: &PlayModel) -> bool {
        let (sc, state, start) = (model.scenario(), model.state(), model.game().start());
        let moment = (state.turn(), state.side(), state.phase());
        if self.during.is_some_and(|phase| moment > (start.turn(), start.side(), phase)) {
            return true;
        }
        let happened = |test: fn(&Event) -> bool| model.game().events().iter().any(test);
        match &self.until {
            Goal::Read | Goal::PhaseOver => false,
            Goal::Holds(name) => sc.map.find(name).is_none_or(|hex| state.holder(hex) == start.side()),
            Goal::Supplies(name) => {
                let supply = state.supply_map(sc, start.side(), None);
                sc.map.find(name).is_none_or(|hex| supply.at(hex) != Supply::Unsupplied)
            }
            Goal::ReplacementsPlaced => warnings::free_replacement(sc, state).is_none(),
            Goal::Aimed => {
                model.selection().draft.is_some() || happened(|event| matches!(event, Event::Declared { .. }))
            }
            Goal::Fought => {
                state.pending().is_none()
                    && happened(|event| matches!(event, Event::Fought { .. } | Event::Attrited { .. }))
            }
            Goal::Built => happened(|event| matches!(event, Event::Paid { purpose: Expense::Building, .. })),
            Goal::Redeployed => happened(|event| {
                matches!(event, Event::Moved { way: Way::Redeployment | Way::Rail | Way::Sea, .. })
            }),
            Goal::NextTurn => state.turn() > start.turn() || state.outcome().is_some(),
        }
    }
}
