//! What the staff expects of an order, and what it warns of, on the reports alone.

use super::figures::percent;
use super::headquarters::seat;
use super::{
    Brigade, BrigadeId, Chart, CommandId, Consignee, Day, Fatigue, Hex, Odds, Operation, Pace, Status,
    Supply, Task, View,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// When the order should arrive.
    pub arrives: Day,
    /// From the command's position to the goal.
    pub path: Vec<Hex>,
    /// When it should come to the goal, or to the first enemy on the way; `None` if it cannot move.
    pub reaches: Option<Day>,
    /// That enemy's hex, and the odds of attacking him with any commands close by that are to attack there too.
    pub fight: Option<(Hex, Odds)>,
    /// Below these the commander would not attack.
    pub least_odds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// It has food for so many more days, and none is on its way.
    Starving(BrigadeId, u32),
    CutOff(BrigadeId, u32),
    /// Its forced pace will tire it today, or exhaust it.
    Dropping(BrigadeId, Fatigue),
    /// It cannot rest where it is.
    Worn(BrigadeId, Fatigue),
    Overdue(CommandId),
}

impl View {
    pub fn preview(&self, rules: &Operation, command: CommandId, task: Task, pace: Pace) -> Option<Preview> {
        let (lead, goal) = (seat(self.hq.members(command))?, task.goal()?);
        let (chart, attacking, marching) = (
            Chart::of(rules, self.side, &self.hq, self.day),
            matches!(task, Task::Attack(_)),
            &rules.figures.marching,
        );
        let path = [vec![lead.hex], chart.path(lead.arm, lead.hex, goal, attacking)].concat();
        let enemy = path
            .iter()
            .copied()
            .find(|&hex| chart.occupied.contains(hex) || hex == goal && self.hq.sightings.contains_key(&hex));
        let steps = path.windows(2).take_while(|step| Some(step[1]) != enemy);
        let minutes: u32 = steps.map(|step| chart.minutes(lead.arm, step[0], step[1])).sum();
        let a_day = percent(
            60 * if pace == Pace::Forced { marching.forced_hours } else { marching.hours },
            rules.pace(lead, self.weather, self.mud),
        );
        let a_day =
            if matches!(task, Task::Scout(_)) { percent(a_day, marching.scouting_pace) } else { a_day };
        let arrives = self.arrival(rules, command);
        let starts = if let super::Presence::Due(day) = lead.presence { day.max(arrives) } else { arrives };
        let head_start =
            if rules.has_surprise(self.side, starts) { percent(a_day, marching.surprise) - a_day } else { 0 };
        let reaches = minutes
            .saturating_sub(head_start + 1)
            .checked_div(a_day)
            .filter(|_| path.last() == Some(&goal))
            .map(|days| starts + days.min(999) as Day);
        let is_attacking = |other: CommandId, hex| {
            let orders = self.hq.intended(other);
            matches!(orders.task, Task::Attack(_) | Task::Resume)
                && orders.goal() == Some(hex)
                && self.position(other).is_some_and(|at| at.distance(hex) <= 3)
        };
        let others = || {
            self.commands(rules)
                .into_iter()
                .filter(|&other| other != command && other != self.hq.channel(command))
        };
        let joining = |hex| others().filter(|&other| is_attacking(other, hex)).collect::<Vec<_>>();
        let fight = enemy
            .filter(|_| attacking)
            .map(|hex| (hex, self.forecast(rules, &[joining(hex), vec![command]].concat(), hex, &chart)));
        Some(Preview { arrives, path, reaches, fight, least_odds: rules.least_odds(task, pace) })
    }

    /// The odds of some commands' attack on a hex, once they have spread out round it as far as they can.
    pub fn forecast(&self, rules: &Operation, commands: &[CommandId], hex: Hex, chart: &Chart<'_>) -> Odds {
        let movers = |&command: &CommandId| {
            self.under(command)
                .filter(move |(_, it)| it.is_mobile() || matches!(command, CommandId::Detachment(_)))
        };
        let mut brigades: Vec<Brigade> =
            commands.iter().flat_map(movers).map(|(_, brigade)| brigade.clone()).collect();
        let mut starts: Vec<_> = chart.steps(hex).filter(|&start| !chart.occupied.contains(start)).collect();
        starts.sort_by_key(|start| brigades.first().map(|brigade| start.distance(brigade.hex)));
        brigades
            .iter_mut()
            .zip(starts.iter().take(3).cycle())
            .for_each(|(brigade, &start)| brigade.hex = start);
        let (men, works) =
            self.hq.sightings.get(&hex).map_or((0, 0), |sighting| (sighting.men, sighting.works));
        let attack = rules.strength(&brigades, hex, self.mud).supported(rules, self.hq.rear.flying / 2);
        rules.odds(attack, rules.presumed(men, 1), rules.cover(hex, works), self.weather)
    }

    /// What needs seeing to before the next orders.
    pub fn warnings(&self, rules: &Operation) -> Vec<Warning> {
        let (figures, hq) = (&rules.figures, &self.hq);
        let contact = rules.map.beside(Chart::of(rules, self.side, hq, self.day).occupied);
        let mut warnings = Vec::new();
        for (id, brigade) in self.present() {
            let (days, orders) =
                (self.days_in_hand(rules, id, brigade), hq.intended(CommandId::Detachment(id)));
            let orders = if orders.dated.0 > hq.intended(brigade.command(id)).dated.0 {
                orders
            } else {
                hq.intended(brigade.command(id))
            };
            let is_served = hq.rear.convoys.iter().any(|it| {
                it.to == Consignee::Brigade(id)
                    && it.sacks > 0
                    && u32::from(it.arrives) <= u32::from(self.day) + days + 1
            });
            if brigade.cut_off {
                warnings.push(Warning::CutOff(id, days));
            } else if (days <= 1 || brigade.supply == Supply::Out) && !is_served {
                warnings.push(Warning::Starving(id, days));
            }
            let is_driven = orders.pace == Pace::Forced
                && brigade.is_mobile()
                && orders.goal().is_some_and(|goal| goal != brigade.hex);
            match brigade.fatigue {
                Fatigue::Fresh if is_driven && brigade.needs_a_halt(figures) => {
                    warnings.push(Warning::Dropping(id, Fatigue::Tired))
                }
                Fatigue::Fresh => {}
                _ if is_driven => warnings.push(Warning::Dropping(id, Fatigue::Exhausted)),
                worn if contact.contains(brigade.hex) && orders.task != Task::Rest => {
                    warnings.push(Warning::Worn(id, worn))
                }
                _ => {}
            }
        }
        let overdue = hq
            .dispatches
            .iter()
            .filter(|it| it.status == Status::Overdue && hq.members(it.command).next().is_some());
        warnings.extend(overdue.map(|it| Warning::Overdue(it.command)));
        warnings
    }
}
