//! The general: it plays plans out for some days against the enemy that it believes in, and keeps what does better.

use super::officer::{Doctrine, Plan};
use super::situation::{Situation, Way};
use crate::ai::sequence::ranked;
use crate::operation::{
    CommandId, Day, Fatigue, Hex, Instruction, Luck, Operation, Order, Pace, Roll, Standing, State, Task,
    View,
};

/// The days that it may play in thinking out one morning.
const BUDGET: usize = 210;
/// The fewest days for which a plan is played.
const HORIZON: Day = 4;
/// Each plan is tried against an enemy who stands still, and against one who attacks.
const ENEMIES: usize = 2;
/// A change must do better by so many points, times the square of the days played: errors grow that fast.
const MARGIN: f32 = 0.11;
/// For each day that a plan must stand unchanged: what the enemy's unseen reserves add to each sighting, and the
/// weight of the risk that they cut off a salient.
const RESERVES: f32 = 0.05;
const SALIENT: f32 = 0.7;
/// The part of a place's worth that goes by the men about it, and not by who holds it.
const CONTESTED: f32 = 0.4;

/// Middling luck, the same in every hex, so that no plan is chosen for its dice. The number shifts the days' rolls.
struct Middling(u16);

impl Luck for Middling {
    fn roll(&self, day: Day, roll: Roll, _: u64, faces: u32) -> u32 {
        match roll {
            Roll::Chance => 1,
            Roll::Clash | Roll::Bombing | Roll::Capitulation => [4, 7, 3, 8][usize::from(day + self.0) % 4],
            _ => faces.div_ceil(2),
        }
    }
}

pub struct Search {
    worlds: [State; ENEMIES],
    horizon: Day,
    best: Plan,
    value: Option<f32>,
    /// Changes to the best plan, the last to be tried first.
    changes: Vec<Plan>,
    total: usize,
}

impl Search {
    pub fn new(rules: &Operation, view: &View) -> Self {
        let (situation, usual) = (Situation::new(rules, view), Doctrine::USUAL);
        let (best, horizon) =
            (situation.plan(usual), (situation.turn + 2).max(HORIZON).min(rules.days() - view.day));
        let others = [
            Doctrine { odds: 1.1, caution: 0.5, ..usual },
            Doctrine { odds: 2.4, caution: 1.4, ..usual },
            Doctrine { patience: 6.0, odds: 2.2, caution: 0.6, ..usual },
        ];
        let mut changes: Vec<_> = others
            .into_iter()
            .map(|doctrine| situation.plan(doctrine))
            .filter(|plan| *plan != best)
            .collect();
        changes.dedup();
        let options: Vec<_> = situation
            .forces
            .iter()
            .map(|force| (force.command, situation.options(force.command, &best)))
            .collect();
        for rank in 0..options.iter().map(|it| it.1.len()).max().unwrap_or(0) {
            changes.extend(
                options
                    .iter()
                    .filter_map(|(command, tasks)| Some(Plan::from([(*command, *tasks.get(rank)?)]))),
            );
        }
        changes.truncate(BUDGET / ENEMIES / usize::from(horizon));
        changes.reverse();
        let worlds = [false, true].map(|attacks| view.imagine(rules, &situation.imagined_enemy(attacks)));
        Self { worlds, horizon, best, value: None, total: changes.len() + 1, changes }
    }

    /// Tries one more plan. It gives the orders after the last, and until then the share that is done.
    pub fn step(&mut self, rules: &Operation, view: &View) -> Result<Vec<Order>, f32> {
        let Some(value) = self.value else {
            self.value = Some(self.try_out(rules, view, &self.best));
            return Err(0.0);
        };
        let Some(change) = self.changes.pop() else {
            return Ok(Situation::new(rules, view).orders(&self.best, Doctrine::USUAL));
        };
        let plan: Plan = self.best.clone().into_iter().chain(change).collect();
        let tried = if plan == self.best { value } else { self.try_out(rules, view, &plan) };
        if tried > value + MARGIN * f32::from(self.horizon).powi(2) {
            (self.best, self.value) = (plan, Some(tried));
        }
        Err(1.0 - self.changes.len() as f32 / self.total as f32)
    }

    fn try_out(&self, rules: &Operation, view: &View, plan: &Plan) -> f32 {
        let play = |(number, world): (u16, &State)| {
            let (mut state, mut written) = (world.clone(), world.view(view.side));
            for (&command, &(task, pace)) in plan.iter().filter(|&(&command, &order)| {
                order != (view.hq.intended(command).task, view.hq.intended(command).pace)
            }) {
                written.write(rules, Order::Send(view.side, command, Instruction::Task(task, pace)));
            }
            state.armies[view.side].headquarters = written.hq;
            let is_over = !(0..self.horizon).all(|_| state.pass_day(rules, &Middling(number)));
            value(rules, view, &state, is_over)
        };
        (0..).zip(&self.worlds).map(play).sum::<f32>() / ENEMIES as f32
    }
}

