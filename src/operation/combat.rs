//! The day's clashes: who fights, who wins, and what it costs (chapter 5).

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::figures::{part, percent};
use super::luck::{Roll, Today};
use super::march::Assault;
use super::routes::SupplyRoutes;
use super::{
    Activity, Arm, Brigade, BrigadeId, Fought, Hex, Hexes, Mission, News, Odds, Operation, Presence, State,
    Supply,
};
use crate::hex::Member;
use crate::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clash {
    pub hex: Hex,
    pub attacker: Side,
    pub brigades: BySide<Vec<BrigadeId>>,
    pub aircraft: BySide<u32>,
    /// How many men each side takes the other to have.
    pub believed: BySide<u32>,
    /// Set once it has been fought as a battle.
    pub fought: Option<Fought>,
}

impl State {
    pub fn engaged<'a>(&'a self, clash: &'a Clash, side: Side) -> impl Iterator<Item = &'a Brigade> + Clone {
        clash.brigades[side].iter().map(move |&id| &self.armies[side][id])
    }

    /// The true odds.
    pub fn odds(&self, rules: &Operation, clash: &Clash) -> Odds {
        let strength = |side| {
            rules
                .strength(self.engaged(clash, side), clash.hex, self.mud)
                .supported(rules, clash.aircraft[side])
        };
        let cover = rules.cover(clash.hex, self.works_at(clash.hex));
        rules.odds(strength(clash.attacker), strength(!clash.attacker), cover, self.weather)
    }

    /// Each attack goes in if the odds seem good enough. The stronger of two goes first, and pins those it strikes.
    pub(super) fn make_contact(&mut self, today: Today<'_>, assaults: &[Assault]) {
        let rules = today.rules;
        let mut by_target = BTreeMap::<(Side, Hex), Vec<Assault>>::new();
        // An enemy may bar the way from a closed hex, but cannot be attacked there (rule 1.1).
        assaults
            .iter()
            .filter(|assault| !today.map.closed[!assault.side].contains(assault.target))
            .for_each(|assault| by_target.entry((assault.side, assault.target)).or_default().push(*assault));
        let mut attacks: Vec<_> = by_target.into_iter().collect();
        attacks.sort_by_cached_key(|((side, _), all)| {
            Reverse(all.iter().map(|it| self.armies[*side][it.id].men).sum::<u32>())
        });
        let mut struck = Hexes::EMPTY;
        for ((side, hex), mut assaults) in attacks {
            assaults.retain(|it| !struck.contains(self.armies[side][it.id].hex));
            assaults.sort_by_key(|it| it.id);
            let attackers: Vec<_> = assaults.iter().map(|it| it.id).collect();
            let defenders: Vec<_> = self.armies[!side].at(hex).map(|(id, _)| id).collect();
            let (believed, brigades) =
                (self.estimate(today, side, hex), attackers.iter().map(|&id| &self.armies[side][id]));
            let attack = rules
                .strength(brigades.clone(), hex, self.mud)
                .supported(rules, self.supporting(rules, side) / 2);
            let odds = rules.odds(
                attack,
                rules.presumed(believed, 1),
                rules.cover(hex, self.works_at(hex)),
                self.weather,
            );
            if defenders.is_empty() || assaults.iter().all(|it| odds.percent < it.least_odds) {
                continue;
            }
            let against = brigades
                .map(|brigade| brigade.hex)
                .collect::<Hexes>()
                .iter()
                .map(|from| self.estimate(today, !side, from))
                .sum();
            let seen = BySide::from_fn(|of| if of == side { believed } else { against });
            let brigades =
                BySide::from_fn(|of| if of == side { attackers.clone() } else { defenders.clone() });
            if !self.evade(today, !side, &defenders) {
                struck.insert(hex);
                self.clashes.push(Clash {
                    hex,
                    attacker: side,
                    brigades,
                    aircraft: BySide::default(),
                    believed: seen,
                    fought: None,
                });
            }
        }
        let aircraft =
            BySide::from_fn(|side| self.supporting(rules, side) / self.clashes.len().max(1) as u32);
        self.clashes.iter_mut().for_each(|clash| clash.aircraft = aircraft);
        // The order of their strength is not for either side to know.
        self.clashes.sort_by_key(|clash| clash.hex);
        self.hear_the_guns(today);
    }

