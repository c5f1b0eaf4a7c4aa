//! The officer: each objective is a job that needs so much force, and the nearest commands are shared out among them.

use std::collections::BTreeMap;

use super::situation::{Force, Situation, Way};
use crate::ai::sequence::best;
use crate::operation::{
    CommandId, Hex, Hexes, Instruction, Mission, Order, Pace, Priority, Ration, Site, Status, Task,
};

/// The most frontages of men that could be brought to bear on a hex.
const MOST_FRONTS: f32 = 6.0;
/// No attack is made with a smaller share of what it needs.
const LEAST_SHARE: f32 = 0.7;
/// Counted with each job's force, so that the smallest jobs do not always come first.
const OVERHEAD: f32 = 6000.0;
/// The threat at which a defence is as urgent as it can be.
const FULL_THREAT: f32 = 6000.0;
/// What multiplies a job's appeal to a command that has just been given it, or has had it for days; to one that must
/// leave the line for it; and to one that the enemy would forestall.
const NEW_ORDER: f32 = 4.0;
const OLD_ORDER: f32 = 1.7;
const DISENGAGING: f32 = 0.3;
const TOO_LATE: f32 = 0.3;

/// The rules of thumb.
#[derive(Clone, Copy, Debug)]
pub struct Doctrine {
    /// The odds that an attack is massed for.
    pub odds: f32,
    /// How much a defence is worth beside an attack, and how strong it must be beside the threat.
    pub caution: f32,
    /// The days of marching that halve a job's appeal.
    pub patience: f32,
    pub rests: bool,
    pub minds_supply: bool,
}

impl Doctrine {
    pub const USUAL: Self = Self { odds: 1.6, caution: 1.0, patience: 2.0, rests: true, minds_supply: true };
}

/// An operating order for each command that has a job.
pub type Plan = BTreeMap<CommandId, (Task, Pace)>;

struct Job {
    task: Task,
    hex: Hex,
    /// What multiplies the site's worth.
    urgency: f32,
    needs: f32,
    /// A command has it as its mandate; and it has all that it will get.
    is_begun: bool,
    is_given: bool,
}

