//! Orders on their way down, and reports on their way up (rules 2.3 and 7.1).

use serde::{Deserialize, Serialize};

use super::headquarters::{Rear, seat};
use super::intelligence::Observation;
use super::luck::{Roll, Today};
use super::map::course;
use super::medical::Care;
use super::routes::SupplyRoutes;
use super::{
    Brigade, BrigadeId, CommandId, Day, Headquarters, Hex, Hexes, Instruction, News, Operation, Pace,
    Presence, Return, Standing, State, Status, Task,
};
use crate::hex::Member;
use crate::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Courier {
    pub command: CommandId,
    pub instruction: Instruction,
    pub sent: Day,
    pub arrives: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    pub sent: Day,
    pub arrives: Day,
    /// Its command, with the orders that it is under; `None` for a village's.
    pub from: Option<(CommandId, Standing)>,
    pub returns: Vec<(BrigadeId, Return)>,
    pub observation: Observation,
}

impl Operation {
    /// A rider's days between a side's headquarters and a hex.
    pub fn ride(&self, side: Side, hex: Hex) -> Day {
        self.map.km(self.depots[side][0], hex).div_ceil(self.figures.signals.courier_km).max(1) as Day
    }
}

impl Today<'_> {
    /// The courier table: the days that he takes, unless he is lost.
    fn courier(&self, roll: Roll, side: Side, subject: usize, days: Day) -> Option<Day> {
        let (signals, die) = (&self.figures.signals, self.d10(roll, side, subject));
        (die > signals.courier_lost)
            .then_some(days + Day::from(die <= signals.courier_lost + signals.courier_late))
    }

    /// A rider to or from a brigade. Through the enemy's lines or an uncontrolled area he may be waylaid each day.
    fn rider(
        &self,
        roll: Roll,
        side: Side,
        subject: usize,
        brigade: &Brigade,
        uncontrolled: Hexes,
    ) -> Option<Day> {
        let (days, base) = (self.rules.ride(side, brigade.hex), self.rules.depots[side][0]);
        let is_exposed = brigade.cut_off
            || !uncontrolled.is_empty()
                && course(&[base, brigade.hex]).iter().any(|&hex| uncontrolled.contains(hex));
        let is_waylaid = |day| {
            self.d10(Roll::Waylaid, side, (subject << 16) + ((roll as usize) << 12) + usize::from(day))
                <= self.figures.country.couriers_waylaid
        };
        self.courier(roll, side, subject, days).filter(|_| !(is_exposed && (0..days).any(is_waylaid)))
    }
}

impl State {
    /// Sends the orders of this morning, and hands over all that have arrived.
    pub(super) fn carry_orders(&mut self, today: Today<'_>, side: Side) {
        let (uncontrolled, army) = (self.uncontrolled(today.rules, side), &mut self.armies[side]);
        for dispatch in army.headquarters.dispatches.iter().filter(|it| it.sent == today.day) {
            let (command, instruction) = (dispatch.command, dispatch.instruction);
            let addressee = match command {
                CommandId::Detachment(id) => army.brigades.get(id.index()),
                CommandId::Formation(_) => seat(army.members(command)),
            };
            let days = match dispatch.due == today.day {
                true => Some(0),
                false => addressee
                    .and_then(|to| today.rider(Roll::OrderCourier, side, command.number(), to, uncontrolled)),
            };
            army.couriers.extend(days.map(|days| Courier {
                command,
                instruction,
                sent: today.day,
                arrives: today.day + days,
            }));
        }
        for Courier { command, instruction, sent, .. } in
            army.couriers.extract_if(.., |it| it.arrives <= today.day).collect::<Vec<_>>()
        {
            if let CommandId::Detachment(id) = command
                && !matches!(instruction, Instruction::Rations(_))
                && sent >= army.orders(command).dated.0
            {
                if !army[id].detached {
                    army.standing.insert(
                        command,
                        Standing {
                            dated: (sent, sent),
                            ..army.orders(CommandId::Formation(army[id].formation))
                        },
                    );
                }
                army[id].detached = instruction != Instruction::Rejoin;
                army.standing.entry(command).or_default().dated.0 = sent;
            }
            army.standing.entry(command).or_default().obey(instruction, sent);
        }
    }