    /// Half the aircraft are left for the battlefield when the rest bomb bridges.
    fn supporting(&self, rules: &Operation, side: Side) -> u32 {
        self.flying(rules, side)
            / if self.armies[side].headquarters.services.mission == Mission::Support { 1 } else { 2 }
    }

    /// Scouts give way without a fight, if they have somewhere to go (rule 7.2).
    fn evade(&mut self, today: Today<'_>, side: Side, ids: &[BrigadeId]) -> bool {
        let army = &self.armies[side];
        let are_scouts = ids
            .iter()
            .all(|&id| army[id].arm == Arm::Horse && army[id].effort.activity == Activity::Scouting);
        let way = are_scouts
            .then(|| self.way_back(today, side, army[ids[0]].hex, &self.supply_routes(today.rules, side)))
            .flatten();
        way.inspect(|&(hex, _)| ids.iter().for_each(|&id| self.enter(today, side, id, hex))).is_some()
    }

    /// The best hex to retreat to, and whether even that is a trap.
    fn way_back(
        &self,
        today: Today<'_>,
        side: Side,
        from: Hex,
        routes: &SupplyRoutes,
    ) -> Option<(Hex, bool)> {
        let (map, barred) = (today.map, self.barred(today.rules, side));
        let is_trap = |hex| {
            let must_swim = map.wide_rivers.contains(hex)
                && (!map.bridges.contains(hex) || self.bridges_down.contains_key(&hex));
            must_swim || barred.contains(hex) && self.armies[side].men_at(hex) == 0
        };
        let is_fought_over = |hex| self.clashes.iter().any(|clash| clash.hex == hex);
        let open = map
            .around(from)
            .filter(|&hex| self.armies[!side].men_at(hex) == 0 && !map.closed[!side].contains(hex));
        let best = open.min_by_key(|&hex| {
            (is_fought_over(hex), is_trap(hex), self.holder(hex) != side, routes.to(hex).unwrap_or(u32::MAX))
        });
        best.map(|hex| (hex, is_trap(hex)))
    }

    /// Every clash is fought at the strengths of the afternoon, and only then does anyone give ground.
    pub(super) fn resolve_clashes(&mut self, today: Today<'_>) {
        if self.clashes.is_empty() {
            return;
        }
        let (clashes, combat) = (self.clashes.clone(), &today.figures.combat);
        let routes = BySide::from_fn(|side| self.supply_routes(today.rules, side));
        let odds: Vec<_> = clashes.iter().map(|clash| self.odds(today.rules, clash)).collect();
        let mut results = Vec::new();
        for (clash, odds) in clashes.iter().zip(odds) {
            let (attacker, subject) = (clash.attacker, clash.hex.index());
            let taken = clash
                .fought
                .map_or_else(|| today.d10(Roll::Clash, attacker, subject) > 10 - odds.tenths, |it| it.taken);
            let before =
                BySide::from_fn(|side| self.engaged(clash, side).map(|brigade| brigade.losses).sum::<u32>());
            for side in Side::BOTH {
                let (strength, expected) = if side == attacker {
                    (odds.attack, odds.attacker_loses)
                } else {
                    (odds.defence, odds.defender_loses)
                };
                let men = match clash.fought {
                    Some(fought) => {
                        today.rules.battle_casualties(strength, side == attacker, fought.losses[side])
                    }
                    None => percent(expected, 45 + 10 * today.d10(Roll::Casualties, side, subject)),
                };
                self.bear_losses(today, side, clash, men);
            }
            if odds.percent >= combat.least_odds {
                self.works.entry(clash.hex).and_modify(|level| *level = level.saturating_sub(1));
            }
            results.push((taken, before));
        }
        for (clash, (taken, before)) in clashes.iter().zip(results) {
            let taken = taken && self.give_ground(today, clash, &routes[!clash.attacker]);
            self.report_clash(today, clash, taken, before);
        }
        self.clashes.clear();
    }

    fn bear_losses(&mut self, today: Today<'_>, side: Side, clash: &Clash, mut men: u32) {
        let mut engaged: u32 = self.engaged(clash, side).map(|brigade| brigade.men).sum();
        for &id in &clash.brigades[side] {
            let army = &mut self.armies[side];
            let (share, (_, fired)) = (part(men, army[id].men, engaged), army[id].shells(today.figures));
            (men, engaged) = (men - share, engaged - army[id].men);
            army.accounts.fired += fired;
            army[id].sacks -= fired;
            army[id].effort.fought = true;
            if side == clash.attacker {
                army[id].effort.activity = Activity::Attacking;
            }
            army.wound(today, id, share);
        }
    }

