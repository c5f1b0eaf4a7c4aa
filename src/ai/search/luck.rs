//! Dice with their luck measured, as a control variate.
//!
//! A throw's luck is the evaluation after it, less the mean over all throws. Its expectation is 0 however
//! wrong the evaluation is, so a result less its luck has the same mean as the result, and far less variance.

use super::evaluator::Evaluator;
use super::tactics::{Depth, resolve};
use crate::ai::Weights;
use crate::campaign::{Events, Order, Refusal, Scenario, State};
use crate::dice::{Dice, Die};
use crate::side::Side;

/// Plays orders with dice, and keeps count of a side's luck.
#[derive(Debug)]
pub struct LuckMeter {
    weights: Weights,
    side: Side,
    dice: Dice,
    pub luck: f32,
    pub evaluations: u32,
}

impl LuckMeter {
    pub fn new(weights: Weights, side: Side, dice: Dice) -> Self {
        Self { weights, side, dice, luck: 0.0, evaluations: 0 }
    }

    /// Does to the state just what [`State::apply`] would with these dice.
    pub fn apply(&mut self, sc: &Scenario, state: &mut State, order: Order) -> Result<(), Refusal> {
        state.declare(sc, order, &mut Events::ignored())?;
        while state.dice_due() > 0 {
            let throw: Vec<Die> = (0..state.dice_due()).map(|_| self.dice.roll()).collect();
            let evaluator = &mut Evaluator::new(sc, state, self.weights);
            let luck = luck(evaluator, state, &throw);
            self.luck += if state.side() == self.side { luck } else { -luck };
            self.evaluations += evaluator.evaluations;
            *state = thrown(sc, state, &throw);
        }
        Ok(())
    }
}

fn thrown(sc: &Scenario, state: &State, throw: &[Die]) -> State {
    let (mut after, mut dice) = (state.clone(), throw.iter().copied());
    after.roll(sc, &mut || dice.next().unwrap_or(Die::FACES[0]), &mut Events::ignored());
    after
}

/// The moving side's luck in the throw that is due.
fn luck(evaluator: &mut Evaluator<'_>, state: &State, throw: &[Die]) -> f32 {
    let sc = evaluator.sc;
    let mut rollout_value =
        |after: &State, depth| resolve(evaluator, after.clone(), depth, false, Evaluator::rollout_value);
    if let [die] = throw {
        let boards = Die::FACES.map(|face| thrown(sc, state, &[face]));
        let runs = boards.chunk_by(State::eq);
        let values: Vec<f32> = runs
            .flat_map(|run| std::iter::repeat_n(rollout_value(&run[0], Depth::Coarse), run.len()))
            .collect();
        return values[die.index()] - values.iter().sum::<f32>() / 6.0;
    }
    // Air combat has too many throws to average, so each is set against its opposite, which is as likely.
    let opposite: Vec<Die> = throw.iter().map(|die| Die::FACES[5 - die.index()]).collect();
    let [actual, opposite] =
        [throw, &opposite].map(|throw| rollout_value(&thrown(sc, state, throw), Depth::Exact));
    (actual - opposite) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Computer, Level};
    use crate::campaign::Phase::Combat;
    use crate::campaign::tests::harness::{classic, nationalist};
    use crate::dice::Seed;

    /// A state that waits for the dice of the last of these orders.
    fn waiting(board: &str, orders: &str) -> State {
        let (sc, mut state) = (classic(), nationalist(Combat, board).start().into_state());
        for order in orders.split(';') {
            state.declare(sc, Order::parse(sc, order).unwrap(), &mut Events::ignored()).unwrap();
        }
        state
    }

    fn luck_of(state: &State, throw: &[Die]) -> f32 {
        assert_eq!(state.dice_due(), throw.len());
        luck(&mut Evaluator::new(classic(), state, Weights::of(classic(), Level::General)), state, throw)
    }

    #[test]
    fn the_luck_of_a_die_averages_zero_and_a_six_favours_the_attacker() {
        let state = waiting("V11: n-vet.1 n-vet.2; V12: r-reg.1", "attack V12 n-vet.1,n-vet.2");
        let faces = Die::FACES.map(|face| luck_of(&state, &[face]));
        assert!(faces[0] < -0.1 && faces[5] > 0.1, "{faces:?}");
        assert!(faces.iter().sum::<f32>().abs() < 0.01, "{faces:?}");
    }

    #[test]
    fn measuring_changes_nothing_in_a_war_and_one_sides_luck_is_the_others_loss() {
        let (sc, seed) = (Scenario::standard(), Seed(3));
        let (mut state, mut dice, mut player) =
            (State::opening(&sc), Dice::new(seed), Computer::new(Level::Recruit, seed));
        let mut meters = Side::BOTH.map(|side| LuckMeter::new(Weights::tuned(&sc), side, Dice::new(seed)));
        while let Some(order) = player.choose(&sc, &state) {
            let before = state.clone();
            state.apply(&sc, order, || dice.roll()).unwrap();
            for luck_meter in &mut meters {
                let mut watched = before.clone();
                luck_meter.apply(&sc, &mut watched, order).unwrap();
                assert_eq!(watched, state);
            }
        }
        assert_ne!(meters[0].luck, 0.0);
        assert_eq!(meters[0].luck, -meters[1].luck);
    }
}
