//! Both sides' movement, minute by minute, and what it takes out of the troops (chapter 3).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::commander::Intent;
use super::figures::{part, percent};
use super::luck::Today;
use super::{Activity, Brigade, BrigadeId, Effort, Fatigue, Figures, Hex, Pace, State};
use crate::side::Side;

/// A brigade that has come up against the enemy, and will attack at these odds.
#[derive(Clone, Copy, Debug)]
pub struct Assault {
    pub side: Side,
    pub id: BrigadeId,
    pub target: Hex,
    pub least_odds: u32,
}

struct Column {
    intent: Intent,
    /// Hexes of its path that it has passed.
    done: usize,
    pace: u32,
    /// The minute at which it entered its hex.
    since: u32,
    limit: u32,
}

impl State {
    pub(super) fn march(&mut self, today: Today<'_>, intents: Vec<Intent>) -> Vec<Assault> {
        let marching = &today.figures.marching;
        let mut columns = Vec::new();
        for intent in intents {
            let brigade = &mut self.armies[intent.side][intent.id];
            brigade.effort = Effort { activity: intent.activity, ..Effort::default() };
            let mut pace = today.rules.pace(brigade, self.weather, self.mud);
            if intent.activity == Activity::Scouting {
                pace = percent(pace, marching.scouting_pace);
            }
            if today.rules.has_surprise(intent.side, today.day) {
                pace = percent(pace, marching.surprise);
            }
            if intent.path.is_empty() || pace == 0 {
                brigade.progress = 0;
                continue;
            }
            let hours = if intent.pace == Pace::Forced { marching.forced_hours } else { marching.hours };
            columns.push(Column { intent, done: 0, pace, since: 0, limit: 60 * hours });
        }
        // In a dead heat the defender, who knows the ground, is first.
        let entry = |minute: u32, index: usize, column: &Column| {
            Reverse((minute, column.intent.side == today.rules.attacker(), index))
        };
        let mut queue: BinaryHeap<_> = columns
            .iter()
            .enumerate()
            .map(|(index, column)| entry(self.arrival(today, column), index, column))
            .collect();
        let (mut clear_at, mut assaults) = (BTreeMap::<(Side, Hex), u32>::new(), Vec::new());
        while let Some(Reverse((minute, _, index))) = queue.pop() {
            let column = &mut columns[index];
            let (side, id, next) = (column.intent.side, column.intent.id, column.intent.path[column.done]);
            let clear = clear_at.get(&(side, next)).copied().unwrap_or(0);
            if let Some(target) = self.obstacle(today, side, id, next) {
                self.armies[side][id].progress = 0;
                assaults.extend(column.intent.attacks_at.map(|least_odds| Assault {
                    side,
                    id,
                    target,
                    least_odds,
                }));
            } else if minute > column.limit {
                let brigade = &mut self.armies[side][id];
                brigade.progress += percent(column.limit - column.since, column.pace);
                brigade.effort.minutes = column.limit;
            } else if minute < clear {
                queue.push(entry(clear, index, column));
            } else {
                clear_at.insert((side, next), minute + marching.column);
                (column.done, column.since) = (column.done + 1, minute);
                self.enter(today, side, id, next);
                let effort = &mut self.armies[side][id].effort;
                (effort.minutes, effort.hexes) = (minute.max(1), effort.hexes + 1);
                if column.done < column.intent.path.len() {
                    queue.push(entry(self.arrival(today, column), index, column));
                }
            }
        }
        for Column { intent, .. } in &columns {
            let effort = &mut self.armies[intent.side][intent.id].effort;
            match intent.activity {
                // A step back out of the line is no march.
                Activity::Holding if intent.path.len() == 1 => effort.minutes = 0,
                Activity::Scouting => {}
                _ if effort.minutes > 0 => effort.activity = Activity::Moving,
                _ => {}
            }
        }
        assaults
    }

    /// The minute at which a column would enter its next hex.
    fn arrival(&self, today: Today<'_>, column: &Column) -> u32 {
        let (side, next) = (column.intent.side, column.intent.path[column.done]);
        let brigade = &self.armies[side][column.intent.id];
        let minutes = today.rules.march_minutes(
            brigade.arm,
            (brigade.hex, next),
            &self.down(),
            self.holder(next) == side,
        );
        column.since + part(minutes.saturating_sub(brigade.progress), 100, column.pace)
    }

    /// The enemy who is in a brigade's next hex, or who bars its way there (rule 3.3).
    fn obstacle(&self, today: Today<'_>, side: Side, id: BrigadeId, next: Hex) -> Option<Hex> {
        let (own, enemy) = (&self.armies[side], &self.armies[!side]);
        let barring =
            |hex| today.map.around(hex).filter(|&at| enemy.men_at(at) >= today.figures.marching.men_to_bar);
        if enemy.men_at(next) > 0 {
            return Some(next);
        }
        let is_free = today.rules.has_surprise(side, today.day)
            || self.holder(next) == side
            || barring(next).next().is_none();
        barring(own[id].hex).min_by_key(|at| at.distance(next)).filter(|_| !is_free)
    }

    pub(super) fn enter(&mut self, today: Today<'_>, side: Side, id: BrigadeId, to: Hex) {
        let brigade = &mut self.armies[side][id];
        brigade.facing = brigade.hex.coord().direction_to(to.coord()).unwrap_or(brigade.facing);
        (brigade.hex, brigade.progress) = (to, 0);
        self.armies[side].observation(id).looked.insert(to);
        self.take(today, side, to);
    }
}

impl Brigade {
    pub(super) fn marched_hard(&self, figures: &Figures) -> bool {
        let is_seventh_day = self.effort.minutes > 0 && self.run >= figures.marching.days_running;
        is_seventh_day || self.effort.minutes > figures.marching.minutes()
    }

    /// Rule 3.2, at the end of a day.
    pub(super) fn tire(&mut self, figures: &Figures) {
        let (marching, effort) = (&figures.marching, self.effort);
        let attacked = effort.activity == Activity::Attacking;
        if effort.minutes > 0 || effort.fought {
            self.fatigue = match self.fatigue {
                Fatigue::Fresh if self.marched_hard(figures) || self.run >= marching.days_running => {
                    Fatigue::Tired
                }
                Fatigue::Tired if effort.minutes > 0 || attacked => Fatigue::Exhausted,
                same => same,
            };
            (self.run, self.rested) = (self.run + if attacked { marching.attack_days } else { 1 }, 0);
        } else if effort.activity == Activity::Resting {
            (self.run, self.rested) = (0, self.rested + 1);
            let needed = if self.fatigue == Fatigue::Exhausted {
                marching.exhausted_rest
            } else {
                marching.tired_rest
            };
            if self.rested >= needed {
                self.fatigue = Fatigue::Fresh;
            }
        } else {
            (self.run, self.rested) = (self.run.min(marching.days_running + 1).saturating_sub(1), 0);
        }
    }
}
