//! Why a what-if changes the war, from the wars themselves: the cities, the builds and the split.

use super::StudyWords;
use crate::study::{CityChange, Comparison, Estimate};
use crate::text::{printable, tr};

const MOST_CITIES: usize = 2;
const MOST_KINDS: usize = 3;

impl StudyWords<'_> {
    /// A sentence for each. Every pair of figures has the baseline's first.
    pub fn why(self, comparison: &Comparison) -> Vec<String> {
        if !comparison.can_explain() {
            return vec![tr!(self.language, "why-too-few")];
        }
        let lines = self.cities(comparison).into_iter().chain(self.builds(comparison));
        lines.chain(self.split(comparison)).map(|line| printable(&line)).collect()
    }

    fn cities(self, comparison: &Comparison) -> Vec<String> {
        let (language, changed) = (self.language, comparison.changed_cities());
        if changed.is_empty() {
            return vec![tr!(language, "why-no-city")];
        }
        let line = |CityChange { city, kept, fall }| {
            let shares =
                comparison.pair.both().map(|case| language.percent(self.tally(case).keeps(city).value));
            let (_, Estimate { value, low, high }) = language.seasons(fall.mean()?);
            Some(tr!(
                language,
                "why-city",
                city = self.design.origin.scenario.map[city].name.as_str(),
                shares = shares.join(" → "),
                change = language.percentage_points(kept.change_of_share()),
                seasons = value,
                low = low,
                high = high
            ))
        };
        changed.into_iter().take(MOST_CITIES).filter_map(line).collect()
    }

    fn builds(self, comparison: &Comparison) -> Option<String> {
        let (language, kinds) = (self.language, comparison.changed_builds()?);
        if kinds.is_empty() {
            return Some(tr!(language, "why-no-builds"));
        }
        let entry = |kind| {
            let rate = |case| language.decimal(&format!("{:.1}", self.tally(case).building_rate(kind)));
            let name = language.label(&self.design.origin.scenario.roster[kind].name);
            format!("{name}, {}", comparison.pair.both().map(rate).join(" → "))
        };
        let kinds: Vec<_> = kinds.into_iter().take(MOST_KINDS).map(entry).collect();
        Some(tr!(language, "why-builds", kinds = kinds.join("; ")))
    }

    fn split(self, comparison: &Comparison) -> Option<String> {
        let (language, cities) = (self.language, self.design.origin.joined_cities());
        let map = &self.design.origin.scenario.map;
        let cities =
            (!cities.is_empty()).then(|| language.all_of(cities.iter().map(|it| map[it].name.clone())))?;
        let [(before, earlier), (after, later)] = comparison.pair.both().map(|case| self.tally(case).split());
        if earlier.or(later).is_none() {
            return Some(tr!(language, "why-no-split", cities = cities));
        }
        Some(tr!(
            language,
            "why-split",
            cities = cities,
            shares = [before, after].map(|share| language.percent(share.value)).join(" → "),
            change = language.percentage_points(comparison.split.change_of_share()),
            turns = [earlier, later].map(|turn| language.turn_or_never(turn)).join(" → ")
        ))
    }
}
