//! Strengths, odds and expected losses (rules 5.1 to 5.3). The forecast and the real clash read the same.

use std::collections::BTreeMap;

use super::figures::{part, percent};
use super::{Brigade, Ground, Hex, Operation, Weather};

/// One side of a clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    /// Those for whom there is room to fight.
    pub men: u32,
    pub value: u32,
}

impl Strength {
    /// Aircraft add at most half as much again.
    #[must_use]
    pub fn supported(self, rules: &Operation, aircraft: u32) -> Self {
        Self { value: self.value + (aircraft * rules.figures.combat.aircraft).min(self.value / 2), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub attack: Strength,
    pub defence: Strength,
    /// The attack as a percentage of the defence in its cover.
    pub percent: u32,
    /// The chances in ten that the hex is taken.
    pub tenths: u32,
    /// With average luck, and before any prisoners.
    pub attacker_loses: u32,
    pub defender_loses: u32,
}

impl Operation {
    /// The men who can fight in or from one hex.
    pub fn frontage(&self) -> u32 {
        part(self.map.metres, self.figures.combat.men_a_km, 1000)
    }

    /// A defence's multiplier, in percent.
    pub fn cover(&self, hex: Hex, works: u8) -> u32 {
        let combat = &self.figures.combat;
        let houses = self.map.place(hex).map_or(0, |place| combat.houses.at(place.kind));
        100 + combat.cover(self.map[hex].ground) + houses + combat.works * u32::from(works)
    }

    /// What brigades bring to a fight for a hex, from within it or from beside it.
    pub fn strength<'a>(
        &self,
        brigades: impl IntoIterator<Item = &'a Brigade>,
        at: Hex,
        mud: u32,
    ) -> Strength {
        let (combat, map) = (&self.figures.combat, &self.map);
        let suits_tanks = matches!(map[at].ground, Ground::Open | Ground::Rough);
        let (mut by_hex, mut total) = (BTreeMap::<Hex, Strength>::new(), Strength::default());
        for brigade in brigades {
            let (guns, tanks) = brigade.equipment();
            let tanks = if suits_tanks && !map.wide_rivers.contains(brigade.hex) {
                percent(tanks * combat.tank, 100_u32.saturating_sub(mud))
            } else {
                0
            };
            let (wanted, fired) = brigade.shells(&self.figures);
            total.value += part(guns * combat.gun + tanks, fired.max((wanted == 0).into()), wanted.max(1));
            let infantry = by_hex.entry(brigade.hex).or_default();
            infantry.men += brigade.men;
            infantry.value +=
                percent(brigade.men, combat.worth(brigade.quality, brigade.fatigue, brigade.supply));
        }
        for (hex, infantry) in by_hex {
            let men = infantry.men.min(self.frontage());
            let footing = match map[hex].river.filter(|_| hex != at) {
                Some(_) if map.wide_rivers.contains(hex) => combat.over_river,
                Some(_) => combat.over_stream,
                None => 100,
            };
            total.men += men;
            total.value += percent(part(infantry.value, men, infantry.men), footing);
        }
        total
    }

    /// What the staff makes of so many of the enemy in some hexes.
    pub fn presumed(&self, men: u32, hexes: u32) -> Strength {
        let men = men.min(self.frontage() * hexes);
        Strength { men, value: percent(men, self.figures.combat.presumed) }
    }

    /// The men that a side has lost with so many thousandths of its blocks in a tactical battle (rule 5.5).
    pub fn battle_casualties(&self, strength: Strength, attacks: bool, thousandths: u16) -> u32 {
        let combat = &self.figures.combat;
        let in_line = if attacks { combat.attackers_in_line } else { combat.defenders_in_line };
        part(percent(strength.men, in_line), thousandths.into(), 1000)
    }

    pub fn odds(&self, mut attack: Strength, defence: Strength, cover: u32, weather: Weather) -> Odds {
        let combat = &self.figures.combat;
        attack.value = percent(attack.value, self.figures.sky(weather).attacking);
        let covered = percent(defence.value, cover).max(1);
        let ratio = part(attack.value, 100, covered);
        let thresholds = std::iter::successors(Some(combat.least_odds), |&odds| {
            Some(percent(odds, 100 + combat.odds_step))
        });
        Odds {
            attack,
            defence,
            percent: ratio,
            tenths: thresholds.take(10).filter(|&least| ratio >= least).count() as u32,
            attacker_loses: part(covered, combat.attacker_loses, 1000)
                .min(percent(attack.men, combat.most_lost)),
            defender_loses: part(attack.value, combat.defender_loses, 10 * cover)
                .min(percent(defence.men, combat.most_lost)),
        }
    }
}
