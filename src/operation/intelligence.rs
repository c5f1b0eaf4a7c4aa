//! What is seen of the enemy, and how wrongly (chapter 7).

use std::collections::BTreeMap;
use std::iter::repeat;

use serde::{Deserialize, Serialize};

use super::figures::percent;
use super::luck::{Roll, Today};
use super::{
    Activity, Brigade, Day, Ground, Headquarters, Hex, Hexes, Map, News, Return, Sighting, Source, State,
};
use crate::hex::{Direction, Member};
use crate::side::Side;

/// What someone has seen in a day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Observation {
    pub day: Day,
    pub looked: Hexes,
    /// Of those, the hexes of their own side, and those with a bridge down.
    pub held: Hexes,
    pub bridges_down: Hexes,
    pub sightings: BTreeMap<Hex, Sighting>,
    pub news: Vec<(Day, News)>,
}

impl Today<'_> {
    /// A number as the report table gives it, to two figures (rule 7.3).
    pub(super) fn distort(&self, side: Side, hex: Hex, men: u32) -> u32 {
        let men = percent(
            men,
            [100, 50, 50, 100, 100, 100, 100, 150, 150, 200]
                [self.d10(Roll::Report, side, hex.index()) as usize - 1],
        );
        let unit = 10_u32.pow(men.checked_ilog10().unwrap_or(0).saturating_sub(1));
        (men + unit / 2) / unit * unit
    }
}

/// The hexes that a brigade sees: those beside it and, if it is scouting, the three beyond those ahead.
pub fn sight(map: &Map, brigade: &Brigade) -> Hexes {
    let ahead = brigade.hex.step(brigade.facing).filter(|_| brigade.effort.activity == Activity::Scouting);
    let screen = [5, 0, 1]
        .into_iter()
        .filter_map(|turn| ahead?.step(Direction::ALL[(brigade.facing as usize + turn) % 6]));
    map.around(brigade.hex).chain([brigade.hex]).chain(screen).collect::<Hexes>() & map.land
}

impl State {
    /// How many men a side takes the enemy to have in a hex. A hex that it had in view yesterday is judged by both days.
    pub(super) fn estimate(&self, today: Today<'_>, side: Side, hex: Hex) -> u32 {
        let seen = today.distort(side, hex, self.armies[!side].men_at(hex)).max(1);
        self.watched(today, side, hex).map_or(seen, |before| (seen + before.men).div_ceil(20) * 10)
    }

    fn watched(&self, today: Today<'_>, side: Side, hex: Hex) -> Option<&Sighting> {
        let before = self.armies[side].headquarters.sightings.get(&hex);
        before.filter(|before| before.source == Source::Contact && before.day + 2 >= today.day)
    }

    /// What a side is shown of its clashes stays on its map (rule 5.5).
    pub(super) fn hear_the_guns(&mut self, today: Today<'_>) {
        for clash in self.clashes.clone() {
            for (side, &id) in Side::BOTH.into_iter().flat_map(|side| repeat(side).zip(&clash.brigades[side]))
            {
                let Return { day, brigade, works, .. } = self.make_return(side, id);
                let old = &mut self.armies[side].headquarters.returns[id.index()];
                (old.day, old.brigade, old.works) = (day, brigade, works);
            }
            let side = clash.attacker;
            if self.watched(today, side, clash.hex).is_none() {
                let works = self.works_at(clash.hex);
                let seen =
                    Sighting { works, ..Sighting::new(today.day, clash.believed[side], Source::Contact) };
                self.armies[side].headquarters.sightings.insert(clash.hex, seen);
            }
        }
    }

    /// Adds the enemy in a hex to an observation, one time in ten in the wrong hex.
    pub(super) fn sight_enemy(
        &self,
        today: Today<'_>,
        side: Side,
        hex: Hex,
        source: Source,
        into: &mut Observation,
    ) {
        let is_sure = self.watched(today, side, hex).is_some()
            || self.armies[!side].at(hex).any(|(_, brigade)| brigade.effort.fought);
        let mut at = hex;
        if !is_sure && today.d10(Roll::Report, side, hex.index()) == 1 {
            let others: Vec<_> =
                today.map.around(hex).filter(|&next| self.armies[side].men_at(next) == 0).collect();
            at = today.pick(&others, Roll::WrongHex, side, hex.index()).unwrap_or(hex);
        }
        let sighting = into.sightings.entry(at).or_insert(Sighting::new(today.day, 0, source));
        sighting.men += self.estimate(today, side, hex);
        sighting.works = sighting.works.max(self.works_at(hex));
    }

