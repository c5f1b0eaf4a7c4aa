//! Who holds what, and the works and bridges on it (rules 3.4, 3.5 and 5.4).

use super::luck::{Roll, Today};
use super::{Activity, Hex, Hexes, Mission, News, Operation, Site, State};
use crate::hex::Member;
use crate::side::Side;

impl State {
    /// A hex passes to a side, with whatever the enemy kept there.
    pub(super) fn take(&mut self, today: Today<'_>, side: Side, hex: Hex) {
        if self.holder(hex) == side {
            return;
        }
        self.nationalist.set(hex, side == Side::Nationalist);
        self.works.remove(&hex);
        if today.map[hex].place.is_some() {
            self.captures.push((today.day, side, hex));
        }
        self.armies[!side].hospitals.remove(&hex);
        self.capture_wounded(today, !side, hex);
        if let Some(sacks) = self.armies[!side].magazines.remove(&hex) {
            self.armies[!side].accounts.abandoned += sacks;
            self.armies[side].accounts.gathered += sacks;
            *self.armies[side].magazines.entry(hex).or_default() += sacks;
        }
    }

    /// Empty ground goes to the only side that is beside it, and to the side that has cut it off.
    pub(super) fn move_front(&mut self, today: Today<'_>) {
        let map = today.map;
        let watched = Side::BOTH
            .map(|side| self.armies[side].occupied())
            .map(|occupied| occupied | map.beside(occupied));
        for side in Side::BOTH.into_iter().filter(|_| !today.rules.file.open_war) {
            let open = self.held(today.rules, !side) - watched[!side as usize] - map.closed[!side];
            let beside = (open & watched[side as usize]).filter(|hex| map[hex].place.is_none());
            beside.iter().for_each(|hex| self.take(today, side, hex));
            let theirs = self.held(today.rules, !side);
            let bases = today.rules.depots[!side].iter().copied().chain(map.closed[!side]).collect::<Hexes>()
                & theirs;
            let (mut joined, mut edge) = (bases, bases);
            while !edge.is_empty() {
                edge = (map.beside(edge) & theirs) - joined;
                joined |= edge;
            }
            ((open & theirs) - joined).iter().for_each(|hex| self.take(today, side, hex));
        }
    }

    /// Settles what each halted brigade has really done: only one out of contact rests, and only an undisturbed one digs.
    pub(super) fn dig(&mut self, today: Today<'_>) {
        let full = today.figures.combat.field_works as u8;
        for side in Side::BOTH {
            let (contact, mut dug) = (self.in_contact(today.rules, side), Hexes::EMPTY);
            for brigade in self.armies[side].brigades.iter_mut().filter(|brigade| brigade.is_present()) {
                let is_disturbed = brigade.effort.fought || contact.contains(brigade.hex);
                let has_work =
                    self.works.get(&brigade.hex).is_none_or(|&level| level < full) && !brigade.effort.fought;
                brigade.effort.activity = match brigade.effort.activity {
                    Activity::Digging
                        if has_work && (is_disturbed || !brigade.needs_a_halt(today.figures)) =>
                    {
                        dug.insert(brigade.hex);
                        Activity::Digging
                    }
                    Activity::Digging | Activity::Resting | Activity::Recruiting if is_disturbed => {
                        Activity::Holding
                    }
                    Activity::Digging => Activity::Resting,
                    other => other,
                };
            }
            dug.iter().filter(|_| full > 0).for_each(|hex| *self.works.entry(hex).or_default() += 1);
        }
    }

    /// A night's work on the bridges, and then the day's demolitions and bombs.
    pub(super) fn work_on_bridges(&mut self, today: Today<'_>) {
        let contact = Side::BOTH.map(|side| self.in_contact(today.rules, side));
        for hex in today.map.bridges {
            let (holder, was_down) = (self.holder(hex), self.bridges_down.get(&hex).copied().unwrap_or(0));
            let is_blown = self.armies[holder].headquarters.services.sites.contains(&(Site::Demolition, hex));
            let mut nights = was_down.saturating_sub((!contact[holder as usize].contains(hex)).into());
            if is_blown {
                nights = nights.max(today.figures.marching.mending_days);
            } else if today.map.wide_rivers.contains(hex)
                && self.armies[!holder].headquarters.services.mission == Mission::Bridges
            {
                let hits = (self.flying(today.rules, !holder) / today.figures.combat.aircraft_a_hit).min(7);
                nights = nights.max((today.d10(Roll::Bombing, !holder, hex.index()) <= hits).into());
            }
            match nights {
                0 => self.bridges_down.remove(&hex),
                _ => self.bridges_down.insert(hex, nights),
            };
            if (nights == 0) != (was_down == 0) {
                self.armies[holder].tell(
                    today.day,
                    if nights == 0 { News::BridgeMended(hex) } else { News::BridgeDown(hex) },
                );
            }
        }
    }

    /// A side's aircraft that the weather and its airfields allow to fly.
    pub fn flying(&self, rules: &Operation, side: Side) -> u32 {
        let army = &self.armies[side];
        let share =
            if army.soft_airfields && self.mud > 0 { 0 } else { rules.figures.sky(self.weather).flying };
        super::figures::percent(army.aircraft, share)
    }
}
