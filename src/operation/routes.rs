//! What it costs to move, and the ways that commanders and convoys choose (rules 3.1, 3.3 and 4.3).

use std::collections::BTreeMap;

use pathfinding::prelude::{astar, dijkstra_reach};

use super::figures::{Speeds, part, percent};
use super::{Arm, Brigade, Day, Headquarters, Hex, Hexes, Operation, State, Weather};
use crate::hex::Member;
use crate::side::Side;

impl Operation {
    /// Minutes from one hex to the next. `boats` is the time to cross a wide river with no bridge.
    #[inline]
    fn minutes(&self, speeds: &Speeds, (from, to): (Hex, Hex), down: &Hexes, boats: u32) -> u32 {
        let (map, marching) = (&self.map, &self.figures.marching);
        let by_road = map.is_road(from, to) && !down.contains(to);
        let speed = if by_road { speeds.road } else { speeds.over(map[to].ground) };
        let crossing = match map[to].river {
            Some(_) if by_road => 0,
            Some(_) if map.wide_rivers.contains(to) => boats,
            Some(_) => marching.ford,
            None => 0,
        };
        (map.metres * marching.minutes()).div_ceil(1000 * speed) + crossing
    }

    /// A brigade's minutes from one hex to the next. On the enemy's ground it feels its way.
    pub fn march_minutes(&self, arm: Arm, step: (Hex, Hex), down: &Hexes, is_own_ground: bool) -> u32 {
        let marching = &self.figures.marching;
        let minutes = self.minutes(marching.speeds(arm), step, down, marching.boats);
        if is_own_ground || self.file.open_war {
            minutes
        } else {
            part(minutes, 100, marching.enemy_ground_pace)
        }
    }

    /// The percentage of its usual pace that a brigade makes.
    pub fn pace(&self, brigade: &Brigade, weather: Weather, mud: u32) -> u32 {
        let sky = self.figures.sky(weather);
        let weather = if brigade.arm == Arm::Lorried { sky.driving } else { sky.marching };
        percent(percent(self.figures.marching.pace(brigade.fatigue), weather), 100_u32.saturating_sub(mud))
    }

    /// Whether nothing bars a side's way on a day, and it goes further (rule 3.3).
    pub fn has_surprise(&self, side: Side, day: Day) -> bool {
        day == 0 && side == self.attacker() && self.figures.marching.surprise > 100
    }

    /// The hexes beside enemies who are enough to bar the way.
    pub fn barred(&self, enemies: impl IntoIterator<Item = (Hex, u32)>) -> Hexes {
        let strong = enemies.into_iter().filter(|&(_, men)| men >= self.figures.marching.men_to_bar);
        strong.flat_map(|(hex, _)| self.map.around(hex)).collect()
    }
}

/// The map as a commander believes it to be.
#[derive(Clone)]
pub struct Chart<'a> {
    pub rules: &'a Operation,
    pub side: Side,
    pub held: Hexes,
    pub down: Hexes,
    pub friends: Hexes,
    pub enemies: BTreeMap<Hex, u32>,
    pub occupied: Hexes,
    pub barred: Hexes,
    has_surprise: bool,
    /// Hexes from which no more men can usefully attack.
    pub crowded: Hexes,
}

impl<'a> Chart<'a> {
    /// Older sightings are not steered by.
    const RECENT: Day = 3;
    /// What a commander would sooner march than do each of these, in minutes.
    const CONTACT: u32 = 90;
    const ENEMY_GROUND: u32 = 100;
    const ATTACK: u32 = 600;
    const CROWD: u32 = 700;
    const UNORDERED_ATTACK: u32 = 5000;

    pub fn of(rules: &'a Operation, side: Side, hq: &Headquarters, day: Day) -> Self {
        let recent =
            hq.sightings.iter().filter(|(_, sighting)| day.saturating_sub(sighting.day) <= Self::RECENT);
        let (occupied, barred, crowded) = Default::default();
        let friends = hq.brigades().filter(|(_, it)| it.is_present()).map(|(_, it)| it.hex).collect();
        let enemies = recent.map(|(&hex, sighting)| (hex, sighting.men)).collect();
        let mut chart = Self {
            rules,
            side,
            held: hq.held,
            down: hq.bridges_down,
            friends,
            enemies,
            occupied,
            barred,
            crowded,
            has_surprise: rules.has_surprise(side, day),
        };
        chart.update();
        chart
    }

    /// Works out what follows from `enemies`.
    pub fn update(&mut self) {
        self.occupied = self.enemies.keys().copied().collect();
        self.barred = self.rules.barred(self.enemies.iter().map(|(&hex, &men)| (hex, men)));
    }

