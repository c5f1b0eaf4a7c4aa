//! The die that a battle hands back to the campaign (rule 5.3).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Element, Fate, Reason, State};
use crate::dice::Die;
use crate::side::Side;

/// How far the attacker is ahead: in banners and, between equal banners, in blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Margin {
    pub banners: i16,
    pub blocks: i16,
}

/// The margins that part one face of the die from the next, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Margin; 5]", into = "[Margin; 5]")]
pub struct Par([Margin; 5]);

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("par must rise from each margin to the next")]
pub struct Unsorted;

impl TryFrom<[Margin; 5]> for Par {
    type Error = Unsorted;

    fn try_from(cuts: [Margin; 5]) -> Result<Self, Unsorted> {
        if cuts.is_sorted() { Ok(Self(cuts)) } else { Err(Unsorted) }
    }
}

impl From<Par> for [Margin; 5] {
    fn from(par: Par) -> Self {
        par.0
    }
}

/// Each cut as `banners/blocks`.
impl fmt::Display for Par {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|cut| format!("{}/{}", cut.banners, cut.blocks)).join(" "))
    }
}

/// What decided the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Par,
    /// The attacker holds no objective and has destroyed nothing.
    Idle,
    /// The defender has given up every objective without a fight.
    Conceded,
}

/// What the defender has shown of a will to fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Resistance {
    /// It has had nothing to fire at.
    #[default]
    Untried,
    /// It has ended a turn with a target before it, and has never attacked.
    HeldFire,
    Offered,
}

impl Par {
    /// The battles that par is taken from. With the one to be judged they are 36, which cut evenly into sixths.
    pub const BATTLES: usize = 35;

    /// A battle whose die is ruled ranks with the worst or the best, whatever its margin. Left among the rest it
    /// would add its 1 or 6 to a full sixth of others, and the die would not be fair.
    pub fn of_battles(battles: [(Margin, Ruling); Self::BATTLES]) -> Self {
        let margins = battles.map(|(margin, _)| margin);
        Self::of(battles.map(|(margin, ruling)| match ruling {
            Ruling::Par => margin,
            Ruling::Idle => margins.into_iter().fold(margin, Margin::min),
            Ruling::Conceded => margins.into_iter().fold(margin, Margin::max),
        }))
    }

    pub fn of(mut margins: [Margin; Self::BATTLES]) -> Self {
        margins.sort();
        Self(std::array::from_fn(|cut| margins[(cut + 1) * (Self::BATTLES + 1) / 6 - 1]))
    }

    /// Reads par as it prints.
    pub fn parse(text: &str) -> Option<Self> {
        let cut = |cut: &str| {
            let (banners, blocks) = cut.split_once('/')?;
            Some(Margin { banners: banners.parse().ok()?, blocks: blocks.parse().ok()? })
        };
        let cuts: [Margin; 5] =
            text.split_whitespace().map(cut).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        cuts.try_into().ok()
    }

    pub fn cuts(&self) -> [Margin; 5] {
        self.0
    }

    /// The die that a margin earns. One that equals several cuts lands in the middle of them.
    pub fn die(&self, margin: Margin) -> Die {
        let (below, not_above) =
            (self.0.partition_point(|&cut| cut < margin), self.0.partition_point(|&cut| cut <= margin));
        // A half goes outwards, so that a tie favours neither side.
        let doubled = below + not_above;
        Die::FACES[if doubled > self.0.len() { doubled.div_ceil(2) } else { doubled / 2 }]
    }

    /// The die that a battle would hand back if it ended as it stands.
    pub fn judge(&self, state: &State) -> (Die, Ruling) {
        match state.ruling() {
            Ruling::Par => (self.die(state.margin()), Ruling::Par),
            Ruling::Idle => (Die::FACES[0], Ruling::Idle),
            Ruling::Conceded => (Die::FACES[5], Ruling::Conceded),
        }
    }
}

impl State {
    pub(super) fn note_attack(&mut self) {
        if self.side != self.setup.file.attacker {
            self.resistance = Resistance::Offered;
        }
    }

    pub(super) fn note_held_fire(&mut self) {
        let could_fire =
            |element| self.targets(!self.side).any(|target| self.fire_shot(element, target, &mut ()).is_ok());
        if self.side != self.setup.file.attacker
            && self.resistance == Resistance::Untried
            && self.present(self.side).any(could_fire)
        {
            self.resistance = Resistance::HeldFire;
        }
    }

    pub fn ruling(&self) -> Ruling {
        let attacker = self.setup.file.attacker;
        let (won, lost) = (self.banners(attacker), self.banners(!attacker));
        let fell_at_its_post = |element: &&Element| {
            (element.side, element.fate) == (!attacker, Some(Fate::Destroyed))
                && self.setup.objective_hexes.iter().any(|objective| objective.distance(element.cell) <= 1)
        };
        let stood = 2 * self.elements.iter().filter(fell_at_its_post).count() > won.destroyed.into();
        let fought = lost.destroyed > 0 || (stood && self.resistance != Resistance::HeldFire);
        if won.objectives == 0 && won.destroyed == 0 {
            Ruling::Idle
        } else if lost.objectives == 0 && !fought {
            Ruling::Conceded
        } else {
            Ruling::Par
        }
    }

    pub fn margin(&self) -> Margin {
        let attacker = self.setup.file.attacker;
        let (won, lost) = (self.banners(attacker), self.banners(!attacker));
        let outright =
            self.verdict.is_some_and(|verdict| verdict.winner == attacker && verdict.reason != Reason::Time);
        // At long odds the attacker nearly always wins, and only the time that it takes tells two battles apart.
        let banners = if outright {
            let spare = self.setup.file.turns - self.turn;
            i16::from(self.setup.army(attacker).banners) + i16::from(spare) - i16::from(lost.destroyed)
        } else {
            i16::from(won.total()) - i16::from(lost.total())
        };
        Margin { banners, blocks: self.blocks_lost(!attacker) as i16 - self.blocks_lost(attacker) as i16 }
    }

    pub fn blocks_lost(&self, side: Side) -> u16 {
        self.losses(side).map(|(_, blocks)| blocks).sum()
    }
}
