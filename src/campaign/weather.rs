//! Winter (8.4).

use super::refusal::require;
use super::{Hex, Hexes, Points, Refusal, Scenario, Season, State, Units};

impl super::figures::Winter {
    /// What a winter of this level takes from the movement of armor that breaks through.
    pub(crate) fn drag(&self, level: u8) -> Points {
        self.slows_exploitation.iter().map(|&from| Points((level >= from).into())).sum()
    }
}

impl State {
    /// The hexes in which it is winter now, even at level 0.
    #[inline]
    pub(crate) fn wintry_hexes(&self, sc: &Scenario) -> Hexes {
        if self.turn.season() == Season::Winter { sc.weather.wintry } else { Hexes::EMPTY }
    }

    #[inline]
    pub(crate) fn winter_level(&self, sc: &Scenario, hex: Hex) -> u8 {
        if self.wintry_hexes(sc).contains(hex) { sc.weather.winter_level } else { 0 }
    }

    #[inline]
    pub(super) fn winter_stops_offensives(&self, sc: &Scenario) -> bool {
        !self.wintry_hexes(sc).is_empty() && sc.weather.winter_level >= sc.figures.winter.stops_offensives
    }

    /// What winter takes from the movement of armor that breaks through in a hex.
    pub(super) fn winter_drag(&self, sc: &Scenario, hex: Hex) -> Points {
        sc.figures.winter.drag(self.winter_level(sc, hex))
    }

    pub(super) fn check_winter_offensive(
        &self,
        sc: &Scenario,
        hex: Hex,
        units: Units,
    ) -> Result<(), Refusal> {
        let (winter, level) = (&sc.figures.winter, self.winter_level(sc, hex));
        require(level < winter.stops_offensives, Refusal::WinterStopsOffensives { level })?;
        if level < winter.caps_offensives {
            return Ok(());
        }
        let factors = self.marks.offensive + sc.roster.factors(units - self.marks.counted);
        require(factors <= winter.offensive_cap, Refusal::WinterCap { factors, limit: winter.offensive_cap })
    }
}
