//! Men lost to sickness and straggling (rule 4.5).

use super::figures::percent;
use super::luck::Today;
use super::{Activity, Fatigue, State, Supply};
use crate::side::Side;

impl State {
    /// The evening's count, and then the day's fatigue.
    pub(super) fn waste(&mut self, today: Today<'_>, side: Side) {
        let (figures, table) = (today.figures, &today.figures.wastage);
        let (uncontrolled, army) = (self.uncontrolled(today.rules, side), &mut self.armies[side]);
        for brigade in army.brigades.iter_mut().filter(|brigade| brigade.is_present()) {
            let (rests, is_exposed) =
                (brigade.effort.activity == Activity::Resting, uncontrolled.contains(brigade.hex));
            let has_toiled = brigade.effort.minutes > 0 || brigade.effort.fought;
            let increments = [
                (has_toiled, table.march),
                (brigade.marched_hard(figures), table.forced),
                (brigade.fatigue == Fatigue::Tired, table.tired),
                (brigade.fatigue == Fatigue::Exhausted, table.exhausted),
                (brigade.supply == Supply::Half, table.half_supply),
                (brigade.supply == Supply::Out, table.no_supply),
                (!rests, figures.sky(self.weather).wastage),
                (is_exposed, table.uncontrolled),
            ];
            brigade.wastage += increments.iter().filter(|it| it.0).map(|it| it.1 as i32).sum::<i32>()
                - i32::from(rests && !is_exposed);
            while brigade.wastage >= table.count as i32 {
                let men = percent(brigade.men, table.percent);
                brigade.wastage -= table.count as i32;
                (brigade.men, brigade.wasted, brigade.losses) =
                    (brigade.men - men, brigade.wasted + men, brigade.losses + men);
                army.accounts.wasted += men;
            }
            if brigade.wastage <= -(table.rested as i32) {
                brigade.wastage = -(table.rested as i32);
                // A brigade with no stragglers yet keeps its one chance.
                let men =
                    if brigade.stragglers_returned { 0 } else { percent(brigade.wasted, table.returning) };
                (brigade.men, brigade.wasted, brigade.losses) =
                    (brigade.men + men, brigade.wasted - men, brigade.losses.saturating_sub(men));
                brigade.stragglers_returned |= men > 0;
                army.accounts.wasted = army.accounts.wasted.saturating_sub(men);
            }
            brigade.tire(figures);
        }
    }
}
