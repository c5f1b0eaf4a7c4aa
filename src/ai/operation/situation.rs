//! What the computer makes of its reports before it plans.

use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra_reach;

use crate::ai::sequence::ranked;
use crate::hex::Member;
use crate::operation::{
    Arm, Brigade, BrigadeId, Chart, CommandId, Day, Fatigue, Hex, Hexes, Operation, Presence, Standing, View,
};

/// The men presumed in an enemy objective that nobody has seen.
const UNSEEN: f32 = 1200.0;
const INTRUDERS: usize = 4;

/// A command that can be given a job.
pub struct Force {
    pub command: CommandId,
    pub hex: Hex,
    pub power: f32,
    /// The shares of its men who are tired, and who need a halt.
    pub tired: f32,
    pub worn: f32,
    /// Days of food.
    pub food: f32,
    pub is_cut_off: bool,
    /// It holds part of the line.
    pub is_engaged: bool,
    pub orders: Standing,
    pub ways: BTreeMap<Hex, Way>,
}

/// A command's way to a site.
#[derive(Clone, Copy, Default)]
pub struct Way {
    /// With the fighting.
    pub days: f32,
    /// The strongest defence on it, short of the site.
    pub obstacle: f32,
    /// Its hexes of enemy ground, any of which could be closed behind the command.
    pub exposure: f32,
}

pub struct Situation<'a> {
    pub rules: &'a Operation,
    pub view: &'a View,
    pub chart: Chart<'a>,
    pub forces: Vec<Force>,
    /// Cavalry that is better used to scout.
    pub scouts: Option<BrigadeId>,
    /// Fewer men are counted in an older sighting, since they may be among those seen since.
    pub enemies: Vec<(Hex, f32)>,
    /// The objectives, and the depots that the enemy could take.
    pub sites: Hexes,
    /// The enemies near those sites that are best worth a counter-attack.
    pub intruders: Hexes,
    /// Days until the next orders.
    pub turn: Day,
}

impl<'a> Situation<'a> {
    pub fn new(rules: &'a Operation, view: &'a View) -> Self {
        let (hq, map, next) = (&view.hq, &rules.map, rules.next_turn(view.day));
        let weight = |day: Day| {
            [1.0, 1.0, 0.8, 0.5, 0.3].get(usize::from(view.day.saturating_sub(day))).copied().unwrap_or(0.2)
        };
        let objectives: Hexes = map.objectives().map(|place| place.at).collect();
        let seen = hq.sightings.iter().map(|(&hex, it)| {
            (hex, it.men as f32 * if objectives.contains(hex) { 1.0 } else { weight(it.day) })
        });
        let watched = map.beside(view.present().map(|(_, brigade)| brigade.hex).collect());
        let unseen = (objectives - hq.held - watched).filter(|hex| !hq.sightings.contains_key(&hex));
        let sites = (objectives | rules.depots[view.side].iter().copied().collect())
            - map.closed[view.side]
            - map.closed[!view.side];
        let horse = view.present().filter(|(_, it)| it.arm == Arm::Horse && it.men <= 1500 && !it.garrison);
        let mut situation = Self {
            rules,
            view,
            chart: Chart::of(rules, view.side, hq, view.day),
            forces: Vec::new(),
            scouts: horse.min_by_key(|(_, brigade)| brigade.men).map(|(id, _)| id),
            enemies: seen.chain(unseen.iter().map(|hex| (hex, UNSEEN))).collect(),
            sites,
            intruders: Hexes::EMPTY,
            turn: next - view.day,
        };
        let intruders = situation
            .chart
            .enemies
            .keys()
            .copied()
            .filter(|&hex| !sites.contains(hex) && !map.closed[!view.side].contains(hex));
        situation.intruders = ranked(intruders.filter(|&hex| situation.worth(hex, 0.0) > 0.0), |&hex| {
            situation.worth(hex, 0.0) / situation.defence(hex)
        })
        .into_iter()
        .take(INTRUDERS)
        .collect();
        situation.forces =
            view.commands(rules).into_iter().filter_map(|command| situation.force(command, next)).collect();
        situation
    }

    pub fn power(&self, brigade: &Brigade) -> f32 {
        self.rules.strength([brigade], brigade.hex, self.view.mud).value as f32
    }

