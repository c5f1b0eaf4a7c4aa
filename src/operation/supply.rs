//! Sacks: convoys, magazines, rations and forage (rules 4.1 to 4.4).

use serde::{Deserialize, Serialize};

use super::figures::{part, percent};
use super::luck::{Roll, Today};
use super::medical::Care;
use super::routes::SupplyRoutes;
use super::state::Army;
use super::{Activity, BrigadeId, Day, Hex, Hexes, News, Priority, Ration, Site, State, Supply};
use crate::hex::Member;
use crate::side::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Consignee {
    Brigade(BrigadeId),
    Magazine(Hex),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convoy {
    pub to: Consignee,
    pub wagons: u32,
    pub sacks: u32,
    pub arrives: Day,
    /// When its wagons are back and loaded again.
    pub ready: Day,
}

impl Army {
    fn address(&self, to: Consignee) -> Hex {
        match to {
            Consignee::Brigade(id) => self[id].hex,
            Consignee::Magazine(hex) => hex,
        }
    }

    pub(super) fn lose_convoy(&mut self, day: Day, index: usize) {
        let convoy = self.convoys.remove(index);
        self.wagons = self.wagons.saturating_sub(convoy.wagons);
        self.accounts.abandoned += convoy.sacks;
        self.tell(day, News::ConvoyLost(convoy.sacks));
    }

    /// What cannot be delivered goes back.
    fn unload(&mut self, today: Today<'_>, routes: &SupplyRoutes, held: Hexes) {
        for index in (0..self.convoys.len())
            .filter(|&index| self.convoys[index].arrives == today.day)
            .collect::<Vec<_>>()
        {
            let Convoy { to, wagons, .. } = self.convoys[index];
            let (mut sacks, hex) = (std::mem::take(&mut self.convoys[index].sacks), self.address(to));
            match to {
                _ if routes.to(hex).is_none() || !held.contains(hex) => {}
                Consignee::Brigade(id) => {
                    let taken = sacks.min(self[id].load(today.figures).saturating_sub(self[id].sacks));
                    (self[id].sacks, sacks) = (self[id].sacks + taken, sacks - taken);
                    self.evacuate(today, id, wagons, routes);
                }
                Consignee::Magazine(_) => {
                    *self.magazines.entry(hex).or_default() += std::mem::take(&mut sacks)
                }
            }
            self.accounts.returned += sacks;
        }
        self.convoys.retain(|convoy| convoy.ready > today.day);
    }

    /// A brigade fills up at a depot or a magazine that is close by. A magazine is kept for those who are short.
    fn draw(&mut self, today: Today<'_>, id: BrigadeId, depots: &[Hex]) {
        let (hex, reach, load) = (
            self[id].hex,
            today.map.hexes_in(today.figures.supply.magazine_km),
            self[id].load(today.figures),
        );
        if !self[id].cut_off && depots.iter().any(|depot| depot.distance(hex) <= 1) {
            let drawn = load.saturating_sub(self[id].sacks);
            (self[id].sacks, self.accounts.issued) = (self[id].sacks + drawn, self.accounts.issued + drawn);
        }
        for (_, stock) in self.magazines.iter_mut().filter(|(at, _)| at.distance(hex) <= reach) {
            let brigade = &mut self.brigades[id.index()];
            let drawn = percent(load, 60).saturating_sub(brigade.sacks).min(*stock);
            (brigade.sacks, *stock) = (brigade.sacks + drawn, *stock - drawn);
        }
    }

    /// Rule 4.1. Exactly half a ration is half supply.
    fn eat(&mut self, id: BrigadeId, need: u32) {
        let allowed = match self.orders(self[id].command(id)).ration {
            Ration::Full => need,
            Ration::Half => need.div_ceil(2),
        };
        let eaten = allowed.min(self[id].sacks);
        self[id].sacks -= eaten;
        self.accounts.eaten += eaten;
        self[id].supply = match eaten {
            _ if eaten == need => Supply::Full,
            _ if 2 * eaten >= need => Supply::Half,
            _ => Supply::Out,
        };
    }
}

impl State {
    /// The morning's deliveries and rations.
    pub(super) fn feed(&mut self, today: Today<'_>, side: Side, routes: &SupplyRoutes) {
        let (held, uncontrolled) = (self.held(today.rules, side), self.uncontrolled(today.rules, side));
        let depots: Vec<_> =
            today.rules.depots[side].iter().copied().filter(|&depot| held.contains(depot)).collect();
        let army = &mut self.armies[side];
        for index in (0..army.convoys.len()).rev() {
            let convoy = army.convoys[index];
            let is_exposed = convoy.arrives >= today.day && uncontrolled.contains(army.address(convoy.to));
            if is_exposed
                && today.d10(Roll::Ambush, side, BrigadeId::MOST + index)
                    <= today.figures.country.couriers_waylaid
            {
                army.lose_convoy(today.day, index);
            }
        }
        army.unload(today, routes, held);
        for id in army.present_ids() {
            army[id].cut_off = routes.to(army[id].hex).is_none();
            army.draw(today, id, &depots);
            army.eat(id, army[id].need(today.figures, self.weather));
        }
    }

    /// The intendant sends the free wagons to the neediest brigades, and any left over to the magazines.
    pub(super) fn send_convoys(&mut self, today: Today<'_>, side: Side, routes: &SupplyRoutes) {
        let figures = today.figures;
        let pace = percent(figures.sky(self.weather).driving, 100_u32.saturating_sub(self.mud));
        let army = &self.armies[side];
        let services = &army.headquarters.services;
        let coming =
            |to| army.convoys.iter().filter(|convoy| convoy.to == to).map(|convoy| convoy.sacks).sum::<u32>();
        let days = |hex, legs| {
            Some(
                part(routes.to(hex).filter(|_| pace > 0)? * legs, 100, pace)
                    .div_ceil(figures.marching.minutes())
                    .clamp(1, 100),
            )
        };
        let mut wants = Vec::new();
        for (id, brigade) in army.present() {
            let (to, priority, need) = (
                Consignee::Brigade(id),
                services.priority(brigade.command(id)),
                brigade.need(figures, self.weather),
            );
            let Some(days) = days(brigade.hex, 1).filter(|_| priority != Priority::Never) else { continue };
            let has = brigade.sacks + coming(to);
            let sacks = (brigade.load(figures) + need * (days - 1))
                .saturating_sub(has)
                .min(percent(brigade.load(figures), 70));
            let for_wounded =
                army.wounded_of(id, |care| care == Care::Serious).div_ceil(figures.medical.wagon);
            if sacks >= need || for_wounded > 1 && coming(to) == 0 {
                wants.push(((priority, part(has, 10, need)), to, sacks, for_wounded));
            }
        }
        wants.sort_by_key(|want| want.0);
        for hex in services.at(Site::Magazine).filter(|&hex| self.holder(hex) == side) {
            let (to, stock) = (Consignee::Magazine(hex), army.magazines.get(&hex).copied().unwrap_or(0));
            wants.push((
                Default::default(),
                to,
                figures
                    .supply
                    .magazine
                    .saturating_sub(stock + coming(to))
                    .min(figures.supply.magazine / 4 + 1),
                0,
            ));
        }
        let mut free = army.wagons.saturating_sub(army.convoys.iter().map(|convoy| convoy.wagons).sum());
        for (_, to, sacks, for_wounded) in wants {
            let army = &mut self.armies[side];
            let (hex, wagons) =
                (army.address(to), sacks.div_ceil(figures.supply.wagon).max(for_wounded).min(free));
            let Some((out, back)) = days(hex, 1).zip(days(hex, 2)).filter(|_| wagons > 0) else { continue };
            let sacks = sacks.min(wagons * figures.supply.wagon);
            let (arrives, ready) =
                (today.day + out as Day, today.day + (back + figures.supply.reloading_days) as Day);
            army.convoys.push(Convoy { to, wagons, sacks, arrives, ready });
            (army.accounts.issued, free) = (army.accounts.issued + sacks, free - wagons);
        }
    }

    /// Halted troops forage when told to, or when they would otherwise starve (rules 4.4 and 9.2).
    pub(super) fn forage(&mut self, today: Today<'_>, side: Side) {
        let (figures, uncontrolled) = (today.figures, self.uncontrolled(today.rules, side));
        let (army, mut searched) = (&mut self.armies[side], Hexes::EMPTY);
        for id in army.present_ids() {
            let (brigade, hex) = (&army[id], army[id].hex);
            let is_halted =
                matches!(brigade.effort.activity, Activity::Resting | Activity::Holding | Activity::Digging)
                    && brigade.effort.hexes == 0;
            let is_hungry =
                is_halted && brigade.sacks < brigade.ration(figures) && brigade.supply != Supply::Full;
            let forages =
                (brigade.effort.activity == Activity::Foraging || is_hungry) && !brigade.effort.fought;
            let stripped = self.foraged.get(&hex).is_some_and(|&days| days >= figures.supply.days_to_strip);
            let Some(place) = today
                .map
                .place(hex)
                .filter(|place| place.is_inhabited() && forages && !stripped && !searched.contains(hex))
            else {
                continue;
            };
            army[id].effort.activity = Activity::Foraging;
            if uncontrolled.contains(hex)
                && today.d10(Roll::Foragers, side, hex.index()) <= figures.country.foragers_waylaid
            {
                army[id].wastage += 1;
                army.observation(id).news.push((today.day, News::Waylaid(id)));
                continue;
            }
            searched.insert(hex);
            *self.foraged.entry(hex).or_default() += 1;
            let found = figures.supply.forage.at(place.kind);
            let carried = found
                .min((army[id].ration(figures) * figures.supply.days_foraged).saturating_sub(army[id].sacks));
            let stored = if place.is_town() { found - carried } else { 0 };
            army[id].sacks += carried;
            army.accounts.gathered += carried + stored;
            if stored > 0 {
                *army.magazines.entry(hex).or_default() += stored;
            }
        }
    }
}
