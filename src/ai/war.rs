//! Whole wars between computer players.

use super::{Computer, Driver, Level, Thought};
use crate::campaign::{Order, Scenario, State};
use crate::dice::{Dice, Seed};
use crate::side::{BySide, Side};

/// A war between two computer players, without the log and events that a [`crate::campaign::Game`] keeps.
///
/// It is the war that a game of the same seed gives when a [`Driver`] plays it.
#[derive(Debug)]
pub struct War {
    state: State,
    dice: Dice,
    driver: Driver<Computer>,
}

/// The seed of one side's player in the war with this seed.
pub fn ai_seed(seed: Seed, side: Side) -> Seed {
    seed.derive((side == Side::Republican).into())
}

impl War {
    pub fn new(start: State, levels: BySide<Level>, seed: Seed) -> Self {
        Self { state: start, dice: Dice::new(seed), driver: Driver::new(levels, seed) }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Plays one order, with its dice; `None` once the war is over.
    pub fn step(&mut self, sc: &Scenario) -> Option<Order> {
        loop {
            match self.think(sc) {
                Thought::Thinking(_) => {}
                Thought::Decided(order) => return Some(order),
                Thought::Nothing => return None,
            }
        }
    }

    /// Thinks for one slice, and plays the order if that decides it.
    pub fn think(&mut self, sc: &Scenario) -> Thought<Order> {
        match self.driver.think(sc, &self.state) {
            Thought::Decided(order) => self.play(sc, order).map_or(Thought::Nothing, Thought::Decided),
            other => other,
        }
    }

    fn play(&mut self, sc: &Scenario, order: Order) -> Option<Order> {
        let played = self.state.apply(sc, order, || self.dice.roll());
        debug_assert_eq!(played, Ok(()), "{order:?}");
        played.ok().map(|()| order)
    }
}

/// Plays a war to its end, showing `watch` each order and the state after it.
pub fn play_out(
    sc: &Scenario,
    start: &State,
    levels: BySide<Level>,
    seed: Seed,
    mut watch: impl FnMut(Order, &State),
) -> State {
    let mut war = War::new(start.clone(), levels, seed);
    while let Some(order) = war.step(sc) {
        watch(order, war.state());
    }
    war.state
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::Game;

    #[test]
    fn a_war_is_the_game_of_the_same_seed() {
        let levels = BySide { nationalist: Level::Recruit, republican: Level::Random };
        for seed in (0..10).map(Seed) {
            let mut game = Game::new(Scenario::standard(), seed);
            let end = play_out(game.scenario(), game.state(), levels, seed, |_, _| {});
            Driver::<Computer>::new(levels, seed).play_while(&mut game, |_| true);
            assert!(end.outcome().is_some());
            assert_eq!(game.state(), &end);
        }
    }

    #[test]
    fn the_recruit_plays_both_sides_to_the_end() {
        let (sc, levels) = (Scenario::classic(), BySide::from_fn(|_| Level::Recruit));
        for seed in (0..10).map(Seed) {
            assert!(play_out(&sc, &State::opening(&sc), levels, seed, |_, _| {}).outcome().is_some());
        }
    }
}
