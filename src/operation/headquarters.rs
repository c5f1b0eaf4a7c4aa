//! All that a commander-in-chief knows: reports as they reached him, and his own orders (chapter 7).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Brigade, BrigadeId, CommandId, Convoy, Day, Hex, Hexes, Instruction, Mission, Presence, Priority, Site,
    Standing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Contact,
    Scouts,
    Aircraft,
    /// Villagers, deserters and rumour.
    Hearsay,
    Letter,
}

/// The enemy in one hex, as someone reported him.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sighting {
    pub day: Day,
    pub men: u32,
    pub works: u8,
    pub source: Source,
    /// Known from prisoners or a letter.
    pub formation: Option<u8>,
}

impl Sighting {
    pub const fn new(day: Day, men: u32, source: Source) -> Self {
        Self { day, men, works: 0, source, formation: None }
    }
}

/// A brigade as it last reported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Return {
    pub day: Day,
    pub brigade: Brigade,
    pub works: u8,
    /// Its wounded who have not reached a depot hospital.
    pub walking: u32,
    pub serious: u32,
}

/// An order that has been written to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dispatch {
    pub command: CommandId,
    pub instruction: Instruction,
    pub sent: Day,
    /// When it should arrive.
    pub due: Day,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Sent,
    Acknowledged,
    /// A report from after it was due shows that it had not come.
    Overdue,
    Superseded,
}

impl Dispatch {
    pub fn is_open(&self) -> bool {
        matches!(self.status, Status::Sent | Status::Overdue)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// The enemy's losses are a claim.
    Clash {
        hex: Hex,
        command: CommandId,
        attacked: bool,
        taken: bool,
        lost: u32,
        claimed: u32,
    },
    Taken(Hex),
    Lost(Hex),
    Arrived(BrigadeId),
    Destroyed(BrigadeId),
    Prisoners(Hex, u8),
    Letter(u8),
    Rumour(Hex),
    BridgeDown(Hex),
    BridgeMended(Hex),
    Flood,
    Sickness(CommandId),
    ConvoyLost(u32),
    StoresFound(BrigadeId),
    Waylaid(BrigadeId),
    Recruited(BrigadeId),
    WoundedCaptured(u32),
    HospitalOpened(Hex),
}

/// The standing orders of the intendant, the surgeons, the engineers and the air force.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Services {
    pub priorities: BTreeMap<CommandId, Priority>,
    pub sites: BTreeSet<(Site, Hex)>,
    pub reconnaissance: Option<Hex>,
    pub mission: Mission,
}

impl Services {
    pub fn at(&self, site: Site) -> impl Iterator<Item = Hex> {
        self.sites.iter().filter(move |it| it.0 == site).map(|it| it.1)
    }

    pub fn priority(&self, command: CommandId) -> Priority {
        self.priorities.get(&command).copied().unwrap_or_default()
    }
}

/// What the services have in the rear, which is known each morning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rear {
    pub wagons: u32,
    pub convoys: Vec<Convoy>,
    pub magazines: BTreeMap<Hex, u32>,
    /// The day on which each depot hospital opens or opened, and its patients.
    pub hospitals: BTreeMap<Hex, (Day, u32)>,
    pub aircraft: u32,
    /// Those that can fly today.
    pub flying: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Headquarters {
    pub returns: Vec<Return>,
    /// The orders that each command last said it was under, and when.
    pub standing: BTreeMap<CommandId, (Day, Standing)>,
    /// The commands whose telephone answers this morning.
    pub on_line: BTreeSet<CommandId>,
    pub sightings: BTreeMap<Hex, Sighting>,
    pub held: Hexes,
    pub bridges_down: Hexes,
    pub dispatches: Vec<Dispatch>,
    pub services: Services,
    pub rear: Rear,
    /// What has come in since the last orders, with the day on which it happened.
    pub news: Vec<(Day, News)>,
}

impl Rear {
    pub fn wagons_out(&self) -> u32 {
        self.convoys.iter().map(|convoy| convoy.wagons).sum()
    }
}

impl Headquarters {
    /// The walking wounded and the seriously wounded.
    pub fn wounded_in_the_field(&self) -> (u32, u32) {
        self.returns
            .iter()
            .fold((0, 0), |(walking, serious), it| (walking + it.walking, serious + it.serious))
    }

    pub fn brigades(&self) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        BrigadeId::each(self.returns.iter().map(|it| &it.brigade))
    }

    /// The brigades that an order to a command would move. One to a brigade detaches it.
    pub fn members(&self, command: CommandId) -> impl Iterator<Item = (BrigadeId, &Brigade)> {
        let belongs = move |id, brigade: &Brigade| {
            command == CommandId::Detachment(id) || brigade.command(id) == command
        };
        self.brigades()
            .filter(move |&(id, brigade)| brigade.presence != Presence::Destroyed && belongs(id, brigade))
    }

    /// The command through which an order goes.
    pub fn channel(&self, command: CommandId) -> CommandId {
        self.members(command).next().map_or(command, |(id, brigade)| brigade.command(id))
    }

    /// The orders that a command is under, or will be once those on their way arrive.
    pub fn intended(&self, command: CommandId) -> Standing {
        let mut standing = self.standing.get(&self.channel(command)).map(|it| it.1).unwrap_or_default();
        let coming = self.dispatches.iter().filter(|it| it.command == command && it.status == Status::Sent);
        coming.for_each(|dispatch| standing.obey(dispatch.instruction, dispatch.sent));
        standing
    }
}

/// Where a command's own headquarters are: with the first brigade that it can move, or else with any.
pub fn seat<'a>(members: impl Iterator<Item = (BrigadeId, &'a Brigade)>) -> Option<&'a Brigade> {
    members
        .map(|(_, brigade)| brigade)
        .min_by_key(|it| (!it.is_present(), !it.is_mobile(), it.arm == super::Arm::Horse))
}
