//! Reading a sector off an operation's map.

use super::country::{Relief, Water};
use super::{Contingent, Country, Force, Sector, Sky, TABLES};
use crate::battle::{self, Encounter, Kind, Landscape};
use crate::operation::{Clash, CommandId, Fatigue, Ground, Operation, Quality, State, Supply, Weather};
use crate::side::BySide;

impl Sector {
    pub fn of_clash(rules: &Operation, state: &State, clash: &Clash) -> Self {
        let (map, hex, works) = (&rules.map, clash.hex, state.works_at(clash.hex));
        let mut places: Vec<_> = map.places.iter().filter(|place| place.is_inhabited()).collect();
        places.sort_by_key(|place| place.at.distance(hex));
        let (landscape, relief) = match map[hex].ground {
            Ground::Open => (Landscape::Meseta, Relief::Flat),
            Ground::Rough => (Landscape::Steppe, Relief::Rolling),
            Ground::Woods => (Landscape::Dehesa, Relief::Rolling),
            Ground::Hills => (Landscape::Steppe, Relief::Hills),
            Ground::Mountains => (Landscape::Sierra, Relief::Mountains),
        };
        let starts = || state.engaged(clash, clash.attacker).map(|brigade| brigade.hex);
        let crossed = starts()
            .find_map(|from| map.river(from))
            .filter(|_| starts().all(|from| map.river(from).is_some()));
        let country = Country {
            landscape,
            relief,
            altitude: rules.file.map.altitude,
            olives: if map[hex].ground == Ground::Woods { 4 } else { 1 },
            water: crossed.filter(|river| !river.wide).map(|river| Water::Stream(river.name.clone())),
            places: places.iter().take(1).map(|place| place.name.clone()).collect(),
            ..Country::default()
        };
        let rain_days =
            state.mud.div_ceil(rules.figures.marching.rain.max(1)).min(TABLES.most_rain_days.into()) as u8;
        let weather = match state.weather {
            Weather::Rain => battle::Weather::Rain,
            Weather::Snow | Weather::Blizzard => battle::Weather::Snow,
            Weather::Clear | Weather::Heat | Weather::Fog => battle::Weather::Clear,
        };
        let force = |side| Force {
            counters: clash.brigades[side]
                .iter()
                .map(|&id| (id, &state.armies[side][id]))
                .map(|(id, brigade)| {
                    let has_tanks = brigade.equipment().1 * rules.figures.combat.tank * 4 > brigade.men
                        && brigade.supply != Supply::Out;
                    Contingent {
                        name: rules
                            .names(side, CommandId::Detachment(id))
                            .map(|(_, name)| name.clone())
                            .unwrap_or_default(),
                        factors: brigade.men.div_ceil(500).min(60) as u8,
                        quality: match brigade.quality {
                            Quality::Militia => battle::Quality::Militia,
                            Quality::Regular => battle::Quality::Regular,
                            Quality::Elite => battle::Quality::Elite,
                        },
                        // Want of supply tells as fatigue does.
                        fatigue: match (brigade.fatigue, brigade.supply) {
                            (Fatigue::Exhausted, _) | (_, Supply::Out) => battle::Fatigue::Exhausted,
                            (Fatigue::Tired, _) | (_, Supply::Half) => battle::Fatigue::Tired,
                            (Fatigue::Fresh, Supply::Full) => battle::Fatigue::Fresh,
                        },
                        tanks: has_tanks.then_some(Kind::GunTanks),
                    }
                })
                .collect(),
            air: clash.aircraft[side].div_ceil(TABLES.aircraft_a_strike).min(u8::MAX.into()) as u8,
            partisans: rules.file.hostile_to == Some(!side),
        };
        Self {
            name: map.nearest_place(hex).map_or_else(|| hex.to_string(), |place| place.name.clone()),
            country,
            encounter: Encounter::Assault,
            attacker: clash.attacker,
            year: rules.date(state.day).year,
            sky: Sky::Known(weather, rain_days),
            river: crossed.filter(|river| river.wide).map(|river| river.name.clone()),
            city: map.place(hex).is_some_and(|place| place.is_town()),
            fortified: u32::from(works) > rules.figures.combat.field_works,
            beach: false,
            dug_in: works > 0,
            forces: BySide::from_fn(force),
        }
    }

    /// The balance of forces that answers to a clash's odds. The battle has its own fatigue, so that is left out here.
    pub fn strength_for(rules: &Operation, state: &State, clash: &Clash) -> u8 {
        let mut rested = state.clone();
        for brigade in [&mut rested.armies.nationalist, &mut rested.armies.republican]
            .into_iter()
            .flat_map(|army| &mut army.brigades)
        {
            (brigade.fatigue, brigade.supply, brigade.quality) = Default::default();
        }
        let odds = rested.odds(rules, clash).percent;
        TABLES.clash_odds.partition_point(|&least| least <= odds).min(Self::strongest().into()) as u8
    }
}
