//! The dead, the wounded and the hospitals (chapter 6).

use serde::{Deserialize, Serialize};

use super::figures::percent;
use super::luck::Today;
use super::routes::SupplyRoutes;
use super::state::Army;
use super::{BrigadeId, Day, Hex, Hexes, News, Presence, Site, State};
use crate::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wounded {
    pub brigade: BrigadeId,
    pub men: u32,
    pub hex: Hex,
    pub care: Care,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Care {
    /// Hit on one day, and to rest at a field hospital on another if one can be reached.
    Walking(Day, Option<Day>),
    /// Waiting for a wagon.
    Serious,
    /// At a depot hospital from this day on.
    Admitted(Day),
}

impl Army {
    /// Rule 6.1. The odd men are walking wounded.
    pub(super) fn wound(&mut self, today: Today<'_>, id: BrigadeId, men: u32) {
        let (men, hex) = (men.min(self[id].men), self[id].hex);
        let (dead, serious) =
            (percent(men, today.figures.medical.dead), percent(men, today.figures.medical.serious));
        self[id].men -= men;
        self[id].losses += men;
        self.accounts.casualties += men;
        self.accounts.dead += dead;
        self.lay(Wounded { brigade: id, men: serious, hex, care: Care::Serious });
        self.lay(Wounded {
            brigade: id,
            men: men - dead - serious,
            hex,
            care: Care::Walking(today.day, None),
        });
    }

    pub(super) fn surrender(&mut self, id: BrigadeId, men: u32) {
        self[id].men -= men;
        self[id].losses += men;
        self.accounts.prisoners += men;
    }

    fn lay(&mut self, new: Wounded) {
        match self
            .wounded
            .iter_mut()
            .find(|old| (old.brigade, old.hex, old.care) == (new.brigade, new.hex, new.care))
        {
            Some(old) => old.men += new.men,
            None => self.wounded.extend(Some(new).filter(|new| new.men > 0)),
        }
    }

    /// A brigade's wounded under some kind of care.
    pub fn wounded_of(&self, id: BrigadeId, wanted: fn(Care) -> bool) -> u32 {
        self.wounded.iter().filter(|it| it.brigade == id && wanted(it.care)).map(|it| it.men).sum()
    }

    /// Returning wagons take a brigade's seriously wounded to the nearest depot hospital (rule 6.3).
    pub(super) fn evacuate(&mut self, today: Today<'_>, id: BrigadeId, wagons: u32, routes: &SupplyRoutes) {
        let (mut room, mut carried) = (wagons * today.figures.medical.wagon, Vec::new());
        let open =
            self.hospitals.iter().filter(|&(&hex, &opens)| opens <= today.day && routes.to(hex).is_some());
        for lying in self.wounded.iter_mut().filter(|it| it.brigade == id && it.care == Care::Serious) {
            let nearest = open.clone().map(|(&hex, _)| hex).min_by_key(|hex| hex.distance(lying.hex));
            let Some(hex) = nearest.filter(|_| routes.to(lying.hex).is_some()) else { continue };
            let (men, days) = (
                lying.men.min(room),
                today.map.km(lying.hex, hex).div_ceil(today.figures.marching.wagons.road),
            );
            (lying.men, room) = (lying.men - men, room - men);
            carried.push(Wounded { brigade: id, men, hex, care: Care::Admitted(today.day + days as Day) });
        }
        self.wounded.retain(|it| it.men > 0);
        carried.into_iter().for_each(|patients| self.lay(patients));
    }
}

impl State {
    /// The walking wounded get away with their brigade if it does. The others are taken (rule 6.4).
    pub(super) fn capture_wounded(&mut self, today: Today<'_>, side: Side, hex: Hex) {
        let (army, mut captured) = (&mut self.armies[side], 0);
        for wounded in army.wounded.iter_mut().filter(|it| it.hex == hex) {
            let brigade = &army.brigades[wounded.brigade.index()];
            match wounded.care {
                Care::Walking(hit, None) if brigade.is_present() && brigade.hex != hex => {
                    (wounded.hex, wounded.care) = (brigade.hex, Care::Walking(hit, None));
                }
                _ => captured += std::mem::take(&mut wounded.men),
            }
        }
        if captured > 0 {
            army.wounded.retain(|it| it.men > 0);
            army.accounts.wounded_captured += captured;
            army.tell(today.day, News::WoundedCaptured(captured));
        }
    }

    /// The morning's round: yesterday's wounded go to a field hospital, and those who are fit go back to the ranks.
    pub(super) fn tend(&mut self, today: Today<'_>, side: Side, routes: &SupplyRoutes) {
        let (medical, day) = (&today.figures.medical, today.day);
        let quiet = (routes.reached & self.held(today.rules, side)) - self.in_contact(today.rules, side);
        self.open_hospitals(today, side);
        let army = &mut self.armies[side];
        for mut wounded in std::mem::take(&mut army.wounded) {
            if army[wounded.brigade].presence == Presence::Destroyed {
                let heir = army.present().min_by_key(|(_, brigade)| brigade.hex.distance(wounded.hex));
                wounded.brigade = heir.map_or(wounded.brigade, |(id, _)| id);
            }
            let can_rejoin = army[wounded.brigade].is_present();
            let fit = match wounded.care {
                Care::Walking(_, Some(rests)) if day > rests && quiet.contains(wounded.hex) && can_rejoin => {
                    wounded.men
                }
                Care::Walking(hit, _)
                    if u32::from(day.saturating_sub(hit)) > medical.untended_days && can_rejoin =>
                {
                    wounded.care = Care::Serious;
                    wounded.men - percent(wounded.men, medical.worsening)
                }
                Care::Walking(hit, rests) if rests.is_none() || !quiet.contains(wounded.hex) => {
                    let hospital = army.field_hospital(today, wounded.hex, quiet, routes);
                    let walk = |hex| (today.map.km(wounded.hex, hex) / medical.walking_km) as Day;
                    (wounded.care, wounded.hex) = (
                        Care::Walking(hit, hospital.map(|hex| day + walk(hex))),
                        hospital.unwrap_or(wounded.hex),
                    );
                    0
                }
                Care::Admitted(from)
                    if u32::from(day) >= u32::from(from) + medical.recovery_days
                        && can_rejoin
                        && !army[wounded.brigade].cut_off =>
                {
                    let fit = percent(wounded.men, medical.recovering);
                    army.accounts.invalided += std::mem::replace(&mut wounded.men, fit) - fit;
                    fit
                }
                _ => 0,
            };
            army[wounded.brigade].men += fit;
            army.lay(Wounded { men: wounded.men - fit, ..wounded });
        }
    }

    /// A new depot hospital needs its garrison on each of the days that it takes (rule 6.3).
    fn open_hospitals(&mut self, today: Today<'_>, side: Side) {
        let (held, army) = (self.held(today.rules, side), &mut self.armies[side]);
        let wanted: Hexes = army.headquarters.services.at(Site::DepotHospital).collect();
        let garrisoned = wanted.filter(|hex| army.is_garrisoned(today.rules, hex));
        army.hospitals.retain(|&hex, &mut opens| opens < today.day || garrisoned.contains(hex));
        for hex in garrisoned {
            // It was ordered yesterday.
            let opens = *army
                .hospitals
                .entry(hex)
                .or_insert(today.day + today.figures.medical.opening_days as Day - 1);
            if opens == today.day {
                army.tell(today.day, News::HospitalOpened(hex));
            }
        }
        for &depot in today.rules.depots[side].iter().filter(|&&depot| held.contains(depot)) {
            army.hospitals.insert(depot, 0);
        }
    }
}

impl Army {
    /// The nearest that has been ordered within two days' walk, or else the nearest quiet hex (rule 6.2).
    fn field_hospital(
        &self,
        today: Today<'_>,
        from: Hex,
        quiet: Hexes,
        routes: &SupplyRoutes,
    ) -> Option<Hex> {
        routes.to(from).or_else(|| today.map.around(from).find_map(|hex| routes.to(hex)))?;
        let is_near = |hex| today.map.km(from, hex) <= 2 * today.figures.medical.walking_km;
        let ordered = self
            .headquarters
            .services
            .at(Site::FieldHospital)
            .filter(|&hex| quiet.contains(hex) && is_near(hex));
        let nearest = |hex: &Hex| (hex.distance(from), routes.to(*hex));
        ordered
            .min_by_key(nearest)
            .or_else(|| today.map.within(from, 3).filter(|&hex| quiet.contains(hex)).min_by_key(nearest))
    }
}
