//! The computer's thinking for any game on screen, done away from the window: its own play, and the player's hints.

use std::collections::VecDeque;

use egui::Context;

use crate::ai::{Agent, Driver, Thought};
use crate::game::{Game, Rules};
use crate::ui::task::{Panicked, Slice, Task};

/// The orders that one side would give, as far as a stop for dice, a change of player or the end of the phase.
pub struct Plan<R: Rules> {
    pub orders: Vec<R::Order>,
    /// What they would bring about, the end of the phase aside.
    pub events: Vec<R::Event>,
}

/// A driver at work. It is handed back with the plan, since it remembers what it means to do next.
pub type Planning<A> = Task<Option<(Driver<A>, Plan<<A as Agent>::Rules>)>>;

pub fn plan<A: Agent>(driver: Driver<A>, game: &Game<A::Rules>) -> Planning<A> {
    let (mut game, side) = (game.fork(), game.decider());
    let mut work = Some((driver, Plan { orders: Vec::new(), events: Vec::new() }));
    Task::spawn(move || {
        let Some((driver, plan)) = &mut work else { return Slice::Done(None) };
        let told = game.events().len();
        let order = match driver.step(&mut game) {
            Thought::Thinking(share) => return Slice::Working(share),
            Thought::Decided(order) => order,
            Thought::Nothing => return Slice::Done(work.take()),
        };
        let ends = order == A::Rules::END;
        plan.orders.push(order);
        plan.events.extend(game.events()[told..].iter().filter(|_| !ends).cloned());
        let goes_on = !ends && game.decider() == side && A::Rules::dice_due(game.state()) == 0;
        if goes_on { Slice::Working(1.0) } else { Slice::Done(work.take()) }
    })
}

/// Plays the computer's seats. Dropping it cancels its thinking.
pub struct Opponent<A: Agent> {
    /// Away while it thinks.
    driver: Option<Driver<A>>,
    planning: Option<Planning<A>>,
    /// The orders that are still to be shown.
    orders: VecDeque<<A::Rules as Rules>::Order>,
}

impl<A: Agent> Default for Opponent<A> {
    fn default() -> Self {
        Self { driver: None, planning: None, orders: VecDeque::new() }
    }
}

impl<A: Agent> Opponent<A> {
    /// Call this every frame while it is the computer's move. After a panic it starts afresh if asked again.
    pub fn poll(
        &mut self,
        egui: &Context,
        game: &Game<A::Rules>,
    ) -> Result<Thought<<A::Rules as Rules>::Order>, Panicked> {
        if self.orders.is_empty() {
            let start = || plan(self.driver.take().unwrap_or_else(|| Driver::of(game)), game);
            let task = self.planning.get_or_insert_with(start);
            let Some(planned) = task.poll(egui) else {
                return Ok(Thought::Thinking(task.progress().copied().unwrap_or(0.0)));
            };
            self.planning = None;
            if let Some((driver, plan)) = planned? {
                (self.driver, self.orders) = (Some(driver), plan.orders.into());
            }
        }
        Ok(self.orders.pop_front().map_or(Thought::Nothing, Thought::Decided))
    }

    /// Whether the next order is ready, with no more thinking.
    pub fn has_orders(&self) -> bool {
        !self.orders.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Order, Scenario, State};
    use crate::dice::Seed;
    use crate::game::Level;
    use crate::side::Side;

    struct Broken;

    impl Agent for Broken {
        type Rules = Scenario;

        fn seated(_: Level, _: Seed, _: Side) -> Self {
            Self
        }

        fn think(&mut self, _: &Scenario, _: &State) -> Thought<Order> {
            panic!("out of its depth")
        }
    }

    #[test]
    fn a_player_that_panics_is_reported_and_not_waited_for() {
        let (game, mut opponent) = (Game::new(Scenario::standard(), Seed(1)), Opponent::<Broken>::default());
        assert_eq!(opponent.poll(&Context::default(), &game), Err(Panicked("out of its depth".to_owned())));
    }
}