    /// The beaten fall back or surrender, and the winners go in. False if none of those is left to.
    fn give_ground(&mut self, today: Today<'_>, clash: &Clash, routes: &SupplyRoutes) -> bool {
        let (attacker, defender, combat) = (clash.attacker, !clash.attacker, &today.figures.combat);
        let mut winners = clash.brigades[attacker].clone();
        winners.retain(|&id| {
            self.armies[attacker][id].men > 0 && self.armies[attacker][id].hex.distance(clash.hex) == 1
        });
        if winners.is_empty() {
            return false;
        }
        let way = self.way_back(today, defender, clash.hex, routes);
        for id in self.armies[defender].at(clash.hex).map(|(id, _)| id).collect::<Vec<_>>() {
            let army = &mut self.armies[defender];
            let is_lost = |is_trap| !army[id].is_mobile() || is_trap && army[id].cut_off;
            let way = way.filter(|&(_, is_trap)| !is_lost(is_trap));
            let share =
                way.map_or(100, |(_, is_trap)| combat.prisoners + if is_trap { combat.trapped } else { 0 });
            army.surrender(id, percent(army[id].men, share.min(100)));
            match way {
                Some((hex, _)) => self.enter(today, defender, id, hex),
                None => self.disband(defender, id),
            }
        }
        let mut room = today.rules.frontage();
        winners.sort_by_key(|&id| Reverse(self.armies[attacker][id].men));
        for id in winners {
            if room > 0 {
                room = room.saturating_sub(self.armies[attacker][id].men);
                self.enter(today, attacker, id, clash.hex);
            }
        }
        true
    }

    fn report_clash(&mut self, today: Today<'_>, clash: &Clash, taken: bool, before: BySide<u32>) {
        let lost = BySide::from_fn(|side| {
            self.engaged(clash, side).map(|brigade| brigade.losses).sum::<u32>() - before[side]
        });
        for side in Side::BOTH {
            let (Some(&id), Some(enemy)) = (clash.brigades[side].first(), self.engaged(clash, !side).next())
            else {
                continue;
            };
            let (hex, attacked, formation) = (clash.hex, side == clash.attacker, enemy.formation);
            let claimed = today.distort(side, hex, lost[!side]);
            let army = &mut self.armies[side];
            let command = army[id].command(id);
            let observation = army.observation(id);
            observation
                .news
                .push((today.day, News::Clash { hex, command, attacked, taken, lost: lost[side], claimed }));
            // Whoever keeps the field has prisoners to question (rule 7.4).
            if attacked == taken {
                observation.news.push((today.day, News::Prisoners(hex, formation)));
            }
        }
    }

    /// Shelling and sniping along the rest of the line, and the end of brigades that starve or have too few men.
    pub(super) fn count_the_lull(&mut self, today: Today<'_>) {
        let combat = &today.figures.combat;
        let contact = BySide::from_fn(|side| self.in_contact(today.rules, side));
        for side in Side::BOTH {
            for id in self.armies[side].present_ids() {
                let army = &mut self.armies[side];
                if contact[side].contains(army[id].hex)
                    && !army[id].effort.fought
                    && !today.rules.file.open_war
                {
                    army.wound(today, id, part(army[id].men, combat.lull, 1000));
                }
                let is_starving = army[id].cut_off
                    && army[id].supply == Supply::Out
                    && contact[side].contains(army[id].hex);
                let gives_up = is_starving
                    && today.d10(Roll::Capitulation, side, army[id].hex.index()) <= combat.capitulation;
                if gives_up || army[id].men < combat.fewest_men.min(army[id].establishment.div_ceil(2)) {
                    self.disband(side, id);
                }
            }
        }
    }

    fn disband(&mut self, side: Side, id: BrigadeId) {
        let army = &mut self.armies[side];
        army.surrender(id, army[id].men);
        army.accounts.abandoned += std::mem::take(&mut army[id].sacks);
        army[id].presence = Presence::Destroyed;
    }
}
