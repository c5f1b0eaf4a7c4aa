//! Forces generated from campaign counters.

use super::ground::Land;
use super::{Axis, Contingent, Sector, TABLES};
use crate::battle::{Arm, Army, Cell, Cells, Fatigue, Formation, Kind, Quality, Troops};
use crate::names::Label;
use crate::side::{BySide, Side};

/// A battalion or tank company before it is placed.
type Levy<'a> = (&'a Contingent, Vec<Kind>);

/// A battalion for each factor, but large fights are scaled down alike on both sides.
fn draft(sector: &Sector, side: Side) -> Vec<Levy<'_>> {
    let factors = |side: Side| {
        sector.forces[side].counters.iter().map(|counter| usize::from(counter.factors)).sum::<usize>()
    };
    let (full, largest) =
        (TABLES.battalion.len(), factors(side).max(factors(!side)).max(TABLES.most_battalions));
    let elements = ((2 * factors(side) * full * TABLES.most_battalions + largest) / (2 * largest))
        .max(TABLES.fewest_elements);
    let mut counters: Vec<_> = sector.forces[side].counters.iter().collect();
    // The first is always drawn, so that armor is never scaled away.
    counters.sort_by_key(|counter| counter.tanks.is_none());
    let by_factor: Vec<_> =
        counters.into_iter().flat_map(|counter| (0..counter.factors).map(move |_| counter)).collect();
    let battalions = elements.div_ceil(full);
    let battalion = |index: usize| {
        let counter = *by_factor.get(index * by_factor.len() / battalions)?;
        let size = (elements + battalions - 1 - index) / battalions;
        let tanks = counter.tanks.map(|tanks| vec![tanks; (size * TABLES.tank_company).div_ceil(full)]);
        Some((counter, tanks.unwrap_or_else(|| TABLES.battalion[..size].to_vec())))
    };
    (0..battalions).filter_map(battalion).collect()
}

/// Finds hexes for one side's elements.
struct Quarters<'a> {
    land: &'a Land,
    attacking: bool,
    free: Cells,
}

impl Quarters<'_> {
    /// The free hex nearest to one; for a defender, an objective or cover close by is better.
    fn take(&mut self, near: Cell, kind: Kind) -> Cell {
        let (land, field) = (self.land, &self.land.field);
        let rank = |&cell: &Cell| {
            let objective =
                land.objectives.iter().any(|objective| objective.1 == cell) && kind.arm() == Arm::Foot;
            let covered = land.is_dug(cell) || field.rules_at(cell).cover;
            let draw = if self.attacking || kind == Kind::Hq {
                0
            } else {
                4 * i32::from(objective) + i32::from(covered)
            };
            2 * i32::from(cell.distance(near)) - draw
        };
        let cell =
            self.free.iter().filter(|&cell| field.bears(cell, kind.arm())).min_by_key(rank).unwrap_or(near);
        self.free.remove(cell);
        cell
    }

    fn battalion(&mut self, (counter, kinds): &Levy<'_>, posts: &[Cell]) -> Formation {
        let place = |(&kind, &post): (&Kind, &Cell)| Troops::new(kind, vec![self.take(post, kind)]);
        let elements: Vec<_> = kinds.iter().zip(posts.iter().cycle()).map(place).collect();
        let hq = elements.first().map_or(posts[0], |troops| troops.at[0]);
        Formation {
            name: counter.name.clone(),
            hq,
            quality: counter.quality,
            fatigue: counter.fatigue,
            quits_after: None,
            elements,
        }
    }

    fn brigade(&mut self, kinds: Vec<Kind>, fatigue: Fatigue) -> Formation {
        let axis = self.land.axis;
        let (front, rear) =
            if self.attacking { (Axis::START, Axis::START - 3) } else { (Axis::FRONT, Axis::FRONT + 5) };
        let mut place = |kind, depth| self.take(axis.cell(depth, Axis::MIDDLE), kind);
        let hq = place(Kind::Hq, rear + if front < rear { 1 } else { -1 });
        let troops =
            |kind| Troops::new(kind, vec![place(kind, if kind == Kind::AntiTank { front } else { rear })]);
        let elements = kinds.into_iter().map(troops).collect();
        Formation {
            name: TABLES.names.brigade.clone(),
            hq,
            quality: Quality::Regular,
            fatigue,
            quits_after: None,
            elements,
        }
    }
}

pub(super) fn deploy(sector: &Sector, land: &Land) -> BySide<Army> {
    let drafts = BySide::from_fn(|side| draft(sector, side));
    let mut armies = BySide::from_fn(|side| army(sector, land, side, &drafts));
    for side in Side::BOTH {
        let enemy = &armies[!side];
        let elements = enemy.brigade.size() + enemy.battalions.iter().map(Formation::size).sum::<usize>();
        // Every objective, and three quarters of the enemy.
        armies[side].banners = (land.objectives.len() + (3 * elements).div_ceil(4).max(1)) as u8;
    }
    armies
}

fn army(sector: &Sector, land: &Land, side: Side, drafts: &BySide<Vec<Levy<'_>>>) -> Army {
    let (axis, attacking, force) = (land.axis, side == sector.attacker, &sector.forces[side]);
    let zone =
        |cell| if attacking { axis.depth(cell) <= Axis::START } else { axis.depth(cell) >= Axis::FRONT };
    let mut quarters = Quarters { land, attacking, free: land.field.cells().filter(zone) };
    let count = drafts[side].len();
    let posts = |index: usize| -> Vec<Cell> {
        let objectives = land.objectives.iter().map(|objective| objective.1);
        match () {
            () if attacking => {
                vec![axis.cell(Axis::START, Axis::MIDDLE + 3 * (2 * index as i16 + 1 - count as i16) / 2)]
            }
            // Too few battalions to have one at each objective share them out.
            () if index + 1 == count && count < land.objectives.len() => objectives.skip(index).collect(),
            () => objectives.cycle().skip(index).take(1).collect(),
        }
    };
    let battalions = drafts[side]
        .iter()
        .enumerate()
        .map(|(index, draft)| quarters.battalion(draft, &posts(index)))
        .collect();
    let faces_tanks = drafts[!side].iter().any(|(counter, _)| counter.tanks.is_some());
    let mut support = vec![Kind::FieldGuns; count / TABLES.battalions_a_battery];
    support.extend((faces_tanks && count >= TABLES.battalions_for_anti_tank).then_some(Kind::AntiTank));
    let fatigue = force.counters.iter().map(|counter| counter.fatigue).min().unwrap_or_default();
    let strikes = force.air.min(TABLES.most_strikes);
    Army {
        commander: Label::default(),
        edge: Axis::edge(side),
        banners: 0,
        strikes,
        free_strikes: strikes.min(1),
        guerrillas: force.partisans.into(),
        scouting: false,
        exit: None,
        guns_decide: false,
        shrinks_every: None,
        brigade: quarters.brigade(support, fatigue),
        battalions,
    }
}
