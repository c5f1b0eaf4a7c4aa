//! A country that is against one side, and gives the other its recruits (chapter 9).

use super::figures::percent;
use super::luck::{Roll, Today};
use super::state::Army;
use super::{Activity, Hex, Hexes, News, Operation, State};
use crate::side::Side;

impl Army {
    /// Whether a place has as many troops as its size calls for.
    pub(super) fn is_garrisoned(&self, rules: &Operation, hex: Hex) -> bool {
        rules
            .map
            .place(hex)
            .is_some_and(|place| self.men_at(hex) >= rules.figures.country.garrison.at(place.kind).max(1))
    }
}

impl State {
    /// The uplands, and the lowlands whose nearest town or village has no garrison. Empty for a side among friends.
    pub fn uncontrolled(&self, rules: &Operation, side: Side) -> Hexes {
        if rules.file.hostile_to != Some(side) {
            return Hexes::EMPTY;
        }
        let (map, army) = (&rules.map, &self.armies[side]);
        let settled = map.places.iter().filter(|place| place.is_inhabited());
        let settled: Vec<_> = settled.map(|place| (place.at, army.is_garrisoned(rules, place.at))).collect();
        map.land.filter(|hex| {
            let nearest = settled.iter().min_by_key(|(at, is_garrisoned)| (at.distance(hex), *is_garrisoned));
            map[hex].ground.is_upland() || nearest.is_none_or(|&(_, is_garrisoned)| !is_garrisoned)
        })
    }

    /// The evening's ambushes of small units, and its recruits.
    pub(super) fn stir_country(&mut self, today: Today<'_>) {
        let Some(occupier) = today.rules.file.hostile_to else { return };
        let (country, uncontrolled) = (&today.figures.country, self.uncontrolled(today.rules, occupier));
        let army = &mut self.armies[occupier];
        for id in army.present_ids() {
            let is_exposed = army[id].men < country.battalion
                && army[id].effort.minutes > 0
                && uncontrolled.contains(army[id].hex);
            if is_exposed && today.d10(Roll::Ambush, occupier, id.index()) <= country.couriers_waylaid {
                army.wound(today, id, percent(army[id].men, country.ambushed));
                army.observation(id).news.push((today.day, News::Waylaid(id)));
            }
        }
        let army = &mut self.armies[!occupier];
        for id in army.present_ids() {
            let brigade = &mut army[id];
            let is_settled = today.map.place(brigade.hex).is_some_and(|place| place.is_inhabited());
            let recruits = brigade.effort.activity == Activity::Recruiting
                && is_settled
                && brigade.men >= country.battalion;
            brigade.recruiting = if recruits { brigade.recruiting + country.recruiting_a_day } else { 0 };
            if brigade.recruiting >= country.recruiting_points {
                (brigade.recruiting, brigade.men) = (0, brigade.men + country.recruits);
                army.accounts.recruited += country.recruits;
                army.observation(id).news.push((today.day, News::Recruited(id)));
            }
        }
    }
}