    /// A brigade more than a day's ride from its commander is on its own (rule 2.1).
    pub(super) fn detach_strays(&mut self, today: Today<'_>, side: Side) {
        let army = &mut self.armies[side];
        for id in army.present_ids() {
            let (command, hex) = (army[id].command(id), army[id].hex);
            if seat(army.members(command))
                .is_some_and(|seat| today.map.km(seat.hex, hex) > today.figures.signals.courier_km)
            {
                let orders = army.orders(command);
                let task = if army[id].is_mobile() { orders.task } else { Task::Hold };
                army.standing
                    .insert(CommandId::Detachment(id), Standing { task, pace: Pace::Steady, ..orders });
                army[id].detached = true;
            }
        }
    }

    pub(super) fn make_return(&self, side: Side, id: BrigadeId) -> Return {
        let army = &self.armies[side];
        Return {
            day: self.day,
            brigade: army[id].clone(),
            works: if army[id].is_present() { self.works_at(army[id].hex) } else { 0 },
            walking: army.wounded_of(id, |care| matches!(care, Care::Walking(..))),
            serious: army.wounded_of(id, |care| care == Care::Serious),
        }
    }

    /// A village's word needs no rider to be waylaid, but takes as long as one.
    pub(super) fn send_word(&mut self, today: Today<'_>, side: Side, from: Hex, observation: Observation) {
        let days =
            today.courier(Roll::ReportCourier, side, Hex::COUNT + from.index(), today.rules.ride(side, from));
        let report = |days| Report {
            sent: today.day,
            arrives: today.day + days,
            from: None,
            returns: Vec::new(),
            observation,
        };
        self.armies[side].reports.extend(days.map(report));
    }

    /// Whether a command's telephone works this morning.
    fn is_on_line(today: Today<'_>, side: Side, command: CommandId, seat: &Brigade) -> bool {
        let signals = &today.figures.signals;
        let has_outrun_it = seat.effort.hexes * today.map.metres > signals.wire_km * 1000;
        let is_cut = seat.effort.fought && today.d10(Roll::Wire, side, command.number()) <= signals.wire_cut;
        !(today.rules.file.open_war
            || seat.cut_off
            || has_outrun_it
            || is_cut
            || seat.presence == Presence::Destroyed)
    }

    /// Every command reports, and headquarters reads whatever has come in.
    pub(super) fn carry_reports(&mut self, today: Today<'_>, side: Side, routes: &SupplyRoutes) {
        let uncontrolled = self.uncontrolled(today.rules, side);
        let mut observations = std::mem::take(&mut self.armies[side].observations);
        self.armies[side].headquarters.on_line.clear();
        for command in self.armies[side].commands() {
            let army = &self.armies[side];
            let is_known_lost = |id: BrigadeId| {
                army.headquarters
                    .returns
                    .get(id.index())
                    .is_none_or(|it| it.brigade.presence == Presence::Destroyed)
            };
            let Some(seat) = seat(army.members(command).filter(|&(id, _)| !is_known_lost(id))) else {
                continue;
            };
            let is_on_line = Self::is_on_line(today, side, command, seat);
            let days = if is_on_line {
                Some(0)
            } else {
                today.rider(Roll::ReportCourier, side, command.number(), seat, uncontrolled)
            };
            let report = days.map(|days| Report {
                sent: today.day,
                arrives: today.day + days,
                from: Some((command, army.orders(command))),
                returns: army.members(command).map(|(id, _)| (id, self.make_return(side, id))).collect(),
                observation: observations.remove(&command).unwrap_or_default(),
            });
            let army = &mut self.armies[side];
            army.headquarters.on_line.extend(is_on_line.then_some(command));
            match report {
                Some(report) => army.reports.push(report),
                // What the lost rider was to tell of the fighting is told again tomorrow.
                None => {
                    army.observations.entry(command).or_default().news =
                        observations.remove(&command).unwrap_or_default().news
                }
            }
        }
        let (held, down) = (self.held(today.rules, side), self.down());
        let army = &mut self.armies[side];
        let hq = &mut army.headquarters;
        let believed = hq.held;
        army.reports.extract_if(.., |report| report.arrives <= today.day).for_each(|report| hq.read(report));
        if !today.rules.file.open_war {
            // The intendant knows which roads are open, and a place that falls silent is known to be lost.
            let places: Hexes = today.map.places.iter().map(|place| place.at).collect();
            hq.held = (hq.held | routes.reached) - (places - held);
        }
        hq.bridges_down = (hq.bridges_down - routes.reached) | (down & routes.reached);
        for place in &today.map.places {
            match (believed.contains(place.at), hq.held.contains(place.at)) {
                (false, true) => hq.news.push((today.day - 1, News::Taken(place.at))),
                (true, false) => hq.news.push((today.day - 1, News::Lost(place.at))),
                _ => {}
            }
        }
        let own: Hexes = hq
            .returns
            .iter()
            .filter(|it| it.day == today.day && it.brigade.is_present())
            .map(|it| it.brigade.hex)
            .collect();
        hq.sightings.retain(|&hex, sighting| {
            u32::from(today.day.saturating_sub(sighting.day)) <= today.figures.signals.fading_days
                && !own.contains(hex)
                && (today.rules.file.open_war || today.day == 0 || !routes.reached.contains(hex))
        });
        self.survey_rear(today.rules, side);
    }

