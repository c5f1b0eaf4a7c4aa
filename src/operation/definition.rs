//! An operation that has been checked: its map, calendar, victory terms and opening position.

use super::{
    BrigadeFile, BrigadeId, CommandFile, CommandId, Day, Feat, Figures, Hex, Hexes, Map, OperationFile, State,
};
use crate::date::Date;
use crate::names::Label;
use crate::side::{BySide, Side};

#[derive(Clone, Debug)]
pub struct Operation {
    pub file: OperationFile,
    pub map: Map,
    pub figures: Figures,
    /// The date of each day.
    pub dates: Vec<Date>,
    /// The days on which orders are given.
    pub turns: Vec<Day>,
    /// A side's headquarters are at its first.
    pub depots: BySide<Vec<Hex>>,
    /// Each with the objectives that the attacker really held.
    pub counts: Vec<(Day, Hexes)>,
    pub milestones: Vec<Milestone>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub lines: Vec<(Day, Vec<Hex>)>,
    pub(super) opening: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub day: Day,
    pub feat: Feat,
    pub side: Side,
    pub hex: Hex,
}

impl Operation {
    pub fn attacker(&self) -> Side {
        self.file.attacker
    }

    pub fn days(&self) -> Day {
        self.dates.len() as Day
    }

    /// A day past the end has a date too, for orders that would arrive then.
    pub fn date(&self, day: Day) -> Date {
        let last = usize::from(day).min(self.dates.len() - 1);
        (last..day.into()).take(1000).fold(self.dates[last], |date, _| date.next())
    }

    /// The next day with orders, or else the day after the last.
    pub fn next_turn(&self, day: Day) -> Day {
        self.turns.iter().copied().find(|&turn| turn > day).unwrap_or(self.days())
    }

    pub fn formation(&self, side: Side, index: u8) -> Option<&CommandFile> {
        self.file.armies[side].commands.get(usize::from(index))
    }

    pub fn brigades(&self, side: Side) -> impl Iterator<Item = (BrigadeId, &BrigadeFile)> {
        BrigadeId::each(self.file.armies[side].commands.iter().flat_map(|command| &command.brigades))
    }

    /// A command's id and name, which for a detachment are its brigade's.
    pub fn names(&self, side: Side, command: CommandId) -> Option<(&str, &Label)> {
        match command {
            CommandId::Formation(index) => self.formation(side, index).map(|it| (it.id.as_str(), &it.name)),
            CommandId::Detachment(id) => {
                self.brigades(side).nth(id.index()).map(|(_, it)| (it.id.as_str(), &it.name))
            }
        }
    }

    pub fn id(&self, side: Side, command: CommandId) -> &str {
        self.names(side, command).map_or("?", |(id, _)| id)
    }

    /// Everything of a side that can be given an order.
    pub fn commands(&self, side: Side) -> impl Iterator<Item = CommandId> {
        let formations = (0..self.file.armies[side].commands.len() as u8).map(CommandId::Formation);
        formations.chain(self.brigades(side).map(|(id, _)| CommandId::Detachment(id)))
    }
}
