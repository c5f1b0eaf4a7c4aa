//! Brigades, and the commands that they belong to (rule 1.2).

use serde::{Deserialize, Serialize};

use super::figures::{part, percent};
use super::{Day, Figures, Hex, Weather};
use crate::hex::Direction;

/// A brigade's place in its side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BrigadeId(pub u8);

impl BrigadeId {
    /// The most brigades of a side.
    pub const MOST: usize = 64;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Each of a list, with its id.
    pub fn each<T>(list: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Self, T)> {
        (0..=u8::MAX).map(Self).zip(list)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum CommandId {
    /// By its place in its side's list.
    Formation(u8),
    /// A brigade under its own orders.
    Detachment(BrigadeId),
}

impl CommandId {
    /// The most formations of a side.
    pub const MOST: usize = 12;

    /// A number that no other command of its side has.
    pub const fn number(self) -> usize {
        match self {
            Self::Formation(index) => index as usize,
            Self::Detachment(brigade) => Self::MOST + brigade.index(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arm {
    #[default]
    Foot,
    Horse,
    Lorried,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Militia,
    #[default]
    Regular,
    Elite,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fatigue {
    #[default]
    Fresh,
    Tired,
    Exhausted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Supply {
    #[default]
    Full,
    Half,
    Out,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Due(Day),
    #[default]
    Present,
    Destroyed,
}

/// What a brigade does with its day (rule 2.4).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Resting,
    /// It stands in contact, or has stepped back out of it.
    Holding,
    Digging,
    Moving,
    Attacking,
    Scouting,
    Foraging,
    Recruiting,
}

/// What a brigade has done today or, in the morning, yesterday.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    pub activity: Activity,
    /// On the march.
    pub minutes: u32,
    pub hexes: u32,
    pub fought: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brigade {
    pub formation: u8,
    pub detached: bool,
    /// It keeps its post whatever its formation is told.
    pub garrison: bool,
    pub arm: Arm,
    pub quality: Quality,
    /// What it began with. Its guns and tanks dwindle with its men.
    pub establishment: u32,
    pub guns: u32,
    pub tanks: u32,
    pub presence: Presence,
    pub hex: Hex,
    pub facing: Direction,
    /// Minutes marched towards the next hex.
    pub progress: u32,
    pub men: u32,
    /// All that it has lost, though some may have come back.
    pub losses: u32,
    pub sacks: u32,
    pub supply: Supply,
    pub cut_off: bool,
    pub fatigue: Fatigue,
    /// Days of marching or fighting since its last halt, and days of rest since.
    pub run: u32,
    pub rested: u32,
    pub wastage: i32,
    pub wasted: u32,
    pub stragglers_returned: bool,
    pub recruiting: u32,
    pub effort: Effort,
}

impl Brigade {
    /// Fresh regular foot, with no sacks.
    pub fn new(formation: u8, hex: Hex, men: u32) -> Self {
        Self {
            formation,
            detached: false,
            garrison: false,
            arm: Arm::Foot,
            quality: Quality::Regular,
            establishment: men,
            guns: 0,
            tanks: 0,
            presence: Presence::Present,
            hex,
            facing: Direction::East,
            progress: 0,
            men,
            losses: 0,
            sacks: 0,
            supply: Supply::Full,
            cut_off: false,
            fatigue: Fatigue::Fresh,
            run: 0,
            rested: 0,
            wastage: 0,
            wasted: 0,
            stragglers_returned: false,
            recruiting: 0,
            effort: Effort::default(),
        }
    }

    pub fn command(&self, id: BrigadeId) -> CommandId {
        if self.detached { CommandId::Detachment(id) } else { CommandId::Formation(self.formation) }
    }

    #[inline]
    pub fn is_present(&self) -> bool {
        self.presence == Presence::Present
    }

    /// Whether its commander may move it.
    pub fn is_mobile(&self) -> bool {
        self.detached || !self.garrison
    }

    /// Sacks a day, without water (rule 4.1).
    pub fn ration(&self, figures: &Figures) -> u32 {
        self.men.div_ceil(100)
            * if self.arm == Arm::Horse { figures.supply.horse } else { figures.supply.foot }
    }

    pub fn need(&self, figures: &Figures, weather: Weather) -> u32 {
        percent(self.ration(figures), 100 + figures.sky(weather).thirst)
    }

    /// The most sacks that it takes from a convoy or a magazine.
    pub fn load(&self, figures: &Figures) -> u32 {
        self.ration(figures) * figures.supply.days_carried
    }

    /// Its guns and its tanks.
    pub fn equipment(&self) -> (u32, u32) {
        let left = |count| part(count, self.men.min(self.establishment), self.establishment);
        (left(self.guns), left(self.tanks))
    }

    /// The sacks that a day's fighting would take, and those that it can spare after tomorrow's ration (rule 4.2).
    pub fn shells(&self, figures: &Figures) -> (u32, u32) {
        let (guns, tanks) = self.equipment();
        let wanted = (guns + tanks) * figures.supply.shells;
        (wanted, wanted.min(self.sacks.saturating_sub(self.ration(figures))))
    }

    /// Whether one more day's march or attack would tire it, or it is tired already (rule 3.2).
    pub fn needs_a_halt(&self, figures: &Figures) -> bool {
        self.fatigue != Fatigue::Fresh || self.run >= figures.marching.days_running
    }
}
