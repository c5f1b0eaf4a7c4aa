//! The rules and the start of a study or a game, by name.

use crate::campaign::Scenario;
use crate::store::{Origin, Start};
use crate::study::WhatIf;
use crate::text::saves::Described;
use crate::text::{Language, printable, tr};

impl Language {
    /// A short name for the rules: `Standard rules`, or `No German aid + republican-brp=40`.
    pub fn rules_name(self, origin: &Origin) -> String {
        const MOST_PARTS: usize = 3;
        let scenario = &origin.case.scenario;
        let what_ifs = origin.what_ifs.iter().map(|name| self.label(name).to_owned());
        let settings = origin.own_settings.iter().map(|(name, value)| format!("{name}={value}"));
        let parts: Vec<_> = what_ifs.chain(settings).collect();
        printable(&if parts.len() > MOST_PARTS || origin.differences.iter().any(|it| !it.is_empty()) {
            tr!(self, "study-rules-changed")
        } else if !parts.is_empty() {
            parts.join(" + ")
        } else if scenario.name == Scenario::standard().name {
            tr!(self, "study-rules-standard")
        } else {
            self.label(&scenario.name).to_owned()
        })
    }

    /// The scenario, the start, and every setting that is not the scenario's own, for wars played under some what-ifs.
    pub fn origin<'a>(self, origin: &Origin, mut what_ifs: impl Iterator<Item = &'a WhatIf>) -> String {
        const MOST_DIFFERENCES: usize = 5;
        let (scenario, state) = (&*origin.case.scenario, &origin.case.start);
        let moment = scenario.moment(self, state);
        let start = match &origin.start {
            Start::SetUp => tr!(self, "study-start-set-up", turn = self.turn(state.turn())),
            Start::Position(name) => tr!(self, "study-start-position", name = self.label(name)),
            Start::Own(Some(file)) => tr!(self, "study-start-file", file = file, moment = moment),
            Start::Own(None) => tr!(self, "study-start-own", moment = moment),
        };
        let (name, rules) = (self.label(&scenario.name), self.rules_name(origin));
        let mut sentences = vec![tr!(self, "study-origin", scenario = name, start = start)];
        if !origin.settings.is_empty() {
            let settings =
                self.settings(scenario, origin.settings.iter().map(|(name, value)| (&**name, value)));
            let overrides = |what_if: &WhatIf| origin.settings.iter().any(|(name, _)| what_if.sets(name));
            let id = if what_ifs.any(overrides) { "study-settings-overridden" } else { "study-settings" };
            sentences.push(tr!(self, id, rules = rules, settings = settings));
        }
        match origin.differences.as_deref() {
            None => sentences.push(tr!(self, "study-settings-unknown")),
            Some(_) if !origin.is_changed() => sentences.push(tr!(self, "study-settings-none")),
            Some(all) => {
                let (told, more) = all.split_at(all.len().min(MOST_DIFFERENCES));
                if let [heading, lines @ ..] = &self.remarks(scenario, told)[..] {
                    let more =
                        (!more.is_empty()).then(|| tr!(self, "study-more-differences", count = more.len()));
                    let lines: Vec<_> = lines.iter().map(|line| line.trim().to_owned()).chain(more).collect();
                    sentences.push(format!("{heading} {}.", lines.join("; ")));
                }
            }
        }
        printable(&sentences.join(" "))
    }
}
