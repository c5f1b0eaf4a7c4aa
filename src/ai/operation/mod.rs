//! Computer players for the operations. Each is given one side's view, and reads nothing of the enemy's in the rules.

mod officer;
mod search;
mod situation;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use self::officer::Doctrine;
use self::search::Search;
use self::situation::Situation;
use super::{Agent, Driver, Level, Thought, ai_seed};
use crate::dice::Seed;
use crate::operation::{Game, Hex, Instruction, Operation, Order, Pace, Phase, Task, View};
use crate::side::{BySide, Side};

/// A way of playing. All but the first two are there to measure them against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub enum Style {
    /// Shares out its commands among the objectives by rules of thumb.
    #[default]
    Officer,
    /// Tries the officer's plan and others against the enemy that it believes in.
    General,
    Random,
    /// Gives no orders, so that its commanders follow their mandates.
    Still,
    /// An officer who pays no heed to supply.
    NoSupply,
    /// An officer who always forces the pace, and rests nobody.
    NoRest,
}

#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
impl Style {
    pub const ALL: [Self; 6] =
        [Self::Officer, Self::General, Self::Random, Self::Still, Self::NoSupply, Self::NoRest];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        ["officer", "general", "random", "still", "no-supply", "no-rest"][self as usize]
    }
}

/// Gives the orders of a side, in one operation.
pub struct Commander {
    style: Style,
    seed: Seed,
    search: Option<Search>,
    /// What is left of this morning's orders.
    orders: VecDeque<Order>,
}

impl Commander {
    pub fn new(style: Style, seed: Seed) -> Self {
        Self { style, seed, search: None, orders: VecDeque::new() }
    }

    /// The morning's orders, or the share of the thinking that is done.
    fn plan(&mut self, rules: &Operation, view: &View) -> Result<Vec<Order>, f32> {
        let (seed, usual) = (self.seed.derive(view.day.into()), Doctrine::USUAL);
        let doctrine = match self.style {
            Style::Officer => usual,
            Style::NoSupply => Doctrine { minds_supply: false, ..usual },
            Style::NoRest => Doctrine { rests: false, ..usual },
            Style::Still => return Ok(Vec::new()),
            Style::Random => return Ok(random_orders(rules, view, &mut seed.generator())),
            Style::General => {
                let search = self.search.get_or_insert_with(|| Search::new(rules, view));
                return search.step(rules, view).inspect(|_| self.search = None);
            }
        };
        let situation = Situation::new(rules, view);
        Ok(situation.orders(&situation.plan(doctrine), doctrine))
    }
}

/// What an officer would order this morning.
#[cfg(feature = "gui")]
pub fn propose(rules: &Operation, view: &View) -> Vec<Order> {
    Commander::new(Style::Officer, Seed(0)).plan(rules, view).unwrap_or_default()
}

/// A few legal orders, some of them at a forced pace or to any hex at all.
fn random_orders(rules: &Operation, view: &View, generator: &mut Pcg32) -> Vec<Order> {
    let (legal, land): (_, Vec<Hex>) = (view.legal(rules), rules.map.land.iter().collect());
    let commands: Vec<_> = rules.commands(view.side).collect();
    let (mut after, mut orders) = (view.clone(), Vec::new());
    for _ in 0..generator.random_range(0..6_u8) {
        let order = match (legal.choose(generator), land.choose(generator).zip(commands.choose(generator))) {
            (_, Some((&hex, &command))) if generator.random_ratio(1, 3) => {
                let task = if generator.random() { Task::Attack(hex) } else { Task::Move(hex) };
                Order::Send(
                    view.side,
                    command,
                    Instruction::Task(task, if generator.random() { Pace::Forced } else { Pace::Steady }),
                )
            }
            (order, _) => order.copied().unwrap_or(Order::End),
        };
        if order != Order::End && after.check(rules, order).is_ok() {
            after.write(rules, order);
            orders.push(order);
        }
    }
    orders
}

impl Agent for Commander {
    type Rules = Operation;

    fn seated(level: Level, seed: Seed, side: Side) -> Self {
        let style = match level {
            Level::Random => Style::Random,
            Level::Recruit | Level::Officer => Style::Officer,
            Level::General => Style::General,
        };
        Self::new(style, ai_seed(seed, side))
    }

    /// It takes the quick result of every clash.
    fn think(&mut self, rules: &Operation, view: &View) -> Thought<Order> {
        match view.phase {
            Phase::Battle(..) | Phase::Over => return Thought::Nothing,
            Phase::Orders(_) if self.orders.is_empty() => match self.plan(rules, view) {
                Ok(orders) => self.orders = orders.into_iter().chain([Order::End]).collect(),
                Err(share) => return Thought::Thinking(share),
            },
            Phase::Orders(_) | Phase::Contact(_) => {}
        }
        Thought::Decided(self.orders.pop_front().unwrap_or(Order::End))
    }
}

/// Plays a whole operation.
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub fn play_out(rules: &Arc<Operation>, seed: Seed, styles: BySide<Style>) -> Game {
    let mut game = Game::new(Arc::clone(rules), seed);
    Driver(BySide::from_fn(|side| Commander::new(styles[side], ai_seed(seed, side))))
        .play_while(&mut game, |_| true);
    game
}
