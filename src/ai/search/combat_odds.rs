//! The combat table as averages, to estimate an attack that has yet to be set up.

use crate::campaign::{CombatResult, Scenario};
use crate::dice::Die;

/// The chance of each kind of result in one column.
#[derive(Clone, Copy, Debug, Default)]
struct ResultOdds {
    attacker_loses: f32,
    attacker_half: f32,
    exchange: f32,
    cheap_exchange: f32,
    /// The average by which a cheap exchange lowers the DM, over all results.
    discount: f32,
    defender_half: f32,
    defender_lost: f32,
}

pub struct CombatOdds {
    /// The odds that earn each column, and its results for untrained and for trained attackers.
    columns: Vec<(f32, [ResultOdds; 2])>,
}

/// The attacking side of an estimated fight.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attacker {
    pub strength: f32,
    pub trained: bool,
    /// What each factor lost would cost.
    pub cost_per_factor: f32,
}

/// The defending side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Defender {
    pub strength: f32,
    pub factors: f32,
    /// The multiplied value of the weakest ground unit.
    pub weakest: f32,
    /// What the loss of every defender would cost.
    pub worth: f32,
    /// What the hex is worth.
    pub prize: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// To the attacker, on average.
    pub gain: f32,
    /// The chance that the hex is cleared.
    pub clears: f32,
}

impl CombatOdds {
    pub fn new(sc: &Scenario) -> Self {
        let columns = sc.tables.combat.columns().map(|(ratio, column)| {
            let results = |modifier: i8| {
                let mut results = ResultOdds::default();
                for die in Die::FACES {
                    *match column.read(i16::from(die.pips()) + i16::from(modifier)) {
                        CombatResult::AttackerLoses => &mut results.attacker_loses,
                        CombatResult::AttackerLosesHalf => &mut results.attacker_half,
                        CombatResult::Exchange => &mut results.exchange,
                        CombatResult::CheapExchange(lower) => {
                            results.discount += f32::from(lower) / 6.0;
                            &mut results.cheap_exchange
                        }
                        CombatResult::DefenderLosesHalf => &mut results.defender_half,
                        CombatResult::DefenderLost => &mut results.defender_lost,
                    } += 1.0 / 6.0;
                }
                results
            };
            (
                f32::from(ratio.attack) / f32::from(ratio.defence),
                [results(sc.figures.attack.untrained), results(0)],
            )
        });
        Self { columns: columns.collect() }
    }

    /// The odds that earn each column, lowest first.
    pub fn thresholds(&self) -> impl Iterator<Item = f32> {
        self.columns.iter().map(|&(odds, _)| odds)
    }

    #[inline]
    fn column(&self, odds: f32) -> Option<usize> {
        // A small tolerance, so that 3 to 1 is not lost to rounding.
        self.columns.iter().rposition(|&(least, _)| odds + 1e-4 >= least)
    }

    /// An attack at its own column.
    #[inline]
    pub fn estimate(&self, attacker: Attacker, defender: Defender) -> Estimate {
        self.column(attacker.strength / defender.strength)
            .map(|at| self.at(at, attacker, defender))
            .unwrap_or_default()
    }

    /// The gain of an attack of uncertain strength, interpolated between two columns so that every factor counts.
    #[inline]
    pub fn interpolated_gain(&self, attacker: Attacker, defender: Defender) -> f32 {
        const BLEND: f32 = 0.7;
        let odds = attacker.strength / defender.strength;
        let Some(at) = self.column(odds) else { return 0.0 };
        let gain = self.at(at, attacker, defender).gain;
        let Some(&(next, _)) = self.columns.get(at + 1) else { return gain };
        let better =
            self.at(at + 1, Attacker { strength: next * defender.strength, ..attacker }, defender).gain;
        gain + BLEND * (better - gain) * (odds - self.columns[at].0) / (next - self.columns[at].0)
    }

    #[inline]
    fn at(&self, column: usize, attacker: Attacker, defender: Defender) -> Estimate {
        let p = &self.columns[column].1[usize::from(attacker.trained)];
        let (attack, defence) = (attacker.strength, defender.strength);
        let died = attack.min(defence) * (p.attacker_loses + p.exchange)
            + attack.min(defence / 2.0) * p.attacker_half
            + (defence * p.cheap_exchange - defender.factors * p.discount).max(0.0);
        // The share of the defenders that a loss takes; they pay in whole counters.
        let share = |loss: f32| {
            if loss > defence - defender.weakest { 1.0 } else { (loss + defender.weakest / 2.0) / defence }
        };
        let (halved, exchanged) = (share(attack / 2.0), share(attack));
        let outright = p.cheap_exchange + p.defender_lost;
        let clears =
            outright + p.defender_half * f32::from(halved >= 1.0) + p.exchange * f32::from(attack > defence);
        let killed = outright + p.defender_half * halved + p.exchange * exchanged;
        Estimate {
            gain: killed * defender.worth + clears * defender.prize - died * attacker.cost_per_factor,
            clears,
        }
    }
}
