//! What can be clicked to some purpose, given what the player holds.

use super::draft::{self, DraftOrder};
use super::selection::Selection;
use crate::campaign::{
    AttritionStage, Hex, Hexes, Order, Phase, Preview, Ratio, Scenario, State, Step, Units,
};
use crate::ui::board::Hit;

impl Selection {
    /// What to light on the map.
    pub fn highlights(&self, sc: &Scenario, state: &State) -> Highlights {
        let mut highlights = Highlights::default();
        if let Some(draft) = self.draft {
            highlights.units = draft.candidates(sc, state);
        }
        match state.step() {
            Step::Free | Step::Exploit(_) => self.light_orders(sc, state, &mut highlights),
            Step::Attrition(attrition) if attrition.stage == AttritionStage::Occupy => {
                highlights.targets =
                    attrition.contested.filter(|hex| !state.occupiers(sc, attrition, hex).is_empty());
            }
            _ => highlights.hexes = state.retreat_choice(sc).map_or(Hexes::EMPTY, |(_, refuges)| refuges),
        }
        highlights
    }

    fn light_orders(&self, sc: &Scenario, state: &State, highlights: &mut Highlights) {
        if let Some(kind) = self.kind {
            return highlights.hexes = state.building_sites(sc, kind);
        } else if self.draft.is_some() {
            return;
        }
        highlights.units = ready(sc, state);
        highlights.hexes = self.destinations(sc, state);
        for hex in highlights.hexes {
            for order in self.journeys(sc, state, hex).unwrap_or_default() {
                highlights
                    .by_rail
                    .set(hex, highlights.by_rail.contains(hex) || matches!(order, Order::Rail(..)));
                highlights
                    .by_sea
                    .set(hex, highlights.by_sea.contains(hex) || matches!(order, Order::Ship(..)));
            }
        }
        let enemies = state.board().hexes_of(state.forces(sc, !state.side()));
        for hex in if state.phase() == Phase::Combat { state.targets(sc) } else { enemies } {
            let draft = self.aim(sc, state, Hit { hex, unit: None });
            let Some(Ok(preview)) = draft.map(|draft| state.preview(sc, draft.order())) else { continue };
            highlights.targets.insert(hex);
            if let Preview::Attack(odds) = preview {
                highlights.odds.push(Prospect {
                    hex,
                    ratio: odds.ratio,
                    worst: state.odds_against_air(sc, &odds).1,
                });
            }
        }
        let tenths = |ratio: Ratio| 10 * u32::from(ratio.attack) / u32::from(ratio.defence.max(1));
        highlights.odds.sort_by_key(|prospect| std::cmp::Reverse(tenths(prospect.ratio)));
        if state.phase() == Phase::Combat && state.pending().is_none() {
            highlights.landings = draft::landings(sc, state);
            highlights.attritions = draft::attritions(sc, state);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    pub units: Units,
    /// Where the selection can go, or the kind be built.
    pub hexes: Hexes,
    pub by_rail: Hexes,
    pub by_sea: Hexes,
    pub targets: Hexes,
    /// The best first.
    pub odds: Vec<Prospect>,
    pub landings: Hexes,
    pub attritions: Vec<DraftOrder>,
}

/// The odds at which a click would attack a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub hex: Hex,
    pub ratio: Ratio,
    /// With all the aircraft that could defend.
    pub worst: Ratio,
}

/// The moving side's units that can still be given an order in this phase.
pub fn ready(sc: &Scenario, state: &State) -> Units {
    let stagers = || state.stagers(sc).filter(|unit| !state.bases(sc, unit).is_empty());
    match (state.phase(), state.step()) {
        (_, &Step::Exploit(armor)) => armor,
        (Phase::Movement, Step::Free) => {
            let raiders =
                state.raid_targets(sc).iter().flat_map(|hex| state.ready_aircraft(sc, state.side(), hex));
            state.movers(sc).filter(|unit| !state.destinations(sc, unit).is_empty())
                | stagers()
                | raiders.collect()
        }
        (Phase::Combat, Step::Free) => {
            state.targets(sc).iter().flat_map(|hex| state.attackers_of(sc, hex)).collect()
        }
        (Phase::Construction, _) => state.promotable(sc),
        (Phase::Redeployment, _) => {
            let by_land =
                |unit| state.redeployment_range(sc, unit).iter().any(|hex| state.can_stand(sc, unit, hex));
            let by_sea =
                state.ground_forces(sc, state.side()).filter(|unit| !state.harbours(sc, unit).is_empty());
            state.redeployers(sc).filter(by_land) | by_sea | stagers()
        }
        _ => Units::EMPTY,
    }
}
