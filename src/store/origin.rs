//! What a study or a game starts from, in terms of the scenario, positions and what-ifs that have names.

use std::sync::Arc;

use super::audit::rule_differences;
use super::{Library, Remark};
use crate::campaign::{Definition, Scenario, State, Value};
use crate::names::{Label, fold};
use crate::study::{Case, Given};

#[derive(Clone, Debug)]
pub struct Origin {
    pub case: Case,
    pub start: Start,
    /// Every setting that is not as the scenario of this name has it.
    pub settings: Vec<(String, Value)>,
    /// The what-ifs that are among those settings.
    pub what_ifs: Vec<Label>,
    /// The settings that none of those what-ifs accounts for.
    pub own_settings: Vec<(String, Value)>,
    /// How else the rules differ; `None` if no scenario here has their name.
    pub differences: Option<Vec<Remark>>,
}

#[derive(Clone, Debug)]
pub enum Start {
    SetUp,
    Position(Label),
    /// Any other board, and the file that it came from if that is known.
    Own(Option<String>),
}

impl Origin {
    /// Whether the rules are known not to be those of their name.
    pub fn is_changed(&self) -> bool {
        !self.settings.is_empty() || self.differences.iter().any(|differences| !differences.is_empty())
    }
}

impl Library {
    /// The rules are compared with the built-in scenario of their name, or else with the user's.
    pub fn origin(&self, case: &Case, given: &Given) -> Origin {
        let (rules, named) = (&case.scenario.definition, self.namesakes(&*case.scenario).next());
        let (settings, differences) = match &named {
            Some(named) => {
                let (settings, nearest) = settings_between(&named.definition, rules);
                (settings, Some(rule_differences(&*case.scenario, nearest)))
            }
            None => {
                let is_given = |name: &str| given.settings.iter().any(|given| fold(given) == name);
                let settings = rules.settings().into_iter().filter(|setting| is_given(&setting.name));
                (settings.map(|setting| (setting.name, setting.value)).collect(), None)
            }
        };
        let (mut what_ifs, mut own_settings) = (Vec::new(), settings.clone());
        if let Some(named) = named.as_ref().filter(|_| !settings.is_empty()) {
            for what_if in self.what_ifs(named).sound {
                let Ok(changed) = named.with(what_if.set) else { continue };
                let (its, _) = settings_between(&named.definition, &changed.definition);
                if !its.is_empty() && its.iter().all(|setting| own_settings.contains(setting)) {
                    own_settings.retain(|setting| !its.contains(setting));
                    what_ifs.push(what_if.name);
                }
            }
        }
        let start = if case.start == State::opening(&case.scenario) {
            Start::SetUp
        } else {
            let position = self.position_of(case, named.as_ref().unwrap_or(&case.scenario));
            position.map_or_else(|| Start::Own(given.file.clone()), Start::Position)
        };
        Origin { case: case.clone(), start, settings, what_ifs, own_settings, differences }
    }

    fn position_of(&self, case: &Case, named: &Arc<Scenario>) -> Option<Label> {
        let moment = |state: &State| (state.turn(), state.side(), state.phase(), state.board().clone());
        // Other settings may have given the position another first income.
        let is_changed = named.definition != case.scenario.definition;
        let is_same =
            |start: State| start == case.start || is_changed && moment(&start) == moment(&case.start);
        let mut starts = self.later_starts(named).sound.into_iter();
        starts
            .find(|it| it.case.start.carried_over(named, &case.scenario).is_ok_and(is_same))
            .map(|it| it.name)
    }
}

/// The settings that bring some rules as near to others as settings can, and the rules that they give.
fn settings_between(from: &Definition, to: &Definition) -> (Vec<(String, Value)>, Definition) {
    let (mut rules, mut present, mut made) = (from.clone(), from.settings(), Vec::new());
    for wanted in to.settings() {
        if !present.contains(&wanted) && rules.set(&wanted.name, &wanted.value.to_string()).is_ok() {
            // One setting may stand for many, as `classic` does.
            present = rules.settings();
            made.extend(present.contains(&wanted).then_some((wanted.name, wanted.value)));
        }
    }
    (made, rules)
}
