//! The score, and how an operation compares with the real one (chapter 8).

use super::{Day, Feat, Hexes, Milestone, Operation, Phase, State};
use crate::side::{BySide, Side};

/// The attacker's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub objectives: i64,
    pub losses: i64,
}

impl Score {
    pub const fn total(self) -> i64 {
        self.objectives + self.losses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Side,
    pub score: Score,
    pub losses: BySide<u32>,
}

impl Operation {
    pub fn points(&self, held: Hexes) -> u32 {
        self.map
            .objectives()
            .filter(|place| held.contains(place.at))
            .map(|place| u32::from(place.points))
            .sum()
    }

    fn score(&self, objectives: u32, losses: BySide<u32>) -> Score {
        let margin = i64::from(losses[!self.attacker()]) - i64::from(losses[self.attacker()]);
        Score { objectives: objectives.into(), losses: margin / i64::from(self.figures.men_a_point) }
    }

    /// What the real offensive would have scored, with losses in the middle of their recorded range.
    pub fn real_score(&self) -> Score {
        let losses = BySide::from_fn(|side| {
            self.file.history.losses[side].0.midpoint(self.file.history.losses[side].1)
        });
        self.score(self.counts.iter().map(|&(_, held)| self.points(held)).sum(), losses)
    }

    /// The attacker wins with more than this.
    pub fn par(&self) -> i64 {
        self.real_score().total() + i64::from(self.file.allowance)
    }
}

impl Milestone {
    pub fn is_met_on(&self, day: Option<Day>) -> bool {
        day.is_some_and(|day| day.abs_diff(self.day) <= 3)
    }
}

impl State {
    pub(super) fn count_objectives(&mut self, rules: &Operation) {
        if rules.counts.iter().any(|&(day, _)| day == self.day) {
            self.points += rules.points(self.held(rules, rules.attacker()));
        }
    }

    pub fn outcome(&self, rules: &Operation) -> Option<Outcome> {
        let losses = BySide::from_fn(|side| self.armies[side].accounts.losses());
        let score = rules.score(self.points, losses);
        let winner = if score.total() > rules.par() { rules.attacker() } else { !rules.attacker() };
        (self.phase == Phase::Over).then_some(Outcome { winner, score, losses })
    }

    /// The day, nearest to the real one, on which the side took the place; or the day until which it held it.
    pub fn day_of(&self, milestone: &Milestone) -> Option<Day> {
        let by = |side| {
            self.captures.iter().filter(move |it| (it.1, it.2) == (side, milestone.hex)).map(|it| it.0)
        };
        match milestone.feat {
            Feat::Took => by(milestone.side).min_by_key(|day| day.abs_diff(milestone.day)),
            Feat::Held => by(!milestone.side).chain([milestone.day]).min(),
        }
    }

    /// How many milestones fell within three days of their dates.
    pub fn milestones_met(&self, rules: &Operation) -> usize {
        rules.milestones.iter().filter(|it| it.is_met_on(self.day_of(it))).count()
    }
}
