//! Many runs of an operation, set against the real one.

use crate::operation::{Day, Operation, Outcome, State};
use crate::side::Side;

/// How one run ended.
#[derive(Clone, Debug)]
pub struct OperationRun {
    pub outcome: Outcome,
    /// The day of each milestone, if it came.
    pub days: Vec<Option<Day>>,
    pub milestones_met: usize,
}

impl OperationRun {
    /// `None` until the operation is over.
    pub fn of(rules: &Operation, state: &State) -> Option<Self> {
        let days = rules.milestones.iter().map(|milestone| state.day_of(milestone)).collect();
        Some(Self { outcome: state.outcome(rules)?, days, milestones_met: state.milestones_met(rules) })
    }
}

#[derive(Clone, Debug, Default)]
pub struct OperationRuns(pub Vec<OperationRun>);

impl OperationRuns {
    pub fn wins(&self, side: Side) -> usize {
        self.0.iter().filter(|run| run.outcome.winner == side).count()
    }

    /// Of an even number, the lower of the two in the middle.
    pub fn median<T: Ord>(&self, figure: impl Fn(&OperationRun) -> T) -> Option<T> {
        let mut figures: Vec<_> = self.0.iter().map(figure).collect();
        figures.sort_unstable();
        figures.into_iter().nth(self.0.len().checked_sub(1)? / 2)
    }

    /// The runs in which a milestone fell within three days of its date.
    pub fn on_time(&self, rules: &Operation, milestone: usize) -> usize {
        self.0.iter().filter(|run| rules.milestones[milestone].is_met_on(run.days[milestone])).count()
    }

    /// `None` if the milestone did not come in half the runs.
    pub fn median_day(&self, milestone: usize) -> Option<Day> {
        self.median(|run| run.days[milestone].unwrap_or(Day::MAX)).filter(|&day| day < Day::MAX)
    }
}
