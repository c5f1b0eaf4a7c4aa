//! The subordinate commanders, who turn their orders into each brigade's day (rule 2.4).
//!
//! A commander knows his headquarters' map, his own side's positions, and what stands beside his own brigades.

use std::collections::BTreeMap;

use super::luck::Today;
use super::routes::Chart;
use super::state::Army;
use super::{
    Activity, Arm, Brigade, BrigadeId, CommandId, Fatigue, Hex, Hexes, Operation, Pace, Standing, State,
    Task, Weather,
};
use crate::side::Side;

/// What a brigade sets out to do.
#[derive(Clone, Debug)]
pub struct Intent {
    pub side: Side,
    pub id: BrigadeId,
    /// What it does if it has no way to go.
    pub activity: Activity,
    pub path: Vec<Hex>,
    pub pace: Pace,
    /// The least odds, in percent, at which it attacks what is in its way.
    pub attacks_at: Option<u32>,
}

struct Commander<'a> {
    today: Today<'a>,
    army: &'a Army,
    works: &'a BTreeMap<Hex, u8>,
    chart: Chart<'a>,
    contact: Hexes,
    command: CommandId,
    orders: Standing,
    /// The men who will attack from each hex.
    staged: BTreeMap<Hex, u32>,
}

impl Operation {
    /// The odds, in percent, at which a commander attacks. A forced attack goes in at half of them.
    pub fn least_odds(&self, task: Task, pace: Pace) -> u32 {
        let combat = &self.figures.combat;
        (if task == Task::Resume { combat.mandate_odds } else { combat.ordered_odds })
            / if pace == Pace::Forced { 2 } else { 1 }
    }
}

impl State {
    pub(super) fn intents(&self, today: Today<'_>, side: Side) -> Vec<Intent> {
        let (army, enemies) = (&self.armies[side], self.armies[!side].occupied());
        let mut shared = Chart::of(today.rules, side, &army.headquarters, today.day);
        shared.friends = army.occupied();
        let mut intents = Vec::new();
        for command in army.commands() {
            let members: Vec<_> = army.members(command).filter(|(_, brigade)| brigade.is_present()).collect();
            let mut chart = shared.clone();
            for hex in
                members.iter().flat_map(|(_, brigade)| today.map.around(brigade.hex).chain([brigade.hex]))
            {
                chart.held.set(hex, self.holder(hex) == side);
                chart.down.set(hex, self.bridges_down.contains_key(&hex));
                match enemies.contains(hex) {
                    true => chart.enemies.insert(hex, self.estimate(today, side, hex)),
                    false => chart.enemies.remove(&hex),
                };
            }
            chart.update();
            let (orders, contact) = (army.orders(command), today.map.beside(chart.occupied));
            let mut commander = Commander {
                today,
                army,
                works: &self.works,
                chart,
                contact,
                command,
                orders,
                staged: BTreeMap::new(),
            };
            intents.extend(commander.plan(&members));
        }
        intents
    }
}