/// The points that a side stands to gain from a position.
fn value(rules: &Operation, view: &View, state: &State, is_over: bool) -> f32 {
    let (side, a_point) = (view.side, rules.figures.men_a_point as f32);
    let sign = if side == rules.attacker() { 1.0 } else { -1.0 };
    let counts = rules
        .counts
        .iter()
        .filter(|&&(day, _)| !is_over && day >= state.day)
        .map(|&(day, _)| 0.8 / (1.0 + f32::from(day - state.day) / 30.0));
    let (counts, mut value) = (counts.sum::<f32>(), sign * state.points as f32);
    let near = |of, hex: Hex| {
        let weigh = |men: u32, at: Hex| men as f32 / (1.0 + rules.map.km(at, hex).pow(2) as f32 / 16.0);
        state.armies[of].present().map(|(_, brigade)| weigh(brigade.men, brigade.hex)).sum::<f32>()
    };
    for place in rules.map.objectives() {
        // Whoever has more men about a place is likelier to have it later.
        let (own, enemy) = (near(side, place.at) + 500.0, near(!side, place.at) + 500.0);
        value += f32::from(place.points)
            * counts
            * ((1.0 - CONTESTED) * f32::from(u8::from(state.holder(place.at) == side))
                + CONTESTED * own / (own + enemy));
    }
    let unchanged = f32::from(rules.next_turn(view.day) - view.day - 1);
    let left = if is_over { 0.0 } else { 1.0 };
    for (of, sign) in [(side, -1.0), (!side, 1.0)] {
        let army = &state.armies[of];
        let unfit = army.present().map(|(_, it)| {
            let fatigue = if it.fatigue == Fatigue::Fresh {
                0.003 * it.run as f32
            } else {
                0.04 * f32::from(it.fatigue as u8)
            };
            // Troops with the enemy's ground all about them will be cut off by reserves that nobody has seen.
            let (own, all) = rules.map.within(it.hex, 2).fold((0.0, 0.0), |(own, all), hex| {
                (own + f32::from(u8::from(state.holder(hex) == of)), all + 1.0_f32)
            });
            let exposure = if of == side { SALIENT * unchanged * (0.6 - own / all).max(0.0) } else { 0.0 };
            it.men as f32 * (fatigue + exposure + if it.cut_off { 0.15 } else { 0.0 })
        });
        value += sign * (army.accounts.losses() as f32 + left * unfit.sum::<f32>()) / a_point;
    }
    value
}

impl Situation<'_> {
    /// What else a command might do, the likeliest first.
    fn options(&self, command: CommandId, plan: &Plan) -> Vec<(Task, Pace)> {
        let Some((force, &planned)) =
            self.forces.iter().find(|force| force.command == command).zip(plan.get(&command))
        else {
            return Vec::new();
        };
        let sites = ranked(force.ways.iter(), |&(&hex, &Way { days, .. })| {
            self.worth(hex, days / 2.0) / ((1.0 + days) * (1.0 + days))
        });
        let (own, theirs): (Vec<Hex>, Vec<Hex>) =
            sites.into_iter().map(|(&hex, _)| hex).partition(|&hex| self.view.hq.held.contains(hex));
        let own = own.into_iter().filter(|&hex| self.threat(hex) > 0.0).map(Task::Defend);
        let weakest =
            ranked(self.chart.enemies.iter().filter(|it| it.0.distance(force.hex) <= 3), |&(&hex, &men)| {
                -(men as f32) * self.rules.cover(hex, 0) as f32
            });
        let mut attacks = theirs.into_iter().map(Task::Attack);
        let mut own = own.take(2);
        let tasks = [
            attacks.next(),
            own.next(),
            attacks.next(),
            weakest.first().map(|it| Task::Attack(*it.0)),
            Some(Task::Rest).filter(|_| force.worn > 0.3),
            attacks.next(),
            own.next(),
        ];
        let forced = Some((planned.0, Pace::Forced)).filter(|_| planned.0.goal().is_some() && self.turn == 1);
        let others = tasks
            .into_iter()
            .flatten()
            .map(|task| (task, Pace::Steady))
            .chain(forced)
            .filter(|&order| order != planned);
        others
            .filter(|&(task, pace)| {
                self.view
                    .check(self.rules, Order::Send(self.view.side, command, Instruction::Task(task, pace)))
                    .is_ok()
            })
            .collect()
    }

    /// Those in objectives always stay there. The others either do too, or make for the nearest of ours.
    fn imagined_enemy(&self, attacks: bool) -> Vec<(Hex, u32, Standing)> {
        let ours = self.sites & self.view.hq.held;
        let imagine = |&(hex, men): &(Hex, f32)| {
            let prize = ours
                .iter()
                .min_by_key(|site| site.distance(hex))
                .filter(|site| self.rules.map.km(*site, hex) <= 15);
            let task = prize
                .filter(|_| attacks && !self.sites.contains(hex) && men > 1500.0)
                .map_or(Task::Hold, Task::Attack);
            (
                hex,
                (men * (1.0 + RESERVES * f32::from(self.turn - 1))) as u32,
                Standing { task, ..Standing::default() },
            )
        };
        ranked(self.enemies.iter().filter(|it| it.1 >= 100.0), |it| it.1).into_iter().map(imagine).collect()
    }
}