impl Situation<'_> {
    fn job(&self, hex: Hex, doctrine: Doctrine) -> Job {
        let (rules, view, hq) = (self.rules, self.view, &self.view.hq);
        let presumed = rules.figures.combat.presumed as f32 / 100.0;
        if !hq.held.contains(hex) || self.chart.occupied.contains(hex) {
            let needs = 0.9 * doctrine.odds * self.defence(hex)
                + 0.6 * (self.enemy_near(hex, 6) - self.enemy_at(hex))
                + 1000.0;
            let needs = needs.min(MOST_FRONTS * rules.frontage() as f32);
            return Job {
                task: Task::Attack(hex),
                hex,
                urgency: 1.0,
                needs,
                is_begun: false,
                is_given: false,
            };
        }
        let there = || view.present().map(|(_, brigade)| brigade).filter(|brigade| brigade.hex == hex);
        let threat = self.threat(hex) * presumed;
        if doctrine.minds_supply && there().any(|brigade| brigade.cut_off) {
            return Job {
                task: Task::Attack(hex),
                hex,
                urgency: 1.0,
                needs: threat + 1000.0,
                is_begun: false,
                is_given: false,
            };
        }
        let is_exposed = rules
            .map
            .within(hex, 2)
            .any(|near| !hq.held.contains(near) && !rules.map.closed[!view.side].contains(near));
        let garrison: f32 =
            there().filter(|brigade| !brigade.is_mobile()).map(|brigade| self.power(brigade)).sum();
        let needs = (0.5 * doctrine.caution * threat).min(2.5 * rules.frontage() as f32)
            + if is_exposed { 800.0 } else { 0.0 }
            - garrison;
        // Troops in a place that is nearly surrounded would be lost with it.
        let own = rules.map.within(hex, 3).filter(|&near| hq.held.contains(near)).count() as f32
            / rules.map.within(hex, 3).count() as f32;
        Job {
            task: Task::Defend(hex),
            hex,
            urgency: if doctrine.minds_supply { (own / 0.5).min(1.0) } else { 1.0 }
                * doctrine.caution
                * (0.1 + threat / FULL_THREAT).min(1.0)
                * 0.85,
            needs,
            is_begun: false,
            is_given: false,
        }
    }

    fn is_fit(&self, force: &Force, doctrine: Doctrine) -> bool {
        !(doctrine.rests && force.tired > 0.5 || doctrine.minds_supply && force.food < 1.0)
    }

    fn appeal(&self, force: &Force, job: &Job, doctrine: Doctrine) -> f32 {
        let Some(&Way { days, obstacle, exposure }) = force.ways.get(&job.hex) else { return 0.0 };
        let attacks = matches!(job.task, Task::Attack(_));
        if if attacks { !self.is_fit(force, doctrine) } else { obstacle > 0.0 } {
            return 0.0;
        }
        // Nor is it worth a race to a place that the enemy is nearer to.
        let is_too_late =
            !attacks && force.hex.distance(job.hex) > 4 && self.enemy_near(job.hex, 4) > force.power;
        let is_new = self.view.day.saturating_sub(force.orders.dated.0) < 3;
        let steadiness = match force.orders.goal() == Some(job.hex) {
            _ if is_too_late => TOO_LATE,
            true if is_new && (attacks || days > 0.3) => NEW_ORDER,
            true => OLD_ORDER,
            false if force.is_engaged && force.hex.distance(job.hex) > 3 => DISENGAGING,
            false => 1.0,
        };
        let exposure = if doctrine.minds_supply { exposure } else { 0.0 };
        let nearness = 1.0 / (1.0 + days / doctrine.patience);
        self.worth(job.hex, if attacks { days / 2.0 } else { 0.0 })
            * job.urgency
            * steadiness
            * nearness
            * nearness
            / (1.0 + 0.8 * exposure * self.enemy_near(job.hex, 12).min(20_000.0) / 20_000.0)
    }

    pub fn plan(&self, doctrine: Doctrine) -> Plan {
        let scores = |hex| self.rules.map.place(hex).is_some_and(|place| place.points > 0);
        let sites = self.sites.filter(|hex| doctrine.minds_supply || scores(hex));
        let mut jobs: Vec<_> = (sites | self.intruders).iter().map(|hex| self.job(hex, doctrine)).collect();
        let (mut free, mut plan): (Vec<_>, _) = (self.forces.iter().collect(), Plan::new());
        // The plan of campaign stands until it has been carried out, or has proved hopeless.
        free.retain(|force| {
            let mandate = force
                .orders
                .mandate
                .filter(|&hex| force.orders.goal() == Some(hex) && self.is_fit(force, doctrine));
            let job = jobs.iter_mut().find(|job| Some(job.hex) == mandate).filter(|job| match job.task {
                Task::Attack(hex) => {
                    force.power > 0.5 * self.defence(hex) && !self.view.hq.held.contains(hex)
                }
                _ => {
                    force.ways.get(&job.hex).is_some_and(|way| way.obstacle == 0.0)
                        && force.hex.distance(job.hex) > 2
                        && force.orders.task == Task::Resume
                }
            });
            job.map(|job| {
                (job.needs, job.is_begun) = (job.needs - force.power, true);
                plan.insert(
                    force.command,
                    (if matches!(job.task, Task::Attack(_)) { job.task } else { Task::Resume }, Pace::Steady),
                );
            })
            .is_none()
        });
        // The job that is worth most for the force that it takes, with as many commands as it needs.
        loop {
            let team = |job: &Job| {
                let mut able: Vec<_> = free
                    .iter()
                    .map(|&force| (force, self.appeal(force, job, doctrine)))
                    .filter(|it| it.1 > 0.0)
                    .collect();
                able.sort_by(|one, other| other.1.total_cmp(&one.1));
                let (mut power, mut appeal, mut team) = (0.0, 0.0, Vec::new());
                let obstacle = able
                    .first()
                    .and_then(|(force, _)| force.ways.get(&job.hex))
                    .map_or(0.0, |way| way.obstacle);
                let needs = if matches!(job.task, Task::Attack(_)) && !job.is_begun {
                    job.needs.max(doctrine.odds * obstacle)
                } else {
                    job.needs
                };
                for (force, its) in able {
                    if power < needs && !job.is_given {
                        (power, appeal) = (power + force.power, appeal + its * force.power);
                        team.push(force);
                    }
                }
                let share = (power / needs.max(1.0)).min(1.0);
                let is_enough = power > 0.0
                    && if matches!(job.task, Task::Attack(_)) {
                        share > LEAST_SHARE
                    } else {
                        needs > 0.2 * power
                    };
                is_enough.then(|| (appeal / power * share / (power + OVERHEAD), team))
            };
            let teams = jobs.iter().enumerate().filter_map(|(index, job)| Some((index, team(job)?)));
            let Some(((index, (_, team)), _)) = best(teams, |(_, (merit, _))| *merit) else { break };
            jobs[index].is_given = true;
            free.retain(|force| team.iter().all(|taken| taken.command != force.command));
            plan.extend(team.iter().map(|force| (force.command, (jobs[index].task, Pace::Steady))));
        }
        // The rest are the reserve: they rest if they need to, or else add their weight where it tells most.
        for force in free {
            let useful =
                jobs.iter().filter(|job| job.is_given || job.is_begun || matches!(job.task, Task::Defend(_)));
            let weight = |job: &&Job| {
                self.appeal(force, job, doctrine)
                    * if matches!(job.task, Task::Attack(_)) { 2.0 } else { 1.0 }
            };
            let task = match best(useful, weight) {
                _ if doctrine.rests && force.tired > 0.3 => Task::Rest,
                Some((job, appeal))
                    if appeal > 0.0 && !(force.is_engaged && force.hex.distance(job.hex) > 3) =>
                {
                    job.task
                }
                _ => Task::Hold,
            };
            plan.insert(force.command, (task, Pace::Steady));
        }
        for force in &self.forces {
            plan.entry(force.command).and_modify(|order| *order = self.temper(force, order.0, doctrine));
        }
        plan
    }

    /// A command that is cut off and hungry breaks out, and a worn one takes a day out of the line.
    fn temper(&self, force: &Force, task: Task, doctrine: Doctrine) -> (Task, Pace) {
        let fed = self.view.present().filter(|(_, brigade)| !brigade.cut_off).map(|(_, brigade)| brigade.hex);
        let way_out =
            fed.chain([self.rules.depots[self.view.side][0]]).min_by_key(|hex| hex.distance(force.hex));
        match (task, way_out) {
            (_, Some(hex)) if doctrine.minds_supply && force.is_cut_off && force.food < 2.0 => {
                (Task::Attack(hex), Pace::Forced)
            }
            _ if !doctrine.rests && task.goal().is_some() => (task, Pace::Forced),
            (Task::Attack(_), _) if self.turn == 1 && force.worn > 0.9 && force.tired > 0.0 => {
                (Task::Rest, Pace::Steady)
            }
            _ => (task, Pace::Steady),
        }
    }

    /// The orders that put a plan in force, with those for the scouts and the services.
    pub fn orders(&self, plan: &Plan, doctrine: Doctrine) -> Vec<Order> {
        let (rules, view, hq, side) = (self.rules, self.view, &self.view.hq, self.view.side);
        let goals = plan.values().filter_map(|(task, _)| task.goal());
        let main_effort = best(goals, |&hex| self.worth(hex, 0.0) * (1000.0 + self.enemy_near(hex, 10)))
            .map(|(hex, _)| hex);
        let scouting = self.scouts.zip(main_effort).map(|(id, hex)| {
            (CommandId::Detachment(id), (Task::Scout(self.post_for_scouts(hex)), Pace::Steady))
        });
        let mut orders = Vec::new();
        for (command, (task, pace)) in plan.clone().into_iter().chain(scouting) {
            let (now, is_lost) = (
                hq.intended(command),
                hq.dispatches.iter().any(|it| it.command == command && it.status == Status::Overdue),
            );
            if (now.task, now.pace) != (task, pace) || is_lost {
                orders.push(Order::Send(side, command, Instruction::Task(task, pace)));
            }
        }
        for command in view.commands(rules).into_iter().filter(|_| doctrine.minds_supply) {
            let members =
                || hq.members(command).map(|(_, brigade)| brigade).filter(|brigade| brigade.is_present());
            let ration =
                if members().count() > 0 && members().all(|brigade| brigade.cut_off) && self.turn <= 2 {
                    Ration::Half
                } else {
                    Ration::Full
                };
            let is_short =
                members().any(|brigade| brigade.sacks < 2 * brigade.need(&rules.figures, view.weather));
            let is_fighting = members().any(|brigade| self.chart.barred.contains(brigade.hex));
            let priority =
                if is_short && is_fighting && self.turn == 1 { Priority::First } else { Priority::Usual };
            orders.extend((ration != hq.intended(command).ration).then_some(Order::Send(
                side,
                command,
                Instruction::Rations(ration),
            )));
            orders.extend(
                (priority != hq.services.priority(command))
                    .then_some(Order::Convoys(side, command, priority)),
            );
        }
        orders.extend(
            main_effort.filter(|&hex| hq.services.reconnaissance != Some(hex)).map(Order::Reconnoitre),
        );
        if doctrine.minds_supply {
            orders.extend(self.mission().filter(|&mission| mission != hq.services.mission).map(Order::Air));
            orders.extend(self.magazine().map(|hex| Order::Open(Site::Magazine, hex)));
        }
        orders.retain(|&order| view.check(rules, order).is_ok());
        orders
    }

    /// The quiet edge of its own ground that is nearest to a hex, and furthest from its other troops.
    fn post_for_scouts(&self, near: Hex) -> Hex {
        let (map, held) = (&self.rules.map, self.view.hq.held);
        let others: Hexes = self
            .view
            .present()
            .filter(|&(id, _)| Some(id) != self.scouts)
            .map(|(_, brigade)| brigade.hex)
            .collect();
        let edge = (held & map.beside(map.land - held - map.closed[!self.view.side]))
            - map.beside(self.chart.occupied | others)
            - self.chart.occupied;
        edge.iter().min_by_key(|hex| hex.distance(near)).unwrap_or(self.rules.depots[self.view.side][0])
    }

    /// The bridges are bombed while the enemy has them, and has an army in front of them.
    fn mission(&self) -> Option<Mission> {
        let map = &self.rules.map;
        let theirs = (map.bridges & map.wide_rivers) - self.view.hq.held;
        let base = self.rules.depots[self.view.side][0];
        let is_over =
            |&&(hex, _): &&(Hex, f32)| theirs.iter().all(|bridge| hex.distance(base) < bridge.distance(base));
        let over: f32 = self.enemies.iter().filter(is_over).map(|it| it.1).sum();
        Some(if !theirs.is_empty() && over > 10_000.0 { Mission::Bridges } else { Mission::Support })
    }

    /// One magazine, in the safe town that has most troops about it.
    fn magazine(&self) -> Option<Hex> {
        let (map, hq) = (&self.rules.map, &self.view.hq);
        let reach = map.hexes_in(self.rules.figures.supply.magazine_km);
        let towns = map.places.iter().filter(|place| {
            place.is_town() && hq.held.contains(place.at) && self.enemy_near(place.at, 4) == 0.0
        });
        let served = |&hex: &Hex| {
            self.view
                .present()
                .filter(|(_, it)| it.hex.distance(hex) <= reach)
                .map(|(_, it)| it.men as f32)
                .sum()
        };
        let towns =
            towns.map(|place| place.at).filter(|hex| !self.rules.depots[self.view.side].contains(hex));
        best(towns, served)
            .filter(|&(_, men)| {
                men > 5000.0 && hq.services.at(Site::Magazine).all(|hex| !hq.held.contains(hex))
            })
            .map(|it| it.0)
    }
}