impl Commander<'_> {
    fn plan(&mut self, members: &[(BrigadeId, &Brigade)]) -> Vec<Intent> {
        let (mut mobile, fixed): (Vec<_>, Vec<_>) =
            members.iter().copied().partition(|(_, brigade)| brigade.is_mobile());
        let task = self.orders.task;
        let mut intents: Vec<_> = fixed.iter().map(|&(id, _)| self.stay(id, Activity::Digging)).collect();
        let odds = self.today.rules.least_odds(task, self.orders.pace);
        if let (Task::Attack(_) | Task::Resume, Some(goal)) = (task, self.orders.goal()) {
            intents.extend(self.mop_up(goal, &mut mobile));
        }
        let is_taken = |goal| self.chart.held.contains(goal) && !self.chart.occupied.contains(goal);
        match (task, self.orders.goal()) {
            (Task::Attack(_) | Task::Resume, Some(goal)) if !is_taken(goal) => {
                // All go for the enemy who is first in the way of the foremost.
                let foremost = mobile
                    .iter()
                    .min_by_key(|(_, brigade)| (brigade.arm == Arm::Horse, brigade.hex.distance(goal)));
                let way = foremost
                    .map(|(_, brigade)| self.chart.path(brigade.arm, brigade.hex, goal, true))
                    .unwrap_or_default();
                let is_strong = |hex: &Hex| {
                    self.chart
                        .enemies
                        .get(hex)
                        .is_some_and(|&men| men >= self.today.figures.marching.men_to_bar)
                };
                let breach = way.into_iter().find(is_strong).unwrap_or(goal);
                intents.extend(mobile.iter().map(|&(id, brigade)| self.attack(id, brigade, breach, odds)));
            }
            (Task::Attack(_) | Task::Resume | Task::Defend(_), Some(goal)) => {
                let posts = self.posts(goal, &mobile);
                for (id, post) in posts {
                    // An attack fights its way even to a place that is its own.
                    let fights = !matches!(task, Task::Defend(_)) && self.army[id].hex.distance(goal) > 2;
                    intents.push(if fights {
                        self.attack(id, &self.army[id], post, odds)
                    } else {
                        self.go(id, post, Activity::Digging)
                    });
                }
            }
            _ => intents.extend(mobile.iter().map(|&(id, brigade)| match task {
                Task::Move(goal) => self.go(id, goal, Activity::Resting),
                Task::Scout(goal) if brigade.arm == Arm::Horse => self.go(id, goal, Activity::Scouting),
                Task::Rest => self.rest(id, brigade),
                Task::Forage => self.go(id, self.nearest_settlement(brigade.hex), Activity::Foraging),
                Task::Recruit => self.go(id, self.nearest_settlement(brigade.hex), Activity::Recruiting),
                _ => self.stay(id, Activity::Digging),
            })),
        }
        intents
    }

    /// One brigade deals with each weak enemy beside it, so long as another is left for the goal.
    fn mop_up(&self, goal: Hex, brigades: &mut Vec<(BrigadeId, &Brigade)>) -> Vec<Intent> {
        let (rules, least_odds, mut intents) =
            (self.today.rules, self.today.figures.combat.mopping_up_odds, Vec::new());
        for (&hex, &men) in self
            .chart
            .enemies
            .iter()
            .filter(|(hex, _)| **hex != goal && !rules.map.closed[!self.chart.side].contains(**hex))
        {
            let cover = rules.cover(hex, self.works.get(&hex).copied().unwrap_or(0));
            let odds = |brigade: &Brigade| {
                rules
                    .odds(rules.strength([brigade], hex, 0), rules.presumed(men, 1), cover, Weather::Clear)
                    .percent
            };
            let can = |&(_, brigade): &(_, &Brigade)| {
                brigade.hex.distance(hex) == 1 && !self.must_halt(brigade) && odds(brigade) >= least_odds
            };
            if let Some(at) = brigades.iter().rposition(can).filter(|_| brigades.len() > 1) {
                intents.push(Intent {
                    path: vec![hex],
                    attacks_at: Some(0),
                    ..self.stay(brigades.remove(at).0, Activity::Digging)
                });
            }
        }
        intents
    }

    fn stay(&self, id: BrigadeId, activity: Activity) -> Intent {
        Intent {
            side: self.chart.side,
            id,
            activity,
            path: Vec::new(),
            pace: self.orders.pace,
            attacks_at: None,
        }
    }

    fn must_halt(&self, brigade: &Brigade) -> bool {
        self.orders.pace == Pace::Steady && brigade.needs_a_halt(self.today.figures)
    }

    fn go(&self, id: BrigadeId, goal: Hex, then: Activity) -> Intent {
        let brigade = &self.army[id];
        match brigade.hex == goal {
            true => self.stay(id, then),
            false if self.must_halt(brigade) => self.halt(id, brigade),
            false => {
                Intent { path: self.chart.path(brigade.arm, brigade.hex, goal, false), ..self.stay(id, then) }
            }
        }
    }

    /// A brigade that only needs a pause keeps its ground. A tired one leaves the line.
    fn halt(&self, id: BrigadeId, brigade: &Brigade) -> Intent {
        match brigade.fatigue {
            Fatigue::Fresh if self.contact.contains(brigade.hex) => self.stay(id, Activity::Digging),
            _ => self.rest(id, brigade),
        }
    }

    fn rest(&self, id: BrigadeId, brigade: &Brigade) -> Intent {
        if !self.contact.contains(brigade.hex) {
            return self.stay(id, Activity::Resting);
        }
        let (map, base) = (self.today.map, self.today.rules.depots[self.chart.side][0]);
        let quiet = map.within(brigade.hex, 3).filter(|&hex| {
            self.chart.held.contains(hex)
                && !(self.contact.contains(hex)
                    || self.chart.occupied.contains(hex)
                    || map.wide_rivers.contains(hex))
        });
        match quiet.min_by_key(|hex| (hex.distance(brigade.hex), hex.distance(base))) {
            Some(camp) => Intent {
                path: self.chart.path(brigade.arm, brigade.hex, camp, false),
                ..self.stay(id, Activity::Holding)
            },
            None => self.stay(id, Activity::Digging),
        }
    }

    fn attack(&mut self, id: BrigadeId, brigade: &Brigade, goal: Hex, odds: u32) -> Intent {
        if self.must_halt(brigade) {
            return self.halt(id, brigade);
        }
        let path = self.chart.path(brigade.arm, brigade.hex, goal, true);
        let start = path
            .iter()
            .copied()
            .take_while(|&hex| !self.chart.occupied.contains(hex))
            .last()
            .unwrap_or(brigade.hex);
        let staged = self.staged.entry(start).or_default();
        *staged += brigade.men;
        self.chart.crowded.set(start, *staged >= self.today.rules.frontage());
        Intent { path, attacks_at: Some(odds), ..self.stay(id, Activity::Digging) }
    }

    fn nearest_settlement(&self, from: Hex) -> Hex {
        let open = self
            .today
            .map
            .places
            .iter()
            .filter(|place| place.is_inhabited() && !self.chart.occupied.contains(place.at));
        open.map(|place| place.at).min_by_key(|hex| hex.distance(from)).unwrap_or(from)
    }

    /// A hex for each brigade: the goal itself, and then the best of the ground about it.
    fn posts(&self, goal: Hex, brigades: &[(BrigadeId, &Brigade)]) -> Vec<(BrigadeId, Hex)> {
        let (map, chart) = (self.today.map, &self.chart);
        let is_open = |hex| {
            let is_ours = chart.held.contains(hex) || hex == goal && !map.closed[!chart.side].contains(hex);
            is_ours && !chart.occupied.contains(hex) && (hex == goal || !map.wide_rivers.contains(hex))
        };
        let reach = if is_open(goal) {
            0
        } else {
            chart.held.iter().filter(|&hex| is_open(hex)).map(|hex| hex.distance(goal)).min().unwrap_or(0)
        };
        let others = |hex| {
            self.army
                .at(hex)
                .filter(|&(id, brigade)| brigade.command(id) != self.command || !brigade.is_mobile())
                .map(|(_, it)| it.men)
                .sum::<u32>()
        };
        let merit = |hex: Hex| {
            let is_front =
                map.around(hex).any(|next| !chart.held.contains(next) || chart.occupied.contains(next));
            let is_manned = brigades.iter().any(|(_, brigade)| brigade.hex == hex);
            let is_objective = map.place(hex).is_some_and(|place| place.points > 0);
            let works = self.works.get(&hex).copied().filter(|_| is_manned).unwrap_or(0);
            let merits = [(hex == goal, 100), (is_objective, 35), (is_front, 25), (is_manned, 15)];
            let merit = merits.iter().filter(|it| it.0).map(|it| it.1).sum::<u32>()
                + self.today.rules.cover(hex, works) / 8;
            let crowd = if chart.friends.contains(hex) {
                90 * others(hex).min(30_000) / self.today.rules.frontage()
            } else {
                0
            };
            i64::from(merit) - i64::from(crowd) - 14 * i64::from(hex.distance(goal))
        };
        let mut posts: Vec<_> = map.within(goal, reach + 2).filter(|&hex| is_open(hex)).collect();
        posts.sort_by_cached_key(|&hex| -merit(hex));
        posts.truncate(brigades.len());
        // A brigade that already has one of the posts keeps it, unless the best is empty.
        let (mut waiting, mut assigned) = (brigades.to_vec(), Vec::new());
        let mut later = posts.split_off(posts.len().min(1));
        later.sort_by_key(|&hex| waiting.iter().all(|(_, brigade)| brigade.hex != hex));
        for post in posts.into_iter().chain(later).cycle().take(brigades.len()) {
            let nearest = (0..waiting.len())
                .min_by_key(|&at| (waiting[at].1.arm == Arm::Horse, waiting[at].1.hex.distance(post)));
            assigned.extend(nearest.map(|at| (waiting.remove(at).0, post)));
        }
        assigned.extend(waiting.into_iter().map(|(id, brigade)| (id, brigade.hex)));
        assigned
    }
}