    /// The evening's look round, from the ground, from the air and from the villages.
    pub(super) fn observe(&mut self, today: Today<'_>, side: Side) {
        let (map, enemies) = (today.map, self.armies[!side].occupied());
        let (held, down, contact) =
            (self.held(today.rules, side), self.down(), self.in_contact(today.rules, !side));
        let scouts =
            self.armies[!side].present().filter(|(_, brigade)| brigade.effort.activity == Activity::Scouting);
        let screens: Vec<_> = scouts.map(|(_, brigade)| (brigade.hex, sight(map, brigade))).collect();
        let mut observations = std::mem::take(&mut self.armies[side].observations);
        for (id, brigade) in self.armies[side].present() {
            let observation = observations.entry(brigade.command(id)).or_default();
            observation.looked |= sight(map, brigade);
            // Those whom scouts see, see the scouts.
            screens
                .iter()
                .filter(|(_, screen)| screen.contains(brigade.hex))
                .for_each(|&(hex, _)| observation.looked.insert(hex));
        }
        for observation in observations.values_mut() {
            (observation.day, observation.held, observation.bridges_down) =
                (today.day, observation.looked & held, observation.looked & down);
            for hex in observation.looked & enemies {
                self.sight_enemy(
                    today,
                    side,
                    hex,
                    if contact.contains(hex) { Source::Contact } else { Source::Scouts },
                    observation,
                );
            }
        }
        self.armies[side].observations = observations;
        self.reconnoitre(today, side, enemies - contact);
        if today.rules.file.hostile_to == Some(!side) {
            self.hear_from_villages(today, side, enemies);
        }
    }

    /// Aircraft fly over the hex that they were given, or else over the richest objective (rule 7.4).
    fn reconnoitre(&mut self, today: Today<'_>, side: Side, enemies: Hexes) {
        let (signals, services) = (&today.figures.signals, &self.armies[side].headquarters.services);
        let richest = || today.map.objectives().max_by_key(|place| place.points).map(|place| place.at);
        let Some(centre) =
            services.reconnaissance.or_else(richest).filter(|_| self.flying(today.rules, side) > 0)
        else {
            return;
        };
        let mut observation = Observation { day: today.day, ..Observation::default() };
        for hex in enemies.filter(|hex| hex.distance(centre) <= today.map.hexes_in(signals.air_km)) {
            let has_marched = self.armies[!side].at(hex).any(|(_, brigade)| brigade.effort.hexes > 0);
            let chance = if has_marched { signals.seen_marching } else { signals.seen_halted };
            if today.d10(Roll::Aircraft, side, hex.index())
                <= chance / if today.map[hex].ground == Ground::Woods { 2 } else { 1 }
            {
                self.sight_enemy(today, side, hex, Source::Aircraft, &mut observation);
            }
        }
        self.armies[side].headquarters.enter(observation);
    }

    /// Rule 9.3. A village tells of the troops who have just come into it, too.
    fn hear_from_villages(&mut self, today: Today<'_>, side: Side, enemies: Hexes) {
        let uncontrolled = self.uncontrolled(today.rules, !side);
        for hex in enemies {
            let has_just_come = self.armies[!side].at(hex).all(|(_, brigade)| brigade.effort.hexes > 0);
            let tells = |at: Hex| {
                today.map.place(at).is_some_and(|place| place.is_inhabited())
                    && (uncontrolled.contains(at) || at == hex && has_just_come)
            };
            if today.map.around(hex).chain([hex]).any(tells) {
                let mut observation = Observation { day: today.day, ..Observation::default() };
                self.sight_enemy(today, side, hex, Source::Hearsay, &mut observation);
                self.send_word(today, side, hex, observation);
            }
        }
    }
}

impl Headquarters {
    /// Puts an observation on the map, where nothing later is known.
    pub(super) fn enter(&mut self, seen: Observation) {
        let named: Vec<_> =
            self.sightings.iter().filter_map(|(&hex, old)| Some((hex, old.formation?))).collect();
        self.sightings.retain(|&hex, old| old.day > seen.day || !seen.looked.contains(hex));
        for (hex, mut new) in seen.sightings {
            let prisoners = seen.news.iter().find_map(|&(_, news)| match news {
                News::Prisoners(at, formation) if at.distance(hex) <= 1 => Some(formation),
                _ => None,
            });
            new.formation =
                new.formation.or(prisoners).or(named.iter().find(|it| it.0 == hex).map(|it| it.1));
            if self
                .sightings
                .get(&hex)
                .is_none_or(|old| old.day < new.day || old.day == new.day && new.source == Source::Contact)
            {
                self.sightings.insert(hex, new);
            }
        }
        self.held = (self.held - seen.looked) | seen.held;
        self.bridges_down = (self.bridges_down - seen.looked) | seen.bridges_down;
        self.news.extend(seen.news);
    }
}