    pub fn minutes(&self, arm: Arm, from: Hex, to: Hex) -> u32 {
        self.rules.march_minutes(arm, (from, to), &self.down, self.held.contains(to))
    }

    /// The time of a step, and what its dangers are reckoned at.
    #[inline]
    pub fn cost(&self, arm: Arm, from: Hex, to: Hex, attacking: bool) -> u32 {
        let danger = match self.occupied.contains(to).then(|| self.enemies[&to]) {
            Some(men) if attacking => {
                Self::ATTACK + men / 8 + Self::CROWD * u32::from(self.crowded.contains(from))
            }
            Some(_) => Self::UNORDERED_ATTACK,
            None if !self.barred.contains(to) || self.friends.contains(to) || self.has_surprise => 0,
            None if self.barred.contains(from) && !self.held.contains(to) => Self::UNORDERED_ATTACK,
            None => Self::CONTACT,
        };
        self.minutes(arm, from, to)
            + danger
            + Self::ENEMY_GROUND * u32::from(!(self.held.contains(to) || self.rules.file.open_war))
    }

    pub fn steps(&self, from: Hex) -> impl Iterator<Item = Hex> {
        self.rules.map.around(from).filter(|&to| !self.rules.map.closed[!self.side].contains(to))
    }

    /// The way to a goal, without the hex that it starts from.
    pub fn path(&self, arm: Arm, from: Hex, goal: Hex, attacking: bool) -> Vec<Hex> {
        let marching = &self.rules.figures.marching;
        let least = self.rules.map.metres * marching.minutes() / (1000 * marching.speeds(arm).road);
        let steps = |&hex: &Hex| self.steps(hex).map(move |to| (to, self.cost(arm, hex, to, attacking)));
        // The last step is often the dearest, and counting it keeps the search narrow.
        let last = self.rules.map.around(goal).map(|hex| self.cost(arm, hex, goal, attacking)).min();
        let at_least = |hex: &Hex| match hex.distance(goal) {
            0 => 0,
            hexes => least * u32::from(hexes - 1) + last.unwrap_or(0),
        };
        let found = astar(&from, steps, at_least, |&hex| hex == goal);
        found.map_or_else(Vec::new, |(path, _)| path[1..].to_vec())
    }
}

/// A wagon's minutes from the nearest depot to each hex that it can reach.
pub struct SupplyRoutes {
    minutes: Vec<u32>,
    pub reached: Hexes,
}

impl SupplyRoutes {
    /// Over the open hexes.
    pub fn new(rules: &Operation, side: Side, open: Hexes, down: &Hexes) -> Self {
        let marching = &rules.figures.marching;
        let mut routes = Self { minutes: vec![u32::MAX; Hex::COUNT], reached: Hexes::EMPTY };
        let steps = |&from: &Option<Hex>| {
            let mut steps = Vec::with_capacity(6);
            match from {
                None => steps.extend(rules.depots[side].iter().map(|&depot| (Some(depot), 0))),
                Some(from) => rules.map.around(from).for_each(|to| {
                    steps.push((Some(to), rules.minutes(&marching.wagons, (from, to), down, marching.ferry)))
                }),
            }
            steps.retain(|(to, _)| to.is_some_and(|to| open.contains(to)));
            steps
        };
        for (hex, minutes) in dijkstra_reach(&None, steps).filter_map(|it| Some((it.node?, it.total_cost))) {
            routes.minutes[hex.index()] = minutes;
        }
        routes.reached = open.filter(|hex| routes.to(hex).is_some());
        routes
    }

    pub fn to(&self, hex: Hex) -> Option<u32> {
        Some(self.minutes[hex.index()]).filter(|&minutes| minutes < u32::MAX)
    }
}

impl State {
    /// The hexes in which a side's enemies bar the way.
    pub(super) fn barred(&self, rules: &Operation, side: Side) -> Hexes {
        let enemy = &self.armies[!side];
        rules.barred(enemy.occupied().iter().map(|hex| (hex, enemy.men_at(hex))))
    }

    pub fn supply_routes(&self, rules: &Operation, side: Side) -> SupplyRoutes {
        let mut ground = self.held(rules, side);
        if rules.file.open_war {
            let lost: Hexes =
                rules.depots[side].iter().copied().filter(|&depot| !ground.contains(depot)).collect();
            ground = rules.map.land - rules.map.closed[!side] - lost;
        }
        let own = self.armies[side].occupied();
        let open =
            (ground - self.armies[!side].occupied() - (self.barred(rules, side) - rules.map.beside(own)))
                | own;
        SupplyRoutes::new(rules, side, open, &self.down())
    }
}