    fn force(&self, command: CommandId, next: Day) -> Option<Force> {
        let (rules, view) = (self.rules, self.view);
        let counts = |&(id, it): &(BrigadeId, &Brigade)| {
            it.is_mobile()
                && Some(id) != self.scouts
                && !matches!(it.presence, Presence::Due(day) if day >= next)
        };
        let members: Vec<_> = view.hq.members(command).filter(counts).collect();
        let (_, lead) = *members.iter().max_by_key(|(_, brigade)| brigade.men)?;
        let men = members.iter().map(|(_, it)| it.men).sum::<u32>().max(1) as f32;
        let mean = |figure: &dyn Fn(&Brigade) -> f32| {
            members.iter().map(|(_, it)| figure(it) * it.men as f32).sum::<f32>() / men
        };
        let share = |holds: &dyn Fn(&Brigade) -> bool| mean(&|brigade| f32::from(u8::from(holds(brigade))));
        let steps =
            |&hex: &Hex| self.chart.steps(hex).map(move |to| (to, self.chart.cost(lead.arm, hex, to, true)));
        let (a_day, mut ways, mut behind) =
            (rules.figures.marching.minutes() as f32, BTreeMap::new(), vec![Way::default(); Hex::COUNT]);
        let goals = self.sites | self.intruders;
        for reached in dijkstra_reach(&lead.hex, steps) {
            let (hex, before) =
                (reached.node, reached.parent.map_or_else(Way::default, |parent| behind[parent.index()]));
            let way = Way { days: reached.total_cost as f32 / a_day, ..before };
            behind[hex.index()] = Way {
                obstacle: if self.chart.occupied.contains(hex) {
                    way.obstacle.max(self.defence(hex))
                } else {
                    way.obstacle
                },
                exposure: way.exposure + f32::from(u8::from(!view.hq.held.contains(hex))),
                ..way
            };
            ways.extend(goals.contains(hex).then_some((hex, way)));
            if ways.len() == goals.len() {
                break;
            }
        }
        Some(Force {
            command,
            hex: lead.hex,
            power: members.iter().map(|(_, brigade)| self.power(brigade)).sum(),
            tired: share(&|brigade| brigade.fatigue != Fatigue::Fresh),
            worn: share(&|brigade| brigade.needs_a_halt(&rules.figures)),
            food: mean(&|it| it.sacks as f32 / it.need(&rules.figures, view.weather).max(1) as f32),
            is_cut_off: share(&|brigade| brigade.cut_off) > 0.5,
            is_engaged: share(&|brigade| self.chart.barred.contains(brigade.hex)) > 0.4,
            orders: view.hq.intended(command),
            ways,
        })
    }

    /// The enemy's men about a hex, who count for less the further off they are, and for nothing beyond so many km.
    pub fn enemy_near(&self, hex: Hex, km: u32) -> f32 {
        let reach = f32::from(self.rules.map.hexes_in(km).max(2)) + 1.0;
        let weigh = |&(at, men): &(Hex, f32)| {
            men * ((reach - f32::from(at.distance(hex))) / (reach - 1.0)).clamp(0.0, 1.0)
        };
        self.enemies.iter().map(weigh).sum()
    }

    /// The men who threaten one of our sites. Each enemy threatens the nearest most, and little that lies behind it.
    pub fn threat(&self, hex: Hex) -> f32 {
        let (own, reach) =
            (self.sites & self.view.hq.held, f32::from(self.rules.map.hexes_in(12).max(3)) + 1.0);
        let weigh = |&(at, men): &(Hex, f32)| {
            let nearer = own.iter().filter(|site| site.distance(at) < hex.distance(at)).count();
            let share = [1.0, 0.35, 0.1].get(nearer).copied().unwrap_or(0.0);
            men * share * ((reach - f32::from(at.distance(hex))) / (reach - 2.0)).clamp(0.0, 1.0)
        };
        self.enemies.iter().map(weigh).sum()
    }

    /// What the enemy in a hex is taken to be worth, in his cover.
    pub fn defence(&self, hex: Hex) -> f32 {
        let (rules, works) =
            (self.rules, self.view.hq.sightings.get(&hex).map_or(0, |sighting| sighting.works));
        rules.presumed(self.enemy_at(hex) as u32, 1).value as f32 * rules.cover(hex, works) as f32 / 100.0
    }

    pub fn enemy_at(&self, hex: Hex) -> f32 {
        self.enemies.iter().find(|it| it.0 == hex).map_or(0.0, |it| it.1)
    }

    /// The points that hang on a site, or on an enemy who threatens one, from so many days on. Nearer counts weigh more.
    pub fn worth(&self, hex: Hex, after: f32) -> f32 {
        let (rules, today) = (self.rules, f32::from(self.view.day));
        if !self.sites.contains(hex) {
            let threatened = (self.sites & self.view.hq.held)
                .filter(|site| site.distance(hex) <= 2 && !self.chart.occupied.contains(site));
            return 0.4 * threatened.iter().map(|site| self.worth(site, after)).fold(0.0, f32::max);
        }
        let is_depot = rules.depots[self.view.side].contains(&hex);
        let points = f32::from(rules.map.place(hex).map_or(0, |place| place.points).max(if is_depot {
            10
        } else {
            0
        }));
        let ahead =
            rules.counts.iter().map(|&(day, _)| f32::from(day) + 1.0 - today).filter(|&ahead| ahead > after);
        points * ahead.map(|ahead| 1.0 / (1.0 + ahead / 30.0)).sum::<f32>()
    }
}
