//! What each morning brings: the weather, the timetable, fresh troops and chance (rules 1.3 to 1.5).

use super::intelligence::Observation;
use super::luck::{Roll, Today};
use super::{Change, News, Operation, Presence, Sighting, Source, State, Weather};
use crate::side::Side;

impl State {
    pub(super) fn follow_timetable(&mut self, rules: &Operation) {
        let day = self.day;
        for (_, change) in self.timetable.extract_if(.., |&mut (on, _)| on <= day).collect::<Vec<_>>() {
            match change {
                Change::Weather(weather) => self.season = weather,
                Change::Aircraft(side, count) => self.armies[side].aircraft = count.into(),
                Change::Wagons(side, count) => self.armies[side].wagons += u32::from(count),
                Change::Flood(days) => {
                    for hex in (rules.map.bridges & rules.map.wide_rivers).iter().filter(|_| days > 0) {
                        let nights = self.bridges_down.entry(hex).or_default();
                        *nights = u32::from(days).max(*nights);
                    }
                    Side::BOTH.into_iter().for_each(|side| self.armies[side].tell(day, News::Flood));
                }
            }
        }
        self.weather = self.season;
    }

    /// Rule 3.1.
    pub(super) fn soak(&mut self, today: Today<'_>) {
        let marching = &today.figures.marching;
        self.mud = match self.weather {
            Weather::Rain => (self.mud + marching.rain).min(100),
            _ => self.mud.saturating_sub(marching.drying),
        };
    }

    /// A brigade whose entry has been lost comes in at the nearest hex that has not.
    pub(super) fn bring_on(&mut self, today: Today<'_>, side: Side) {
        let (held, army) = (self.held(today.rules, side), &mut self.armies[side]);
        for (id, brigade) in super::BrigadeId::each(&mut army.brigades) {
            if matches!(brigade.presence, Presence::Due(day) if day <= today.day)
                && let Some(entry) = held.iter().min_by_key(|hex| hex.distance(brigade.hex))
            {
                (brigade.presence, brigade.hex) = (Presence::Present, entry);
                army.headquarters.news.push((today.day, News::Arrived(id)));
            }
        }
    }

    /// A d10, and one more for each day since the last event: on 10 the d100 gives one.
    pub(super) fn roll_for_chance(&mut self, today: Today<'_>) {
        if today.d10(Roll::Chance, Side::Nationalist, 0) + self.quiet_days < 10 {
            self.quiet_days += 1;
            return;
        }
        self.quiet_days = 0;
        let (table, roll) = (&today.figures.chance, today.die(100, Roll::Event, Side::Nationalist, 0));
        let side = today.pick(&Side::BOTH, Roll::Victim, Side::Nationalist, 0).unwrap_or(Side::Nationalist);
        let [own, enemy] =
            [side, !side].map(|of| today.pick(&self.armies[of].present_ids(), Roll::Victim, of, 1));
        let mut heard = Observation { day: today.day, ..Observation::default() };
        match (own, enemy) {
            _ if roll <= table.rain => {
                if self.weather == Weather::Clear {
                    self.weather = Weather::Rain;
                }
            }
            (_, Some(id)) if roll <= table.rumour => {
                let (brigade, held) = (&self.armies[!side][id], self.armies[side].headquarters.held);
                let near: Vec<_> =
                    today.map.within(brigade.hex, 3).filter(|&hex| !held.contains(hex)).collect();
                let hex = today.pick(&near, Roll::WrongHex, side, 0).unwrap_or(brigade.hex);
                heard.sightings.insert(
                    hex,
                    Sighting::new(today.day, today.distort(side, hex, brigade.men), Source::Hearsay),
                );
                heard.news.push((today.day, News::Rumour(hex)));
            }
            (_, Some(id)) if roll <= table.letter => {
                let formation = self.armies[!side][id].formation;
                for (_, brigade) in self.armies[!side].present().filter(|(_, it)| it.formation == formation) {
                    let blank = Sighting {
                        works: self.works_at(brigade.hex),
                        formation: Some(formation),
                        ..Sighting::new(today.day, 0, Source::Letter)
                    };
                    heard.sightings.entry(brigade.hex).or_insert(blank).men += brigade.men;
                }
                heard.news.push((today.day, News::Letter(formation)));
            }
            _ if roll <= table.rumour.max(table.letter) => {}
            (Some(id), _) if roll <= table.sickness => {
                let army = &mut self.armies[side];
                let command = army[id].command(id);
                for member in army
                    .members(command)
                    .filter(|(_, it)| it.is_present())
                    .map(|(id, _)| id)
                    .collect::<Vec<_>>()
                {
                    army[member].wastage += today.figures.wastage.sickness as i32;
                }
                army.observation(id).news.push((today.day, News::Sickness(command)));
            }
            _ if roll <= table.convoy => {
                let army = &mut self.armies[side];
                let loaded: Vec<_> =
                    (0..army.convoys.len()).filter(|&index| army.convoys[index].sacks > 0).collect();
                today
                    .pick(&loaded, Roll::Victim, side, 2)
                    .into_iter()
                    .for_each(|index| army.lose_convoy(today.day, index));
            }
            (Some(id), _) => {
                let army = &mut self.armies[side];
                let found = army[id].load(today.figures).saturating_sub(army[id].sacks);
                army[id].sacks += found;
                army.accounts.gathered += found;
                army.observation(id).news.push((today.day, News::StoresFound(id)));
            }
            (None, _) => {}
        }
        self.armies[side].headquarters.enter(heard);
    }
}