    pub(super) fn survey_rear(&mut self, rules: &Operation, side: Side) {
        let (flying, army) = (self.flying(rules, side), &mut self.armies[side]);
        let patients = |hex| {
            army.wounded
                .iter()
                .filter(|it| it.hex == hex && matches!(it.care, Care::Admitted(_)))
                .map(|it| it.men)
                .sum()
        };
        army.headquarters.rear = Rear {
            wagons: army.wagons,
            convoys: army.convoys.clone(),
            magazines: army.magazines.clone(),
            hospitals: army.hospitals.iter().map(|(&hex, &opens)| (hex, (opens, patients(hex)))).collect(),
            aircraft: army.aircraft,
            flying,
        };
    }
}

impl Headquarters {
    fn read(&mut self, report: Report) {
        self.enter(report.observation);
        let Some((command, standing)) = report.from else { return };
        if self.standing.get(&command).is_none_or(|&(day, _)| day <= report.sent) {
            self.standing.insert(command, (report.sent, standing));
        }
        for dispatch in self.dispatches.iter_mut().filter(|it| it.is_open() && it.sent < report.sent) {
            let is_about_it =
                report.returns.iter().any(|&(id, _)| dispatch.command == CommandId::Detachment(id));
            let has_come = match dispatch.instruction {
                Instruction::Rejoin => is_about_it && command != dispatch.command,
                Instruction::Rations(_) if is_about_it && command != dispatch.command => true,
                Instruction::Mandate(hex) => command == dispatch.command && standing.mandate == Some(hex),
                _ => command == dispatch.command && Self::shows(standing, dispatch.instruction),
            };
            if has_come {
                dispatch.status = Status::Acknowledged;
            } else if (is_about_it || command == dispatch.command) && dispatch.due < report.sent {
                dispatch.status = Status::Overdue;
            }
        }
        for (id, new) in report.returns {
            // A rider's word of a morning is older than what was heard of that day's fighting.
            let is_news = |old: &&mut Return| old.day < new.day || report.arrives == report.sent;
            let Some(old) = self.returns.get_mut(id.index()).filter(is_news) else {
                continue;
            };
            if old.brigade.presence != Presence::Destroyed && new.brigade.presence == Presence::Destroyed {
                self.news.push((new.day.saturating_sub(1), News::Destroyed(id)));
            }
            *old = new;
        }
    }

    fn shows(standing: Standing, instruction: Instruction) -> bool {
        let mut obeyed = standing;
        obeyed.obey(instruction, Day::MAX);
        Standing { dated: standing.dated, ..obeyed } == standing
    }
}
