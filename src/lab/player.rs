//! The players that the tool can use: any level with changed weights or budgets, and officers with a fixed plan.

use std::str::FromStr;

use rand_pcg::Pcg32;

use crate::ai::{Computer, Level, Mind, Officer, RolloutBudget, ValueNet, Weights};
use crate::campaign::{Hexes, Order, Phase, Scenario, State, Units};
use crate::dice::Seed;
use crate::side::Side;

#[derive(Clone, Debug)]
pub struct Player {
    level: Level,
    pub weights: Weights,
    budget: u32,
    budgets: RolloutBudget,
    plan: Option<FixedPlan>,
}

impl Player {
    fn new(level: Level) -> Self {
        Self {
            level,
            weights: Weights::of(level),
            budget: Officer::BUDGET,
            budgets: RolloutBudget::GENERAL,
            plan: None,
        }
    }

    /// An officer with a small budget, so that training gets many wars.
    pub fn for_training() -> Self {
        Self { budget: 120, ..Self::new(Level::Officer) }
    }

    pub fn following(plan: FixedPlan) -> Self {
        Self { plan: Some(plan), ..Self::new(Level::Officer) }
    }

    pub fn seat(&self, seed: Seed) -> Seat {
        let officer = Officer::new(self.weights, self.budget);
        match self.plan {
            Some(plan) => Seat::FixedPlan(plan, Box::new(plan.adjust_weights(officer)), seed.generator()),
            None => Seat::Computer(Box::new(Computer::with_mind(
                Mind::new(self.level, officer, self.budgets),
                seed,
            ))),
        }
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',');
        let mut player =
            Self::new(parts.next().unwrap_or_default().parse().map_err(|error| format!("{error}"))?);
        for part in parts {
            if let Some(file) = part.strip_prefix("network=") {
                let text = std::fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
                let network = Box::leak(Box::new(text.parse().map_err(|error| format!("{file}: {error}"))?));
                player.weights.value_net = Some(ValueNet { network, weight: ValueNet::WEIGHT });
                continue;
            }
            let setting =
                part.split_once('=').and_then(|(name, value)| Some((name, value.parse::<f32>().ok()?)));
            let (name, value) = setting.ok_or(format!("{part} is not NAME=NUMBER"))?;
            match name {
                "budget" => player.budget = value as u32,
                "plans" => player.budgets.plans = (value as usize).max(1),
                "plan_budget" => player.budgets.plan_budget = value as u32,
                "reply_budget" => player.budgets.reply_budget = value as u32,
                "network_weight" => {
                    player.weights.value_net.get_or_insert_with(ValueNet::built_in).weight = value
                }
                "rollout_budget" => player.budgets.rollout_budget = value as u32,
                "prior" => player.budgets.prior = value,
                "plan" => {
                    player.plan =
                        Some(FixedPlan::all().nth(value as usize).ok_or(format!("no plan {value}"))?)
                }
                _ => {
                    *player
                        .weights
                        .each()
                        .find(|(known, _)| *known == name)
                        .ok_or(format!("no weight or budget {name}"))?
                        .1 = value
                }
            }
        }
        Ok(player)
    }
}

/// A player in one game.
pub enum Seat {
    Computer(Box<Computer>),
    FixedPlan(FixedPlan, Box<Officer>, Pcg32),
}

impl Seat {
    /// The next orders. A fixed plan may have removed some, and so made later ones illegal.
    pub fn orders(&mut self, sc: &Scenario, state: &State) -> Vec<Order> {
        match self {
            Self::Computer(computer) => computer.choose(sc, state).into_iter().collect(),
            Self::FixedPlan(plan, officer, rng) => plan.orders(officer, sc, state, rng),
        }
    }
}

/// A way that a person might try to beat the computer in the standard scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FixedPlan {
    pub side: Side,
    pub tactic: Tactic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// The Legion lands at Tarragona on the first turn, and everything goes for Barcelona first.
    Tarragona,
    /// Everything goes into one city, until it has fallen.
    OneCity(&'static str),
    /// Units run through empty hexes, with no thought for their own supply.
    Raids,
    AttritionOnly,
}

impl FixedPlan {
    pub fn all() -> impl Iterator<Item = Self> {
        let either =
            [Tactic::OneCity("Madrid"), Tactic::OneCity("Barcelona"), Tactic::Raids, Tactic::AttritionOnly];
        let both = Side::BOTH.into_iter().flat_map(move |side| either.map(|tactic| Self { side, tactic }));
        [Self { side: Side::Nationalist, tactic: Tactic::Tarragona }].into_iter().chain(both)
    }

    fn adjust_weights(self, mut officer: Officer) -> Officer {
        let w = &mut officer.weights;
        match self.tactic {
            Tactic::Raids => {
                (w.hex, w.city, w.cut_off, w.exposed, w.open_hex) =
                    (4.0 * w.hex, 3.0 * w.city, 2.0 * w.cut_off, 0.0, 0.0)
            }
            Tactic::AttritionOnly => w.attack = 0.0,
            Tactic::Tarragona | Tactic::OneCity(_) => {
                (w.pressure, w.nationalist_distance, w.republican_distance) =
                    (2.0 * w.pressure, 2.0 * w.nationalist_distance, 2.0 * w.republican_distance)
            }
        }
        officer
    }

    fn orders(self, officer: &mut Officer, sc: &Scenario, state: &State, rng: &mut Pcg32) -> Vec<Order> {
        let city = match self.tactic {
            Tactic::Tarragona => sc.map.find("Barcelona"),
            Tactic::OneCity(name) => sc.map.find(name),
            Tactic::Raids | Tactic::AttritionOnly => None,
        };
        // The officer is shown a war in which that city is the only one that counts.
        let narrowed = city.filter(|&city| state.victory_cities(sc).contains(city)).map(|city| {
            let mut narrowed = sc.clone();
            narrowed.victory.cities = Hexes::of(city);
            narrowed
        });
        let mut orders = officer.plan(narrowed.as_ref().unwrap_or(sc), state, rng);
        if self.tactic == Tactic::AttritionOnly && state.phase() == Phase::Combat && state.pending().is_none()
        {
            let attrition =
                state.legal_orders(sc).into_iter().find(|order| matches!(order, Order::Attrit(_)));
            orders = vec![attrition.unwrap_or(Order::End)];
        }
        if let (Tactic::Tarragona, Some(legion), Some(beach)) =
            (self.tactic, sc.roster.find("legion.1"), sc.map.find("Tarragona"))
            && state.turn() == sc.calendar.first
        {
            orders.retain(|order| !matches!(order, Order::Move(unit, _) if *unit == legion));
            let landing = Order::Invade(beach, Units::of(legion));
            if state.check(sc, landing).is_ok() {
                orders = vec![landing];
            }
        }
        orders
    }
}
